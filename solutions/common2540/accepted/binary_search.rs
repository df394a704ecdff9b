// Looks up each value of the first array in the second by binary search.
impl Solution {
    pub fn get_common(nums1: Vec<i32>, nums2: Vec<i32>) -> i32 {
        nums1
            .into_iter()
            .find(|value| nums2.binary_search(value).is_ok())
            .unwrap_or(-1)
    }
}
