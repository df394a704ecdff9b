#include "judge/search/merge.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include <fmt/core.h>

#include "judge/base/error.h"

namespace judge::search {

Result merge(std::span<const ShardDocument> shards) {
  std::vector<Result> parts;
  std::vector<base::ShardFile> files;
  for (const ShardDocument& shard : shards) {
    parts.push_back(enumeration_from_json(shard.document));
    files.push_back({shard.file, parts.back().enumeration->shard});
    if (parts.back().enumeration->fingerprint == parts.front().enumeration->fingerprint) continue;
    throw base::UserError(
        fmt::format("this shard had another solution, reference, spec or limits than {}; run every "
                    "shard with the same files and options",
                    shards.front().file),
        {shard.file});
  }
  base::require_every_shard(files);

  Result whole = *std::ranges::min_element(parts, {}, [](const Result& part) {
    return std::tuple(part.verdict == Verdict::kAccepted, part.verdict == Verdict::kSkipped,
                      part.counterexample ? part.counterexample->position : 0);
  });
  whole.tried = whole.compared = whole.discarded = 0;
  whole.enumeration->shard = {};
  for (const Result& part : parts) {
    whole.tried += part.tried;
    whole.compared += part.compared;
    whole.discarded += part.discarded;
    whole.elapsed = std::max(whole.elapsed, part.elapsed);
    whole.enumeration->finished = whole.enumeration->finished && part.enumeration->finished;
    // Only the first shard runs the sanitizers.
    if (part.enumeration->shard.index == 1 && !whole.counterexample) whole.covered = part.covered;
    for (const std::string& note : part.notes) {
      if (std::ranges::find(whole.notes, note) == whole.notes.end()) whole.notes.push_back(note);
    }
  }
  if (whole.verdict == Verdict::kSkipped ||
      (whole.verdict == Verdict::kAccepted && whole.tried == 0)) {
    const std::uint64_t offered = std::max<std::uint64_t>(whole.tried, 1);
    whole.conclude(whole.enumeration->finished ? std::optional(offered) : std::nullopt);
  }
  return whole;
}

}  // namespace judge::search
