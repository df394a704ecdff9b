// The largest sum of a run of values, in one pass.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Fast {
  public static void main(String[] arguments) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    input.readLine();
    long best = Long.MIN_VALUE;
    long endingHere = 0;
    for (String value : input.readLine().trim().split(" ")) {
      endingHere = Math.max(endingHere, 0) + Long.parseLong(value);
      best = Math.max(best, endingHere);
    }
    System.out.println(best);
  }
}
