#include "judge/dialect/test_calls.h"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace judge::dialect {
namespace {

bool reports(const Token& token) { return token.is_any("print assert console stdout"); }

// Unless its one argument is a generator, which can have no other beside it.
bool is_plain_call(const Scan& source, std::size_t name) {
  constexpr std::size_t kMostTokens = 50;
  int depth = 0;
  for (std::size_t i = name + 2; i < name + kMostTokens && depth >= 0; ++i) {
    if (depth == 0 && source[i] == "for") return false;
    depth +=
        static_cast<int>(source[i].is_any("( [ {")) - static_cast<int>(source[i].is_any(") ] }"));
  }
  return source[name + 1] == "(" && !source[name - 1].is_any("def function");
}

// A `main` may fill tables, even by calling the function, so it runs. It ends where it comes to a
// test: a call of the function from one that prints or asserts, or a printed call of a go-between.
void stop_main_at_its_tests(const Target& target, const ScriptSyntax& syntax, Edits& edits) {
  const Outline& source = target.source;
  std::vector<std::pair<std::size_t, std::size_t>> reporters;
  std::set<std::string_view> callers;
  std::size_t last = 0;
  for (const Function& function : source.functions) {
    if (function.scope || function.name < last) continue;
    last = syntax.definition_end(source, function.name);
    if (source.name_of(function) == target.name()) continue;
    const Tokens body = Tokens(source.tokens).first(last + 1).subspan(function.name);
    if (std::ranges::any_of(body, reports)) reporters.emplace_back(function.name + 1, last);
    if (std::find(body.begin(), body.end(), target.name()) != body.end())
      callers.insert(body[0].text);
  }
  for (const auto& [first, end] : reporters) {
    bool is_reported = false;
    for (std::size_t i = first; i < end; ++i) {
      is_reported = reports(source[i]) || (is_reported && !source[i].starts_line);
      const bool is_test =
          source[i] == target.name() || (is_reported && callers.contains(source[i].text));
      if (is_test && is_plain_call(source, i)) {
        edits.insert_after(source[i + 1], fmt::format("{}judge_stop(), ", syntax.spread));
      }
    }
  }
}

}  // namespace

std::size_t statement_end(const Scan& source, std::size_t first) {
  std::size_t last = first;
  while (last + 1 < source.size() && source[last] != ";" && !source[last + 1].starts_line) {
    last = source.end_of(last + 1);
  }
  return last;
}

// Removes statements such as `print(solution(3))`, which would leave their mark on the globals, and
// guards `main()`.
Edits tame_test_calls(const Target& target, const ScriptSyntax& syntax) {
  const Outline& source = target.source;
  Edits edits(target.solution);
  for (std::size_t first = 0; first < source.size(); ++first) {
    const Token& token = source[first];
    first = source.end_of(first);
    const bool is_call = source[first + 1] == "(";
    const bool starts_like_one = token.is_any("print assert console") ||
                                 (is_call && (token == target.name() || token == "main"));
    const bool continues = source[first - 1].is_any(syntax.continues);
    if (!token.starts_line || token.column > 0 || !starts_like_one || continues) continue;
    const std::size_t last = statement_end(source, first);
    const Tokens statement = Tokens(source.tokens).subspan(first, last + 1 - first);
    const bool ends_cleanly = source[last + 1].starts_line && source[last + 1] != ".";
    if (std::find(statement.begin(), statement.end(), target.name()) != statement.end()) {
      if (ends_cleanly) edits.blank(token, source[last]);
    } else if (token == "main" && source[last + 1] != ".") {
      edits.insert_before(token, fmt::format("judge_main({}", syntax.lambda));
      edits.insert_after(source[source[last] == ";" ? last - 1 : last], ")");
    }
    first = last;
  }
  stop_main_at_its_tests(target, syntax, edits);
  return edits;
}

}  // namespace judge::dialect
