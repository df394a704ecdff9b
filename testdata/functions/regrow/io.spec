# Returns the tree mirrored at its root, and nothing. The solutions define the node type themselves,
# tie the tree into a cycle when `mode` is 1, and fail on their line 5 when it is 2.
call regrow(TreeNode root, int mode) -> TreeNode[]
