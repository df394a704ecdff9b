#include "judge/harness/wire.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"

namespace judge::harness {
namespace {

using base::Json;
using spec::Element;

constexpr std::string_view kHexDigits = "0123456789abcdef";
constexpr int kMaxResultDepth = 16;

template <typename Number>
void put_number(std::string& line, Number number) {
  fmt::format_to(std::back_inserter(line), "{} ", number);
}

void put_text(std::string& line, std::string_view text) {
  line += 'x';
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    line += kHexDigits[byte / 16];
    line += kHexDigits[byte % 16];
  }
  line += ' ';
}

void put_tree(std::string& line, const Json& level_order) {
  std::string nodes;
  std::int64_t count = 0;
  std::int64_t slot = -1;
  for (const Json& value : level_order) {
    if (slot >= 2 * count) break;  // No node is left to be its parent.
    if (!value.is_null()) {
      put_number(nodes, value.get<std::int64_t>());
      put_number(nodes, slot);
      ++count;
    }
    ++slot;
  }
  put_number(line, count);
  line += nodes;
}

void put_value(std::string& line, spec::Type type, const Json& value) {
  if (type.dimensions > 0) {
    put_number(line, value.size());
    for (const Json& item : value) put_value(line, {type.element, type.dimensions - 1}, item);
    return;
  }
  switch (type.element) {
    case Element::kInt:
    case Element::kLong:
      return put_number(line, value.get<std::int64_t>());
    case Element::kDouble:
      return put_number(line, value.get<double>());
    case Element::kBool:
      return put_number(line, value.get<bool>() ? 1 : 0);
    case Element::kChar:
    case Element::kString:
      return put_text(line, value.get_ref<const std::string&>());
    case Element::kListNode:
      return put_value(line, {Element::kInt, 1}, value);
    case Element::kTreeNode:
      return put_tree(line, value);
  }
}

void put_lengths(std::string& line, int dimensions, const Json& expected) {
  if (!expected.is_array()) return put_number(line, -1);
  put_number(line, expected.size());
  if (dimensions == 1) return;
  for (const Json& row : expected) put_number(line, row.size());
}

std::optional<Json> text_of_hex(std::string_view hex) {
  if (hex.size() % 2 != 0) return std::nullopt;
  std::string text(hex.size() / 2, '\0');
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned byte = 0;
    const char* const pair = hex.data() + 2 * i;
    if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) return std::nullopt;
    text[i] = static_cast<char>(byte);
  }
  return Json(std::move(text));
}

// A number that JSON cannot hold exactly becomes text, which equals no expected number.
std::optional<Json> number_of(std::string_view token, Element element) {
  const char* const end = token.data() + token.size();
  std::int64_t integer = 0;
  const std::from_chars_result parsed = std::from_chars(token.data(), end, integer);
  if (parsed.ptr == end && parsed.ec == std::errc()) {
    // C has no other truth values, and the sites take these from Python and JavaScript too.
    if (element == Element::kBool && (integer == 0 || integer == 1)) return Json(integer == 1);
    return Json(integer);
  }
  if (parsed.ptr == end && element != Element::kDouble) return Json(token);
  if (const std::optional<double> real = base::parse_real(token)) {
    const bool whole = *real == std::trunc(*real) && std::abs(*real) < 0x1p63;
    return whole && element != Element::kDouble ? Json(static_cast<std::int64_t>(*real))
                                                : Json(*real);
  }
  const std::string word = base::to_lower(token);
  if (word.ends_with("nan")) return Json("NaN");
  if (word.find("inf") != std::string::npos) return Json(word[0] == '-' ? "-Infinity" : "Infinity");
  if (parsed.ptr == end) return Json(token);
  return std::nullopt;
}

class ResultReader {
 public:
  ResultReader(spec::Type type, std::string_view line) : type_(type), rest_(line) {}

  std::optional<Json> whole_line() {
    std::optional<Json> result = value(next(), 0);
    if (next() != "." || !next().empty()) return std::nullopt;
    return result;
  }

 private:
  std::string_view next() {
    while (!rest_.empty() && base::is_space(rest_.front())) rest_.remove_prefix(1);
    const auto length = std::ranges::find_if(rest_, base::is_space) - rest_.begin();
    const std::string_view token = rest_.substr(0, static_cast<std::size_t>(length));
    rest_.remove_prefix(token.size());
    return token;
  }

  [[nodiscard]] bool holds(Element node, int depth) const {
    return type_.element == node && depth == type_.dimensions;
  }

  std::optional<Json> value(std::string_view token, int depth) {
    if (token.empty() || depth > kMaxResultDepth) return std::nullopt;
    if (token == "[") return items(depth);
    if (token == "null") {
      const bool no_nodes = holds(Element::kListNode, depth) || holds(Element::kTreeNode, depth);
      return no_nodes ? Json::array() : Json(nullptr);
    }
    if (token == "true" || token == "false") return Json(token == "true");
    if (token == "endless") return Json("nodes that form a cycle");
    if (token.front() == 'x') return text_of_hex(token.substr(1));
    return number_of(token, type_.element);
  }

  std::optional<Json> items(int depth) {
    Json array = Json::array();
    for (std::string_view token = next(); token != "]"; token = next()) {
      std::optional<Json> item = value(token, depth + 1);
      if (!item) return std::nullopt;
      array.push_back(std::move(*item));
    }
    while (holds(Element::kTreeNode, depth) && !array.empty() && array.back().is_null()) {
      array.erase(array.size() - 1);
    }
    return array;
  }

  spec::Type type_;
  std::string_view rest_;
};

}  // namespace

std::string encode_call(const spec::Call& call, const Json& arguments, const Json& expected) {
  std::string line;
  for (std::size_t i = 0; i < call.parameters.size(); ++i) {
    put_value(line, call.parameters[i].type, arguments.at(i));
  }
  if (call.result.dimensions > 0) put_lengths(line, call.result.dimensions, expected);
  line += '\n';
  return line;
}

std::optional<Json> decode_result(const spec::Call& call, std::string_view line) {
  return ResultReader(call.result, line).whole_line();
}

}  // namespace judge::harness
