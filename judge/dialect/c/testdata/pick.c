int pick(int* a, int aSize) {
  return a[aSize];  // index
}
