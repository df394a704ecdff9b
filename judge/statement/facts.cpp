#include "judge/statement/facts.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

// `e` is an expression, `v` one that cannot be mistaken for a word of English, and `u` its unit.
const char* const kGrammar =
    R"((?(DEFINE)(?<p>\((?:[^()<>=!\x80-\xff]++|(?&p))*+\)))"
    R"((?<a>(?:min|max|abs|len|sum) ?(?&p)|\d++(?:\.\d++)?(?:e\d++)?|(?!(?:the|and|number of)\b)[A-Za-z]\w*+(?:\[[^\[\]]*+\])*+|(?&p)))"
    R"((?<e>(?:- ?)?(?&a)(?: ?[-+*/^%] ?-?(?&a)|(?<=[\d)])(?=[A-Za-z]\b)(?&a)|(?&p))*+))"
    R"((?<u> ?(?:개|자리|자|글자|명|文字|個)|(?<=\d) ?(?:[\xea-\xed]..){1,4}?|))"
    R"((?<v>(?<![\w^.\[])(?=-? ?\d|(?:len|sum)\(|[b-zA-Z]\b|\w+(?:\[\w\])* ?[\x80-\xff])(?&e))))";

struct Phrase {
  const char* pattern;  // Its groups are the bounds, in the order of the signs.
  const char* signs;    // How the subject stands to each.
};

// The more particular come first.
constexpr Phrase kWordedBounds[] = {
    {R"((?i)(?:numbered|labell?ed|indexed|번호가|번호는)[^.]{0,20}?(?&v) ?(?:to|through|부터|번부터) ?(?&v))",
     ""},
    {R"((?i)\b(?:in|within|from)(?: the)?(?: inclusive)?(?: range| interval)? ?\[ ?((?&e)) ?, ?((?&e)) ?\])",
     ">= <="},
    {R"((?i)(?:between|from|range(?: of)?) (?=-? ?\d|-\w)((?&v)) (?:and|to|through|–) ((?&v))(?:,? \(?inclusive\)?)?)",
     ">= <="},
    {R"((?=-?\d)((?&v)) ?(?:부터|에서|~) ?((?&v)) ?(?:까지|사이|(?=[^\w]*(?:$|범위|의|인|입))))",
     ">= <="},
    {R"((?i)(?:at most|up to|(?:no|not|n't)(?: be)? (?:more|greater|larger|longer|bigger|higher) than|(?:not|n't|never) exceed(?:s|ing)?|(?:less|smaller) than or equal to|최대|高々) ?((?&v)))",
     "<="},
    {R"((?i)(?:at least|(?:no|not)(?: be)? (?:less|smaller|fewer|shorter) than|(?:greater|larger) than or equal to|최소) ?((?&v)))",
     ">="},
    {R"(((?&v))(?&u) ?(?:이하|以下|이내|보다는? ?(?:작거나 ?같|같거나 ?작|크지 ?않)|(?:을|를)? ?(?:넘지|초과하지)는? ?않|を(?:超|越)え(?:ない|ません)))",
     "<="},
    {R"(((?&v))(?&u) ?(?:이상|以上|보다는? ?(?:크거나 ?같|같거나 ?크|작지 ?않)))", ">="},
    {R"((?i)(?|(?:less|smaller|fewer) than ((?&v))|((?&v))(?&u) ?(?:미만|未満|보다 ?작)))", "<"},
    {R"((?i)(?|(?:greater|larger) than ((?&v))|((?&v)) ?(?:초과|보다 ?(?:크|큰))))", ">"},
    {R"(((?&v)) ?(?:와|과) 같(?:습|다|고))", "=="},
    {R"((?i)non-?negative|(?:음이|음수가) 아닌|非負)", "0"},
    {R"((?i)\bpositive|natural number|non-?empty|자연수|양의 정수|양수|正の?整数)", "1"},
};

// The pieces between commas that are in no brackets.
std::vector<std::string> terms_of(std::string_view list) {
  std::vector<std::string> terms;
  for (const Match& term : find_all(std::string("(?&e)") + kGrammar, list)) {
    terms.push_back(replace(" ", "", term[0]));
  }
  return terms;
}

Relation relation_of(std::string left, std::string sign, std::string right, Relation::Kind kind) {
  if (sign.starts_with('>')) {
    sign[0] = '<';
    std::swap(left, right);
  }
  return {std::move(left), sign == "=" ? "==" : std::move(sign), std::move(right), kind};
}

