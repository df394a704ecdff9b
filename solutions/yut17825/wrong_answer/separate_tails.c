// Mistake: gives each shortcut its own 25, 30, 35 and 40, so pieces from two routes never meet.
#include <stdio.h>

// A position is 100 times its route plus the steps taken along it.
static const int kScore[4][26] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40}};
enum { kFinish = -1 };

static int best_score(const int* roll, const int* end, int at[4]) {
  int best = 0;
  for (int piece = 0; piece < 4 && roll != end; ++piece) {
    const int from = at[piece];
    if (from == kFinish || (piece > 0 && from == at[piece - 1])) continue;
    int to = from + *roll;
    if (to == 5 || to == 10 || to == 15) to *= 20;
    if (to == at[0] || to == at[1] || to == at[2] || to == at[3]) continue;
    const int points = kScore[to / 100][to % 100];
    at[piece] = points == 0 ? kFinish : to;
    const int total = points + best_score(roll + 1, end, at);
    at[piece] = from;
    if (total > best) best = total;
  }
  return best;
}

int main(void) {
  int rolls[10];
  for (int turn = 0; turn < 10; ++turn) {
    if (scanf("%d", &rolls[turn]) != 1) return 1;
  }
  printf("%d\n", best_score(rolls, rolls + 10, (int[4]){0}));
}
