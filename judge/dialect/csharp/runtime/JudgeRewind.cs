// Puts back the solution's static fields, and all that they lead to, between the calls of a search.
// What cannot be put back ends the process, which leaves the inputs to new ones.
namespace JudgeRuntime {
using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;

sealed class Rewind : IEqualityComparer<object> {
  const BindingFlags Own = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

  readonly List<Action> steps = new List<Action>();
  readonly Dictionary<object, bool> seen;

  bool IEqualityComparer<object>.Equals(object a, object b) { return ReferenceEquals(a, b); }

  int IEqualityComparer<object>.GetHashCode(object value) { return RuntimeHelpers.GetHashCode(value); }

  public Rewind() {
    seen = new Dictionary<object, bool>(this);
    var fields = new List<FieldInfo>();
    foreach (Type type in typeof(Rewind).Assembly.GetTypes()) {
      if (type.Namespace == "JudgeRuntime" || type.FullName.Contains("<")) continue;
      foreach (FieldInfo field in type.GetFields(Own | BindingFlags.Static)) {
        // The compiler's own caches have names such as <>f__am$cache0.
        if (!field.IsLiteral && !field.Name.StartsWith("<>")) fields.Add(field);
      }
    }
    // One static constructor may change another class's fields, so all run first.
    foreach (FieldInfo field in fields) field.GetValue(null);
    foreach (FieldInfo field in fields) SaveField(field, null);
  }

  void SaveField(FieldInfo field, object owner) {
    object value = field.GetValue(owner);
    bool isConstant = field.IsInitOnly && !(field.FieldType.IsValueType && owner != null);
    if (!isConstant) steps.Add(() => field.SetValue(owner, value));
    Save(value);
  }

  void Save(object value) {
    if (value == null) return;
    Type type = value.GetType();
    bool isStandardStream = value is StreamReader || value is StreamWriter;
    if (value is IntPtr || value is Pointer || type.Namespace == "System.Threading") {
      throw new NotSupportedException("its state is not in its fields");
    }
    if (type.IsPrimitive || type.IsEnum || value is string || value is MemberInfo || isStandardStream) return;
    if (seen.ContainsKey(value)) return;
    seen[value] = true;
    if (value is Delegate) {
      foreach (Delegate part in ((Delegate)value).GetInvocationList()) Save(part.Target);
    } else if (type.IsArray) {
      Array items = (Array)value, copy = (Array)items.Clone();
      steps.Add(() => Array.Copy(copy, items, copy.Length));
      if (!type.GetElementType().IsPrimitive) foreach (object item in items) Save(item);
    } else {
      for (; type != null; type = type.BaseType) {
        foreach (FieldInfo field in type.GetFields(Own | BindingFlags.Instance)) SaveField(field, value);
      }
    }
  }

  public void Run() {
    foreach (Action step in steps) step();
  }
}
}
