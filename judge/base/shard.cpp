#include "judge/base/shard.h"

#include <charconv>
#include <map>
#include <optional>
#include <vector>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::base {
namespace {

constexpr std::uint64_t kMostShards = 1'000'000;
constexpr std::size_t kMissingShardsNamed = 10;

// 0 if it is not a number.
std::uint64_t shard_number(std::string_view text) {
  text = trim(text);
  std::uint64_t number = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

std::optional<Shard> read_shard(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '/');
  if (parts.size() != 2) return std::nullopt;
  const Shard shard{shard_number(parts[0]), shard_number(parts[1])};
  if (shard.index < 1 || shard.index > shard.count || shard.count > kMostShards) {
    return std::nullopt;
  }
  return shard;
}

}  // namespace

std::string Shard::text() const { return fmt::format("{}/{}", index, count); }

Shard parse_shard(std::string_view text) {
  if (text.empty()) return {};
  if (const std::optional<Shard> shard = read_shard(text)) return *shard;
  throw UserError(
      fmt::format("--shard takes I/N, such as 2/4, with I from 1 to N and N at most {}; not '{}'",
                  format_count(kMostShards), text));
}

Shard shard_of(const Setting& document) {
  const Setting setting = document.at("shard");
  if (const std::optional<Shard> shard = read_shard(setting.text())) return *shard;
  setting.fail("must be I/N, such as \"2/4\", with I from 1 to N");
}

void require_every_shard(std::span<const ShardFile> files) {
  if (files.empty()) throw UserError("give the JSON result of every shard");
  const ShardFile& first = files.front();
  std::map<std::uint64_t, std::string> file_of;
  for (const auto& [file, shard] : files) {
    if (shard.count != first.shard.count) {
      throw UserError(
          fmt::format("this is shard {}, but {} is shard {}; merge the shards of one run",
                      shard.text(), first.file, first.shard.text()),
          {file});
    }
    if (const auto [earlier, is_new] = file_of.emplace(shard.index, file); !is_new) {
      throw UserError(fmt::format("shard {} is repeated: {} holds it too; give it once",
                                  shard.text(), earlier->second),
                      {file});
    }
  }
  std::vector<std::string> missing;
  for (Shard shard{1, first.shard.count}; shard.index <= shard.count; ++shard.index) {
    if (!file_of.contains(shard.index)) missing.push_back(shard.text());
    if (missing.size() > kMissingShardsNamed) {
      missing.back() = "...";
      break;
    }
  }
  if (missing.empty()) return;
  throw UserError(fmt::format("{} missing ({}); give the result of every shard",
                              plural(first.shard.count - files.size(), "shard"),
                              join(missing, ", ")));
}

}  // namespace judge::base
