#include "judge/check/testlib_ending.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"

namespace judge::check {
namespace {

constexpr int kPointsExit = 7;
constexpr int kFailExit = 3;
constexpr int kTestsysPartialBase = 50;  // With -DTESTSYS, _pc(n) exits with 50 + n.

bool is_rejection_exit(int code) { return code == 1 || code == 2 || code == 4 || code == 8; }

bool has_text(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// In any letter case, since a checker may change it. `words` is in lower case.
bool has_words(const base::Bytes& output, std::string_view words) {
  bool found = false;
  std::string window;
  output.for_each_piece([&](std::string_view piece) {
    if (found) return;
    window.erase(0, window.size() - std::min(window.size(), words.size()));
    found = has_text(window += base::to_lower(piece), words);
  });
  return found;
}

// An uncaught exception exits with 1 or 2 in most runtimes, which testlib's convention reads as a
// wrong answer. Its trace has several lines, which one quoted line cannot imitate.
bool shows_a_crash(const toolchain::Program& checker, std::string_view text,
                   const std::optional<base::Bytes>& output) {
  return std::ranges::any_of(checker.dialect->traces.crashes, [&](const auto& crash) {
    const std::string opening =
        base::replace_all(crash.opening, "{folder}", checker.folder.native());
    const std::size_t start = text.find(opening);
    return start != std::string_view::npos && has_text(text.substr(start), crash.then) &&
           !(output && has_words(*output, base::to_lower(base::trim(opening))));
  });
}

struct PointsClaim {
  std::optional<double> points;  // Nothing for a quitpi whose text is no number.
  bool starts_line = false;
};

std::vector<PointsClaim> points_claims(std::string_view text) {
  constexpr std::string_view kPoints = "points ", kInfo = "points_info=";
  constexpr std::size_t kLongestNumber = 400;
  std::vector<PointsClaim> claims;
  for (std::size_t at = 0; (at = text.find(kPoints, at)) != std::string_view::npos; ++at) {
    std::string_view word = text.substr(at + kPoints.size(), kLongestNumber);
    word = word.substr(0, word.find_first_of(" \t\r\n)"));
    const bool is_info = word.starts_with(kInfo);
    const std::optional<double> points = base::parse_real(word.substr(is_info ? kInfo.size() : 0));
    if (points ? *points >= 0 : is_info)
      claims.push_back({points, at == 0 || text[at - 1] == '\n'});
  }
  return claims;
}

// For an interactor, whose solution's words are not kept: it calls _pc, and testlib has not named
// another verdict.
bool seems_its_own_partial(const toolchain::Program& checker, std::string_view text) {
  const auto calls_pc = [](const toolchain::UserFile& file) {
    return file.path.filename() != "testlib.h" && has_text(base::read_file(file.path), "_pc(");
  };
  const auto verdicts = {"wrong answer", "wrong output", "unexpected eof", "FAIL"};
  return std::ranges::none_of(verdicts, [&](const char* words) { return has_text(text, words); }) &&
         points_claims(text).empty() && std::ranges::any_of(checker.files, calls_pc);
}

// testlib's line is the last that starts so, unless the solution had a hand in the text.
TestlibEnding ending_with_points(std::string_view text, const std::optional<base::Bytes>& output) {
  const std::vector<PointsClaim> claims = points_claims(text);
  if (claims.empty()) return {};
  if (claims.size() > 1 && (!output || has_words(*output, "points"))) {
    const auto number = [](const PointsClaim& claim) { return claim.points.value_or(0); };
    return {Verdict::kAccepted, number(std::ranges::min(claims, {}, number))};
  }
  const auto last = std::find_if(claims.rbegin(), claims.rend(),
                                 [](const PointsClaim& claim) { return claim.starts_line; });
  return {Verdict::kAccepted, (last != claims.rend() ? *last : claims.back()).points};
}

}  // namespace

TestlibEnding read_testlib_ending(const toolchain::Program& checker, int exit_code,
                                  const base::Bytes& printed,
                                  const std::optional<base::Bytes>& output) {
  const std::string text = printed.str();
  const auto says_partial = [&](int points) {
    return has_text(text, fmt::format("partially correct ({})", points));
  };
  if (exit_code == 0) return {says_partial(0) ? Verdict::kWrongAnswer : Verdict::kAccepted};

  // _pc(n) exits with n, so only the text tells it from the verdict that has the same code.
  const bool has_a_meaning =
      is_rejection_exit(exit_code) || exit_code == kFailExit || exit_code == kPointsExit;
  for (const int points : {exit_code - kTestsysPartialBase, exit_code}) {
    if (points < 0 || !says_partial(points)) continue;
    const bool may_be_quoted = output ? has_words(*output, "partially")
                                      : has_a_meaning && !seems_its_own_partial(checker, text);
    if (!may_be_quoted) return {Verdict::kAccepted, points, true};
    if (exit_code != kPointsExit || points_claims(text).empty()) return {Verdict::kWrongAnswer};
  }
  if (exit_code == kPointsExit) return ending_with_points(text, output);
  if (is_rejection_exit(exit_code) && !shows_a_crash(checker, text, output)) {
    return {Verdict::kWrongAnswer};
  }
  return {};
}

}  // namespace judge::check
