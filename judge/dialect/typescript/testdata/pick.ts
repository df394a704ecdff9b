type Item = { value: number };

function pick(a: Item[]): number {
  return a[a.length].value;  // index
}
