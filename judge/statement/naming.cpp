#include "judge/statement/naming.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/statement/regex.h"
#include "judge/statement/shapes.h"

namespace judge::statement {
namespace {

// A value that the page's description of the input names.
struct Mention {
  std::string name;
  std::string family;  // `x` for `x1`, whose bounds may be given as those of `x[i]`.
  std::size_t position = 0;
  bool is_declared = false;  // As in "an integer n", and not in passing.
  bool is_indexed = false;
  bool is_word = false;
  bool is_bounded = false;
  std::set<std::string> last_indexes;  // `n` for `a[n]`.
  std::optional<Number> floor;
  std::optional<Number> ceiling;
};

void add_bounds(Mention& mention, const std::vector<Facts>& facts) {
  const std::string own = fmt::format(R"((?:{}|{}(?:\[[^\]]*\]){}))", mention.name, mention.family,
                                      mention.name == mention.family ? '*' : '+');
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
      std::optional<Number>& bound = is_left ? mention.ceiling : mention.floor;
      if (!bound) bound = constant_value(is_left ? relation.right : relation.left);
    }
  }
}

std::vector<Mention> mentions_of(const std::vector<Facts>& facts) {
  constexpr std::size_t kMostMentions = 40;
  const std::string variable = variable_pattern(facts);
  std::string text;
  for (const Facts& stated : facts) {
    if (stated.sentence.part != Part::kInput) continue;
    // A bound may name a value before its turn, unless it is all that names one.
    text += replace(R"(\([^()]*[<>][^()]*\))", "", stated.sentence.text) + "\n";
  }
  const std::size_t first_pass = text.size();
  for (const Facts& stated : facts) {
    if (stated.sentence.part == Part::kInput) text += stated.sentence.text + "\n";
  }
  std::vector<Mention> mentions;
  std::set<std::string> lengths;
  std::size_t declared_up_to = 0;
  for (const Match& found : find_all(variable, text)) {
    const std::size_t start = text.rfind('\n', found.begin) + 1;
    const std::string line = text.substr(start, text.find('\n', found.begin) - start);
    const std::string before = text.substr(start, found.begin - start);
    if (has(R"(^ ?-?th\b|^(?:-|–)[zZ])", text.substr(found.end, 6)) ||
        has("[aA](?:-|–)$", before) ||
        (has("^[ij]$", found[1]) && !has(R"((?:integers|,|and) $)", before)))
      continue;
    Mention mention{found[1], found[1], found.begin};
    const auto number = match_whole(R"(\[(\d)\])", found[2]);
    const bool is_run =
        has(R"(\b)" + found[1] +
                R"(\[[^\]]*\][^a-z]*(?:[a-z]\[[^a-z]*)*(?:\.\.\.|:)[^\x80-\xff]{0,60}?\b)" +
                found[1] + R"(\[[^\d\]]|\b)" + found[1] + R"(\[\d\][^a-z]*\.\.\.|\b)" + found[1] +
                R"(\[(?:[A-Zmnq]|[\w*]+[-+]\d|\d\*?[A-Za-z]))",
            text);
    if (number && !is_run) mention.name += (*number)[1];
    if (has(R"(^\w\d$)", found[1])) mention.family.resize(1);
    if (!number && !found[2].empty() && std::ranges::any_of(mentions, [&](const Mention& other) {
          return other.name == mention.name + "1";
        }))
      continue;
    auto known = std::ranges::find(mentions, mention.name, &Mention::name);
    // A length that only the statement has a name for.
    if (known == mentions.end() && has("(?:string|pattern|word) of length $", before))
      lengths.insert(mention.name);
    if (lengths.contains(mention.name)) continue;
    const bool follows_type =
        has(R"((?:integers?|numbers) (?:\w(?:\[i\])? ?(?:,|and|, and) )*$)", before);
    if (known != mentions.end() && known->is_declared && follows_type && found.begin < first_pass &&
        mention.name == found[1] &&
        (found[2].empty() ? !known->last_indexes.empty() : !known->is_indexed)) {
      mention.name += '2';  // The page has one name for an array and for a number.
      known = std::ranges::find(mentions, mention.name, &Mention::name);
    }
    if (known == mentions.end() ? mentions.size() == kMostMentions : found.begin >= first_pass)
      continue;
    if (known == mentions.end()) known = mentions.insert(known, mention);
    const bool is_indexed = !found[2].empty() && (!number || is_run);
    const bool is_declared =
        is_indexed || !has(R"([a-z]{3}(?!\[)\b|[\x80-\xff]{3}|[<>])", line) ||
        has(R"((?i)(?:integers?|numbers?|(?<!of the |of )strings?|정수|자연수|문자열|整数)[,:]? ?$)",
            before) ||
        (declared_up_to > 0 &&
         match_whole(" ?(?:,|, and|and|과|와)? ?",
                     text.substr(declared_up_to, found.begin - declared_up_to)));
    if (is_declared) declared_up_to = found.end;
    if (is_declared && !known->is_declared &&
        (is_indexed || !has(R"(^ ?(?:[a-z]{4}|개|번))", text.substr(found.end, 8)))) {
      known->is_declared = true;
      if (is_indexed || !has("[\\x80-\\xff]{3}", line)) known->position = found.begin;
    }
    known->is_indexed = known->is_indexed || is_indexed;
    for (const Match& index : find_all(R"(\[(?![ijk]\b|\d+\])([^\]]+)\])", found[2]))
      known->last_indexes.insert(replace(R"([ *])", "", index[1]));
  }
  for (Mention& mention : mentions) add_bounds(mention, facts);
  std::ranges::stable_sort(mentions, {}, &Mention::position);
  return mentions;
}

