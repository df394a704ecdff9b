#include "judge/statement/bounds.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/statement/regex.h"
#include "judge/statement/terms.h"

namespace judge::statement {
namespace {

using Kind = Relation::Kind;

// A pattern for numbers with fewer digits than the bound has. Samples of 0 and 1 may be binary.
std::string numerals_below(Number bound, const Seen& seen) {
  const bool is_binary =
      seen.letters == std::set{'0', '1'} && std::exp2(std::round(std::log2(bound))) == bound;
  return is_binary
             ? fmt::format("1[01]{{0,{}}}", static_cast<int>(std::log2(bound) + 1e-9) - 1)
             : fmt::format("[1-9][0-9]{{0,{}}}", static_cast<int>(std::log10(bound) + 1e-9) - 1);
}

class RelationApplier {
 public:
  explicit RelationApplier(Trial& trial) : trial_(trial) {}

  // `number` is the sentence's.
  bool apply(const Relation& relation, const Sentence& sentence, std::size_t number) {
    const auto& [left, sign, right, kind] = relation;
    sentence_ = sentence.part == Part::kInput ? std::optional(number) : std::nullopt;
    if (is_about_indexes(relation) || (constant_value(left) && constant_value(right))) return true;
    const std::string subscripts = R"([^\[]*(\[[^\]]*[ijk][^\]]*\])[^\[]*|(?s:.))";
    const std::string left_index = replace(subscripts, "$1", left),
                      right_index = replace(subscripts, "$1", right);
    if (!left_index.empty() && !right_index.empty() && !left_index.starts_with(right_index) &&
        !right_index.starts_with(left_index)) {
      return apply_between_rows(relation);
    }
    if (sign == "==")
      return apply_equality(left, right) || apply_equality(right, left) ||
             add_rule(relation, sentence);
    if (sign == "!=") return add_rule(relation, sentence) || add_unequal_pairs(relation);
    return apply_bound(left, right, /*is_high=*/true, relation) ||
           apply_bound(right, left, /*is_high=*/false, relation) ||
           (kind < Kind::kAside && kind != Kind::kImplied && add_rule(relation, sentence));
  }

  // Gives the bounds of a subject that the page does not name, or that no field was named after,
  // to the first line that has none, or to all such lines.
  bool apply_unnamed(const std::vector<Relation>& relations, const Sentence& sentence,
                     bool to_all) {
    if (has(R"((?i)\b(?:answer|result)\b|정답|결과|(?:방법|경우)의 수|答え)", sentence.text))
      return false;
    const bool is_count =
        !sketch().call && has(R"((?i)\bnumber of\b|개수는|의 수는)", sentence.text);
    bool applied = false;
    std::optional<std::size_t> line;
    const bool is_length = std::ranges::any_of(
        relations, [](const Relation& one) { return has(R"(len\()", one.left); });
    // A lone number mostly has a name, so it is tried last, unless the subject is a count.
    const std::size_t count = sketch().fields.size();
    for (std::size_t step = 0; step < 2 * count && (step != count || !applied); ++step) {
      const std::size_t index = step % count;
      const Field field = trial_.field(index);
      const bool is_size = field.kind != Field::Kind::kNumber;
      if ((!is_size && !sketch().is_repeated(field)) != ((step >= count) != is_count)) continue;
      if (field.kind == Field::Kind::kText || field.has_high() ||
          ((!to_all || is_count) && line && field.line != *line))
        continue;
      if (field.kind == Field::Kind::kLength && !sketch().call &&
          trial_.field(index + 1).kind != Field::Kind::kText)
        continue;
      if (is_length ? !is_size && sketch().is_repeated(field) : field.kind == Field::Kind::kSize)
        continue;
      const bool fits = trial_.attempt(index, [&](Field& own) {
        own.guess = "which value the page bounds so";
        for (const Relation& relation : relations) bound_unnamed(own, relation);
      });
      if (fits) line = field.line;
      applied = applied || fits;
    }
    return applied;
  }

