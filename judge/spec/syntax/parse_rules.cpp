// Parses the rules of a `where`.
#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "judge/spec/syntax/parse_expression.h"

namespace judge::spec {
namespace {

constexpr int kMaxComparisons = 32;  // In one rule.

constexpr std::array<std::pair<std::string_view, Comparison>, 6> kComparisonSigns{{
    {"<=", Comparison::kAtMost},
    {">=", Comparison::kAtLeast},
    {"==", Comparison::kEqual},
    {"!=", Comparison::kUnequal},
    {"<", Comparison::kLess},
    {">", Comparison::kMore},
}};

bool has_operator(const Expr& expr, Expr::Op op) {
  return expr.op == op || std::ranges::any_of(expr.operands, [&](const Expr& operand) {
           return has_operator(operand, op);
         });
}

class RuleParser {
 public:
  RuleParser(Scanner& scanner, Syntax& syntax, ExpressionParser& expressions, Clause& clause,
             RuledPart part)
      : scanner_(scanner),
        syntax_(syntax),
        expressions_(expressions),
        clause_(clause),
        part_(part) {}

  void parse() {
    bool has_and = false;
    do {
      at_ = scanner_.here();
      if (!named_rule() && !texts_differ()) comparisons();
      has_and |= scanner_.accept_name("and");
      if (has_and && has_or_)
        scanner_.fail(at_, "'and' and 'or' cannot be mixed; separate the rules with commas");
    } while (scanner_.accept(",") || (!scanner_.at_part_end() && scanner_.peek() != '|'));
  }

 private:
  bool named_rule() {
    if (scanner_.after_name() != '(') return false;
    const std::string_view name = scanner_.peek_name();
    const auto opens = [&](std::string_view rule) {
      return name == rule && scanner_.accept_name(rule) && scanner_.accept("(");
    };
    if (opens("tree")) {
      graph(name).tree = true;
    } else if (opens("simple")) {
      graph(name).simple = true;
    } else if (opens("connected")) {
      connected();
    } else if (opens("rooted")) {
      Graph& edges = graph(name);
      edges.rooted = edges.connected = true;
    } else if (opens("forest")) {
      forest();
    } else if (opens("dag")) {
      graph(name).dag = true;
    } else if (opens("distinct")) {
      distinct_rows();
    } else if (opens("symmetric")) {
      add_rule(grid(name), Symmetric{});
    } else if (opens("border")) {
      const Field& cells = grid(name);
      add_rule(cells, Border{cell_value(cells)});
    } else if (opens("diagonal")) {
      const Field& cells = grid(name);
      add_rule(cells, Diagonal{cell_value(cells)});
    } else if (opens("rearranges")) {
      rearranges();
    } else {
      return false;
    }
    return true;
  }

  Repeat& rows(std::string_view rule) const {
    if (part_.repeat != nullptr) return *part_.repeat;
    scanner_.fail(
        at_, fmt::format("{}() is about rows, so it belongs after the '}}' of a repeat", rule));
  }

  Graph& graph(std::string_view rule) {
    Repeat& body = rows(rule);
    const auto end = [&](std::string_view sign) {
      const Offset start = scanner_.here();
      const Field& named = expressions_.field(true);
      if (named.is_index())
        scanner_.fail(start, "an index cannot end an edge; for a list of parents, use forest(p)");
      if (named.block != body.id || named.branch || !named.is_scalar() || !named.is_number() ||
          named.decimals() > 0) {
        scanner_.fail(start, fmt::format("'{}' must be an integer written in every row of this "
                                         "repeat",
                                         named.name));
      }
      scanner_.expect(sign, fmt::format("as in {}(u, v)", rule));
      return named.id;
    };
    const Id from = end(",");
    const Id to = end(")");
    if (!body.graph) body.graph = Graph{from, to, at_};
    if (from == to || body.graph->from != from || body.graph->to != to) {
      scanner_.fail(at_,
                    "the relations of one repeat must all name the same two values, in one order");
    }
    return *body.graph;
  }

  void connected() {
    const Offset start = scanner_.here();
    const Field& first = expressions_.field(true);
    scanner_.rewind(start);
    if (first.dimensions.size() != 2 && (first.is_scalar() || part_.repeat != nullptr)) {
      graph("connected").connected = true;
      return;
    }
    const Field& cells = grid("connected");
    Region region;
    if (cells.is_letter()) {
      scanner_.expect(",", "and the characters of the region");
      for (const char c : expressions_.letters_of(cells))
        region.members.push_back(static_cast<Int>(cells.alphabet().find(c)));
    } else {
      const Expr value = cell_value(cells);
      if (!value.is_constant()) scanner_.fail(value.at, "give the region's value as a number");
      region.members = {kAnyInt.clamp(value.constant)};
    }
    add_rule(cells, std::move(region));
  }

