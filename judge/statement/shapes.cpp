#include "judge/statement/shapes.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

constexpr std::size_t kMostItems = 10;
constexpr std::size_t kMostScalars = 10;
constexpr std::size_t kMostKeywords = 8;
constexpr std::size_t kBeamWidth = 60;
constexpr std::size_t kMostShapes = 80;
constexpr std::int64_t kMostSteps = 1'000'000;
constexpr double kMostOutweighed = 7;  // By what a page says for a costlier shape.

// -1 for what can count nothing.
std::int64_t count_in(const std::string& token) {
  std::int64_t value = -1;
  const char* end = token.data() + token.size();
  return std::from_chars(token.data(), end, value).ptr == end && value <= 1'000'000
             ? std::max<std::int64_t>(value, -1)
             : -1;
}

// 0 unless the first line is a count that divides the other lines.
std::size_t lines_per_test(const TokenLines& sample) {
  const auto tests = static_cast<std::size_t>(
      sample[0].size() == 1 ? std::max<std::int64_t>(count_in(sample[0][0]), 0) : 0);
  return tests > 0 && (sample.size() - 1) % tests == 0 ? (sample.size() - 1) / tests : 0;
}

// Reads one sample by a shape.
struct Cursor {
  const TokenLines* lines = nullptr;
  std::vector<std::vector<const Tokens*>>* record = nullptr;
  std::size_t next = 0;
  std::vector<std::int64_t> values;  // By slot.
  std::map<std::string, std::size_t> widths;

  [[nodiscard]] bool at_end() const { return next == lines->size(); }

  [[nodiscard]] std::int64_t value_of(const Count& count, std::int64_t row = 0,
                                      std::int64_t rows = 0) const {
    using enum Count::Form;
    if (count.form == kConstant) return count.plus;
    if (count.form == kRow) return row + 1;
    if (count.form == kRowsLeft) return rows - row;
    const std::int64_t value = values[count.slot], other = values[count.other];
    if (value < 0 || (count.form != kLinear && count.form != kPower && other < 0)) return -1;
    if (count.form == kPower) return value < 20 ? std::int64_t{1} << value : -1;
    return count.form == kLinear ? value * count.times + count.plus
           : count.form == kSum  ? value + other
                                 : value * other;
  }

  bool read_item(const Item& item, std::size_t index, std::size_t slot) {
    values.resize(slot + item.slots() + 1, -1);
    const std::int64_t rows = item.rows ? value_of(*item.rows) : 1;
    if (rows < 0 || std::cmp_greater(rows, lines->size() - next + (item.rows ? 0 : 1)))
      return false;
    for (std::int64_t row = 0; row < rows; ++row) {
      const bool is_free = item.array && item.array->form == Count::Form::kFree;
      if (item.array && !is_free && item.scalars == 0 && value_of(*item.array, row, rows) == 0)
        continue;
      if (at_end()) return false;
      const Tokens& line = (*lines)[next++];
      if (record != nullptr) (*record)[index].push_back(&line);
      if (item.form == Item::Form::kText) continue;
      if (item.form == Item::Form::kChoice) {
        if (line.size() > kMostScalars ||
            widths.emplace(line[0], line.size()).first->second != line.size() ||
            widths.size() > kMostKeywords || count_in(line[0]) > 9) {
          return false;
        }
        continue;
      }
      if (line.size() < item.scalars) return false;
      for (std::size_t i = 0; i < item.scalars; ++i) values[slot + i] = count_in(line[i]);
      if (!is_free && std::cmp_not_equal(line.size() - item.scalars,
                                         item.array ? value_of(*item.array, row, rows) : 0))
        return false;
    }
    if (item.rows) std::fill(values.begin() + static_cast<std::ptrdiff_t>(slot), values.end(), -1);
    return true;
  }

  // Of a count and then tests that all have as many lines: whether the items start every test.
  bool starts_every_test(const Shape& shape) {
    if (!shape.test_item) return true;
    if (!shape.tests || shape.test_item != 1 || shape.test_end || !read_item(shape.items[0], 0, 0))
      return false;
    const std::size_t stride = lines_per_test(*lines);
    for (std::size_t start = 1; start < lines->size(); start += stride) {
      next = start;
      for (std::size_t index = 1, slot = 1; index < shape.items.size();
           slot += shape.items[index++].slots()) {
        if (!read_item(shape.items[index], index, slot) || next > start + stride) return false;
      }
    }
    return true;
  }

