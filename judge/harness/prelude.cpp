#include "judge/harness/prelude.h"

#include <algorithm>

#include <fmt/format.h>

namespace judge::harness {
namespace {

// What the standard headers declare and people also name their globals.
constexpr std::string_view kLibraryNames =
    "access advance alarm align any apply arg array async barrier begin beta bind bitset byte "
    "clamp clock close collate complex copy count data dec deque destroy distance div divides dup "
    "empty end ends equal erase exchange exp expected extent fill find fixed floor flush format "
    "function future gamma gcd generate get greater hash hex identity ignore index internal j0 j1 "
    "jn kill latch launch lcm left less link list locale lock log map max merge messages midpoint "
    "min minus modulus move next nice norm numbers oct optional pair partition pause pipe plus "
    "polar pow prev print promise queue raise random rank ranges ratio read real reduce ref remove "
    "replace reverse right rotate round sample search select set shuffle signal size sleep slice "
    "sort span stack sync thread tie time times tuple unique variant views visit write ws y0 y1 yn";

// True if some `#include` has a header for which `wanted` holds.
template <typename Wanted>
bool includes_header(const Outline& source, const Wanted& wanted) {
  return std::ranges::any_of(source.directives, [&](const Token& directive) {
    const std::vector<Token> words = directive_tokens(directive);
    if (words.size() < 2 || words[0] != "include") return false;
    return wanted(std::string_view(words[1].text.begin(), words.back().text.end()));
  });
}

}  // namespace

bool takes_all_headers(const Outline& source) {
  const auto clashes = [](std::string_view name) {
    return Token{.text = name}.is_any(kLibraryNames);
  };
  const auto is_everything = [](std::string_view header) {
    return header.find("stdc++") != std::string_view::npos;
  };
  return !includes_header(source, [](std::string_view) { return true; }) ||
         includes_header(source, is_everything) || std::ranges::none_of(source.globals, clashes);
}

std::string include_solution(const Job& job) {
  const bool has_own_header = includes_header(job.source, [](std::string_view header) {
    return (header.ends_with(".h\"") || header.ends_with(".hpp\"")) &&
           !header.starts_with("\"std") && !header.starts_with("\"bits/") &&
           !Token{.text = header}.is_any(R"("uthash.h" "string.h" "math.h" "limits.h")");
  });
  std::string text;
  for (const std::string_view node : {"ListNode", "TreeNode"}) {
    if (job.source.lacks(node) && !has_own_header) text += fmt::format("#define JUDGE_{}\n", node);
  }
  return fmt::format(
      "{}#include \"judge_nodes.h\"\n#define main judge_own_main\n#include \"{}\"\n#undef main\n",
      text, job.solution.name);
}

}  // namespace judge::harness
