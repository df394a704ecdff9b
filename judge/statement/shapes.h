// Searches for the layouts that read every sample to its end: which number counts what.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace judge::statement {

using Tokens = std::vector<std::string>;
using TokenLines = std::vector<Tokens>;  // A sample, without its empty lines.

// A slot is the number of a value in a shape, counted from its start. An array is one slot.
struct Count {
  enum class Form : std::uint8_t {
    kLinear,
    kConstant,
    kProduct,
    kSum,
    kPower,
    kFree,  // Only the line shows how many values it has.
    kRow,
    kRowsLeft,
  };

  Form form = Form::kLinear;
  std::size_t slot = 0;
  std::int64_t times = 1;
  std::int64_t plus = 0;
  std::size_t other = 0;  // The second slot of a product or a sum.

  bool operator==(const Count&) const = default;
};

// A line, or several that are alike.
struct Item {
  enum class Form : std::uint8_t {
    kValues,
    kChoice,  // The first token decides what follows.
    kText,    // It is one value, with its spaces.
  };

  Form form = Form::kValues;
  std::optional<Count> rows;
  std::size_t scalars = 0;
  std::optional<Count> array;  // After the scalars.

  bool operator==(const Item&) const = default;
  [[nodiscard]] std::size_t slots() const {
    return form == Form::kText ? 1 : scalars + (array ? 1 : 0);
  }
};

struct Shape {
  std::vector<Item> items;
  // The items from this one on are repeated: `tests` times, or else up to the `sentinel` line, or
  // else to the end.
  std::optional<std::size_t> test_item;
  std::optional<Count> tests;
  Tokens sentinel;
  std::optional<std::size_t> test_end;  // The first item after them, if there is any.
  double cost = 0;                      // The simpler, the lower.

  bool operator==(const Shape&) const = default;
};

// The simplest first, and only so many. `counts_tests` if the page speaks of a number of tests.
[[nodiscard]] std::vector<Shape> find_shapes(const std::vector<TokenLines>& samples,
                                             bool counts_tests);

// For each item of a shape that was found for these samples, the lines that it reads.
[[nodiscard]] std::vector<std::vector<const Tokens*>> lines_by_item(
    const Shape& shape, const std::vector<TokenLines>& samples);

}  // namespace judge::statement
