class Solution {
    fun pick(a: IntArray): Int {
        return a[a.size]  // index
    }
}
