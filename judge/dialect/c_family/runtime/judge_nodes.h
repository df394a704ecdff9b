// The node types of C and C++, for a solution that uses them without defining them.
#pragma once

#ifdef JUDGE_ListNode
struct ListNode {
  int val;
  struct ListNode* next;
#ifdef __cplusplus
  ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
#endif
};
#endif

#ifdef JUDGE_TreeNode
struct TreeNode {
  int val;
  struct TreeNode* left;
  struct TreeNode* right;
#ifdef __cplusplus
  TreeNode(int value = 0, TreeNode* first = nullptr, TreeNode* second = nullptr)
      : val(value), left(first), right(second) {}
#endif
};
#endif
