//! Which task a run was meant to solve: how many disks, and which name is which peg.

use crate::review::Assignment;
use crate::review::read::claims::{Claim, Subject};
use crate::review::read::list::{Move, Start};
use crate::review::read::names::Meaning;
use crate::review::stacks::{MAX_DISKS, Stacks, disks_for_length, shortest_length, shortest_move};
use anystep_diagnosis::{Diagnosis, MAX_MOVES, Printed, diagnose};
use anystep_solver::Peg;
use std::cmp::Reverse;
use std::ops::RangeInclusive;

pub const IN_ORDER: [Peg; 3] = [Peg::A, Peg::B, Peg::C];
/// A longer list is diagnosed for one task only.
const MOST_COMPARED_MOVES: usize = 1 << 10;
/// A program that lacks a call prints one move for each disk.
const LENGTHS_OF_ONE_CALL: RangeInclusive<usize> = 2..=12;

/// To carry `n` disks from peg A to `target`.
#[derive(Clone, Copy, PartialEq)]
pub struct Task {
    pub n: u32,
    /// The peg that each of the list's three names stands for.
    pub order: [Peg; 3],
    pub target: Peg,
}

/// What a list does to a tower of any height that stands where its first move starts.
pub struct Replayed {
    pub is_legal: bool,
    length: usize,
    /// How many disks its legal moves take.
    disks: u32,
    /// The pegs between which it carries all of those.
    solved: Option<[Peg; 2]>,
}

/// All that is known of a run's task.
pub struct Evidence<'a> {
    pub moves: &'a [Move],
    pub meaning: Meaning,
    pub start: Option<Start>,
    pub claims: &'a [Claim],
    pub assignment: Assignment,
}

impl Replayed {
    pub fn of(moves: &[Move]) -> Replayed {
        Replayed::of_pegs(moves.iter().map(|each| each.action.pegs()))
    }

    /// Replays the list with each move's source and target exchanged.
    pub fn of_reversed(moves: &[Move]) -> Replayed {
        Replayed::of_pegs(
            moves
                .iter()
                .map(|each| each.action.pegs().map(|[from, to]| [to, from])),
        )
    }

    fn of_pegs(moves: impl ExactSizeIterator<Item = Option<[Peg; 2]>>) -> Replayed {
        let mut moves = moves.peekable();
        let source = moves
            .peek()
            .copied()
            .flatten()
            .map_or(Peg::A, |[from, _]| from);
        let length = moves.len();
        let mut stacks = Stacks::tower(MAX_DISKS, source);
        let mut disks = 0;
        let is_legal = moves.all(|pegs| {
            let disk = pegs.and_then(|[from, to]| stacks.play(from, to).ok());
            disks = disks.max(disk.unwrap_or(0));
            disk.is_some()
        });
        let has_tower =
            |&peg: &Peg| is_legal && disks > 0 && peg != source && stacks.has_tower(disks, peg);
        Replayed {
            is_legal,
            length,
            disks,
            solved: IN_ORDER
                .into_iter()
                .find(has_tower)
                .map(|goal| [source, goal]),
        }
    }

    /// The pegs between which it is the shortest way, if it is one.
    pub fn shortest_solution(&self) -> Option<[Peg; 2]> {
        self.solved
            .filter(|_| self.length as u64 == shortest_length(self.disks))
    }
}

impl Task {
    /// `None` for a jump between two positions.
    pub fn pegs_of(&self, each: &Move) -> Option<[Peg; 2]> {
        Some(each.action.pegs()?.map(|name| self.order[name.index()]))
    }

    /// How many of the moves, from the first, are those of the shortest way.
    pub fn right_at_start(&self, moves: &[Move]) -> usize {
        (1..)
            .zip(moves)
            .take_while(|&(number, each)| self.has_move(number, each))
            .count()
    }

    pub fn diagnose(&self, moves: &[Move]) -> Diagnosis {
        let printed = |each: &Move| {
            let [from, to] = self.pegs_of(each)?;
            let disk = each.action.disk_number().map(u32::from);
            Some(Printed { disk, from, to })
        };
        let printed: Option<Vec<Printed>> = moves.iter().take(MAX_MOVES + 1).map(printed).collect();
        printed.map_or_else(Diagnosis::default, |printed| {
            diagnose(self.n, self.target, &printed)
        })
    }

    fn has_move(&self, number: u64, each: &Move) -> bool {
        shortest_move(self.n, self.target, number)
            .is_some_and(|pegs| self.pegs_of(each) == Some(pegs))
    }

    /// How many moves are those of the shortest way, counted from both ends.
    fn agreement(&self, moves: &[Move]) -> usize {
        let at_start = self.right_at_start(moves);
        let backwards = (at_start as u64 + 1..=shortest_length(self.n))
            .rev()
            .zip(moves[at_start..].iter().rev());
        at_start
            + backwards
                .take_while(|&(number, each)| self.has_move(number, each))
                .count()
    }
}

