//! Short names for calls and moves.

use anystep_solver::{Cell, Lang, Move, Node, Peg, PegNames, Range, Step, Task, Text};
use anystep_words::{self as words, say};
use std::fmt;

/// From this many pairs on, "100 → 99" is too wide for one line of a part.
const WIDE_PAIRS: u32 = 100;
/// A number of more bits than this is too long to take in at a glance.
const LONG_BITS: u32 = 40;
/// Numbers that begin with the same four digits differ by under a thousandth, which is at least this many bits shorter.
const SHARED_BITS: u32 = 9;

/// Two short lines, such as "4 disks" over "A → B".
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub name: String,
    pub detail: String,
}

impl Label {
    /// The label on one line, with the moves that lie between two steps.
    pub fn with_moves(&self, steps: &Range, lang: Lang) -> String {
        let moves = moves(&steps.first.more(1), &steps.last, lang);
        format!("{} {}, {moves}", self.name, self.detail)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} · {}", self.name, self.detail)
    }
}

pub fn of_node(node: &Node, names: &PegNames, lang: Lang) -> Label {
    match node {
        Node::Call(call) => of_task(call.task, names, lang),
        Node::Move(played) => of_move(*played, names, lang),
    }
}

pub fn of_task(task: Task, names: &PegNames, lang: Lang) -> Label {
    let place = |peg: Option<Peg>, otherwise: Text| match peg {
        Some(peg) => names.of(peg),
        None => otherwise.get(lang),
    };
    match task {
        Task::Tower(tower) => {
            let from = place(tower.from, words::timeline::FROM_START);
            let to = place(tower.to, words::timeline::TO_GOAL);
            Label {
                name: say!(lang, words::timeline::DISKS, count = task.size()),
                detail: format!("{from} → {to}"),
            }
        }
        Task::Row { pairs, cells, .. } => Label {
            name: say!(lang, words::timeline::PAIRS, count = pairs),
            detail: say!(
                lang,
                words::timeline::CELLS,
                first = cells.first,
                last = cells.last
            ),
        },
        Task::Rounds {
            from_pairs,
            to_pairs,
            ..
        } if task.size() >= WIDE_PAIRS => Label {
            name: from_pairs.to_string(),
            detail: format!("→{to_pairs}"),
        },
        Task::Rounds {
            from_pairs,
            to_pairs,
            ..
        } => Label {
            name: format!("{from_pairs} → {to_pairs}"),
            detail: words::timeline::ROUND.get(lang).to_owned(),
        },
    }
}

fn of_move(played: Move, names: &PegNames, lang: Lang) -> Label {
    match played {
        Move::Disk { disk, from, to } => Label {
            name: say!(lang, words::timeline::DISK, disk),
            detail: format!("{} → {}", names.of(from), names.of(to)),
        },
        Move::Pair { from, to } => Label {
            name: from.to_string(),
            detail: format!("→{to}"),
        },
    }
}

/// "moves 5 – 7". Two long numbers that begin alike are hard to tell apart, and once shortened may look the same, so
/// those become "3 moves, starting at …".
pub fn moves(first: &Step, last: &Step, lang: Lang) -> String {
    if first == last {
        return say!(lang, words::timeline::MOVE, number = first.brief(lang));
    }
    let difference = last.since(first);
    let begin_alike = last.bits() > LONG_BITS && difference.bits() + SHARED_BITS <= last.bits();
    let first = first.brief(lang);
    if begin_alike {
        let count = difference.more(1);
        return say!(lang, words::panel::MOVES_FROM, count = count, first);
    }
    say!(lang, words::timeline::MOVES, first, last = last.brief(lang))
}

pub fn of_cell(cell: Cell, lang: Lang) -> &'static str {
    let name = match cell {
        Cell::White => words::attempt::WHITE,
        Cell::Black => words::attempt::BLACK,
        Cell::Gap => words::attempt::EMPTY,
    };
    name.get(lang)
}
