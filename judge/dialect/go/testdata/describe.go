// func describeAll(decoy int) int { return 0 }
const decoy = `type ListNode struct {
"`

func dive(n int) int {
	if n == 0 {
		return 0
	}
	return 1 + dive(n-1)
}

func showList(list *ListNode) string {
	if list == nil {
		return ""
	}
	return strconv.Itoa(list.Val) + "," + showList(list.Next)
}

func showTree(n *TreeNode) string {
	if n == nil {
		return "."
	}
	return fmt.Sprint("(", n.Val, showTree(n.Left), showTree(n.Right), ")")
}

func each[T any](items []T, show func(T) string) (shown []string) {
	for _, item := range items {
		shown = append(shown, show(item))
	}
	return shown
}

func describeAll(depth, big int64, half float64, flag bool, letter byte, text string, bigs []int64,
	halves []float64, flags []bool, words []string, rows [][]int, grid [][]byte, head *ListNode,
	root *TreeNode, lists []*ListNode) [][]string {
	fmt.Print("debug ", max(0, 1))
	answer := func(flag bool) string { return map[bool]string{true: "yes", false: "no"}[flag] }
	return [][]string{
		{fmt.Sprint(dive(int(depth))), fmt.Sprint(big), fmt.Sprint(half * 2), answer(flag), string(letter), text},
		each(bigs, func(one int64) string { return fmt.Sprint(one) }),
		each(halves, func(one float64) string { return fmt.Sprint(one * 2) }),
		each(flags, answer),
		words,
		each(rows, func(row []int) string {
			return strings.Join(each(row, func(one int) string { return fmt.Sprint(one, ",") }), "")
		}),
		each(grid, func(row []byte) string { return string(row) }),
		{showList(head), showTree(root)},
		each(lists, showList),
	}
}

func main() { panic("not to be run") }
