// Uses each part of Java's library that touches the system, and prints what it finds.
import java.io.*;
import java.lang.management.ManagementFactory;
import java.nio.channels.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class Survey {
  static void show(String name, Callable<Object> action) {
    try {
      System.out.println(name + ": " + action.call());
    } catch (Throwable error) {
      System.out.println(name + " threw " + error);
    }
  }

  public static void main(String[] arguments) throws Exception {
    show("stdin", () -> new Scanner(new File("/dev/stdin")).nextInt());
    show("temporary", () -> File.createTempFile("survey", null).delete());
    Path top = Files.createTempDirectory("survey"), file = Files.createTempFile(top, "a", "b");
    show("write", () -> Files.size(Files.write(file, new byte[5])));
    show("copy", () -> Files.size(Files.copy(file, top.resolve("c"), StandardCopyOption.COPY_ATTRIBUTES)));
    show("move", () -> Files.move(top.resolve("c"), top.resolve("d")).toRealPath().getFileName());
    show("map", () -> new RandomAccessFile(file.toFile(), "rw").getChannel().map(FileChannel.MapMode.READ_WRITE, 0, 5).get());
    show("lock", () -> FileChannel.open(file, StandardOpenOption.WRITE).lock().isValid());
    show("owner", () -> Files.getOwner(file).getName().equals(System.getProperty("user.name")));
    show("delete", () -> Files.walk(top).sorted(Comparator.reverseOrder()).filter(p -> p.toFile().delete()).count());
    show("zone", () -> Instant.EPOCH.atZone(ZoneId.of("Asia/Seoul")) + " " + ZoneId.systemDefault());
    show("locale", () -> String.format(Locale.GERMANY, "%,.1f", 1234.5) + Locale.getDefault());
    show("charset", () -> "덧".getBytes("x-windows-949").length);
    show("random", () -> new java.security.SecureRandom().nextInt(1) + UUID.randomUUID().version());
    show("digest", () -> java.security.MessageDigest.getInstance("SHA-256").digest()[0]);
    show("cipher", () -> javax.crypto.Cipher.getInstance("AES").getBlockSize());
    show("zip", () -> new java.util.zip.Deflater().getAdler());
    show("parallel", () -> IntStream.range(0, 1000).parallel().sum());
    show("future", () -> CompletableFuture.supplyAsync(() -> 7).get());
    show("selector", () -> Selector.open().selectNow());
    show("logging", () -> java.util.logging.Logger.getLogger("").getHandlers().length);
    show("management", () -> ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() > 0);
    show("process", () -> ProcessHandle.current().info().totalCpuDuration().isPresent());
    System.out.println("end");
  }
}