// One value of a shape.
struct Slot {
  std::size_t item = 0;
  bool is_array = false;
  Seen seen;
  Seen lengths;
  const Mention* mention = nullptr;
  std::string name;

  void add(const std::string& token) {
    seen.add(token);
    lengths.add_number(static_cast<Number>(token.size()));
  }
};

// The lines of a choice that start with one keyword.
struct Alternative {
  std::vector<Slot> slots;
};

// What the page says of its input. Many shapes ask it the same.
struct Witness {
  const std::vector<Facts>& facts;
  std::vector<Mention> mentions = mentions_of(facts);
  std::map<std::string, std::optional<Match>> found;
  std::map<std::string, bool> counts;

  const std::optional<Match>& search(const std::string& pattern, Part last = Part::kInput) {
    const auto [entry, is_new] = found.try_emplace(pattern);
    for (std::size_t i = 0; is_new && !entry->second && i < facts.size(); ++i) {
      if (facts[i].sentence.part <= last) entry->second = find(pattern, facts[i].sentence.text);
    }
    return entry->second;
  }

  bool says_count(const std::string& expression) {
    const auto [entry, is_new] = counts.try_emplace(expression);
    if (is_new) entry->second = is_said_to_count(expression, facts);
    return entry->second;
  }
};

// A shape with the page's names on it.
class NamedShape {
 public:
  NamedShape(Shape shape, const std::vector<TokenLines>& samples, Witness& page)
      : shape_(std::move(shape)), page_(&page), cost_(shape_.cost) {
    const std::vector<Mention>& mentions = page.mentions;
    std::vector<const Mention*> unclaimed;
    unclaimed.reserve(mentions.size());
    for (const Mention& mention : mentions) unclaimed.push_back(&mention);
    const auto lines = lines_by_item(shape_, samples);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      observe(index, lines[index]);
      if (shape_.items[index].form == Item::Form::kChoice)
        name_alternatives(index, mentions, unclaimed);
    }
    align(unclaimed);
    weigh_counts();
  }

  [[nodiscard]] double cost() const { return cost_; }

  [[nodiscard]] Sketch sketch() const {
    Sketch sketch;
    for (std::size_t index = 0; index < shape_.items.size(); ++index) {
      const Item& item = shape_.items[index];
      if (index == shape_.test_item) start_tests(sketch);
      Line line{.rows = item.rows ? text_of(*item.rows, item) : ""};
      line.has_index = item.array && item.array->form >= Count::Form::kRow;
      if (item.rows && !is_confirmed(*item.rows, index))
        line.guess = fmt::format("that there are {} such lines", line.rows);
      if (item.array && !is_confirmed(*item.array, index))
        line.guess = fmt::format("that the line has {} values", text_of(*item.array, item));
      if (item.form != Item::Form::kChoice) {
        sketch.lines.push_back(line);
        for (const Slot& slot : slots_) {
          if (slot.item == index) add_field(sketch, slot);
        }
        continue;
      }
      for (const auto& [keyword, alternative] : choices_.at(index)) {
        line.keyword = keyword;
        sketch.lines.push_back(std::exchange(line, {}));
        for (const Slot& slot : alternative.slots) add_field(sketch, slot);
      }
      sketch.lines.back().guess = "that there is no other kind of line";
    }
    return sketch;
  }

 private:
  void observe(std::size_t index, const std::vector<const Tokens*>& lines) {
    constexpr std::size_t kMostLinesSeen = 2000;
    const Item& item = shape_.items[index];
    const std::size_t first = slots_.size();
    for (std::size_t i = 0; i < item.slots(); ++i)
      slots_.push_back({index, item.array && i == item.scalars});
    if (item.form == Item::Form::kChoice) choices_[index];
    if (lines.empty()) cost_ += 5;
    for (std::size_t row = 0; row < std::min(lines.size(), kMostLinesSeen); ++row) {
      const Tokens& line = *lines[row];
      if (item.form == Item::Form::kText) {
        slots_[first].add(base::join(line, " "));
      } else if (item.form == Item::Form::kChoice) {
        std::vector<Slot>& own = choices_[index][line[0]].slots;
        own.resize(std::max(own.size(), line.size() - 1), {index});
        for (std::size_t i = 1; i < line.size(); ++i) own[i - 1].add(line[i]);
      } else {
        for (std::size_t i = 0; i < line.size(); ++i)
          slots_[first + std::min(i, item.scalars)].add(line[i]);
      }
    }
    for (std::size_t i = first; i < slots_.size(); ++i) {
      const Seen& seen = slots_[i].seen;
      if (seen.numbers > 0 && !seen.is_numeric() && *seen.letters.rbegin() > '9') cost_ += 2;
    }
  }

  // The page shows each kind of line as `1 l r`.
  void name_alternatives(std::size_t index, const std::vector<Mention>& mentions,
                         std::vector<const Mention*>& unclaimed) {
    const std::string name = R"( +(?:[A-Za-z]\d?|[a-z]{2,3}(?=\[)|pos|val|idx)(?:\[\w\])?)";
    std::size_t shown = 0;
    for (auto& [keyword, alternative] : choices_[index]) {
      const std::string form =
          fmt::format(R"((?<![\w\[^<=*+-]|[<=*+-] ){}((?:{}){{{}}})(?![\w\[]))",
                      literal(keyword.substr(0, 40)), name, alternative.slots.size());
      if (const auto found =
              alternative.slots.empty() ? std::nullopt : page_->search(form, Part::kLegend)) {
        ++shown;
        const std::vector<std::string> names =
            base::split_words(replace(R"(\[\w\])", "", (*found)[1]));
        for (std::size_t i = 0; i < names.size(); ++i) {
          alternative.slots[i].name = names[i];
          const auto mention = std::ranges::find(mentions, names[i], &Mention::name);
          if (mention != mentions.end()) std::erase(unclaimed, &*mention);
        }
      }
      for (std::size_t i = 0; i < alternative.slots.size(); ++i) {
        if (alternative.slots[i].name.empty())
          alternative.slots[i].name = fmt::format("v{}", i + 1);
      }
    }
    cost_ += choices_[index].size() < 2 ? 2 : -1.2 * static_cast<double>(shown);
  }

  [[nodiscard]] double mismatch(const Slot& slot, const Mention& mention) const {
    const Seen& seen = slot.seen;
    const bool in_rows = shape_.items[slot.item].rows.has_value();
    double cost = 0;
    if (seen.is_numeric() && seen.count > 0 && !mention.is_word) {
      if (seen.low < mention.floor.value_or(seen.low) ||
          seen.high > mention.ceiling.value_or(seen.high))
        cost += 5;
    } else if (!seen.is_numeric() && mention.ceiling &&
               (*seen.letters.rbegin() > '9' ||
                (*mention.ceiling > 9 && *mention.ceiling < 1e19L))) {
      cost += 4;
    }
    if (mention.is_word && seen.is_numeric() && slot.lengths.high < 3) cost += 1.5;
    if (mention.is_indexed && !slot.is_array && !in_rows && seen.is_numeric())
      cost += mention.last_indexes.empty() ? 1.2 : 2.5;
    if (!mention.is_indexed && slot.is_array) cost += mention.is_declared ? 2 : 0.4;
    return cost;
  }

  // Pairs the slots with the mentions in order, leaving out of either as few as can be.
  void align(const std::vector<const Mention*>& mentions) {
    constexpr double kUnnamed = 0.5;
    const auto unused = [&](std::size_t j) {
      return (mentions[j]->is_bounded ? 2 : 0.1) + (mentions[j]->is_declared ? 1 : 0);
    };
    const std::size_t slots = slots_.size(), names = mentions.size();
    std::vector best(slots + 1, std::vector<double>(names + 1));
    const auto options = [&](std::size_t i, std::size_t j) {
      return std::array{
          i < slots && j < names ? best[i + 1][j + 1] + mismatch(slots_[i], *mentions[j]) : 1e9,
          j < names ? best[i][j + 1] + unused(j) : 1e9,
          i < slots ? best[i + 1][j] + kUnnamed : 1e9};
    };
    for (std::size_t i = slots + 1; i-- > 0;) {
      for (std::size_t j = names + 1; j-- > 0;) {
        if (i < slots || j < names) best[i][j] = std::ranges::min(options(i, j));
      }
    }
    cost_ += best[0][0];
    std::set<std::string> taken;
    for (const Mention* mention : mentions) taken.insert(mention->name);
    for (std::size_t i = 0, j = 0; i < slots;) {
      const auto costs = options(i, j);
      if (costs[0] <= best[i][j] + 1e-9) {
        slots_[i].mention = mentions[j];
        slots_[i++].name = mentions[j++]->name;
      } else if (costs[1] <= best[i][j] + 1e-9) {
        ++j;
      } else {
        Slot& slot = slots_[i];
        const std::string letters = !slot.seen.is_numeric()        ? "stw"
                                    : slot.is_array                ? "abc"
                                    : shape_.items[slot.item].rows ? "xyzw"
                                                                   : "nmkq";
        const auto letter =
            std::ranges::find_if(letters, [&](char own) { return taken.insert({own}).second; });
        slot.name = letter != letters.end() ? std::string{*letter} : fmt::format("v{}", i + 1);
        ++i;
      }
    }
  }

  [[nodiscard]] std::string text_of(const Count& count, const Item& item) const {
    using enum Count::Form;
    if (count.form == kConstant) return std::to_string(count.plus);
    if (count.form == kRow) return "i";
    if (count.form == kRowsLeft) return replace(R"(-1\+1)", "", text_of(*item.rows, item) + "+1-i");
    const std::string& name = slots_[count.slot].name;
    if (count.form == kPower) return "2^" + name;
    if (count.form != kLinear)
      return name + (count.form == kSum ? "+" : "*") + slots_[count.other].name;
    return (count.times > 1 ? fmt::format("{}*", count.times) : "") + name +
           (count.plus != 0 ? fmt::format("{:+}", count.plus) : "");
  }

  [[nodiscard]] bool is_confirmed(const Count& count, std::size_t index) const {
    const bool counts_tests = count.form == Count::Form::kLinear && count.slot == 0 &&
                              count.plus == 0 && count.times == 1 && index == 1 &&
                              shape_.items[0].scalars == 1;
    if (counts_tests && page_->search(kTests)) return true;
    const bool is_named = count.form == Count::Form::kConstant || count.form >= Count::Form::kRow ||
                          slots_[count.slot].mention != nullptr;
    return is_named && page_->says_count(text_of(count, shape_.items[index]));
  }

  void weigh_counts() {
    std::set<std::size_t> used;
    const auto weigh = [&](const Count& count, std::size_t index) {
      std::string text = replace(R"(\*)", "", text_of(count, shape_.items[index]));
      if (is_confirmed(count, index))
        cost_ -=
            used.insert(count.form == Count::Form::kConstant ? slots_.size() : count.slot).second
                ? 2.2
                : 0.9;
      return text;
    };
    if (shape_.tests) weigh(*shape_.tests, *shape_.test_item);
    // Where the first line counts the tests, nothing lies outside them and it counts nothing else.
    const auto is_first = [](const std::optional<Count>& count) {
      return count && count->form == Count::Form::kLinear && count->slot == 0;
    };
    const auto uses = std::ranges::count_if(shape_.items, [&](const Item& item) {
      return is_first(item.rows) || is_first(item.array);
    });
    const bool covers_all =
        shape_.tests ? shape_.test_item == 1 && uses == 0 : shape_.items.size() == 2 && uses == 1;
    if (!covers_all && shape_.items[0].scalars == 1 && page_->search(kTests)) cost_ += 3;
    if (shape_.test_item && !shape_.tests && page_->search(kEnding)) cost_ -= 3;
    for (std::size_t index = 0; index < shape_.items.size(); ++index) {
      const Item& item = shape_.items[index];
      const std::string rows = item.rows ? weigh(*item.rows, index) : "",
                        length = item.array ? weigh(*item.array, index) : "";
      for (const Slot& slot : slots_) {
        if (slot.item != index || slot.mention == nullptr || slot.mention->last_indexes.empty())
          continue;
        const std::set<std::string>& last = slot.mention->last_indexes;
        if (slot.is_array) cost_ += last.contains(length) ? -1 : 0.5;
        if (item.rows) cost_ += last.contains(rows) ? -0.7 : 0.5;
      }
    }
  }

  void start_tests(Sketch& sketch) const {
    const std::size_t first = *shape_.test_item;
    sketch.test_line = sketch.lines.size();
    if (shape_.tests) {
      sketch.tests = text_of(*shape_.tests, shape_.items[first]);
      if (!is_confirmed(*shape_.tests, first))
        sketch.test_guess = fmt::format("that {} counts these", sketch.tests);
      return;
    }
    sketch.tests = "1..100";
    sketch.test_guess = "how many there are, and what ends them";
    sketch.until = shape_.sentinel.empty() ? "eof" : '"' + base::join(shape_.sentinel, " ") + '"';
  }

  void add_field(Sketch& sketch, const Slot& slot) const {
    const Item& item = shape_.items[slot.item];
    const bool is_word =
        !slot.seen.is_numeric() ||
        (slot.mention != nullptr && slot.mention->is_word && !slot.mention->ceiling);
    const std::size_t length = sketch.add(
        {.name = "len(" + slot.name + ")", .kind = Field::Kind::kLength, .seen = slot.lengths});
    Field field{.name = slot.name,
                .kind = is_word ? Field::Kind::kText : Field::Kind::kNumber,
                .seen = slot.seen,
                .length = length};
    if (slot.is_array) field.sizes = {text_of(*item.array, item)};
    const std::size_t index = sketch.add(std::move(field));
    if (slot.mention == nullptr && item.form != Item::Form::kChoice) return;
    sketch.symbols[slot.name].push_back(index);
    if (slot.mention != nullptr && slot.mention->family != slot.name)
      sketch.symbols[slot.mention->family + "[]"].push_back(index);
  }

  static constexpr const char* kTests =
      R"((?i)number of (?:test|case|data ?set|scenario)|테스트 ?케이스의? (?:개수|수)|テストケース|\bcase\[|\btest\[)";
  static constexpr const char* kEnding =
      R"((?i)terminat|end of (?:the )?(?:input|file)|\bEOF\b|ends with|last (?:line|test|case)|(?:several|multiple) (?:test )?cases|여러 개의 테스트|마지막|입력의 끝|끝난|종료|終わり|終了)";

  Shape shape_;
  Witness* page_;
  double cost_;
  std::vector<Slot> slots_;
  std::map<std::size_t, std::map<std::string, Alternative>> choices_;  // By item and keyword.
};

}  // namespace

