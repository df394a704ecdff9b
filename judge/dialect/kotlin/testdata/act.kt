package practice

@Volatile var kept: ByteArray? = null

fun depth(left: Int): Int = if (left == 0) 0 else depth(left - 1) + 1

fun main() {
    val word = readLine()!!
    val pile = ArrayList<ByteArray>()
    when (word) {
        "spin" -> while (true) kept = null
        "hoard" -> while (pile.size < 1600) pile.add(ByteArray(1000000))
        "grab" -> kept = ByteArray(1600000000)
        "churn" -> {
            repeat(1000) { kept = ByteArray(1000000) }
            println("done")
        }
        "crash" -> kept = pile[3] // the crash
        "deep" -> println(depth(200000))
        "thread" -> Thread { println("done") }.start()
        else -> println("$word ${word.length}")
    }
}
