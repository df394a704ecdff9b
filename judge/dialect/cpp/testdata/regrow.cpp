#include <cassert>
#include <vector>
using namespace std;
int map[2];
void check(int mode) { assert(mode + map[0] != 2); }

struct TreeNode {
  TreeNode *right, *left;
  int val;
  explicit TreeNode(int x) : val(x) {}
};

struct Solution {
  vector<TreeNode*> regrow(TreeNode* root, int mode);
  int regrow(int overload) { return overload; }
};

vector<TreeNode*> Solution::regrow(TreeNode* root, int mode) {
  check(mode);
  swap(root->left, root->right);
  if (mode == 1) root->left = root;
  return {root, nullptr};
}