bool is_said_to_count(const std::string& expression, const std::vector<Facts>& facts) {
  static const std::array<std::string, 11> kWords{
      "",         "",           "two|두",     "three|세",  "four|네", "five|다섯",
      "six|여섯", "seven|일곱", "eight|여덟", "nine|아홉", "ten|열"};
  std::string own =
      replace(R"(\\([-+^]))", R"( ?\$1 ?)", replace(R"(\\\*)", R"( ?\*? ?)", literal(expression)));
  if (const auto value = constant_value(expression); value >= 2 && value <= 10)
    own += "|" + kWords.at(static_cast<std::size_t>(*value));
  const std::string pattern = fmt::format(
      R"((?<![\w*+^-]|[*+-] )(?:{0})\)? ?(?:개|줄|행|번|칸|명|자리|글자|個|行|本|文字|(?:(?!(?:and|is|are|of|to|the|between|in|has)\b)[A-Za-z-]+,? ){{0,3}})"
      R"((?:(?:line|row|integer|number|value|character|symbol|letter|digit|string|word|element|pair|test|case)s|queries|(?<=\b[b-zA-Z] )(?:integer|line))\b))"
      R"(|\[(?:{0})\]|(?:length|size|next|following|長さ|길이)(?: of| is|가|는|が)? (?:exactly )?\(?(?:{0})(?!\w| ?[-+*] ?\w))",
      own);
  return std::ranges::any_of(facts, [&](const Facts& stated) {
    return stated.sentence.part != Part::kLegend && has(pattern, stated.sentence.text);
  });
}

std::vector<Sketch> sketch_lines(const std::vector<Sample>& samples,
                                 const std::vector<Facts>& facts) {
  constexpr std::size_t kMostSketches = 4;
  constexpr std::size_t kMostTokensWeighed = 100'000;
  std::vector<TokenLines> lines(samples.size());
  std::size_t tokens = 1;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    for (const std::string_view line : base::split_lines(samples[i].input)) {
      if (!base::trim(line).empty())
        tokens += lines[i].emplace_back(base::split_words(line)).size();
    }
  }
  Witness page{facts};
  std::vector<NamedShape> named;
  for (Shape& shape : find_shapes(lines)) {
    named.emplace_back(std::move(shape), lines, page);
    if (named.size() * tokens > kMostTokensWeighed) break;
  }
  std::ranges::stable_sort(named, {}, &NamedShape::cost);
  std::vector<Sketch> sketches;
  for (std::size_t i = 0; i < std::min(named.size(), kMostSketches); ++i)
    sketches.push_back(named[i].sketch());
  return sketches;
}

}  // namespace judge::statement
