function pick(a) {
  return a[a.length].value;  // index
}
