// class Solution { int describeAll(int decoy) { return 0; } };
typedef long long ll;

namespace 풀이 {
class Outer {
  class Answer {
    const char* decoy = R"(struct ListNode { " int main() {)";
    int calls;

    static int dive(int n) { return n == 0 ? 0 : 1 + dive(n - 1); }
    string show(ListNode* n) { return n ? to_string(n->val) + "," + show(n->next) : ""; }
    string show(TreeNode* n) {
      return n ? "(" + to_string(n->val) + show(n->left) + show(n->right) + ")" : ".";
    }

    vector<vector<string>> describe_all(int depth, ll big, double half, bool flag, char letter,
                                        const string& text, vector<ll>& bigs, vector<double> halves,
                                        vector<bool>& flags, vector<string> words,
                                        const vector<vector<ll>>& rows, vector<vector<char>>& grid,
                                        ListNode* head, TreeNode* root, vector<ListNode*>& lists,
                                        int spare = 1 << 2) {
      cout << "debug " << ++calls;
      vector<vector<string>> out(9);
      out[0] = {to_string(dive(depth)), to_string(big), to_string(int(half * 2)),
                flag ? "yes" : "no",    {letter},       text};
      for (ll one : bigs) out[1].push_back(to_string(one));
      for (double one : halves) out[2].push_back(to_string(int(one * 2)));
      for (bool one : flags) out[3].push_back(one ? "yes" : "no");
      out[4] = words;
      for (auto& row : rows) {
        out[5].emplace_back();
        for (ll one : row) out[5].back() += to_string(one) + ",";
      }
      for (auto& row : grid) out[6].emplace_back(row.begin(), row.end());
      out[7] = {show(head), show(root)};
      for (ListNode* one : lists) out[8].push_back(show(one));
      return out;
    }
  };
};
}  // namespace 풀이

int main() { return 1; }