struct Chain {
  std::vector<std::vector<std::string>> lists;
  std::vector<std::string> signs;

  void add_relations(std::vector<Relation>& relations) const {
    constexpr std::size_t kMostRelations = 100;
    for (std::size_t first = 0; first < signs.size(); ++first) {
      std::string sign = "=";
      for (std::size_t last = first; last < signs.size(); ++last) {
        const std::string& step = signs[last];
        if (last > first && (step == "!=" || sign == "!=" ||
                             (step[0] != '=' && sign[0] != '=' && step[0] != sign[0])))
          break;
        if (sign[0] == '=' || step == "<" || step == ">") sign = step;
        for (const std::string& left : lists[first]) {
          for (const std::string& right : lists[last + 1]) {
            if (relations.size() == kMostRelations) return;
            relations.push_back(
                relation_of(left, sign, right,
                            last > first ? Relation::Kind::kImplied : Relation::Kind::kWritten));
          }
        }
      }
    }
  }
};

// A comma may list subjects, as in `1 <= a, b <= 9`, or part two chains, as in `a <= n, 1 <= b`.
// Unless a clause ends with the text, its last name may start other words: `1 <= k <= n, k is odd`.
void read_chains(const std::string& text, bool ends_clause, std::vector<Relation>& relations) {
  const std::vector<Match> pieces = find_all("([^<>=!]+)([<>=!]*)", text);
  const auto is_number = [](const std::string& term) { return constant_value(term).has_value(); };
  const auto is_word = [](const std::string& term) {
    return match_whole("[A-Za-z][a-z]{2,}|i[fs]|i", term).has_value();
  };
  const auto has_bars = [](const std::string& term) { return has(R"(^(?:len|abs)\()", term); };
  Chain chain;
  for (const Match& piece : pieces) {
    std::vector<std::string> terms = terms_of(piece[1]);
    if (terms.empty()) return;
    const std::string& sign = piece[2];
    const bool has_number = std::ranges::any_of(terms, is_number);
    if (chain.lists.empty()) {
      if (has_number || std::ranges::any_of(terms, is_word)) terms = {terms.back()};
    } else if (sign.empty()) {
      if (has_number || (chain.signs.size() > 1 && !ends_clause) ||
          std::ranges::any_of(terms, is_word))
        terms.resize(1);
    } else if (terms.size() > 1 &&
               (has_number || sign == "!=" ||
                (chain.lists.back()[0][0] == terms[0][0] && !is_number(terms[0])) ||
                (chain.signs.size() > 1 &&
                 (has_bars(terms.back()) != has_bars(terms[0]) ||
                  !is_number(terms_of((&piece + 1)->groups[1]).at(0)))))) {
      chain.lists.push_back({terms.front()});
      chain.add_relations(relations);
      chain = {};
      terms.erase(terms.begin(), has_number ? terms.end() - 1 : terms.begin() + 1);
    }
    chain.lists.push_back(terms);
    if (!sign.empty()) chain.signs.push_back(sign);
  }
  if (chain.lists.size() > chain.signs.size()) chain.add_relations(relations);
}

// The values that a phrase between `before` and `after` is about.
std::vector<std::string> subjects_of(const std::string& before, const std::string& after,
                                     const std::string& variable, bool prefers_following) {
  const std::string counter =
      R"((?! ?(?:[-+*] ?\w ?)?(?:개|번|줄|명|個|行|-?th\b|(?:(?!are |is )[a-z~-]+,? ){0,3}(?:lines|integers|numbers|rows|strings|characters|words)\b)))";
  const std::string one = R"((?:(?:sum|len|abs)(?&p)|(?:[A-Za-z](?:\[\w\])? ?[-+*] ?)*(?![ij]\b))" +
                          variable + counter + ")";
  const std::string group = one + R"((?: ?(?:,|and|, and|과|와|と) ?)" + one + ")*";
  const std::vector<Match> earlier = find_all(group + kGrammar, before);
  const auto later = find(
      R"(^[\x80-\xff ~]*(?:(?:integers?|numbers?|strings?|array) )*\K)" + group + kGrammar, after);
  std::string named = "_", clause = before;
  if (later && (prefers_following || !has("(?:은|는|は) ", before) || earlier.empty())) {
    named = (*later)[0];
  } else if (!earlier.empty() &&
             // A Korean sentence may go on to another subject, which has no name.
             !has(R"(~.*[\x80-\xff]{6}(?:은|는) )", before.substr(earlier.back().end))) {
    named = earlier.back()[0];
    if (earlier.size() > 1) clause = before.substr(earlier[earlier.size() - 2].end);
  }
  std::vector<std::string> subjects =
      named == "_" ? std::vector{named} : std::vector<std::string>();
  for (const Match& subject : find_all(one + kGrammar, named))
    subjects.push_back(replace(" ", "", subject[0]));
  const bool is_length = has(R"((?i)length|\bsize|길이|長さ|개수|배열의 크기)", clause) ||
                         has(R"(^ ?(?:[a-z]+ ){0,2}(?:char|letters|digits|elements|calls))", after);
  for (std::string& subject : subjects) {
    if (subject.find('(') != std::string::npos) continue;
    if (has("(?i)absolute value|절댓값|절대값|絶対値", clause) ||
        has("^.{0,15}absolute value", after)) {
      subject = fmt::format("abs({})", subject);
    } else if (has(R"((?i)\b(?:sum|total)\b|합은|합이|総和)", clause) && named == "_") {
      subject = "sum(_)";
    } else if (is_length) {
      subject = fmt::format("len({})", subject);
    }
  }
  return subjects;
}

