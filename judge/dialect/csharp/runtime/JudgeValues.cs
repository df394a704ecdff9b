// Reads the arguments of one call as a C# function's types, and writes its result.
namespace JudgeRuntime {
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Text;

sealed class Values {
  public const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;
  // A tree with more nodes is taken to have a cycle.
  const int MaxNodes = 2000000;
  static readonly CultureInfo Plain = CultureInfo.InvariantCulture;

  readonly string line;
  int cursor;
  object[] lastTree;
  readonly StringBuilder result = new StringBuilder();

  public Values(string line) {
    this.line = line;
  }

  // A field of a node class, which may be the solution's own and have properties instead.
  static FieldInfo Field(Type type, string name) {
    if (type.Assembly != typeof(Values).Assembly) return null;
    const BindingFlags anyCase = Any | BindingFlags.IgnoreCase;
    return type.GetField(name, anyCase) ?? type.GetField("<" + name + ">k__BackingField", anyCase);
  }

  // Uses the constructor with the fewest parameters, passing zeros and nulls.
  public static object Make(Type type) {
    ConstructorInfo best = null;
    foreach (ConstructorInfo one in type.GetConstructors(Any)) {
      if (best == null || one.GetParameters().Length < best.GetParameters().Length) best = one;
    }
    if (best == null) return Activator.CreateInstance(type);
    return best.Invoke(new object[best.GetParameters().Length]);
  }

  static Type Item(Type type) {
    if (type.IsArray) return type.GetElementType();
    return type.IsGenericType ? type.GetGenericArguments()[0] : null;
  }

  static char Letter(Type type) {
    if (type == typeof(int)) return 'i';
    if (type == typeof(long)) return 'l';
    if (type == typeof(double) || type == typeof(float)) return 'd';
    if (type == typeof(bool)) return 'b';
    if (type == typeof(char)) return 'c';
    if (type == typeof(string)) return 's';
    return Field(type, "left") != null ? 'T' : Field(type, "next") != null ? 'L' : '?';
  }

  // 1 if `type` is the argument's own, 0 if it is wider, and -1 if it cannot hold the argument.
  public static int Fit(Type type, char element, int dimensions) {
    if (type.IsByRef) type = type.GetElementType();
    if (dimensions > 0) {
      int rank = type.IsArray ? type.GetArrayRank() : 1;
      return Item(type) == null || rank > dimensions ? -1 : Fit(Item(type), element, dimensions - rank);
    }
    char letter = Letter(type);
    return letter == element ? 1 : "il id ld cs".Contains(element.ToString() + letter) ? 0 : -1;
  }

  string Token() {
    int start = cursor;
    cursor = line.IndexOf(' ', start) + 1;
    return line.Substring(start, cursor - 1 - start);
  }

  int Integer() {
    return int.Parse(Token(), Plain);
  }

  // The number of the next callee, which the results repeat, or -1 after the last.
  public int NextCall() {
    int number = Integer();
    if (number >= 0) Put(number);
    return number;
  }

  string Text() {
    string hex = Token();
    var bytes = new byte[hex.Length / 2];
    for (int i = 0; i < bytes.Length; i++) {
      bytes[i] = (byte)(Digit(hex[2 * i + 1]) * 16 + Digit(hex[2 * i + 2]));
    }
    return Encoding.UTF8.GetString(bytes);
  }

  static int Digit(char hex) {
    return hex <= '9' ? hex - '0' : hex - 'a' + 10;
  }

  public object Get(Type type, char element, int dimensions) {
    if (type.IsByRef) type = type.GetElementType();
    if (type.IsArray && type.GetArrayRank() == 2) return Rectangle(Item(type), element);
    if (dimensions > 0) {
      Type item = Item(type);
      Array array = Array.CreateInstance(item, Integer());
      for (int i = 0; i < array.Length; i++) array.SetValue(Get(item, element, dimensions - 1), i);
      if (type.IsArray) return array;
      Type made = type.IsInterface ? typeof(List<>).MakeGenericType(item) : type;
      return Activator.CreateInstance(made, new object[] {array});
    }
    switch (Letter(type)) {
      case 'i': return Integer();
      case 'b': return Integer() != 0;
      case 'c': return Text()[0];
      case 's': return Text();
      case 'l':
      case 'd': return Convert.ChangeType(Token(), type, Plain);
      default: return Nodes(type, element == 'T');
    }
  }

