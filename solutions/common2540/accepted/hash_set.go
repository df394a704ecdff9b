// Puts the first array in a hash set, and returns the first value of the second that is in it.
func getCommon(nums1 []int, nums2 []int) int {
	seen := make(map[int]bool, len(nums1))
	for _, value := range nums1 {
		seen[value] = true
	}
	for _, value := range nums2 {
		if seen[value] {
			return value
		}
	}
	return -1
}
