// Prints as many lines of ten bytes as its input says.
#include <cstdio>

int main() {
  long lines = 0;
  if (std::scanf("%ld", &lines) != 1) return 1;
  for (long line = 0; line < lines; ++line) std::printf("%09ld\n", line);
}
