// Reads the arguments of one case as a Java or Kotlin solution's types, and writes its results.
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;

final class JudgeValues {
  // A tree with more nodes is taken to have a cycle.
  private static final int MAX_NODES = 2_000_000;
  private static final HashMap<Class<?>, Fields> NODE_FIELDS = new HashMap<>();

  private final String line;
  private int cursor;
  private Object[] lastTree;
  private final StringBuilder result = new StringBuilder();

  JudgeValues(String line) {
    this.line = line;
  }

  // The fields of a node class, which may be the solution's own. Those it lacks are null.
  private static final class Fields {
    Field val, next, left, right;

    static Fields of(Class<?> type) {
      Fields fields = NODE_FIELDS.get(type);
      if (fields != null) return fields;
      NODE_FIELDS.put(type, fields = new Fields());
      if (type.getClassLoader() == null || type.getName().startsWith("kotlin.")) return fields;
      for (Field field : type.getDeclaredFields()) {
        field.setAccessible(true);
        if (field.getName().equals("val")) fields.val = field;
        if (field.getName().equals("next")) fields.next = field;
        if (field.getName().equals("left")) fields.left = field;
        if (field.getName().equals("right")) fields.right = field;
      }
      return fields;
    }
  }

  static Constructor<?> constructorOf(Class<?> type) {
    Constructor<?> best = null;
    for (Constructor<?> one : type.getDeclaredConstructors()) {
      if (best == null || one.getParameterCount() < best.getParameterCount()) best = one;
    }
    best.setAccessible(true);
    return best;
  }

  static Object zero(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  // Passes zeros and nulls, and an instance of the outer class to an inner one.
  static Object make(Constructor<?> constructor) throws Exception {
    Class<?>[] types = constructor.getParameterTypes();
    Object[] arguments = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      boolean outer = types[i] == constructor.getDeclaringClass().getEnclosingClass();
      arguments[i] = outer ? make(constructorOf(types[i])) : zero(types[i]);
    }
    return constructor.newInstance(arguments);
  }

  private static Class<?> raw(Type type) {
    if (type instanceof Class) return (Class<?>) type;
    if (type instanceof ParameterizedType) return raw(((ParameterizedType) type).getRawType());
    if (type instanceof GenericArrayType) return Array.newInstance(raw(item(type)), 0).getClass();
    return type instanceof WildcardType ? raw(((WildcardType) type).getUpperBounds()[0]) : Object.class;
  }

  private static Type item(Type type) {
    if (type instanceof WildcardType) return item(((WildcardType) type).getUpperBounds()[0]);
    if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
    if (type instanceof ParameterizedType) {
      return ((ParameterizedType) type).getActualTypeArguments()[0];
    }
    return raw(type).isArray() ? raw(type).getComponentType() : Object.class;
  }

  private static char letter(Class<?> type, char fallback) {
    if (type == int.class || type == Integer.class) return 'i';
    if (type == long.class || type == Long.class) return 'l';
    if (type == double.class || type == Double.class) return 'd';
    if (type == float.class || type == Float.class) return 'f';
    if (type == boolean.class || type == Boolean.class) return 'b';
    if (type == char.class || type == Character.class) return 'c';
    if (type == String.class || type == CharSequence.class) return 's';
    if (type == Object.class) return fallback;
    return Fields.of(type).left != null ? 'T' : Fields.of(type).next != null ? 'L' : '?';
  }

  // 1 if `type` is the argument's own, 0 if it is wider, and -1 if it cannot hold the argument.
  static int fit(Type type, char element, int dimensions) {
    Class<?> raw = raw(type);
    if (dimensions > 0) {
      boolean holds = raw.isArray() || raw == Object.class || Iterable.class.isAssignableFrom(raw);
      return holds ? fit(item(type), element, dimensions - 1) : -1;
    }
    char letter = letter(raw, element);
    String wider = element == 'c' ? "s" : element == 'i' ? "ldf" : element == 'l' ? "d" : "";
    return letter == element ? 1 : wider.indexOf(letter) >= 0 || element == 'd' && letter == 'f' ? 0 : -1;
  }

  private String token() {
    int start = cursor;
    cursor = line.indexOf(' ', start) + 1;
    return line.substring(start, cursor - 1);
  }

  // Parsed in place, since a string for each number would double a large array's cost.
  private int integer() {
    boolean negative = line.charAt(cursor) == '-';
    if (negative) cursor++;
    int value = 0;
    for (char digit; (digit = line.charAt(cursor++)) != ' '; ) value = value * 10 + digit - '0';
    return negative ? -value : value;
  }

  // The number of the next callee, which the results repeat, or -1 after the last.
  int nextCall() {
    int number = integer();
    if (number >= 0) result.append(number).append(' ');
    return number;
  }

