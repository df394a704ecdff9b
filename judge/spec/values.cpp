#include "judge/spec/values.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::spec {
namespace {

constexpr int kMaxPastedDepth = 16;
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";  // Web pages are full of them.

bool is_integer_within(const base::Json& value, std::int64_t low, std::int64_t high) {
  if (value.is_number_unsigned())
    return value.get<std::uint64_t>() <= static_cast<std::uint64_t>(high);
  return value.is_number_integer() && value.get<std::int64_t>() >= low &&
         value.get<std::int64_t>() <= high;
}

bool is_one_character(const base::Json& value) {
  if (!value.is_string()) return false;
  const auto& text = value.get_ref<const std::string&>();
  return !text.empty() && base::character_start(text, text.size() - 1) == 0;
}

// What `value` should have been, or nothing if it is fine.
std::string_view unmet_expectation(const base::Json& value, Element element) {
  using Int32 = std::numeric_limits<std::int32_t>;
  using Int64 = std::numeric_limits<std::int64_t>;
  switch (element) {
    case Element::kLong:
      return is_integer_within(value, Int64::min(), Int64::max()) ? "" : "a 64-bit integer";
    case Element::kDouble:
      return value.is_number() ? "" : "a number";
    case Element::kBool:
      return value.is_boolean() ? "" : "true or false";
    case Element::kChar:
      return is_one_character(value) ? "" : "one character in double quotes";
    case Element::kString:
      return value.is_string() ? "" : "text in double quotes";
    default:
      return is_integer_within(value, Int32::min(), Int32::max()) ? "" : "a 32-bit integer";
  }
}

struct Misfit {
  std::string path;  // "[2][0]"
  std::string complaint;
};

std::optional<Misfit> find_misfit(base::Json& value, Type type) {
  const bool is_nodes = type.dimensions == 0 && is_node(type.element);
  const auto misfit = [&](std::string_view wanted) {
    return Misfit{"", fmt::format("must be {}, not {}", wanted,
                                  base::abbreviate(base::dump_json(value), 40))};
  };
  if (type.dimensions == 0 && !is_nodes) {
    const std::string_view wanted = unmet_expectation(value, type.element);
    return wanted.empty() ? std::nullopt : std::optional(misfit(wanted));
  }
  if (is_nodes && value.is_null()) value = base::Json::array();
  if (!value.is_array()) return misfit("an array in [ ]");
  const Type inner = is_nodes ? Type{Element::kInt} : Type{type.element, type.dimensions - 1};
  const bool is_tree = is_nodes && type.element == Element::kTreeNode;
  std::size_t places = 1;  // In a tree's level order, each node makes room for two children.
  for (std::size_t index = 0; index < value.size(); ++index) {
    if (is_tree && value[index].is_null()) continue;
    std::optional<Misfit> found = find_misfit(value[index], inner);
    if (is_tree && index >= places) found = Misfit{"", "has no parent in the tree"};
    places += 2;
    if (found) return Misfit{fmt::format("[{}]{}", index, found->path), found->complaint};
  }
  return std::nullopt;
}

std::optional<Misfit> find_misfit_in_names(base::Json& names, const Call& call) {
  if (std::optional<Misfit> misfit = find_misfit(names, {Element::kString, 1})) return misfit;
  if (names.empty() || names[0] != call.name)
    return Misfit{"[0]", fmt::format("must be the constructor, \"{}\"", call.name)};
  for (std::size_t index = 1; index < names.size(); ++index) {
    if (call.find_method(names[index].get_ref<const std::string&>()) != nullptr) continue;
    return Misfit{
        fmt::format("[{}]", index),
        fmt::format("is {}, which is not a method in {}",
                    base::abbreviate(base::dump_json(names[index]), 40), to_string(call))};
  }
  return std::nullopt;
}

// Checks an array that has one entry for each of `names`. The constructor is a void method.
std::optional<Misfit> find_misfit_by_call(
    base::Json& entries, const base::Json& names, const Call& call,
    const std::function<std::optional<Misfit>(base::Json&, const Method&)>& check) {
  if (!entries.is_array() || entries.size() != names.size()) {
    return Misfit{"", fmt::format("must be an array of {}, one for each call",
                                  base::plural(names.size(), "value"))};
  }
  const Method constructor{call.name, call.parameters};
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Method* method = call.find_method(names[index].get_ref<const std::string&>());
    if (const auto misfit = check(entries[index], method == nullptr ? constructor : *method))
      return Misfit{fmt::format("[{}]{}", index, misfit->path), misfit->complaint};
  }
  return std::nullopt;
}

std::optional<Misfit> find_misfit_in_arguments(base::Json& values, const Method& method) {
  // Older pages of the site write a call without arguments as [null].
  if (method.parameters.empty() && values.size() == 1 && values.front().is_null()) values.clear();
  if (!values.is_array() || values.size() != method.parameters.size())
    return Misfit{"", fmt::format("must hold the arguments of {} in [ ]", to_string(method))};
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (const auto misfit = find_misfit(values[index], method.parameters[index].type))
      return Misfit{fmt::format("[{}]{}", index, misfit->path), misfit->complaint};
  }
  return std::nullopt;
}

