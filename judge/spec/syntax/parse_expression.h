// Parses expressions, and knows which names they may use.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/spec/syntax/scanner.h"
#include "judge/spec/syntax/syntax.h"

namespace judge::spec {

// The part that a `where` follows.
struct RuledPart {
  Id first = 0;              // The first field that it declared.
  Repeat* repeat = nullptr;  // Unless it is a line.
};

class ExpressionParser {
 public:
  ExpressionParser(Scanner& scanner, Syntax& syntax) : scanner_(scanner), syntax_(syntax) {}

  [[nodiscard]] Expr expression();
  // With `in_rows`, it may be a name inside a repeat that has ended.
  [[nodiscard]] const Field& field(bool in_rows = false);
  // A quoted character or a class, of which `field` can hold every character.
  [[nodiscard]] std::string letters_of(const Field& field);
  // One such character, as its index in the field's class.
  [[nodiscard]] Expr character_of(const Field& field);
  // `c == 'L'` or `c != 'L'`. Reads nothing otherwise.
  [[nodiscard]] std::optional<Predicate> character_test();
  // Ends a line that starts with a quoted word, so that its alternatives can be counted.
  void end_choice(const Line& line, Id choice);

  // Where the text is being read.
  std::vector<Id> visible;
  Id block = kInputBlock;
  std::optional<Branch> branch;
  std::optional<RuledPart> ruled;  // Inside a `where`.
  // The array of the ruled line that was named outside a total, until the caller resets it.
  std::optional<Id> named_array;

 private:
  struct CountedWord {
    std::string word;
    Offset at = 0;
    Id total = 0;
  };

  Expr sum_of_products(int depth);
  Expr product(int depth);
  Expr factor(int depth);
  Expr atom(int depth);
  Expr function(int depth);
  Expr operation(Expr::Op op, Expr left, Expr right, Offset at);
  void spend_operators(int count, Offset at);
  Expr operand(const Field& named, Offset at);
  Expr length();
  Expr total(bool counts, Expr::Op op, Offset at, int depth);
  void check_term(const Expr& term, bool counts, Offset at) const;
  Expr count_of_alternative(Offset at);
  Expr add_total(Total total, Expr::Op op, Offset at);
  bool merge_sums(const Expr& left, const Expr& right);
  [[nodiscard]] bool is_visible(Id field) const;
  [[nodiscard]] Id block_around(Id inner) const;

  Scanner& scanner_;
  Syntax& syntax_;
  int operators_ = 0;
  bool in_total_ = false;
  std::vector<std::pair<std::string, Branch>> openings_;  // Of the lines that have ended.
  std::vector<CountedWord> counted_;                      // On the line being read.
};

// Reads what follows `where`.
void parse_rules(Scanner& scanner, Syntax& syntax, ExpressionParser& expressions, Clause& clause,
                 RuledPart part);

}  // namespace judge::spec
