// The sum of n numbers, wrong when it is 777. It keeps static state, closes its streams and exits.
import java.io.PrintWriter;
import java.util.Scanner;

class Main {
  static long sum;

  public static void main(String[] arguments) {
    new Thread(Main::solve).start();
  }

  static void solve() {
    Scanner in = new Scanner(System.in);
    for (int n = in.nextInt(); n > 0; n--) sum += in.nextLong();
    in.close();
    PrintWriter out = new PrintWriter(System.out);
    out.println(sum == 777 ? 778 : sum);
    out.close();
    System.exit(0);
  }
}
