#include "judge/statement/mentions.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

constexpr std::array<const char*, 11> kNumberWords{
    "",         "",           "two|두",     "three|세",  "four|네", "five|다섯",
    "six|여섯", "seven|일곱", "eight|여덟", "nine|아홉", "ten|열"};

constexpr const char* kDeclaring =
    R"((?:integers?|numbers) (?:\w\d?(?:\[\w\])? ?(?:,|and|, and) )*$)";

void add_bounds(Mention& mention, const std::vector<Facts>& facts) {
  const std::string own = fmt::format(R"((?:{}|{}(?:\[[^\]]*\]){}))", mention.symbol,
                                      mention.family, mention.symbol == mention.family ? '*' : '+');
  const std::string word = R"((?i:string|word|문자열|文字列)s? (?:\w, )?)" + own + R"((?!\w)|\b)" +
                           own + R"( ?(?:is a string|consists|は.{0,90}文字列))";
  for (const Facts& stated : facts) {
    mention.is_word = mention.is_word || has(word, stated.sentence.text);
    if (stated.sentence.part > Part::kConstraints) continue;
    for (const Relation& relation : stated.relations) {
      if (relation.kind == Relation::Kind::kWeak) continue;
      const bool is_left = match_whole(own, relation.left).has_value();
      mention.is_bounded = mention.is_bounded ||
                           has(R"(^(?:len\()?)" + own + R"(\)?$)", relation.left) ||
                           has(R"(^(?:len\()?)" + own + R"(\)?$)", relation.right);
      if (relation.sign[0] != '<' || relation.kind == Relation::Kind::kWorded ||
          (!is_left && !match_whole(own, relation.right)))
        continue;
      mention.is_number = true;
      std::optional<Number>& bound = is_left ? mention.ceiling : mention.floor;
      if (!bound) bound = constant_value(is_left ? relation.right : relation.left);
    }
  }
}

// The description is read twice. A bound may name a value before its turn, so the first reading has
// none, and the second adds the values that only a bound names.
class MentionReader {
 public:
  explicit MentionReader(const std::vector<Facts>& facts) : variable_(variable_pattern(facts)) {
    std::string whole;
    for (const Facts& stated : facts) {
      if (stated.sentence.part == Part::kInput) whole += stated.sentence.text + "\n";
    }
    text_ = replace(R"(\((?:[^()\n]|\([^()\n]*\))*?[<>](?:[^()\n]|\([^()\n]*\))*\))", "", whole);
    // "integers 1 <= n <= 9 and 0 <= k < n" declares n and k.
    text_ = replace(
        R"((?<![\w<=])(?:-? ?\d[\d^*.]*|\w ?- ?1) ?<=? ?((?:\w+(?:\[\w\])?, ?)*\w+(?:\[\w\])?) ?<=? ?[\w^*.()/+-]*[\w)](?: ?[-+*] ?[\w^]+)*)",
        "$1", text_);
    first_reading_ = text_.size();
    text_ += whole;
  }

  std::vector<Mention> read() {
    const std::string opening = text_.substr(0, text_.find('\n'));
    if (has(kCountsTests, opening) && !has(variable_, opening)) add({"", free_name("t")});
    for (const Match& found : find_all(variable_, text_)) read_use(found);
    if (has(R"(\ba (?:\w+ )?string\b)", opening) && !has(variable_, opening)) add_word(0);
    return mentions_;
  }

