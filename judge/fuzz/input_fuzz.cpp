// Reading inputs against specs of every kind; what is valid must stay so when it is shrunk.
#include <vector>

#include "judge/fuzz/fuzz.h"
#include "judge/spec/shrink.h"
#include "judge/spec/validate.h"

void judge::fuzz::examine(unsigned choice, std::string_view text) {
  static const std::vector<spec::Spec> specs = [] {
    std::vector<spec::Spec> parsed;
    for (const char* source : {
             "t: 1..1e4; repeat t { n: 0..2e5; a[n]: -1e18..1e18 distinct } where sum(n) <= 2e5",
             "n: 2..2e5; repeat n-1 { u: 1..n v: 1..n c: -1.00..1.00 } where tree(u, v)",
             "n: 2..99 m: 1..99; repeat m { u: 1..n v: 1..n } where simple(u, v) dag(u, v)",
             "h: 1..9 w: 1..9; map[h][w]: [.#SE] where count(map, 'S') == 1",
             R"(n: 1..9; repeat 1..9 { "add" i: 1..n | "sum" l: 1..n r: l..n } until "0 0")",
             "repeat 0..9 { word: /((10|[0-9])[SDT][*#]?){1,3}/ } until eof",
             "n: 1..9; a[n]: 0..9 sorted; s: /[a-z]{0,5}/; call f(int[] a, string s) -> int",
             "n: 1..9; p[i in 2..n]: 1..i-1; repeat n {x: 2..9 prime y: 0..x} where distinct(x,y)",
             "n: 1..9; d[n][n]: 1..9 where symmetric(d) diagonal(d, 0); s[0..8]: [()] balanced",
             "s: /[a ]{1,9}/; t: /[a ]{1,9}/ where rearranges(t, s); a[1..9]: 0..count(s, 'a')",
             R"(n: 1..*; p[i in 2..n]: 1..n where forest(p)
                repeat i in 1..n { q: 0..max(p) } where forest(q))",
             "h: 1..9 w: 1..9; g[h][w]: [.#] where connected(g, '.'); s: /(a+b)*c/",
             "n: 1..9 m: 0..9; repeat m { u: 1..n v: 1..n } where rooted(u, v)",
             "repeat 0..9 as all { t[0..9]: 0..9 increasing }; call f(TreeNode[] all) -> int",
             R"(repeat 0..9 { "in" a[0..3]: 0..9 | "out" where count("out") < count("in") }
                class C { in(int[] a); out() -> int })",
         }) {
      parsed.push_back(spec::Spec::parse(source, "fuzz"));
    }
    return parsed;
  }();
  const spec::Spec& chosen = specs[choice % specs.size()];
  if (!spec::validate(chosen, text).valid()) return;
  const auto stays_valid = [&](const std::string& input) {
    expect(spec::validate(chosen, input).valid());
    return input.size() % 2 == 0;
  };
  (void)spec::shrink(chosen, text, stays_valid, {.max_calls = 8});
}
