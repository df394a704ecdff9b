#include "judge/check/compare_unordered.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <fmt/core.h>

#include "judge/base/cursor.h"
#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/excerpt.h"
#include "judge/base/text.h"
#include "judge/check/line_digest.h"
#include "judge/check/line_matching.h"

namespace judge::check {
namespace {

// Calls `visit(hash, offset)` for each line that is not empty.
template <typename Visit>
void for_each_line_hash(const problem::BuiltinChecker& checker, const base::Bytes& text,
                        bool is_answer, const Visit& visit) {
  base::Cursor cursor(text);
  if (is_answer) cursor.skip_bom();
  LineDigest digest(checker);
  std::optional<std::uint64_t> start;
  while (!cursor.at_end()) {
    const char next = cursor.ahead().front();
    if (base::is_space(next)) {
      if (next == '\n' && start) visit(digest.end_line(), *std::exchange(start, std::nullopt));
      cursor.advance(1);
      continue;
    }
    if (!start) start = cursor.offset();
    std::string_view piece;
    do {
      piece = cursor.take_while([](char c) { return !base::is_space(c); });
      digest.add_piece(piece);
    } while (piece.size() == base::Cursor::kLongestPiece);
    digest.end_token();
  }
  if (start) visit(digest.end_line(), *start);
}

// Equal collections of lines have equal sums of hashes. The sums are kept in buckets, so that a
// difference is found by counting the lines of only one.
std::optional<UnmatchedLine> match_equal_lines(const problem::BuiltinChecker& checker,
                                               const base::Bytes& answer,
                                               const base::Bytes& output) {
  const auto for_each_line = [&](const auto& visit) {
    for (const bool in_answer : {true, false}) {
      for_each_line_hash(checker, in_answer ? answer : output, in_answer,
                         [&](std::uint64_t hash, std::uint64_t offset) {
                           visit(hash, UnmatchedLine{in_answer, offset});
                         });
    }
  };
  constexpr int kBucketBits = 10;
  const auto bucket_of = [](std::uint64_t hash) { return hash >> (64 - kBucketBits); };
  std::vector<std::uint64_t> sums(1 << kBucketBits);
  for_each_line([&](std::uint64_t hash, const UnmatchedLine& line) {
    // An odd hash cannot vanish by being repeated.
    sums[bucket_of(hash)] += line.in_answer ? hash | 1 : -(hash | 1);
  });
  if (std::ranges::all_of(sums, std::logical_not())) return std::nullopt;

  struct Count {
    std::int64_t lacking = 0;
    UnmatchedLine last_in_answer, last_in_output;
  };
  std::optional<std::uint64_t> bucket;
  std::unordered_map<std::uint64_t, Count> counts;
  for_each_line([&](std::uint64_t hash, const UnmatchedLine& line) {
    if (!bucket && sums[bucket_of(hash)] != 0) bucket = bucket_of(hash);
    if (bucket != bucket_of(hash)) return;
    Count& count = counts[hash];
    count.lacking += line.in_answer ? 1 : -1;
    (line.in_answer ? count.last_in_answer : count.last_in_output) = line;
  });
  const auto odd =
      std::ranges::find_if(counts, [](auto& each) { return each.second.lacking != 0; });
  return odd->second.lacking > 0 ? odd->second.last_in_answer : odd->second.last_in_output;
}

std::uint64_t count_tokens(const base::Bytes& text) {
  std::uint64_t count = 0;
  bool in_token = false;
  text.for_each_piece([&](std::string_view piece) {
    for (const char c : piece) {
      if (!in_token && !base::is_space(c)) ++count;
      in_token = !base::is_space(c);
    }
  });
  return count;
}

std::string name_line(const base::Bytes& text, std::uint64_t offset) {
  const base::Excerpt excerpt = base::excerpt_around(text, offset);
  const std::string& line = excerpt.lines.at(excerpt.marked_line - excerpt.first_line);
  return fmt::format("line {} ({})", excerpt.marked_line, base::abbreviate(base::trim(line), 28));
}

}  // namespace

std::optional<Difference> compare_unordered(const problem::BuiltinChecker& checker,
                                            const base::Bytes& answer, const base::Bytes& output) {
  if (!compare({problem::Layout::kLines, checker.ignores_case, checker.tolerance}, answer,
               output)) {
    return std::nullopt;
  }
  std::optional<UnmatchedLine> line = match_equal_lines(checker, answer, output);
  if (!line) return std::nullopt;
  // A flood is told as one, and must not get to demand memory for its lines.
  const std::uint64_t due = count_tokens(answer), given = count_tokens(output);
  if (given > 2 * due + 1000) {
    return Difference{
        fmt::format("expected {}, got {}", base::plural(due, "token"), base::format_count(given))};
  }
  if (checker.tolerance) {
    if (std::max(answer.size(), output.size()) >= 4 * base::kGiB) {
      throw base::UserError("any-order with a tolerance takes less than 4 GiB; write a checker");
    }
    line = match_close_lines(checker, answer, output);
  }
  if (!line) return std::nullopt;
  if (line->in_answer) {
    return Difference{"the output lacks the answer's " + name_line(answer, line->offset),
                      line->offset, output.size()};
  }
  return Difference{"the answer has no match for the output's " + name_line(output, line->offset),
                    answer.size(), line->offset};
}

}  // namespace judge::check
