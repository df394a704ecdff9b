vector<int> table(1000000);
map<int, int> memo = {{1, 0}};

class Solution {
 public:
  int count(int n) {
    static string log;
    log += string(40, 'x');
    return n + table[n % 7 * 100000]++ + memo[n % 3]++ + (log.size() - 40);
  }
};
