#include "judge/statement/guesses.h"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "judge/statement/mentions.h"
#include "judge/statement/regex.h"
#include "judge/statement/terms.h"

namespace judge::statement {
namespace {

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

bool tie_to_earlier_word(Trial& trial, std::size_t index, const std::vector<Facts>& facts) {
  const Field field = trial.field(index);
  if (index < 2 || field.kind != Field::Kind::kText ||
      trial.field(index - 2).kind != Field::Kind::kText ||
      !trial.field(*field.length).same_as.empty() ||
      std::ranges::none_of(facts, [](const Facts& stated) {
        return has(
            R"((?i)(?:same|equal) (?:length|size)|lengths?\b.* (?:same|equal)\b|길이[^.]* 같[다으고은]|長さ.*(?:等し|同じ))",
            stated.sentence.text);
      }))
    return false;
  const std::string other = "len(" + trial.field(index - 2).name + ")";
  return trial.attempt(*field.length, [&](Field& own) { own.same_as = other; });
}

// Among numbers that are otherwise positive, -1 stands for "none".
void guess_none(Trial& trial, std::size_t index) {
  const Field field = trial.field(index);
  if (trial.attempt(index, [](Field& own) {
        own.floor = -1;
        own.guess = "the lower bound of " + own.name;
      }))
    trial.add_rule(field.name + " != 0", field.line);
}

// Arrays that are as long as an earlier one in every sample mostly belong together.
void guess_equal_sizes(Trial& trial) {
  for (std::size_t index = 0; index < trial.sketch().fields.size(); ++index) {
    const Field size = trial.field(index);
    if (size.kind != Field::Kind::kSize || (size.has_high() && size.has_low())) continue;
    // A few values in every sample, as in a point, have a meaning each.
    if (!size.has_high() && size.seen.count > 1 && size.seen.low == size.seen.high &&
        size.seen.high <= 4 && trial.attempt(index, [](Field& own) {
          own.floor = own.ceiling = own.seen.low;
          own.guess = "the bounds of " + own.name;
        }))
      continue;
    (void)std::ranges::any_of(counters_before(trial.sketch(), index), [&](std::size_t counter) {
      if (size.has_high() && trial.field(counter).ceiling != size.ceiling) return false;
      return trial.attempt([&](Sketch& sketch) {
        sketch.fields[index].same_as = sketch.fields[counter].name;
        sketch.fields[counter].guess = "that it is also " + size.name;
      });
    });
  }
}

void guess_bounds(Trial& trial, std::size_t index, const std::vector<Facts>& facts) {
  const Field field = trial.field(index);
  const auto guess = [&](const std::string& what, const std::function<void(Field&)>& change) {
    return trial.attempt(index, [&](Field& own) {
      change(own);
      if (!own.has_low() && own.has_high() && own.seen.low >= 0)
        own.floor = std::min<Number>(own.seen.low, 1);
      own.guess = fmt::format("the {} of {}", what, own.name);
    });
  };
  if (field.seen.low <= 0 && field.seen.low >= -1 && field.seen.high == 1 &&
      guess("bounds", [](Field& own) { own.ceiling = 1; }))
    return;
  const auto says = [&](const char* pattern) {
    return std::ranges::any_of(
        facts, [&](const Facts& stated) { return has(pattern, stated.sentence.text); });
  };
  const Fields before = fields_where(trial.sketch(), [&](const Field& other) {
    return other.line == field.line && &other < &trial.field(index);
  });
  const auto neighbour = before.empty() ? std::nullopt : std::optional(trial.field(before.back()));
  const bool starts_at_zero = field.seen.low == 0 ||
                              (before.size() == 1 && neighbour->seen.low == 0) ||
                              says(R"((?i)(?:numbered|labell?ed|indexed)[^.]{0,20}\b0\b)");
  const bool speaks_of_edges = says(R"((?i)\b(?:edge|road|graph|tree)|간선|연결|도로|辺)");
  // Vertices and positions are at most a count before them.
  Fields counters = counters_before(trial.sketch(), index);
  std::ranges::reverse(counters);
  for (const std::size_t counter : counters) {
    const std::string name = trial.field(counter).name;
    if (trial.sketch().is_repeated(trial.field(counter)) ||
        (trial.sketch().test_line && name == trial.sketch().tests))
      continue;
    // One value for each vertex but the first is its parent.
    if (field.sizes == std::vector{name + "-1"} && guess("bounds", [&](Field& own) {
          own.first_index = starts_at_zero ? 1 : 2;
          own.highs = {"i-1"};
        }))
      return;
    if (starts_at_zero && guess("bounds", [&](Field& own) {
          if (!own.has_low() && own.seen.low >= 0) own.floor = 0;
          own.highs = {name + "-1"};
        }))
      break;
    if (guess("bounds", [&](Field& own) { own.highs = {name}; })) break;
  }
  if (field.sizes.empty()) {
    // Two such values that are in order in every row are the ends of a range.
    if (neighbour && neighbour->guess.starts_with("the bounds") && !neighbour->highs.empty() &&
        neighbour->highs == trial.field(index).highs && !speaks_of_edges)
      guess("order and bounds", [&](Field& own) { own.lows.insert(neighbour->name); });
    return;
  }
  const bool speaks_of_order = says("(?i)permutation|순열|順列");
  const bool has_only_samples = facts.empty() && field.seen.count >= 5;
  if (has_only_samples && guess("order and bounds", [](Field& own) { own.traits = {"sorted"}; }))
    return;
  if ((has_only_samples || speaks_of_order) && trial.field(index).has_high())
    guess("distinctness and bounds", [](Field& own) { own.traits = {"distinct"}; });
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
    if (tie_to_earlier_word(trial, index, facts) || length.has_high()) continue;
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

void guess_from_samples(Trial& trial, const std::vector<Facts>& facts) {
  guess_equal_sizes(trial);
  for (const std::size_t index : fields_where(trial.sketch(), [&](const Field& field) {
         return field.kind == Field::Kind::kNumber && !field.has_high() && field.seen.count >= 3 &&
                trial.sketch().is_repeated(field);
       }))
    guess_bounds(trial, index, facts);
  for (const std::size_t index : fields_where(trial.sketch(), [](const Field& field) {
         return field.kind == Field::Kind::kNumber && !field.has_low() && field.seen.low == -1;
       }))
    guess_none(trial, index);
}

}  // namespace judge::statement
