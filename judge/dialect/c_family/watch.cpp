// The sanitized build of a search, which reports only what can change a result on some site.
#include <algorithm>
#include <array>

#include "judge/base/text.h"
#include "judge/dialect/c_family/c_family.h"

namespace judge::dialect {
namespace {

constexpr std::string_view kWatchFlags =
    // Left out: `1 << 31` and `-1 << k`, an array of no elements, unaligned reads in fast input,
    // memcpy() of nothing from null, `a - 1` as a pointer, a bool set by memset(), and __lg(0).
    "-fno-sanitize=shift-base,vla-bound,alignment,nonnull-attribute,pointer-overflow,bool,enum,"
    // These two also meet a reference that is never read. ASan sees those that are.
    "builtin,vptr,null,object-size "
    // What these mean depends on their line, so the program goes on.
    "-fsanitize-recover=signed-integer-overflow,bounds -Wuninitialized "
    // In place of the library's debug/assertions.h: `&v[n]` passes, and ASan sees a use of `v[n]`.
    "-D_GLIBCXX_SANITIZE_VECTOR -D_GLIBCXX_DEBUG_ASSERTIONS_H -D_GLIBCXX_DEBUG_ASSERT(c)= "
    "-D_GLIBCXX_DEBUG_PEDASSERT(c)= -D_GLIBCXX_DEBUG_ONLY(c)= "
    "-D__glibcxx_requires_non_empty_range(first,last)=__glibcxx_assert(first!=last) "
    "-D__glibcxx_requires_nonempty()=__glibcxx_assert(!this->empty()) "
    "-D__glibcxx_requires_subscript(n)=__glibcxx_assert(n<=this->size())";

// Smaller factors build numbers from digits, or count things.
constexpr std::int64_t kLeastHashFactor = 11;

void prepare_watch(std::vector<std::string>& environment, bool with_zeros) {
  for (std::string& variable : environment) {
    if (variable.starts_with("UBSAN_OPTIONS=")) variable += ":halt_on_error=0";
    if (!variable.starts_with("ASAN_OPTIONS=")) continue;
    variable += ":alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:max_malloc_fill_size=1048576";
    if (with_zeros) variable += ":malloc_fill_byte=0";
  }
}

// Naming the frames takes ten times as long as a small run does.
void hush(std::vector<std::string>& environment) {
  for (std::string& variable : environment) {
    if (variable.starts_with("UBSAN_OPTIONS=") || variable.starts_with("ASAN_OPTIONS="))
      variable += ":symbolize=0";
  }
}

// `dp[0][i]` over all rows, or `&dp[N][0]` as their end. ASan sees what leaves the whole array.
bool takes_rows_as_one(const Failure& failure, std::string_view source_line) {
  const auto parts = match(failure.trace.front(), "index % out of bounds for type '%[%]%'");
  if (!parts || parts->front().starts_with('-')) return false;
  std::string line(source_line);
  std::erase_if(line, base::is_space);
  const bool is_after_last_row = (*parts)[0] == (*parts)[2] && parts->back().starts_with('[');
  // Only a macro can have hidden the brackets.
  const bool is_hidden = !line.empty() && !match(line, "[");
  if (is_after_last_row && (match(line, "][0]") || is_hidden)) return true;
  return match(line, "[0][") || match(line, "(*%)[");
}

// As `h[i] = h[i - 1] * k + c` and `p *= k` do.
bool feeds_itself(const Scan& line) {
  for (std::size_t name = 0; name < line.size(); ++name) {
    std::size_t at = name + 1;
    while (line[at] == "[") at = line.end_of(at) + 1;
    if (line[at] == "*" && line[at + 1] == "=") return true;
    if (!line[name].is_word() || line[at] != "=") continue;
    for (; at < line.size() && line[at] != ";"; ++at) {
      if (line[at] == line[name].text) return true;
    }
  }
  return false;
}

// 1 for a constant that a hash may use, and 2 for one that can only be meant to overflow. An even
// one would shift all earlier steps out.
int weight_of_factor(const std::vector<std::string_view>& factors,
                     std::span<const std::int64_t> constants) {
  int weight = 0;
  for (const std::int64_t number : constants) {
    if (number >= kLeastHashFactor && number % 2 == 1 &&
        std::ranges::count(factors, std::to_string(number)) > 0)
      weight = std::max(weight, number > 1 << 30 ? 2 : 1);
  }
  return weight;
}

// It takes two signs. A remainder speaks against them, since it is there to prevent wrapping.
bool means_to_wrap(std::string_view text, std::string_view source_line,
                   std::span<const std::int64_t> constants) {
  const std::string lowered = base::to_lower(source_line);
  const Scan line(Lexis(), lowered);
  const auto factors = match(text, "overflow: % * % ");
  // `(h << 5) + h` multiplies by 33.
  if (!factors && !match(lowered, "<<5") && !match(lowered, "<< 5")) return false;
  const bool is_named =
      line.mentions("seed rng rnd") || match(lowered, "rand") || match(lowered, "hash");
  const std::array others{feeds_itself(line), is_named, !line.mentions("%")};
  return (factors ? weight_of_factor(*factors, constants) : 1) + std::ranges::count(others, true) >
         2;
}

}  // namespace

Watch gcc_watch() {
  return {.flags = kWatchFlags,
          .pattern_flag = "-ftrivial-auto-var-init=pattern",
          .zeros_flag = "-ftrivial-auto-var-init=zero",
          .unset_warning = "warning: % used uninitialized",
          .prepare = prepare_watch,
          .hush = hush,
          .read_survived = read_survived,
          .is_idiom = takes_rows_as_one,
          .means_to_wrap = means_to_wrap};
}

}  // namespace judge::dialect
