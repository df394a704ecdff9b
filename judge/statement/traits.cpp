#include "judge/statement/traits.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include <fmt/format.h>

#include "judge/statement/regex.h"
#include "judge/statement/terms.h"

namespace judge::statement {
namespace {

bool add_trait(Trial& trial, std::size_t index, const std::string& trait) {
  const std::set<std::string>& traits = trial.field(index).traits;
  if (traits.contains("increasing") || traits.contains("decreasing")) {
    if (trait == "distinct" || trait == "sorted") return true;
  }
  return trial.attempt(index, [&](Field& field) { field.traits.insert(trait); });
}

// It may be said of an array, of the rows of a repeat, or of the values on one line.
bool make_distinct(Trial& trial, const Fields& fields, bool are_named) {
  bool any = false;
  std::map<std::size_t, std::vector<std::string>> by_line;
  for (const std::size_t index : fields) {
    if (trial.field(index).sizes.empty())
      by_line[trial.field(index).line].push_back(trial.field(index).name);
  }
  for (const std::size_t index : fields) {
    const Field field = trial.field(index);
    if (!field.sizes.empty() ||
        (trial.sketch().is_repeated(field) && by_line[field.line].size() == 1))
      any = add_trait(trial, index, "distinct") || any;
  }
  for (const auto& [line, names] : by_line) {
    if (names.size() < 2) continue;
    const bool has_rows = !trial.sketch().lines[line].rows.empty();
    if (has_rows)
      any = trial.add_rule(fmt::format("distinct({}, {})", names[0], names[1]), line,
                           Trial::Scope::kRows) ||
            any;
    for (std::size_t second = 1; second < names.size() && (are_named || (has_rows && second == 1));
         ++second) {
      for (std::size_t first = 0; first < second; ++first)
        any = trial.add_rule(names[first] + " != " + names[second], line) || any;
    }
  }
  return any;
}

bool make_permutation(Trial& trial, std::size_t index) {
  const Field field = trial.field(index);
  const std::string size =
      field.sizes.empty() ? trial.sketch().lines[field.line].rows : field.sizes[0];
  return !size.empty() && trial.attempt(index, [&](Field& own) {
    own.traits.insert("distinct");
    own.floor = own.seen.low;
    own.guess.clear();
    own.highs.insert(own.seen.low == 0 ? size + "-1" : size);
  });
}

void apply_phrases(Trial& trial, Facts& stated) {
  const std::string text = stated.rest;
  const Fields named = fields_named_in(trial.sketch(), text);
  Fields repeated = named;
  std::erase_if(repeated,
                [&](std::size_t index) { return !trial.sketch().is_repeated(trial.field(index)); });
  const bool are_named = !repeated.empty();
  if (stated.sentence.part == Part::kLegend && !has("(?i)guarantee|assume", text) &&
      !(trial.sketch().call && (are_named || has("(?i)given", text))))
    return;
  if (!are_named)
    repeated = fields_where(trial.sketch(),
                            [&](const Field& field) { return trial.sketch().is_repeated(field); });
  const auto on_phrase = [&](const std::string& pattern, const std::function<bool()>& apply) {
    if (!has(pattern, stated.rest) || !apply()) return;
    stated.rest = replace(pattern, " ", stated.rest);
    stated.is_used = true;
  };
  const auto on_each = [&](const std::string& pattern, const Fields& fields,
                           const std::function<bool(std::size_t)>& apply) {
    on_phrase(pattern, [&] { return std::ranges::count_if(fields, apply) > 0; });
  };
  const auto with_trait = [&](const char* trait) {
    return [&trial, trait](std::size_t index) { return add_trait(trial, index, trait); };
  };
  on_each("(?i)permutation|순열|順列|並び?べ?替え", repeated,
          [&](std::size_t index) { return make_permutation(trial, index); });
  on_each(
      R"((?i)(?:sorted )?(?:in )?(?:strict(?:ly)? (?:increasing|ascending)|(?<!non-|non)increasing (?:order|sequence))(?: order)?|狭義単調増加)",
      repeated, with_trait("increasing"));
  on_each(
      R"((?i)(?:sorted )?(?:in )?(?:strictly (?:decreasing|descending)|(?<!non-|non)decreasing)(?: order)?)",
      repeated, with_trait("decreasing"));
  on_each(R"((?i)(?:sorted )?(?:in )?(?:non-?increasing|descending)(?: order)?|내림차순|降順)",
          repeated, with_trait("nonincreasing"));
  on_each(
      R"((?i)(?:sorted )?(?:in )?(?:non-?decreasing|ascending)(?: order)?|\bsorted\b|오름차순|비내림차순|정렬되|정렬된|昇順)",
      repeated, with_trait("sorted"));
  on_phrase(
      R"((?i)(?:pairwise )?\b(?<!number of |least \w )(?:distinct|unique|different)\b|(?:not|n't) contain (?:any )?duplicates|\bno (?:\w+ ){1,4}(?:appears?|occurs?) (?:more than once|twice)|(?:appears?|occurs?)[\w ]* at most once|no (?:two|duplicates?|repeated)\b[^,]*|(?:서로|모두) 다(?:르|른|릅)|(?:중복|같은|동일한)[^,]{0,70}(?:없|않)|相?異な)",
      [&] {
        if (!are_named && named.size() == 1 && trial.field(named[0]).kind == Field::Kind::kText)
          return add_trait(trial, named[0], "distinct");
        return make_distinct(
            trial,
            are_named || named.size() < 2 || has("(?i)integers|개의", text) ? repeated : named,
            are_named || named.size() > 1);
      });
  if (stated.sentence.part == Part::kLegend) return;
  for (const auto& [pattern, remainder] :
       {std::pair(R"((?i)\beven\b|짝수|偶数)", 0), std::pair(R"((?i)\bodd\b|홀수|奇数)", 1)}) {
    const auto at = find(pattern, text);
    // "n (1 <= n <= 9, n is even)" names it last, and "an even integer n" afterwards.
    Fields subjects = at ? fields_named_in(trial.sketch(), replace(R"(^.*\b(?=\w+ (?:is|are) ))",
                                                                   "", text.substr(0, at->begin)))
                         : Fields();
    if (subjects.empty()) subjects = named;
    if (subjects.empty()) subjects = fields_named_in(trial.sketch(), stated.sentence.text);
    on_each(pattern, subjects, [&, own = remainder](std::size_t index) {
      return trial.add_rule(fmt::format("{} % 2 == {}", trial.field(index).name, own),
                            trial.field(index).line);
    });
  }
  on_each(R"((?i)\bprime\b(?! factor)|素数)",
          named.size() == 1                   ? named
          : are_named && repeated.size() == 1 ? repeated
                                              : Fields(),
          with_trait("prime"));
  on_each(R"((?i)(?:balanced|regular|correct|valid) (?:bracket|parenthes)\w*|올바른 괄호)",
          fields_where(trial.sketch(),
                       [](const Field& field) { return field.kind == Field::Kind::kText; }),
          with_trait("balanced"));
}

struct WordedRule {
  const char* name;
  const char* pattern;
};

constexpr WordedRule kGraphRules[] = {
    {"tree", R"((?i)\btree\b|트리|木)"},
    {"simple",
     R"((?i)\bsimple\b|no two \w+ (?:connect|join) the same|(?:self[- ]?)?loops?\b|(?:multi(?:ple)?|parallel|repeated|duplicate)[- ]?(?:edges|roads)|(?:at most|(?:no|not|never)(?: be)? more than) one (?:\w+ ){0,2}(?:edge|road|between)|単純|多重辺|自己ループ)"},
    {"connected",
     R"((?i)\b(?:is|are|a|undirected|simple|weighted) connected\b(?! (?:by|to|with|comp))|(?:possible to|can) (?:travel|reach|get|go)[^.]* (?:any|every|all)\b|(?:path|route) between (?:any|every|all)|連結|연결 그래프|항상 연결|(?:모든|임의의 두|어떤 두)[^.]*(?:연결되어|경로가 (?:항상 )?존재|(?:도달|이동)할 수 있)|(?:どの|全ての|すべての|任意の).*(?:たどり着|行き来|移動でき|到達))"},
    {"dag",
     R"((?i)acyclic|\bDAG\b|(?:no|not (?:contain|have)(?: any)?) (?:directed )?cycles|(?:사이클|싸이클)[^.]{0,30}(?:없|않)|閉路[^.]{0,30}(?:ない|ません))"},
};

// The first two numbers of a row may be an edge.
void apply_graph_rules(Trial& trial, std::size_t line, std::vector<Facts>& facts) {
  const Fields ends = fields_where(trial.sketch(), [&](const Field& field) {
    return field.line == line && field.kind == Field::Kind::kNumber && field.sizes.empty();
  });
  if (ends.size() < 2 || trial.sketch().lines[line].rows.empty() ||
      !trial.sketch().lines[line].keyword.empty())
    return;
  bool is_tree = false;
  for (const auto& [name, pattern] : kGraphRules) {
    const auto says = [&, own = pattern](const Facts& stated) { return has(own, stated.rest); };
    const bool is_said = std::ranges::any_of(facts, says);
    const auto size = trial.sketch().field_named(trial.sketch().lines[line].rows);
    const bool may_be_tree = name == kGraphRules[0].name && trial.field(ends[0]).seen.count > 2 &&
                             !(size && trial.field(*size).ceiling);
    if (!is_said && !may_be_tree) continue;
    const auto add = [&, own = name](Sketch& sketch) {
      Field &from = sketch.fields[ends[0]], &to = sketch.fields[ends[1]];
      // A graph's vertices are the range of its first name, so u < v cannot stay in the bounds.
      if (to.lows.erase(from.name + "+1") > 0) {
        from.highs = to.highs;
        from.ceiling = to.ceiling;
        to.floor = from.floor;
        sketch.lines[line].rules.push_back(from.name + " < " + to.name);
      }
      sketch.lines[line].row_rules.push_back(fmt::format("{}({}, {})", own, from.name, to.name));
      if (!is_said) sketch.lines[line].guess = "that these are a tree's edges";
    };
    if (!is_tree && !trial.attempt(add)) continue;
    is_tree = is_tree || name == kGraphRules[0].name;
    for (Facts& stated : facts) {
      stated.is_used = stated.is_used || says(stated);
      stated.rest = replace(pattern, " ", stated.rest);
    }
  }
}

constexpr const char* kWalled =
    R"((?i)border|boundar|surrounded|테두리|가장자리|둘러 ?싸|바깥|外周|周囲)";
constexpr WordedRule kGridRules[] = {
    {"symmetric({})", R"((?i)symmetric|adjacency matrix|대칭|인접 ?행렬|対称)"},
    {"diagonal({}, 0)",
     R"((?i)diagonal 0|diagonal.*(?:zero|\b0)|adjacency matrix|인접 ?행렬|자기 자신)"},
    {"diagonal({}, 1)", "diagonal 1"},
    {"diagonal({}, 2)", "diagonal 2"},
    {"border({}, '#')", kWalled},
    {"border({}, '1')", kWalled},
    {"border({}, 0)", kWalled},
    {"border({}, 1)", kWalled},
};

void apply_grid_rules(Trial& trial, std::size_t index, std::vector<Facts>& facts) {
  const Field field = trial.field(index);
  const Line line = trial.sketch().lines[field.line];
  const bool has_rows = !line.rows.empty();
  const auto beside =
      fields_where(trial.sketch(), [&](const Field& other) { return other.line == field.line; });
  if (field.seen.count < (field.kind == Field::Kind::kText ? 3U : 9U) ||
      !trial.sketch().is_repeated(field) || beside.size() > 1 || !line.label.empty() ||
      !line.keyword.empty())
    return;
  for (const auto& [rule, pattern] : kGridRules) {
    const auto stated = std::ranges::find_if(
        facts, [own = pattern](const Facts& one) { return has(own, one.sentence.text); });
    if (stated == facts.end()) continue;
    const bool fits = trial.attempt([&, own = rule](Sketch& sketch) {
      sketch.lines[field.line].is_grid = has_rows;
      sketch.lines[field.line].rules.push_back(fmt::format(fmt::runtime(own), field.name));
    });
    if (!fits) continue;
    stated->is_used = true;
    stated->rest = replace(pattern, " ", stated->rest);
  }
}

}  // namespace

void apply_traits(Trial& trial, std::vector<Facts>& facts) {
  for (std::size_t line = 0; line < trial.sketch().lines.size(); ++line)
    apply_graph_rules(trial, line, facts);
  for (const std::size_t index : fields_where(trial.sketch(), [](const Field&) { return true; }))
    apply_grid_rules(trial, index, facts);
  for (Facts& stated : facts) {
    apply_phrases(trial, stated);
    const std::string search_tree = R"((?i)(?:valid )?(?:binary search tree|\bBST\b))";
    if (!has(search_tree, stated.rest)) continue;
    for (const std::size_t index : fields_meant(trial.sketch(), "Node")) {
      if (add_trait(trial, index, "increasing"))
        stated.rest = replace(search_tree, " ", stated.rest);
    }
  }
}

}  // namespace judge::statement
