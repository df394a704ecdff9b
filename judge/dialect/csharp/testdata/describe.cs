using System;

// public class Solution { public int DescribeAll(int decoy) { return 0; } }
namespace 연습.Lv1 {
  public class 풀이 {
    const string Decoy = @"class ListNode { "" \";

    static int Main() { return 1; }

    private class Inner {
      int calls;

      int Dive(int n) => n == 0 ? 0 : 1 + Dive(n - 1);
      string Show(ListNode n) => n == null ? "" : $"{n.val},{Show(n.next)}";
      string Show(TreeNode n) => n == null ? "." : "(" + n.val + Show(n.left) + Show(n.right) + ")";

      IList<string[]> DescribeAll(int depth, long big, double half, bool flag, char letter, string text,
          long[] bigs, List<double> halves, bool[] flags, string[] words, IList<IList<int>> rows,
          char[][] grid, ListNode head, TreeNode root, ListNode[] lists, int step = 1) {
        var queue = new PriorityQueue<int, int>();
        foreach (int one in new[] {5, 3, 0, 4, calls += step, 2}) queue.Enqueue(one, one);
        queue.Dequeue();
        Console.Write("debug " + queue.Dequeue());
        return new List<string[]> {
          new[] {"" + Dive(depth), "" + big, "" + (int)(half * 2), flag ? "yes" : "no", "" + letter, text},
          bigs.Select(one => "" + one).ToArray(),
          halves.Select(one => "" + (int)(one * 2)).ToArray(),
          flags.Select(one => one ? "yes" : "no").ToArray(),
          words,
          rows.Select(row => string.Concat(row.Select(one => one + ","))).ToArray(),
          grid.Select(row => new string(row)).ToArray(),
          new[] {Show(head), Show(root)},
          lists.Select(one => Show(one)).ToArray(),
        };
      }
    }
  }
}
