// Carries forward, roll by roll, the best score of every arrangement of the pieces.
package main

import (
	"fmt"
	"sort"
)

// A cell goes by its number, plus 100 where the rim has that number too.
const finish = 100

var shortcut = map[int]int{10: 13, 20: 122, 30: 128}

var offRim = map[int]int{
	13: 116, 116: 19, 19: 25,
	122: 124, 124: 25,
	128: 27, 27: 126, 126: 25,
	25: 130, 130: 35, 35: 40, 40: finish, finish: finish,
}

func advance(cell, roll int) int {
	for step := 0; step < roll; step++ {
		if next, found := shortcut[cell]; found && step == 0 {
			cell = next
		} else if next, found := offRim[cell]; found {
			cell = next
		} else {
			cell += 2
		}
	}
	return cell
}

func play(scores map[[4]int]int, roll int) map[[4]int]int {
	after := map[[4]int]int{}
	for pieces, score := range scores {
		for mover, from := range pieces {
			to := advance(from, roll)
			taken := to == pieces[0] || to == pieces[1] || to == pieces[2] || to == pieces[3]
			if from == finish || (taken && to != finish) {
				continue
			}
			moved := pieces
			moved[mover] = to
			sort.Ints(moved[:])
			if total := score + to%100; total > after[moved] {
				after[moved] = total
			}
		}
	}
	return after
}

func main() {
	scores := map[[4]int]int{{}: 0}
	for turn := 0; turn < 10; turn++ {
		var roll int
		fmt.Scan(&roll)
		scores = play(scores, roll)
	}
	best := 0
	for _, score := range scores {
		if score > best {
			best = score
		}
	}
	fmt.Println(best)
}
