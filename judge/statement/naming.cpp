#include "judge/statement/naming.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/statement/mentions.h"
#include "judge/statement/regex.h"
#include "judge/statement/shapes.h"

namespace judge::statement {
namespace {

// One value of a shape.
struct Slot {
  std::size_t item = 0;
  bool is_array = false;
  Seen seen;
  Seen lengths;
  std::set<std::size_t> widths;  // An array's.
  const Mention* mention = nullptr;
  std::string name;

  void add(const std::string& token) {
    seen.add(token);
    lengths.add_number(static_cast<Number>(token.size()));
  }
};

// What the page says of its input. Many shapes ask it the same.
struct Witness {
  const std::vector<Facts>& facts;
  std::vector<Mention> mentions = mentions_of(facts);
  std::vector<std::string> line_counts = line_counts_of(facts);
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
    if (shape_.test_item) tests_seen_ = lines[*shape_.test_item].size();
    align(unclaimed);
    weigh_counts();
    weigh_order_of_rows();
  }

  [[nodiscard]] double cost() const { return cost_; }

  [[nodiscard]] Sketch sketch() const {
    Sketch sketch;
    for (std::size_t index = 0; index < shape_.items.size(); ++index) {
      const Item& item = shape_.items[index];
      if (index == shape_.test_item) start_tests(sketch);
      if (index == shape_.test_end) sketch.test_end = sketch.lines.size();
      Line line{.rows = item.rows ? text_of(*item.rows, item) : ""};
      line.has_index = item.array && item.array->form >= Count::Form::kRow;
      if (item.rows && !is_confirmed(*item.rows, index))
        line.guess = fmt::format("that there are {} such lines", line.rows);
      if (item.array && !is_confirmed(*item.array, index, /*of_lines=*/false))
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
        for (const Slot& slot : alternative) add_field(sketch, slot);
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
        std::vector<Slot>& own = choices_[index][line[0]];
        own.resize(std::max(own.size(), line.size() - 1), {index});
        for (std::size_t i = 1; i < line.size(); ++i) own[i - 1].add(line[i]);
      } else {
        for (std::size_t i = 0; i < line.size(); ++i)
          slots_[first + std::min(i, item.scalars)].add(line[i]);
        if (item.array) slots_.back().widths.insert(line.size() - item.scalars);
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
                      literal(keyword.substr(0, 40)), name, alternative.size());
      if (const auto found =
              alternative.empty() ? std::nullopt : page_->search(form, Part::kLegend)) {
        ++shown;
        const std::vector<std::string> names =
            base::split_words(replace(R"(\[\w\])", "", (*found)[1]));
        for (std::size_t i = 0; i < names.size(); ++i) {
          alternative[i].name = names[i];
          const auto mention = std::ranges::find(mentions, names[i], &Mention::symbol);
          if (mention != mentions.end()) std::erase(unclaimed, &*mention);
        }
      }
      for (std::size_t i = 0; i < alternative.size(); ++i) {
        if (!alternative[i].name.empty()) continue;
        alternative[i].name = fmt::format("v{}", i + 1);
        cost_ += 0.3;
      }
    }
    cost_ += choices_[index].size() < 2 ? 2 : -1.2 * static_cast<double>(shown);
  }

