// Slides a window of three turns over the game, with two empty turns put in front.
class Solution {
    fun isWinner(player1: IntArray, player2: IntArray): Int {
        val lead = score(player1) - score(player2)
        return when {
            lead > 0 -> 1
            lead < 0 -> 2
            else -> 0
        }
    }

    private fun score(pins: IntArray): Int =
        (listOf(0, 0) + pins.toList())
            .windowed(3) { (older, newer, hit) -> if (older == 10 || newer == 10) 2 * hit else hit }
            .sum()
}