  // Unless `whole`, it stops after the first test, if nothing follows the tests.
  bool read(const Shape& shape, bool whole) {
    std::size_t slot = 0;
    const auto read_items = [&](std::size_t first, std::size_t last) {
      for (std::size_t index = first; index < last; slot += shape.items[index++].slots()) {
        if (!read_item(shape.items[index], index, slot)) return false;
      }
      return true;
    };
    const std::size_t start = shape.test_item.value_or(shape.items.size());
    if (!read_items(0, start)) return false;
    if (!shape.test_item) return !whole || at_end();
    const std::size_t test_slot = slot;
    const std::int64_t tests = shape.tests ? value_of(*shape.tests) : 0;
    const std::size_t end = lines->size() - (shape.sentinel.empty() ? 0 : 1);
    if (shape.tests && tests < 1) return false;
    for (std::int64_t test = 0; shape.tests ? test < tests : next < end; ++test) {
      const std::size_t before = next;
      slot = test_slot;
      if (!read_items(start, shape.test_end.value_or(shape.items.size()))) return false;
      if (!whole && !shape.test_end) return true;
      if (next == before) return false;
    }
    if (!shape.test_end) return whole && next == end;
    std::fill(values.begin() + static_cast<std::ptrdiff_t>(test_slot), values.end(), -1);
    return read_items(*shape.test_end, shape.items.size()) && (!whole || at_end());
  }
};

class ShapeSearch {
 public:
  enum class Demand : std::uint8_t { kNone, kTests, kEvenTests };

  ShapeSearch(const std::vector<TokenLines>& samples, Demand demand)
      : demand_(demand),
        samples_(samples),
        guide_(*std::ranges::max_element(samples, {}, &TokenLines::size)) {}

  std::vector<Shape> run() {
    std::vector<Shape> beam(1);
    for (std::size_t depth = 0; depth < kMostItems && steps_ < kMostSteps; ++depth) {
      for (const Shape& shape : beam) {
        extend(shape);
        if (!shape.test_item) start_tests(shape);
        if (shape.tests && !shape.test_end && shape.items.size() > *shape.test_item + 1) {
          extend(
              {shape.items, shape.test_item, shape.tests, {}, shape.items.size(), shape.cost + 1});
        }
      }
      beam = most_promising(std::exchange(longer_, {}));
    }
    return simplest(std::move(found_), kMostShapes);
  }

 private:
  using Counts = std::vector<std::pair<Count, double>>;

  static std::vector<Shape> simplest(std::vector<Shape> shapes, std::size_t most) {
    std::ranges::stable_sort(shapes, {}, &Shape::cost);
    shapes.resize(std::min(shapes.size(), most));
    return shapes;
  }

  // The simplest, and of the others those that read the most lines for their cost.
  [[nodiscard]] std::vector<Shape> most_promising(std::vector<Shape> shapes) const {
    constexpr double kCostOfAllLines = 15;
    std::ranges::stable_sort(shapes, {}, &Shape::cost);
    std::multimap<double, std::size_t> others;
    for (std::size_t index = kBeamWidth; index < shapes.size(); ++index) {
      Cursor cursor{&guide_};
      cursor.read(shapes[index], /*whole=*/false);
      const double read = static_cast<double>(cursor.next) / static_cast<double>(guide_.size());
      others.emplace(shapes[index].cost - kCostOfAllLines * read, index);
    }
    std::vector<Shape> kept = simplest(shapes, kBeamWidth);
    for (const auto& [cost, index] : others) {
      if (kept.size() < 2 * kBeamWidth) kept.push_back(shapes[index]);
    }
    return kept;
  }

  static std::size_t slots_of(const Shape& shape) {
    std::size_t slots = 0;
    for (const Item& item : shape.items) slots += item.slots();
    return slots;
  }

  // What the values read so far could count, each with its cost.
  static Counts counts_at(const Cursor& cursor, std::size_t slots) {
    using enum Count::Form;
    constexpr std::size_t kMostCounters = 8;
    Counts counts;
    std::vector<std::size_t> earlier;
    for (std::size_t slot = 0; slot < slots && earlier.size() < kMostCounters; ++slot) {
      if (cursor.values[slot] < 0 || cursor.values[slot] > 5000) continue;
      const double rank = 0.02 * static_cast<double>(earlier.size());
      counts.insert(counts.end(), {{{kLinear, slot}, rank},
                                   {{kLinear, slot, 1, -1}, 0.9},
                                   {{kLinear, slot, 1, 1}, 1.8},
                                   {{kLinear, slot, 2}, 1.8},
                                   {{kLinear, slot, 3}, 2.8},
                                   {{kLinear, slot, 2, -1}, 3},
                                   {{kLinear, slot, 1, -2}, 3},
                                   {{kPower, slot}, 3}});
      for (const std::size_t other : earlier) {
        counts.insert(counts.end(),
                      {{{kProduct, other, 1, 0, slot}, 3}, {{kSum, other, 1, 0, slot}, 3}});
      }
      earlier.push_back(slot);
    }
    return counts;
  }

