// Makes every call to a Java or Kotlin function or class. The format of calls and results is in
// dialect/wire.h.
// Types are imported one by one, which outranks a solution's classes of the same names.
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

public final class JudgeFunction {
  private final Class<?> owner;
  private final String expectation;
  private final Callee constructor;
  private final Callee[] callees;

  // A method or a constructor, chosen among its overloads.
  private static final class Callee {
    String[] codes;
    boolean returns;
    int judged;
    Executable best;
    Type[] types;
    Method twin;
    int rank = -1;

    // A public overload comes first, then one with no more parameters, then the closest.
    void consider(Executable candidate, Method itsTwin) {
      Type[] declared = candidate.getGenericParameterTypes();
      boolean isExact = declared.length == codes.length;
      if (candidate.isSynthetic() || !isExact && (declared.length < codes.length || itsTwin == null)) return;
      int score = ((Modifier.isPublic(candidate.getModifiers()) ? 2 : 0) + (isExact ? 1 : 0)) * (codes.length + 1);
      for (int i = 0; i < codes.length; i++) {
        int fit = JudgeValues.fit(declared[i], codes[i].charAt(0), codes[i].charAt(1) - '0');
        if (fit < 0) return;
        score += fit;
      }
      if (score <= rank) return;
      rank = score;
      best = candidate;
      types = declared;
      twin = isExact ? null : itsTwin;
    }

    Object call(Object instance, Object[] arguments) throws Exception {
      if (twin == null) return ((Method) best).invoke(instance, arguments);
      Class<?>[] parameters = twin.getParameterTypes();
      Object[] all = new Object[parameters.length];
      for (int i = 0; i < all.length; i++) all[i] = JudgeValues.zero(parameters[i]);
      int first = all.length - 2 - types.length;
      if (first > 0) all[0] = instance;
      System.arraycopy(arguments, 0, all, first, arguments.length);
      all[all.length - 2] = -1 << arguments.length;
      return twin.invoke(null, all);
    }
  }

  // The description is that of dialect/target.h.
  public JudgeFunction(Class<?> owner, String description, String expectation) {
    this.owner = owner;
    this.expectation = expectation;
    String[] parts = description.split(";");
    constructor = parts[0].isEmpty() ? null : findConstructor(parts[0].split(" "));
    callees = new Callee[parts.length - 1];
    for (int i = 0; i < callees.length; i++) callees[i] = findMethod(parts[i + 1].split(" "));
  }

  private Callee opened(Callee callee) {
    if (callee.best == null) throw new NoSuchMethodError(expectation);
    callee.best.setAccessible(true);
    if (callee.twin != null) callee.twin.setAccessible(true);
    return callee;
  }

  private Callee findConstructor(String[] codes) {
    Callee callee = new Callee();
    callee.codes = codes;
    for (Executable candidate : owner.getDeclaredConstructors()) callee.consider(candidate, null);
    return opened(callee);
  }

  private Callee findMethod(String[] words) {
    Callee callee = new Callee();
    callee.returns = !words[1].equals("-");
    callee.judged = Integer.parseInt(words[2]);
    callee.codes = Arrays.copyOfRange(words, 3, words.length);
    for (Class<?> type = owner; type != null && callee.best == null; type = type.getSuperclass()) {
      for (Method candidate : type.getDeclaredMethods()) {
        // Kotlin adds a dollar sign and its module's name to an internal function.
        if (candidate.getName().concat("$").startsWith(words[0].concat("$"))) {
          callee.consider(candidate, twinOf(candidate));
        }
      }
    }
    return opened(callee);
  }

  // Kotlin fills in defaults in a static twin, which also takes a mask of them and a marker.
  private static Method twinOf(Method method) {
    Class<?>[] own = method.getParameterTypes();
    for (Method other : method.getDeclaringClass().getDeclaredMethods()) {
      Class<?>[] all = other.getParameterTypes();
      int first = all.length - 2 - own.length;
      if (first < 0 || !other.getName().equals(method.getName().concat("$default"))) continue;
      if (Arrays.equals(own, Arrays.copyOfRange(all, first, all.length - 2))) return other;
    }
    return null;
  }

  private Object newInstance(JudgeValues values) throws Exception {
    if (constructor != null) {
      return ((Constructor<?>) constructor.best).newInstance(values.getAll(constructor.types, constructor.codes));
    }
    for (Callee callee : callees) {
      if (!Modifier.isStatic(callee.best.getModifiers())) return JudgeValues.make(JudgeValues.constructorOf(owner));
    }
    return null;
  }

  private void answer(JudgeValues values) throws Exception {
    Object instance = newInstance(values);
    for (int number; (number = values.nextCall()) >= 0; ) {
      Callee callee = callees[number];
      Object[] arguments = values.getAll(callee.types, callee.codes);
      Object result = callee.call(instance, arguments);
      if (callee.returns) values.put(result);
      if (callee.judged >= 0) values.put(arguments[callee.judged]);
    }
  }

  public void serve() throws Throwable {
    BufferedReader calls =
        new BufferedReader(
            new InputStreamReader(new FileInputStream("/proc/self/fd/3"), StandardCharsets.UTF_8));
    OutputStream results = new FileOutputStream("/proc/self/fd/4", true);
    // Set by a search, which makes many calls: JudgeRewind.java.
    Runnable rewind = (Runnable) System.getProperties().remove("judge.rewind");
    for (String line = calls.readLine(); line != null; line = calls.readLine()) {
      JudgeValues values = new JudgeValues(line);
      try {
        answer(values);
      } catch (InvocationTargetException failure) {
        throw withoutHarness(failure.getCause());
      } finally {
        System.out.flush();
      }
      results.write(values.resultLine().getBytes(StandardCharsets.ISO_8859_1));
      if (rewind == null) break;
      rewind.run();
    }
  }

  private static Throwable withoutHarness(Throwable failure) {
    StackTraceElement[] frames = failure.getStackTrace();
    int kept = 0;
    while (kept < frames.length && !frames[kept].getClassName().contains(".reflect.")) kept++;
    failure.setStackTrace(Arrays.copyOf(frames, kept));
    return failure;
  }
}
