//! Reasons to believe that a list which reads as wrong is a right one that was misread.

use super::margins::Margins;
use super::split::{is_full_length, is_right};
use super::task::Task;
use crate::MAX_DISKS;
use crate::list::{Counter, Entry};
use crate::replay::{Pegs, shortest_length};
use crate::sample::line_around;
use anystep_solver::Peg;

/// So many ways to place the moves so far are followed.
const MOST_PLACINGS: usize = 64;
/// One move missing at the start is a fault. With so many, the paste has lost its beginning.
const LEAST_LOST_MOVES: u64 = 3;
/// Fewer moves are the end of some shortest way by chance.
const LEAST_TELLING_MOVES: usize = 7;

const ORDERS: [[u8; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// Every task of this height. All go to C, since the order of the names varies.
fn tasks(n: u32) -> impl Iterator<Item = Task> {
    ORDERS.into_iter().map(move |order| Task {
        n,
        order: order.map(Peg),
        target: Peg::C,
    })
}

/// Where moves are missing from a right list.
#[derive(Clone, Copy)]
pub enum Hole {
    /// Before the move of this index.
    Before(usize),
    AtEnd,
}

/// The first hole, if the list would be right with a move in place of some of the lines that were skipped.
pub fn hole(
    entries: &[Entry],
    margins: &Margins,
    resembles_move: impl Fn(&std::ops::Range<usize>) -> bool,
) -> Option<Hole> {
    let room_before = margins
        .before
        .iter()
        .take_while(|line| resembles_move(line))
        .count();
    let room_after = margins
        .after
        .iter()
        .take_while(|line| resembles_move(line))
        .count();
    let room = |index: usize| {
        if index == 0 {
            room_before
        } else {
            entries[index].gap.unread.into()
        }
    };
    let n = entries.len().ilog2() + 1;
    let missing = shortest_length(n) as usize - entries.len();
    if is_full_length(entries.len())
        || (0..entries.len()).map(room).sum::<usize>() + room_after < missing
    {
        return None;
    }
    tasks(n).find_map(|task| {
        // How many moves are missing so far, and where the first was.
        let mut placings: Vec<(usize, Option<Hole>)> = vec![(0, None)];
        let mut next = Vec::new();
        for (index, &entry) in entries.iter().enumerate() {
            for &(earlier, hole) in &placings {
                for lost in earlier..=missing.min(earlier + room(index)) {
                    let is_new =
                        next.len() < MOST_PLACINGS && next.iter().all(|&(known, _)| known != lost);
                    if is_new && task.has_move((index + lost + 1) as u64, entry) {
                        next.push((lost, hole.or((lost > 0).then_some(Hole::Before(index)))));
                    }
                }
            }
            placings.clear();
            placings.append(&mut next);
            placings.first()?;
        }
        let whole = placings
            .into_iter()
            .find(|&(lost, _)| lost + room_after >= missing)?;
        Some(whole.1.unwrap_or(Hole::AtEnd))
    })
}

/// Where the line `2 3` is, if it stands beside a right list for two disks. It may be their number and their total.
pub fn size_and_total(text: &str, entries: &[Entry]) -> Option<usize> {
    let &[first, second, third, last] = entries else {
        return None;
    };
    let readings = [
        (first, [second, third, last]),
        (last, [first, second, third]),
    ];
    let beside_right = readings.into_iter().filter(|(_, rest)| is_right(rest));
    let mut offsets = beside_right.map(|(odd, _)| odd.offset as usize);
    offsets.find(|&offset| text[line_around(text, offset)].trim() == "2 3")
}

/// Whether the moves are the end of a shortest way, as when a console has kept only its last lines.
pub fn lacks_beginning(entries: &[Entry]) -> bool {
    let n = entries.len().ilog2() + 1;
    let lost = shortest_length(n) - entries.len() as u64;
    let is_late = entries[0].counter == Counter::Jumps;
    let is_end = |task: Task| {
        (lost + 1..)
            .zip(entries)
            .all(|(number, &entry)| task.has_move(number, entry))
    };
    let is_telling = entries.len() >= LEAST_TELLING_MOVES && lost >= LEAST_LOST_MOVES;
    (is_telling || (is_late && lost > 0)) && tasks(n).any(is_end)
}

/// Whether the printed disks move legally from a position that is no tower, as in another puzzle.
pub fn starts_elsewhere(entries: &[Entry]) -> bool {
    let mut pegs = Pegs([0; 3]);
    for entry in entries {
        let Some(disk) = entry.disk().filter(|disk| (1..=MAX_DISKS).contains(disk)) else {
            return false;
        };
        let bit = 1 << (disk - 1);
        if pegs.0.iter().all(|peg| peg & bit == 0) {
            pegs.0[usize::from(entry.from)] |= bit;
        }
    }
    let counts = pegs.0.map(u64::count_ones);
    let is_scattered = counts.iter().filter(|&&count| count > 0).count() > 1;
    let is_smallest_astray = pegs.0.contains(&1) && counts.contains(&0);
    let is_legal = |entry: &Entry| pegs.play(Peg(entry.from), Peg(entry.to)).ok() == entry.disk();
    is_scattered && !is_smallest_astray && entries.iter().all(is_legal)
}

/// The index of the first leap, if a program seems to print only some of the positions of a right list.
pub fn skips_positions(entries: &[Entry]) -> Option<usize> {
    let first = entries.iter().position(|entry| entry.is_leap())?;
    let leaps = entries.iter().filter(|entry| entry.is_leap()).count();
    let has_unread_lines =
        entries[first].gap.unread > entries.iter().map(|entry| entry.gap.unread).min()?;
    (3 * leaps >= entries.len() || has_unread_lines).then_some(first)
}
