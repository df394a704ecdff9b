// Reads and writes the arrays and nodes of a C function. It follows the solution, whose types it
// uses and whose macros it must not meet, hence the prefix on every name.
#pragma once

#define judge_get_bool judge_get_integer

#define JUDGE_FILL(items, size, get) \
  for (long judge_j = 0; judge_j < (size); ++judge_j) (items)[judge_j] = (get)

// Each declares `name` and `name_size`, and with two dimensions `name_sizes`.
#define JUDGE_GET_ARRAY(name, type, get)                   \
  const int name##_size = (int)judge_get_integer();        \
  type* const name = malloc(name##_size * sizeof *(name)); \
  JUDGE_FILL(name, name##_size, get)

#define JUDGE_GET_ROWS(name, type, get)                                \
  const int name##_size = (int)judge_get_integer();                    \
  int* const name##_sizes = malloc(name##_size * sizeof(int));         \
  type** const name = malloc(name##_size * sizeof *(name));            \
  for (long judge_i = 0; judge_i < name##_size; ++judge_i) {           \
    name##_sizes[judge_i] = (int)judge_get_integer();                  \
    (name)[judge_i] = malloc(name##_sizes[judge_i] * sizeof **(name)); \
    JUDGE_FILL((name)[judge_i], name##_sizes[judge_i], get);           \
  }

#define JUDGE_GET_BLOCK(name, type, get, width)                      \
  const int name##_size = (int)judge_get_integer();                  \
  int* const name##_sizes = malloc(name##_size * sizeof(int));       \
  type(*const name)[width] = calloc(name##_size, sizeof *(name));    \
  for (long judge_i = 0; judge_i < name##_size; ++judge_i) {         \
    name##_sizes[judge_i] = (int)judge_get_integer();                \
    if (name##_sizes[judge_i] > (width)) {                           \
      fputs("a row is longer than the function declares\n", stderr); \
      exit(1);                                                       \
    }                                                                \
    JUDGE_FILL((name)[judge_i], name##_sizes[judge_i], get);         \
  }

#define JUDGE_PUT_ARRAY(items, size, put)                                      \
  if (judge_open_array(items, size)) {                                         \
    for (long judge_j = 0; judge_j < (size); ++judge_j) put((items)[judge_j]); \
    judge_put("]");                                                            \
  }

#define JUDGE_PUT_ROWS(name, put)                                   \
  if (judge_open_array(name##_sizes ? (name) : 0, name##_size)) {   \
    for (long judge_i = 0; judge_i < name##_size; ++judge_i) {      \
      JUDGE_PUT_ARRAY((name)[judge_i], name##_sizes[judge_i], put); \
    }                                                               \
    judge_put("]");                                                 \
  }

static inline int judge_open_array(const void* judge_items, long judge_size) {
  if (judge_size < 0) {
    judge_put_string("an array of unknown length");
    return 0;
  }
  judge_put(judge_items || judge_size == 0 ? "[" : "null");
  return judge_items || judge_size == 0;
}

#ifdef JUDGE_LISTS
static inline void* judge_get_list_node(void) {
  struct ListNode *judge_head = 0, **judge_end = &judge_head;
  for (long long judge_count = judge_get_integer(); judge_count > 0; --judge_count) {
    *judge_end = calloc(1, sizeof **judge_end);
    (*judge_end)->val = judge_get_integer();
    judge_end = &(*judge_end)->next;
  }
  return judge_head;
}

static inline void judge_put_list_value(const void* judge_node) {
  judge_put_integer(((const struct ListNode*)judge_node)->val);
}

static inline void judge_put_list_node(const void* judge_head) {
  judge_put_list(judge_head, judge_put_list_value, __builtin_offsetof(struct ListNode, next));
}
#endif

#ifdef JUDGE_TREES
static inline void* judge_get_tree_node(void) {
  const long long judge_count = judge_get_integer();
  if (judge_count < 0) return judge_last_tree[~judge_count];
  void** const judge_nodes = judge_new_tree(judge_count);
  for (long long judge_i = 0; judge_i < judge_count; ++judge_i) {
    struct TreeNode* const judge_node = judge_nodes[judge_i] = calloc(1, sizeof *judge_node);
    judge_node->val = judge_get_integer();
    const long long judge_slot = judge_get_integer();
    if (judge_slot < 0) continue;
    struct TreeNode* const judge_parent = judge_nodes[judge_slot / 2];
    *(judge_slot % 2 ? &judge_parent->right : &judge_parent->left) = judge_node;
  }
  return judge_nodes[0];
}

static inline void judge_put_tree_value(const void* judge_node) {
  judge_put_integer(((const struct TreeNode*)judge_node)->val);
}

static inline void judge_put_tree_node(const void* judge_root) {
  judge_put_tree(judge_root, judge_put_tree_value, __builtin_offsetof(struct TreeNode, left),
                 __builtin_offsetof(struct TreeNode, right));
}
#endif
