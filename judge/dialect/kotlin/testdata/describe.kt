package 연습.lv1

/* /* nested */ class ListNode { fun describeAll() {} } */
data class Bodiless(val text: String = "${"}"} class TreeNode {")

fun main() { System.exit(1) }

private class 풀이 {
    companion object {
        fun dive(n: Int): Int = if (n == 0) 0 else 1 + dive(n - 1)
        fun show(n: ListNode?): String = if (n == null) "" else "${n.`val`},${show(n.next)}"
        fun show(n: TreeNode?): String = if (n == null) "." else "(${n.`val`}${show(n.left)}${show(n.right)})"

        internal fun describeAll(depth: Int, big: Long, half: Double, flag: Boolean, letter: Char, text: String,
                        bigs: LongArray, halves: List<Double>, flags: BooleanArray, words: Array<String>,
                        rows: List<List<Int>>, grid: Array<CharArray>, head: ListNode?, root: TreeNode?,
                        lists: Array<ListNode?>, calls: Int = 1): List<List<String>> {
            print("debug " + LinkedList(listOf(calls)).first)
            return listOf(
                listOf("${dive(depth)}", "$big", "${(half * 2).toInt()}", if (flag) "yes" else "no", "$letter", text),
                bigs.map { "$it" }, halves.map { "${(it * 2).toInt()}" }, flags.map { if (it) "yes" else "no" },
                words.toList(), rows.map { row -> row.joinToString("") { "$it," } }, grid.map { String(it) },
                listOf(show(head), show(root)), lists.map { show(it) })
        }
    }
}
