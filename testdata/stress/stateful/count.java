class Solution {
  static int calls;
  static final int[][] table = new int[3][3];
  static Scanner in = new Scanner(System.in);

  static class Inner {
    static final Map<Integer, Integer> memo = new HashMap<>();
    static StringBuilder log = new StringBuilder();
  }

  int count(int n) {
    int seen = Inner.memo.merge(n % 3, 1, Integer::sum) - Inner.log.append('x').length();
    return n + calls++ + table[1][n % 3]++ + Math.abs(seen) + Inner.log.length() - 1;
  }
}