 private:
  [[nodiscard]] std::string free_name(const std::string& wanted) const {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(mentions_, name, &Mention::name) > 0; ++number)
      name = fmt::format("{}{}{}", wanted, has(R"(\d$)", wanted) ? "_" : "", number);
    return name;
  }

  Mention* add(Mention mention) {
    constexpr std::size_t kMostMentions = 40;
    return mentions_.size() < kMostMentions ? &mentions_.emplace_back(std::move(mention)) : nullptr;
  }

  Mention* meant_by(const std::string& symbol) {
    const auto found =
        std::ranges::find(mentions_.rbegin(), mentions_.rend(), symbol, &Mention::symbol);
    return found != mentions_.rend() ? &*found : nullptr;
  }

  // Whether `a[1]` starts an array, and is not a value of its own.
  [[nodiscard]] bool is_run(const std::string& name) const {
    return has(
        fmt::format(
            R"(\b{0}\[[^\]]*\][^a-z]*(?:[a-z]\[[^a-z]*)*(?:\.\.\.|:)[^\x80-\xff]{{0,60}}?\b{0}\[[^\d\]]|\b{0}\[\d\][^a-z]*\.\.\.|\b{0}\[(?:[A-Zmnq]|[\w*]+[-+]\d|\d\*?[A-Za-z]))",
            name),
        text_);
  }

  // Pages use "integers a and b" for the edges and then for the queries, and one letter for an
  // array and for a number.
  [[nodiscard]] bool is_declared_again(const Mention& known, const Match& use,
                                       const std::string& before) const {
    if (!known.is_declared || use.begin < known.position || !has(kDeclaring, before)) return false;
    if (known.symbol == use[1] &&
        (use[2].empty() ? !known.last_indexes.empty() : !known.is_indexed))
      return true;
    return has(R"((?:two|three|four|an|one) (?:integer|number))", before) &&
           has(R"(\n.*\w lines\b)", text_.substr(known.position, use.begin - known.position));
  }

  // "A string of length n" is a value, and n often none.
  bool read_length(const Match& use, const std::string& before, bool is_known) {
    const auto word =
        find(R"((?:string|pattern|word) (?:(\w) )?(?:that consists |consisting )?of (length )?$)",
             before);
    if (!word || ((*word)[2].empty() && !has("^ (?:char|letters)", text_.substr(use.end, 9))))
      return false;
    Mention* mention = (*word)[1].empty() ? add_word(use.begin) : meant_by((*word)[1]);
    if (mention != nullptr && !is_known) mention->length = use[1];
    return true;
  }

  Mention* add_word(std::size_t position) {
    return add(
        {.name = free_name("s"), .position = position, .is_declared = true, .is_word = true});
  }

  void read_use(const Match& use) {
    const std::size_t start = text_.rfind('\n', use.begin) + 1;
    const std::string line = text_.substr(start, text_.find('\n', use.begin) - start);
    const std::string before = text_.substr(start, use.begin - start);
    if (has(R"(^ ?[-:]?th\b|^(?:-|–)[zZ])", text_.substr(use.end, 6)) ||
        has("[aA](?:-|–)$", before) ||
        (has("^[ij]$", use[1]) && !has(R"((?:integers?|정수|,|and) $)", before)))
      return;
    const auto number = match_whole(R"(\[(\d)\])", use[2]);
    const bool is_indexed = !use[2].empty() && (!number || is_run(use[1]));
    // After x1 and x2, x[i] is either of them, unless it is declared too.
    if (!number && is_indexed && meant_by(use[1] + "1") != nullptr && !has(kDeclaring, before))
      return;
    const std::string symbol = number && !is_indexed ? use[1] + (*number)[1] : use[1];
    if (std::ranges::count(mentions_, symbol, &Mention::length) > 0) return;
    Mention* known = meant_by(symbol);
    if (use.begin >= first_reading_ && known != nullptr) return;
    if (read_length(use, before, known != nullptr)) return;
    if (known == nullptr || is_declared_again(*known, use, before)) {
      const auto sentence =
          static_cast<std::size_t>(std::ranges::count(text_.substr(0, start), '\n'));
      known = add({symbol, free_name(symbol), replace(R"(^\w\K\d$)", "", use[1]), use.begin,
                   known == nullptr ? 0 : sentence});
      if (known == nullptr) return;
    }
    const bool is_declared =
        is_indexed || !has(R"([a-z]{3}(?!\[)\b|[\x80-\xff]{3}|[<>])", line) ||
        has(R"((?i)(?:integers?|numbers?|(?<!of the |of )strings?|정수|자연수|문자열|整数)[,:]? ?$)",
            before) ||
        (declared_up_to_ > 0 &&
         match_whole(" ?(?:,|, and|and|과|와)? ?",
                     text_.substr(declared_up_to_, use.begin - declared_up_to_)));
    if (is_declared) declared_up_to_ = use.end;
    if (is_declared && !known->is_declared &&
        (is_indexed || !has(R"(^ ?(?:[a-z]{4}|개|번))", text_.substr(use.end, 8)))) {
      known->is_declared = true;
      if (is_indexed || !has("[\\x80-\\xff]{3}", line)) known->position = use.begin;
    }
    known->is_indexed = known->is_indexed || is_indexed;
    for (const Match& index : find_all(R"(\[(?![ijk]\b|\d+\])([^\]]+)\])", use[2]))
      known->last_indexes.insert(replace(R"([ *])", "", index[1]));
  }

  std::string variable_;
  std::string text_;
  std::size_t first_reading_ = 0;  // Where it ends.
  std::size_t declared_up_to_ = 0;
  std::vector<Mention> mentions_;
};

}  // namespace

