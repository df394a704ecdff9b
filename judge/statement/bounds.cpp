#include "judge/statement/bounds.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

using Kind = Relation::Kind;

// A page's expression in the sketch's names.
struct Translated {
  std::string text;
  std::optional<std::size_t> last;  // The latest field in it.
  bool uses_index = false;
};

std::optional<Translated> translate(const Sketch& sketch, const std::string& expression) {
  if (const auto value = constant_value(expression)) return Translated{number_text(*value)};
  Translated result;
  const auto append = [&](const std::string& piece) {
    // 2n and n(n-1) are products.
    if (has(R"((?<!min|max|abs|sum)(?<=[\w)])$)", result.text) && has(R"(^[\w(])", piece))
      result.text += '*';
    result.text += piece;
  };
  const auto append_field = [&](const std::string& term) {
    const std::vector<std::size_t> fields = fields_meant(sketch, term);
    if (fields.empty() || sketch.fields[fields[0]].name != sketch.fields[fields.back()].name)
      return false;
    const Field& field = sketch.fields[fields[0]];
    append(term.starts_with("len(") && field.length ? "abs(" + field.name + ")" : field.name);
    result.last = std::max(result.last.value_or(0), fields[0]);
    return true;
  };
  for (const Match& token :
       find_all(R"(len\([^()]*\)|(\d+(?:\*10\^\d+|\^\d+|e\d+)?)|([A-Za-z_]\w*)(?:\[[^\]]*\])*|.)",
                expression)) {
    if (const auto value = constant_value(token[1])) {
      append(number_text(*value));
    } else if (has(R"(^(?:min|max|abs|sum)\()", expression.substr(token.begin)) ||
               (token[2].empty() && token[0].size() == 1)) {
      append(token[0]);
    } else if (append_field(token[0])) {
      continue;
    } else if (token[0] == "i") {
      append("i");
      result.uses_index = true;
    } else if (token[0].size() != 2 || !append_field({token[0][0]}) ||
               !append_field({token[0][1]})) {
      return std::nullopt;
    }
  }
  result.text = replace(R"((?<![a-z])\((\w+)\))", "$1", result.text);
  return result;
}

class RelationApplier {
 public:
  explicit RelationApplier(Trial& trial) : trial_(trial) {}

  bool apply(const Relation& relation, const Sentence& sentence) {
    const auto& [left, sign, right, kind] = relation;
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
    if (sign == "!=") return add_rule(relation, sentence);
    return apply_bound(left, right, /*is_high=*/true, relation) ||
           apply_bound(right, left, /*is_high=*/false, relation) ||
           (kind < Kind::kWeak && kind != Kind::kImplied && add_rule(relation, sentence));
  }

  // Gives the bounds of a subject that the page does not name, or that no field was named after,
  // to the first line that has none, or to all such lines.
  bool apply_unnamed(const std::vector<Relation>& relations, bool to_all) {
    bool applied = false;
    std::optional<std::size_t> line;
    const bool is_length = std::ranges::any_of(
        relations, [](const Relation& one) { return has(R"(len\()", one.left); });
    // A lone number mostly has a name, so it is tried only if nothing else fits.
    const std::size_t count = sketch().fields.size();
    for (std::size_t step = 0; step < 2 * count && (step != count || !applied); ++step) {
      const std::size_t index = step % count;
      const Field field = trial_.field(index);
      const bool is_size = field.kind != Field::Kind::kNumber;
      if ((!is_size && !sketch().is_repeated(field)) != (step >= count)) continue;
      if (field.kind == Field::Kind::kText || field.has_high() ||
          (!to_all && line && field.line != *line))
        continue;
      if (field.kind == Field::Kind::kLength && !sketch().call &&
          trial_.field(index + 1).kind != Field::Kind::kText)
        continue;
      if (is_length ? !is_size && sketch().is_repeated(field) : field.kind == Field::Kind::kSize)
        continue;
      const bool fits = trial_.attempt(index, [&](Field& own) {
        own.guess = "which value the page bounds so";
        for (const Relation& relation : relations) {
          const auto high = constant_value(relation.right), low = constant_value(relation.left);
          narrow(own, high ? *high : *low, high.has_value(), relation.sign == "<");
          if (high && has(R"(^abs\()", relation.left))
            narrow(own, -*high, false, relation.sign == "<");
        }
      });
      if (fits) line = field.line;
      applied = applied || fits;
    }
    return applied;
  }

