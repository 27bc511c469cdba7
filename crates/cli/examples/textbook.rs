//! The benchmark's baseline: a textbook descent of the tree that prints line by line.
//!
//! `textbook hdu2511 < input`, or `textbook hdu2184 < input`.

use std::error::Error;

fn print_move(n: u32, m: u64, from: usize, to: usize) {
    let (middle, spare) = (1 << (n - 1), 6 - from - to);
    match m.cmp(&middle) {
        std::cmp::Ordering::Less => print_move(n - 1, m, from, spare),
        std::cmp::Ordering::Equal => println!("{n} {from} {to}"),
        std::cmp::Ordering::Greater => print_move(n - 1, m - middle, spare, to),
    }
}

fn place(n: u32, m: u64, from: usize, to: usize, pegs: &mut [Vec<u32>; 3]) {
    if n == 0 {
        return;
    }
    let (middle, spare) = (1 << (n - 1), 3 - from - to);
    if m < middle {
        pegs[from].push(n);
        place(n - 1, m, from, spare, pegs);
    } else {
        pegs[to].push(n);
        place(n - 1, m - middle, spare, to, pegs);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let asks_move = std::env::args()
        .nth(1)
        .is_some_and(|format| format == "hdu2511");
    for line in std::io::stdin().lines().skip(1) {
        let line = line?;
        let (n, m) = line.split_once(' ').ok_or("expected n and m")?;
        if asks_move {
            print_move(n.parse()?, m.parse()?, 1, 3);
            continue;
        }
        let mut pegs = Default::default();
        place(n.parse()?, m.parse()?, 0, 2, &mut pegs);
        for peg in pegs {
            print!("{}", peg.len());
            peg.iter().for_each(|disk| print!(" {disk}"));
            println!();
        }
    }
    Ok(())
}
