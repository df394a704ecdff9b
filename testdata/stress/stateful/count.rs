static mut CALLS: i32 = 0;

fn count(n: i32) -> i32 {
    unsafe {
        CALLS += 1;
        n + CALLS - 1
    }
}
