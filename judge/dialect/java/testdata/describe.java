package 연습.lv1;

import javafx.util.Pair;

// class Solution { int describeAll(int decoy) { return 0; } }
public class 풀이 {
  String decoy = "class ListNode { \" }";

  public static void main(String[] args) {
    System.exit(1);
  }

  private class Inner {
    int calls;

    int dive(int n) { return n == 0 ? 0 : 1 + dive(n - 1); }
    String show(ListNode n) { return n == null ? "" : n.val + "," + show(n.next); }
    String show(TreeNode n) { return n == null ? "." : "(" + n.val + show(n.left) + show(n.right) + ")"; }
    int describeAll(int overload) { return overload; }

    @SuppressWarnings("unused")
    private List<List<String>> describeAll(int depth, long big, double half, boolean flag,
        char letter, final String text, long[] bigs, List<Double> halves, boolean flags[],
        String[] words, List<List<Integer>> rows, char[][] grid, ListNode head, TreeNode root,
        ListNode[] lists) {
      System.out.print("debug " + new Pair<>(++calls, 0).getKey());
      List<String> answers = new ArrayList<>();
      for (boolean one : flags) answers.add(one ? "yes" : "no");
      return Arrays.asList(
          Arrays.asList("" + dive(depth), "" + big, "" + (int) (half * 2), flag ? "yes" : "no", "" + letter, text),
          Arrays.stream(bigs).mapToObj(one -> "" + one).collect(Collectors.toList()),
          halves.stream().map(one -> "" + (int) (one * 2)).collect(Collectors.toList()),
          answers,
          Arrays.asList(words),
          rows.stream().map(row -> row.stream().map(one -> one + ",").collect(Collectors.joining())).collect(Collectors.toList()),
          Arrays.stream(grid).map(String::new).collect(Collectors.toList()),
          Arrays.asList(show(head), show(root)),
          Arrays.stream(lists).map(this::show).collect(Collectors.toList()));
    }
  }
}
