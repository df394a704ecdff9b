func pick(a []int) int {
	return a[len(a)] // index
}