  void forest() {
    const Offset start = scanner_.here();
    const Field& parents = expressions_.field(true);
    std::optional<Id> index;
    if (parents.is_scalar() && parents.block == rows("forest").id && !parents.branch) {
      index = part_.repeat->index;
    } else if (parents.dimensions.size() == 1 && !parents.indices.empty()) {
      expect_own(parents);
      index = parents.indices[0].field;
    }
    if (!index || !parents.is_number() || parents.decimals() > 0 || parents.is_index()) {
      scanner_.fail(start,
                    "forest() takes integers whose index has a name, as in 'p[i in 1..n]: 0..n' "
                    "or 'repeat i in 1..n { p: 0..n }'");
    }
    add_rule(parents, Forest{*index});
  }

  void distinct_rows() {
    DistinctRows rule{.block = rows("distinct").id, .at = at_};
    do {
      const Offset start = scanner_.here();
      const Field& named = expressions_.field(true);
      if (!syntax_.is_within(named.block, rule.block) || named.is_index() ||
          std::ranges::count(rule.fields, named.id) > 0)
        scanner_.fail(start, "name values in the rows of this repeat, each once");
      rule.fields.push_back(named.id);
    } while (scanner_.accept(","));
    scanner_.expect(")", "as in distinct(x, y)");
    std::ranges::sort(rule.fields);
    const Field& last = syntax_.fields[rule.fields.back()];
    for (const Id id : rule.fields) {
      const Field& other = syntax_.fields[id];
      if (!syntax_.is_within(last.block, other.block) ||
          (other.branch && other.branch != last.branch))
        scanner_.fail(at_, "these names belong to different repeats or alternatives");
    }
    rule.text = scanner_.since(at_);
    syntax_.distinct_rows.push_back(std::move(rule));
  }

  void expect_own(const Field& field) const {
    if (part_.repeat == nullptr && field.id >= part_.first) return;
    scanner_.fail(at_, fmt::format("this rule belongs on the line of '{}'", field.name));
  }

  const Field& grid(std::string_view rule) {
    const Offset start = scanner_.here();
    const Field& named = expressions_.field(true);
    expect_own(named);
    if (named.dimensions.size() != 2 || named.is_word() || named.is_arranged()) {
      scanner_.fail(start, fmt::format("{}() takes a grid of numbers or characters that is not "
                                       "distinct or sorted, as in 'g[h][w]: [.#]'",
                                       rule));
    }
    return named;
  }

  Expr cell_value(const Field& cells) {
    scanner_.expect(",", "and the value of those cells");
    const Offset start = scanner_.here();
    if (cells.is_letter()) return expressions_.character_of(cells);
    expressions_.named_array.reset();
    Expr value = expressions_.expression();
    const auto is_early = [&](Id id) { return id < cells.id; };
    const auto is_early_total = [&](Id id) { return is_early(syntax_.totals[id].trigger); };
    if (expressions_.named_array || !std::ranges::all_of(names_in(value), is_early) ||
        !std::ranges::all_of(totals_in(value), is_early_total))
      scanner_.fail(start, "this value must be known before the grid");
    for (int place = 0; place < cells.decimals(); ++place)
      value = combine(Expr::Op::kMul, std::move(value), constant(10), start);
    return value;
  }

  template <typename Kind>
  void add_rule(const Field& field, Kind kind, bool is_call = true) {
    if (is_call) scanner_.expect(")", "to close the rule");
    if (is_call && field.rule<Kind>() != nullptr)
      scanner_.fail(at_, fmt::format("'{}' has this rule already; keep one", field.name));
    syntax_.fields[field.id].rules.push_back({std::move(kind), at_, scanner_.since(at_)});
  }

  // The later one first. It carries the rule.
  std::pair<const Field&, const Field&> in_turn(const Field& one, const Field& other) const {
    const Field& later = one.id > other.id ? one : other;
    const Field& earlier = one.id > other.id ? other : one;
    expect_own(later);
    if (one.id == other.id || (earlier.branch && earlier.branch != later.branch))
      scanner_.fail(at_, "name two different values that are both in the input");
    return {later, earlier};
  }

  void rearranges() {
    const Field& one = expressions_.field();
    scanner_.expect(",", "as in rearranges(b, a)");
    const auto [later, earlier] = in_turn(one, expressions_.field());
    if (later.is_scalar() || earlier.is_scalar() ||
        later.domain.index() != earlier.domain.index() ||
        later.dimensions.empty() != earlier.dimensions.empty() ||
        later.decimals() != earlier.decimals() ||
        (later.is_letter() && !std::ranges::is_permutation(later.alphabet(), earlier.alphabet()))) {
      scanner_.fail(at_, "rearranges() takes two arrays or words; describe both in the same way");
    }
    add_rule(later, Rearranges{earlier.id});
  }