// "0, 1 or 2" is a range, and "-1 or 1" a choice within one.
void read_listed_values(Facts& facts, const std::string& variable) {
  const auto list = find(
      R"((?:either (?:to )?|in ?\{ ?|is |are |(?:은|는|は) ?)-?\d{1,3}(?: ?(?:,? ?or(?: to)?|,|또는|혹은|이나|または|か) ?-?\d{1,3})+\b(?! ?(?:,? ?(?:or|\.\.\.)|[-+*^]))\}?)",
      facts.rest);
  if (!list) return;
  std::set<int> values;
  for (const Match& value : find_all(R"(-?\d+)", (*list)[0])) values.insert(std::stoi(value[0]));
  const int low = *values.begin(), high = *values.rbegin();
  for (const std::string& subject : subjects_of(facts.rest.substr(0, list->begin), "", variable,
                                                /*prefers_following=*/false)) {
    facts.relations.push_back({std::to_string(low), "<=", subject, Relation::Kind::kWorded});
    facts.relations.push_back({subject, "<=", std::to_string(high), Relation::Kind::kWorded});
    if (std::cmp_equal(high - low + 1, values.size())) continue;
    for (const int value : values)
      facts.relations.push_back({subject, "==", std::to_string(value)});
  }
  facts.rest.replace(list->begin, list->end - list->begin, " ");
}

void read_worded_bounds(Facts& facts, const std::string& variable) {
  std::vector<std::pair<Match, const char*>> found;
  for (const auto& [pattern, signs] : kWordedBounds) {
    for (Match& match : find_all(pattern + std::string(kGrammar), facts.rest)) {
      facts.rest.replace(match.begin, match.end - match.begin, match.end - match.begin, '~');
      found.emplace_back(std::move(match), signs);
    }
  }
  for (const auto& [match, signs] : found) {
    const bool is_weak = base::is_digit(signs[0]);
    const std::vector<std::string> each = base::split_words(signs);
    const std::string after = facts.rest.substr(match.end);
    if (has("^ ?(?:decimal|(?:digits?|places?) (?:after|past|beyond))", after)) continue;
    for (std::string subject :
         subjects_of(facts.rest.substr(0, match.begin), after, variable, is_weak)) {
      if (subject == "_" && has(R"(\d ?(?:개|글자|個|文字))", match[0])) subject = "len(_)";
      for (std::size_t i = 0; i < each.size(); ++i) {
        facts.relations.push_back(is_weak ? Relation{signs, "<=", subject, Relation::Kind::kWeak}
                                          : relation_of(subject, each[i],
                                                        replace(" ", "", match[i + 1]),
                                                        Relation::Kind::kWorded));
      }
    }
  }
  facts.rest = replace("~+", " ", facts.rest);
}

