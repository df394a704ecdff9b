// The one walk over a spec. A source supplies each value, the walker holds it to every rule, and
// sinks hear of what passed. Reading, generating, shrinking and enumerating differ only in those.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/spec/relations.h"
#include "judge/spec/state.h"

namespace judge::spec {

class Source {
 public:
  virtual ~Source() = default;

  virtual Int scalar(const Field& field, Range range) = 0;
  // Appends the numbers or words that `value` has the shape for. Fewer end the walk.
  virtual void array(const Field& field, Value& value) = 0;
  virtual std::size_t form(const Part& line) = 0;

  virtual void literal(const std::string& /*word*/) {}
  virtual void end_line(const Form& /*form*/) {}
  virtual bool retry_line() { return false; }  // After a line broke a rule of its own.
  virtual void begin_repeat(const Block& /*body*/) {}
  virtual bool begin_row(const Block& /*body*/) { return true; }  // False ends the rows early.
  virtual void end_repeat(const Block& /*body*/) {}
};

class Sink {
 public:
  virtual ~Sink() = default;

  virtual void line(const Part& line, std::size_t form) = 0;
  virtual void begin_row(const Block& /*body*/) {}
  virtual void end_repeat(const Block& /*body*/, Int /*rows*/) {}
  virtual void condition(Id /*id*/) {}
};

struct Violation {
  std::string variable;
  std::string message;
  Offset at = 0;      // Of the rule.
  Int grid_row = -1;  // If the value is in a grid.
  bool too_large = false;
};

class Walker {
 public:
  Walker(State& state, Source& source, std::vector<Sink*> sinks = {});

  // Walks the input or the output block; false if a rule was broken.
  [[nodiscard]] bool walk(Id root = kInputBlock);
  [[nodiscard]] const Violation& violation() const { return violation_; }

 private:
  bool walk_parts(const Block& block);
  bool walk_line(const Block& block, const Part& part);
  bool fill_line(const Part& part, const Form& form);
  bool fill_scalar(const Field& field);
  bool fill_array(const Field& field);
  bool check_array(const Field& field, const Value& value);
  bool commit(const Block& block, const Field& field);
  bool walk_repeat(const Part& part);
  bool walk_rows(const Block& body, Int& rows);
  bool differs_from_terminators(std::string_view line, Offset at);
  bool check_conditions(const Part& part, Id branch);
  bool set_range(const Field& field);
  void add_to_total(Id id);
  bool spend(Wide values, Offset at);

  // Cold, which keeps the making of messages out of the loop over rows.
  [[gnu::cold]] bool refuse_edge(const Graph& graph, std::string_view complaint);
  [[gnu::noinline]] bool opens_rows(const Part& part, const Form& form);
  [[gnu::cold]] bool refuse_size(Offset at);
  [[gnu::cold]] bool refuse(Offset at, std::string message);
  [[gnu::cold]] bool refuse_value(const Field& field, std::size_t index,
                                  std::string_view complaint);
  [[gnu::cold]] bool refuse_range(const Field& field, std::size_t index);
  [[gnu::cold]] bool refuse_condition(const Condition& condition);

  const Syntax& syntax_;
  State& state_;
  Source& source_;
  std::vector<Sink*> sinks_;
  std::vector<ArrangementCheck> arrangements_;  // By field.
  std::vector<GraphCheck> graphs_;              // By block.
  // Repeats that end with a line of their own, and whose current row has no token yet.
  std::vector<const Block*> unopened_;
  bool line_is_blank_ = false;  // Known only while there are such repeats.
  Violation violation_;
};

}  // namespace judge::spec
