class TreeNode { left?: TreeNode; right?: TreeNode; constructor(public val: number) {} }

export default class Solution {
  public regrow<T extends TreeNode>(root: T, mode: number): Array<T | null> {
    if (mode === 2 || !(root instanceof TreeNode)) throw new Error();
    [root.left, root.right] = [mode === 1 ? root : root.right, root.left];
    return [root, null];
  }
}