std::optional<Misfit> find_misfit_in_result(base::Json& value, const Method& method) {
  if (method.result) return find_misfit(value, *method.result);
  if (value.is_null()) return std::nullopt;
  return Misfit{"", fmt::format("must be null, since {} returns nothing", method.name)};
}

std::optional<Misfit> find_misfit_in_any_result(base::Json& results, const Call& call) {
  if (!results.is_array() || results.empty() || !results[0].is_null())
    return Misfit{"", "must be an array that starts with null, for the constructor"};
  for (std::size_t index = 1; index < results.size(); ++index) {
    const auto suits = [&](const Method& method) {
      return !find_misfit_in_result(results[index], method);
    };
    if (results[index].is_null() || std::ranges::any_of(call.methods, suits)) continue;
    return Misfit{fmt::format("[{}]", index), "is not what any method returns"};
  }
  return std::nullopt;
}

// Reads the values of a pasted case one by one.
class PastedText {
 public:
  PastedText(std::string_view text, const std::string& file,
             std::initializer_list<std::string_view> labels)
      : text_(base::without_bom(text)), file_(file) {
    if (base::has_utf16_mark(text)) fail(base::kUtf16Complaint);
    skip_blanks();
    const std::size_t start = position_;
    for (const std::string_view label : labels) {
      position_ = start;
      if (!accept(label)) continue;
      skip_blanks();
      if (accept(":") || accept("〉") || accept(">") ||
          (label.size() < position_ - start && !rest().starts_with('=')))
        return;
    }
    position_ = start;
  }

  bool at_end() {
    do {
      skip_blanks();
    } while (accept(","));
    return rest().empty();
  }

  [[nodiscard]] bool at_digit() const { return !rest().empty() && base::is_digit(rest()[0]); }

  // The name in `name = value`, if there is one.
  std::string_view name() {
    const std::size_t start = position_;
    const auto in_name = [](char c) {
      return c == '_' || base::is_digit(c) ||
             (base::to_lower(c) >= 'a' && base::to_lower(c) <= 'z');
    };
    while (!rest().empty() && in_name(rest()[0])) ++position_;
    const std::string_view found = text_.substr(start, position_ - start);
    skip_blanks();
    if (!found.empty() && accept("=")) return found;
    position_ = start;
    return {};
  }

  base::Json value(std::string_view name, Type type) {
    const bool textual = type.element == Element::kString || type.element == Element::kChar;
    return value(name, to_string(type), textual,
                 [&](base::Json& value) { return find_misfit(value, type); });
  }

  base::Json value(std::string_view name, std::string_view form, bool textual,
                   const std::function<std::optional<Misfit>(base::Json&)>& check) {
    skip_blanks();
    const std::string_view text = rest().substr(0, value_length());
    base::Json value = base::Json::parse(text, nullptr, false);
    if (value.is_discarded()) {
      fail(fmt::format("cannot read {} ({}) from '{}'; write it as JSON{}", name, form,
                       base::abbreviate(text, 40), textual ? ", with text in double quotes" : ""));
    }
    if (const std::optional<Misfit> misfit = check(value)) {
      fail(fmt::format("{}{} {}", name, misfit->path, misfit->complaint));
    }
    position_ += text.size();
    return value;
  }

  void expect_end(const std::string& complaint) {
    if (at_end()) return;
    fail(fmt::format("{}, but '{}' follows; give one case at a time", complaint,
                     base::abbreviate(base::trim(rest().substr(0, rest().find('\n'))), 30)));
  }

  [[noreturn]] void fail(const std::string& message) const {
    const std::size_t end = rest().empty() ? text_.find_last_not_of(" \t\r\n") + 1 : position_;
    const auto breaks = std::ranges::count(text_.substr(0, end), '\n');
    throw base::UserError(message, {file_, static_cast<std::size_t>(breaks) + 1});
  }

 private:
  [[nodiscard]] std::string_view rest() const { return text_.substr(position_); }

  bool accept(std::string_view sign) {
    if (base::to_lower(rest().substr(0, sign.size())) != sign) return false;
    position_ += sign.size();
    return true;
  }

  void skip_blanks() {
    do {
      while (!rest().empty() && base::is_space(rest()[0])) ++position_;
    } while (accept(kNoBreakSpace));
  }

  [[nodiscard]] std::size_t value_length() const {
    const std::string_view text = rest();
    int depth = 0;
    bool quoted = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
      const char c = text[index];
      if (quoted) {
        if (c == '\\') ++index;
        quoted = c != '"';
      } else if (c == '"') {
        quoted = true;
      } else if (c == '[' || c == '{') {
        if (++depth > kMaxPastedDepth) fail("brackets may nest at most 16 deep");
      } else if (c == ']' || c == '}') {
        --depth;
      } else if (depth <= 0 &&
                 (c == ',' || base::is_space(c) || text.substr(index).starts_with(kNoBreakSpace))) {
        return index;
      }
    }
    return text.size();
  }

  std::string_view text_;
  const std::string& file_;
  std::size_t position_ = 0;
};