Facts written_facts(const Sentence& sentence) {
  // a[1] < a[2] < ... < a[n] speaks of every element, and so does a list.
  static const std::string kRun =
      R"(\b(\w+)\[\d\](?: ?(?:[<>]=?|,) ?\1\[\d\])* ?({}) ?\.\.\. ?(?:[<>]=?|,)? ?(?:\1\[[^\]]+\] ?(?:[<>]=?|,) ?)*\1\[[^\]]+\])";
  std::string text = replace(fmt::format(fmt::runtime(kRun), "[<>]=?|,?"), "$1[i]", sentence.text);
  // What need not hold restricts nothing.
  text = replace(
      R"((?i)(?:not|n't) (?:necessarily|(?:have|need|guaranteed|required) to be)(?: (?:an?|be|pairwise|in))* [\w-]+|(?:need|may|might) not be (?:distinct|unique|different|sorted|connected)|(?:相?異なる|連結|単純|昇順)(?:である)?とは限(?:らない|りません))",
      " ", text);
  // A subject in Korean or Japanese words has no name here.
  text =
      replace(R"((?<=<=|<) ?[\x80-\xff][\x80-\xff ]*(?:길이|長さ) ?(?=<))", " len(unnamed) ", text);
  text = replace(R"((?<=<=|<) ?[\x80-\xff][\x80-\xff ]*(?=<))", " unnamed ", text);
  text = replace(R"((?<![<>!=])= ?[\x80-\xff][\x80-\xff ]*(?==))", "", text);
  static const std::string kChain =
      std::string(
          R"((?<![\w\]])(?&e)(?: ?, ?(?&e))*+(?: ?(?:[<>=!]=|[<>=]) ?(?&e)(?: ?, ?(?&e))*+)+)") +
      kGrammar;
  Facts facts{.sentence = sentence, .rest = replace(kChain, " ", text)};
  for (const Match& chain : find_all(kChain, text))
    read_chains(chain[0], has(R"(^ ?(?:[).;]|$))", text.substr(chain.end)), facts.relations);
  for (const Match& run : find_all(fmt::format(fmt::runtime(kRun), "[<>]=?"), sentence.text)) {
    facts.relations.push_back(
        relation_of(run[1] + "[i]", run[2], run[1] + "[i+1]", Relation::Kind::kWritten));
  }
  return facts;
}

}  // namespace

std::string variable_pattern(const std::vector<Facts>& facts, std::set<std::string> names) {
  constexpr std::size_t kMostNames = 100;
  for (const Facts& stated : facts) {
    for (const Relation& relation : stated.relations) {
      if (stated.sentence.part > Part::kConstraints || names.size() > kMostNames) break;
      for (const std::string& side : {relation.left, relation.right}) {
        const auto name = match_whole(R"((?:len\()?([A-Za-z]\w{1,30})(?:\[.*\])?\)?)", side);
        if (name && relation.sign[0] == '<') names.insert((*name)[1]);
      }
    }
  }
  std::string choices;
  for (const std::string& name : names) choices += literal(name.substr(0, 40)) + "|";
  return R"((?<![\w'"\\\[])(?![aAI] (?!(?:and|or|is|are|of|to|in|on|has|denot\w+|consist\w+)\b)(?:[a-z]{2}|\d))()" +
         choices + R"([A-Za-z]\d?)(?![\w'"]|\.[a-z]\.)((?:\[[^\[\]]{0,9}\])*+))";
}

std::vector<Facts> facts_of(const std::vector<Sentence>& sentences, std::set<std::string> names) {
  std::vector<Facts> facts;
  for (const Sentence& sentence : sentences) {
    // What holds only for some of the tests is no constraint.
    const bool is_aside =
        has(R"((?i)^(?:for example|예를 ?들어|例えば)|\bpretests\b|\bhacks\b|%lld)", sentence.text);
    if (sentence.part != Part::kOutput && !is_aside) facts.push_back(written_facts(sentence));
  }
  const std::string variable = variable_pattern(facts, std::move(names));
  for (Facts& stated : facts) {
    read_listed_values(stated, variable);
    read_worded_bounds(stated, variable);
  }
  return facts;
}

std::optional<Number> constant_value(std::string_view expression) {
  const std::string text = replace(R"(\((-?[\d^]+)\))", "$1", expression);
  if (!match_whole(R"((?:[-+*]?-?\d++(?:\.\d+)?(?:e\d+)?(?:\^-?\d+)?)+)", text))
    return std::nullopt;
  Number total = 0, product = 0;
  for (const Match& factor : find_all(R"((\*?)\+?(-?)([\d.e]+)(?:\^(-?\d+))?)", text)) {
    Number value = std::strtold(factor[3].c_str(), nullptr);
    if (!factor[4].empty()) value = std::pow(value, std::strtold(factor[4].c_str(), nullptr));
    if (!factor[2].empty()) value = -value;
    if (factor[1].empty()) total += std::exchange(product, 1);
    product *= value;
  }
  return std::isfinite(total + product) ? std::optional(total + product) : std::nullopt;
}

}  // namespace judge::statement
