// Prints two arrays of the largest size whose values interleave and almost never meet.
// Usage: woven SEED    (the seed also picks where they meet: nowhere, at the end or in between)
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

namespace {

constexpr int kLength = 100'000;
constexpr int kHighest = 1'000'000'000;

std::vector<int> values_of_parity(int parity, std::mt19937& random) {
  std::vector<int> values(kLength);
  for (int& value : values) value = 2 * static_cast<int>(random() % (kHighest / 2)) + 2 - parity;
  return values;
}

void print_sorted(std::vector<int> values) {
  std::sort(values.begin(), values.end());
  for (int i = 0; i < kLength; ++i) std::printf("%c%d", i == 0 ? '[' : ',', values[i]);
  std::puts("]");
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  const unsigned long seed = std::strtoul(argv[1], nullptr, 10);
  std::mt19937 random(seed);
  std::vector<int> odd = values_of_parity(1, random);
  std::vector<int> even = values_of_parity(0, random);
  if (seed % 3 == 2) odd[0] = even[0] = kHighest;
  if (seed % 3 == 0) odd[0] = even[0];
  print_sorted(odd);
  print_sorted(even);
}