base::Json read_calls(const Call& call, PastedText& pasted) {
  base::Json both = base::Json::array();
  pasted.name();
  both.push_back(pasted.value("calls", "string[]", true, [&](base::Json& names) {
    return find_misfit_in_names(names, call);
  }));
  if (pasted.at_end()) pasted.fail("the second array, with the arguments of each call, is missing");
  pasted.name();
  both.push_back(pasted.value("arguments", "an array for each call", false, [&](base::Json& all) {
    return find_misfit_by_call(all, both[0], call, find_misfit_in_arguments);
  }));
  pasted.expect_end("a case of a class is two arrays");
  return both;
}

// The site writes `_` for each element after a prefix: [1,2,_,_].
std::string without_placeholders(std::string_view text) {
  const std::size_t close = text.rfind(']');
  const std::size_t last = text.substr(0, close).find_last_not_of("_, ");
  if (close == std::string_view::npos || last == std::string_view::npos) return std::string(text);
  return fmt::format("{}{}", text.substr(0, last + 1), text.substr(close));
}

// The elements alone, or after their count, as in `2, nums = [1,2]`.
base::Json read_prefix(const Call& call, PastedText& pasted) {
  const base::Json count =
      pasted.at_digit() ? pasted.value("the count", {Element::kInt}) : base::Json();
  if (pasted.at_end())
    pasted.fail("the elements are missing after the count, as in '2, a = [1,2,_]'");
  pasted.name();
  base::Json elements = pasted.value("the result", call.result);
  if (!count.is_null() && count != elements.size()) {
    pasted.fail(fmt::format("the count is {}, but the array has {}", count.dump(),
                            base::plural(elements.size(), "element")));
  }
  return elements;
}

}  // namespace

base::Json read_arguments(const Call& call, std::string_view text, const std::string& file) {
  PastedText pasted(text, file, {"input", "입력값", "입력"});
  if (call.is_class()) return read_calls(call, pasted);
  const std::vector<Parameter>& parameters = call.parameters;
  const auto takes = [&] {
    return fmt::format("{} takes {}", call.name, base::plural(parameters.size(), "argument"));
  };
  std::vector<base::Json> arguments(parameters.size());
  for (std::size_t given = 0; given < parameters.size(); ++given) {
    // The spec's names need not be the site's, so an unknown name takes the first free place.
    const auto free =
        std::ranges::find_if(arguments, [](const base::Json& value) { return value.is_null(); });
    auto index = static_cast<std::size_t>(free - arguments.begin());
    if (pasted.at_end())
      pasted.fail(fmt::format("{}, but '{}' is missing", takes(), parameters[index].name));
    const auto named = std::ranges::find(parameters, pasted.name(), &Parameter::name);
    if (named != parameters.end()) index = static_cast<std::size_t>(named - parameters.begin());
    if (!arguments[index].is_null())
      pasted.fail(fmt::format("'{}' is given twice", parameters[index].name));
    arguments[index] = pasted.value(parameters[index].name, parameters[index].type);
  }
  if (!pasted.at_end()) pasted.expect_end(takes());
  for (const std::size_t index : call.node_values) {
    const std::size_t tree = call.tree_before(index).value();
    const base::Json& values = arguments[tree];
    if (std::find(values.begin(), values.end(), arguments[index]) != values.end()) continue;
    pasted.fail(fmt::format("{} = {} is not a value in {}", parameters[index].name,
                            arguments[index].dump(), parameters[tree].name));
  }
  base::Json all = base::Json::array();
  for (base::Json& argument : arguments) all.push_back(std::move(argument));
  return all;
}

base::Json read_result(const Call& call, std::string_view text, const std::string& file,
                       const base::Json* arguments) {
  const bool is_prefix = call.judged == Call::Judged::kPrefix;
  const std::string prefix = is_prefix ? without_placeholders(text) : "";
  PastedText pasted(is_prefix ? prefix : text, file, {"output", "expected", "기댓값", "출력"});
  const std::string form = call.is_class() ? "a value for each call" : to_string(call.result);
  if (pasted.at_end()) pasted.fail(fmt::format("the result ({}) is missing", form));
  if (!is_prefix) pasted.name();
  const auto check_each = [&](base::Json& results) {
    if (!call.is_class())
      return results.is_null() ? std::nullopt : find_misfit(results, call.result);
    return arguments == nullptr
               ? find_misfit_in_any_result(results, call)
               : find_misfit_by_call(results, arguments->at(0), call, find_misfit_in_result);
  };
  const bool has_nulls = call.is_class() || call.judged == Call::Judged::kNodeValue;
  base::Json result = is_prefix   ? read_prefix(call, pasted)
                      : has_nulls ? pasted.value("the result", form, false, check_each)
                                  : pasted.value("the result", call.result);
  pasted.expect_end("the result is one value");
  return result;
}

}  // namespace judge::spec
