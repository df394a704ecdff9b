// One of several equal parts of a job that is spread over machines.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "judge/base/json.h"

namespace judge::base {

struct Shard {
  std::uint64_t index = 1;  // From 1.
  std::uint64_t count = 1;

  // Items are dealt out in turn. `position` counts from 0.
  [[nodiscard]] bool holds(std::uint64_t position) const { return position % count == index - 1; }
  [[nodiscard]] std::string text() const;  // "2/4"
};

// The value of --shard; "" is the whole job. Throws UserError unless it is I/N with 1 <= I <= N.
[[nodiscard]] Shard parse_shard(std::string_view text);

// The "shard" of a result document. Throws UserError if it has none, or a malformed one.
[[nodiscard]] Shard shard_of(const Setting& document);

struct ShardFile {
  std::string file;
  Shard shard;
};

// Throws UserError unless these are all the shards of one split, each given once.
void require_every_shard(std::span<const ShardFile> files);

}  // namespace judge::base