  Object[] getAll(Type[] types, String[] codes) throws Exception {
    Object[] all = new Object[codes.length];
    for (int i = 0; i < all.length; i++) all[i] = get(types[i], codes[i].charAt(0), codes[i].charAt(1) - '0');
    return all;
  }

  private String text() {
    String hex = token();
    byte[] bytes = new byte[hex.length() / 2];
    for (int i = 0; i < bytes.length; i++) {
      int high = Character.digit(hex.charAt(2 * i + 1), 16);
      bytes[i] = (byte) (high * 16 + Character.digit(hex.charAt(2 * i + 2), 16));
    }
    return new String(bytes, StandardCharsets.UTF_8);
  }

  private Object get(Type type, char element, int dimensions) throws Exception {
    if (dimensions > 0) return sequence(type, element, dimensions - 1);
    switch (letter(raw(type), element)) {
      case 'i': return integer();
      case 'l': return Long.parseLong(token());
      case 'd': return Double.parseDouble(token());
      case 'f': return Float.parseFloat(token());
      case 'b': return integer() != 0;
      case 'c': return text().charAt(0);
      case 's': return text();
      default: return nodes(raw(type), element == 'T');
    }
  }

  @SuppressWarnings("unchecked")
  private Object sequence(Type type, char element, int inner) throws Exception {
    int size = integer();
    Class<?> raw = raw(type);
    Type item = item(type);
    if (raw == int[].class) {
      int[] numbers = new int[size];
      for (int i = 0; i < size; i++) numbers[i] = integer();
      return numbers;
    }
    if (raw.isArray()) {
      Object array = Array.newInstance(raw.getComponentType(), size);
      for (int i = 0; i < size; i++) Array.set(array, i, get(item, element, inner));
      return array;
    }
    Collection<Object> items =
        raw.isAssignableFrom(ArrayList.class)
            ? new ArrayList<>(size)
            : (Collection<Object>) raw.getConstructor().newInstance();
    for (int i = 0; i < size; i++) items.add(get(item, element, inner));
    return items;
  }

  private Object nodes(Class<?> type, boolean tree) throws Exception {
    Fields fields = Fields.of(type);
    Constructor<?> constructor = constructorOf(type);
    int size = integer();
    if (size < 0) return lastTree[~size];
    Object[] nodes = new Object[size];
    if (tree) lastTree = nodes;
    for (int i = 0; i < nodes.length; i++) {
      nodes[i] = make(constructor);
      fields.val.set(nodes[i], integer());
      int slot = tree ? integer() : 2 * i - 2;
      Field link = !tree ? fields.next : slot % 2 == 0 ? fields.left : fields.right;
      if (i > 0) link.set(nodes[slot / 2], nodes[i]);
    }
    return nodes.length == 0 ? null : nodes[0];
  }

  void put(Object value) throws Exception {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      result.append(value).append(' ');
    } else if (value instanceof int[]) {
      result.append("[ ");
      for (int number : (int[]) value) result.append(number).append(' ');
      result.append("] ");
    } else if (value.getClass().isArray()) {
      result.append("[ ");
      for (int i = 0, size = Array.getLength(value); i < size; i++) put(Array.get(value, i));
      result.append("] ");
    } else if (Fields.of(value.getClass()).left != null) {
      putTree(value, Fields.of(value.getClass()));
    } else if (Fields.of(value.getClass()).next != null) {
      putList(value, Fields.of(value.getClass()));
    } else if (value instanceof Iterable) {
      result.append("[ ");
      for (Object item : (Iterable<?>) value) put(item);
      result.append("] ");
    } else {
      result.append('x');
      for (byte one : value.toString().getBytes(StandardCharsets.UTF_8)) {
        result.append(Character.forDigit(one >> 4 & 15, 16)).append(Character.forDigit(one & 15, 16));
      }
      result.append(' ');
    }
  }

  private void putList(Object head, Fields fields) throws Exception {
    ArrayList<Object> values = new ArrayList<>();
    for (Object node = head, slow = head; node != null; ) {
      values.add(fields.val.get(node));
      node = fields.next.get(node);
      if (values.size() % 2 == 0) slow = fields.next.get(slow);
      if (node == slow) {
        result.append("endless ");
        return;
      }
    }
    put(values);
  }

  private void putTree(Object root, Fields fields) throws Exception {
    ArrayList<Object> order = new ArrayList<>();
    order.add(root);
    for (int i = 0; i < order.size(); i++) {
      Object node = order.get(i);
      if (node == null) continue;
      if (order.size() > 2 * MAX_NODES) {
        result.append("endless ");
        return;
      }
      order.add(fields.left.get(node));
      order.add(fields.right.get(node));
    }
    result.append("[ ");
    for (Object node : order) put(node == null ? null : fields.val.get(node));
    result.append("] ");
  }

  String resultLine() {
    return result.append(".\n").toString();
  }
}
