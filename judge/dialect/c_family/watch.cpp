// The sanitized build of a search, which reports only what can change a result on some site.
#include <algorithm>

#include "judge/base/text.h"
#include "judge/dialect/c_family/c_family.h"

namespace judge::dialect {
namespace {

// Left out: `1 << 31` and `-1 << k`, an array of no elements, unaligned reads in fast input,
// memcpy() of nothing from null, `a - 1` as a pointer, a bool set by memset(), and __lg(0).
// A signed overflow wraps and goes on, since hashes rely on it.
constexpr std::string_view kWatchFlags =
    "-fno-sanitize=shift-base,vla-bound,alignment,nonnull-attribute,pointer-overflow,bool,enum,"
    "builtin,vptr -fsanitize-recover=signed-integer-overflow -Wuninitialized";

void prepare_watch(std::vector<std::string>& environment) {
  for (std::string& variable : environment) {
    if (variable.starts_with("UBSAN_OPTIONS=")) variable += ":halt_on_error=0";
    if (variable.starts_with("ASAN_OPTIONS="))
      variable +=
          ":alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:max_malloc_fill_size=1048576";
  }
}

// Naming the frames takes ten times as long as a small run does.
void hush(std::vector<std::string>& environment) {
  for (std::string& variable : environment) {
    if (variable.starts_with("UBSAN_OPTIONS=") || variable.starts_with("ASAN_OPTIONS="))
      variable += ":symbolize=0";
  }
}

std::vector<Watch::Overflow> read_overflows(std::string_view errors) {
  constexpr std::size_t kMostOverflows = 16;
  std::vector<Watch::Overflow> overflows;
  bool is_in_report = false;
  for (const std::string_view line : base::split_lines(errors)) {
    const auto parts = match(line, ": runtime error: % cannot be represented in type '%'");
    if (parts && overflows.size() < kMostOverflows) {
      std::string_view sum = parts->front();
      if (const auto own = match(line, "overflow: % cannot be")) sum = own->front();
      const std::string text =
          "signed overflow: " + std::string(sum) + " does not fit in " + std::string(parts->back());
      overflows.push_back({std::string(line.substr(0, line.find(": runtime error"))),
                           {"signed-overflow", text, {line}}});
      is_in_report = true;
    } else if (is_in_report && line.starts_with("    #")) {
      overflows.back().failure.trace.push_back(line);
    } else {
      is_in_report = false;
    }
  }
  return overflows;
}

// `sort(&v[0], &v[n])` breaks the library's rule for `[]`, but reads no such element.
bool takes_an_address(const Failure& failure, std::string_view source_line) {
  if (!failure.text.ends_with("has no such element")) return false;
  // Only a macro can have hidden the brackets, and the usual one is all(v).
  if (source_line.find('[') == std::string_view::npos) return !source_line.empty();
  const Scan words(Lexis(), source_line);
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] != "&" || (at > 0 && !words[at - 1].is_any("( , ="))) continue;
    std::size_t after = at + 2;
    while (words[after].is_any(". ->")) after += 2;
    if (words[after] == "[") return !words.mentions("scanf");
  }
  return false;
}

}  // namespace

Watch gcc_watch() {
  return {.flags = kWatchFlags,
          .fill_flag = "-ftrivial-auto-var-init=pattern",
          .unset_warning = "warning: % used uninitialized",
          .prepare = prepare_watch,
          .hush = hush,
          .read_overflows = read_overflows,
          .is_idiom = takes_an_address};
}

}  // namespace judge::dialect
