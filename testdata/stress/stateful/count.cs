public class Solution {
  static int Calls { get; set; }
  static readonly int[,] table = new int[3, 3];
  static readonly Dictionary<int, int> memo = new Dictionary<int, int>();

  public int Count(int n) {
    memo[n] = n;
    return n + Calls++ + table[1, n % 3]++ + memo.Keys.Count(key => key >= 0) - 1;
  }
}
