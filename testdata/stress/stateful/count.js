const seen = [];

function count(n) {
  undeclared = typeof undeclared === 'undefined' ? 0 : undeclared + 1;
  return n + undeclared + seen.push(n) - 1;
}
