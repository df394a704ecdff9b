use std::ptr::{read_volatile, write_volatile};

fn depth(left: u32) -> u32 {
    let frame = [1u32; 16];
    if left == 0 { 0 } else { depth(left - 1) + unsafe { read_volatile(&frame)[0] } }
}

fn touched(size: usize) -> Vec<u8> {
    let mut bytes = vec![0u8; size];
    bytes.iter_mut().step_by(4096).for_each(|byte| unsafe { write_volatile(byte, 1) });
    bytes
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    match line.trim() {
        "spin" => loop {},
        "hoard" => drop((0..1600).map(|_| touched(1000000)).collect::<Vec<_>>()),
        "grab" => drop(touched(1600000000)),
        "churn" => {
            (0..1000).for_each(|_| drop(touched(1000000)));
            println!("done");
        }
        "crash" => println!("{}", line.as_bytes()[99]), // the crash
        "deep" => println!("{}", depth(200000)),
        "thread" => std::thread::spawn(|| println!("done")).join().unwrap(),
        word => println!("{} {}", word, word.chars().count()),
    }
}
