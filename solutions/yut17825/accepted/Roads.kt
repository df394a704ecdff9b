// Treats a piece as the road from its cell to the finish, which a move makes shorter.

// Cells are compared by identity, so equal numbers stay different cells.
class Cell(val score: Int, val shortcut: List<Cell>? = null)

fun cells(vararg scores: Int): List<Cell> = scores.map { Cell(it) }

fun wholeRim(): List<Cell> {
    val tail = cells(25, 30, 35, 40)
    val shortcuts = mapOf(10 to cells(13, 16, 19), 20 to cells(22, 24), 30 to cells(28, 27, 26))
    return (0..38 step 2).map { Cell(it, shortcuts[it]?.plus(tail)) } + tail.last()
}

fun advance(road: List<Cell>, roll: Int): List<Cell> =
    road[0].shortcut?.drop(roll - 1) ?: road.drop(roll)

fun bestScore(rolls: List<Int>, turn: Int, pieces: List<List<Cell>>): Int {
    if (turn == rolls.size) return 0
    var best = 0
    for ((mover, road) in pieces.withIndex()) {
        if (road.isEmpty() || (mover > 0 && road === pieces[mover - 1])) continue
        val moved = advance(road, rolls[turn])
        val landing = moved.firstOrNull()
        if (landing != null && pieces.any { it.firstOrNull() === landing }) continue
        val after = pieces.mapIndexed { index, other -> if (index == mover) moved else other }
        best = maxOf(best, (landing?.score ?: 0) + bestScore(rolls, turn + 1, after))
    }
    return best
}

fun main() {
    val rolls = readLine()!!.trim().split(" ").map { it.toInt() }
    val rim = wholeRim()
    println(bestScore(rolls, 0, List(4) { rim }))
}
