// The median, by sorting. Ways of choosing the pivot: middle, median, random.
#include "victim.h"

static int a[20000];

static int less(int one, int other) {
  step();
  return one < other;
}

static int median(int x, int y, int z) {
  if (x < y) return y < z ? y : x < z ? z : x;
  return x < z ? x : y < z ? z : y;
}

static void sort(int low, int high) {
  if (low >= high) return;
  const int pivot = is_way("middle")   ? a[(low + high) / 2]
                    : is_way("median") ? median(a[low], a[(low + high + 1) / 2], a[high])
                                       : a[low + rand() % (high - low + 1)];
  int left = low, right = high;
  while (left <= right) {
    while (less(a[left], pivot)) ++left;
    while (less(pivot, a[right])) --right;
    if (left > right) break;
    const int kept = a[left];
    a[left++] = a[right];
    a[right--] = kept;
  }
  sort(low, right);
  sort(left, high);
}

int main(int argc, char** argv) {
  way = argv[argc - 1];
  const int n = next();
  for (int i = 0; i < n; ++i) a[i] = next();
  sort(0, n - 1);
  printf("%d\n", a[n / 2]);
}
