// Joins the gradebooks of a run's shards.
#pragma once

#include <string>
#include <vector>

#include "judge/grading/gradebook.h"

namespace judge::grading {

struct GradedShard {
  std::string file;
  Gradebook book;
};

// The gradebook of an unsharded run. Secret cases keep their details only with `reveal`.
// Throws UserError if a shard is missing or repeated, or belongs to another run.
[[nodiscard]] Gradebook merge_gradebooks(std::vector<GradedShard> shards, bool reveal);

}  // namespace judge::grading
