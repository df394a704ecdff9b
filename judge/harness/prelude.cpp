#include "judge/harness/prelude.h"

#include <algorithm>

#include <fmt/format.h>

namespace judge::harness {
namespace {

constexpr std::string_view kLibraryNames =
    "any apply array begin beta bind bitset byte clock complex copy count data deque distance div "
    "dup empty end equal erase exp fill find floor function gamma gcd hash index j0 j1 jn lcm left "
    "less link list log map max merge midpoint min minus move next norm pair partition pause pipe "
    "plus pow prev queue random rank ranges ratio read ref remove reverse right round sample "
    "search set signal size sleep sort span stack time times tuple unique visit write y0 y1 yn";

// True if some `#include` has a header for which `wanted` holds.
template <typename Wanted>
bool includes_header(const Outline& source, const Wanted& wanted) {
  return std::ranges::any_of(source.directives, [&](const Token& directive) {
    const std::vector<Token> words = directive_tokens(directive);
    return words.size() > 1 && words[0] == "include" && wanted(words[1].text);
  });
}

}  // namespace

bool takes_all_headers(const Outline& source) {
  const auto clashes = [](std::string_view name) {
    return Token{.text = name}.is_any(kLibraryNames);
  };
  return !includes_header(source, [](std::string_view) { return true; }) ||
         std::ranges::none_of(source.globals, clashes);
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
