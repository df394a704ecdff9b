// What a spec says, as tables that refer to each other by index. What follows from it is in
// analysis/model.h.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "judge/spec/call.h"
#include "judge/spec/syntax/expression.h"
#include "judge/spec/syntax/pattern.h"

namespace judge::spec {

// The ids of blocks. Those of repeats follow.
inline constexpr Id kInputBlock = 0;
inline constexpr Id kOutputBlock = 1;
[[nodiscard]] constexpr bool is_repeat(Id block) { return block > kOutputBlock; }

inline constexpr Int kMaxValues = 30'000'000;  // In one input: numbers, characters and lines.

inline constexpr Int kOpenSize = 1000;  // The most that is generated where a spec sets no limit.

// One of the alternatives of a line.
struct Branch {
  Id choice = 0;  // The field that says which was taken.
  std::size_t form = 0;

  bool operator==(const Branch&) const = default;
};

// `sum(term)`, `min(term)`, `max(term)` or `count(term, match)`, over an array, a word or the rows
// of a repeat.
struct Total {
  Expr term;
  // How terms combine; or the number, or any of the characters, to count.
  std::variant<Expr::Op, Expr, std::string> match = Expr::Op::kAdd;
  Id trigger = 0;  // The last field that the term needs.
  Id block = 0;    // Each of its rows has a total of its own.

  [[nodiscard]] bool is_count() const { return !std::holds_alternative<Expr::Op>(match); }
  [[nodiscard]] Expr::Op op() const {
    return is_count() ? Expr::Op::kAdd : std::get<Expr::Op>(match);
  }
  [[nodiscard]] bool is_extreme() const { return op() != Expr::Op::kAdd; }
  [[nodiscard]] bool is_sum() const { return !is_count() && !is_extreme(); }
  [[nodiscard]] Wide joined(Wide so_far, Wide more) const {
    if (!is_extreme()) return so_far + more;
    return op() == Expr::Op::kMax ? std::max(so_far, more) : std::min(so_far, more);
  }
  [[nodiscard]] const Expr* number() const { return std::get_if<Expr>(&match); }
  [[nodiscard]] const std::string* letters() const { return std::get_if<std::string>(&match); }
};

// A comparison in a `where`, or several joined by `or`.
struct Condition : Predicate {
  Offset at = 0;
  std::string text;
  std::string left_text;  // These two are empty with `or`, and for a character.
  std::string right_text;
  Id block = 0;
  std::optional<Branch> branch;
  std::optional<Id> array;  // If it holds for each element of one.
};

// `1..n`. A real is held as an integer, scaled by its decimals.
struct Numbers {
  Offset at = 0;
  Expr low;
  Expr high;
  std::string low_text;
  std::string high_text;
  int decimals = 0;
  bool prime = false;
  bool is_open = false;  // `1..*`

  [[nodiscard]] std::string text() const { return low_text + ".." + high_text; }
};

// `[a-z]`. A character is held as its index in the alphabet.
struct Letters {
  std::string alphabet;
};

// By character: its index in `alphabet`, or -1.
using LetterIndices = std::array<std::int16_t, 256>;
[[nodiscard]] LetterIndices letter_indices(std::string_view alphabet);

// `distinct`, `sorted` and their like. For a lone value, it holds over the rows of its repeat.
struct Arrangement {
  enum class Order : std::uint8_t { kAny, kRising, kFalling };

  bool unique = false;
  Order order = Order::kAny;
};

// The rules on a whole array or word.
struct Border {
  Expr value;
};
struct Diagonal {
  Expr value;
};
struct Symmetric {};
struct Balanced {
  std::string pairs;  // Each opening character, then the one that closes it.
};
struct Rearranges {
  Id other = 0;
};
struct Differs {
  Id other = 0;
};

// The cells of a grid that hold any of `members` are one region.
struct Region {
  std::vector<Int> members;
};
// Each value is the parent of its index. This one may be on a value in each row of a repeat, too.
struct Forest {
  Id index = 0;
};

struct ArrayRule {
  std::variant<Border, Diagonal, Symmetric, Balanced, Rearranges, Differs, Region, Forest> kind;
  Offset at = 0;
  std::string text;
};

// The `i` of `a[i in 1..n]`.
struct NamedIndex {
  Id field = 0;
  std::size_t axis = 0;
};

// A name and what it may hold.
struct Field {
  // Only a value is written out. A counter is the count in `repeat 1..9` or `a[1..9]`.
  enum class Role : std::uint8_t { kValue, kCounter, kChoice, kRowIndex, kElementIndex };

  std::string name;
  Offset at = 0;
  Id id = 0;
  Id block = 0;
  std::optional<Branch> branch;
  Role role = Role::kValue;
  std::vector<Expr> dimensions;
  std::vector<NamedIndex> indices;
  std::variant<Numbers, Letters, Pattern> domain;
  Arrangement arrangement;
  std::vector<ArrayRule> rules;

