type tally struct{ calls int }

var unused, calls int
var (
	table = make([]int, 3)
	memo  = map[int]*tally{0: {}}
)

func count(n int) int {
	calls++
	table[n%3]++
	memo[0].calls++
	memo[n+1] = nil
	return n + calls + table[n%3] + memo[0].calls + len(memo) - 5
}
