#include <cstdio>
#include <string>
#include <thread>
#include <vector>

const char* volatile kept;

int depth(int left) {
  volatile int frame[16] = {1};
  return left == 0 ? 0 : depth(left - 1) + frame[0];
}

int main() {
  char buffer[64];
  if (std::scanf("%63s", buffer) != 1) return 2;
  const std::string word = buffer;
  std::vector<std::string> pile;
  if (word == "spin") {
    for (;;) kept = buffer;
  } else if (word == "hoard") {
    while (pile.size() < 1600) kept = pile.emplace_back(1000000, 'x').data();
  } else if (word == "grab") {
    kept = pile.emplace_back(1600000000, 'x').data();
  } else if (word == "churn") {
    for (int i = 0; i < 1000; ++i) kept = std::string(1000000, 'x').data();
    std::puts("done");
  } else if (word == "crash") {
    kept = pile.at(3).data();  // the crash
  } else if (word == "deep") {
    std::printf("%d\n", depth(200000));
  } else if (word == "thread") {
    std::thread([] { std::puts("done"); }).join();
  } else {
    int length = 0;
    for (const char c : word) length += (c & 0xC0) != 0x80;
    std::printf("%s %d\n", buffer, length);
  }
}
