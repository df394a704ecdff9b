function count(n) {
  Math.calls = (Math.calls ?? 0) + 1;
  return n + Math.calls - 1;
}
