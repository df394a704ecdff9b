// It edits the spec's text, so the result is a spec like any other.
#include "judge/spec/narrow.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/spec/analysis/estimate.h"

namespace judge::spec {
namespace {

std::vector<std::string_view> split_rules(std::string_view text) {
  std::vector<std::string_view> rules;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const char c = at < text.size() ? text[at] : ',';
    if (c == '\'' || c == '"' || c == '[') {
      at = std::min(text.find(c == '[' ? ']' : c, at + 1), text.size() - 1);
    } else if (c == '(' || c == ')') {
      depth += c == '(' ? 1 : -1;
    } else if (c == '#') {
      // It would hide whatever follows the rule on its line of the spec.
      throw base::UserError("rules cannot have a '#' comment; remove it");
    } else if (c == ';' || c == '\n' || (c == ',' && (depth == 0 || at == text.size()))) {
      rules.push_back(base::trim(text.substr(start, at - start)));
      start = at + 1;
    }
  }
  std::erase(rules, "");
  return rules;
}

const Field& only_field(const Syntax& syntax, const Field& field) {
  const auto is_namesake = [&](const Field& other) {
    return other.name == field.name && other.role == Field::Role::kValue && syntax.in_input(other);
  };
  if (std::ranges::count_if(syntax.fields, is_namesake) > 1)
    throw base::UserError(fmt::format("two values are named '{}'; rename one", field.name));
  return field;
}

Offset end_of_range(const Syntax& syntax, const Numbers& range) {
  const Offset dots = syntax.text.find("..", range.at + range.low_text.size());
  return syntax.text.find(range.high_text, dots + 2) + range.high_text.size();
}

Offset end_of_domain(const Syntax& syntax, const Field& field) {
  if (field.is_number()) return end_of_range(syntax, field.numbers());
  const std::string& text = syntax.text;
  Offset at = text.find_first_of("[/", text.find(':', field.at));
  if (field.is_word()) return at + field.pattern().text.size();
  while (text.at(at) != ']') at += text[at] == '\\' ? 2 : 1;
  return at + 1;
}

// As in "a sorted".
std::optional<std::string> with_quality(const Syntax& syntax, std::string_view rule) {
  const std::vector<std::string> words = base::split_words(rule);
  if (words.size() != 2 || words[1][0] < 'a' || words[1][0] > 'z') return std::nullopt;
  const auto field = std::ranges::find(syntax.fields, words[0], &Field::name);
  if (field == syntax.fields.end() || field->role != Field::Role::kValue) return std::nullopt;
  return std::string(syntax.text)
      .insert(end_of_domain(syntax, only_field(syntax, *field)), " " + words[1]);
}

// A repeat ends after the lines inside it.
std::vector<Offset> ends_of_parts(const Syntax& syntax, Id block) {
  std::vector<Offset> ends;
  for (const Part& part : syntax.block(block).parts) {
    if (const Line* line = std::get_if<Line>(&part)) {
      if (!line->forms[0].items.empty()) ends.push_back(line->end);
      continue;
    }
    const std::vector<Offset> inner = ends_of_parts(syntax, std::get<Id>(part));
    ends.insert(ends.end(), inner.begin(), inner.end());
    ends.push_back(syntax.repeat(std::get<Id>(part)).end);
  }
  return ends;
}

struct Placed {
  Syntax syntax;
  std::vector<Condition> added;
};

// On its own line, `sum(n)` would be the sum of one value, and `count("pop")` of the earlier rows.
bool adds_up_too_little(const Placed& placed) {
  for (const Condition& rule : placed.added) {
    const Expr both = rule.left - rule.right;
    for (Id id = 0; id < placed.syntax.totals.size(); ++id) {
      if (mentions(both, id, Expr::Op::kSoFar)) return true;
      if (!mentions(both, id, Expr::Op::kTotal)) continue;
      const Total& total = placed.syntax.totals[id];
      const Field& last = placed.syntax.fields[total.trigger];
      if (is_repeat(last.block) && last.block == total.block && last.dimensions.empty() &&
          (!last.is_word() || total.letters() == nullptr))
        return true;
    }
  }
  return false;
}

// After the first part that knows all of the rule's names.
Placed place_rule(const Syntax& syntax, std::string_view rule) {
  std::string complaint = "the spec describes no input";
  int best_rank = -1;
  for (const Offset end : ends_of_parts(syntax, kInputBlock)) {
    for (const std::string_view joint : {" where ", ", "}) {
      const std::string addition = std::string(joint).append(rule);
      try {
        Placed placed{parse_syntax(std::string(syntax.text).insert(end, addition), "")};
        for (const Condition& each : placed.syntax.conditions) {
          if (each.at >= end && each.at < end + addition.size()) placed.added.push_back(each);
        }
        if (!adds_up_too_little(placed)) return placed;
      } catch (const base::UserError& error) {
        // The try that read the most of the rule knows best what is wrong with it.
        const Offset line_start = std::string_view(syntax.text).substr(0, end).rfind('\n') + 1;
        const int rank = static_cast<int>(line_start + error.place().column - end - joint.size());
        if (rank <= 0 || rank < best_rank) continue;
        best_rank = rank;
        complaint = error.what();
      }
    }
  }
  throw base::UserError(complaint);
}

// Values are drawn over a range, and only pushed into a rule, so a bound is best made part of it.
std::optional<std::string> with_tighter_range(const Model& model,
                                              const std::vector<Condition>& rules) {
  if (rules.empty() || rules[0].left.op != Expr::Op::kName) return std::nullopt;
  const Field& field = model.fields[rules[0].left.id];
  if (!field.is_number() || field.role != Field::Role::kValue) return std::nullopt;
  const Range before = model.of(field).bounds;
  Interval after{before.low, before.high};
  for (const Condition& rule : rules) {
    if (!rule.left.is_name(field.id) || !rule.right.is_constant() ||
        rule.comparison == Comparison::kUnequal)
      return std::nullopt;
    const Interval values = allowed_by(rule.comparison, {rule.right.constant, rule.right.constant});
    after = {std::max(after.low, values.low), std::min(after.high, values.high)};
  }
  if (after.empty()) return std::nullopt;
  const Numbers& range = field.numbers();
  const auto bound = [](const Expr& old, const std::string& text, std::string_view pick, Int was,
                        Wide now) {
    if (now == was) return text;
    const Int value = static_cast<Int>(now);
    return old.is_constant() ? std::to_string(value) : fmt::format("{}({}, {})", pick, text, value);
  };
  return std::string(model.text)
      .replace(range.at, end_of_range(model, range) - range.at,
               bound(range.low, range.low_text, "max", before.low, after.low) + ".." +
                   bound(range.high, range.high_text, "min", before.high, after.high));
}

std::string with_rule(const Model& model, std::string_view rule) {
  if (std::optional<std::string> text = with_quality(model, rule)) return *text;
  const Placed placed = place_rule(model, rule);
  for (const Condition& each : placed.added) {
    for (const Id id : names_in(each.left - each.right)) only_field(model, model.fields[id]);
  }
  // A range would keep only the comparisons of "n <= 9 and tree(u, v)".
  if (rule.find('(') != std::string_view::npos) return placed.syntax.text;
  return with_tighter_range(model, placed.added).value_or(placed.syntax.text);
}

}  // namespace

Spec narrow(Spec spec, std::string_view rules) {
  for (const std::string_view rule : split_rules(rules)) {
    try {
      spec = Spec::parse(with_rule(spec.model(), rule), spec.model().file);
    } catch (const base::UserError& error) {
      throw base::UserError(fmt::format("in '{}', {}", rule, error.what()));
    }
  }
  return spec;
}

}  // namespace judge::spec
