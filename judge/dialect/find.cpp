#include "judge/dialect/find.h"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/dialect.h"

namespace judge::dialect {
namespace {

using spec::Element;

struct ElementWords {
  Element element;
  std::string_view words;
  std::string_view array;  // A name for an array of them.
};

constexpr std::array<ElementWords, 8> kElementWords = {{
    {Element::kInt, "int Integer Int i32 u32 int32_t", "IntArray"},
    {Element::kLong, "long Long i64 u64 usize int64 int64_t size_t", "LongArray"},
    {Element::kDouble, "double Double float Float f64 f32 float64 float32", "DoubleArray"},
    {Element::kBool, "bool boolean Boolean _Bool", "BooleanArray"},
    {Element::kChar, "char Character Char", "CharArray"},
    {Element::kString, "string String str string_view", ""},
    {Element::kListNode, "ListNode", ""},
    {Element::kTreeNode, "TreeNode", ""},
}};

constexpr std::string_view kContainerWords =
    "[ ... vector deque list List ArrayList LinkedList MutableList IList IEnumerable Array Vec";
constexpr std::string_view kIdleWords =
    "] < > & ? :: : -> std const final mut struct signed unsigned public protected private "
    "internal static inline virtual override Option Box Rc RefCell";

bool is_number(Element element) {
  return element == Element::kInt || element == Element::kLong || element == Element::kDouble;
}

bool is_text(Element element) { return element == Element::kChar || element == Element::kString; }

const ElementWords* element_named(const Token& token) {
  for (const ElementWords& row : kElementWords) {
    if (token.is_any(row.words) || token == row.array) return &row;
  }
  return nullptr;
}

// What a type holds, as far as its words tell: nothing for an alias or a type parameter.
std::optional<spec::Type> shape_of(const Outline& source, Tokens type) {
  const Grammar& grammar = source.dialect.grammar;
  std::optional<Element> element;
  int dimensions = 0;
  int stars = 0;
  for (std::size_t i = 0; i < type.size(); ++i) {
    const Token& token = type[i];
    const ElementWords* const row = element_named(token);
    // A name with a capital may be the solution's own, as in `using Int = long long`.
    const bool is_own = source.types.contains(token.text) ||
                        (grammar.is_like_c && token.text[0] >= 'A' && token.text[0] <= 'Z');
    if (is_own && !(row && is_node(row->element))) return std::nullopt;
    if (row) {
      // The first word decides: `long int` is long.
      if (!element || row->element == Element::kDouble) element = row->element;
      if (token == row->array) ++dimensions;
      if (token == grammar.wide_int) element = Element::kLong;
    } else if (token.is_any(kContainerWords) || (token == "," && i > 0 && type[i - 1] == "[")) {
      ++dimensions;
    } else if (token == "*") {
      ++stars;
    } else if (!token.is_any(kIdleWords) && token.kind != Token::Kind::kLiteral) {
      return std::nullopt;
    }
  }
  if (!element) return std::nullopt;
  if (stars > 0 && is_node(*element)) --stars;
  return spec::Type{*element, dimensions + stars};
}

bool can_pass(spec::Type given, spec::Type declared) {
  if (given.dimensions != declared.dimensions) return false;
  const bool widens = (is_number(given.element) && is_number(declared.element)) ||
                      (is_text(given.element) && is_text(declared.element));
  return widens ? given.element <= declared.element : given.element == declared.element;
}

std::string folded(std::string_view name) {
  std::string letters = base::to_lower(name);
  std::erase(letters, '_');
  return letters;
}

template <typename Fits>
bool some_reading_fits(const Outline& source, Tokens type, const Fits& fits) {
  const std::optional<spec::Type> shape = shape_of(source, type);
  if (!shape || fits(*shape)) return true;
  if (!source.dialect.grammar.is_like_c) return false;
  if (shape->element == spec::Element::kInt) return fits({spec::Element::kBool, shape->dimensions});
  return shape->element == spec::Element::kChar &&
         fits({spec::Element::kString, shape->dimensions - 1});
}

std::string count_complaint(const Outline& source, const Function& function,
                            const Routine& routine) {
  const std::vector<DeclaredParameter>& declared = *function.parameters;
  const Grammar& grammar = source.dialect.grammar;
  if (grammar.is_untyped) return "";
  std::size_t given = argument_positions(source, routine).back();
  if (grammar.passes_sizes && routine.result && declared.size() > given) {
    given += routine.result->dimensions;
  }
  const auto required = static_cast<std::size_t>(std::ranges::count_if(
      declared, [](const DeclaredParameter& one) { return !one.optional && !one.variadic; }));
  const bool unbounded = !declared.empty() && declared.back().variadic;
  if (required <= given && (unbounded || given <= declared.size())) return "";
  return fmt::format("takes {}, but is called with {}", base::plural(declared.size(), "parameter"),
                     given);
}

std::string type_complaint(const Outline& source, const Function& function,
                           const Routine& routine) {
  const std::vector<DeclaredParameter>& declared = *function.parameters;
  const std::vector<std::size_t> positions = argument_positions(source, routine);
  for (std::size_t i = 0; i < std::min(routine.parameters.size(), declared.size()); ++i) {
    const spec::Parameter& given = routine.parameters[i];
    const std::size_t position = positions[i];
    const auto fits = [&](spec::Type type) { return can_pass(given.type, type); };
    // In `a, b int` the type is that of both.
    std::size_t typed = position;
    while (declared[typed].type.empty() && typed + 1 < declared.size()) ++typed;
    if (!some_reading_fits(source, declared[typed].type, fits)) {
      return fmt::format("has another type for parameter {} ('{}')", position + 1, given.name);
    }
  }
  if (!routine.result) return "";
  const Tokens result = function.result;
  const bool must_be_written = function.has_block && !source.dialect.grammar.is_untyped;
  if (result.empty() ? must_be_written : result.back().is_any("void Unit"))
    return "returns nothing";
  const auto fits = [&](spec::Type type) {
    return can_pass(type, *routine.result) || can_pass(*routine.result, type);
  };
  return some_reading_fits(source, result, fits) ? "" : "returns another type";
}

std::string complaint_about(const Outline& source, const Function& function,
                            const Routine& routine) {
  if (!function.parameters) return "";
  std::string complaint = count_complaint(source, function, routine);
  if (complaint.empty()) complaint = type_complaint(source, function, routine);
  return complaint.empty() ? "" : fmt::format("'{}' {}", source.name_of(function), complaint);
}

// Neither a constructor, though `Solution` is `solution` in another case, nor `int answer = 0`.
bool is_callable(const Outline& source, const Function& function) {
  if (function.parameters) {
    return !function.is_in("Solution") || source.name_of(function) != "Solution";
  }
  return source.dialect.grammar.starts_function(source[function.name + 2]);
}

bool replaces(const Outline& source, const Function& later, const Function& earlier) {
  return source.dialect.grammar.redefines && later.parameters &&
         source.name_of(later) == source.name_of(earlier) && later.is_beside(earlier);
}

bool is_member(const Function& function, const Scope* owner) {
  return owner && function.scope && function.scope->identity == owner->identity;
}

// Whether it stands where the routine is looked for. Go's constructor is outside its class.
bool is_eligible(const Function& function, const Routine& routine, const Scope* owner) {
  return !owner || is_member(function, owner) || (routine.is_constructor() && !function.scope);
}

// Such as by `self.push = self.items.append`.
bool is_assigned(const Outline& source, std::string_view name) {
  const Grammar& grammar = source.dialect.grammar;
  if (grammar.parameter_type || !grammar.starts_function) return false;  // Only scripts do that.
  for (std::size_t i = 0; i < source.size(); ++i) {
    if (source[i] == name && source[i + 1] == "=" && source[i - 2].is_any("self this") &&
        grammar.starts_function(source[i + 2])) {
      return true;
    }
  }
  return false;
}

std::string missing_complaint(const Outline& source, const Routine& routine, const Scope* owner) {
  const Grammar& grammar = source.dialect.grammar;
  std::string name = routine.name;
  std::string_view kind = "function";
  if (routine.role != Routine::Role::kFunction) {
    name = signature_of(source.dialect, routine).name;
    if (owner && routine.role == Routine::Role::kMethod) kind = "method";
    if (!owner && !grammar.passes_object)
      std::tie(kind, name) = std::pair("class", routine.class_name);
  }
  std::vector<std::string> names;
  if (kind == "class") names.assign(source.types.begin(), source.types.end());
  for (const Function& function : source.functions) {
    if (kind != "class" && (function.parameters || owner) && is_eligible(function, routine, owner))
      names.emplace_back(source.name_of(function));
  }
  const auto count = [&](std::string_view brackets) {
    return std::ranges::count_if(source.tokens,
                                 [&](const Token& token) { return token.is_any(brackets); });
  };
  const std::string hint = count("( [ {") != count(") ] }") ? "; its brackets do not pair up"
                                                            : base::did_you_mean(name, names);
  return fmt::format("found no {} named '{}'{}", kind, name, hint);
}

// `shown`, with the function's name, and each type that its values could have as well.
spec::Call typed_as(const Outline& source, const Function& function, spec::Call call) {
  call.name = source.name_of(function);
  const auto adopt = [&](spec::Type& type, Tokens written) {
    const std::optional<spec::Type> shape = shape_of(source, written);
    const auto depth = [](spec::Type one) {
      return one.dimensions + (is_node(one.element) ? 1 : 0);
    };
    const bool is_wide_int =
        shape && shape->element == spec::Element::kLong && type.element == spec::Element::kInt &&
        std::ranges::count(written, source.dialect.grammar.wide_int, &Token::text) > 0;
    if (shape && depth(*shape) == depth(type) && !is_wide_int) type = *shape;
    return shape && !is_wide_int;
  };
  const std::vector<std::size_t> positions = argument_positions(source, routines_of(call).front());
  for (std::size_t i = 0; function.parameters && i < call.parameters.size(); ++i) {
    if (positions[i] < function.parameters->size())
      adopt(call.parameters[i].type, (*function.parameters)[positions[i]].type);
  }
  Tokens result = function.result;
  // A hint binds nobody, and is not in the outline, but it tells a tree or nothing from a list.
  const std::size_t arrow = source.end_of(function.name + 1) + 1;
  const bool has_hint = result.empty() && source[arrow] == "->";
  for (std::size_t at = arrow + 1; has_hint && at < source.tokens.size() && source[at] != ":";
       ++at) {
    if (source[at].is_any("List list")) break;
    if (source[at].is_any("ListNode TreeNode") || source[at] == source.dialect.notation.nothing) {
      result = Tokens(source.tokens).subspan(at, 1);
      break;
    }
  }
  const bool must_be_written = function.has_block && !source.dialect.grammar.is_untyped;
  const bool returns_nothing =
      result.empty()
          ? must_be_written || (!has_hint && !source.mentions("return") && !source.mentions("=>"))
          : result.back() == source.dialect.notation.nothing;
  const auto changed = std::ranges::find_if(call.parameters, [](const spec::Parameter& one) {
    return one.type.dimensions > 0 || is_node(one.type.element);
  });
  if (returns_nothing && changed != call.parameters.end()) {
    call.in_place = changed - call.parameters.begin();
    call.result = changed->type;
  } else if (!adopt(call.result, result) && call.result.element == spec::Element::kInt) {
    call.result.element = spec::Element::kLong;  // Small samples do not show that it stays small.
  }
  return call;
}

}  // namespace

Found find_function(const Outline& source, const Routine& routine, const Scope* owner) {
  const Grammar& grammar = source.dialect.grammar;
  if (routine.role != Routine::Role::kFunction && !owner && !grammar.passes_object)
    return {.complaint = missing_complaint(source, routine, owner)};
  const std::string site_name = signature_of(source.dialect, routine).name;
  const auto rank = [&](const Found& found) {
    const Function& function = *found.function;
    // Programmers calls a free function where the language has them, and LeetCode a method.
    const bool as_on_site = !function.scope && is_programmers(routine);
    const bool in_style = source.name_of(function) == site_name;
    return std::tuple(found.complaint.empty(), as_on_site && in_style,
                      owner ? is_member(function, owner) : function.is_in("Solution"),
                      !function.has_modifier("private"), function.parameters.has_value(), in_style,
                      function.scope ? -function.scope->depth : 0);
  };
  const bool is_built_in = routine.is_constructor() && !grammar.has_factories;
  const std::string wanted = folded(site_name);
  Found best;
  for (const Function& function : source.functions) {
    const std::string_view name = source.name_of(function);
    const bool matches = is_built_in
                             ? name == site_name && is_member(function, owner)
                             : folded(name) == wanted && is_eligible(function, routine, owner);
    if (!matches || !is_callable(source, function)) continue;
    const Found candidate{&function, complaint_about(source, function, routine)};
    if (!best.function || rank(candidate) > rank(best) ||
        replaces(source, function, *best.function)) {
      best = candidate;
    }
  }
  const bool may_be_unseen = is_built_in || (owner && !grammar.has_factories &&
                                             (owner->inherits || is_assigned(source, site_name)));
  if (!best.function && !may_be_unseen) best.complaint = missing_complaint(source, routine, owner);
  return best;
}

const Scope* find_class(const Outline& source, std::string_view name) {
  if (source.dialect.grammar.passes_object) return nullptr;
  const auto rank = [&](const Scope& scope) { return std::pair(scope.name == name, -scope.depth); };
  const std::string wanted = folded(name);
  const Scope* best = nullptr;
  for (const Scope& scope : source.scopes()) {
    if (scope.is_class && folded(scope.name) == wanted && (!best || rank(scope) >= rank(*best)))
      best = &scope;
  }
  return best;
}

std::optional<spec::Call> declared_call(const Outline& source, const spec::Call& shown) {
  constexpr std::size_t kMostTried = 50;
  std::optional<spec::Call> best;
  std::tuple<bool, bool, bool, bool, bool> best_rank;
  for (const Function& function :
       std::span(source.functions).first(std::min(source.functions.size(), kMostTried))) {
    const std::string name(source.name_of(function));
    if (name == "main" || name.starts_with('_') || !is_callable(source, function)) continue;
    const spec::Call call = typed_as(source, function, shown);
    if (!complaint_about(source, function, routines_of(call).front()).empty()) continue;
    // A helper is called by something else in the source.
    const bool is_called = std::ranges::count(source.tokens, name, &Token::text) > 1;
    const std::tuple rank(
        folded(name) == folded(shown.name), function.is_in("Solution"),
        !function.has_modifier("private"), !is_called,
        function.parameters && function.parameters->size() == shown.parameters.size());
    if (best && rank <= best_rank) continue;
    best = call;
    best_rank = rank;
  }
  return best;
}

std::vector<std::size_t> argument_positions(const Outline& source, const Routine& routine) {
  const bool after_object =
      source.dialect.grammar.passes_object && routine.role == Routine::Role::kMethod;
  std::vector<std::size_t> positions = {after_object ? 1U : 0U};
  for (const spec::Parameter& parameter : routine.parameters) {
    const int sizes = source.dialect.grammar.passes_sizes ? parameter.type.dimensions : 0;
    positions.push_back(positions.back() + 1 + static_cast<std::size_t>(sizes));
  }
  return positions;
}

}  // namespace judge::dialect
