// Moves a cursor over the three throws, with strtol reading each number.
#include <stdlib.h>

int solution(const char* dartResult) {
  int worth[4] = {0};  // The first entry takes the doubling from a star on the first throw.
  for (int turn = 1; turn <= 3; ++turn) {
    char* letter;
    const int number = (int)strtol(dartResult, &letter, 10);
    worth[turn] = number;
    if (*letter != 'S') worth[turn] *= number;
    if (*letter == 'T') worth[turn] *= number;

    const char mark = letter[1];
    if (mark == '#') worth[turn] *= -1;
    if (mark == '*') {
      worth[turn] *= 2;
      worth[turn - 1] *= 2;
    }
    dartResult = letter + (mark == '#' || mark == '*' ? 2 : 1);
  }
  return worth[1] + worth[2] + worth[3];
}
