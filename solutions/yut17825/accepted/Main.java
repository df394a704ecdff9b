// Searches the moves on a board of linked cells, each of which knows whether it is occupied.
import java.util.Scanner;

public class Main {
  private static final class Cell {
    final int score;
    final Cell next;
    Cell shortcut;
    boolean occupied;

    Cell(int score, Cell next) {
      this.score = score;
      this.next = next;
    }

    Cell advance(int roll) {
      Cell cell = shortcut != null ? shortcut : next;
      for (int step = 1; step < roll && cell != FINISH; step++) cell = cell.next;
      return cell;
    }
  }

  private static final Cell FINISH = new Cell(0, null);

  /** New cells with these scores, the last of which leads to {@code end}. Returns the first. */
  private static Cell road(Cell end, int... scores) {
    for (int i = scores.length - 1; i >= 0; i--) end = new Cell(scores[i], end);
    return end;
  }

  private static Cell buildBoard() {
    Cell forty = road(FINISH, 40);
    Cell middle = road(forty, 25, 30, 35);
    Cell thirty = road(forty, 30, 32, 34, 36, 38);
    Cell twenty = road(thirty, 20, 22, 24, 26, 28);
    Cell ten = road(twenty, 10, 12, 14, 16, 18);
    thirty.shortcut = road(middle, 28, 27, 26);
    twenty.shortcut = road(middle, 22, 24);
    ten.shortcut = road(middle, 13, 16, 19);
    return road(ten, 0, 2, 4, 6, 8);
  }

  private static int bestScore(int[] rolls, int turn, Cell[] pieces) {
    if (turn == rolls.length) return 0;
    int best = 0;
    for (int i = 0; i < pieces.length; i++) {
      Cell from = pieces[i];
      if (from == FINISH || (i > 0 && from == pieces[i - 1])) continue;
      Cell to = from.advance(rolls[turn]);
      if (to.occupied && to != FINISH) continue;
      pieces[i] = to;
      from.occupied = false;
      to.occupied = true;
      best = Math.max(best, to.score + bestScore(rolls, turn + 1, pieces));
      to.occupied = false;
      from.occupied = true;
      pieces[i] = from;
    }
    return best;
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int[] rolls = new int[10];
    for (int turn = 0; turn < rolls.length; turn++) rolls[turn] = input.nextInt();
    Cell start = buildBoard();
    System.out.println(bestScore(rolls, 0, new Cell[] {start, start, start, start}));
  }
}
