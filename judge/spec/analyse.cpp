// Finds what each field means for the others, and refuses a spec that no input can meet.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "judge/spec/expression.h"
#include "judge/spec/syntax.h"

namespace judge::spec {
namespace {

Expr width_of(const Field& field) {
  return combine(Expr::Op::kAdd, combine(Expr::Op::kSub, field.high, field.low), constant(1));
}

void collect_totals(const Expr& expr, std::vector<Id>& totals) {
  if (expr.op == Expr::Op::kTotal) totals.push_back(expr.id);
  for (const Expr& operand : expr.operands) collect_totals(operand, totals);
}

class Analyser {
 public:
  explicit Analyser(Syntax& syntax) : syntax_(syntax) {}

  void run() {
    for (Id id = 0; id < syntax_.conditions.size(); ++id) link_condition(id);
    for (Field& field : syntax_.fields) link_field(field);
    for (Block& block : syntax_.blocks) link_block(block);
    // What bounds a size is a size too. Bounds name only earlier fields.
    for (Id id = syntax_.fields.size(); id-- > 0;) {
      if (syntax_.fields[id].is_size) mark_sizes(syntax_.fields[id].high);
    }
    for (const Block& block : syntax_.blocks) find_test_count(block);
    for (const Total& total : syntax_.totals) find_shared_limit(names_in(total.term));
    for (Id id = 0; id < syntax_.conditions.size(); ++id) guard(id);
  }

 private:
  void mark(const Expr& expr, bool Field::*flag) {
    for (const Id id : names_in(expr)) syntax_.fields[id].*flag = true;
  }

  void mark_sizes(const Expr& expr) { mark(expr, &Field::is_size); }

  // Refuses the spec if the rule can never hold, and otherwise keeps it to steer by.
  void imply(const Expr& left, Comparison comparison, const Expr& right, Id block, Id branch,
             Offset at, const std::string& complaint) {
    Condition condition{left, comparison, right, at, "", "", "", block, branch};
    if (!may_hold(condition, {syntax_})) syntax_.fail(at, complaint);
    const bool always = comparison == Comparison::kAtMost &&
                        estimate(left, {syntax_}).high <= estimate(right, {syntax_}).low;
    if (!always) syntax_.conditions.push_back(std::move(condition));
  }

  void link_condition(Id id) {
    Condition& condition = syntax_.conditions[id];
    const Expr both = combine(Expr::Op::kSub, condition.left, condition.right);
    mark(both, &Field::is_used);
    std::vector<Id> names = names_in(both);
    std::vector<Id> totals;
    collect_totals(both, totals);
    for (const Id total_id : totals) {
      Total& total = syntax_.totals[total_id];
      if (condition.left.op == Expr::Op::kTotal && totals.size() == 1) total.condition = id;
      mark(total.term, &Field::is_used);
      if (total.match) mark(*total.match, &Field::is_used);
      for (const Id name : names_in(total.term)) {
        Field& field = syntax_.fields[name];
        if (field.block != total.block || name == total.trigger) field.totals.push_back(total_id);
      }
      if (syntax_.fields[total.trigger].block == total.block) names.push_back(total.trigger);
    }
    for (const Id name : names) {
      const Id branch = syntax_.fields[name].branch;
      if (branch == kNone) continue;
      if (condition.branch != kNone && condition.branch != branch) {
        syntax_.fail(condition.at, "these names belong to different alternatives");
      }
      condition.branch = branch;
    }
    if (!may_hold(condition, {syntax_})) {
      syntax_.fail(condition.at,
                   fmt::format("'{}' can never hold within the bounds given", condition.text));
    }
  }

  void link_field(Field& field) {
    const Block& block = syntax_.blocks[field.block];
    const Expr both = combine(Expr::Op::kSub, field.low, field.high);
    const std::vector<Id> names = names_in(both);
    field.is_steady =
        std::ranges::none_of(names, [&](Id id) { return syntax_.fields[id].block == field.block; });
    const bool in_input = syntax_.in_input(field);
    if (!in_input) return;
    mark(both, &Field::is_used);
    mark(field.high, &Field::limits_others);
    Expr count = constant(1);
    for (const Expr& dimension : field.dimensions) {
      link_length(dimension, field.block, field.branch);
      count = combine(Expr::Op::kMul, std::move(count), dimension);
    }
    // An empty array needs no values to choose from.
    const bool may_be_empty = syntax_.allows_empty_ranges && estimate(count, {syntax_}).low <= 0;
    imply(may_be_empty ? combine(Expr::Op::kMul, count, both) : field.low, Comparison::kAtMost,
          may_be_empty ? constant(0) : field.high, field.block, field.branch, field.at,
          "this range is empty");
    if (!field.is_unique() || field.kind == Kind::kWord) return;
    const bool over_rows = field.dimensions.empty();
    if (over_rows && (!field.is_steady || field.branch != kNone)) return;
    imply(
        over_rows ? block.count : count, Comparison::kAtMost,
        syntax_.allows_empty_ranges ? combine(Expr::Op::kMax, width_of(field), constant(0))
                                    : width_of(field),
        over_rows ? block.parent : field.block, field.branch, field.at,
        fmt::format("'{}' has too few values for all to be distinct; widen its range or shorten it",
                    field.name));
  }

