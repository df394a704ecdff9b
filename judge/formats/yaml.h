// YAML files that people write, read with errors that name the line.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/problem/problem.h"

namespace YAML {
class Node;
}

namespace judge::formats {

// One value of such a file. Every accessor throws UserError if the value has another shape.
class Yaml {
 public:
  Yaml();  // An empty one.
  // A file that does not exist is an empty map.
  [[nodiscard]] static Yaml load(const std::filesystem::path& file);
  [[nodiscard]] static Yaml parse(const std::string& text, const std::filesystem::path& file);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] bool is_map() const;
  [[nodiscard]] bool is_list() const;

  [[nodiscard]] std::string text() const;  // Any scalar, as it is written.
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number(double lowest, double highest) const;
  [[nodiscard]] std::string one_of(const std::vector<std::string>& choices) const;
  [[nodiscard]] std::vector<Yaml> items() const;
  // A list's scalars, or one scalar split at whitespace.
  [[nodiscard]] std::vector<std::string> words() const;
  [[nodiscard]] std::vector<std::pair<std::string, Yaml>> members() const;
  // A key with no value counts as absent.
  [[nodiscard]] std::optional<Yaml> find(std::string_view key) const;
  // The key's value, or an empty one, which has no keys and no words.
  [[nodiscard]] Yaml operator[](std::string_view key) const;
  [[nodiscard]] std::string text_or(std::string_view otherwise) const;
  [[nodiscard]] double number_or(double otherwise, double lowest, double highest) const;

  // Throws a UserError that reads "'<key>' <complaint>", at this value's line.
  [[noreturn]] void fail(std::string_view complaint) const;

 private:
  Yaml(const YAML::Node& node, std::filesystem::path file, std::string key);

  std::shared_ptr<const YAML::Node> node_;
  std::filesystem::path file_;
  std::string key_;
};

// Adds a warning for each key of `map` that is not among `keys`.
void warn_of_other_keys(problem::Problem& problem, const Yaml& map,
                        const std::vector<std::string>& keys);

}  // namespace judge::formats
