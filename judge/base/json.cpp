#include "judge/base/json.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"

namespace judge::base {
namespace {

constexpr std::size_t kMaxJsonDepth = 64;
// An object that keeps its keys in order takes quadratic time to build.
constexpr std::size_t kMaxJsonKeys = 10'000;

// A first pass over the text, which finds its mistakes and where each value stands.
class JsonValidator : public nlohmann::json_sax<Json> {
 public:
  JsonValidator(std::string_view text, std::string file)
      : stream_(std::string(text)), text_(text), file_(std::move(file)) {
    Json::sax_parse(stream_, this);
  }

  // The line of the value with this index, counting values in the order they are written.
  [[nodiscard]] std::size_t line_of_value(std::size_t index) const {
    return line_at(offsets_.at(index));
  }

  bool null() override { return note_value(); }
  bool boolean(bool) override { return note_value(); }
  bool number_integer(number_integer_t) override { return note_value(); }
  bool number_unsigned(number_unsigned_t) override { return note_value(); }
  bool number_float(number_float_t, const string_t&) override { return note_value(); }
  bool string(string_t&) override { return note_value(); }
  bool binary(binary_t&) override { return note_value(); }
  bool start_object(std::size_t) override { return enter(); }
  bool start_array(std::size_t) override { return enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool key(string_t& name) override {
    if (keys_.back().size() == kMaxJsonKeys) {
      refuse("a JSON object has more than " + plural(kMaxJsonKeys, "key"), offset());
    }
    if (keys_.back().insert(name).second) return true;
    refuse(fmt::format("the key '{}' is given twice; keep one", name), offset());
  }

  bool parse_error(std::size_t position, const std::string&,
                   const Json::exception& error) override {
    // The library's message starts with its own name for the error and the place.
    const std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    const std::size_t start = dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2;
    refuse(fmt::format("this is not valid JSON: {}", message.substr(start, 200)), position);
  }

 private:
  std::size_t offset() {
    return static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
  }

  // `end` is just past the last byte read, which after a number is the byte that follows it.
  [[nodiscard]] std::size_t line_at(std::size_t end) const {
    return line_number_at(text_, end == 0 ? 0 : end - 1);
  }

  bool note_value() {
    offsets_.push_back(offset());
    return true;
  }

  bool enter() {
    keys_.emplace_back();
    if (keys_.size() <= kMaxJsonDepth) return note_value();
    refuse(fmt::format("JSON is nested deeper than {} levels", kMaxJsonDepth), offset());
  }

  bool leave() {
    keys_.pop_back();
    return true;
  }

  [[noreturn]] void refuse(const std::string& message, std::size_t end) const {
    throw UserError(message, {file_, line_at(end)});
  }

  std::istringstream stream_;
  std::string_view text_;
  std::string file_;
  std::vector<std::size_t> offsets_;
  std::vector<std::set<std::string>> keys_;
};

// Adds the values written before `wanted` to `count`; false if it is not under `value`.
bool count_values_before(const Json& value, const Json* wanted, std::size_t& count) {
  if (&value == wanted) return true;
  ++count;
  return value.is_structured() && std::any_of(value.begin(), value.end(), [&](const Json& child) {
           return count_values_before(child, wanted, count);
         });
}

}  // namespace

Json parse_json(std::string_view text, const std::string& file) {
  if (has_utf16_mark(text)) throw UserError(kUtf16Complaint, {file});
  const JsonValidator checked(text, file);
  return Json::parse(text);
}

std::string dump_json(const Json& value, bool indented) {
  return value.dump(indented ? 2 : -1, ' ', false, Json::error_handler_t::replace);
}

struct Setting::Document {
  Document(std::string its_text, std::string its_file)
      : text(std::move(its_text)), file(std::move(its_file)), root(parse_json(text, file)) {}

  std::string text;
  std::string file;
  Json root;
};

Setting::Setting(std::shared_ptr<const Document> document, const Json* value, std::string key)
    : document_(std::move(document)), value_(value), key_(std::move(key)) {}

Setting Setting::load(const std::filesystem::path& file, std::uint64_t max_bytes) {
  return parse(read_file(file, max_bytes), file);
}

Setting Setting::parse(std::string text, std::string file) {
  const auto document = std::make_shared<const Document>(std::move(text), std::move(file));
  return {document, &document->root, ""};
}

bool Setting::boolean() const {
  if (!value_->is_boolean()) fail("must be true or false");
  return value_->get<bool>();
}

std::string Setting::text() const {
  if (!value_->is_string()) fail("must be text in double quotes");
  return value_->get<std::string>();
}

std::size_t Setting::one_of(const std::vector<std::string>& choices) const {
  const std::string wanted = to_lower(trim(text()));
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (to_lower(choices[index]) == wanted) return index;
  }
  fail("must be one of " + join(choices, ", "));
}

double Setting::number(double lowest, double highest) const {
  if (!value_->is_number() || *value_ < lowest || *value_ > highest) {
    fail(fmt::format("must be a number from {} to {}, without quotes", lowest, highest));
  }
  return value_->get<double>();
}

std::int64_t Setting::integer(std::int64_t lowest, std::int64_t highest) const {
  const double value = value_->is_number() ? value_->get<double>() : NAN;
  if (value != std::floor(value) || value < static_cast<double>(lowest) ||
      value > static_cast<double>(highest) || value >= 0x1p63) {
    fail(fmt::format("must be a whole number from {} to {}, without quotes", lowest, highest));
  }
  return value_->get<std::int64_t>();
}

std::vector<Setting> Setting::items() const {
  if (!value_->is_array()) fail("must be a list in [ ]");
  std::vector<Setting> items;
  for (const Json& item : *value_) items.push_back({document_, &item, key_});
  return items;
}

std::vector<std::string> Setting::texts() const {
  if (value_->is_string()) return {text()};
  std::vector<std::string> texts;
  for (const Setting& item : items()) texts.push_back(item.text());
  return texts;
}

void Setting::expect_object() const {
  if (!value_->is_object()) fail("must be an object in { }");
}

std::vector<std::pair<std::string, Setting>> Setting::members() const {
  expect_object();
  std::vector<std::pair<std::string, Setting>> members;
  for (auto member = value_->begin(); member != value_->end(); ++member) {
    members.emplace_back(member.key(), Setting(document_, &*member, member.key()));
  }
  return members;
}

std::optional<Setting> Setting::find(const std::string& key) const {
  expect_object();
  const auto member = value_->find(key);
  if (member == value_->end()) return std::nullopt;
  return Setting(document_, &*member, key);
}

Setting Setting::at(const std::string& key) const {
  std::optional<Setting> member = find(key);
  if (!member) fail(fmt::format("lacks the key '{}'; add it", key));
  return std::move(*member);
}

void Setting::allow_only(const std::vector<std::string>& keys) const {
  for (const auto& [key, member] : members()) {
    if (std::ranges::find(keys, key) != keys.end()) continue;
    const std::string suggestion = did_you_mean(key, keys);
    throw UserError(
        fmt::format("unknown key '{}'{}", key,
                    suggestion.empty() ? "; the keys are " + join(keys, ", ") : suggestion),
        {document_->file, member.line()});
  }
}

std::size_t Setting::line() const {
  std::size_t index = 0;
  count_values_before(document_->root, value_, index);
  return JsonValidator(document_->text, document_->file).line_of_value(index);
}

void Setting::fail(std::string_view complaint) const {
  throw UserError(fmt::format("{} {}", key_.empty() ? "the file" : "'" + key_ + "'", complaint),
                  {document_->file, line()});
}

}  // namespace judge::base