  bool apply_equality(const std::string& subject, const std::string& other) {
    const Fields fields = fields_meant(sketch(), subject);
    const auto value = translate(sketch(), other);
    if (fields.empty() || !value) return false;
    return std::ranges::all_of(fields, [&](std::size_t index) {
      const Field& field = trial_.field(index);
      if (value->text == field.name || value->text == field.same_as ||
          (value->last && !field.same_as.empty() &&
           trial_.field(*value->last).same_as == field.same_as))
        return true;
      if (value->last >= index || field.kind == Field::Kind::kText || !field.same_as.empty())
        return false;
      return trial_.attempt([&](Sketch& changed) {
        Field& own = changed.fields[index];
        if (own.kind == Field::Kind::kNumber) {
          own.lows = own.highs = {value->text};
          return;
        }
        own.same_as = value->text;
        const auto target = changed.field_named(value->text);
        for (auto& [symbol, meant] : changed.symbols)
          std::ranges::replace(meant, index, target.value_or(index));
      });
    });
  }

  // As in "a != 0 or b != 0".
  bool add_any_of(const std::vector<Relation>& relations) {
    std::vector<std::string> choices;
    std::optional<std::size_t> last;
    for (const Relation& relation : relations) {
      // Beside equalities, other comparisons are bounds that hold in any case.
      if (is_about_indexes(relation) || relation.kind >= Kind::kWorded ||
          (relations.size() > 2 && relation.sign[0] == '<'))
        continue;
      const auto left = translate(sketch(), relation.left),
                 right = translate(sketch(), relation.right);
      if (!left || !right || has(R"(\[j\])", relation.right)) return false;
      choices.push_back(fmt::format("{} {} {}", left->text, relation.sign, right->text));
      last = std::max({last, left->last, right->last});
    }
    return last && choices.size() > 1 &&
           trial_.add_rule(base::join(choices, " or "), trial_.field(*last).line);
  }

  // In `n <= 2*m`, a later m still tells how high n can be.
  void bound_through(const Relation& relation) {
    const auto left = translate(sketch(), relation.left),
               right = translate(sketch(), relation.right);
    const auto index = left ? sketch().field_named(left->text) : std::nullopt;
    if (!index || !right || !right->last || relation.sign[0] != '<' ||
        relation.kind >= Kind::kAside || trial_.field(*index).has_high())
      return;
    std::string bound = right->text;
    for (const Field& field : sketch().fields) {
      if (field.ceiling && !has("-" + literal(field.name), bound))
        bound =
            replace(R"(\b)" + literal(field.name) + R"(\b)", number_text(*field.ceiling), bound);
    }
    if (const auto most = constant_value(bound))
      trial_.attempt(
          *index, [&](Field& own) { narrow(own, *most, /*is_high=*/true, relation.sign == "<"); });
  }

 private:
  [[nodiscard]] const Sketch& sketch() const { return trial_.sketch(); }

  // A bound that stands beside one use of a name is not meant for its other uses.
  [[nodiscard]] Fields subjects(const std::string& term) const {
    Fields fields = fields_meant(sketch(), term);
    if (!sentence_) return fields;
    std::size_t latest = 0;
    for (const std::size_t index : fields) {
      const std::size_t own = trial_.field(index).renamed_at;
      if (own <= *sentence_) latest = std::max(latest, own);
    }
    std::erase_if(fields,
                  [&](std::size_t index) { return trial_.field(index).renamed_at != latest; });
    return fields;
  }

  void bound_unnamed(Field& field, const Relation& relation) const {
    const bool is_high = !translate(sketch(), relation.left), is_strict = relation.sign == "<";
    const std::string& other = is_high ? relation.right : relation.left;
    if (const auto value = constant_value(other)) {
      narrow(field, *value, is_high, is_strict);
      if (relation.left.starts_with("abs(")) narrow(field, -*value, /*is_high=*/false, is_strict);
    } else if (const auto bound = translate(sketch(), other)) {
      (is_high ? field.highs : field.lows).insert(stepped(bound->text, is_high, is_strict));
    }
  }

  static std::string stepped(const std::string& bound, bool is_high, bool is_strict) {
    if (!is_strict) return bound;
    return replace(R"(-1\+1$|\+1-1$)", "", bound + (is_high ? "-1" : "+1"));
  }

