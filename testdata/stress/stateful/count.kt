var calls = 0
object Memo { val seen = ArrayDeque<Int>() }

class Solution {
    companion object { val table = IntArray(3) }

    fun count(n: Int): Int {
        Memo.seen.addLast(n)
        return n + calls++ + table[n % 3]++ + Memo.seen.size - 1
    }
}
