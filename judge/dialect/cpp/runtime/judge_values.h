// Reads and writes the values of a C++ function by their types. It keeps to C++11, and to headers
// that any such solution has, so as to bring no names that the solution's globals could clash with.
#pragma once

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "judge_wire.h"

struct JudgeCaller;

// For C++23's lambdas that call themselves; see cpp/lambdas.cpp.
#if defined(__cpp_explicit_this_parameter) || __GNUC__ >= 14 || __clang_major__ >= 18
#define JUDGE_THIS this
#define JUDGE_SELF(...)
#else
#define JUDGE_THIS
#define JUDGE_SELF(...) __VA_ARGS__
#endif

// For lambdas that use an array of variable size.
#define JUDGE_LENGTH(name, axis, row) \
  const size_t judge_##axis##_##name = sizeof(row) / (sizeof(row[0]) + !sizeof(row[0]));
#define JUDGE_LEND(name, element)                                          \
  typedef std::remove_pointer<decltype(&element)>::type judge_item_##name; \
  void* judge_start_##name = (void*)name;
#define JUDGE_BORROW(name, lengths)                    \
  typedef judge_item_##name judge_type_##name lengths; \
  judge_type_##name& name = *static_cast<judge_type_##name*>(judge_start_##name);

namespace judge_harness {

template <bool condition>
using If = typename std::enable_if<condition>::type;

template <size_t index, class First, class... Rest>
struct Nth : Nth<index - 1, Rest...> {};
template <class First, class... Rest>
struct Nth<0, First, Rest...> : std::decay<First> {};

template <size_t index, class Result, class... Parameters>
typename Nth<index, Parameters...>::type parameter(Result (*)(Parameters...));
template <size_t index, class Result, class Owner, class... Parameters>
typename Nth<index, Parameters...>::type parameter(Result (Owner::*)(Parameters...));
template <size_t index, class Result, class Owner, class... Parameters>
typename Nth<index, Parameters...>::type parameter(Result (Owner::*)(Parameters...) const);

template <class T>
using IfText = If<std::is_same<typename T::traits_type::char_type, char>::value>;
template <class T, class = void>
struct IsText : std::false_type {};
template <class T>
struct IsText<T, IfText<T>> : std::true_type {};
template <class T>
using IfSequence = If<!IsText<T>::value && sizeof(std::declval<T&>().begin()) != 0>;

// Shape<T>::takes() says whether a T can hold an argument; get() reads one and put() writes one.
template <class T, class = void>
struct Shape {
  static constexpr bool takes(char, int) { return false; }
};

template <class T>
void get(T& value) {
  Shape<T>::get(value);
}

template <class T>
void put(const T& value) {
  Shape<typename std::decay<T>::type>::put(value);
}

template <char letter, char other = letter>
struct Single {
  static constexpr bool takes(char element, int dimensions) {
    return dimensions == 0 && (element == letter || element == other);
  }
};

template <class T>
struct Shape<T, If<std::is_integral<T>::value>> : Single<'i', sizeof(T) < 8 ? 'b' : 'l'> {
  static void get(T& value) { value = static_cast<T>(judge_get_integer()); }
  static void put(T value) { judge_put_integer(static_cast<long long>(value)); }
};

template <class T>
struct Shape<T, If<std::is_floating_point<T>::value>> {
  static constexpr bool takes(char element, int dimensions) {
    return dimensions == 0 && (element == 'i' || element == 'l' || element == 'd');
  }
  static void get(T& value) { value = static_cast<T>(judge_get_real()); }
  static void put(T value) { judge_put_real(static_cast<double>(value)); }
};

template <>
struct Shape<bool> : Single<'b'> {
  static void get(bool& value) { value = judge_get_integer() != 0; }
  static void put(bool value) { judge_put_bool(value); }
};

template <>
struct Shape<char> : Single<'c'> {
  static void get(char& value) { value = judge_get_char(); }
  static void put(char value) { judge_put_char(value); }
};

template <class T>
struct Shape<T*, If<std::is_same<const T, const char>::value>> : Single<'c', 's'> {
  static void get(T*& value) { value = judge_get_string(); }
  static void put(const char* value) { judge_put_string(value); }
};

template <class T>
struct Shape<T, IfText<T>> : Single<'c', 's'> {
  static void get(T& value) {
    size_t size = 0;
    const char* const bytes = judge_get_bytes(&size);
    value = T(bytes, size);
  }
  static void put(const T& value) { judge_put_bytes(value.data(), value.size()); }
};

template <class T>
struct Shape<T, IfSequence<T>> {
  using Item = typename T::value_type;

