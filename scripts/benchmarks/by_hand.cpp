// The generators and validators that a spec replaces, written with iostream and some care.
// Usage: by_hand generate|validate SHAPE SIZE [SEED], with the shapes of spec_of in searching.sh.
#include <algorithm>
#include <iostream>
#include <map>
#include <numeric>
#include <random>
#include <string>
#include <unordered_set>
#include <vector>

namespace {

constexpr int kLargest = 1'000'000'000;
constexpr int kBoard = 1000;

using Random = std::mt19937;
using Edges = std::vector<std::pair<int, int>>;

int draw(Random& random, int lowest, int highest) {
  return std::uniform_int_distribution<int>(lowest, highest)(random);
}

template <typename Value>
void print_row(int count, Value value) {
  for (int i = 0; i < count; ++i) std::cout << value(i) << (i + 1 < count ? ' ' : '\n');
}

bool read_within(int& value, int lowest, int highest) {
  return std::cin >> value && value >= lowest && value <= highest;
}

template <typename Test>
bool all_values(int count, int lowest, int highest, Test suits) {
  for (int i = 0, value = 0; i < count; ++i) {
    if (!read_within(value, lowest, highest) || !suits(i, value)) return false;
  }
  return true;
}

long long key_of(int u, int v) { return 1LL * std::min(u, v) * kLargest + std::max(u, v); }

void generate_array(int size, Random& random) {
  print_row(size, [&](int) { return draw(random, -kLargest, kLargest); });
}

bool is_array(int size) {
  return all_values(size, -kLargest, kLargest, [](int, int) { return true; });
}

// Each edge leads to a vertex that was labelled earlier, so there is no cycle.
void generate_edges(int size, bool is_tree, Random& random) {
  std::vector<int> labels(size);
  std::iota(labels.begin(), labels.end(), 1);
  std::shuffle(labels.begin(), labels.end(), random);
  Edges edges;
  std::unordered_set<long long> seen;
  const auto add = [&](int u, int v) {
    if (is_tree || (u != v && seen.insert(key_of(u, v)).second))
      edges.emplace_back(labels[std::max(u, v)], labels[std::min(u, v)]);
  };
  for (int i = 1; i < size; ++i) add(i, static_cast<int>(random() % i));
  while (!is_tree && edges.size() < 2UL * size)
    add(static_cast<int>(random() % size), static_cast<int>(random() % size));
  std::shuffle(edges.begin(), edges.end(), random);
  if (!is_tree) std::cout << edges.size() << '\n';
  for (const auto& [u, v] : edges) std::cout << u << ' ' << v << '\n';
}

template <typename Add>
bool read_edges(int size, bool is_tree, Add add) {
  int u = 0, v = 0, edges = size - 1;
  if (!is_tree && !read_within(edges, 2 * size, 2 * size)) return false;
  std::unordered_set<long long> seen;
  for (int i = 0; i < edges; ++i) {
    if (!read_within(u, 1, size) || !read_within(v, 1, size)) return false;
    if (!is_tree && (u == v || !seen.insert(key_of(u, v)).second)) return false;
    add(u, v);
  }
  return true;
}

bool is_connected(int size, bool is_tree) {
  int parts = size;
  std::vector<int> parent(size + 1);
  std::iota(parent.begin(), parent.end(), 0);
  const auto root_of = [&](int vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };
  const auto unite = [&](int u, int v) {
    const int first = root_of(u), second = root_of(v);
    if (first != second) --parts;
    parent[first] = second;
  };
  return read_edges(size, is_tree, unite) && parts == 1;
}

bool is_dag(int size) {
  std::vector<std::vector<int>> heads(size + 1);
  std::vector<int> incoming(size + 1), removed;
  const auto add = [&](int u, int v) {
    heads[u].push_back(v);
    ++incoming[v];
  };
  if (!read_edges(size, false, add)) return false;
  for (int vertex = 1; vertex <= size; ++vertex) {
    if (incoming[vertex] == 0) removed.push_back(vertex);
  }
  for (std::size_t next = 0; next < removed.size(); ++next) {
    for (const int head : heads[removed[next]]) {
      if (--incoming[head] == 0) removed.push_back(head);
    }
  }
  return static_cast<int>(removed.size()) == size;
}

void generate_points(int size, Random& random) {
  std::unordered_set<int> seen;
  while (static_cast<int>(seen.size()) < size) {
    const int x = draw(random, 1, kBoard), y = draw(random, 1, kBoard);
    if (seen.insert(x * kBoard + y).second) std::cout << x << ' ' << y << '\n';
  }
}

bool are_points(int size) {
  std::unordered_set<int> seen;
  return all_values(size, 1, kBoard, [&](int, int x) {
    int y = 0;
    return read_within(y, 1, kBoard) && seen.insert(x * kBoard + y).second;
  });
}

void generate_parents(int size, Random& random) {
  print_row(size - 1, [&](int i) { return draw(random, 1, i + 1); });
}

bool are_parents(int size) {
  return all_values(size - 1, 1, size, [](int i, int parent) { return parent <= i + 1; });
}

// Gives each vertex but the first a parent that was labelled earlier.
std::vector<int> draw_parents(int size, Random& random) {
  std::vector<int> labels(size), parents(size + 1);
  std::iota(labels.begin(), labels.end(), 1);
  std::shuffle(labels.begin() + 1, labels.end(), random);
  for (int i = 1; i < size; ++i) parents[labels[i]] = labels[draw(random, 0, i - 1)];
  return parents;
}

void generate_forest(int size, Random& random) {
  const std::vector<int> parents = draw_parents(size, random);
  print_row(size - 1, [&](int i) { return parents[i + 2]; });
}

bool is_forest(int size) {
  std::vector<int> parents(size + 1), walk(size + 1);
  if (!all_values(size - 1, 1, size,
                  [&](int i, int parent) { return (parents[i + 2] = parent) > 0; }))
    return false;
  for (int start = 2; start <= size; ++start) {
    int vertex = start;
    for (; vertex != 1 && walk[vertex] == 0; vertex = parents[vertex]) walk[vertex] = start;
    if (walk[vertex] == start) return false;
  }
  return true;
}

void generate_rooted(int size, Random& random) {
  const std::vector<int> parents = draw_parents(size, random);
  std::vector<int> children(size - 1);
  std::iota(children.begin(), children.end(), 2);
  std::shuffle(children.begin(), children.end(), random);
  for (const int child : children) std::cout << parents[child] << ' ' << child << '\n';
}

bool is_rooted(int size) {
  std::vector<std::vector<int>> heads(size + 1);
  if (!read_edges(size, true, [&](int u, int v) { heads[u].push_back(v); })) return false;
  std::vector<int> reached{1};
  std::vector<bool> seen(size + 1);
  seen[1] = true;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const int head : heads[reached[next]]) {
      if (!seen[head]) reached.push_back(head);
      seen[head] = true;
    }
  }
  return static_cast<int>(reached.size()) == size;
}