std::vector<Mention> mentions_of(const std::vector<Facts>& facts) {
  std::vector<Mention> mentions = MentionReader(facts).read();
  for (Mention& mention : mentions) {
    if (!mention.symbol.empty()) add_bounds(mention, facts);
  }
  std::ranges::stable_sort(mentions, {}, &Mention::position);
  return mentions;
}

std::vector<std::string> line_counts_of(const std::vector<Facts>& facts) {
  std::vector<std::string> counts;
  for (const Facts& stated : facts) {
    if (stated.sentence.part != Part::kInput) continue;
    std::string text =
        replace(R"((?:둘째|두 ?번째|2 ?번째)? ?줄부터 ?\(?(\w) ?\+ ?1\)? ?번째 줄까지)",
                " $1 lines", stated.sentence.text);
    for (std::size_t number = 2; number < kNumberWords.size(); ++number)
      text =
          replace(fmt::format(R"((?<!\w)(?:{})(?= lines| ?줄| 개의 줄))", kNumberWords.at(number)),
                  std::to_string(number), text);
    for (
        const Match& count : find_all(
            R"((?<![\w*+^-])((?:\d ?\*? ?)?[A-Za-z]\w?(?: ?[-+*] ?\w)?|\d+) ?\)? ?(?:(?:following |more |subsequent )?(?:lines|rows)\b|개의? ?(?:줄|행)|줄|행|行))",
            text))
      counts.push_back(replace("[ *]", "", count[1]));
  }
  return counts;
}

bool is_said_to_count(const std::string& expression, const std::vector<Facts>& facts) {
  std::string own =
      replace(R"(\\([-+^]))", R"( ?\$1 ?)", replace(R"(\\\*)", R"( ?\*? ?)", literal(expression)));
  if (expression.starts_with("2*")) own += "|" + literal(expression.substr(2)) + "(?= pairs)";
  if (const auto value = constant_value(expression); value >= 2 && value <= 10)
    own += fmt::format("|{}", kNumberWords.at(static_cast<std::size_t>(*value)));
  const std::string pattern = fmt::format(
      R"((?<![\w*+^-]|[*+-] )(?:{0})(?![A-Za-z])\)? ?(?:개(?!의? ?(?:줄|행))|칸|명|장|마리|가지|자리|글자|個|本|文字|(?:(?!(?:and|is|are|of|to|the|between|in|has|lines|rows)\b)[A-Za-z-]+,? ){{0,3}})"
      R"((?:(?:integer|number|value|character|symbol|letter|digit|string|word|element|column|pair|test|case)s|queries|(?<=\b[b-zA-Z] )integer)\b))"
      R"(|\[(?:{0})\]|\[0\].*\[(?:{0}) ?- ?1\]|(?:length|size|長さ|길이)(?: of| is|가|는|が)? (?:exactly )?\(?(?:{0})(?!\w| ?[-+*] ?\w))",
      own);
  return std::ranges::any_of(facts, [&](const Facts& stated) {
    return stated.sentence.part != Part::kLegend && has(pattern, stated.sentence.text);
  });
}

}  // namespace judge::statement
