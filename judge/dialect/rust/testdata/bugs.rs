// Makes the mistake that the input names. A comment marks the line that is to blame for each.
fn descend(n: usize) -> usize {
    if n == 3 { 0 } else { descend(n + 1) % 1000 + 1 }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let words: Vec<&str> = line.split_whitespace().collect();
    let ten: usize = words[1].parse().unwrap();
    if words[0] == "index" {
        println!("{}", words[ten]); // index
    }
    if words[0] == "recursion" {
        println!("{}", descend(ten));
    }
}