  bool apply_equality(const std::string& subject, const std::string& other) {
    const std::vector<std::size_t> fields = fields_meant(sketch(), subject);
    const auto value = translate(sketch(), other);
    if (fields.empty() || !value) return false;
    return std::ranges::all_of(fields, [&](std::size_t index) {
      const Field& field = trial_.field(index);
      if (value->text == field.name || value->text == field.same_as) return true;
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

 private:
  [[nodiscard]] const Sketch& sketch() const { return trial_.sketch(); }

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
    const std::vector<std::size_t> fields =
        fields_meant(sketch(), replace(R"(^\(|,.*)", "", relation.left));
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
    std::vector<std::size_t> fields = fields_meant(sketch(), inner ? (*inner)[1] : subject);
    const std::optional<Translated> value = translate(sketch(), other);
    if (fields.empty() || !value) return false;
    bool all = true;
    for (std::size_t index : fields) {
      if (trial_.field(index).kind == Field::Kind::kText) {
        if (apply_to_digits(index, constant_value(other), is_high, relation)) continue;
        if (relation.kind < Kind::kWorded || !trial_.field(index).length) return false;
        index = *trial_.field(index).length;
      }
      const Field& field = trial_.field(index);
      if (relation.kind == Kind::kWeak && field.has_low()) continue;
      // |x| is a number's absolute value.
      const bool is_absolute =
          inner || (subject.starts_with("len(") && field.length && relation.kind < Kind::kWorded);
      if (is_absolute && !is_high) {
        all = all &&
              (constant_value(other) == 0 || trial_.add_rule(field.name + " != 0", field.line));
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
      if (*value > 9)
        own.pattern =
            fmt::format("[1-9][0-9]{{0,{}}}", static_cast<int>(std::log10(*value) + 1e-9) - 1);
    });
  }

  bool bound_field(std::size_t index, const std::string& other, const Translated& value,
                   bool is_high, bool is_strict, bool is_absolute) {
    const Field field = trial_.field(index);
    if (const auto constant = constant_value(other)) {
      if (*constant > 1e19L && is_high && field.length && trial_.attempt(index, [&](Field& own) {
            own.kind = Field::Kind::kText;
            own.pattern = fmt::format("[1-9][0-9]{{0,{}}}",
                                      static_cast<int>(std::log10(*constant) + 1e-9) - 1);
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
    const std::string bound = replace(R"(-1\+1$|\+1-1$)", "",
                                      whole + (!is_strict ? ""
                                               : is_high  ? "-1"
                                                          : "+1"));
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

  bool add_rule(const Relation& relation, const Sentence& sentence) {
    const auto left = translate(sketch(), relation.left),
               right = translate(sketch(), relation.right);
    if (!left || !right || (!left->last && !right->last)) return false;
    // What bounds a product or a sum bounds its parts, if nothing else does.
    const std::optional<Number> most = constant_value(relation.right);
    for (const Match& part :
         find_all(R"(\w+)", most && relation.sign[0] == '<' && match_whole(R"([\w*+]+)", left->text)
                                ? left->text
                                : "")) {
      const auto index = sketch().field_named(part[0]);
      if (!index || trial_.field(*index).has_high() || trial_.field(*index).floor.value_or(-1) < 0)
        continue;
      trial_.attempt(*index, [&](Field& own) { own.ceiling = most; });
    }
    const bool is_over_tests =
        has(R"(sum\()", relation.left) && has("(?i)test|case|테스트|テスト", sentence.text);
    return trial_.add_rule(fmt::format("{} {} {}", left->text, relation.sign, right->text),
                           trial_.field(*std::max(left->last, right->last)).line,
                           is_over_tests ? Trial::Scope::kTests : Trial::Scope::kLine);
  }

  Trial& trial_;
};

// Its subject is unknown, and its other side a number.
bool is_unnamed(const Sketch& sketch, const Relation& relation) {
  const bool is_low = constant_value(relation.left).has_value();
  const std::string& subject = is_low ? relation.right : relation.left;
  return relation.sign[0] == '<' && is_low != constant_value(relation.right).has_value() &&
         !has("^[ij]$", subject) && match_whole(R"((?:len\(|abs\()?[\w\[\]]+\)?)", subject) &&
         fields_meant(sketch, replace(R"(^abs\((.*)\)$)", "$1", subject)).empty() &&
         !translate(sketch, subject);
}

}  // namespace

std::vector<std::size_t> fields_meant(const Sketch& sketch, const std::string& term) {
  const auto parts = match_whole(R"((len\()?(\w*)((?:\[[^\]]*\])*)(?(1)\)))", term);
  if (!parts) return {};
  const bool is_length = !(*parts)[1].empty();
  const std::string& name = (*parts)[2];
  // In len(a[0]), the first row stands for all.
  std::string subscripts =
      replace(is_length ? R"(\[\w\])" : R"(\[[a-z](?:[-+]1)?\])", "[]", (*parts)[3]);
  std::vector<std::size_t> fields;
  if (is_length && name.empty()) {
    for (const Field& field : sketch.fields) {
      if (field.kind == Field::Kind::kText && field.length) fields.push_back(*field.length);
    }
  }
  const auto look_up = [&](const std::string& symbol) {
    const auto found = sketch.symbols.find(symbol);
    if (found != sketch.symbols.end()) fields = found->second;
    return found != sketch.symbols.end();
  };
  if (is_length && look_up("len(" + name + subscripts + ")")) return fields;
  if (const auto digit = match_whole(R"(\[(\d)\])", subscripts);
      digit && look_up(name + (*digit)[1]))
    return fields;
  // x[i] may be an array, and x1 and x2 as well.
  if (subscripts == "[]" && look_up(name + "[]") && sketch.symbols.contains(name) && !sketch.call) {
    const std::size_t own = sketch.symbols.at(name)[0];
    if (sketch.is_repeated(sketch.fields[own])) fields.push_back(own);
    return fields;
  }
  while (!look_up(name + subscripts) && subscripts.ends_with("[]"))
    subscripts.resize(subscripts.size() - 2);
  if (fields.empty() && subscripts.empty()) look_up(name + "[]");
  for (std::size_t& index : fields) {
    const Field& field = sketch.fields[index];
    if (!is_length || field.kind != Field::Kind::kText || !field.length) continue;
    index = sketch.field_named(sketch.fields[*field.length].same_as).value_or(*field.length);
  }
  return fields;
}

std::vector<bool> apply_relations(Trial& trial, const std::vector<Facts>& facts) {
  RelationApplier applier(trial);
  for (const auto& [size, other] : std::vector(trial.sketch().equal_sizes))
    applier.apply_equality(size, other);
  std::vector<bool> understood(facts.size(), true);
  std::vector<std::pair<std::size_t, std::vector<Relation>>> unnamed;
  // Equalities decide which field a name means, and a rule is tried within the true bounds.
  const auto turn_of = [](const Relation& relation) {
    if (relation.kind == Kind::kWeak) return 4;
    if (relation.sign == "==") return 0;
    const bool is_plain =
        !has(R"([*+^]|sum)", constant_value(relation.left) ? relation.right : relation.left);
    return !is_plain || relation.sign == "!="                                ? 3
           : constant_value(relation.left) || constant_value(relation.right) ? 1
                                                                             : 2;
  };
  for (int turn = 0; turn <= 4; ++turn) {
    for (std::size_t index = 0; index < facts.size(); ++index) {
      for (const Relation& relation : facts[index].relations) {
        if (turn_of(relation) != turn) continue;
        if (is_unnamed(trial.sketch(), relation)) {
          const auto known =
              std::ranges::find(unnamed, index, &decltype(unnamed)::value_type::first);
          if (known != unnamed.end()) {
            known->second.push_back(relation);
          } else if (relation.kind != Kind::kWeak) {
            unnamed.push_back({index, {relation}});
          }
        } else if (!applier.apply(relation, facts[index].sentence) &&
                   relation.kind != Kind::kImplied && relation.kind != Kind::kWeak) {
          understood[index] = false;
        }
      }
    }
  }
  for (const auto& [index, relations] : unnamed) {
    if (!applier.apply_unnamed(relations, index == unnamed.back().first)) understood[index] = false;
  }
  return understood;
}

}  // namespace judge::statement
