//! What an output may get wrong besides its moves: its disk numbers, its step counter, its total and its n.

use super::RunText;
use crate::Document;
use crate::review::read::claims::{Claim, Subject};
use crate::review::read::list::{AnnouncedRoute, Counter};
use crate::review::stacks::disks_for_length;
use crate::review::{Puzzle, Remark, Run, Verdict};
use anystep_solver::Peg;

/// Checks the printed disk numbers against the disks that a replay takes.
#[derive(Default)]
pub struct DiskNumbers {
    /// The first mention of each disk, from disk 1.
    firsts: Vec<Option<Mention>>,
    /// The first move that calls its disk otherwise than an earlier move did.
    change: Option<Mention>,
}

/// The move at `index` takes `disk`, and calls it `printed`.
#[derive(Clone, Copy)]
struct Mention {
    index: usize,
    printed: i64,
    disk: usize,
}

impl DiskNumbers {
    pub fn add(&mut self, index: usize, disk: u32, printed: u16) {
        let disk = disk as usize;
        let printed = i64::from(printed);
        let mention = Mention {
            index,
            printed,
            disk,
        };
        if self.firsts.len() < disk {
            self.firsts.resize(disk, None);
        }
        if self.firsts[disk - 1].get_or_insert(mention).printed != printed {
            self.change.get_or_insert(mention);
        }
    }

    /// Disks may be numbered in equal steps from either end: 1 2 3, 0 1 2, 3 2 1 or 10 20 30.
    pub fn flaw(&self, n: u32, run: &RunText) -> Option<Remark> {
        let named = self.firsts.iter().flatten().copied();
        let n = i64::from(n);
        let mut numberings = vec![(1, 1), (0, 1), (n, -1), (n - 1, -1)];
        if let [
            Some(Mention { printed: first, .. }),
            Some(Mention {
                printed: second, ..
            }),
            ..,
        ] = self.firsts[..]
        {
            // Counting from 2 or 3 means that the smallest disks never move.
            let skips_disks =
                (second - first).abs() == 1 && first.min(first + (second - first) * (n - 1)) < 4;
            let is_chance = n == 2 && second != 2 * first;
            numberings.extend(
                (second != first && !skips_disks && !is_chance).then_some((first, second - first)),
            );
        }
        let misfits = numberings.into_iter().map(|(first, step)| {
            let number_of = |disk: usize| first + step * (disk as i64 - 1);
            let misnamed = named
                .clone()
                .chain(self.change)
                .filter(|each| each.printed != number_of(each.disk));
            // Each disk moves twice as often as the next.
            let count: f64 = misnamed
                .clone()
                .map(|each| 0.5_f64.powi(each.disk as i32))
                .sum();
            (
                count,
                misnamed
                    .min_by_key(|each| each.index)
                    .map(|each| (each, number_of(each.disk))),
            )
        });
        let (misnamed, moved) = misfits.min_by(|one, other| one.0.total_cmp(&other.0))?.1?;
        Some(Remark::WrongDisk {
            spot: run.spot(misnamed.index),
            printed: misnamed.printed,
            moved,
        })
    }
}

pub fn wrong_counter(run: &RunText) -> Option<Remark> {
    // The first move's number may start again, or go on from the run before.
    let mut counters = run
        .moves
        .iter()
        .map(|each| each.counter)
        .enumerate()
        .skip(1);
    let is_stuck = counters
        .clone()
        .all(|(_, counter)| matches!(counter, Counter::Same | Counter::Absent));
    let (index, _) =
        counters.find(|(_, counter)| matches!(counter, Counter::Same | Counter::Other))?;
    let spot = run.spot(index);
    Some(if is_stuck {
        Remark::StuckCounter { spot }
    } else {
        Remark::WrongCounter { spot }
    })
}

/// A right run must end on the peg that its own heading names.
pub fn check_target(document: &Document, route: AnnouncedRoute, run: &mut Run) {
    let [from, to] = [route.from, route.to].map(|name| run.order[name.index()]);
    if let Puzzle::Towers { target, names } = &run.puzzle
        && run.verdict == Verdict::Right
        && from == Peg::A
        && ![Peg::A, *target].contains(&to)
    {
        run.remarks
            .retain(|remark| !matches!(remark, Remark::EndsOnMiddle { .. }));
        run.remarks.push(Remark::OtherTarget {
            line: document.line_at(route.offset),
            announced: names[to.index()].clone(),
            peg: names[target.index()].clone(),
        });
    }
}

/// A run's n and its count of moves, against which the numbers around it are held.
#[derive(Clone, Copy)]
pub struct Size {
    pub n: u32,
    pub moves: usize,
}

/// The first wrong n and the first wrong total. A number between two runs may be about either.
pub fn wrong_claims(
    run: &RunText,
    own: Size,
    previous: Option<Size>,
    next: Option<Size>,
) -> Vec<Remark> {
    let count = own.moves as u64;
    let is_n =
        |claim: &Claim, size: Size| claim.subject != Subject::Total && claim.value == size.n.into();
    let is_total = |claim: &Claim, size: Size| claim.value == size.moves as u64;
    let is_explained = |claim: &&Claim| match claim.is_before {
        true => {
            is_n(claim, own)
                || (claim.subject != Subject::Disks && is_total(claim, own))
                || previous.is_some_and(|previous| {
                    claim.subject == Subject::Total || is_total(claim, previous)
                })
        }
        false => {
            is_total(claim, own)
                || next.is_some_and(|next| is_n(claim, next) || is_total(claim, next))
        }
    };
    let has_right_total = run.claims.iter().any(|claim| is_total(claim, own));
    let subject = |claim: &Claim| match claim.subject {
        // A function's result, and a result that is far from the total, are something else.
        Subject::Unsaid if claim.value == 0 || claim.value > 4 * count + 4 => None,
        Subject::Unsaid if claim.is_before && claim.value < u64::from(own.n) + 3 => {
            Some(Subject::Disks)
        }
        Subject::Unsaid => Some(Subject::Total),
        // A counter may be shown before it has counted anything.
        Subject::Total if claim.is_before && claim.value == 0 && has_right_total => None,
        // After a run, an n may be typed for another.
        Subject::Disks
            if !claim.is_before && (next.is_some() || claim.value == 0 || is_n(claim, own)) =>
        {
            None
        }
        said => Some(said),
    };
    let first_about = |wanted| {
        run.claims
            .iter()
            .filter(|claim| !is_explained(claim))
            .find(|claim| subject(claim) == Some(wanted))
    };
    let line = |claim: &Claim| run.document.line_at(claim.offset);

    let is_n_confirmed = run
        .claims
        .iter()
        .any(|claim| claim.subject == Subject::Disks && claim.is_before && is_n(claim, own));
    let other_n = first_about(Subject::Disks)
        .filter(|_| !is_n_confirmed)
        .map(|claim| Remark::OtherSize {
            line: line(claim),
            announced: claim.value,
            n: own.n,
        });
    let wrong_total = first_about(Subject::Total).map(|claim| Remark::WrongTotal {
        line: line(claim),
        printed: claim.value,
        moves: own.moves as u32,
        its_n: disks_for_length(claim.value).filter(|&n| n > 1),
    });
    let unset_total =
        first_about(Subject::UnsetTotal).map(|claim| Remark::UnsetTotal { line: line(claim) });
    [other_n, wrong_total, unset_total]
        .into_iter()
        .flatten()
        .collect()
}