  void link_length(const Expr& length, Id block, Id branch) {
    mark(length, &Field::is_used);
    mark_sizes(length);
    imply(constant(0), Comparison::kAtMost, length, block, branch, length.at,
          "this count is negative");
  }

  void link_block(Block& block) {
    if (block.parent == kNone) return;
    if (syntax_.is_within(block.id, kInputBlock)) link_length(block.count, block.parent, kNone);
    if (block.end == Block::End::kEof) {
      const Block& parent = syntax_.blocks[block.parent];
      if (parent.parent != kNone || parent.parts.back().body != block.id) {
        syntax_.fail(block.at, "nothing can follow a repeat that ends with 'until eof'");
      }
    }
    if (block.graph) link_graph(block, *block.graph);
  }

  void link_graph(const Block& block, Graph& graph) {
    Field& from = syntax_.fields[graph.from];
    Field& to = syntax_.fields[graph.to];
    from.is_used = to.is_used = true;
    if (!from.is_steady) {
      syntax_.fail(
          graph.at,
          fmt::format(
              "the range of '{}' is the set of vertices, so it must be the same in every row",
              from.name));
    }
    if (syntax_.in_input(from)) mark_sizes(from.high);
    graph.direction = direction_of(graph);
    const Expr vertices = width_of(from);
    const Expr one_fewer = combine(Expr::Op::kSub, from.high, from.low);
    const auto need = [&](const Expr& left, Comparison comparison, const Expr& right,
                          const char* complaint) {
      imply(left, comparison, right, block.parent, kNone, graph.at, complaint);
    };
    if (graph.tree)
      need(block.count, Comparison::kEqual, one_fewer,
           "a tree has one edge fewer than it has vertices");
    if (graph.connected)
      need(one_fewer, Comparison::kAtMost, block.count,
           "there are too few edges to connect the vertices");
    if (graph.simple) {
      need(combine(Expr::Op::kMul, block.count, constant(2)), Comparison::kAtMost,
           combine(Expr::Op::kMul, vertices, one_fewer),
           "there are too many edges for a simple graph");
    }
  }

  [[nodiscard]] int direction_of(const Graph& graph) const {
    const Field& to = syntax_.fields[graph.to];
    if (mentions(to.low, graph.from)) return 1;
    if (mentions(to.high, graph.from)) return -1;
    for (const Condition& condition : syntax_.conditions) {
      const int side = condition.comparison < Comparison::kEqual     ? 1
                       : condition.comparison > Comparison::kUnequal ? -1
                                                                     : 0;
      if (side == 0) continue;
      if (mentions(condition.left, graph.from) && mentions(condition.right, graph.to)) return side;
      if (mentions(condition.left, graph.to) && mentions(condition.right, graph.from)) return -side;
    }
    return 0;
  }

  void find_test_count(const Block& block) {
    if (block.count.op != Expr::Op::kName) return;
    Field& count = syntax_.fields[block.count.id];
    if (count.limits_others) return;
    for (const Field& inner : syntax_.fields) {
      if (!syntax_.is_within(inner.block, block.id)) continue;
      const Int size = inner.is_size ? inner.bounds.high : inner.pattern.largest_repetition();
      if (size >= count.bounds.high || (inner.is_size && !inner.totals.empty()))
        count.counts_tests = true;
    }
  }

  void find_shared_limit(std::vector<Id> names) {
    std::erase_if(names, [&](Id id) { return !syntax_.fields[id].is_size; });
    for (std::size_t index = 0; index + 1 < names.size(); ++index) {
      syntax_.fields[names[index]].shares_limit = true;
    }
  }

  // Only a field beside the condition is steered by it: an inner repeat may have no rows, and an
  // alternative may not be taken.
  void guard(Id id) {
    const Condition& condition = syntax_.conditions[id];
    Expr all = combine(Expr::Op::kSub, condition.left, condition.right);
    if (!condition.text.empty() && condition.right.op == Expr::Op::kConstant) {
      find_shared_limit(names_in(all));
    }
    std::vector<Id> totals;
    collect_totals(all, totals);
    for (const Id total : totals)
      all = combine(Expr::Op::kAdd, std::move(all), syntax_.totals[total].terms);
    for (const Id name : names_in(all)) {
      Field& field = syntax_.fields[name];
      if (field.block == condition.block && field.branch == condition.branch)
        field.guards.push_back(id);
    }
  }

  Syntax& syntax_;
};

}  // namespace

void analyse(Syntax& syntax) { Analyser(syntax).run(); }

}  // namespace judge::spec
