// The sum of the distances from vertex 1. Ways: spfa, small_first, large_last, stale, ties,
// low_infinity, dijkstra.
#include "victim.h"

enum { kMost = 80010, kRoom = 9000000 };
static int first[kMost], after[kMost], head[kMost], cost[kMost], arcs, is_queued[kMost];
static long distance[kMost];
// A deque for SPFA, and otherwise a heap. An entry is a distance times kMost, plus a vertex.
static long queue[kRoom];
static int front, size;
static long queued_distance;

static int is_spfa(void) { return is_way("spfa") || is_way("small_first") || is_way("large_last"); }

static void add_arc(int from, int to, int weight) {
  after[++arcs] = first[from];
  first[from] = arcs;
  head[arcs] = to;
  cost[arcs] = weight;
}

static void push(int vertex) {
  const long entry = distance[vertex] * kMost + vertex;
  if (is_spfa()) {
    if (is_queued[vertex]) return;
    const int jumps =
        is_way("small_first") && size > 0 && distance[vertex] < distance[queue[front] % kMost];
    queue[jumps ? --front : front + size] = entry;
    ++size;
    is_queued[vertex] = 1;
    queued_distance += distance[vertex];
    return;
  }
  int at = size++;
  for (; at > 0 && queue[(at - 1) / 2] > entry; at = (at - 1) / 2) queue[at] = queue[(at - 1) / 2];
  queue[at] = entry;
}

static long pop(void) {
  for (; is_way("large_last") && distance[queue[front] % kMost] * size > queued_distance; ++front) {
    step();
    queue[front + size] = queue[front];
  }
  const long entry = queue[front];
  --size;
  if (is_spfa()) {
    queued_distance -= distance[entry % kMost];
    is_queued[queue[front++] % kMost] = 0;
    return entry;
  }
  int at = 0;
  for (int child = 1; child < size; at = child, child = 2 * at + 1) {
    child += queue[child + 1] < queue[child];
    if (queue[child] >= queue[size]) break;
    queue[at] = queue[child];
  }
  queue[at] = queue[size];
  return entry;
}

int main(int argc, char** argv) {
  way = argv[argc - 1];
  front = is_spfa() ? kMost : 0;
  const int n = next();
  for (int m = next(); m > 0; --m) {
    const int u = next(), v = next(), weight = next();
    add_arc(u, v, weight);
    add_arc(v, u, weight);
  }
  const long infinity = is_way("low_infinity") ? 1e13 : 1e14;
  for (int vertex = 2; vertex <= n; ++vertex) distance[vertex] = infinity;
  for (push(1); size > 0;) {
    const long entry = pop();
    const int vertex = entry % kMost;
    if (!is_spfa() && !is_way("stale") && entry / kMost > distance[vertex]) continue;
    for (int arc = first[vertex]; arc != 0; arc = after[arc]) {
      step();
      if (distance[vertex] + cost[arc] >= distance[head[arc]] + is_way("ties")) continue;
      if (is_queued[head[arc]]) queued_distance += distance[vertex] + cost[arc] - distance[head[arc]];
      distance[head[arc]] = distance[vertex] + cost[arc];
      push(head[arc]);
    }
  }
  long sum = 0;
  for (int vertex = 1; vertex <= n; ++vertex) sum += distance[vertex];
  printf("%ld\n", sum);
}
