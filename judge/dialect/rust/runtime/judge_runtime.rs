// Makes every call to a Rust function or type. The format of calls and results is in dialect/wire.h.
use std::fmt::Write as _;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::io::FromRawFd;

pub type Tokens<'a> = std::str::SplitAsciiWhitespace<'a>;

pub trait Get {
    fn get(tokens: &mut Tokens) -> Self;
}

pub trait Put {
    fn put(&self, result: &mut String);
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Get for $number {
            fn get(tokens: &mut Tokens) -> Self {
                tokens.next().unwrap().parse().expect("the argument does not fit its parameter")
            }
        }
        impl Put for $number {
            fn put(&self, result: &mut String) {
                write!(result, "{} ", self).unwrap();
            }
        }
    )*};
}
numbers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

impl Get for bool {
    fn get(tokens: &mut Tokens) -> Self {
        tokens.next() == Some("1")
    }
}

impl Get for String {
    fn get(tokens: &mut Tokens) -> Self {
        let hex = tokens.next().unwrap();
        let byte = |at: usize| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        String::from_utf8((1..hex.len()).step_by(2).map(byte).collect()).unwrap()
    }
}

impl Get for &str {
    fn get(tokens: &mut Tokens) -> Self {
        Box::leak(String::get(tokens).into_boxed_str())
    }
}

impl Get for char {
    fn get(tokens: &mut Tokens) -> Self {
        String::get(tokens).chars().next().unwrap()
    }
}

impl<T: Get> Get for Vec<T> {
    fn get(tokens: &mut Tokens) -> Self {
        (0..usize::get(tokens)).map(|_| T::get(tokens)).collect()
    }
}

impl Put for bool {
    fn put(&self, result: &mut String) {
        write!(result, "{} ", self).unwrap();
    }
}

impl Put for str {
    fn put(&self, result: &mut String) {
        result.push('x');
        for byte in self.bytes() {
            write!(result, "{:02x}", byte).unwrap();
        }
        result.push(' ');
    }
}

impl Put for String {
    fn put(&self, result: &mut String) {
        self.as_str().put(result);
    }
}

impl Put for char {
    fn put(&self, result: &mut String) {
        self.to_string().put(result);
    }
}

impl<T: Put> Put for [T] {
    fn put(&self, result: &mut String) {
        result.push_str("[ ");
        self.iter().for_each(|item| item.put(result));
        result.push_str("] ");
    }
}

impl<T: Put> Put for Vec<T> {
    fn put(&self, result: &mut String) {
        self.as_slice().put(result);
    }
}

impl<T: Put, const N: usize> Put for [T; N] {
    fn put(&self, result: &mut String) {
        self[..].put(result);
    }
}

impl<T: Put + ?Sized> Put for &T {
    fn put(&self, result: &mut String) {
        (**self).put(result);
    }
}

impl<T: Put> Put for Option<T> {
    fn put(&self, result: &mut String) {
        match self {
            Some(value) => value.put(result),
            None => result.push_str("null "),
        }
    }
}

// The number of the next callee, which the results repeat, or -1 after the last.
pub fn next_call(tokens: &mut Tokens, result: &mut String) -> i64 {
    let number = i64::get(tokens);
    if number >= 0 {
        number.put(result);
    }
    number
}

pub fn serve(call: fn(&mut Tokens, &mut String)) {
    // The judge opened both descriptors for this function alone.
    let (calls, mut results) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    for line in BufReader::new(calls).lines() {
        let mut result = String::new();
        call(&mut line.unwrap().split_ascii_whitespace(), &mut result);
        std::io::stdout().flush().ok();
        result.push_str(".\n");
        results.write_all(result.as_bytes()).unwrap();
    }
}