// The cells are in one string, with a line break after each row and a row of them at each end.
template <typename Enter>
void flood(int size, int start, Enter enter) {
  std::vector<int> reached{start};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const int step : {-1, 1, -size - 1, size + 1}) {
      if (enter(reached[next] + step)) reached.push_back(reached[next] + step);
    }
  }
}

void generate_region(int size, Random& random) {
  std::string cells(size + 1, '\n');
  for (int i = 0; i < size; ++i) cells += std::string(size, '?') + '\n';
  cells.append(size + 1, '\n');
  const int start = (size / 2 + 1) * (size + 1) + size / 2;
  cells[start] = '.';
  flood(size, start, [&](int cell) {
    return cells[cell] == '?' && (cells[cell] = random() % 10 < 3 ? '#' : '.') == '.';
  });
  std::replace(cells.begin(), cells.end(), '?', '#');
  std::cout << cells.substr(size + 1, 1UL * size * (size + 1));
}

bool is_region(int size) {
  std::string cells(size + 1, '\n'), row;
  for (int i = 0; i < size; ++i) {
    if (!(std::cin >> row) || static_cast<int>(row.size()) != size) return false;
    cells += row + '\n';
  }
  cells.append(size + 1, '\n');
  if (const std::size_t start = cells.find('.'); start != std::string::npos) {
    cells[start] = '#';
    flood(size, static_cast<int>(start),
          [&](int cell) { return cells[cell] == '.' && (cells[cell] = '#') != 0; });
  }
  return std::all_of(cells.begin(), cells.end(), [](char c) { return c == '#' || c == '\n'; });
}

// Miller and Rabin's test, after the smallest factors.
bool is_prime(unsigned long long number) {
  for (const unsigned factor : {2, 3, 5, 7, 11, 13, 61}) {
    if (number % factor == 0) return number == factor;
  }
  const int twos = __builtin_ctzll(number - 1);
  for (unsigned long long base : {2, 7, 61}) {
    unsigned long long power = 1;
    for (auto rest = (number - 1) >> twos; rest > 0; rest /= 2, base = base * base % number) {
      if (rest % 2 == 1) power = power * base % number;
    }
    if (power == 1) continue;
    for (int i = 1; i < twos && power != number - 1; ++i) power = power * power % number;
    if (power != number - 1) return false;
  }
  return true;
}

void generate_primes(int size, Random& random) {
  print_row(size, [&](int) {
    int number = draw(random, 2, kLargest);
    while (!is_prime(number)) --number;
    return number;
  });
}

bool are_primes(int size) {
  return all_values(size, 2, kLargest, [](int, int number) { return is_prime(number); });
}

void generate_evens(int size, Random& random) {
  print_row(size, [&](int) { return 2 * draw(random, -kLargest / 2, kLargest / 2); });
}

bool are_evens(int size) {
  return all_values(size, -kLargest, kLargest, [](int, int number) { return number % 2 == 0; });
}

void generate_brackets(int size, Random& random) {
  for (int left = size, depth = 0; left > 0; --left) {
    const bool opens = depth == 0 || (depth < left && random() % 2 == 0);
    depth += opens ? 1 : -1;
    std::cout << (opens ? '(' : ')');
  }
  std::cout << '\n';
}