  // (x, y) != (0, 0)
  bool add_unequal_pairs(const Relation& relation) {
    const char* const pair = R"(\(([^,]+),([^,]+)\))";
    const auto left = match_whole(pair, relation.left), right = match_whole(pair, relation.right);
    return left && right &&
           add_any_of({{(*left)[1], "!=", (*right)[1]}, {(*left)[2], "!=", (*right)[2]}});
  }

  [[nodiscard]] bool is_about_indexes(const Relation& relation) const {
    const auto is_index = [&](const std::string& side) {
      return match_whole("[ijk]", side) && !sketch().symbols.contains(side);
    };
    return (is_index(relation.left) || is_index(relation.right)) &&
           !has(R"(\w\[[ijk])", replace(R"(len\(.*\))", "", relation.left + relation.right));
  }

  static void narrow(Field& field, Number value, bool is_high, bool is_strict) {
    const Number step = is_strict ? std::pow(10.0L, -static_cast<Number>(field.seen.decimals)) : 0;
    if (is_high) {
      field.ceiling = std::min(field.ceiling.value_or(value), value - step);
    } else {
      field.floor = std::max(field.floor.value_or(value), value + step);
    }
  }

  // a[i] < a[i+1], or (x[i], y[i]) != (x[j], y[j]).
  bool apply_between_rows(const Relation& relation) {
    const std::string bare = replace(R"(\[[^\]]*\])", "", relation.left);
    if (bare != replace(R"(\[[^\]]*\])", "", relation.right)) return false;
    const Fields fields = fields_meant(sketch(), replace(R"(^\(|,.*)", "", relation.left));
    if (fields.empty() || relation.sign == "==") return false;
    if (bare.starts_with('('))
      return relation.sign == "!=" &&
             trial_.add_rule("distinct" + replace(",", ", ", bare), trial_.field(fields[0]).line,
                             Trial::Scope::kRows);
    const bool falls = has(R"(\+1)", relation.left) || has("-1", relation.right);
    const char* trait = relation.sign == "!="  ? "distinct"
                        : relation.sign == "<" ? (falls ? "decreasing" : "increasing")
                                               : (falls ? "nonincreasing" : "sorted");
    return fields.size() == 1 &&
           trial_.attempt(fields[0], [&](Field& field) { field.traits = {trait}; });
  }

  bool apply_bound(const std::string& subject, const std::string& other, bool is_high,
                   const Relation& relation) {
    const auto inner = match_whole(R"(abs\((.*)\))", subject);
    const Fields fields = subjects(inner ? (*inner)[1] : subject);
    bool all = !fields.empty();
    for (std::size_t index : fields) {
      const std::optional<Translated> value = translate(sketch(), other, trial_.field(index).line);
      if (!value) return false;
      if (trial_.field(index).kind == Field::Kind::kText) {
        if (apply_to_digits(index, constant_value(other), is_high, relation)) continue;
        if (relation.kind < Kind::kWorded || !trial_.field(index).length) return false;
        index = *trial_.field(index).length;
      }
      const Field& field = trial_.field(index);
      if (relation.kind >= Kind::kAside && (is_high ? field.has_high() : field.has_low())) continue;
      // |x| is a number's absolute value.
      const bool is_absolute =
          inner || (subject.starts_with("len(") && field.length && relation.kind < Kind::kWorded);
      if (is_absolute && !is_high) {
        all = all && (constant_value(other).value_or(1) <= 0 ||
                      trial_.add_rule(field.name + " != 0", field.line));
      } else {
        all = bound_field(index, other, *value, is_high, relation.sign == "<", is_absolute) && all;
      }
    }
    return all;
  }

  // A number beyond 64 bits is a word of digits, and a word of digits may be bounded as a number.
  bool apply_to_digits(std::size_t index, std::optional<Number> value, bool is_high,
                       const Relation& relation) {
    const Field& field = trial_.field(index);
    if (!value || relation.kind >= Kind::kWorded || field.seen.letters.empty() ||
        *field.seen.letters.begin() < '0' || *field.seen.letters.rbegin() > '9')
      return false;
    if (!is_high) return *value <= 1;
    return trial_.attempt(index, [&](Field& own) {
      for (char digit = '0'; *value <= 9 && digit <= '0' + *value; ++digit)
        own.letters.insert(digit);
      if (*value > 9) own.pattern = numerals_below(*value, own.seen);
    });
  }

