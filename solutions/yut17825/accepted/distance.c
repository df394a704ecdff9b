// Names a cell by its lane and its distance from the finish, which a roll simply subtracts from.
#include <stdio.h>

enum { kTurns = 10, kPieces = 4, kRim = 0, kTail = 1 };

typedef struct {
  int lane;
  int distance;
} Cell;

static const int kInnerScore[4][8] = {
    {0}, {0, 40, 35, 30, 25, 19, 16, 13}, {[5] = 24, 22}, {[5] = 26, 27, 28}};

static Cell advance(Cell cell, int roll) {
  if (cell.lane == kRim && cell.distance == 16) cell = (Cell){1, 8};
  if (cell.lane == kRim && cell.distance == 11) cell = (Cell){2, 7};
  if (cell.lane == kRim && cell.distance == 6) cell = (Cell){3, 8};
  cell.distance = cell.distance > roll ? cell.distance - roll : 0;
  if (cell.distance <= (cell.lane == kRim ? 1 : 4)) cell.lane = kTail;
  return cell;
}

static int score(Cell cell) {
  return cell.lane == kRim ? 42 - 2 * cell.distance : kInnerScore[cell.lane][cell.distance];
}

static int is_held(Cell cell, const Cell pieces[], int count) {
  for (int i = 0; i < count; ++i) {
    if (pieces[i].lane == cell.lane && pieces[i].distance == cell.distance) return 1;
  }
  return 0;
}

static int best_score(const int rolls[], int turn, Cell pieces[]) {
  int best = 0;
  for (int i = 0; i < kPieces && turn < kTurns; ++i) {
    const Cell from = pieces[i];
    if (from.distance == 0 || is_held(from, pieces, i)) continue;
    const Cell to = advance(from, rolls[turn]);
    if (to.distance > 0 && is_held(to, pieces, kPieces)) continue;
    pieces[i] = to;
    const int total = score(to) + best_score(rolls, turn + 1, pieces);
    if (total > best) best = total;
    pieces[i] = from;
  }
  return best;
}

int main(void) {
  int rolls[kTurns];
  for (int turn = 0; turn < kTurns; ++turn) {
    if (scanf("%d", rolls + turn) != 1) return 1;
  }
  const Cell start = {kRim, 21};
  Cell pieces[kPieces] = {start, start, start, start};
  printf("%d\n", best_score(rolls, 0, pieces));
}
