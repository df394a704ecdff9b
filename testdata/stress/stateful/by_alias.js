const home = Math;
function count(n) {
  home.calls = (home.calls ?? 0) + 1;
  return n + home.calls - 1;
}
