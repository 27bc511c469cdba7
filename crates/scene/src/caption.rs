//! Moves and positions in words.

use anystep_solver::{Cell, Lang, Move, Peg, Puzzle, Row, State, Step, text};

/// The most runs that are spelled out. All those of a peg fit up to 64 disks.
const MOST_RUNS: usize = 32;

/// "Move 5 of 7:" and "disk 1, B → A".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub lead: String,
    pub action: String,
}

impl Caption {
    /// `number` and `total` come as [`Step::brief`] writes them.
    pub fn new(number: &str, total: &str, played: Option<Move>, lang: Lang) -> Caption {
        let Some(played) = played else {
            let action = match total {
                "0" => text!("nothing to move", "无需移动", "無需移動"),
                "1" => text!("1 move to go", "共 1 步", "共 1 步"),
                _ => text!("{0} moves to go", "共 {0} 步", "共 {0} 步"),
            };
            return Caption {
                lead: text!("Start: ", "开始：", "開始：").fill(lang, &[]),
                action: action.fill(lang, &[&total]),
            };
        };
        let lead = text!(
            "Move {0} of {1}: ",
            "第 {0} 步（共 {1} 步）：",
            "第 {0} 步（共 {1} 步）："
        );
        Caption {
            lead: lead.fill(lang, &[&number, &total]),
            action: describe_move(played, lang),
        }
    }

    /// A caption that none of the puzzle's own is longer than.
    pub fn longest(puzzle: &dyn Puzzle, lang: Lang) -> Caption {
        let (total, start) = (puzzle.total().brief(lang), &puzzle.rules().start);
        let played = match start {
            State::Towers(towers) => Move::Disk {
                disk: towers.disks(),
                from: Peg::A,
                to: Peg::C,
            },
            State::Row(row) => Move::Pair {
                from: row.cells().len() as u32,
                to: row.cells().len() as u32,
            },
        };
        let longest_in_full = puzzle.total().min(&Step::ones(69)).brief(lang);
        let number = if longest_in_full.len() > total.len() {
            &longest_in_full
        } else {
            &total
        };
        Caption::new(number, &total, Some(played), lang)
    }

    pub fn sentence(&self) -> String {
        self.lead.clone() + &self.action
    }
}

/// A disk, a cell or a count of them, with its digits grouped.
pub fn count(number: u32) -> String {
    Step::from(number).grouped()
}

pub fn describe_move(played: Move, lang: Lang) -> String {
    match played {
        Move::Disk { disk, from, to } => text!(
            "disk {0}, {1} → {2}",
            "{0} 号盘，{1} → {2}",
            "{0} 號盤，{1} → {2}"
        )
        .fill(lang, &[&disk, &from, &to]),
        Move::Pair { from, to } => text!(
            "cells {0}–{1} → {2}–{3}",
            "第 {0}–{1} 格 → 第 {2}–{3} 格",
            "第 {0}–{1} 格 → 第 {2}–{3} 格"
        )
        .fill(lang, &[&from, &(from + 1), &to, &(to + 1)]),
    }
}

/// A peg's disks with runs folded, as "64–61, 58". A very long list keeps its two ends.
pub fn runs(stack: &[u32], lang: Lang) -> String {
    let chunks = || stack.chunk_by(|below, above| *below == above + 1);
    let spell = |run: &[u32]| match run {
        [below, above] => format!("{below}, {above}"),
        [bottom, .., top] => format!("{bottom}–{top}"),
        _ => run.first().map(u32::to_string).unwrap_or_default(),
    };
    let mut words: Vec<String> = chunks().take(MOST_RUNS + 1).map(spell).collect();
    if words.len() > MOST_RUNS {
        words.truncate(MOST_RUNS / 4);
        words.push("…".into());
        chunks()
            .rev()
            .take(MOST_RUNS / 4)
            .for_each(|run| words.insert(MOST_RUNS / 4 + 1, spell(run)));
    }
    if words.is_empty() {
        text!("empty", "空", "空").fill(lang, &[])
    } else {
        words.join(", ")
    }
}

/// The position for someone who cannot see it.
pub fn describe_state(state: &State, lang: Lang) -> String {
    match state {
        State::Towers(towers) => {
            let stacks = towers.stacks();
            let pegs = (0..)
                .zip(&stacks)
                .filter(|(_, stack)| !stack.is_empty() || towers.disks() == 0);
            let pegs = pegs.map(|(peg, stack)| format!("{}: {}", Peg(peg), runs(stack, lang)));
            pegs.collect::<Vec<_>>().join("; ")
        }
        State::Row(row) => describe_row(row, lang),
    }
}

fn describe_row(row: &Row, lang: Lang) -> String {
    let spell = |run: &[Cell]| {
        let words = match run[0] {
            Cell::White => text!("{0} white", "{0} 白", "{0} 白"),
            Cell::Black => text!("{0} black", "{0} 黑", "{0} 黑"),
            Cell::Gap => text!("{0} empty", "{0} 空", "{0} 空"),
        };
        words.fill(lang, &[&run.len()])
    };
    let mut chunks = row.cells().chunk_by(|left, right| left == right);
    let mut words: Vec<String> = chunks.by_ref().take(MOST_RUNS).map(spell).collect();
    words.extend(chunks.next().map(|_| "…".into()));
    words.join(", ")
}
