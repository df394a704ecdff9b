// Uses each part of Rust's library that touches the system, and prints what it finds.
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::{env, fs, io::Write, os::unix::net::UnixStream, thread, time};

macro_rules! show {
    ($value:expr) => {
        println!("{}: {:?}", stringify!($value), $value)
    };
}

fn main() {
    show!(fs::read_to_string("/dev/stdin"));
    let top = env::temp_dir().join(RandomState::new().build_hasher().finish().to_string());
    show!(fs::create_dir_all(top.join("a/b")));
    show!(env::set_current_dir(&top));
    show!(fs::write("a/file", "hello"));
    show!(fs::copy("a/file", "copy"));
    show!(fs::hard_link("copy", "link"));
    show!(fs::canonicalize("link").and_then(fs::metadata).map(|found| found.len()));
    show!(fs::read_dir(".").map(Iterator::count));
    show!(fs::remove_dir_all(&top));
    show!(env::current_exe());
    show!(thread::available_parallelism().is_ok());
    show!(thread::Builder::new().stack_size(256 << 20).spawn(|| 7).unwrap().join().ok());
    show!(UnixStream::pair().and_then(|(mut near, _far)| near.write(b"x")));
    show!(time::SystemTime::now() > time::UNIX_EPOCH);
    println!("end");
}
