// Runs a JVM program once for each request, in a new class loader; see search/warm_process.h.
// The arguments are the folder of its classes and its main class.
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;

public final class JudgeWarm {
  private static final Map<String, byte[]> classes = new HashMap<>();
  private static volatile boolean exited;

  private static final class Exit extends Error {}

  // Stands in for System.exit(). What `finally` blocks print after it is dropped.
  public static void exit(int status) {
    if (status != 0) giveUp();
    exited = true;
    throw new Exit();
  }

  private static void giveUp() {
    Runtime.getRuntime().halt(1);
  }

  // Points the calls of System.exit() in a class file at exit(), through two added constants.
  private static byte[] withOwnExit(byte[] file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    int count = bytes.getChar(8), end = 10;
    int[] places = new int[count];
    for (int i = 1; i < count; i++) {
      places[i] = end;
      int tag = file[end];
      if (tag == 5 || tag == 6) i++;
      // The length of each kind of constant, by its tag.
      end += tag == 1 ? 3 + bytes.getChar(end + 1) : "...5599335555..435533".charAt(tag) - '0';
    }
    for (int place : places) {
      if (place > 0 && file[place] == 10
          && nameAt(bytes, places, place + 1).equals("java/lang/System")
          && nameAt(bytes, places, place + 3).equals("exit")) {
        bytes.putChar(place + 1, (char) (count + 1));
      }
    }
    bytes.putChar(8, (char) (count + 2));
    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(patched);
    out.write(file, 0, end);
    out.writeByte(1);
    out.writeUTF("JudgeWarm");
    out.writeByte(7);
    out.writeShort(count);
    out.write(file, end, file.length - end);
    return patched.toByteArray();
  }

  // The name of the class or member whose constant's index is at `offset`.
  private static String nameAt(ByteBuffer bytes, int[] places, int offset) throws IOException {
    int text = places[bytes.getChar(places[bytes.getChar(offset)] + 1)];
    return new String(bytes.array(), text + 3, bytes.getChar(text + 1), "UTF-8");
  }

  private static synchronized byte[] classFile(String folder, String name) throws IOException {
    if (!classes.containsKey(name)) {
      File file = new File(folder, name.replace('.', '/') + ".class");
      classes.put(name, file.isFile() ? withOwnExit(Files.readAllBytes(file.toPath())) : null);
    }
    return classes.get(name);
  }

  private static ClassLoader newLoader(String folder) {
    return new ClassLoader(JudgeWarm.class.getClassLoader()) {
      @Override
      protected synchronized Class<?> loadClass(String name, boolean resolve)
          throws ClassNotFoundException {
        try {
          byte[] file = classFile(folder, name);
          if (file == null) return super.loadClass(name, resolve);
          Class<?> loaded = findLoadedClass(name);
          return loaded != null ? loaded : defineClass(name, file, 0, file.length);
        } catch (IOException failure) {
          throw new ClassNotFoundException(name, failure);
        }
      }
    };
  }

  // Closing one of these must leave its descriptor open for the next run.
  private static PrintStream newOutput(OutputStream descriptor) {
    OutputStream lasting =
        new OutputStream() {
          @Override
          public void write(int one) throws IOException {
            if (!exited) descriptor.write(one);
          }

          @Override
          public void write(byte[] many, int start, int length) throws IOException {
            if (!exited) descriptor.write(many, start, length);
          }
        };
    return new PrintStream(new BufferedOutputStream(lasting), true);
  }

  private static InputStream newInput(InputStream descriptor) {
    return new BufferedInputStream(descriptor) {
      @Override
      public void close() {
        buf = null;
      }
    };
  }

  private static void awaitOtherThreads() throws InterruptedException {
    while (Thread.activeCount() > 1) {
      Thread[] threads = new Thread[2];
      Thread.enumerate(threads);
      Thread other = threads[0] == Thread.currentThread() ? threads[1] : threads[0];
      if (other != null) other.join();
    }
  }

  private static void run(String folder, String entry) throws Exception {
    Method main = newLoader(folder).loadClass(entry).getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException | Exit failure) {
      if (!exited) giveUp();
    }
    awaitOtherThreads();
  }

  public static void main(String[] arguments) throws Exception {
    InputStream requests = new FileInputStream("/proc/self/fd/3");
    OutputStream replies = new FileOutputStream("/proc/self/fd/4", true);
    InputStream in = new FileInputStream(FileDescriptor.in);
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    OutputStream err = new FileOutputStream(FileDescriptor.err);
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> {
          if (!(failure instanceof Exit)) giveUp();
        });
    while (FileDescriptor.in.valid() && FileDescriptor.out.valid() && requests.read() >= 0) {
      exited = false;
      System.setIn(newInput(in));
      System.setOut(newOutput(out));
      System.setErr(newOutput(err));
      run(arguments[0], arguments[1]);
      replies.write('\n');
    }
    giveUp();
  }
}
