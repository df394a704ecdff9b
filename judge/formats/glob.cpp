#include "judge/formats/glob.h"

#include <fnmatch.h>

#include <algorithm>

#include "judge/base/text.h"

namespace judge::formats {
namespace {

constexpr std::size_t kLargestGlob = 1024;

// Consumes `rest` up to its end or, if `nested`, up to a comma or closing brace of its own level.
std::optional<std::vector<std::string>> expand_braces(std::string_view& rest, bool nested) {
  std::vector<std::string> texts = {""};
  while (!rest.empty() && rest[0] != '}' && !(nested && rest[0] == ',')) {
    std::vector<std::string> endings;
    if (rest[0] != '{') endings.emplace_back(1, rest[0]);
    for (char next = rest[0] == '{' ? ',' : '}'; next == ','; next = rest[0]) {
      rest.remove_prefix(1);
      const auto choices = expand_braces(rest, true);
      if (!choices || rest.empty()) return std::nullopt;
      for (const std::string& choice : *choices) endings.emplace_back(base::trim(choice));
    }
    rest.remove_prefix(1);
    if (texts.size() * endings.size() > kLargestGlob) return std::nullopt;
    std::vector<std::string> longer;
    for (const std::string& text : texts) {
      for (const std::string& ending : endings) longer.push_back(text + ending);
    }
    texts = std::move(longer);
  }
  return texts;
}

}  // namespace

std::optional<Glob> Glob::parse(std::string_view pattern) {
  if (pattern.size() > kLargestGlob) return std::nullopt;
  if (pattern.ends_with('/')) pattern.remove_suffix(1);
  auto alternatives = expand_braces(pattern, false);
  if (!alternatives || !pattern.empty()) return std::nullopt;
  Glob glob;
  glob.alternatives_ = std::move(*alternatives);
  return glob;
}

bool Glob::matches(const std::string& path) const { return matches_with(path, FNM_PATHNAME); }

bool Glob::covers(const std::string& path) const {
  return matches_with(path, FNM_PATHNAME | FNM_LEADING_DIR);
}

bool Glob::matches_with(const std::string& path, int flags) const {
  return std::ranges::any_of(alternatives_, [&](const std::string& alternative) {
    return ::fnmatch(alternative.c_str(), path.c_str(), flags) == 0;
  });
}

}  // namespace judge::formats
