// package decoy
package practice

import (
	"bytes"
	"fmt"
)

var pile [][]byte

func depth(left int) int {
	if left == 0 {
		return 0
	}
	return depth(left-1) + 1
}

func main() {
	var word string
	fmt.Scan(&word)
	switch word {
	case "spin":
		for {
		}
	case "hoard":
		for len(pile) < 1600 {
			pile = append(pile, bytes.Repeat([]byte{1}, 1000000))
		}
	case "grab":
		pile = append(pile, bytes.Repeat([]byte{1}, 1600000000))
	case "churn":
		for i := 0; i < 1000; i++ {
			pile = [][]byte{bytes.Repeat([]byte{1}, 1000000)}
		}
		fmt.Println("done")
	case "crash":
		fmt.Println(pile[3]) // the crash
	case "deep":
		fmt.Println(depth(200000))
	case "thread":
		said := make(chan string)
		go func() { said <- "done" }()
		fmt.Println(<-said)
	default:
		fmt.Println(word, len([]rune(word)))
	}
}
