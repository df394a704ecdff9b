import java.util.*;

class Solution {
  public static TreeNode[] regrow(TreeNode root, int mode) {
    if (mode == 2) throw new IllegalStateException();
    TreeNode left = root.left;
    root.left = mode == 1 ? root : root.right;
    root.right = left;
    return new TreeNode[] {root, null};
  }

  static class TreeNode {
    private int val;
    private TreeNode left, right;

    TreeNode(int val) { this.val = val; }
  }
}
