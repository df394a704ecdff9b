#include "judge/statement/traits.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <string>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/statement/bounds.h"
#include "judge/statement/naming.h"
#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

using Fields = std::vector<std::size_t>;

Fields fields_where(const Sketch& sketch, const std::function<bool(const Field&)>& test) {
  Fields fields;
  for (std::size_t index = 0; index < sketch.fields.size(); ++index) {
    if (sketch.fields[index].kind <= Field::Kind::kText && test(sketch.fields[index]))
      fields.push_back(index);
  }
  return fields;
}

Fields fields_named_in(const Sketch& sketch, const std::string& text) {
  std::set<std::size_t> fields;
  for (const Match& word : find_all(
           R"((?<![\w'"])(?![aA] [a-z]{3,}(?<! and| are| consists))[A-Za-z]\w*(?:\[[^\[\]]*\])*)",
           text)) {
    for (const std::size_t index : fields_meant(sketch, word[0])) {
      if (sketch.fields[index].kind <= Field::Kind::kText) fields.insert(index);
    }
  }
  return {fields.begin(), fields.end()};
}

// The lone numbers before a field, the nearest first.
Fields counters_before(const Sketch& sketch, std::size_t index) {
  Fields counters;
  for (std::size_t earlier = index; earlier-- > 0;) {
    const Field& field = sketch.fields[earlier];
    const bool is_in_reach = !sketch.is_repeated(field) ||
                             (field.sizes.empty() && field.line == sketch.fields[index].line);
    if ((field.kind == Field::Kind::kNumber || field.kind == Field::Kind::kSize) &&
        field.same_as.empty() && is_in_reach)
      counters.push_back(earlier);
  }
  return counters;
}

struct Alphabet {
  const char* pattern;
  const char* letters;
};

constexpr const char* kLower = "abcdefghijklmnopqrstuvwxyz";
constexpr const char* kUpper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr Alphabet kAlphabets[] = {
    {R"((?i)lower[- ]?(?:case|and|or)|\bsmall (?:latin|english|letters)|소문자|小文字)", kLower},
    {R"((?i)upper[- ]?(?:case|and|or)|capital|대문자|대,? ?소문자|大文字)", kUpper},
    {R"((?i)\bdigits?\b|숫자|数字)", "0123456789"},
    {R"((?i)\b(?:binary|bit) (?:string|matrix|grid|digits)|zero(?:e)?s and ones|\b0 ?(?:and|or|과|와|또는|と|,) ?1\b)",
     "01"},
    {R"((?i)\bspaces?\b(?![- ]sep)|공백)", " "},
    {R"((?i)parenthes[ie]s|bracket sequence|괄호)", "()"},
};

std::set<char> letters_in(const Sentence& sentence, const Seen& seen) {
  std::string letters;
  for (const auto& [pattern, own] : kAlphabets) {
    if (has(pattern, sentence.text)) letters += own;
  }
  if (!has("[A-Za-z]", letters) &&
      has(R"((?i)(?:english|latin) (?:letters|alphabet)|알파벳|영문자|英字)", sentence.text)) {
    for (const char* own : {kLower, kUpper}) {
      if (seen.letters.lower_bound(own[0]) != seen.letters.upper_bound(own[25])) letters += own;
    }
  }
  if (!seen.letters.contains(' ')) std::erase(letters, ' ');
  if (!seen.letters.contains('(')) letters = replace("[()]", "", letters);
  for (const Match& range : find_all(
           R"((?<![\w-])['"]?(\w)['"]? ?(?:-|–|~|to|\.\.\.?|through|부터) ?['"]?(\w)['"]?(?!\w))",
           sentence.text)) {
    const char first = range[1][0], last = range[2][0];
    if (!has("^[aA01]$", range[1]) || last <= first || last - first > 25) continue;
    if (first == '1' && (last > '9' || !has("digit|숫자|数字", sentence.text))) continue;
    if (first == '1' && !seen.letters.contains('0')) std::erase(letters, '0');
    if (!base::is_digit(first))
      std::erase_if(letters, [&](char letter) { return letter > last && letter < first + 26; });
    for (char letter = first; letter <= last; ++letter) letters += letter;
  }
  for (const std::string& quote : sentence.quoted) {
    // A name in a typewriter's font is no letter.
    const bool is_name = std::isalpha(static_cast<unsigned char>(quote[0])) != 0 &&
                         !seen.letters.contains(quote[0]) &&
                         !has("['\"]" + literal(quote), sentence.text);
    if (quote.size() == 1 && !is_name) letters += quote;
  }
  if (letters.empty() && has("(?i)character|letter|문자|文字", sentence.text)) {
    for (const Match& bare : find_all(R"((?<=[ (])[^\s,](?=[ ,)]|\.?$))", sentence.text)) {
      if (seen.letters.contains(bare[0][0])) letters += bare[0];
    }
  }
  return {letters.begin(), letters.end()};
}