  bool reads_all(const Shape& shape, bool whole) {
    return std::ranges::all_of(samples_, [&](const TokenLines& sample) {
      Cursor cursor{&sample};
      const bool fits = cursor.read(shape, whole) &&
                        (demand_ != Demand::kEvenTests || Cursor{&sample}.starts_every_test(shape));
      steps_ += static_cast<std::int64_t>(cursor.next) + 5;
      return fits;
    });
  }

  void offer(const Shape& shorter, const Item& item, double cost) {
    if (steps_ > kMostSteps || (demand_ != Demand::kNone && !shorter.items.empty() &&
                                (!shorter.tests || shorter.test_item != 1)))
      return;
    Shape shape = shorter;
    shape.items.push_back(item);
    shape.cost += cost + 0.6 * static_cast<double>(item.scalars) + (item.array ? 1 : 0) + 1;
    if (shape.cost > lowest_cost_ + kMostOutweighed || !reads_all(shape, /*whole=*/false)) return;
    // Counted tests of one line are rows.
    const bool is_rows = shape.tests && *shape.test_item + 1 == shape.items.size() && !item.rows;
    if (!is_rows && reads_all(shape, /*whole=*/true)) {
      lowest_cost_ = std::min(lowest_cost_, shape.cost);
      found_.push_back(shape);
    }
    longer_.push_back(std::move(shape));
  }

  void start_tests(const Shape& shape) {
    Cursor cursor{&guide_};
    if (!cursor.read(shape, /*whole=*/false) || cursor.at_end()) return;
    const auto start = [&](const std::optional<Count>& tests, const Tokens& sentinel, double cost) {
      extend({shape.items, shape.items.size(), tests, sentinel, {}, shape.cost + cost});
    };
    for (const auto& [count, cost] : counts_at(cursor, slots_of(shape))) {
      if (cost < 0.5) start(count, {}, 0.9 + cost);
    }
    if (shape.items.size() > 1) return;
    const Tokens& last = guide_.back();
    const bool may_be_sentinel =
        std::ranges::all_of(last,
                            [](const std::string& token) {
                              return match_whole(R"(0|-1|[#*.]|(?i:end\w*))", token).has_value();
                            }) &&
        std::ranges::all_of(samples_,
                            [&](const TokenLines& sample) { return sample.back() == last; });
    const double header = shape.items.empty() ? 0 : 1.5;
    if (may_be_sentinel) start({}, last, 1.5 + header);
    start({}, {}, 5 + header);
  }

