#include "judge/harness/find.h"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/harness/shape.h"
#include "judge/harness/signature.h"

namespace judge::harness {
namespace {

std::string folded(std::string_view name) {
  std::string letters = base::to_lower(name);
  std::erase(letters, '_');
  return letters;
}

// In C, an array of characters is also a string.
template <typename Fits>
bool some_reading_fits(const Outline& source, Tokens type, const Fits& fits) {
  const std::optional<spec::Type> shape = shape_of(source, type);
  if (!shape || fits(*shape)) return true;
  if (!is_c_or_cpp(source.dialect)) return false;
  if (shape->element == spec::Element::kInt) return fits({spec::Element::kBool, shape->dimensions});
  return shape->element == spec::Element::kChar &&
         fits({spec::Element::kString, shape->dimensions - 1});
}

std::string count_complaint(const Outline& source, const Function& function,
                            const spec::Call& call) {
  const std::vector<DeclaredParameter>& declared = *function.parameters;
  std::size_t given = call.parameters.size();
  if (source.dialect == Dialect::kJavascript) return "";  // It may take any number.
  if (source.dialect == Dialect::kC) {
    given = c_positions(call).back();
    if (!call.in_place && declared.size() > given) given += call.result.dimensions;
  }
  const auto required = static_cast<std::size_t>(std::ranges::count_if(
      declared, [](const DeclaredParameter& one) { return !one.optional && !one.variadic; }));
  const bool unbounded = !declared.empty() && declared.back().variadic;
  if (required <= given && (unbounded || given <= declared.size())) return "";
  return fmt::format("takes {}, but is called with {}", base::plural(declared.size(), "parameter"),
                     given);
}

std::string type_complaint(const Outline& source, const Function& function,
                           const spec::Call& call) {
  const std::vector<DeclaredParameter>& declared = *function.parameters;
  const std::vector<std::size_t> positions = c_positions(call);
  for (std::size_t i = 0; i < std::min(call.parameters.size(), declared.size()); ++i) {
    const spec::Parameter& given = call.parameters[i];
    const std::size_t position = source.dialect == Dialect::kC ? positions[i] : i;
    const auto fits = [&](spec::Type type) { return can_pass(given.type, type); };
    // Go writes `a, b int`.
    std::size_t typed = position;
    while (source.dialect == Dialect::kGo && declared[typed].type.empty() &&
           typed + 1 < declared.size())
      ++typed;
    if (!some_reading_fits(source, declared[typed].type, fits)) {
      return fmt::format("has another type for parameter {} ('{}')", position + 1, given.name);
    }
  }
  if (call.in_place) return "";
  const Tokens result = function.result;
  const bool must_be_written = source.dialect == Dialect::kGo || source.dialect == Dialect::kRust ||
                               (source.dialect == Dialect::kKotlin && function.has_block);
  if (result.empty() ? must_be_written : result.back().is_any("void Unit"))
    return "returns nothing";
  const auto fits = [&](spec::Type type) { return can_return(type, call.result); };
  return some_reading_fits(source, result, fits) ? "" : "returns another type";
}

std::string complaint_about(const Outline& source, const Function& function,
                            const spec::Call& call) {
  if (!function.parameters) return "";
  std::string complaint = count_complaint(source, function, call);
  if (complaint.empty()) complaint = type_complaint(source, function, call);
  return complaint.empty() ? "" : fmt::format("'{}' {}", source.name_of(function), complaint);
}

// Neither a constructor, though `Solution` is `solution` in another case, nor `int answer = 0`.
bool is_callable(const Outline& source, const Function& function) {
  if (function.parameters) {
    return !function.is_in("Solution") || source.name_of(function) != "Solution";
  }
  const Token& value = source.at(function.name + 2);
  if (source.dialect == Dialect::kCpp) return value == "[";
  if (source.dialect == Dialect::kGo) return value == "func";
  return value.is_word() || value == "(";
}

// True if `later` takes the place of `earlier`, as a second definition does in a script.
bool replaces(const Outline& source, const Function& later, const Function& earlier) {
  return source.dialect == Dialect::kPython && later.parameters &&
         source.name_of(later) == source.name_of(earlier) && later.is_beside(earlier);
}

std::string missing_complaint(const Outline& source, const spec::Call& call) {
  std::vector<std::string> names;
  for (const Function& function : source.functions) {
    if (function.parameters) names.emplace_back(source.name_of(function));
  }
  const auto count = [&](std::string_view brackets) {
    return std::ranges::count_if(source.tokens,
                                 [&](const Token& token) { return token.is_any(brackets); });
  };
  const std::string hint = count("( [ {") != count(") ] }") ? "; its brackets do not pair up"
                                                            : base::did_you_mean(call.name, names);
  return fmt::format("found no function named '{}'{}", call.name, hint);
}

}  // namespace

Found find_function(const Outline& source, const spec::Call& call) {
  const auto rank = [&](const Found& found) {
    const Function& function = *found.function;
    // Programmers calls a free function where the language has them, and LeetCode a method.
    const bool as_on_site = !function.scope && is_programmers(call);
    const bool in_style = source.name_of(function) == site_name(source.dialect, call);
    return std::tuple(found.complaint.empty(), as_on_site && in_style, function.is_in("Solution"),
                      !function.has_modifier("private"), function.parameters.has_value(), in_style,
                      function.scope ? -function.scope->depth : 0);
  };
  const std::string wanted = folded(call.name);
  Found best;
  for (const Function& function : source.functions) {
    if (folded(source.name_of(function)) != wanted || !is_callable(source, function)) continue;
    const Found candidate{&function, complaint_about(source, function, call)};
    if (!best.function || rank(candidate) > rank(best) ||
        replaces(source, function, *best.function)) {
      best = candidate;
    }
  }
  if (!best.function) best.complaint = missing_complaint(source, call);
  return best;
}

std::vector<std::size_t> c_positions(const spec::Call& call) {
  std::vector<std::size_t> positions = {0};
  for (const spec::Parameter& parameter : call.parameters) {
    positions.push_back(positions.back() + 1 + static_cast<std::size_t>(parameter.type.dimensions));
  }
  return positions;
}

}  // namespace judge::harness