void apply_alphabet(Trial& trial, std::size_t index, std::vector<Facts>& facts) {
  const Seen seen = trial.field(index).seen;
  const auto covers = [&](const auto& all, const auto& own) {
    return std::ranges::includes(all, own);
  };
  // First by one sentence that names the field, then by any, and then by all of them together.
  for (int turn = 0; turn < 3; ++turn) {
    std::set<char> letters;
    std::vector<Facts*> used;
    for (Facts& stated : facts) {
      if (turn == 0 &&
          std::ranges::count(fields_named_in(trial.sketch(), stated.sentence.text), index) == 0)
        continue;
      const std::set<std::string> words(stated.sentence.quoted.begin(),
                                        stated.sentence.quoted.end());
      std::vector<std::string> choices;
      for (const std::string& word : words) {
        if (!trial.sketch().symbols.contains(word) && match_whole(R"([\w+-]+)", word))
          choices.push_back(literal(word));
      }
      const bool lists_words =
          stated.sentence.part != Part::kLegend && covers(words, seen.words) &&
          std::ranges::any_of(seen.words, [](const std::string& word) { return word.size() > 1; });
      if (lists_words &&
          trial.attempt(index, [&](Field& field) { field.pattern = base::join(choices, "|"); })) {
        stated.is_used = true;
        return;
      }
      const std::set<char> own = letters_in(stated.sentence, seen);
      if (std::ranges::none_of(own, [&](char letter) { return seen.letters.contains(letter); }))
        continue;
      if (turn < 2) letters.clear(), used.clear();
      letters.insert(own.begin(), own.end());
      used.push_back(&stated);
      if (!covers(letters, seen.letters) ||
          !trial.attempt(index, [&](Field& field) { field.letters = letters; }))
        continue;
      for (Facts* source : used) source->is_used = true;
      return;
    }
  }
}

// A start and a goal stand once on a map. Fewer inputs are never invalid ones.
void keep_lone_marks(Trial& trial, std::size_t index) {
  const Field field = trial.field(index);
  if (!trial.sketch().is_repeated(field) || field.seen.letters.size() < 3 ||
      field.seen.letters.size() > 8 || field.letters.size() > 10 ||
      std::ranges::none_of(field.seen.words,
                           [](const std::string& word) { return word.size() > 2; }))
    return;
  for (const char letter : field.seen.letters) {
    if (letter != '.' && letter != '#' && letter != '0' && letter != '1' &&
        (!base::is_digit(letter) || !field.letters.empty()))
      trial.add_rule(fmt::format("count({}, '{}') == 1", field.name, letter), field.line,
                     field.sizes.empty() ? Trial::Scope::kRows : Trial::Scope::kLine);
  }
}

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
      R"((?i)(?:sorted )?(?:in )?(?:strictly (?:increasing|ascending)|(?<!non-|non)increasing order)(?: order)?|狭義単調増加)",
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
      R"((?i)(?:pairwise )?\b(?:distinct|unique|different)\b|no (?:two|duplicates?|repeated)\b[^,]*|(?:서로|모두) 다(?:르|른|릅)|(?:중복|같은|동일한)[^,]{0,70}(?:없|않)|相?異な)",
      [&] {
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
    on_each(pattern, subjects, [&, own = remainder](std::size_t index) {
      return trial.add_rule(fmt::format("{} % 2 == {}", trial.field(index).name, own),
                            trial.field(index).line);
    });
  }
  on_each(R"((?i)\bprime\b(?! factor)|素数)", named.size() == 1 ? named : Fields(),
          with_trait("prime"));
  on_each(R"((?i)(?:balanced|regular|correct|valid) (?:bracket|parenthes)\w*|올바른 괄호)",
          fields_where(trial.sketch(),
                       [](const Field& field) { return field.kind == Field::Kind::kText; }),
          with_trait("balanced"));
}

struct GraphRule {
  const char* name;
  const char* pattern;
};

constexpr GraphRule kGraphRules[] = {
    {"tree", R"((?i)\btree\b|트리|木)"},
    {"simple",
     R"((?i)\bsimple\b|(?:self[- ]?)?loops?\b|(?:multi(?:ple)?|parallel|repeated|duplicate)[- ]?(?:edges|roads)|(?:at most|no more than) one (?:\w+ )?(?:edge|road)|単純|多重辺|自己ループ)"},
    {"connected",
     R"((?i)\b(?:is|are|a|undirected|simple|weighted) connected\b(?! (?:by|to|with|comp))|(?:possible to|can) (?:travel|reach|get|go)[^.]* (?:any|every|all)\b|(?:path|route) between (?:any|every|all)|連結|연결 그래프|항상 연결)"},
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
    const bool may_be_tree = name == kGraphRules[0].name && trial.field(ends[0]).seen.count > 2;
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

}  // namespace

