// Makes every call to a Java function. The format of calls and results is in harness/wire.h.
// Types are imported one by one, which outranks a solution's classes of the same names.
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

final class JudgeFunction {
  private final String[] codes;
  private final int judged;
  private final Class<?> owner;
  private Method method;

  JudgeFunction(Class<?> owner, String name, String codes, int judged, String expectation) {
    this.owner = owner;
    this.codes = codes.isEmpty() ? new String[0] : codes.split(" ");
    this.judged = judged;
    int best = -1;
    for (Method candidate : owner.getDeclaredMethods()) {
      int rank = candidate.getName().equals(name) && !candidate.isSynthetic() ? rank(candidate) : -1;
      if (rank > best) {
        best = rank;
        method = candidate;
      }
    }
    if (method == null) throw new NoSuchMethodError(expectation);
    method.setAccessible(true);
  }

  // Negative if it cannot take the arguments. A public overload comes first, then the closest.
  private int rank(Method candidate) {
    Type[] types = candidate.getGenericParameterTypes();
    if (types.length != codes.length) return -1;
    int rank = Modifier.isPublic(candidate.getModifiers()) ? 2 * types.length : 0;
    for (int i = 0; i < types.length; i++) {
      int fit = JudgeValues.fit(types[i], codes[i].charAt(0), codes[i].charAt(1) - '0');
      if (fit < 0) return -1;
      rank += fit;
    }
    return rank;
  }

  void serve() throws Throwable {
    BufferedReader calls =
        new BufferedReader(
            new InputStreamReader(new FileInputStream("/proc/self/fd/3"), StandardCharsets.UTF_8));
    OutputStream results = new FileOutputStream("/proc/self/fd/4", true);
    Type[] types = method.getGenericParameterTypes();
    Constructor<?> constructor =
        Modifier.isStatic(method.getModifiers()) ? null : JudgeValues.constructorOf(owner);
    for (String line = calls.readLine(); line != null; line = calls.readLine()) {
      JudgeValues values = new JudgeValues(line);
      Object[] arguments = new Object[types.length];
      for (int i = 0; i < types.length; i++) {
        arguments[i] = values.get(types[i], codes[i].charAt(0), codes[i].charAt(1) - '0');
      }
      Object result;
      try {
        result = method.invoke(constructor == null ? null : JudgeValues.make(constructor), arguments);
      } catch (InvocationTargetException failure) {
        throw withoutHarness(failure.getCause());
      } finally {
        System.out.flush();
      }
      values.put(judged < 0 ? result : arguments[judged]);
      results.write(values.resultLine().getBytes(StandardCharsets.ISO_8859_1));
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