impl Evidence<'_> {
    /// The likeliest task.
    pub fn task(&self) -> Task {
        let replayed = Replayed::of(self.moves);
        let sizes = self
            .assignment
            .n
            .map_or_else(|| self.own_sizes(&replayed), |n| vec![n]);
        // A list that would be right with each move turned round has a faulty print, and is not some other list.
        let reversed = || {
            Replayed::of_reversed(self.moves)
                .shortest_solution()
                .filter(|_| self.moves.len() > 1)
        };
        if let Some([source, goal]) = replayed.solved.or_else(reversed) {
            return self.task_between(sizes[0], source, goal);
        }

        let mut tasks: Vec<Task> = Vec::new();
        for &n in &sizes {
            for [source, goal] in self.likely_ends() {
                let task = self.task_between(n, source, goal);
                let is_mostly_right = || 2 * task.agreement(self.moves) > self.moves.len().max(6);
                // Names that have an order say where the tower starts, unless the moves are plainly for another start.
                let is_likely = self.meaning == Meaning::Unknown
                    || source == Peg::A
                    || self.start.is_some()
                    || is_mostly_right();
                if is_likely && !tasks.contains(&task) {
                    tasks.push(task);
                }
            }
        }
        let is_nearly_right =
            |task: &Task| task.agreement(self.moves) + 2 >= self.moves.len().max(7);
        let is_compared = tasks.len() > 1
            && self.moves.len() <= MOST_COMPARED_MOVES
            && !tasks.iter().any(is_nearly_right);
        let rank = |task: &Task| {
            let faults = is_compared
                .then(|| task.diagnose(self.moves).fault_count())
                .flatten();
            // A less likely n needs a program that bears it out.
            let is_unlikely = faults.is_none() && task.n != sizes[0];
            (
                faults.unwrap_or(usize::MAX),
                is_unlikely,
                Reverse(task.agreement(self.moves)),
            )
        };
        tasks
            .iter()
            .copied()
            .min_by_key(rank)
            .unwrap_or(self.task_between(sizes[0], Peg::A, Peg::C))
    }

    /// The n of the output itself, whatever was assigned.
    pub fn own_size(&self) -> u32 {
        self.own_sizes(&Replayed::of(self.moves))[0]
    }

    /// The names of the source and the goal, the likeliest first.
    fn likely_ends(&self) -> Vec<[Peg; 2]> {
        let first_source = self.moves[0].action.pegs().map_or(Peg::A, |[from, _]| from);
        let sources = match self.start.and_then(|start| start.peg) {
            Some(shown) => vec![shown],
            None if self.meaning == Meaning::Unknown => [&[first_source][..], &IN_ORDER].concat(),
            None => IN_ORDER.to_vec(),
        };
        let ends = sources
            .into_iter()
            .flat_map(|source| [Peg::C, Peg::B, Peg::A].map(|goal| [source, goal]));
        ends.filter(|[source, goal]| source != goal).collect()
    }

    /// The task of moves that go from one name to another, as far as the assignment and the names leave it open.
    fn task_between(&self, n: u32, source: Peg, goal: Peg) -> Task {
        let in_order = |target| Task {
            n,
            order: IN_ORDER,
            target,
        };
        match (self.meaning, self.assignment.to) {
            (Meaning::Roles, _) => in_order(Peg::C),
            (Meaning::Places, Some(target)) => in_order(target),
            (Meaning::Places, None) if source == Peg::A => in_order(goal),
            (Meaning::Places | Meaning::Unknown, _) => {
                let mut order = [Peg::B; 3];
                order[source.index()] = Peg::A;
                order[goal.index()] = Peg::C;
                Task {
                    order,
                    ..in_order(Peg::C)
                }
            }
        }
    }

    /// The values of n that the output suggests, the likeliest first. There is at least one.
    fn own_sizes(&self, replayed: &Replayed) -> Vec<u32> {
        if let Some(start) = self.start {
            return vec![start.n];
        }
        if replayed.solved.is_some() {
            return vec![replayed.disks];
        }
        let length = self.moves.len();
        let by_length = (length + length / 2).ilog2().max(1);
        let mut sizes = Vec::from_iter(announced_size(self.claims));
        sizes.extend(
            self.claims
                .iter()
                .filter_map(|claim| size_by_total(claim, length, by_length)),
        );
        sizes.extend(size_by_disk_numbers(self.moves));
        if sizes.is_empty() {
            sizes.push(by_length.max(replayed.disks * u32::from(replayed.is_legal)));
            sizes.extend(
                LENGTHS_OF_ONE_CALL
                    .contains(&length)
                    .then_some(length as u32),
            );
            sizes.push(length.ilog2().max(1));
        }
        sizes.dedup();
        sizes
    }
}

pub fn announced_size(claims: &[Claim]) -> Option<u32> {
    let announced = claims
        .iter()
        .filter(|claim| claim.subject == Subject::Disks && claim.is_before);
    announced
        .filter_map(|claim| valid_size(claim.value))
        .next_back()
}

/// A number alone on its line is an n or a total, whichever is nearer to what the length of the list suggests.
fn size_by_total(claim: &Claim, length: usize, by_length: u32) -> Option<u32> {
    let as_total = disks_for_length(claim.value).filter(|_| claim.subject != Subject::Disks);
    let as_size =
        valid_size(claim.value).filter(|_| claim.subject == Subject::Unsaid && claim.is_before);
    let nearest = as_total
        .into_iter()
        .chain(as_size)
        .min_by_key(|n| n.abs_diff(by_length));
    // A program that counts its own moves says nothing new.
    nearest.filter(|_| claim.value != length as u64)
}

/// The tower whose disks, from 0 or 1, have all the numbers that are printed.
pub fn size_by_disk_numbers(moves: &[Move]) -> Option<u32> {
    let numbers = || moves.iter().filter_map(|each| each.action.disk_number());
    let (least, most) = numbers().min().zip(numbers().max())?;
    valid_size(u64::from(most) + u64::from(least == 0)).filter(|_| least < most && least <= 2)
}

fn valid_size(value: u64) -> Option<u32> {
    u32::try_from(value)
        .ok()
        .filter(|n| (1..=MAX_DISKS).contains(n))
}
