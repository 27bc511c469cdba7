//! Moves and positions in words.

use anystep_solver::{Cell, Lang, Move, Peg, Puzzle, Row, State, Step};
use anystep_words::{self as words, say};

/// The most runs that are spelled out. All those of a peg fit up to 64 disks.
const MOST_RUNS: usize = 32;

/// "Move 5 of 7:" and "disk 1, B → A".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub lead: String,
    pub action: String,
}

impl Caption {
    /// The caption of step `number`, which `played` leads to.
    pub fn new(number: &Step, total: &Step, played: Option<Move>, lang: Lang) -> Caption {
        match played {
            Some(played) => Caption {
                lead: say!(
                    lang,
                    words::caption::MOVE_OF,
                    number = number.brief(lang),
                    total = total.brief(lang)
                ),
                action: describe_move(played, lang),
            },
            None => Caption {
                lead: words::caption::START.get(lang).to_owned(),
                action: if total.is_zero() {
                    words::caption::NOTHING_TO_MOVE.get(lang).to_owned()
                } else {
                    say!(lang, words::caption::MOVES_TO_GO, count = total)
                },
            },
        }
    }

    /// A caption that none of the puzzle's own is longer than.
    pub fn longest(puzzle: &dyn Puzzle, lang: Lang) -> Caption {
        let total = puzzle.total();
        let played = match &puzzle.rules().start {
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
        let longest_in_full = total.min(&Step::ones(69)).clone();
        let number = if longest_in_full.brief(lang).len() > total.brief(lang).len() {
            &longest_in_full
        } else {
            total
        };
        Caption::new(number, total, Some(played), lang)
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
        Move::Disk { disk, from, to } => say!(lang, words::caption::DISK_MOVE, disk, from, to),
        Move::Pair { from, to } => say!(
            lang,
            words::caption::PAIR_MOVE,
            from,
            from_end = from + 1,
            to,
            to_end = to + 1
        ),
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
        words::caption::EMPTY_PEG.get(lang).to_owned()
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
        let length = run.len();
        match run[0] {
            Cell::White => say!(lang, words::caption::WHITE_RUN, length),
            Cell::Black => say!(lang, words::caption::BLACK_RUN, length),
            Cell::Gap => say!(lang, words::caption::EMPTY_RUN, length),
        }
    };
    let mut chunks = row.cells().chunk_by(|left, right| left == right);
    let mut words: Vec<String> = chunks.by_ref().take(MOST_RUNS).map(spell).collect();
    words.extend(chunks.next().map(|_| "…".into()));
    words.join(", ")
}
