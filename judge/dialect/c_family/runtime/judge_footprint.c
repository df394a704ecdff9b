// Linked into a C or C++ program that is compiled with -fsanitize-coverage, which calls it at every
// branch and comparison; see dialect/footprint.h.
#include <stdint.h>
#include <sys/mman.h>

#if !__has_attribute(no_sanitize_coverage)
#error "these functions would call themselves"
#endif
#define UNTRACED __attribute__((no_sanitize_coverage))

#ifdef __cplusplus
extern "C" {
#endif

enum { kBranchBits = 12, kComparisonBits = 9 };

static struct Footprint {
  uint32_t counts[1 << kBranchBits];
  int64_t operands[1 << kComparisonBits][2];
} * footprint;

UNTRACED __attribute__((constructor(102))) static void map_footprint(void) {
  void* const start = mmap(0, sizeof *footprint, PROT_READ | PROT_WRITE, MAP_SHARED, 5, 0);
  if (start != MAP_FAILED) footprint = (struct Footprint*)start;
}

// The same wherever the program is loaded.
UNTRACED static uint32_t site_of(uintptr_t address, int bits) {
  return (uint32_t)(address - (uintptr_t)map_footprint) * 2654435761U >> (32 - bits);
}

UNTRACED static uint64_t gap(int64_t left, int64_t right) {
  return left < right ? (uint64_t)right - (uint64_t)left : (uint64_t)left - (uint64_t)right;
}

UNTRACED static void compare(uintptr_t address, int64_t left, int64_t right) {
  if (!footprint) return;
  int64_t* const closest = footprint->operands[site_of(address, kComparisonBits)];
  if ((closest[0] || closest[1]) && gap(closest[0], closest[1]) <= gap(left, right)) return;
  closest[0] = left == right ? 1 : left;
  closest[1] = left == right ? 1 : right;
}

#define CALLER ((uintptr_t)__builtin_return_address(0))

UNTRACED void __sanitizer_cov_trace_pc(void) {
  if (footprint) ++footprint->counts[site_of(CALLER, kBranchBits)];
}

#define COMPARISON(name, Operand, Value)                                    \
  UNTRACED void __sanitizer_cov_trace_##name(Operand left, Operand right) { \
    compare(CALLER, (Value)left, (Value)right);                             \
  }
COMPARISON(cmp1, uint8_t, int8_t)
COMPARISON(cmp2, uint16_t, int16_t)
COMPARISON(cmp4, uint32_t, int32_t)
COMPARISON(cmp8, uint64_t, int64_t)
COMPARISON(const_cmp1, uint8_t, int8_t)
COMPARISON(const_cmp2, uint16_t, int16_t)
COMPARISON(const_cmp4, uint32_t, int32_t)
COMPARISON(const_cmp8, uint64_t, int64_t)

// Real numbers are seldom meant to be equal.
UNTRACED void __sanitizer_cov_trace_cmpf(float left, float right) { (void)left, (void)right; }
UNTRACED void __sanitizer_cov_trace_cmpd(double left, double right) { (void)left, (void)right; }

// The cases follow their number and their width.
UNTRACED void __sanitizer_cov_trace_switch(uint64_t value, void* table) {
  const uint64_t* const cases = (const uint64_t*)table;
  for (uint64_t i = 0; i < cases[0] && i < 16; ++i)
    compare(CALLER + i, (int64_t)value, (int64_t)cases[2 + i]);
}

#ifdef __cplusplus
}
#endif
