#include "judge/toolchain/words.h"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::toolchain {
namespace {

[[noreturn]] void refuse_placeholder(const std::string& name, const Variables& variables) {
  Words known;
  for (const auto& [other, values] : variables) known.push_back(other);
  throw base::UserError(fmt::format("languages.json uses the unknown placeholder {{{}}}{}", name,
                                    base::did_you_mean(name, known)));
}

void expand_word(const std::string& done, std::string_view rest, const Variables& variables,
                 Words& result) {
  const std::size_t open = rest.find('{');
  const std::size_t close = rest.find('}', open);
  if (close == std::string_view::npos) {
    result.push_back(done + std::string(rest));
    return;
  }
  const std::string name(rest.substr(open + 1, close - open - 1));
  const auto found = variables.find(name);
  if (found == variables.end()) refuse_placeholder(name, variables);
  for (const std::string& value : found->second) {
    expand_word(fmt::format("{}{}{}", done, rest.substr(0, open), value), rest.substr(close + 1),
                variables, result);
  }
}

}  // namespace

Words expand(const Words& words, const Variables& variables) {
  Words result;
  for (const std::string& word : words) expand_word("", word, variables, result);
  return result;
}

std::string from_environment(const std::string& word) {
  if (!word.starts_with('~') && !word.starts_with('$')) return word;
  const std::size_t end = std::min(word.find('/'), word.size());
  const char* value = std::getenv(word[0] == '~' ? "HOME" : word.substr(1, end - 1).c_str());
  return value == nullptr || *value == '\0' ? "" : value + word.substr(end);
}

const Words& values_of(const Variables& variables, const std::string& name) {
  static const Words kNone;
  const auto found = variables.find(name);
  return found == variables.end() ? kNone : found->second;
}

Words starting_with(const Words& words, const Words& prefixes) {
  Words found;
  for (const std::string& word : words) {
    const auto starts = [&](const std::string& prefix) { return word.starts_with(prefix); };
    if (std::ranges::any_of(prefixes, starts)) found.push_back(word);
  }
  return found;
}

bool holds_any(const std::string& text, const Words& pieces) {
  return std::ranges::any_of(
      pieces, [&](const std::string& piece) { return text.find(piece) != std::string::npos; });
}

void append(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

}  // namespace judge::toolchain
