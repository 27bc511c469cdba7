//! An output to try: that of a program whose second call has two pegs the wrong way round.

use anystep_judge::review::Assignment;
use anystep_solver::{Lang, Peg};
use anystep_words::{paste as words, say};

const USUAL_DISKS: u32 = 3;
/// The example follows an assignment's n up to this.
const MOST_DISKS: u32 = 10;

pub fn example(assignment: Assignment, lang: Lang) -> String {
    let n = assignment
        .n
        .filter(|&n| n <= MOST_DISKS)
        .unwrap_or(USUAL_DISKS);
    let mut text = String::new();
    print_moves(n, Peg::A, assignment.to.unwrap_or(Peg::C), lang, &mut text);
    text
}

fn print_moves(disk: u32, from: Peg, to: Peg, lang: Lang, text: &mut String) {
    if disk == 0 {
        return;
    }
    let spare = from.third(to);
    print_moves(disk - 1, from, spare, lang, text);
    *text += &say!(lang, words::EXAMPLE_LINE, disk, from, to);
    text.push('\n');
    print_moves(disk - 1, spare, from, lang, text);
}
