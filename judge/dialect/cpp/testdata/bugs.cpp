// Makes the mistake that the input names. A comment marks the line that is to blame for each.
#include <cassert>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <stdexcept>
#include <string>
#include <vector>

#include "helper.h"

struct Node {
  int value;
};
int table[10];
int leaf(int n) { return n % 7; }
int descend(int n) {
  if (n == -5) return 0;
  const int part = leaf(n);
  return descend(n + 1) % 1000 + part;  // recursion
}
int count_down(int n) { return n == 0 ? 0 : count_down(n - 1) % 1000 + 1; }
int sign(int n) {  // return
  if (n < 0) return -1;
}
int peek(const int* cells, int index) { return cells[index]; }  // pointer

int main() {
  char word[32];
  int ten = 0;
  if (std::scanf("%31s %d", word, &ten) != 2) return 1;
  const std::string bug = word;
  std::vector<int> list(3);
  std::queue<int> line;
  Node* nothing = ten == 10 ? nullptr : new Node();
  int result = 0;
  std::fprintf(stderr, "debug: Assertion 'x' failed\n");
  if (bug == "array") result = table[ten];                  // array
  if (bug == "vector") result = list[ten];                  // vector
  if (bug == "string") result = bug[ten];                   // string
  if (bug == "at") result = list.at(ten);                   // at
  if (bug == "pointer") result = peek(list.data(), ten - 7);
  if (bug == "overflow") result = INT_MAX - 5 + ten;        // overflow
  if (bug == "divide") result = ten / (ten - 10);           // divide
  if (bug == "null") result = nothing->value;               // null
  if (bug == "recursion") result = descend(ten);
  if (bug == "return") result = sign(ten);
  if (bug == "empty") result = line.front();                // empty
  if (bug == "assert") assert(ten < 10);                    // assert
  if (bug == "throw") throw std::runtime_error("no path");  // throw
  if (bug == "shift") result = 1 << (4 * ten);              // shift
  if (bug == "header") result = square(ten * 100000);
  if (bug == "deep") result = count_down(ten * 20000);
  if (bug == "freed") {
    const int& first = list[0];
    list.resize(ten * 100);
    result = first;  // freed
  }
  if (bug == "abort") std::abort();                                       // abort
  if (bug == "words") throw std::logic_error("error: division by zero");  // words
  if (bug == "mimic") std::fputs("a.cpp:3:1: runtime error: division by zero\n", stderr);
  std::printf("%d\n", result);
  return ten == 1;
}