  // `s != t`, where neither is a single number. Reads nothing otherwise.
  bool texts_differ() {
    const auto text = [&]() -> const Field* {
      if (scanner_.peek_name().empty() || scanner_.after_name() == '(') return nullptr;
      const Field& named = expressions_.field();
      return named.is_number() && named.is_scalar() ? nullptr : &named;
    };
    const Field* one = text();
    const Field* other = one != nullptr && scanner_.accept("!=") ? text() : nullptr;
    if (other == nullptr) {
      scanner_.rewind(at_);
      return false;
    }
    const auto [later, earlier] = in_turn(*one, *other);
    add_rule(later, Differs{earlier.id}, false);
    return true;
  }

  void comparisons() {
    expressions_.named_array.reset();
    comparisons_ = 0;
    std::vector<Condition> conditions = chain();
    // A value may be named `or`.
    while (std::ranges::count(syntax_.fields, "or", &Field::name) == 0 &&
           scanner_.accept_name("or")) {
      has_or_ = true;
      const Predicate any = either(all_of(conditions), all_of(chain()));
      conditions = {{any, at_, scanner_.since(at_)}};
    }
    for (Condition& condition : conditions) {
      condition.block = expressions_.block;
      condition.array = expressions_.named_array;
      find_branch(condition);
      clause_.conditions.push_back(syntax_.conditions.size());
      syntax_.conditions.push_back(std::move(condition));
    }
  }

  static Predicate all_of(const std::vector<Condition>& conditions) {
    if (conditions.size() == 1) return static_cast<const Predicate&>(conditions[0]);
    Expr all = constant(1);
    for (const Condition& each : conditions) all = std::move(all) * truth_of(each);
    return {std::move(all), Comparison::kEqual, constant(1)};
  }

  void count_comparison() {
    if (++comparisons_ > kMaxComparisons)
      scanner_.fail(at_, "a rule may have at most 32 comparisons");
  }

  // `a < b <= c`.
  std::vector<Condition> chain() {
    std::vector<Condition> conditions;
    Offset left_at = scanner_.here();
    if (const std::optional<Predicate> test = expressions_.character_test()) {
      count_comparison();
      return {{*test, left_at, scanner_.since(left_at)}};
    }
    Expr left = expressions_.expression();
    std::string left_text = scanner_.since(left_at);
    while (true) {
      const auto* sign = std::ranges::find_if(
          kComparisonSigns, [&](const auto& each) { return scanner_.accept(each.first); });
      if (sign == kComparisonSigns.end()) break;
      count_comparison();
      const Offset right_at = scanner_.here();
      Condition next{{left, sign->second, expressions_.expression()},
                     left_at,
                     scanner_.since(left_at),
                     left_text,
                     scanner_.since(right_at)};
      left = next.right;
      left_text = next.right_text;
      left_at = right_at;
      if (next.right.op == Expr::Op::kTotal || next.left.is_constant()) {
        std::swap(next.left, next.right);
        std::swap(next.left_text, next.right_text);
        next.comparison = mirrored(next.comparison);
      }
      conditions.push_back(std::move(next));
    }
    if (conditions.empty()) scanner_.expected("one of == != < <= > >=");
    return conditions;
  }

  // A rule is about the alternative whose names it uses, or after which it counts the rows so far.
  void find_branch(Condition& condition) const {
    const Expr both = condition.left - condition.right;
    std::vector<Id> names = names_in(both);
    if (condition.array) names.push_back(*condition.array);
    for (const Id id : totals_in(both)) {
      const Total& total = syntax_.totals[id];
      if (syntax_.fields[total.trigger].block == total.block) names.push_back(total.trigger);
    }
    for (const Id name : names) {
      const std::optional<Branch>& branch = syntax_.fields[name].branch;
      if (!branch) continue;
      if (condition.branch && condition.branch != branch)
        scanner_.fail(condition.at, "these names belong to different alternatives");
      condition.branch = branch;
    }
    if (!condition.branch && has_operator(both, Expr::Op::kSoFar))
      condition.branch = expressions_.branch;
  }

  Scanner& scanner_;
  Syntax& syntax_;
  ExpressionParser& expressions_;
  Clause& clause_;
  RuledPart part_;
  Offset at_ = 0;  // Of the rule being read.
  int comparisons_ = 0;
  bool has_or_ = false;
};

}  // namespace

void parse_rules(Scanner& scanner, Syntax& syntax, ExpressionParser& expressions, Clause& clause,
                 RuledPart part) {
  expressions.ruled = part;
  RuleParser(scanner, syntax, expressions, clause, part).parse();
  expressions.ruled.reset();
}

}  // namespace judge::spec
