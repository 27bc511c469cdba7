//! The benchmark's baseline: a textbook descent of the tree that prints line by line.
//!
//! `textbook hdu2511 < input`, or `textbook hdu2184 < input`.

use std::cmp::Ordering;
use std::error::Error;

/// Pegs are 0, 1 and 2.
fn spare_peg(from: usize, to: usize) -> usize {
    3 - from - to
}

/// Prints move `m` of carrying `n` disks. The judge counts pegs from 1.
fn print_move(n: u32, m: u64, from: usize, to: usize) {
    let middle = 1 << (n - 1);
    let spare = spare_peg(from, to);
    match m.cmp(&middle) {
        Ordering::Less => print_move(n - 1, m, from, spare),
        Ordering::Equal => println!("{n} {} {}", from + 1, to + 1),
        Ordering::Greater => print_move(n - 1, m - middle, spare, to),
    }
}

/// Puts `n` disks where they are after `m` moves.
fn place(n: u32, m: u64, from: usize, to: usize, pegs: &mut [Vec<u32>; 3]) {
    if n == 0 {
        return;
    }
    let middle = 1 << (n - 1);
    let spare = spare_peg(from, to);
    if m < middle {
        pegs[from].push(n);
        place(n - 1, m, from, spare, pegs);
    } else {
        pegs[to].push(n);
        place(n - 1, m - middle, spare, to, pegs);
    }
}

fn print_pegs(n: u32, m: u64, from: usize, to: usize) {
    let mut pegs = Default::default();
    place(n, m, from, to, &mut pegs);
    for peg in pegs {
        print!("{}", peg.len());
        for disk in peg {
            print!(" {disk}");
        }
        println!();
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let print_answer = match std::env::args().nth(1).as_deref() {
        Some("hdu2511") => print_move,
        Some("hdu2184") => print_pegs,
        _ => return Err("expected hdu2511 or hdu2184".into()),
    };
    // The first line is the number of cases.
    for line in std::io::stdin().lines().skip(1) {
        let line = line?;
        let (n, m) = line.split_once(' ').ok_or("expected n and m")?;
        print_answer(n.parse()?, m.parse()?, 0, 2);
    }
    Ok(())
}