  static constexpr bool takes(char element, int dimensions) {
    return Shape<Item>::takes(element, dimensions - 1);
  }
  static void get(T& items) {
    // No spare capacity, so that a sanitizer sees a read past the end.
    items = T(static_cast<size_t>(judge_get_integer()));
    for (auto&& place : items) {
      Item item{};
      Shape<Item>::get(item);
      place = std::move(item);
    }
  }
  static void put(const T& items) {
    judge_put("[");
    for (const auto& item : items) Shape<Item>::put(item);
    judge_put("]");
  }
};

template <class First, class Second>
struct Shape<std::pair<First, Second>> {
  static constexpr bool takes(char, int) { return false; }
  static void put(const std::pair<First, Second>& items) {
    judge_put("[");
    judge_harness::put(items.first);
    judge_harness::put(items.second);
    judge_put("]");
  }
};

template <class Node>
struct Nodes {
  static Node* make(std::true_type) { return new Node(0); }
  static Node* make(std::false_type) { return new Node(); }
  static Node* get_node() {
    Node* const node = make(std::is_constructible<Node, int>());
    judge_harness::get(node->val);
    return node;
  }
  static void put_value(const void* node) {
    judge_harness::put(static_cast<const Node*>(node)->val);
  }
  static size_t offset(const Node* node, const void* field) {
    return static_cast<const char*>(field) - reinterpret_cast<const char*>(node);
  }
};

template <class T, class = void>
struct IsTree : std::false_type {};
template <class T>
struct IsTree<T, If<sizeof(&T::left) != 0>> : std::true_type {};

template <class Node>
struct Shape<Node*, If<sizeof(&Node::next) != 0 && !IsTree<Node>::value>> : Single<'L'> {
  using Made = Nodes<typename std::remove_const<Node>::type>;

  static void get(Node*& head) {
    decltype(Node::next) first = nullptr, *link = &first;
    for (long long count = judge_get_integer(); count > 0; --count) {
      *link = Made::get_node();
      link = &(*link)->next;
    }
    *link = nullptr;
    head = first;
  }
  static void put(const Node* head) {
    judge_put_list(head, Made::put_value, head ? Made::offset(head, &head->next) : 0);
  }
};

template <class Node>
struct Shape<Node*, If<IsTree<Node>::value>> : Single<'T'> {
  using Made = Nodes<typename std::remove_const<Node>::type>;

  static void get(Node*& root) {
    using Link = decltype(Node::left);
    const long long size = judge_get_integer();
    void** const nodes = size < 0 ? judge_last_tree + ~size : judge_new_tree(size);
    for (long long i = 0; i < size; ++i) {
      const Link node = Made::get_node();
      node->left = node->right = nullptr;
      nodes[i] = node;
      const long long slot = judge_get_integer();
      if (slot < 0) continue;
      const Link parent = static_cast<Link>(nodes[slot / 2]);
      (slot % 2 ? parent->right : parent->left) = node;
    }
    root = static_cast<Link>(nodes[0]);
  }
  static void put(const Node* root) {
    if (!root) return judge_put("null");
    judge_put_tree(root, Made::put_value, Made::offset(root, &root->left),
                   Made::offset(root, &root->right));
  }
};

}  // namespace judge_harness
