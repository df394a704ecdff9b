// Searches the moves with each cell as an enum value that carries its number.
use std::io;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Rim(u32),
    Inner(u32),
    Finish,
}
use Cell::{Finish, Inner, Rim};

fn step(cell: Cell, begins_move: bool) -> Cell {
    match cell {
        Rim(10) if begins_move => Inner(13),
        Rim(20) if begins_move => Inner(22),
        Rim(30) if begins_move => Inner(28),
        Rim(40) | Finish => Finish,
        Rim(number) => Rim(number + 2),
        Inner(19) | Inner(24) | Inner(26) => Inner(25),
        Inner(35) => Rim(40),
        Inner(22) => Inner(24),
        Inner(number @ 13..=16) => Inner(number + 3),
        Inner(number @ 27..=28) => Inner(number - 1),
        Inner(number) => Inner(number + 5),
    }
}

fn best_score(rolls: &[u32], pieces: [Cell; 4]) -> u32 {
    if rolls.is_empty() {
        return 0;
    }
    let mut best = 0;
    for (mover, &from) in pieces.iter().enumerate() {
        if from == Finish || pieces[..mover].contains(&from) {
            continue;
        }
        let to = (0..rolls[0]).fold(from, |cell, taken| step(cell, taken == 0));
        let points = match to {
            Finish => 0,
            _ if pieces.contains(&to) => continue,
            Rim(number) | Inner(number) => number,
        };
        let mut moved = pieces;
        moved[mover] = to;
        best = best.max(points + best_score(&rolls[1..], moved));
    }
    best
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("a line of rolls");
    let rolls: Vec<u32> = line
        .split_whitespace()
        .map(|roll| roll.parse().expect("a roll"))
        .collect();
    println!("{}", best_score(&rolls, [Rim(0); 4]));
}
