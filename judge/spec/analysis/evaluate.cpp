// The exact value of an expression whose names are known.
#include <algorithm>
#include <array>
#include <string>

#include "judge/spec/analysis/estimate.h"

namespace judge::spec {
namespace {

Wide count_letters(const std::string& letters, const Field& field, const Value& value) {
  if (field.is_scalar()) {
    return Wide{letters.find(field.alphabet()[static_cast<std::size_t>(value.number)]) !=
                std::string::npos};
  }
  std::array<bool, 256> counted{};
  for (const char c : letters)
    counted[field.is_word() ? static_cast<unsigned char>(c) : field.alphabet().find(c)] = true;
  if (field.is_letter()) {
    return std::ranges::count_if(
        value.numbers, [&](Int index) { return counted[static_cast<std::size_t>(index)]; });
  }
  Wide count = 0;
  for (const std::string& word : value.words)
    count += std::ranges::count_if(word, [&](unsigned char c) { return counted[c]; });
  return count;
}

Wide evaluate_quickly(const Expr& expr, const State& state) {
  if (expr.op == Expr::Op::kConstant) return expr.constant;
  return expr.op == Expr::Op::kName ? state.values[expr.id].number : evaluate(expr, state);
}

}  // namespace

Wide evaluate(const Expr& expr, const State& state) {
  if (expr.op == Expr::Op::kConstant) return expr.constant;
  if (expr.op == Expr::Op::kName) return state.values[expr.id].number;
  if (expr.operands.empty()) return state.totals[expr.id];
  const Wide left = evaluate_quickly(expr.operands[0], state);
  const Wide right = evaluate_quickly(expr.operands[1], state);
  // What a rule for each element mostly has.
  if (kAnyInt.contains(left) && Range{1, kAnyInt.high}.contains(right)) {
    if (expr.op == Expr::Op::kAdd) return left + right;
    if (expr.op == Expr::Op::kSub) return left - right;
    if (expr.op == Expr::Op::kMod) return remainder_of(left, right);
  }
  if (const std::optional<Wide> result = calculate(expr.op, left, right)) return *result;
  if (expr.op == Expr::Op::kPow && right < 0)
    state.model.fail(expr.at, "a power cannot be negative; raise its lower bound");
  state.model.fail(expr.at, right == 0 ? "division by zero; keep the divisor from being 0"
                                       : "this overflows; use smaller bounds");
}

Int evaluate_to_64_bits(const Expr& expr, const State& state) {
  const Wide value = evaluate(expr, state);
  if (!kAnyInt.contains(value))
    state.model.fail(expr.at, "this overflows 64 bits; limit it with min() or max()");
  return static_cast<Int>(value);
}

bool holds(const Predicate& rule, const State& state) {
  const Wide left = evaluate_quickly(rule.left, state);
  const Wide right = evaluate_quickly(rule.right, state);
  const Wide sign = Wide{left > right} - Wide{left < right};
  return may_hold({sign, sign}, rule.comparison, {0, 0});
}

Wide evaluate_terms(Id id, const State& state) {
  const Total& total = state.model.totals[id];
  const Field& trigger = state.model.fields[total.trigger];
  const Value& value = state.values[trigger.id];
  if (const std::string* letters = total.letters()) return count_letters(*letters, trigger, value);
  const Expr* const counted = total.number();
  const Wide match = counted == nullptr ? 0 : evaluate(*counted, state);
  const auto term = [&](Wide number) {
    return counted == nullptr ? number : Wide{number == match};
  };
  if (trigger.dimensions.empty()) return kUnbounded.clamp(term(evaluate(total.term, state)));
  Wide sum = state.model.total_facts[id].start;
  for (const Int number : value.numbers) sum = total.joined(sum, term(number));
  return sum;
}

}  // namespace judge::spec
