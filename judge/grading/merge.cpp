#include "judge/grading/merge.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"

namespace judge::grading {
namespace {

void require_same_run(const GradedShard& first, const GradedShard& other) {
  const auto require = [&](bool same, std::string_view difference) {
    if (same) return;
    throw base::UserError(
        fmt::format("this shard does not match {}: it was graded with {}; run every shard on the "
                    "same files with the same options",
                    first.file, difference),
        {other.file});
  };
  require(first.book.submissions_hash == other.book.submissions_hash,
          "different submissions, or another --attempt, --lang, --flags or --encoding");
  require(first.book.problems_hash == other.book.problems_hash,
          "different cases, checkers or limits");
  require(first.book.min_score == other.book.min_score, "a different --min-score");
}

}  // namespace

Gradebook merge_gradebooks(std::vector<GradedShard> shards, bool reveal) {
  std::vector<base::ShardFile> files;
  files.reserve(shards.size());
  for (const auto& [file, book] : shards) files.push_back({file, book.shard});
  base::require_every_shard(files);
  std::ranges::sort(shards, {}, [](const GradedShard& shard) { return shard.book.shard.index; });

  // Every shard finds all the files, so each has the whole list of ignored ones.
  const Gradebook& first = shards.front().book;
  Gradebook merged{.submissions_hash = first.submissions_hash,
                   .problems_hash = first.problems_hash,
                   .min_score = first.min_score,
                   .revealed = reveal,
                   .ignored = first.ignored};
  for (GradedShard& shard : shards) {
    require_same_run(shards.front(), shard);
    if (reveal && !shard.book.revealed) {
      throw base::UserError(
          "this shard holds no details of secret cases; grade it with --reveal, or merge without",
          {shard.file});
    }
    for (Entry& entry : shard.book.entries) {
      if (!reveal && shard.book.revealed && !entry.hand_in.unusable) conceal_secrets(entry.run);
      merged.entries.push_back(std::move(entry));
    }
  }
  merged.arrange();
  return merged;
}

}  // namespace judge::grading
