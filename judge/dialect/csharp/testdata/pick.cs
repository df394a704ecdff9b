public class Solution {
  public int Pick(int[] a) {
    return a[a.Length];  // index
  }
}
