// Finds the length of an array that a C function returns as a bare pointer, from its allocation.
// New memory is filled with a mark, so that spare room at the end is not taken for elements.
#pragma once

#include <stdlib.h>

enum { judge_unwritten = 0xA5, judge_most_marked = 1 << 24 };

// A hash table by address. Freed addresses are given out again, so it need not forget any.
static struct judge_block {
  const void* start;
  size_t bytes;
  size_t serial;
} * judge_blocks;
static size_t judge_block_slots, judge_block_count, judge_records;

static struct judge_block* judge_slot_of(const void* start) {
  size_t slot = (size_t)start * 0x9E3779B97F4A7C15u >> 32;
  for (;; ++slot) {
    struct judge_block* const block = &judge_blocks[slot & (judge_block_slots - 1)];
    if (!block->start || block->start == start) return block;
  }
}

static void judge_record(const void* start, size_t bytes) {
  if (2 * judge_block_count >= judge_block_slots) {
    struct judge_block* const old = judge_blocks;
    const size_t old_slots = judge_block_slots;
    judge_block_slots = old_slots ? 2 * old_slots : 64;
    judge_blocks = calloc(judge_block_slots, sizeof *old);
    for (size_t i = 0; i < old_slots; ++i) {
      if (old[i].start) *judge_slot_of(old[i].start) = old[i];
    }
    free(old);
  }
  if (!start) return;
  struct judge_block* const block = judge_slot_of(start);
  judge_block_count += !block->start;
  *block = (struct judge_block){start, bytes, ++judge_records};
}

static long judge_bytes_at(const void* start) {
  if (!start) return 0;
  return judge_blocks && judge_slot_of(start)->start ? (long)judge_slot_of(start)->bytes : -1;
}

static inline void* judge_realloc(void* old, size_t bytes) {
  const size_t kept = (size_t)judge_bytes_at(old);
  char* const start = realloc(old, bytes);
  if (start && kept < bytes && bytes <= judge_most_marked) {
    __builtin_memset(start + kept, judge_unwritten, bytes - kept);
  }
  judge_record(start, bytes);
  return start;
}

static inline void* judge_malloc(size_t bytes) { return judge_realloc(0, bytes); }

static inline void* judge_calloc(size_t count, size_t size) {
  void* const start = calloc(count, size);
  judge_record(start, count * size);
  return start;
}

// The compiler knows the size of a static array where it is named.
static inline void judge_name(const void* start, size_t most_bytes, size_t least_bytes) {
  if (most_bytes == least_bytes && judge_bytes_at(start) < 0) judge_record(start, most_bytes);
}

#define JUDGE_NAMED(name)                                                        \
  judge_name((const void*)(name), __builtin_object_size((const void*)(name), 0), \
             __builtin_object_size((const void*)(name), 2))

// To the end of the newest block that it points into, since older ones there have been freed.
static inline long judge_bytes_from(const void* inside) {
  struct judge_block newest = {0};
  for (size_t i = 0; i < judge_block_slots; ++i) {
    const struct judge_block block = judge_blocks[i];
    if ((size_t)inside - (size_t)block.start < block.bytes && block.serial > newest.serial)
      newest = block;
  }
  return newest.start ? (long)((size_t)newest.start + newest.bytes - (size_t)inside) : -1;
}

// Negative if it cannot be known.
static inline int judge_length_of(const void* items, size_t item_size) {
  long bytes = judge_bytes_at(items);
  if (bytes < 0) bytes = judge_bytes_from(items);
  if (bytes < 0) return -1;
  const long whole = bytes / item_size;
  bytes = whole * item_size;
  while (bytes > 0 && ((const unsigned char*)items)[bytes - 1] == judge_unwritten) --bytes;
  return (int)((bytes + item_size - 1) / item_size);
}

#define JUDGE_MEASURE_ROWS(name)                                               \
  name##_sizes = calloc(name##_size > 0 ? name##_size : 1, sizeof(int));       \
  for (long judge_i = 0; judge_i < name##_size; ++judge_i) {                   \
    name##_sizes[judge_i] = judge_length_of((name)[judge_i], sizeof **(name)); \
  }

#define malloc judge_malloc
#define calloc judge_calloc
#define realloc judge_realloc
