//! Where one run ends and the next begins.

use crate::MAX_DISKS;
use crate::MAX_RUNS;
use crate::list::{Counter, Entry};
use crate::replay::shortest_move;
use anystep_solver::Peg;
use std::ops::Range;

/// The tallest tower that some moves begin by carrying the shortest way.
#[derive(Clone, Copy)]
struct Carry {
    n: u32,
    source: u8,
    target: u8,
    /// How many moves are on the way of a taller one. At least those of this tower.
    agreed: usize,
}

impl Carry {
    fn at_start_of(entries: &[Entry]) -> Option<Carry> {
        let first = entries.first().filter(|first| first.from != first.to)?;
        // A tower of an even height that goes to C begins with A → B.
        let pegs = [first.from, first.to, 3 - first.from - first.to];
        let agrees = |&(number, entry): &(u64, &Entry)| {
            let named = shortest_move(MAX_DISKS, Peg::C, number)
                .map(|ends| ends.map(|peg| pegs[peg.index()]));
            named == Some([entry.from, entry.to])
        };
        let agreed = (1..).zip(entries).take_while(agrees).count();
        let n = (agreed + 1).ilog2();
        let target = if n % 2 == 1 { pegs[1] } else { pegs[2] };
        Some(Carry {
            n,
            source: first.from,
            target,
            agreed,
        })
    }

    fn length(self) -> usize {
        (1 << self.n) - 1
    }
}

/// How many moves, from the first, are those of a shortest way.
pub fn agreed_length(entries: &[Entry]) -> usize {
    Carry::at_start_of(entries).map_or(0, |carry| carry.agreed)
}

pub fn is_full_length(length: usize) -> bool {
    (length + 1).is_power_of_two()
}

pub fn is_right(entries: &[Entry]) -> bool {
    Carry::at_start_of(entries).is_some_and(|carry| carry.length() == entries.len())
}

/// Tells whether more than usual stands before a move: a heading, a prompt, or a step number that begins anew.
fn parting(entries: &[Entry]) -> impl Fn(usize) -> bool {
    let widths = entries.iter().skip(1).map(|entry| entry.gap.width);
    let usual = widths.min().filter(|_| entries.len() > 2).unwrap_or(1);
    move |index| entries[index].gap.width > usual || entries[index].counter == Counter::Begins
}

/// The runs, if the whole list consists of right ones. If it `is_open`, the last may be only the beginning of one.
pub fn right_runs(entries: &[Entry], is_open: bool) -> Option<Vec<Range<usize>>> {
    let is_parted = parting(entries);
    let mut runs = Vec::new();
    let mut earlier: Option<Carry> = None;
    let mut single_moves = 0;
    let mut is_any_joined = false;
    let mut start = 0;
    while start < entries.len() {
        let carry = Carry::at_start_of(&entries[start..]).filter(|_| runs.len() < MAX_RUNS)?;
        let is_unfinished = is_open && start + carry.agreed == entries.len();
        if let Some(earlier) = earlier {
            let is_same_task =
                carry.source == earlier.source && (carry.target == earlier.target || is_unfinished);
            let is_way_back = carry.source == earlier.target
                && carry.target == earlier.source
                && carry.n == earlier.n
                && carry.n > 1;
            let may_follow = match is_parted(start) {
                true => {
                    is_same_task
                        || is_way_back
                        || (carry.source == earlier.source && carry.n > 1 && earlier.n > 1)
                }
                false => {
                    is_same_task && (carry.n.abs_diff(earlier.n) == 1 || carry.n.min(earlier.n) > 1)
                }
            };
            is_any_joined |= !is_parted(start);
            if !may_follow {
                return None;
            }
        }
        single_moves += usize::from(carry.n == 1 && !is_unfinished);
        let end = if is_unfinished {
            entries.len()
        } else {
            start + carry.length()
        };
        runs.push(start..end);
        earlier = Some(carry);
        start = end;
    }
    // Any move from the source is a right run for one disk, so those prove nothing.
    let is_chance = 2 * single_moves > runs.len().max(4) || (is_any_joined && entries.len() <= 4);
    (!runs.is_empty() && !is_chance).then_some(runs)
}

/// The runs of a list that is wrong somewhere. Debugging lines part moves too, so the parts must look like runs.
pub fn runs(entries: &[Entry]) -> Vec<Range<usize>> {
    let whole = || Vec::from_iter(std::iter::once(0..entries.len()));
    let is_parted = parting(entries);
    let mut starts = vec![0];
    starts.extend(
        (1..entries.len())
            .filter(|&index| is_parted(index))
            .take(MAX_RUNS),
    );
    if starts.len() == 1 || starts.len() > MAX_RUNS || 2 * starts.len() > entries.len() {
        return whole();
    }
    starts.push(entries.len());
    let parts: Vec<Range<usize>> = starts.windows(2).map(|pair| pair[0]..pair[1]).collect();

    // These are the halves of one run, or they would have passed for right runs.
    if parts.iter().all(|part| is_right(&entries[part.clone()])) {
        return whole();
    }
    let restarts = entries.iter().all(|entry| {
        matches!(
            entry.counter,
            Counter::Begins | Counter::Advances | Counter::Stays
        )
    }) && parts
        .iter()
        .all(|part| part.len() == 1 || entries[part.start + 1].counter == Counter::Advances)
        && parts[1..]
            .iter()
            .all(|part| entries[part.start].counter != Counter::Advances);
    let are_full = parts.iter().all(|part| is_full_length(part.len()));
    let grow = parts.len() > 2 && parts.windows(2).all(|pair| pair[0].len() < pair[1].len());
    let right_moves: usize = parts
        .iter()
        .filter(|&part| part.len() > 1 && is_right(&entries[part.clone()]))
        .map(Range::len)
        .sum();
    let share_source = parts
        .iter()
        .all(|part| entries[part.start].from == entries[0].from);
    let has_right_run = right_moves > 0 && (share_source || right_moves + 2 >= entries.len());
    let is_one_run_long = is_full_length(entries.len());
    if restarts || (!is_one_run_long && (are_full || grow || has_right_run)) {
        parts
    } else {
        whole()
    }
}
