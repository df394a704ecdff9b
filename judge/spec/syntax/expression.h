// Integers, their ranges, and the expressions that a spec makes of them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace judge::spec {

using Int = std::int64_t;
using Wide = __int128;  // Holds any product of two values, so `a*b <= 1e18` can be checked.
using Id = std::size_t;
using Offset = std::size_t;  // Into the spec's text.

template <typename Number>
struct Bounds {
  Number low = 0;
  Number high = 0;

  [[nodiscard]] bool empty() const { return low > high; }
  [[nodiscard]] bool contains(Wide value) const { return low <= value && value <= high; }
  [[nodiscard]] bool meets(Bounds other) const { return low <= other.high && other.low <= high; }
  [[nodiscard]] Wide width() const { return Wide{high} - low + 1; }
  [[nodiscard]] Number clamp(Wide value) const {
    return static_cast<Number>(std::max<Wide>(low, std::min<Wide>(high, value)));
  }
};
using Range = Bounds<Int>;
using Interval = Bounds<Wide>;

inline constexpr Range kAnyInt{std::numeric_limits<Int>::min(), std::numeric_limits<Int>::max()};
inline constexpr Wide kHuge = Wide{1} << 120;
inline constexpr Interval kUnbounded{-kHuge, kHuge};

[[nodiscard]] constexpr Wide magnitude(Wide number) { return number < 0 ? -number : number; }

// Never negative. Dividing 128 bits costs several times as much as 64.
[[nodiscard]] inline Wide remainder_of(Wide left, Wide positive) {
  const Wide rest = kAnyInt.contains(left) && kAnyInt.contains(positive)
                        ? static_cast<Int>(left) % static_cast<Int>(positive)
                        : left % positive;
  return rest < 0 ? rest + positive : rest;
}

struct Expr {
  enum class Op : std::uint8_t {
    kConstant,
    kName,  // Of a word, it stands for the length.
    kTotal,
    kSoFar,  // A total over the rows before this one.
    kAdd,
    kSub,
    kMul,
    kDiv,
    kMod,  // Never negative.
    kPow,
    kMin,
    kMax,
    kGcd,
    kDistance,
    kLess,  // These two are 1 or 0.
    kEqual
  };

  Op op = Op::kConstant;
  Offset at = 0;
  Wide constant = 0;
  Id id = 0;                   // Of the field or total.
  std::vector<Expr> operands;  // Two, for an operator.

  [[nodiscard]] bool is_constant() const { return op == Op::kConstant; }
  [[nodiscard]] bool is_name(Id field) const { return op == Op::kName && id == field; }
  // Wherever the two are written.
  bool operator==(const Expr& other) const;
};

[[nodiscard]] Expr constant(Wide value, Offset at = 0);
[[nodiscard]] Expr name_of(Id field, Offset at = 0);
[[nodiscard]] Expr combine(Expr::Op op, Expr left, Expr right, Offset at = 0);
[[nodiscard]] Expr operator+(Expr left, Expr right);
[[nodiscard]] Expr operator-(Expr left, Expr right);
[[nodiscard]] Expr operator*(Expr left, Expr right);

// Nothing on overflow, division by zero or a negative power.
[[nodiscard]] std::optional<Wide> calculate(Expr::Op op, Wide left, Wide right);

[[nodiscard]] Wide floor_quotient(Wide dividend, Wide positive_divisor);

// The fields that `expr` names, in order. What a total adds up is left out.
[[nodiscard]] std::vector<Id> names_in(const Expr& expr);
[[nodiscard]] std::vector<Id> totals_in(const Expr& expr);
[[nodiscard]] bool mentions(const Expr& expr, Id id, Expr::Op as = Expr::Op::kName);
[[nodiscard]] int count_operators(const Expr& expr);
[[nodiscard]] Expr substitute(Expr expr, Id field, const Expr& value);

enum class Comparison : std::uint8_t { kLess, kAtMost, kEqual, kUnequal, kAtLeast, kMore };

// What holds with the two sides swapped.
[[nodiscard]] Comparison mirrored(Comparison comparison);

struct Predicate {
  Expr left;
  Comparison comparison = Comparison::kAtMost;
  Expr right;
};

// 1 where the predicate holds, and 0 elsewhere.
[[nodiscard]] Expr truth_of(const Predicate& predicate);
[[nodiscard]] Predicate either(const Predicate& one, const Predicate& other);

}  // namespace judge::spec
