#include "judge/stress/merge.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include <fmt/core.h>

#include "judge/base/error.h"

namespace judge::stress {

Result merge(std::span<const ShardDocument> shards) {
  std::vector<Result> parts;
  std::vector<grade::ShardFile> files;
  for (const ShardDocument& shard : shards) {
    parts.push_back(sweep_from_json(shard.document));
    files.push_back({shard.file, parts.back().sweep->shard});
    if (parts.back().sweep->fingerprint == parts.front().sweep->fingerprint) continue;
    throw base::UserError(
        fmt::format("this shard had another solution, reference, spec or limits than {}; run every "
                    "shard with the same files and options",
                    shards.front().file),
        {shard.file});
  }
  grade::require_every_shard(files);

  Result whole = *std::ranges::min_element(parts, {}, [](const Result& part) {
    return std::tuple(part.verdict == Verdict::kAccepted,
                      part.counterexample ? part.counterexample->position : 0);
  });
  whole.tried = whole.compared = whole.discarded = 0;
  whole.sweep->shard = {};
  for (const Result& part : parts) {
    whole.tried += part.tried;
    whole.compared += part.compared;
    whole.discarded += part.discarded;
    whole.elapsed = std::max(whole.elapsed, part.elapsed);
    whole.sweep->finished = whole.sweep->finished && part.sweep->finished;
    for (const std::string& note : part.notes) {
      if (std::ranges::find(whole.notes, note) == whole.notes.end()) whole.notes.push_back(note);
    }
  }
  return whole;
}

}  // namespace judge::stress
