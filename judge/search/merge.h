// Joins the shards of an exhaustive search.
#pragma once

#include <span>
#include <string>

#include "judge/search/result.h"

namespace judge::search {

struct ShardDocument {
  std::string file;
  base::Setting document;
};

// What one search of the whole domain would have found. Throws UserError for a shard that is
// missing, repeated or from another search.
[[nodiscard]] Result merge(std::span<const ShardDocument> shards);

}  // namespace judge::search
