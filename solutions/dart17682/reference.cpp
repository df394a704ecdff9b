// Reads the card once, applying each symbol to the latest throw.
#include <string>

int solution(const std::string& dartResult) {
  int settled = 0;
  int previous = 0;
  int current = 0;
  int number = 0;
  for (const char symbol : dartResult) {
    if (symbol == '*') {
      previous *= 2;
      current *= 2;
    } else if (symbol == '#') {
      current = -current;
    } else if (symbol >= '0' && symbol <= '9') {
      number = number * 10 + (symbol - '0');
    } else {
      settled += previous;
      previous = current;
      current = number * (symbol == 'S' ? 1 : number) * (symbol == 'T' ? number : 1);
      number = 0;
    }
  }
  return settled + previous + current;
}