  bool bound_field(std::size_t index, const std::string& other, const Translated& value,
                   bool is_high, bool is_strict, bool is_absolute) {
    const Field field = trial_.field(index);
    if (const auto constant = constant_value(other)) {
      if (*constant > 1e19L && is_high && field.length && trial_.attempt(index, [&](Field& own) {
            own.kind = Field::Kind::kText;
            own.pattern = numerals_below(*constant, own.seen);
          })) {
        return true;
      }
      if (constant_value(field.same_as)) return true;
      return field.same_as.empty() && trial_.attempt(index, [&](Field& own) {
        narrow(own, *constant, is_high, is_strict);
        if (is_absolute) narrow(own, -*constant, false, is_strict);
      });
    }
    if (value.last >= index || field.kind == Field::Kind::kLength || !field.same_as.empty())
      return false;
    // A spec's division rounds down, which a lower bound must not.
    const std::string whole = is_high || is_strict ? value.text
                                                   : replace(R"(^([\w*]+|\([^()]*\))/(\w+)$)",
                                                             "($1+$2-1)/$2", value.text);
    const std::string bound = stepped(whole, is_high, is_strict);
    for (int first = sketch().call ? 0 : 1; first <= 2; ++first) {
      const bool fits = trial_.attempt([&](Sketch& changed) {
        Field& own = changed.fields[index];
        (is_high ? own.highs : own.lows).insert(bound);
        if (is_absolute) own.lows.insert("-(" + bound + ")");
        if (value.uses_index && own.sizes.empty()) changed.lines[own.line].has_index = true;
        if (value.uses_index && !own.sizes.empty())
          own.first_index = own.first_index.value_or(first);
      });
      if (fits || !value.uses_index) return fits;
    }
    return false;
  }

  // Once for each line whose values its names may mean.
  bool add_rule(const Relation& relation, const Sentence& sentence) {
    std::set<std::string> tried;
    bool any = false;
    for (std::size_t line = 0; line < sketch().lines.size(); ++line) {
      const auto left = translate(sketch(), relation.left, line),
                 right = translate(sketch(), relation.right, line);
      const auto last = left && right ? std::max(left->last, right->last) : std::nullopt;
      if (!last) continue;
      const std::string rule = fmt::format("{} {} {}", left->text, relation.sign, right->text);
      if (!tried.insert(rule).second) continue;
      if (left->text == right->text) return relation.sign == "<=";
      if (relation.sign != "!=" && has(R"([*+]|sum\()", left->text))
        bound_parts(left->text, relation.right);
      bound_through(relation);
      // Of a single value, a sum is over its rows, or else over the tests.
      const Field& field = trial_.field(*last);
      const auto summed = find(R"(sum\((?:len\()?(\w+))", rule);
      const auto own = summed ? sketch().field_named((*summed)[1]) : std::nullopt;
      auto scope = Trial::Scope::kLine;
      if (summed && (!own || trial_.field(*own).sizes.empty())) scope = Trial::Scope::kRows;
      if (summed && has("(?i)test|case|테스트|テスト", sentence.text) &&
          !has(R"((?i)\bsum\b[^,]* (?:in|for|within) (?:each|every|one|a single) test ?case)",
               sentence.text))
        scope = Trial::Scope::kTests;
      any = trial_.add_rule(rule, field.line, scope) || any;
    }
    return any;
  }

  // What bounds a product or a sum bounds its parts, if nothing else does.
  void bound_parts(const std::string& whole, const std::string& most) {
    const std::optional<Translated> value = translate(sketch(), most);
    if (!value || !match_whole(R"((?:[\w*+]|(?<=sum|len)\(|\))+)", whole)) return;
    for (const Match& part : find_all(R"(len\(\w+\)|\w+)", whole)) {
      const auto index = sketch().field_named(part[0]);
      if (!index || trial_.field(*index).has_high() || trial_.field(*index).seen.low < 0) continue;
      bound_field(*index, most, *value, /*is_high=*/true, /*is_strict=*/false,
                  /*is_absolute=*/false);
    }
  }

