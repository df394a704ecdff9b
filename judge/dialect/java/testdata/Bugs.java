// Makes the mistake that the input names. A comment marks the line that is to blame for each.
import java.util.*;

public class Bugs {
  static int descend(int n) {
    return descend(n + 1) + 1;  // recursion
  }

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    String bug = in.next();
    int ten = in.nextInt();
    if (bug.equals("index")) new ArrayList<Integer>().get(ten);  // index
    if (bug.equals("recursion")) descend(0);
    if (bug.equals("thread")) new Thread(() -> System.out.println(1 / (ten - 10))).start();  // thread
    if (bug.startsWith("caught")) new Error(new Error("only shown")).printStackTrace();
    if (bug.equals("caught-then-null")) ((String) null).length();  // caught-then-null
  }
}
