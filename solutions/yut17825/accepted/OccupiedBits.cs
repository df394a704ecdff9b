// Holds a position as a bit for each occupied cell and a count of the pieces still on the start.
using System;

public static class OccupiedBits {
  // Cells 0 to 19 are the start and the rim, 20 to 27 the shortcuts, and 28 to 31 the tail.
  private const int Finish = 32;
  private static readonly int[] InnerScores = { 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 40, 0 };

  private static int Next(int cell) {
    if (cell == 19) return 31;
    return cell == 22 || cell == 24 ? 28 : Math.Min(cell + 1, Finish);
  }

  private static int Advance(int cell, int roll) {
    cell = cell == 5 ? 20 : cell == 10 ? 23 : cell == 15 ? 25 : Next(cell);
    for (int step = 1; step < roll; step++) cell = Next(cell);
    return cell;
  }

  private static int BestScore(int[] rolls, int turn, int waiting, long occupied) {
    if (turn == rolls.Length) return 0;
    int best = 0;
    for (int from = 0; from < Finish; from++) {
      if (from == 0 ? waiting == 0 : (occupied >> from & 1) == 0) continue;
      int to = Advance(from, rolls[turn]);
      if (to != Finish && (occupied >> to & 1) != 0) continue;
      long moved = (occupied & ~(1L << from)) | 1L << to;
      int rest = BestScore(rolls, turn + 1, from == 0 ? waiting - 1 : waiting, moved);
      best = Math.Max(best, (to < 20 ? 2 * to : InnerScores[to - 20]) + rest);
    }
    return best;
  }

  public static void Main() {
    int[] rolls = Array.ConvertAll(Console.ReadLine().Trim().Split(' '), int.Parse);
    Console.WriteLine(BestScore(rolls, 0, 4, 0));
  }
}
