namespace Practice;

public static class Solution {
  [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
  static void Fail() { throw new InvalidOperationException(); }

  public static TreeNode[] Regrow(TreeNode root, int mode) {
    if (mode == 2) Fail();
    TreeNode left = root.Left;
    root.Left = mode == 1 ? root : root.Right;
    root.Right = left;
    return new[] {root, null};
  }
}

public class TreeNode {
  public int Val { get; set; }
  public TreeNode Left { get; set; }
  public TreeNode Right { get; set; }
  public TreeNode(int val) { Val = val; }
}