bool are_brackets(int size) {
  std::string text;
  std::cin >> text;
  int depth = 0;
  for (const char c : text) {
    depth += c == '(' ? 1 : -1;
    if (depth < 0 || (c != '(' && c != ')')) return false;
  }
  return static_cast<int>(text.size()) == size && depth == 0;
}

void generate_rearranged(int size, Random& random) {
  std::vector<int> values(size);
  print_row(size, [&](int i) { return values[i] = draw(random, 1, kLargest); });
  std::shuffle(values.begin(), values.end(), random);
  print_row(size, [&](int i) { return values[i]; });
}

bool is_rearranged(int size) {
  std::vector<int> rows[2] = {std::vector<int>(size), std::vector<int>(size)};
  for (std::vector<int>& row : rows) {
    if (!all_values(size, 1, kLargest, [&](int i, int value) { return (row[i] = value) > 0; }))
      return false;
    std::sort(row.begin(), row.end());
  }
  return rows[0] == rows[1];
}

void generate_symmetric(int size, Random& random) {
  std::vector<std::vector<int>> grid(size, std::vector<int>(size));
  for (int i = 0; i < size; ++i) {
    for (int j = i + 1; j < size; ++j) grid[i][j] = grid[j][i] = draw(random, 1, 99);
    print_row(size, [&](int j) { return grid[i][j]; });
  }
}

bool is_symmetric(int size) {
  std::vector<std::vector<int>> grid(size, std::vector<int>(size));
  for (int i = 0; i < size; ++i) {
    const auto suits = [&](int j, int value) {
      grid[i][j] = value;
      return (value == 0) == (i == j) && (j >= i || value == grid[j][i]);
    };
    if (!all_values(size, 0, 99, suits)) return false;
  }
  return true;
}

bool is_wall(int size, int i, int j) { return std::min(i, j) == 0 || std::max(i, j) == size - 1; }

void generate_walled(int size, Random& random) {
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j < size; ++j) std::cout << (is_wall(size, i, j) ? '#' : ".#"[random() % 2]);
    std::cout << '\n';
  }
}

bool is_walled(int size) {
  std::string row;
  for (int i = 0; i < size; ++i) {
    if (!(std::cin >> row) || static_cast<int>(row.size()) != size) return false;
    for (int j = 0; j < size; ++j) {
      if (row[j] != '#' && (row[j] != '.' || is_wall(size, i, j))) return false;
    }
  }
  return true;
}

void generate_titles(int size, Random& random) {
  for (int i = 0; i < size; ++i) {
    std::string title;
    for (int words = draw(random, 1, 10); words > 0; --words) {
      for (int letters = draw(random, 1, 9); letters > 0; --letters)
        title += static_cast<char>(draw(random, 'a', 'z'));
      if (words > 1) title += ' ';
    }
    std::cout << title << '\n' << draw(random, 1, static_cast<int>(title.size())) << '\n';
  }
}

bool are_titles(int size) {
  std::string title;
  for (int i = 0, position = 0; i < size; ++i) {
    if (!std::getline(std::cin.ignore(), title)) return false;
    int words = 1, letters = 0;
    for (const char c : title) {
      if (c == ' ' ? letters == 0 || ++words > 10 : c < 'a' || c > 'z' || letters == 9)
        return false;
      letters = c == ' ' ? 0 : letters + 1;
    }
    if (letters == 0 || !read_within(position, 1, static_cast<int>(title.size()))) return false;
  }
  return true;
}

struct Shape {
  void (*generate)(int, Random&);
  bool (*validate)(int);
};

}  // namespace

int main(int, char** arguments) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const auto generate_graph = [](int size, Random& random) { generate_edges(size, false, random); };
  const std::map<std::string, Shape> shapes{
      {"array", {generate_array, is_array}},
      {"tree",
       {[](int size, Random& random) { generate_edges(size, true, random); },
        [](int size) { return is_connected(size, true); }}},
      {"graph", {generate_graph, [](int size) { return is_connected(size, false); }}},
      {"dag", {generate_graph, is_dag}},
      {"points", {generate_points, are_points}},
      {"parents", {generate_parents, are_parents}},
      {"forest", {generate_forest, is_forest}},
      {"rooted", {generate_rooted, is_rooted}},
      {"region", {generate_region, is_region}},
      {"primes", {generate_primes, are_primes}},
      {"evens", {generate_evens, are_evens}},
      {"brackets", {generate_brackets, are_brackets}},
      {"rearranged", {generate_rearranged, is_rearranged}},
      {"symmetric", {generate_symmetric, is_symmetric}},
      {"walled", {generate_walled, is_walled}},
      {"titles", {generate_titles, are_titles}},
  };
  const std::string action = arguments[1], name = arguments[2];
  const Shape& shape = shapes.at(name);
  int size = std::stoi(arguments[3]);
  if (action == "validate") return read_within(size, size, size) && shape.validate(size) ? 0 : 1;
  Random random(std::stoul(arguments[4]));
  std::cout << size << (name == "graph" || name == "dag" ? ' ' : '\n');
  shape.generate(size, random);
}
