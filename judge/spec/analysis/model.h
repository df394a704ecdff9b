// A spec's syntax, with all that follows from it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "judge/spec/syntax/syntax.h"

namespace judge::spec {

// With a `call`, a position counts the arguments, or inside a repeat the items of its row.
struct Argument {
  std::size_t position = 0;
  Type type;
};

// The array or repeat whose length gives a name that a `call` does not pass.
struct Measure {
  std::size_t position = 0;
  std::size_t axis = 0;
  Expr length;
};

// What the rows of a repeat are to a `call`.
struct PassedRows {
  enum class Kind : std::uint8_t {
    kValues,  // Each is one value, which may be an array.
    kLists,   // Each is an array of the single values of a line.
    kCalls    // Each calls a method.
  };

  std::size_t position = 0;
  Kind kind = Kind::kValues;
  Type item;  // Of a list.
};

// What a size counts.
enum class Counts : std::uint8_t {
  kElements,
  kTests,  // Rows that hold the sizes that matter.
  kShares  // Rows whose values share a limited sum.
};

struct FieldFacts {
  // Of a number, of a letter's index, or of a word's length.
  Expr low;
  Expr high;
  Range bounds;            // Over all inputs.
  std::size_t slot = 0;    // Its place in a recorded row.
  bool is_steady = false;  // Its bounds are the same in every row of its repeat.
  bool is_used = false;    // Some other rule depends on its value.

  // What the walker updates when it has the value.
  std::vector<Id> tallies;   // The totals that it triggers.
  std::vector<Id> row_sets;  // The rules of distinct rows in which it comes last.
  bool heeds_rows = false;   // Whether earlier rows can rule out a value.
  bool spans_rows = false;   // Whether any rule over the rows of its repeat needs it.

  // What to keep in mind when choosing it.
  std::vector<Id> guards;  // Constraints. Those of an array are on each element.
  std::vector<Id> totals;
  bool is_steered = false;  // Whether there are any, or it is prime.

  // What it means for the size of the input.
  bool is_size = false;
  Counts counts = Counts::kElements;
  bool is_position = false;    // A size bounds it, as it does an index or a vertex.
  bool limits_others = false;  // It stands in an upper bound.
  bool shortens = false;       // The higher it is, the shorter is some array.
  std::vector<Id> rivals;      // Later fields that can be higher when it is lower.

  // How it is read.
  bool has_spaces = false;          // So that it takes the rest of its line.
  std::optional<Int> tokens_after;  // For the counter of an array: those after the array.
  std::variant<std::monostate, Argument, Measure> passing;

  [[nodiscard]] const Argument* argument() const { return std::get_if<Argument>(&passing); }
  [[nodiscard]] const Measure* measure() const { return std::get_if<Measure>(&passing); }
  [[nodiscard]] bool is_tree() const {
    return argument() != nullptr && argument()->type.element == Element::kTreeNode;
  }
};

struct BlockFacts {
  std::size_t slot = 0;   // Of its rows, in a row of its parent.
  std::size_t slots = 0;  // In each of its own rows.
  Id first_field = 0;     // The fields inside a repeat, at any depth, are from here to the last.
  Id last_field = 0;
  std::vector<Id> totals;  // Those that start afresh with the repeat.
  int direction = 0;       // 1 if rules want its edges to have from < to, -1 for from > to.
  // Whether it is counted, and each row is one line of integers whose ranges are steady.
  bool is_table = false;
  std::optional<PassedRows> passing;
};

struct TotalFacts {
  struct Level {
    Id block = 0;
    Expr terms;  // How many one row of the block adds up, at most.
  };

  std::vector<Level> levels;    // From the trigger's block out to the total's own.
  std::vector<Id> constraints;  // Those that always apply to it.
  // A condition with the total alone on its left, and a right side that is known before it.
  std::optional<Id> limit;
  bool only_grows = false;
  Wide start = 0;  // Its value with no terms. For max() it is the lowest that a term can be.
};

// Something that every valid input meets: a condition, or what the spec implies, such as that a
// range is not empty.
struct Constraint : Predicate {
  Id block = 0;
  std::optional<Branch> branch;
};

struct Model : Syntax {
  struct Gap {
    Offset at = 0;
    std::string message;
  };

  // Throws UserError if no input can meet the spec, or its values do not suit its `call`.
  explicit Model(Syntax syntax);

  [[nodiscard]] const FieldFacts& of(const Field& field) const { return field_facts[field.id]; }
  [[nodiscard]] const BlockFacts& of(const Block& block) const { return block_facts[block.id]; }
  // The fields that `expr` names or adds up, and those that decide how many terms its totals have.
  [[nodiscard]] std::vector<Id> fields_behind(const Expr& expr) const;
  // Throws UserError unless inputs can be made from the spec alone.
  void require_generable() const;

  // Each has the index of what it describes.
  std::vector<FieldFacts> field_facts;
  std::vector<BlockFacts> block_facts;
  std::vector<TotalFacts> total_facts;

  std::vector<Constraint> constraints;
  std::vector<Id> contenders;      // Fields that cannot all be at their highest in one input.
  std::optional<Gap> undescribed;  // The first thing that a `call` needs and the spec lacks.
};

// How many numbers, characters or words the field has.
[[nodiscard]] Expr element_count(const Field& field);

// Whether its rules allow no loop, and only one edge between two vertices.
[[nodiscard]] bool has_simple_edges(const Model& model, const Repeat& repeat);

// The stages that make a Model, in order.
void link_names(Model& model);
void find_constraints(Model& model);
void find_sizes(Model& model);
void bind_call(Model& model);
void check_readable_as_text(Model& model);

}  // namespace judge::spec