void tie_lengths(Trial& trial, const std::vector<Facts>& facts) {
  for (std::size_t index = 0; index < trial.sketch().fields.size(); ++index) {
    const Field field = trial.field(index);
    if (!field.length || trial.field(*field.length).kind != Field::Kind::kLength) continue;
    const Field length = trial.field(*field.length);
    // A row of digits looks like a number.
    if (field.kind == Field::Kind::kNumber && (field.has_high() || length.seen.low < 2 ||
                                               length.seen.high < 3 || field.seen.decimals > 0))
      continue;
    if (length.has_high()) continue;
    Fields counters = counters_before(trial.sketch(), index);
    // Of a square's two sides, the one that does not count the rows.
    std::stable_partition(counters.begin(), counters.end(), [&](std::size_t counter) {
      return trial.field(counter).name != trial.sketch().lines[field.line].rows;
    });
    std::vector<std::string> sizes;
    for (const std::size_t counter : counters) sizes.push_back(trial.field(counter).name);
    for (const std::size_t counter : counters) {
      for (const std::string& size :
           {trial.field(counter).name + "-1", "2*" + trial.field(counter).name}) {
        if (is_said_to_count(size, facts)) sizes.push_back(size);
      }
    }
    if (field.kind == Field::Kind::kText && length.seen.low == length.seen.high &&
        length.seen.count > 1)
      sizes.push_back(number_text(length.seen.low));
    std::stable_partition(sizes.begin(), sizes.end(),
                          [&](const std::string& size) { return is_said_to_count(size, facts); });
    (void)std::ranges::any_of(sizes, [&](const std::string& size) {
      return trial.attempt([&](Sketch& sketch) {
        sketch.fields[index].kind = Field::Kind::kText;
        sketch.fields[*field.length].same_as = size;
        if (size != "1" && !is_said_to_count(size, facts))
          sketch.fields[*field.length].guess = "the length of " + field.name;
      });
    });
  }
}

void apply_traits(Trial& trial, std::vector<Facts>& facts) {
  for (const std::size_t index : fields_where(trial.sketch(), [](const Field& field) {
         return field.kind == Field::Kind::kText && field.pattern.empty();
       })) {
    if (trial.field(index).letters.empty()) apply_alphabet(trial, index, facts);
    keep_lone_marks(trial, index);
  }
  for (std::size_t line = 0; line < trial.sketch().lines.size(); ++line)
    apply_graph_rules(trial, line, facts);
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

void guess_from_samples(Trial& trial, bool has_page) {
  for (std::size_t index = 0; index < trial.sketch().fields.size(); ++index) {
    if (trial.field(index).kind != Field::Kind::kSize || trial.field(index).has_high()) continue;
    (void)std::ranges::any_of(counters_before(trial.sketch(), index), [&](std::size_t counter) {
      return trial.attempt([&](Sketch& sketch) {
        sketch.fields[index].same_as = sketch.fields[counter].name;
        sketch.fields[counter].guess = "that it is also " + sketch.fields[index].name;
      });
    });
  }
  for (const std::size_t index : fields_where(
           trial.sketch(), [](const Field& field) { return field.kind == Field::Kind::kNumber; })) {
    const Field field = trial.field(index);
    const auto guess = [&](const std::string& what, const std::function<void(Field&)>& change) {
      return trial.attempt(index, [&](Field& own) {
        change(own);
        own.guess = fmt::format("{} of {}", what, own.name);
      });
    };
    if (field.has_high() || field.seen.count < 3 || !trial.sketch().is_repeated(field)) continue;
    // Vertices and positions are at most a count before them.
    Fields counters = counters_before(trial.sketch(), index);
    std::ranges::reverse(counters);
    for (const std::size_t counter : counters) {
      const std::string name = trial.field(counter).name;
      if (trial.sketch().is_repeated(trial.field(counter)) ||
          (trial.sketch().test_line && name == trial.sketch().tests))
        continue;
      if (field.seen.low == 0 &&
          guess("the upper bound", [&](Field& own) { own.highs = {name + "-1"}; }))
        break;
      if (guess("the upper bound", [&](Field& own) { own.highs = {name}; })) break;
    }
    if (has_page || field.seen.count < 5 || field.sizes.empty()) continue;
    if (!guess("the order and bounds", [](Field& own) { own.traits = {"sorted"}; }) &&
        trial.field(index).has_high()) {
      guess("the distinctness and bounds", [](Field& own) { own.traits = {"distinct"}; });
    }
  }
}

}  // namespace judge::statement