  object Rectangle(Type item, char element) {
    int rows = Integer();
    Array array = Array.CreateInstance(item, 0, 0);
    for (int row = 0; row < rows; row++) {
      int columns = Integer();
      if (row == 0) array = Array.CreateInstance(item, rows, columns);
      if (columns != array.GetLength(1)) {
        throw new ArgumentException("rows of different lengths do not fit [,]; declare [][]");
      }
      for (int i = 0; i < columns; i++) array.SetValue(Get(item, element, 0), row, i);
    }
    return array;
  }

  object Nodes(Type type, bool tree) {
    FieldInfo val = Field(type, "val");
    FieldInfo[] links = {Field(type, tree ? "left" : "next"), Field(type, "right")};
    int size = Integer();
    if (size < 0) return lastTree[~size];
    var nodes = new object[size];
    if (tree) lastTree = nodes;
    for (int i = 0; i < nodes.Length; i++) {
      nodes[i] = Make(type);
      val.SetValue(nodes[i], Integer());
      int slot = tree ? Integer() : 2 * i - 2;
      if (i > 0) links[slot % 2].SetValue(nodes[slot / 2], nodes[i]);
    }
    return nodes.Length == 0 ? null : nodes[0];
  }

  void Word(string word) {
    result.Append(word).Append(' ');
  }

  public void Put(object value) {
    var array = value as Array;
    if (value == null) {
      Word("null");
    } else if (value is bool) {
      Word((bool)value ? "true" : "false");
    } else if (value is double || value is float) {
      Word(Convert.ToDouble(value).ToString("G17", Plain));
    } else if (value is IFormattable && !(value is char)) {
      Word(((IFormattable)value).ToString(null, Plain));
    } else if (array != null && array.Rank == 2) {
      PutRectangle(array);
    } else if (value is IEnumerable && !(value is string)) {
      Word("[");
      foreach (object item in (IEnumerable)value) Put(item);
      Word("]");
    } else if (Letter(value.GetType()) == 'T') {
      PutTree(value);
    } else if (Letter(value.GetType()) == 'L') {
      PutList(value);
    } else {
      result.Append('x');
      foreach (byte one in Encoding.UTF8.GetBytes(value.ToString())) {
        result.Append("0123456789abcdef"[one / 16]).Append("0123456789abcdef"[one % 16]);
      }
      Word("");
    }
  }

  void PutRectangle(Array array) {
    Word("[");
    for (int row = 0; row < array.GetLength(0); row++) {
      Word("[");
      for (int i = 0; i < array.GetLength(1); i++) Put(array.GetValue(row, i));
      Word("]");
    }
    Word("]");
  }

  void PutList(object head) {
    FieldInfo val = Field(head.GetType(), "val"), next = Field(head.GetType(), "next");
    var values = new List<object>();
    for (object node = head, slow = head; node != null;) {
      values.Add(val.GetValue(node));
      node = next.GetValue(node);
      if (values.Count % 2 == 0) slow = next.GetValue(slow);
      if (node != slow) continue;
      Word("endless");
      return;
    }
    Put(values);
  }

  void PutTree(object root) {
    Type type = root.GetType();
    FieldInfo val = Field(type, "val"), left = Field(type, "left"), right = Field(type, "right");
    var order = new List<object> {root};
    for (int i = 0; i < order.Count; i++) {
      if (order[i] == null) continue;
      if (order.Count > 2 * MaxNodes) {
        Word("endless");
        return;
      }
      order.Add(left.GetValue(order[i]));
      order.Add(right.GetValue(order[i]));
    }
    Put(order.ConvertAll(node => node == null ? null : val.GetValue(node)));
  }

  public string ResultLine() {
    return result.Append(".\n").ToString();
  }
}
}
