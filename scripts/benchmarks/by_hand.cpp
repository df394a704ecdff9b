// The generators and validators that a spec replaces, written with iostream and some care.
// Usage: by_hand generate|validate array|tree|graph SIZE [SEED]
#include <algorithm>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <unordered_set>
#include <vector>

namespace {

constexpr int kLargest = 1'000'000'000;

long long key_of(int u, int v) { return 1LL * std::min(u, v) * kLargest + std::max(u, v); }

void generate_array(int size, std::mt19937& random) {
  std::uniform_int_distribution<int> value(-kLargest, kLargest);
  std::cout << size << '\n';
  for (int i = 0; i < size; ++i) std::cout << value(random) << (i + 1 < size ? ' ' : '\n');
}

void generate_graph(int size, bool is_tree, std::mt19937& random) {
  std::vector<int> labels(size);
  std::iota(labels.begin(), labels.end(), 1);
  std::shuffle(labels.begin(), labels.end(), random);
  std::vector<std::pair<int, int>> edges;
  std::unordered_set<long long> seen;
  const auto add = [&](int u, int v) {
    if (is_tree || (u != v && seen.insert(key_of(u, v)).second)) edges.emplace_back(u, v);
  };
  for (int i = 1; i < size; ++i) add(labels[i], labels[random() % i]);
  while (!is_tree && edges.size() < 2UL * size)
    add(labels[random() % size], labels[random() % size]);
  std::shuffle(edges.begin(), edges.end(), random);
  std::cout << size << (is_tree ? "" : " " + std::to_string(edges.size())) << '\n';
  for (const auto& [u, v] : edges) std::cout << u << ' ' << v << '\n';
}

bool read_within(int& value, int lowest, int highest) {
  return std::cin >> value && value >= lowest && value <= highest;
}

bool is_array(int size) {
  int value = 0;
  if (!read_within(value, size, size)) return false;
  for (int i = 0; i < size; ++i) {
    if (!read_within(value, -kLargest, kLargest)) return false;
  }
  return true;
}

bool is_connected_graph(int size, bool is_tree) {
  int u = 0, v = 0, edges = size - 1, parts = size;
  if (!read_within(u, size, size) || (!is_tree && !read_within(edges, 2 * size, 2 * size)))
    return false;
  std::vector<int> parent(size + 1);
  std::iota(parent.begin(), parent.end(), 0);
  const auto root_of = [&](int vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };
  std::unordered_set<long long> seen;
  for (int i = 0; i < edges; ++i) {
    if (!read_within(u, 1, size) || !read_within(v, 1, size)) return false;
    if (!is_tree && (u == v || !seen.insert(key_of(u, v)).second)) return false;
    const int first = root_of(u), second = root_of(v);
    if (first != second) --parts;
    parent[first] = second;
  }
  return parts == 1;
}

}  // namespace

int main(int, char** arguments) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const std::string action = arguments[1], shape = arguments[2];
  const int size = std::stoi(arguments[3]);
  if (action == "validate") {
    return (shape == "array" ? is_array(size) : is_connected_graph(size, shape == "tree")) ? 0 : 1;
  }
  std::mt19937 random(std::stoul(arguments[4]));
  if (shape == "array") {
    generate_array(size, random);
  } else {
    generate_graph(size, shape == "tree", random);
  }
}
