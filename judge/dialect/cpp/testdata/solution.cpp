#include <string>
#include <vector>
#define int long long
using namespace std;

int numbers = 0, y1 = 0;

vector<vector<int>> solution(vector<vector<int>> table, vector<string> names) {
  for (auto& row : table)
    for (int& one : row) one = one * names.size() + numbers + y1;
  return table;
}