  [[nodiscard]] double mismatch(const Slot& slot, const Mention& mention) const {
    const Seen& seen = slot.seen;
    const bool in_rows = shape_.items[slot.item].rows.has_value();
    double cost = 0;
    if (seen.is_numeric() && seen.count > 0 && !mention.is_word) {
      // A page may leave 0 or -1 out of its bounds, where that stands for "none".
      if (seen.low < mention.floor.value_or(seen.low))
        cost += seen.low >= -1 && seen.low < 1 ? 2 : 5;
      if (seen.high > mention.ceiling.value_or(seen.high)) cost += 5;
    } else if (!seen.is_numeric() && mention.is_number &&
               (*seen.letters.rbegin() > '9' || (mention.ceiling > 9 && mention.ceiling < 1e19L))) {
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
    for (const Mention& mention : page_->mentions) taken.insert(mention.name);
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
    if (count.form == kFree) {
      const auto own = std::ranges::find_if(slots_, [&](const Slot& slot) {
        return slot.is_array && &shape_.items[slot.item] == &item;
      });
      return fmt::format(
          "1..{}", std::max<std::size_t>(own->widths.empty() ? 0 : *own->widths.rbegin(), 10));
    }
    if (count.form == kRow) return "i";
    if (count.form == kRowsLeft) return replace(R"(-1\+1)", "", text_of(*item.rows, item) + "+1-i");
    const std::string& name = slots_[count.slot].name;
    if (count.form == kPower) return "2^" + name;
    if (count.form != kLinear)
      return name + (count.form == kSum ? "+" : "*") + slots_[count.other].name;
    return (count.times > 1 ? fmt::format("{}*", count.times) : "") + name +
           (count.plus != 0 ? fmt::format("{:+}", count.plus) : "");
  }

  [[nodiscard]] bool is_confirmed(const Count& count, std::size_t index,
                                  bool of_lines = true) const {
    const bool counts_tests = count.form == Count::Form::kLinear && count.slot == 0 &&
                              count.plus == 0 && count.times == 1 && index == 1 &&
                              shape_.items[0].scalars == 1;
    if (counts_tests && page_->search(kCountsTests)) return true;
    if (count.form == Count::Form::kFree) return false;
    const bool is_named = count.form == Count::Form::kConstant || count.form >= Count::Form::kRow ||
                          slots_[count.slot].mention != nullptr;
    const std::string text = text_of(count, shape_.items[index]);
    return is_named &&
           ((of_lines && std::ranges::count(page_->line_counts, replace(R"(\*)", "", text)) > 0) ||
            page_->says_count(text));
  }

  // Samples often have two counts that are equal. The page then tells which rows come first.
  void weigh_order_of_rows() {
    const std::vector<std::string>& said = page_->line_counts;
    std::vector<int> longest(said.size() + 1);
    for (const Item& item : shape_.items) {
      if (!item.rows) continue;
      const std::string rows = replace(R"(\*)", "", text_of(*item.rows, item));
      const std::vector<int> before = longest;
      for (std::size_t i = 0; i < said.size(); ++i)
        longest[i + 1] =
            std::max({longest[i], before[i + 1], before[i] + (said[i] == rows ? 1 : 0)});
    }
    cost_ -= 1.2 * longest.back();
  }

  void weigh_counts() {
    std::set<std::size_t> used;
    const auto weigh = [&](const Count& count, std::size_t index, bool of_lines = true) {
      std::string text = replace(R"(\*)", "", text_of(count, shape_.items[index]));
      if (is_confirmed(count, index, of_lines))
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
    const bool covers_all = shape_.tests ? shape_.test_item == 1 && !shape_.test_end && uses == 0
                                         : shape_.items.size() == 2 && uses == 1;
    if (!covers_all && shape_.items[0].scalars == 1 && page_->search(kCountsTests)) cost_ += 3;
    if (shape_.test_item && !shape_.tests && page_->search(kEnding)) cost_ -= 3;
    for (std::size_t index = 0; index < shape_.items.size(); ++index) {
      const Item& item = shape_.items[index];
      const std::string rows = item.rows ? weigh(*item.rows, index) : "",
                        length = item.array ? weigh(*item.array, index, /*of_lines=*/false) : "";
      for (const Slot& slot : slots_) {
        // That a few values are always as many as some number is likely chance.
        if (slot.item == index && slot.widths.size() == 1 && *slot.widths.begin() <= 3 &&
            !is_confirmed(*item.array, index, /*of_lines=*/false))
          cost_ += 0.7;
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
    sketch.tests = tests_seen_ <= 10 ? "1..10" : tests_seen_ <= 100 ? "1..100" : "1..1e4";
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
    const Mention* mention = slot.mention;
    if (mention != nullptr) field.renamed_at = mention->renamed_at;
    const std::size_t index = sketch.add(std::move(field));
    if (mention == nullptr) {
      if (item.form == Item::Form::kChoice) sketch.symbols[slot.name].push_back(index);
      return;
    }
    if (!mention->length.empty()) sketch.symbols[mention->length] = {length};
    if (mention->symbol.empty()) return;
    sketch.symbols[mention->symbol + (mention->is_indexed ? "[]" : "")].push_back(index);
    if (mention->family != mention->symbol) sketch.symbols[mention->family + "[]"].push_back(index);
  }

  static constexpr const char* kEnding =
      R"((?i)terminat|end of (?:the )?(?:input|file)|\bEOF\b|ends with|^each line of (?:the )?input|(?:up to|at most|than) \d+ (?:test ?cases|lines)|last (?:line|test|case)|(?:several|multiple) (?:test |input )?(?:cases|instances|lines|data)|여러 (?:개의 테스트|줄|개의 줄)|마지막|입력의 끝|끝난|종료|終わり|終了)";

  Shape shape_;
  Witness* page_;
  double cost_;
  std::size_t tests_seen_ = 0;  // At most.
  std::vector<Slot> slots_;
  std::map<std::size_t, std::map<std::string, std::vector<Slot>>> choices_;  // By item and keyword.
};

}  // namespace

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
  for (Shape& shape : find_shapes(lines, page.search(kCountsTests).has_value())) {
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
