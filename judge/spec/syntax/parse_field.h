// Parses one name with what it may hold, as in `a[n]: 1..9 distinct`.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "judge/spec/syntax/parse_expression.h"

namespace judge::spec {

// How many integers the range has.
[[nodiscard]] Expr length_of(const Numbers& range);

class FieldParser {
 public:
  FieldParser(Scanner& scanner, Syntax& syntax, ExpressionParser& expressions)
      : scanner_(scanner), syntax_(syntax), expressions_(expressions) {}

  Id field();
  // `i in 1..n`. Reads nothing if that does not follow.
  [[nodiscard]] std::optional<Field> index(Field::Role role);
  // An expression, or a range for which it declares a counter with that name.
  [[nodiscard]] Expr count(const std::string& counter);
  // Adds the field to the block and alternative that are being read.
  Id declare(Field field);

 private:
  [[noreturn]] void missing_colon(const Field& field);
  Numbers integers();
  Numbers numbers();
  bool accept_open_end(Numbers& range);
  void qualities(Field& field);
  void make_balanced(Field& field, Offset at);

  Scanner& scanner_;
  Syntax& syntax_;
  ExpressionParser& expressions_;
  std::size_t names_ = 0;
};

}  // namespace judge::spec
