// Makes the mistake that the input names. A comment marks the line that is to blame for each.
package main

import "fmt"

func descend(n int) int {
	return descend(n+1)%1000 + 1 // recursion
}

func main() {
	var bug string
	var ten int
	fmt.Scan(&bug, &ten)
	if bug == "index" {
		fmt.Println(make([]int, 3)[ten]) // index
	}
	if bug == "recursion" {
		fmt.Println(descend(0))
	}
}
