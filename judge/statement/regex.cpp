#include "judge/statement/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <memory>
#include <unordered_map>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::statement {
namespace {

struct Compiled {
  std::shared_ptr<pcre2_code> code;
  std::shared_ptr<pcre2_match_data> data;
};

const Compiled& compiled(const std::string& pattern) {
  constexpr std::size_t kMostKept = 2000;
  thread_local std::unordered_map<std::string, Compiled> kept;
  if (const auto found = kept.find(pattern); found != kept.end()) return found->second;
  if (kept.size() == kMostKept) kept.clear();
  int error = 0;
  PCRE2_SIZE offset = 0;
  std::string limited = "(*LIMIT_MATCH=20000)";
  for (const char byte : pattern) {
    // A `?` is meant for the whole of the character before it, and not for its last byte.
    if (byte == '?' && (limited.back() & 0x80) != 0) {
      limited.insert(base::character_start(limited, limited.size() - 1), "(?:").push_back(')');
    }
    limited += byte;
  }
  pcre2_code* code = pcre2_compile(reinterpret_cast<PCRE2_SPTR>(limited.data()), limited.size(), 0,
                                   &error, &offset, nullptr);
  if (code == nullptr) throw base::JudgeError("cannot compile the pattern " + pattern);
  return kept[pattern] = {
             {code, pcre2_code_free},
             {pcre2_match_data_create_from_pattern(code, nullptr), pcre2_match_data_free}};
}

// Returns how many groups are set.
int run(const Compiled& regex, std::string_view text, std::size_t from, std::uint32_t options) {
  return pcre2_match(regex.code.get(),
                     reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data()), text.size(),
                     from, options, regex.data.get(), nullptr);
}

std::optional<Match> search(const std::string& pattern, std::string_view text, std::size_t from,
                            std::uint32_t options) {
  const Compiled& regex = compiled(pattern);
  const auto& data = regex.data;
  const int count = run(regex, text, from, options);
  if (count <= 0) return std::nullopt;
  const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(data.get());
  Match match{ends[0], ends[1], std::vector<std::string>(pcre2_get_ovector_count(data.get()))};
  for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
    if (ends[2 * i] == PCRE2_UNSET) continue;
    match.groups[i] = text.substr(ends[2 * i], ends[2 * i + 1] - ends[2 * i]);
  }
  return match;
}

}  // namespace

std::optional<Match> find(const std::string& pattern, std::string_view text, std::size_t from) {
  return search(pattern, text, from, 0);
}

std::vector<Match> find_all(const std::string& pattern, std::string_view text) {
  std::vector<Match> matches;
  while (auto match =
             search(pattern, text, matches.empty() ? 0 : matches.back().end, PCRE2_NOTEMPTY)) {
    matches.push_back(std::move(*match));
  }
  return matches;
}

std::optional<Match> match_whole(const std::string& pattern, std::string_view text) {
  return search(pattern, text, 0, PCRE2_ANCHORED | PCRE2_ENDANCHORED);
}

bool has(const std::string& pattern, std::string_view text) {
  return run(compiled(pattern), text, 0, 0) > 0;
}

std::string replace(const std::string& pattern, std::string_view replacement,
                    std::string_view text) {
  std::string result;
  std::size_t done = 0;
  while (const auto match = search(pattern, text, done, PCRE2_NOTEMPTY)) {
    result += text.substr(done, match->begin - done);
    for (std::size_t i = 0; i < replacement.size(); ++i) {
      if (replacement[i] == '$' && i + 1 < replacement.size() &&
          base::is_digit(replacement[i + 1])) {
        result += (*match)[static_cast<std::size_t>(replacement[++i] - '0')];
      } else {
        result += replacement[i];
      }
    }
    done = match->end;
  }
  return result.append(text.substr(done));
}

std::string literal(std::string_view text) {
  return replace(R"([!-/:-@\[-^`{-~])", R"(\$0)", text);
}

}  // namespace judge::statement
