// The one walk over a spec. A source supplies each value, the walker holds it to every rule, and
// sinks hear of what passed. Reading, generating, shrinking and enumerating differ only in those.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/spec/analysis/state.h"
#include "judge/spec/walk/array_check.h"
#include "judge/spec/walk/forest.h"
#include "judge/spec/walk/relations.h"

namespace judge::spec {

class Source {
 public:
  virtual ~Source() = default;

  virtual Int scalar(const Field& field, Range range) = 0;
  // Appends the numbers or words that `value` has the shape for. Fewer end the walk.
  virtual void array(const Field& field, Value& value) = 0;
  // For a line that starts with a quoted word: which alternative it is.
  virtual std::size_t form(const Line& line) = 0;

  virtual void literal(const std::string& /*word*/) {}
  virtual void end_line(const Form& /*form*/) {}
  virtual bool retry_line() { return false; }  // After a line broke a rule of its own.
  virtual void begin_repeat(const Repeat& /*body*/) {}
  virtual bool begin_row(const Repeat& /*body*/) { return true; }  // False ends the rows early.
  virtual void end_repeat(const Repeat& /*body*/) {}
  // A short cut for a table, whose lines are many and short: fills `cells` with as many of the next
  // rows as need no special care, and gives their number. They are not retried.
  virtual std::size_t table_rows(const Repeat& /*body*/, std::span<Int> /*cells*/) { return 0; }
};

class Sink {
 public:
  virtual ~Sink() = default;

  virtual void line(const Line& line, const Form& form) = 0;
  virtual void begin_row(const Repeat& /*body*/) {}
  virtual void end_repeat(const Repeat& /*body*/, Int /*rows*/) {}
  virtual void condition(Id /*id*/) {}
  // A sink that takes tables hears of some rows only as cells.
  [[nodiscard]] virtual bool takes_tables() const { return false; }
  virtual void table_rows(const Repeat& /*body*/, std::span<const Int> /*cells*/) {}
};

struct Violation {
  std::string variable;
  std::string message;
  Offset at = 0;      // Of the rule.
  Int grid_row = -1;  // If the value is in a grid.
  bool too_large = false;
  std::size_t later_rows = 0;  // Of a table, that the source had given with the one at fault.
};

class Walker {
 public:
  Walker(State& state, Source& source, std::vector<Sink*> sinks = {});

  // Walks the input or the output block; false if a rule was broken.
  [[nodiscard]] bool walk(Id root = kInputBlock);
  [[nodiscard]] const Violation& violation() const { return violation_; }

 private:
  bool walk_parts(const Block& block);
  bool walk_line(const Line& line);
  bool fill_line(const Line& line, const Form& form);
  bool fill_scalar(const Field& field, const FieldFacts& facts);
  bool fill_array(const Field& field);
  bool check_array(const Field& field);
  bool check_conditions(const Clause& part);
  bool check_elements(const Condition& condition, const Field& array);
  bool commit(const Field& field);
  bool add_to_rows(const Field& field, bool keep);
  bool add_to_total(Id id);
  bool walk_repeat(const Repeat& body);
  bool begin_rows(const Repeat& body, Int rows);
  bool walk_rows(const Repeat& body, Int& rows);
  bool walk_table(const Repeat& body);
  bool check_table_row(const Repeat& body, const Int* cells);
  [[gnu::noinline]] bool opens_rows(const Line& line, const Form& form);
  bool differs_from_terminators(std::string_view line, Offset at);
  bool spend(Wide values, Offset at);

  // Each sets the violation and returns false. Cold, which keeps them out of the loop over rows.
  [[gnu::cold]] bool refuse(Offset at, std::string message, std::string variable = "");
  [[gnu::cold]] bool refuse_size(Offset at);
  [[gnu::cold]] bool refuse_value(const Field& field, const Flaw& flaw);
  [[gnu::cold]] bool refuse_values(const std::vector<Id>& fields, Offset at,
                                   std::string_view article, std::string_view complaint);
  [[gnu::cold]] bool refuse_edge(const Graph& graph, std::string_view complaint);
  [[gnu::cold]] bool refuse_outside(const Field& field);
  [[gnu::cold]] bool refuse_empty_range(const Field& field);
  [[gnu::cold]] bool refuse_condition(const Condition& condition);

  const Model& model_;
  State& state_;
  Source& source_;
  std::vector<Sink*> sinks_;
  std::vector<ArrangementCheck> arrangements_;  // By field.
  std::vector<ForestCheck> forests_;            // By field.
  std::vector<GraphCheck> graphs_;              // By block.
  std::vector<RowSet> row_sets_;                // By rule.
  // Repeats that end with `until`, and whose current row has no token yet.
  std::vector<const Repeat*> unopened_;
  bool line_is_blank_ = false;  // Known only while there are such repeats.
  std::vector<Int> cells_;
  Violation violation_;
};

}  // namespace judge::spec
