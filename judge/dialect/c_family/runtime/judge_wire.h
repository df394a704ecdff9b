// Reads calls and writes results for a function in C or C++. The format is in dialect/wire.h.
#pragma once

#include <stdio.h>
#include <stdlib.h>

// Declared by <stdio.h> only outside the strict standards.
#ifndef __cplusplus
FILE* fdopen(int, const char*);
#endif

// A tree with more nodes is taken to have a cycle.
enum { judge_max_nodes = 2000000 };

static char* judge_cursor;
static FILE* judge_results;

static inline long long judge_get_integer(void) { return strtoll(judge_cursor, &judge_cursor, 10); }

static inline double judge_get_real(void) { return strtod(judge_cursor, &judge_cursor); }

static inline int judge_hex_digit(char digit) {
  return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

// Decodes the text over its own token, where it stays until the next call.
static inline char* judge_get_bytes(size_t* size) {
  while (*judge_cursor == ' ') ++judge_cursor;
  char* const bytes = judge_cursor++;
  for (*size = 0; *judge_cursor != ' '; judge_cursor += 2) {
    const int byte = judge_hex_digit(judge_cursor[0]) * 16 + judge_hex_digit(judge_cursor[1]);
    bytes[(*size)++] = (char)byte;
  }
  bytes[*size] = '\0';
  return bytes;
}

static inline char judge_get_char(void) {
  size_t size;
  return *judge_get_bytes(&size);
}

// A copy that the solution may change or free.
static inline char* judge_get_string(void) {
  size_t size;
  const char* const bytes = judge_get_bytes(&size);
  return (char*)__builtin_memcpy(malloc(size + 1), bytes, size + 1);
}

static void** judge_last_tree;

// Room for the nodes of a tree, and for a null pointer in place of none.
static inline void** judge_new_tree(long long size) {
  free(judge_last_tree);
  return judge_last_tree = (void**)calloc((size_t)size + 1, sizeof(void*));
}

static inline void judge_put(const char* token) {
  fputs(token, judge_results);
  fputc(' ', judge_results);
}

static inline void judge_put_integer(long long value) { fprintf(judge_results, "%lld ", value); }

// The number of the next callee, which the results repeat, or -1 after the last.
static inline long long judge_next_call(void) {
  const long long number = judge_get_integer();
  if (number >= 0) judge_put_integer(number);
  return number;
}

static inline void judge_put_real(double value) { fprintf(judge_results, "%.17g ", value); }

static inline void judge_put_bool(int value) { judge_put(value ? "true" : "false"); }

static inline void judge_put_bytes(const char* bytes, size_t size) {
  fputc('x', judge_results);
  for (size_t i = 0; i < size; ++i) {
    fputc("0123456789abcdef"[(unsigned char)bytes[i] / 16], judge_results);
    fputc("0123456789abcdef"[(unsigned char)bytes[i] % 16], judge_results);
  }
  fputc(' ', judge_results);
}

static inline void judge_put_char(char value) { judge_put_bytes(&value, 1); }

static inline void judge_put_string(const char* text) {
  text ? judge_put_bytes(text, __builtin_strlen(text)) : judge_put("null");
}

// Nodes are reached through the offsets of their fields, so a solution's own types will do.
static inline const char* judge_link(const char* node, size_t offset) {
  const char* link;
  __builtin_memcpy(&link, node + offset, sizeof link);
  return link;
}

static inline void judge_put_list(const void* head, void (*put_value)(const void*), size_t next) {
  const char* slow = (const char*)head;
  size_t steps = 0;
  for (const char* node = slow; node;) {
    node = judge_link(node, next);
    if (++steps % 2 == 0) slow = judge_link(slow, next);
    if (node && node == slow) {
      judge_put("endless");
      return;
    }
  }
  judge_put("[");
  for (const char* node = (const char*)head; node; node = judge_link(node, next)) put_value(node);
  judge_put("]");
}

static inline void judge_put_tree(const void* root, void (*put_value)(const void*), size_t left,
                                  size_t right) {
  size_t capacity = 64, size = 1, nodes = 0;
  const char** order = (const char**)malloc(capacity * sizeof *order);
  order[0] = (const char*)root;
  for (size_t i = 0; i < size && nodes <= judge_max_nodes; ++i) {
    if (!order[i]) continue;
    if (size + 2 > capacity) order = (const char**)realloc(order, (capacity *= 2) * sizeof *order);
    order[size++] = judge_link(order[i], left);
    order[size++] = judge_link(order[i], right);
    ++nodes;
  }
  if (nodes > judge_max_nodes) {
    judge_put("endless");
  } else {
    judge_put("[");
    for (size_t i = 0; i < size; ++i) order[i] ? put_value(order[i]) : judge_put("null");
    judge_put("]");
  }
  free(order);
}

static void (*judge_caller)(void);

static void judge_answer(char* line) {
  judge_cursor = line;
  judge_caller();
  fflush(stdout);
  fputs(".\n", judge_results);
  fflush(judge_results);
}

// Linked in by a search, to make many calls in one process: judge_rewind.c.
__attribute__((weak)) void judge_serve_rewinding(void (*answer)(char*), FILE** results);

static inline void judge_serve(void (*call)(void)) {
  FILE* const calls = fdopen(3, "r");
  judge_results = fdopen(4, "w");
  if (!calls || !judge_results) {
    perror("the harness's descriptors");
    exit(1);
  }
  // What was printed before a crash is the debug output that matters most.
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  judge_caller = call;
  if (judge_serve_rewinding) judge_serve_rewinding(judge_answer, &judge_results);
  size_t capacity = 1 << 16, size = 0;
  char* line = (char*)malloc(capacity);
  while (fgets(line + size, (int)(capacity - size), calls)) {
    size += __builtin_strlen(line + size);
    if (line[size - 1] == '\n') {
      judge_answer(line);
      break;
    }
    line = (char*)realloc(line, capacity *= 2);
  }
  free(line);
}
