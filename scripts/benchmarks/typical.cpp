// A typical contest solution: Dijkstra's algorithm, with the usual containers.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n = 0;
  cin >> n;
  vector<vector<pair<int, int>>> edges(n + 1);
  for (int u = 0, v = 0, cost = 0; cin >> u >> v >> cost;) {
    edges[u].emplace_back(v, cost);
    edges[v].emplace_back(u, cost);
  }
  vector<long long> distance(n + 1, LLONG_MAX);
  priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> queue;
  queue.emplace(distance[1] = 0, 1);
  while (!queue.empty()) {
    const auto [reached, u] = queue.top();
    queue.pop();
    if (reached > distance[u]) continue;
    for (const auto& [v, cost] : edges[u]) {
      if (reached + cost < distance[v]) queue.emplace(distance[v] = reached + cost, v);
    }
  }
  sort(distance.begin() + 1, distance.end());
  for (int v = 1; v <= n; ++v) cout << distance[v] << '\n';
}
