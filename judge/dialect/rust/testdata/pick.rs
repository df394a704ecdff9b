impl Solution {
    pub fn pick(a: Vec<i32>) -> i32 {
        a[a.len()] // index
    }
}
