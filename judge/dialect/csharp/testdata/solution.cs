using System;

Console.WriteLine(new Solution().solution(new int[,] {{1}}, new[] {"a"}));

public class Solution {
  public Solution() {}

  public long[,] solution(int[,] table, string[] names) {
    var answer = new long[table.GetLength(0), table.GetLength(1)];
    for (int i = 0; i < table.GetLength(0); i++)
      for (int j = 0; j < table.GetLength(1); j++) answer[i, j] = (long)table[i, j] * names.Length;
    return answer;
  }
}
