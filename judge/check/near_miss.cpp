#include "judge/check/near_miss.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/base/units.h"
#include "judge/check/compare.h"

namespace judge::check {
namespace {

// One unit in the last place that `number` shows.
double last_place(std::string_view number) {
  const std::size_t exponent = std::min(number.find_first_of("eE"), number.size());
  const std::size_t point = std::min(number.find('.'), exponent);
  const double decimals = point == exponent ? 0 : static_cast<double>(exponent - point - 1);
  const double scale =
      exponent == number.size() ? 0 : base::parse_real(number.substr(exponent + 1)).value_or(0);
  return std::pow(10, scale - decimals);
}

bool same_when_rounded(const std::string& expected, const std::string& actual) {
  if (expected == actual) return true;
  const std::optional<double> wanted = base::parse_real(expected), got = base::parse_real(actual);
  if (!wanted || !got || (expected + actual).find_first_of(".eE") == std::string::npos)
    return false;
  const double wanted_place = last_place(expected), got_place = last_place(actual);
  const double error = std::abs(*wanted - *got) * 0.999;
  if (wanted_place != got_place) return error <= std::max(wanted_place, got_place) / 2;
  // Rounding the other way changes the last digit; so does a plain mistake in a short number.
  return error <= wanted_place && error <= std::abs(*wanted) / 50;
}

// The output's lines beyond the answer's, if it has all of the answer's in order.
std::vector<std::string_view> extra_lines(std::string_view answer, std::string_view output) {
  std::vector<std::string_view> wanted = base::split_lines(answer), extra;
  std::erase_if(wanted, [](std::string_view line) { return base::trim(line).empty(); });
  std::size_t matched = 0;
  for (const std::string_view line : base::split_lines(output)) {
    if (matched < wanted.size() && base::split_words(line) == base::split_words(wanted[matched])) {
      ++matched;
    } else if (!base::trim(line).empty()) {
      extra.push_back(line);
    }
  }
  if (matched < wanted.size() || wanted.empty()) extra.clear();
  return extra;
}

}  // namespace

std::optional<std::string> near_miss(const base::Bytes& answer, const base::Bytes& output) {
  if (output.empty()) return "the output is empty";
  if (std::max(answer.size(), output.size()) > 4 * base::kMiB) return std::nullopt;
  const std::string expected = base::clean_text(answer.str()), actual = output.str();
  if (base::trim(actual).empty()) return "the output is empty but for whitespace";
  const auto matches = [&](const problem::BuiltinChecker& checker) {
    return !compare(checker, answer, output);
  };
  if (matches({})) return "the output differs only in whitespace";
  if (matches({.ignores_case = true})) return "the output differs only in letter case";
  if (std::ranges::equal(base::split_words(expected), base::split_words(actual),
                         same_when_rounded)) {
    if (expected.find_first_of(".eE") == std::string::npos) {
      return "the answer is a whole number, but a real was printed; mind rounding, and print an "
             "integer";
    }
    return "the output differs only by rounding; print the digits that the answer has, or pass "
           "--tolerance if the problem allows an error";
  }
  if (matches({.layout = problem::Layout::kAnyOrder})) {
    return "the output has the right lines in another order; if any order is allowed, pass "
           "--checker any-order";
  }
  const std::vector<std::string_view> extra = extra_lines(expected, actual);
  if (extra.empty()) return std::nullopt;
  return fmt::format(
      "the answer is there, with {} such as \"{}\"; send debug prints to standard "
      "error, which is not judged",
      base::plural(extra.size(), "extra line"), base::abbreviate(extra.front(), 30));
}

}  // namespace judge::check
