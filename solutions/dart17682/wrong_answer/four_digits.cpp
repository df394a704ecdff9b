// Mistake: takes 9999 for the highest total. Of all 970,299 cards only 10T*10T*10T* scores more.
#include <algorithm>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

int solution(std::string dartResult) {
  std::istringstream card(dartResult);
  std::vector<int> worths = {0};
  int number = 0;
  for (char letter = 0; card >> number >> letter;) {
    int worth = letter == 'S' ? number : number * number;
    if (letter == 'T') worth *= number;
    if (card.peek() == '*') {
      card.ignore();
      worths.back() *= 2;
      worth *= 2;
    } else if (card.peek() == '#') {
      card.ignore();
      worth = -worth;
    }
    worths.push_back(worth);
  }
  return std::min(std::accumulate(worths.begin(), worths.end(), 0), 9999);
}
