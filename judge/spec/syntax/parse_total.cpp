// Parses sum() and count(), and min() and max() of many values.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/spec/syntax/parse_expression.h"

namespace judge::spec {

// The innermost block that holds both `inner` and the text being read, or else the root of `inner`.
Id ExpressionParser::block_around(Id inner) const {
  while (is_repeat(inner) && !syntax_.is_within(block, inner)) inner = syntax_.repeat(inner).parent;
  return inner;
}

Expr ExpressionParser::add_total(Total total, Expr::Op op, Offset at) {
  syntax_.totals.push_back(std::move(total));
  return {.op = op, .at = at, .id = syntax_.totals.size() - 1};
}

Expr ExpressionParser::total(bool counts, Expr::Op op, Offset at, int depth) {
  if (in_total_)
    scanner_.fail(at,
                  "sum(), count(), min() and max() of many values cannot stand in each other; "
                  "after the '}' of a repeat, the "
                  "inner one alone covers all rows");
  if (counts && scanner_.peek() == '"') return count_of_alternative(at);
  in_total_ = true;
  const Offset start = scanner_.here();
  const bool bare = !scanner_.peek_name().empty() && scanner_.after_name() == (counts ? ',' : ')');
  Total total{bare ? name_of(field(true).id, start) : sum_of_products(depth), op};
  check_term(total.term, counts, start);
  const Field& trigger = syntax_.fields[total.trigger = names_in(total.term).back()];
  if (trigger.decimals() > 0)
    scanner_.fail(start, "reals cannot be added up or counted; leave this to the reference");
  if (bare && !counts && !trigger.is_number())
    scanner_.fail(start, "characters cannot be added up; use count() or sum(len())");
  total.block = block_around(trigger.block);
  if (counts) scanner_.expect(",", "and the value to count");
  if (counts && bare && !trigger.is_number()) {
    total.match = letters_of(trigger);
  } else if (counts) {
    const Offset match_at = scanner_.here();
    const Expr& match = total.match.emplace<Expr>(sum_of_products(depth));
    const auto is_known = [&](Id id) {
      return id < trigger.id && is_visible(id) && syntax_.fields[id].dimensions.empty();
    };
    if (!std::ranges::all_of(names_in(match), is_known))
      scanner_.fail(match_at, "the value to count must be one integer, known before this part");
  }
  in_total_ = false;
  return add_total(std::move(total), Expr::Op::kTotal, at);
}

void ExpressionParser::check_term(const Expr& term, bool counts, Offset at) const {
  const std::vector<Id> names = names_in(term);
  const auto has_many = [&](const Field& field) {
    return !field.dimensions.empty() || (counts && field.is_word()) ||
           block_around(field.block) != field.block || (ruled && field.id >= ruled->first);
  };
  if (names.empty() || syntax_.fields[names.back()].is_index() ||
      !has_many(syntax_.fields[names.back()])) {
    scanner_.fail(at,
                  "there is only one value here; to add up rows, put this after the '}' of "
                  "their repeat");
  }
  const Field& trigger = syntax_.fields[names.back()];
  for (const Id id : names) {
    const Field& other = syntax_.fields[id];
    if (term.op != Expr::Op::kName &&
        (!other.dimensions.empty() || other.role == Field::Role::kElementIndex))
      scanner_.fail(at, "an array is added up or counted by itself, as in 2 * sum(a)");
    if (!syntax_.is_within(trigger.block, other.block) && !is_visible(id))
      scanner_.fail(at, "these names belong to different repeats");
    if (other.branch && other.branch != trigger.branch)
      scanner_.fail(at, "these names belong to different alternatives");
  }
}

// Inside its own repeat, count("push") is of the rows so far.
Expr ExpressionParser::count_of_alternative(Offset at) {
  const Offset start = scanner_.here();
  const std::string word = scanner_.quoted();
  Branch counted = branch.value_or(Branch{});
  if (branch && is_repeat(block)) {
    counted_.push_back({word, start, syntax_.totals.size()});
  } else {
    const auto found = std::find_if(openings_.rbegin(), openings_.rend(),
                                    [&](const auto& opening) { return opening.first == word; });
    if (found == openings_.rend())
      scanner_.fail(start, fmt::format("no line of an earlier repeat starts with \"{}\"", word));
    counted = found->second;
  }
  const Id rows = syntax_.fields[counted.choice].block;
  return add_total({name_of(counted.choice, start), constant(counted.form), counted.choice,
                    block_around(syntax_.repeat(rows).parent)},
                   syntax_.is_within(block, rows) ? Expr::Op::kSoFar : Expr::Op::kTotal, at);
}

void ExpressionParser::end_choice(const Line& line, Id choice) {
  branch.reset();
  for (const CountedWord& each : std::exchange(counted_, {})) {
    const auto found = std::ranges::find(line.forms, each.word, &Form::opening);
    if (found == line.forms.end())
      scanner_.fail(each.at, fmt::format("no alternative of this line is \"{}\"", each.word));
    syntax_.totals[each.total].match = constant(found - line.forms.begin());
  }
  if (!is_repeat(block) || !syntax_.is_within(block, kInputBlock)) return;
  for (std::size_t form = 0; form < line.forms.size(); ++form)
    openings_.emplace_back(line.forms[form].opening(), Branch{choice, form});
}

// Turns sum(n) + sum(m) into sum(n + m), so that each row shares its part between the two.
bool ExpressionParser::merge_sums(const Expr& left, const Expr& right) {
  if (left.op != Expr::Op::kTotal || right.op != Expr::Op::kTotal) return false;
  Total& first = syntax_.totals[left.id];
  const Total& second = syntax_.totals[right.id];
  const Field& one = syntax_.fields[first.trigger];
  const Field& other = syntax_.fields[second.trigger];
  if (!first.is_sum() || !second.is_sum() || !one.dimensions.empty() || !other.dimensions.empty() ||
      one.block != other.block || one.branch != other.branch)
    return false;
  first.term = combine(Expr::Op::kAdd, std::move(first.term), second.term, left.at);
  first.trigger = std::max(one.id, other.id);
  syntax_.totals.pop_back();
  return true;
}

}  // namespace judge::spec
