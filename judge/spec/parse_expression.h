// Parses expressions and `where` clauses, and knows which names they may use.
#pragma once

#include <string>
#include <vector>

#include "judge/spec/scanner.h"
#include "judge/spec/syntax.h"

namespace judge::spec {

class ExpressionParser {
 public:
  ExpressionParser(Scanner& scanner, Syntax& syntax) : scanner_(scanner), syntax_(syntax) {}

  [[nodiscard]] Expr expression();
  // Reads what follows `where`. The part stands in `block`, and declared the fields from `first`.
  void where(Part& part, Id block, Id first);

  std::vector<Id> visible;

 private:
  Expr sum_of_products(int depth);
  Expr product(int depth);
  Expr factor(int depth);
  Expr function(int depth);
  Expr operation(Expr::Op op, Expr left, Expr right, Offset at);
  Id field(bool any_shape);
  Expr total(bool counts, Offset at, int depth);
  Expr match_for(const Field& counted, int depth);
  void count_terms(Total& total) const;
  void comparison();
  bool relation();

  Scanner& scanner_;
  Syntax& syntax_;
  int operators_ = 0;
  Part* part_ = nullptr;  // These three are set inside a `where`.
  Id block_ = kNone;
  Id first_ = kNone;
  bool sees_rows_ = false;  // Whether the names inside the part's repeat can be used.
};

}  // namespace judge::spec
