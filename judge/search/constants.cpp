#include "judge/search/constants.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"

namespace judge::search {
namespace {

constexpr std::size_t kMostConstants = 200;
constexpr std::size_t kLongestConstant = 32;

template <typename Value>
void add_constant(std::vector<Value>& values, const Value& value) {
  if (values.size() < kMostConstants && std::ranges::count(values, value) == 0)
    values.push_back(value);
}

// `factor` times `base` to the power of `exponent`, if that fits.
std::optional<std::int64_t> scaled(std::int64_t factor, std::int64_t base, std::int64_t exponent) {
  if (exponent > 63) return std::nullopt;
  while (exponent-- > 0) {
    if (__builtin_mul_overflow(factor, base, &factor)) return std::nullopt;
  }
  return factor;
}

// Such as 1'000'000LL, 0x3f or 2e5.
std::optional<std::int64_t> number_at(dialect::Tokens tokens, std::size_t at) {
  if (at >= tokens.size() || !base::is_digit(tokens[at].text.front())) return std::nullopt;
  std::string digits = base::to_lower(tokens[at].text);
  std::erase_if(digits, [](char c) { return c == '\'' || c == '_'; });
  const bool is_hex = digits.starts_with("0x");
  const char* const end = digits.data() + digits.size();
  std::int64_t number = 0, exponent = 0;
  const auto read =
      std::from_chars(digits.data() + (is_hex ? 2 : 0), end, number, is_hex ? 16 : 10);
  if (read.ec != std::errc()) return std::nullopt;
  if (*read.ptr == 'e') std::from_chars(read.ptr + 1, end, exponent);
  return scaled(number, 10, exponent);
}

// Works out `left` with the operator and number that follow at `at`, and moves past them.
std::optional<std::int64_t> folded(std::int64_t left, dialect::Tokens tokens, std::size_t& at) {
  if (at + 1 >= tokens.size()) return std::nullopt;
  const std::string_view sign = tokens[at].text;
  const bool is_doubled = tokens[at + 1] == sign;
  at += is_doubled ? 2 : 1;
  const std::optional<std::int64_t> right = number_at(tokens, at++);
  if (!right) return std::nullopt;
  if (is_doubled && sign == "<") return scaled(left, 2, *right);
  if (is_doubled) return sign == "*" ? scaled(1, left, *right) : std::nullopt;
  if (sign == "*") return scaled(left, *right, 1);
  if (sign != "+" && sign != "-") return std::nullopt;
  if (__builtin_add_overflow(left, sign == "+" ? *right : -*right, &left)) return std::nullopt;
  return left;
}

void gather_from(dialect::Tokens tokens, spec::Constants& constants) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view text = tokens[at].text;
    if (tokens[at].kind != dialect::Token::Kind::kLiteral) continue;
    std::optional<std::int64_t> number = number_at(tokens, at);
    for (std::size_t next = at + 1; number && next < at + 12;
         number = folded(*number, tokens, next))
      add_constant(constants.numbers, *number);
    // Formats and escapes are about input and output, and not in them.
    if (text.size() > 2 && text.size() <= kLongestConstant && text.front() == text.back() &&
        (text.front() == '"' || text.front() == '\'') && text.find_first_of("%\\") == text.npos) {
      add_constant(constants.texts, std::string(text.substr(1, text.size() - 2)));
    }
  }
}

bool names_chance(const dialect::Token& token) {
  const std::string word = base::to_lower(token.text);
  return token.is_word() &&
         (word.starts_with("rand") || word.starts_with("mt19937") || word.ends_with("_clock") ||
          dialect::match(word, "random") ||
          dialect::Token{.text = word}.is_any(
              "srand drand48 lrand48 minstd_rand thread_rng shuffle shuffled secrets uuid clock "
              "clock_gettime gettimeofday __rdtsc perf_counter monotonic nanotime "
              "currenttimemillis stopwatch instant"));
}

}  // namespace

void gather_constants(const dialect::Lexis& lexis, std::string_view source,
                      spec::Constants& constants) {
  const dialect::Scan scan(lexis, source);
  gather_from(scan.tokens, constants);
  for (const dialect::Token& directive : scan.directives) {
    const std::vector<dialect::Token> words = dialect::directive_tokens(directive);
    if (!words.empty() && words.front() == "define") gather_from(words, constants);
  }
}

spec::Constants constants_in(std::initializer_list<const toolchain::Program*> programs) {
  spec::Constants constants;
  for (const toolchain::Program* program : programs) {
    if (program == nullptr) continue;
    for (const toolchain::UserFile& file : program->files)
      gather_constants(program->dialect->lexis, base::read_file(file.path), constants);
  }
  return constants;
}

bool may_vary(const toolchain::Program& program) {
  return std::ranges::any_of(program.files, [&](const toolchain::UserFile& file) {
    const std::string text = base::read_file(file.path);
    const dialect::Scan scan(program.dialect->lexis, text);
    for (std::size_t at = 0; at < scan.size(); ++at) {
      if (names_chance(scan[at]) || (scan[at].is_any("time now Now") && scan[at + 1] == "("))
        return true;
    }
    return false;
  });
}

}  // namespace judge::search