  void extend(const Shape& shape) {
    using enum Count::Form;
    Cursor cursor{&guide_};
    if (steps_ > kMostSteps || !cursor.read(shape, /*whole=*/false)) return;
    const std::size_t slots = slots_of(shape);
    const std::size_t width = cursor.at_end() ? 0 : guide_[cursor.next].size();
    Counts counts = counts_at(cursor, slots);
    // The first value times a number, as in "7N integers" or "10N lines".
    for (const std::size_t size : {width, guide_.size() - cursor.next}) {
      const std::int64_t first = slots > 0 ? cursor.values[0] : 0,
                         whole = static_cast<std::int64_t>(size);
      if (first > 0 && whole % first == 0 && whole / first > 3 && whole / first <= 10)
        counts.push_back({{kLinear, 0, whole / first}, 3.5});
    }

    std::vector<std::pair<Item, double>> forms;
    if (width > 0 && width <= kMostScalars) forms.push_back({{.scalars = width}, 0});
    if (width > 2)
      forms.push_back({{.array = Count{kConstant, 0, 1, static_cast<std::int64_t>(width)}}, 2.2});
    for (const auto& [count, cost] : counts) {
      const std::int64_t length = cursor.value_of(count);
      if (std::cmp_equal(length, width) || (length == 0 && cost < 1))
        forms.push_back({{.array = count}, cost});
      if (width > 1 && std::cmp_equal(length, width - 1) && cost < 0.5)
        forms.push_back({{.scalars = 1, .array = count}, 2.5});
    }
    for (std::size_t scalars = 1; scalars <= std::min<std::size_t>(width, 3); ++scalars) {
      for (std::size_t i = 0; i < scalars; ++i) {
        for (const std::int64_t times : {1, 2}) {  // Values, or pairs.
          if (std::cmp_not_equal(times * count_in(guide_[cursor.next][i]), width - scalars))
            continue;
          forms.push_back({{.scalars = scalars, .array = Count{kLinear, slots + i, times}},
                           static_cast<double>(times)});
        }
      }
    }
    const bool has_words =
        width > 0 && std::ranges::any_of(guide_[cursor.next], [](const std::string& token) {
          return has(R"([^-\d.])", token);
        });
    if (has_words) forms.push_back({{.form = Item::Form::kText}, 3.5});
    if (!has_words && width > 0 && cursor.next + 1 == guide_.size())
      offer(shape, {.array = Count{kFree}}, 7);
    for (const auto& [item, cost] : forms) offer(shape, item, cost);

    if (width > 0) forms.push_back({{.form = Item::Form::kChoice}, 3.2});
    if (width == 1) forms.push_back({{.array = Count{kRow}}, 1.5});
    if (width > 1) forms.push_back({{.array = Count{kRowsLeft}}, 1.5});
    Counts row_counts = counts;
    std::size_t alike = 0;
    while (cursor.next + alike < guide_.size() && guide_[cursor.next + alike].size() == width)
      ++alike;
    if (alike > 2) row_counts.push_back({{kConstant, 0, 1, static_cast<std::int64_t>(alike)}, 2.6});
    // Lines that are alike may be those of all the tests together.
    const std::int64_t tests = shape.tests ? cursor.value_of(*shape.tests) : 0;
    if (tests > 1 && static_cast<std::int64_t>(alike) > 2 * tests)
      row_counts.push_back({{kConstant, 0, 1, static_cast<std::int64_t>(alike) / tests}, 1.6});
    for (const auto& [count, count_cost] : row_counts) {
      const std::int64_t rows = cursor.value_of(count);
      // Rows that the first test lacks may be in another.
      for (std::size_t scalars = 1; rows == 0 && count_cost < 1 && scalars <= 3; ++scalars) {
        offer(shape, {.rows = count, .scalars = scalars}, 0.7 + count_cost);
      }
      if (rows < 1 || std::cmp_greater(rows, guide_.size() - cursor.next)) continue;
      for (auto [item, cost] : forms) {
        item.rows = count;
        offer(shape, item, 0.6 + cost + count_cost);
      }
    }
  }

  Demand demand_;
  const std::vector<TokenLines>& samples_;
  const TokenLines& guide_;  // The sample whose lines suggest the items.
  std::vector<Shape> longer_;
  std::vector<Shape> found_;
  double lowest_cost_ = 1e9;
  std::int64_t steps_ = 0;
};

}  // namespace

std::vector<Shape> find_shapes(const std::vector<TokenLines>& samples, bool counts_tests) {
  if (samples.empty() || std::ranges::any_of(samples, &TokenLines::empty)) return {};
  using enum ShapeSearch::Demand;
  // A first test of small numbers fits so many shapes that the right one is crowded out, so
  // narrower searches follow.
  std::vector<ShapeSearch::Demand> demands{kNone};
  if (counts_tests) demands.push_back(kTests);
  if (std::ranges::all_of(samples,
                          [](const TokenLines& sample) { return lines_per_test(sample) > 2; }))
    demands.push_back(kEvenTests);
  std::vector<Shape> shapes;
  for (const ShapeSearch::Demand demand : demands) {
    for (Shape& shape : ShapeSearch(samples, demand).run()) {
      if (std::ranges::count(shapes, shape) == 0) shapes.push_back(std::move(shape));
    }
  }
  std::ranges::stable_sort(shapes, {}, &Shape::cost);
  return shapes;
}

std::vector<std::vector<const Tokens*>> lines_by_item(const Shape& shape,
                                                      const std::vector<TokenLines>& samples) {
  std::vector<std::vector<const Tokens*>> record(shape.items.size());
  for (const TokenLines& sample : samples) Cursor{&sample, &record}.read(shape, /*whole=*/true);
  return record;
}

}  // namespace judge::statement
