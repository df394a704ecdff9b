#include "judge/formats/yaml.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/package.h"

namespace judge::formats {
namespace {

constexpr std::uint64_t kLargestYamlFile = 256 * base::kKiB;

base::Place place_of_mark(const fs::path& file, const YAML::Mark& mark) {
  return {file, mark.line < 0 ? 0 : static_cast<std::size_t>(mark.line) + 1};
}

// The library's own words for two unseen characters, such as "illegal map value", point elsewhere.
[[noreturn]] void refuse_yaml(const YAML::Exception& error, std::string_view text,
                              const fs::path& file) {
  base::Place place = place_of_mark(file, error.mark);
  std::string cause = error.msg;
  const std::vector<std::string_view> lines = base::split_lines(base::without_bom(text));
  for (std::size_t number = 1; number <= std::min(place.line, lines.size()); ++number) {
    const std::string_view line = lines[number - 1];
    if (number == place.line && line.find('\t') < line.find_first_not_of(" \t")) {
      cause = "this line is indented with a tab; use spaces";
    } else if (line.find(":\u00a0") != std::string_view::npos) {
      cause = "a no-break space follows the colon; type a plain one";
      place.line = number;
    }
  }
  throw base::UserError("this is not valid YAML: " + cause, place);
}

}  // namespace

Yaml::Yaml(const YAML::Node& node, fs::path file, std::string key)
    : node_(std::make_shared<const YAML::Node>(node)),
      file_(std::move(file)),
      key_(std::move(key)) {}

Yaml::Yaml() : Yaml(YAML::Node(), {}, "") {}

Yaml Yaml::load(const fs::path& file) {
  if (!is_file(file)) return {YAML::Node(), file, ""};
  return parse(base::read_file(file, kLargestYamlFile), file);
}

Yaml Yaml::parse(const std::string& text, const fs::path& file) {
  // Otherwise a comment at the top could swallow every setting.
  const std::string lines = base::with_line_feeds(text);
  try {
    return {YAML::Load(lines), file, ""};
  } catch (const YAML::Exception& error) {
    refuse_yaml(error, lines, file);
  }
}

bool Yaml::is_map() const { return node_->IsMap(); }
bool Yaml::is_list() const { return node_->IsSequence(); }

std::string Yaml::text() const {
  if (!node_->IsScalar()) fail("must be one value, not a list or a map");
  return node_->Scalar();
}

bool Yaml::boolean() const {
  bool value = false;
  if (!YAML::convert<bool>::decode(*node_, value)) fail("must be true or false");
  return value;
}

double Yaml::number(double lowest, double highest) const {
  const std::optional<double> value = base::parse_real(base::trim(text()));
  if (!value || *value < lowest || *value > highest) {
    fail(fmt::format("must be a number from {} to {}", lowest, highest));
  }
  return *value;
}

std::string Yaml::one_of(const std::vector<std::string>& choices) const {
  std::string value = base::to_lower(text());
  if (std::ranges::find(choices, value) != choices.end()) return value;
  fail(fmt::format("cannot be '{}'; the choices are {}", text(), base::join(choices, ", ")));
}

std::vector<Yaml> Yaml::items() const {
  if (!is_list()) fail("must be a list");
  std::vector<Yaml> items;
  for (const YAML::Node& item : *node_) items.push_back({item, file_, key_});
  return items;
}

std::vector<std::string> Yaml::words() const {
  if (node_->IsNull()) return {};
  if (is_map()) fail("must be a list or one line of words, not a map");
  if (!is_list()) return base::split_words(text());
  std::vector<std::string> words;
  std::uint64_t bytes = 0;
  for (const Yaml& item : items()) {
    bytes += words.emplace_back(item.text()).size();
    if (bytes > kLargestYamlFile) fail("is too long once its aliases are spelled out");
  }
  return words;
}

std::vector<std::pair<std::string, Yaml>> Yaml::members() const {
  if (node_->IsNull()) return {};
  if (!is_map()) fail("must hold lines of the form 'key: value'");
  std::vector<std::pair<std::string, Yaml>> members;
  std::set<std::string> seen;
  for (const auto& member : *node_) {
    const std::string key = Yaml(member.first, file_, key_).text();
    if (!seen.insert(key).second) Yaml(member.first, file_, key).fail("is given twice; keep one");
    members.emplace_back(key, Yaml(member.second, file_, key));
  }
  return members;
}

std::optional<Yaml> Yaml::find(std::string_view key) const {
  for (const auto& [name, value] : members()) {
    if (name == key && !value.node_->IsNull()) return value;
  }
  return std::nullopt;
}

Yaml Yaml::operator[](std::string_view key) const { return find(key).value_or(Yaml()); }

std::string Yaml::text_or(std::string_view otherwise) const {
  return node_->IsNull() ? std::string(otherwise) : text();
}

double Yaml::number_or(double otherwise, double lowest, double highest) const {
  return node_->IsNull() ? otherwise : number(lowest, highest);
}

void Yaml::fail(std::string_view complaint) const {
  throw base::UserError(
      fmt::format("{} {}", key_.empty() ? "the file" : "'" + key_ + "'", complaint),
      place_of_mark(file_, node_->Mark()));
}

void warn_of_other_keys(problem::Problem& problem, const Yaml& map,
                        const std::vector<std::string>& keys) {
  for (const auto& [key, value] : map.members()) {
    if (std::ranges::find(keys, key) != keys.end()) continue;
    warn(problem, map.file(),
         fmt::format("'{}' is not used{}", key, base::did_you_mean(key, keys)));
  }
}

}  // namespace judge::formats
