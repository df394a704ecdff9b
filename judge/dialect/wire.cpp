#include "judge/dialect/wire.h"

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

namespace judge::dialect {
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

void put_node_of(std::string& line, const Json& level_order, const Json& value) {
  const auto node = std::find(level_order.begin(), level_order.end(), value);
  put_number(line, -1 - std::count_if(level_order.begin(), node,
                                      [](const Json& one) { return !one.is_null(); }));
}

void put_arguments(std::string& line, const spec::Call& call,
                   const std::vector<spec::Parameter>& parameters, const Json& arguments) {
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (std::ranges::count(call.node_values, i) > 0) {
      put_node_of(line, arguments.at(call.tree_before(i).value()), arguments.at(i));
    } else {
      put_value(line, parameters[i].type, arguments.at(i));
    }
  }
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
  explicit ResultReader(std::string_view line) : rest_(line) {}

  std::optional<Json> whole_line(const spec::Call& call) {
    std::optional<Json> result;
    if (call.is_class()) {
      result = each_result(call.methods);
    } else if (next() == "0") {
      result = only_result(call);
      if (next() != ".") return std::nullopt;
    }
    return next().empty() ? std::move(result) : std::nullopt;
  }

 private:
  std::optional<Json> each_result(const std::vector<spec::Method>& methods) {
    Json results = Json::array({nullptr});  // The constructor's.
    for (std::string_view token = next(); token != "."; token = next()) {
      std::size_t index = methods.size();
      std::from_chars(token.data(), token.data() + token.size(), index);
      if (index >= methods.size()) return std::nullopt;
      const std::optional<spec::Type>& type = methods[index].result;
      std::optional<Json> result = type ? value_of(*type) : std::optional(Json());
      if (!result) return std::nullopt;
      results.push_back(std::move(*result));
    }
    return results;
  }

  std::optional<Json> only_result(const spec::Call& call) {
    if (call.judged == spec::Call::Judged::kWhole) return value_of(call.result);
    if (call.judged == spec::Call::Judged::kNodeValue) {
      const std::optional<Json> tree = value_of({Element::kTreeNode});
      if (!tree) return std::nullopt;
      if (!tree->is_array()) return Json("not a node, but " + base::dump_json(*tree));
      return tree->empty() ? Json() : tree->front();
    }
    const std::optional<Json> count = value_of({Element::kInt});
    std::optional<Json> array = value_of(call.result);
    if (!count || !array || !array->is_array()) return std::nullopt;
    if (!count->is_number_integer() || *count < 0 || *count > array->size())
      return Json("a count of " + base::dump_json(*count));
    array->erase(array->begin() + count->get<std::ptrdiff_t>(), array->end());
    return array;
  }

  std::optional<Json> value_of(spec::Type type) {
    type_ = type;
    return value(next(), 0);
  }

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

bool is_padding(const Json& value) {
  // judge_lengths.h fills new memory with the byte 0xA5.
  static const Json kBlanks = {
      0, false, "", std::string(1, '\0'), -0x5A5A5A5B, -0x5A5A5A5A5A5A5A5B};
  if (value.is_array() || value.is_null())
    return std::all_of(value.begin(), value.end(), is_padding);
  return std::find(kBlanks.begin(), kBlanks.end(), value) != kBlanks.end();
}

}  // namespace

std::string encode_call(const spec::Call& call, const Json& arguments) {
  std::string line = call.is_class() ? "" : "0 ";
  put_arguments(line, call, call.parameters, call.is_class() ? arguments.at(1).at(0) : arguments);
  for (std::size_t i = 1; call.is_class() && i < arguments[0].size(); ++i) {
    const spec::Method* method = call.find_method(arguments[0][i].get_ref<const std::string&>());
    put_number(line, method - call.methods.data());
    put_arguments(line, call, method->parameters, arguments[1].at(i));
  }
  line += "-1 \n";
  return line;
}

std::optional<Json> decode_result(const spec::Call& call, std::string_view line) {
  return ResultReader(line).whole_line(call);
}

Json without_padding(Json result, const Json& answer) {
  if (result == kUnknownLength) return answer;
  if (!result.is_array() || !answer.is_array()) return result;
  while (result.size() > answer.size() && is_padding(result.back()))
    result.erase(result.size() - 1);
  for (std::size_t i = 0; i < std::min(result.size(), answer.size()); ++i) {
    result[i] = without_padding(std::move(result[i]), answer[i]);
  }
  return result;
}

}  // namespace judge::dialect
