// JSON files that people write, read with errors that name the line.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "judge/base/units.h"

namespace judge::base {

using Json = nlohmann::ordered_json;

// Parses `text`, which may start with a BOM. Throws UserError for bad syntax, a repeated key, an
// object of more than 10,000 keys or nesting deeper than 64 levels.
[[nodiscard]] Json parse_json(std::string_view text, const std::string& file);

// Serialises on one line, or indented. Broken UTF-8 in strings becomes U+FFFD.
[[nodiscard]] std::string dump_json(const Json& value, bool indented = false);

// One value of a settings file. Every accessor throws UserError if the value has another type.
class Setting {
 public:
  [[nodiscard]] static Setting load(const std::filesystem::path& file,
                                    std::uint64_t max_bytes = kMiB);
  [[nodiscard]] static Setting parse(std::string text, std::string file);

  [[nodiscard]] const Json& json() const { return *value_; }

  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string text() const;
  // The index of its text among `choices`, in any letter case.
  [[nodiscard]] std::size_t one_of(const std::vector<std::string>& choices) const;
  [[nodiscard]] double number(double lowest, double highest) const;
  [[nodiscard]] std::int64_t integer(std::int64_t lowest, std::int64_t highest) const;
  [[nodiscard]] std::vector<Setting> items() const;
  [[nodiscard]] std::vector<std::string> texts() const;  // A list of strings, or one string.
  [[nodiscard]] std::vector<std::pair<std::string, Setting>> members() const;

  [[nodiscard]] std::optional<Setting> find(const std::string& key) const;
  [[nodiscard]] Setting at(const std::string& key) const;
  // Refuses any other key, suggesting the nearest.
  void allow_only(const std::vector<std::string>& keys) const;

  // Throws a UserError that reads "'<key>' <complaint>", at this value's line.
  [[noreturn]] void fail(std::string_view complaint) const;

 private:
  struct Document;
  Setting(std::shared_ptr<const Document> document, const Json* value, std::string key);
  void expect_object() const;
  [[nodiscard]] std::size_t line() const;

  std::shared_ptr<const Document> document_;
  const Json* value_;
  std::string key_;
};

}  // namespace judge::base
