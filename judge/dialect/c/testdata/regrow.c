#include <assert.h>
#include <stdlib.h>

int y1;
void check(int mode) { assert(mode + y1 != 2); }

typedef struct TreeNode {
  struct TreeNode *right, *left;
  int val;
} TreeNode;

TreeNode** regrow(TreeNode* root, int mode, int* returnSize);

TreeNode** regrow(TreeNode* root, int mode, int* returnSize) {
  check(mode);
  *root = (TreeNode){.left = root->right, .right = root->left, .val = root->val};
  if (mode == 1) root->left = root;
  TreeNode** trees = calloc(*returnSize = 2, sizeof *trees);
  trees[0] = root;
  return trees;
}
