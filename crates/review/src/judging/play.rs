//! Plays a run whose task is known.

use super::disks::Numbering;
use super::task::Task;
use crate::list::{Counter, Entry};
use crate::replay::Pegs;
use crate::{IllegalMove, Output, Remark, Spot, Verdict};
use anystep_solver::{Illegal, Peg};

/// A counter cannot be seen to stick in fewer moves.
const LEAST_COUNTED_MOVES: usize = 3;

pub struct Played {
    pub verdict: Verdict,
    pub first_wrong: Option<Spot>,
    pub illegal: Option<IllegalMove>,
    /// The peg that holds the whole tower at the end.
    pub tower: Option<Peg>,
    /// About the disks' numbers and the step numbers.
    pub remarks: Vec<Remark>,
}

/// With `are_disks_certain`, as for positions, a move takes the disk that it names. Otherwise it takes the top one.
pub fn play(output: &Output, entries: &[Entry], task: Task, are_disks_certain: bool) -> Played {
    let spot = |index: usize| Spot {
        number: index as u32 + 1,
        line: output.line_at(entries[index].offset as usize),
    };
    let numbering = Numbering::likeliest(entries, task.n);
    let mut pegs = Pegs::tower(task.n, Peg::A);
    let mut illegal = None;
    let mut misnamed = None;
    for (index, &entry) in entries.iter().enumerate() {
        let named = entry.disk();
        let moved = task.ends(entry).ok_or(None).and_then(|[from, to]| {
            if let Some(disk) =
                named.filter(|&disk| are_disks_certain && pegs.top(from) != Some(disk))
            {
                return Err(Some(Illegal::NotOnTop { disk, peg: from }));
            }
            pegs.play(from, to).map_err(Some)
        });
        match moved.map(|disk| numbering.printed(disk, task.n)) {
            Ok(moved) => {
                if let Some(printed) =
                    named.filter(|&printed| printed != moved && misnamed.is_none())
                {
                    misnamed = Some(Remark::WrongDisk {
                        spot: spot(index),
                        printed,
                        moved,
                    });
                }
            }
            Err(rule) => {
                illegal = Some(IllegalMove {
                    spot: spot(index),
                    rule,
                });
                break;
            }
        }
    }

    let agreed = task.agreed_at_start(entries);
    let astray = (agreed < entries.len()).then(|| spot(agreed));
    let first_wrong = astray
        .into_iter()
        .chain(illegal.map(|illegal| illegal.spot))
        .min_by_key(|spot| spot.number);
    let holds_tower = |&peg: &Peg| illegal.is_none() && pegs == Pegs::tower(task.n, peg);
    let tower = [Peg::A, Peg::B, Peg::C].into_iter().find(holds_tower);
    let verdict = match (illegal, first_wrong) {
        (Some(_), _) => Verdict::Illegal,
        _ if tower != Some(task.target) => Verdict::Unfinished,
        (None, Some(_)) => Verdict::Longer,
        (None, None) => Verdict::Right,
    };
    // Widths such as 1, 3, 5 are no disks' numbers.
    let are_widths = verdict == Verdict::Right
        && entries.iter().filter_map(|entry| entry.disk()).max() > Some(task.n + 1)
        && is_renaming(entries);
    // Once the moves have gone astray, the disks' numbers only follow.
    let is_news = |remark: &Remark| matches!(remark, Remark::WrongDisk { spot, .. } if spot.number as usize <= agreed);
    let mut remarks = Vec::from_iter(
        misnamed.filter(|remark| is_news(remark) && !are_disks_certain && !are_widths),
    );
    remarks.extend(counter_remark(entries, spot));
    Played {
        verdict,
        first_wrong,
        illegal,
        tower,
        remarks,
    }
}

/// Whether each disk of a right list always has the same number.
fn is_renaming(entries: &[Entry]) -> bool {
    let first_of_its_disk = |number: usize| entries[(1 << number.trailing_zeros()) - 1].disk;
    (1..)
        .zip(entries)
        .all(|(number, entry)| entry.disk == first_of_its_disk(number))
}

fn counter_remark(entries: &[Entry], spot: impl Fn(usize) -> Spot) -> Option<Remark> {
    if entries.len() < LEAST_COUNTED_MOVES
        || entries.iter().any(|entry| entry.counter == Counter::Absent)
    {
        return None;
    }
    if entries[1..]
        .iter()
        .all(|entry| entry.counter == Counter::Stays)
    {
        return Some(Remark::StuckCounter);
    }
    let index = (1..entries.len()).find(|&index| entries[index].counter != Counter::Advances)?;
    Some(Remark::WrongCounter { spot: spot(index) })
}
