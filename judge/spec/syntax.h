// What a spec says, as tables that refer to each other by index.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "judge/spec/call.h"
#include "judge/spec/pattern.h"

namespace judge::spec {

using Int = std::int64_t;
using Wide = __int128;  // Holds any product of two values, so `a*b <= 1e18` can be checked.
using Id = std::size_t;
using Offset = std::size_t;  // Into the spec's text.

inline constexpr Id kNone = std::numeric_limits<Id>::max();
inline constexpr Id kInputBlock = 0;
inline constexpr Id kOutputBlock = 1;
inline constexpr Wide kHuge = Wide{1} << 120;  // Stands for "unbounded" in an Interval.

inline constexpr Int kMaxValues = 30'000'000;  // In one input: numbers, characters and lines.
inline constexpr std::size_t kMaxTextBytes = std::size_t{256} << 20;

template <typename Number>
struct Bounds {
  Number low = 0;
  Number high = 0;

  [[nodiscard]] bool empty() const { return low > high; }
  [[nodiscard]] bool contains(Wide value) const { return low <= value && value <= high; }
  [[nodiscard]] bool meets(Bounds other) const { return low <= other.high && other.low <= high; }
  [[nodiscard]] Wide width() const { return Wide{high} - low + 1; }
  [[nodiscard]] Number clamp(Wide value) const {
    return static_cast<Number>(std::max<Wide>(low, std::min<Wide>(high, value)));
  }
};
using Range = Bounds<Int>;
using Interval = Bounds<Wide>;

inline constexpr Range kAnyInt{std::numeric_limits<Int>::min(), std::numeric_limits<Int>::max()};

struct Expr {
  enum class Op : std::uint8_t { kConstant, kName, kTotal, kAdd, kSub, kMul, kDiv, kMin, kMax };

  Op op = Op::kConstant;
  Offset at = 0;
  Wide constant = 0;
  Id id = kNone;               // Of the field or total.
  std::vector<Expr> operands;  // Two, for an operator.
};

// `sum(term)` or `count(term, match)`, over an array or the rows of a repeat.
struct Total {
  Expr term;
  std::optional<Expr> match;
  Id trigger = kNone;     // The last field that the term needs.
  Id block = kNone;       // Where its `where` stands.
  Id condition = kNone;   // Set if the total is the whole left side of that condition.
  Expr terms;             // How many are added up, at most.
  bool may_skip = false;  // Whether the trigger is in an alternative, so there may be fewer.
  Interval step;          // What one term can add.
};

enum class Comparison : std::uint8_t { kLess, kAtMost, kEqual, kUnequal, kAtLeast, kMore };

struct Condition {
  Expr left;
  Comparison comparison = Comparison::kAtMost;
  Expr right;
  Offset at = 0;
  std::string left_text;
  std::string right_text;
  std::string text;  // As written. Empty if implied, such as that a range is not empty.
  Id block = kNone;
  Id branch = kNone;
};

enum class Kind : std::uint8_t { kNumber, kCharacter, kWord };
enum class Order : std::uint8_t { kAny, kSorted, kIncreasing };

// The array or repeat whose length gives a name that a `call` does not pass.
struct Measure {
  std::size_t argument = 0;
  std::size_t axis = 0;
  Expr length;
};

// A name and what it may hold. A real is held as an integer, scaled by its decimals, and a
// character as its index in the alphabet.
struct Field {
  std::string name;
  Offset at = 0;
  Id id = kNone;
  Id block = kNone;
  Id branch = kNone;     // The alternative that it belongs to, if its line has several.
  std::size_t slot = 0;  // Its place in a recorded row.
  Kind kind = Kind::kNumber;
  std::vector<Expr> dimensions;
  Expr low;
  Expr high;
  std::string low_text;
  std::string high_text;
  int decimals = 0;
  std::string alphabet;
  Pattern pattern;
  bool distinct = false;  // For a lone value, these two hold over the rows of its repeat.
  Order order = Order::kAny;
  bool unwritten = false;  // The count of `repeat 1..9`.
  Range bounds;            // Over all inputs.

  // Found by analyse().
  bool is_size = false;
  bool counts_tests = false;   // A size whose rows hold the sizes that matter.
  bool shares_limit = false;   // A size that a `where` trades against a later one.
  bool limits_others = false;  // It stands in an upper bound.
  bool is_used = false;        // Some other rule depends on its value.
  bool is_steady = false;      // Its bounds are the same in every row of its repeat.
  std::vector<Id> guards;      // Conditions to keep in mind when choosing it.
  std::vector<Id> totals;      // Those whose term needs it.

  // Found by bind_call().
  std::optional<std::size_t> argument;
  std::optional<Measure> measure;

  [[nodiscard]] bool is_scalar() const { return dimensions.empty() && kind != Kind::kWord; }
  [[nodiscard]] bool is_unique() const { return distinct || order == Order::kIncreasing; }
  [[nodiscard]] bool is_arranged() const { return distinct || order != Order::kAny; }
};

struct Item {
  Id field = kNone;  // Or else a literal.
  std::string literal;
};

// One alternative of a line.
struct Form {
  std::vector<Item> items;
  Id branch = kNone;
};

// A line or a repeat, with its `where`.
struct Part {
  Offset at = 0;
  Id block = kNone;  // That it stands in.
  std::size_t slot = 0;
  std::vector<Form> forms;
  Id body = kNone;
  std::vector<Id> conditions;
  std::vector<Id> totals;
};

// The relations on a repeat whose rows are edges.
struct Graph {
  Id from = kNone;
  Id to = kNone;
  Offset at = 0;
  bool tree = false;
  bool simple = false;
  bool connected = false;
  bool dag = false;
  int direction = 0;  // 1 if other rules want from < to, -1 for from > to.
};

// The input, the output, or the body of a repeat.
struct Block {
  enum class End : std::uint8_t { kCounted, kTerminator, kEof };

  Id id = kNone;
  Id parent = kNone;
  Offset at = 0;
  std::size_t slot = 0;   // Of its rows, in a row of its parent.
  std::size_t slots = 0;  // In each of its own rows.
  std::vector<Part> parts;
  std::vector<Id> fields;
  Expr count;
  Id count_field = kNone;  // For `repeat 1..9`.
  End end = End::kCounted;
  std::string terminator;
  std::string name;  // From `as`.
  std::optional<Graph> graph;
  std::optional<std::size_t> argument;

  [[nodiscard]] bool is_edge_end(Id field) const {
    return graph && (graph->from == field || graph->to == field);
  }
};

struct Syntax {
  std::string file;
  std::string text;
  bool allows_empty_ranges = true;  // For an array that is empty too. Steers choices only.
  std::vector<Field> fields;        // In the order they are written.
  std::vector<Block> blocks;
  std::vector<Condition> conditions;
  std::vector<Total> totals;
  std::optional<Call> call;
  std::vector<Offset> parameters_at;
  std::optional<std::size_t> undescribed;  // The first parameter that no field describes.

  // Throws a UserError with a caret at `at`.
  [[noreturn]] void fail(Offset at, const std::string& message) const;
  [[nodiscard]] bool is_within(Id block, Id ancestor) const;
  [[nodiscard]] bool in_input(const Field& field) const {
    return is_within(field.block, kInputBlock);
  }
  // Throws UserError unless inputs can be made from the spec alone.
  void require_generable() const;
};

// The stages that Spec::parse() runs, in order.
void parse_parts(Syntax& syntax);
void analyse(Syntax& syntax);
void bind_call(Syntax& syntax);

}  // namespace judge::spec
