// A local header with a mistake of its own.
inline int square(int n) {
  return n * n;  // header
}
