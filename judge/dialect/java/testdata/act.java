package 연습.one;

import java.util.*;

/* public class Decoy { public static void main(String[] args) {} } */
class Helper {
  static final String DECOY = "public class Other {";
  static final char BRACE = '{';

  public static class Inner {}
}

public class 풀이 {
  static volatile byte[] kept;

  static int depth(int left) {
    return left == 0 ? 0 : depth(left - 1) + 1;
  }

  public static void main(String[] args) throws Exception {
    String word = new java.io.BufferedReader(new java.io.FileReader("/dev/stdin")).readLine();
    List<byte[]> pile = new ArrayList<>();
    switch (word) {
      case "spin":
        while (true) kept = null;
      case "hoard":
        while (pile.size() < 1600) pile.add(new byte[1000000]);
        break;
      case "grab":
        kept = new byte[1600000000];
        break;
      case "churn":
        for (int i = 0; i < 1000; i++) kept = new byte[1000000];
        System.out.println("done");
        break;
      case "crash":
        kept[3] = 1; // the crash
        break;
      case "deep":
        System.out.println(depth(200000));
        break;
      case "thread":
        new Thread(null, () -> System.out.println("done"), "worker", 1 << 26).start();
        break;
      default:
        System.out.println(word + " " + word.length());
    }
  }
}
