// Shifts a bit in for each turn, so that the lowest two bits say whether the next turn is doubled.
using System;

public class Solution {
  public int IsWinner(int[] player1, int[] player2) {
    switch (Math.Sign(Points(player1) - Points(player2))) {
      case 1: return 1;
      case -1: return 2;
      default: return 0;
    }
  }

  private static int Points(int[] pins) {
    int points = 0;
    int strikes = 0;
    foreach (int hit in pins) {
      points += strikes == 0 ? hit : 2 * hit;
      strikes = (strikes << 1 | hit / 10) & 3;
    }
    return points;
  }
}
