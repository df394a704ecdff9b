#include "judge/problem/site.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "judge/base/bytes.h"
#include "judge/base/text.h"

namespace judge::problem {
namespace {

enum class LetterCase : std::uint8_t { kUnknown, kMatters, kFreeInYesAndNo };

struct Site {
  std::string_view name;  // A part of its host's name, which its mirrors have too.
  LetterCase letter_case = LetterCase::kUnknown;
  bool compares_reals = false;  // It asks for a precision, and not for certain digits.
  bool allowances = true;
};

constexpr std::array kSites = {
    Site{"codeforces", LetterCase::kFreeInYesAndNo, true, false},
    Site{"codechef", LetterCase::kFreeInYesAndNo, true, true},
    Site{"kattis", LetterCase::kFreeInYesAndNo, true, false},
    Site{"atcoder", LetterCase::kMatters, true, false},
    Site{"acmicpc", LetterCase::kMatters, false, true},
};

// Statements allow errors between these. Fewer decimals than kRealDecimals may be a price or a
// date.
constexpr double kSmallestError = 1e-9;
constexpr Tolerance kLargestError{.absolute = 1e-2, .relative = 1e-4};
constexpr std::size_t kRealDecimals = 4;
// A sample is short, unless somebody has added it.
constexpr std::uint64_t kSampleBytes = 64 * base::kKiB;

struct SampleAnswers {
  bool has_other_words = false;  // Than "yes" and "no".
  std::size_t decimals = 0;      // The most that a real shows.
};

SampleAnswers survey_samples(const Problem& problem) {
  SampleAnswers seen;
  for (const Case& test : problem.cases) {
    if (!test.sample) continue;
    std::string text;
    if (const auto* given = std::get_if<InlineText>(&test.answer)) text = given->text;
    if (const auto* file = std::get_if<std::filesystem::path>(&test.answer)) {
      text = base::Bytes::open(*file).substr(0, kSampleBytes);
    }
    for (const std::string& token : base::split_words(base::to_lower(base::without_bom(text)))) {
      if (!base::parse_real(token)) {
        seen.has_other_words = seen.has_other_words || (token != "yes" && token != "no");
      } else if (const std::size_t point = token.find('.'); point != std::string::npos) {
        const std::size_t end = std::min(token.find('e'), token.size());
        seen.decimals = std::max(seen.decimals, end - point - 1);
      }
    }
  }
  return seen;
}

}  // namespace

std::string host_of(std::string_view address) {
  if (base::starts_in_any_case(address, "http://") ||
      base::starts_in_any_case(address, "https://")) {
    address.remove_prefix(address.find('/') + 2);
  } else if (!base::starts_in_any_case(address, "www.") ||
             address.find('/') == std::string_view::npos) {
    return "";
  }
  return base::to_lower(address.substr(0, address.find_first_of("/:?#")));
}

void follow_site(Problem& problem) {
  const std::string host = host_of(problem.source);
  if (host.empty()) return;
  const std::vector<std::string_view> parts = base::split(host, '.');
  const auto* known = std::ranges::find_if(
      kSites, [&](const Site& site) { return std::ranges::count(parts, site.name) > 0; });
  const Site site = known != kSites.end() ? *known : Site();
  const SampleAnswers samples = survey_samples(problem);

  BuiltinChecker sure{.ignores_case = site.letter_case == LetterCase::kFreeInYesAndNo &&
                                      !samples.has_other_words};
  BuiltinChecker lenient{.ignores_case = site.letter_case != LetterCase::kMatters};
  if (samples.decimals > 0) lenient.tolerance = kLargestError;
  if (site.compares_reals && samples.decimals >= kRealDecimals) {
    // No site asks for more digits than its own answers show.
    const double last_place = std::pow(10, -static_cast<double>(samples.decimals));
    sure.tolerance = Tolerance{std::max(kSmallestError, last_place / 2), kSmallestError};
  }
  problem.checker = sure;
  problem.lenient_checker = lenient;
  problem.allowances = site.allowances;
}

void note_missing_interactor(Problem& problem, const std::filesystem::path& file) {
  problem.missing_checker = base::UserError(
      "this problem is interactive, so it cannot be judged here: its samples are only transcripts; "
      "to judge it, write an interactor and name it as \"interactor\" in a problem.json",
      {file});
}

}  // namespace judge::problem