  [[nodiscard]] bool is_number() const { return std::holds_alternative<Numbers>(domain); }
  [[nodiscard]] bool is_letter() const { return std::holds_alternative<Letters>(domain); }
  [[nodiscard]] bool is_word() const { return std::holds_alternative<Pattern>(domain); }
  [[nodiscard]] const Numbers& numbers() const { return std::get<Numbers>(domain); }
  [[nodiscard]] const std::string& alphabet() const { return std::get<Letters>(domain).alphabet; }
  [[nodiscard]] const Pattern& pattern() const { return std::get<Pattern>(domain); }
  [[nodiscard]] int decimals() const { return is_number() ? numbers().decimals : 0; }

  [[nodiscard]] bool is_prime() const { return is_number() && numbers().prime; }
  [[nodiscard]] bool may_hold_space() const;
  [[nodiscard]] bool is_open() const {
    return is_word() ? pattern().is_open : is_number() && numbers().is_open;
  }

  [[nodiscard]] bool is_scalar() const { return dimensions.empty() && !is_word(); }
  [[nodiscard]] bool is_index() const { return role >= Role::kRowIndex; }
  [[nodiscard]] bool is_unique() const { return arrangement.unique; }
  [[nodiscard]] bool is_ordered() const { return arrangement.order != Arrangement::Order::kAny; }
  [[nodiscard]] bool is_falling() const {
    return arrangement.order == Arrangement::Order::kFalling;
  }
  [[nodiscard]] bool is_arranged() const { return is_unique() || is_ordered(); }

  // Null if it has none of that kind.
  template <typename Kind>
  [[nodiscard]] const Kind* rule() const {
    for (const ArrayRule& each : rules) {
      if (const Kind* found = std::get_if<Kind>(&each.kind)) return found;
    }
    return nullptr;
  }
};

using Item = std::variant<Id, std::string>;  // A field, or a quoted word.

// One alternative of a line. An empty line has no items.
struct Form {
  std::vector<Item> items;
  std::vector<Id> fields;  // Those among the items.

  // Its first item if that is a quoted word, else empty.
  [[nodiscard]] std::string_view opening() const;
};

// What a line and a repeat share: a place, and the rules of a `where`.
struct Clause {
  Offset at = 0;
  std::vector<Id> conditions;
  Offset end = 0;
};

struct Line : Clause {
  Id block = 0;
  std::vector<Form> forms;
  std::optional<Id> choice;  // If it starts with a quoted word.
};

using Part = std::variant<Line, Id>;  // A line, or the block of a repeat.

struct Block {
  Id id = 0;
  std::vector<Part> parts;
  std::vector<Id> fields;
};

// The relations on a repeat whose rows are edges.
struct Graph {
  Id from = 0;
  Id to = 0;
  Offset at = 0;
  bool tree = false;
  bool simple = false;
  bool connected = false;
  bool dag = false;
  bool rooted = false;  // Then it is connected too.
};

// `distinct(x, y)`: no two rows agree in all of the fields.
struct DistinctRows {
  std::vector<Id> fields;  // In the order they are declared.
  Id block = 0;
  Offset at = 0;
  std::string text;
};

struct Repeat : Block, Clause {
  struct Counted {};
  struct UntilEof {};
  using Ending = std::variant<Counted, UntilEof, std::string>;  // The last is `until "0 0"`.

  Id parent = 0;
  Expr count;
  std::optional<Id> counter;  // For `repeat 1..9`.
  std::optional<Id> index;    // For `repeat i in 1..n`.
  Ending ending;
  std::string name;  // From `as`.
  std::optional<Graph> graph;

  [[nodiscard]] bool is_counted() const { return std::holds_alternative<Counted>(ending); }
  [[nodiscard]] const std::string* terminator() const { return std::get_if<std::string>(&ending); }
};

struct Syntax {
  std::string file;
  std::string text;
  std::vector<Field> fields;  // In the order they are written.
  std::array<Block, 2> roots{{{kInputBlock}, {kOutputBlock}}};
  Offset output_at = 0;
  std::vector<Repeat> repeats;
  std::vector<Condition> conditions;
  std::vector<Total> totals;
  std::vector<DistinctRows> distinct_rows;
  std::optional<Call> call;
  Offset call_at = 0;
  std::vector<Offset> parameters_at;

  // Throws a UserError with a caret at `at`.
  [[noreturn]] void fail(Offset at, const std::string& message) const;

  [[nodiscard]] std::size_t block_count() const { return roots.size() + repeats.size(); }
  [[nodiscard]] const Repeat& repeat(Id id) const { return repeats[id - roots.size()]; }
  [[nodiscard]] Repeat& repeat(Id id) { return repeats[id - roots.size()]; }
  [[nodiscard]] const Block& block(Id id) const { return is_repeat(id) ? repeat(id) : roots[id]; }
  [[nodiscard]] Block& block(Id id) { return is_repeat(id) ? repeat(id) : roots[id]; }

  [[nodiscard]] bool is_within(Id block, Id ancestor) const;
  [[nodiscard]] bool in_input(const Field& field) const {
    return is_within(field.block, kInputBlock);
  }
  [[nodiscard]] bool is_edge_end(const Field& field) const;
};

// Throws UserError at the first mistake.
[[nodiscard]] Syntax parse_syntax(std::string text, std::string file);

}  // namespace judge::spec
