// Starts a JVM function's harness so that each of many calls finds the static fields, and all that
// they lead to, as the first one did. What cannot be put back ends the process, which leaves the
// inputs to new ones. The arguments are the folder of its classes and its main class.
import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

public final class JudgeRewind implements Runnable {
  private static final Pattern HARNESS = Pattern.compile("(java.lang.)?Judge(Harness|Function|Values|Deque).*");
  // Values that never change, and the wrappers of the standard streams, which are not judged.
  private static final Pattern STATELESS =
      Pattern.compile(
          "java\\.lang\\.(String|Class|Boolean|Character|Byte|Short|Integer|Long|Float|Double)"
              + "|java\\.math\\..*|java\\.util\\.(regex\\.Pattern|Scanner|Locale)"
              + "|java\\.io\\.(Buffered|Print).*");

  private interface Step {
    void undo() throws IllegalAccessException;
  }

  private final List<Step> steps = new ArrayList<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final ArrayDeque<Object> unsaved = new ArrayDeque<>();

  private static void loadAll(File folder, String prefix, List<Class<?>> classes) throws Exception {
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory()) {
        loadAll(file, name + ".", classes);
      } else if (name.endsWith(".class") && !HARNESS.matcher(name).matches()) {
        classes.add(Class.forName(name.substring(0, name.lastIndexOf('.'))));
      }
    }
  }

  private void reach(Object value) {
    if (value != null && seen.add(value)) unsaved.add(value);
  }

  // With no `owner`, the static fields.
  private void saveFields(Class<?> type, Object owner) throws IllegalAccessException {
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) != (owner == null)) continue;
      field.setAccessible(true);
      Object value = field.get(owner);
      if (!Modifier.isFinal(field.getModifiers())) steps.add(() -> field.set(owner, value));
      if (!field.getType().isPrimitive()) reach(value);
    }
  }

  private void save(Object value) throws IllegalAccessException {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      int length = Array.getLength(value);
      Object copy = Array.newInstance(type.getComponentType(), length);
      System.arraycopy(value, 0, copy, 0, length);
      steps.add(() -> System.arraycopy(copy, 0, value, 0, length));
      if (value instanceof Object[]) for (Object item : (Object[]) value) reach(item);
    } else if (value instanceof ThreadLocal || value instanceof Thread || value instanceof ClassLoader) {
      throw new IllegalAccessException("its state is not in its fields");
    } else if (!STATELESS.matcher(type.getName()).matches()) {
      for (; type != null; type = type.getSuperclass()) saveFields(type, value);
    }
  }

  @Override
  public void run() {
    try {
      for (Step step : steps) step.undo();
    } catch (IllegalAccessException failure) {
      throw new IllegalStateException(failure);
    }
  }

  public static void main(String[] arguments) throws Exception {
    List<Class<?>> classes = new ArrayList<>();
    loadAll(new File(arguments[0]), "", classes);
    JudgeRewind rewind = new JudgeRewind();
    for (Class<?> type : classes) rewind.saveFields(type, null);
    while (!rewind.unsaved.isEmpty()) rewind.save(rewind.unsaved.remove());
    System.getProperties().put("judge.rewind", rewind);
    Class.forName(arguments[1]).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
  }
}