  std::optional<std::size_t> sentence_;  // Its number, if it describes the input's lines.
  Trial& trial_;
};

// Its subject is unknown, and its other side is known.
bool is_unnamed(const Sketch& sketch, const Relation& relation) {
  const bool is_low = translate(sketch, relation.left).has_value();
  const std::string& subject = is_low ? relation.right : relation.left;
  return relation.sign[0] == '<' && is_low != translate(sketch, relation.right).has_value() &&
         !has("^[ijk]$", relation.left) && !has("^[ijk]$", relation.right) &&
         match_whole(R"((?:len\(|abs\()?[\w\[\]]+\)?)", subject) &&
         fields_meant(sketch, replace(R"(^abs\((.*)\)$)", "$1", subject)).empty();
}

// Tests that no number counts are bounded in words, mostly in the first sentence.
bool bound_tests(Trial& trial, const std::vector<Relation>& relations, const Sentence& sentence,
                 std::size_t number) {
  const std::optional<Number> most = constant_value(relations.back().right);
  return most && !trial.sketch().until.empty() &&
         (number == 0
              ? has(R"((?i)consists of|contains?|여러)", sentence.text) &&
                    !has("(?i)character|letter|글자|길이", sentence.text)
              : has(R"((?i)\d (?:test ?)?(?:cases|data ?sets|lines)|number of (?:test )?cases|테스트 케이스의 (?:개)?수)",
                    sentence.text)) &&
         trial.attempt([&](Sketch& sketch) {
           sketch.tests = "1.." + number_text(*most);
           sketch.test_guess = "what ends them";
         });
}

// Equalities decide which field a name means, and a rule is tried within the true bounds.
int turn_of(const Relation& relation) {
  if (relation.kind >= Kind::kAside) return relation.kind == Kind::kAside ? 4 : 5;
  if (relation.sign == "==") return has(R"(sum\()", relation.left + relation.right) ? 3 : 0;
  const bool is_low = constant_value(relation.left).has_value();
  if (relation.sign == "!=" || has(R"([*+^]|sum)", is_low ? relation.right : relation.left))
    return 3;
  return is_low || constant_value(relation.right) ? 1 : 2;
}

}  // namespace

std::vector<bool> apply_relations(Trial& trial, const std::vector<Facts>& facts) {
  RelationApplier applier(trial);
  for (const auto& [size, other] : std::vector(trial.sketch().equal_sizes))
    applier.apply_equality(size, other);
  std::vector<bool> understood(facts.size(), true);
  std::map<std::size_t, std::vector<Relation>> unnamed;  // By sentence.
  for (int turn = 0; turn <= 5; ++turn) {
    for (std::size_t index = 0; index < facts.size(); ++index) {
      for (const Relation& relation : facts[index].relations) {
        if (turn_of(relation) != turn) continue;
        if (is_unnamed(trial.sketch(), relation)) {
          if (relation.kind < Kind::kAside) unnamed[index].push_back(relation);
        } else if (!applier.apply(relation, facts[index].sentence, index) &&
                   relation.kind != Kind::kImplied && relation.kind < Kind::kAside) {
          understood[index] = false;
        }
      }
    }
  }
  // Twice, for `a < b` and `b < c` in either order.
  for (std::size_t step = 0; step < 2 * facts.size(); ++step) {
    for (const Relation& relation : facts[step % facts.size()].relations)
      applier.bound_through(relation);
  }
  for (std::size_t index = 0; index < facts.size(); ++index) {
    if (!understood[index] && has(R"(\bor\b|또는|または|\{)", facts[index].sentence.text))
      understood[index] = applier.add_any_of(facts[index].relations);
  }
  for (const auto& [index, relations] : unnamed) {
    if (!bound_tests(trial, relations, facts[index].sentence, index) &&
        !applier.apply_unnamed(relations, facts[index].sentence, index == unnamed.rbegin()->first))
      understood[index] = false;
  }
  return understood;
}

}  // namespace judge::statement
