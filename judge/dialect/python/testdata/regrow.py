class Solution:
    @staticmethod
    def regrow(root, mode):
        if mode == 2:
            raise ValueError()
        assert type(root) is TreeNode
        root.left, root.right = root if mode == 1 else root.right, root.left
        return [root, None]


class TreeNode:
    def __init__(self, x):
        self.val, self.left, self.right = x, None, None
