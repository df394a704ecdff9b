# Every type goes in and comes back as text. `depth` is also the depth of a recursion.
# The answer to sample 3 is wrong, so that what the function prints is shown.
call describeAll(int depth, long big, double half, bool flag, char letter, string text, long[] bigs, double[] halves, bool[] flags, string[] words, int[][] rows, char[][] grid, ListNode head, TreeNode root, ListNode[] lists) -> string[][]
