class TreeNode { constructor(val) { this.val = val; } }

export default class Solution {
  regrow(root, mode) {
    if (mode === 2 || !(root instanceof TreeNode)) throw new Error();
    [root.left, root.right] = [mode === 1 ? root : root.right, root.left];
    return [root, null];
  }
}
