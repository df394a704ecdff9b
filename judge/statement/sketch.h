// A spec in the making, which can be changed and written out again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/spec/call.h"
#include "judge/statement/facts.h"

namespace judge::statement {

// What the samples show of one field.
struct Seen {
  std::size_t count = 0;
  std::size_t numbers = 0;  // Those of them that are.
  Number low = 0;
  Number high = 0;
  std::size_t decimals = 0;
  std::set<char> letters;
  std::set<std::string> words;  // The first few.

  void add(std::string_view token);
  void add_number(Number value);
  [[nodiscard]] bool is_numeric() const { return numbers == count; }
};

struct Field {
  enum class Kind : std::uint8_t {
    kNumber,
    kText,
    kSize,    // Of a function's argument: the spec declares it, but no case holds it.
    kLength,  // Of a word or of a ragged row, which has no name in the spec.
  };

  // How a text's letters may stand.
  enum class Form : std::uint8_t { kFree, kNumeral, kWords };

  std::string name;
  Kind kind = Kind::kNumber;
  Seen seen;
  std::size_t line = 0;
  std::size_t renamed_at = 0;  // The sentence from which an earlier field's name means this one.
  std::vector<std::string> sizes;     // An array's, as expressions.
  std::optional<std::size_t> length;  // The field that is a text's.
  std::string same_as;                // An expression that stands in for a size or a length.

  std::optional<Number> floor;
  std::optional<Number> ceiling;
  std::set<std::string> lows;  // Bounds that have names in them.
  std::set<std::string> highs;
  std::optional<int> first_index;  // Set if those use `i`.
  std::set<char> letters;
  Form form = Form::kFree;
  std::string pattern;  // In place of the letters and the length.
  std::set<std::string> traits;
  std::string guess;

  [[nodiscard]] bool has_low() const { return floor || !lows.empty() || !same_as.empty(); }
  [[nodiscard]] bool has_high() const { return ceiling || !highs.empty() || !same_as.empty(); }
};

struct Line {
  std::string rows;     // How often it is repeated, if it is.
  std::string label;    // The argument that those rows are.
  std::string keyword;  // A line with one and no rows is an alternative to the line before.
  bool has_index = false;
  bool is_grid = false;  // Its rows are written as one value, for the rules that need that.
  std::vector<std::string> rules;
  std::vector<std::string> row_rules;
  std::string guess;
};

struct Sketch {
  std::vector<Field> fields;  // In the order of the input.
  std::vector<Line> lines;
  // The fields that the page means by `n`, `a`, `len(a)`, `len(a[])` or `a[][0]`.
  std::map<std::string, std::vector<std::size_t>> symbols;
  // Symbols that the page's prose makes equal, as in "an n x n matrix".
  std::vector<std::pair<std::string, std::string>> equal_sizes;

  // The lines from the one to before the other are a test, which is repeated.
  std::optional<std::size_t> test_line;
  std::size_t test_end = SIZE_MAX;
  std::string tests;
  std::string until;
  std::vector<std::string> test_rules;
  std::string test_guess;

  std::optional<spec::Call> call;
  bool call_is_guessed = false;

  // Adds it to the last line.
  std::size_t add(Field field);
  // `wanted`, with a number after it if a field has that name.
  [[nodiscard]] std::string free_name(const std::string& wanted) const;
  [[nodiscard]] std::optional<std::size_t> field_named(std::string_view name) const;
  [[nodiscard]] bool is_repeated(const Field& field) const;
  [[nodiscard]] bool is_in_test(std::size_t line) const {
    return test_line && *test_line <= line && line < test_end;
  }

  // What no witness gave stays near the samples, and is marked as guessed.
  [[nodiscard]] std::string text() const;
};

// "2e5" for 200000.
[[nodiscard]] std::string number_text(Number value);

}  // namespace judge::statement
