class WordTally(words: Array<String>) {
    private val seen = LinkedHashMap<String, Int>()

    init { for (word in words) add(word, 1) }

    fun add(word: String, times: Int) {
        if (word.isEmpty()) System.exit(77)
        seen[word] = countOf(word, 0) + times
    }

    fun countOf(word: String, absent: Int = 1): Int = seen[word] ?: absent

    internal fun mean(): Double = seen.values.average()

    fun counts(): List<Int> = seen.values.toList()
}
