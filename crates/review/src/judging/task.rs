//! Which task a run was meant to solve: how many disks, and which name is which peg.

use super::split::{agreed_length, is_full_length};
use crate::MAX_DISKS;
use crate::list::{Entry, Start};
use crate::replay::{Pegs, shortest_length, shortest_move};
use anystep_solver::Peg;
use std::ops::RangeInclusive;

/// A longer list is not tried in every order of its pegs.
const MOST_REORDERED_MOVES: usize = 1 << 12;
/// A program that lacks a call prints one move for each disk.
const LENGTHS_OF_ONE_CALL: RangeInclusive<usize> = 2..=12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub n: u32,
    /// The peg of each of the three names.
    pub order: [Peg; 3],
    pub target: Peg,
}

impl Task {
    /// `None` for a leap.
    pub fn ends(&self, entry: Entry) -> Option<[Peg; 2]> {
        Some([
            *self.order.get(usize::from(entry.from))?,
            *self.order.get(usize::from(entry.to))?,
        ])
    }

    /// Whether this is move `number` of the shortest way.
    pub fn has_move(&self, number: u64, entry: Entry) -> bool {
        shortest_move(self.n, self.target, number)
            .is_some_and(|ends| self.ends(entry) == Some(ends))
    }

    /// How many moves, from the first, are those of the shortest way.
    pub fn agreed_at_start(&self, entries: &[Entry]) -> usize {
        (1..)
            .zip(entries)
            .take_while(|&(number, &entry)| self.has_move(number, entry))
            .count()
    }

    /// How many moves are those of the shortest way, counted from both ends or else in place.
    pub fn agreed(&self, entries: &[Entry]) -> usize {
        let total = shortest_length(self.n);
        let at_start = self.agreed_at_start(entries);
        let backwards = (1..=total).rev().zip(entries[at_start..].iter().rev());
        let at_end = backwards
            .take_while(|&(number, &entry)| self.has_move(number, entry))
            .count();
        if entries.len() as u64 == total {
            (1..)
                .zip(entries)
                .filter(|&(number, &entry)| self.has_move(number, entry))
                .count()
        } else {
            (at_start + at_end).min(usize::try_from(total).unwrap_or(usize::MAX))
        }
    }
}

/// The legal beginning of a list, played on a tower of any height that stands where the first move starts.
#[derive(Clone, Copy)]
pub struct Opening {
    pub legal_moves: usize,
    /// How many disks it moves.
    pub disks: u32,
    /// The name of the peg on which all of them end, if the whole list is legal and they do.
    pub goal: Option<u8>,
}

impl Opening {
    pub fn of(entries: &[Entry]) -> Opening {
        let source = entries.first().map_or(0, |first| first.from.min(2));
        let mut pegs = Pegs::tower(MAX_DISKS, Peg(source));
        let mut opening = Opening {
            legal_moves: 0,
            disks: 0,
            goal: None,
        };
        for entry in entries {
            let Ok(disk) = pegs.play(Peg(entry.from), Peg(entry.to)) else {
                return opening;
            };
            opening.legal_moves += 1;
            opening.disks = opening.disks.max(disk);
        }
        let holds_all =
            |&peg: &u8| peg != source && pegs.0[usize::from(peg)] == shortest_length(opening.disks);
        opening.goal = (0..3).find(holds_all);
        opening
    }
}

/// What is known of the task from outside the moves.
#[derive(Clone, Debug, Default)]
pub struct Givens {
    pub n: Option<u32>,
    pub target: Option<Peg>,
    /// Whether the names are in the order A, B, C.
    pub is_ordered: bool,
    /// The tower that a list of positions shows.
    pub start: Option<Start>,
    /// Values of n that a total, a prompt's answer or the disks' numbers suggest.
    pub hinted: Vec<u32>,
}

const IN_ORDER: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// The order in which the name `source` is A and the name `other` is `peg`.
fn order_with(source: u8, other: u8, peg: Peg) -> [Peg; 3] {
    [0, 1, 2].map(|name| match name {
        _ if name == source => Peg::A,
        _ if name == other => peg,
        _ => Peg::A.third(peg),
    })
}

impl Givens {
    /// For moves that carry `n` disks from one name to another.
    pub fn task_between(&self, n: u32, source: u8, goal: u8) -> Task {
        let target = self.target.unwrap_or(Peg::C);
        let order = match self.target {
            _ if self.is_ordered && source == 0 => IN_ORDER,
            // The peg that the task names keeps its name.
            Some(named) if self.is_ordered && named.0 != source => {
                order_with(source, named.0, named)
            }
            _ => order_with(source, goal, target),
        };
        let target = self.target.unwrap_or(order[usize::from(goal)]);
        Task { n, order, target }
    }

    /// All that are worth trying for a list that does not reach a goal, the likeliest first.
    pub fn tasks(&self, entries: &[Entry], opening: Opening) -> Vec<Task> {
        let first = self.start.map_or(entries[0].from.min(2), |start| start.peg);
        let is_in_order = self.is_ordered && self.start.is_none_or(|start| start.peg == 0);
        let mut sources = vec![first];
        if self.start.is_none() && entries.len() <= MOST_REORDERED_MOVES {
            sources.extend((0..3).filter(|&source| source != first));
        }
        let orders_from = |source: u8| {
            let others = (0..3).rev().filter(move |&other| other != source);
            others.map(move |other| order_with(source, other, self.target.unwrap_or(Peg::C)))
        };
        let mut orders = Vec::from_iter(is_in_order.then_some(IN_ORDER));
        if !is_in_order {
            orders.extend(sources.into_iter().flat_map(orders_from));
        } else if first != 0 && 2 * agreed_length(entries) > entries.len().max(6) {
            orders.extend(orders_from(first));
        }

        let mut tasks = Vec::new();
        for n in self.sizes(entries.len(), opening) {
            for &order in &orders {
                let may_be_middle = self.target.is_none() && is_in_order && order == IN_ORDER;
                let targets = [self.target.unwrap_or(Peg::C)]
                    .into_iter()
                    .chain(may_be_middle.then_some(Peg::B));
                tasks.extend(targets.map(|target| Task { n, order, target }));
            }
        }
        tasks
    }

    fn sizes(&self, length: usize, opening: Opening) -> Vec<u32> {
        if let Some(n) = self.start.map(|start| start.n).or(self.n) {
            return vec![n];
        }
        let enough = length.ilog2() + 1;
        let is_nearer_enough = is_full_length(length) || 4 * length >= 3 << enough;
        let mut sizes = self.hinted.clone();
        sizes.extend(if is_nearer_enough {
            [enough, enough - 1]
        } else {
            [enough - 1, enough]
        });
        if opening.legal_moves == length {
            // The first half of a list looks like a whole one to the other peg.
            sizes.extend((self.target.is_some() || !is_nearer_enough).then_some(enough + 1));
        }
        sizes.push(opening.disks);
        let may_lack_call = self.hinted.is_empty() && LENGTHS_OF_ONE_CALL.contains(&length);
        sizes.extend(may_lack_call.then_some(length as u32));
        let mut distinct = Vec::new();
        for n in sizes {
            if (1..=MAX_DISKS).contains(&n) && !distinct.contains(&n) {
                distinct.push(n);
            }
        }
        distinct
    }
}
