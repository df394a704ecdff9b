class Solution {
  public int pick(int[] a) {
    return a[a.length];  // index
  }
}
