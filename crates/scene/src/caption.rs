//! Moves and positions in words.

use anystep_solver::{Cell, Lang, Move, Peg, PegNames, Puzzle, Row, State, Step, Towers};
use anystep_words::{self as words, say};

/// The most runs that are spelled out. All those of a peg fit up to 64 disks.
const MOST_RUNS: usize = 32;
/// A peg with too many runs to spell out keeps this many at each end.
const RUNS_AT_EACH_END: usize = 8;
/// [`Step::brief`] gives up to 21 digits in full, and 2^69 − 1 has that many.
const MOST_BITS_IN_FULL: u32 = 69;
const ELLIPSIS: &str = "…";

/// "Move 5 of 7:" and "disk 1, B → A".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub lead: String,
    pub action: String,
}

impl Caption {
    /// The caption of step `number`, which `played` leads to.
    pub fn new(
        number: &Step,
        total: &Step,
        played: Option<Move>,
        names: &PegNames,
        lang: Lang,
    ) -> Caption {
        match played {
            Some(played) => Caption {
                lead: say!(
                    lang,
                    words::caption::MOVE_OF,
                    number = number.brief(lang),
                    total = total.brief(lang)
                ),
                action: describe_move(played, names, lang),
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
    pub fn longest(puzzle: &dyn Puzzle, names: &PegNames, lang: Lang) -> Caption {
        let total = puzzle.total();
        let played = match &puzzle.rules().start {
            State::Towers(towers) => {
                let pegs = (0..towers.pegs()).map(Peg);
                let longest_named = pegs.max_by_key(|&peg| names.of(peg).len());
                Move::Disk {
                    disk: towers.disks(),
                    from: longest_named.unwrap_or(Peg::A),
                    to: longest_named.unwrap_or(Peg::A),
                }
            }
            State::Row(row) => Move::Pair {
                from: row.cells().len() as u32,
                to: row.cells().len() as u32,
            },
        };
        // An earlier number, given in full, can be longer than the abridged total.
        let longest_in_full = total.clone().min(Step::ones(MOST_BITS_IN_FULL));
        let number = if longest_in_full.brief(lang).len() > total.brief(lang).len() {
            &longest_in_full
        } else {
            total
        };
        Caption::new(number, total, Some(played), names, lang)
    }

    pub fn sentence(&self) -> String {
        format!("{}{}", self.lead, self.action)
    }
}

/// A disk, a cell or a count of them, with its digits grouped.
pub fn count(number: u32) -> String {
    Step::from(number).grouped()
}

pub fn describe_move(played: Move, names: &PegNames, lang: Lang) -> String {
    match played {
        Move::Disk { disk, from, to } => say!(
            lang,
            words::caption::DISK_MOVE,
            disk,
            from = names.of(from),
            to = names.of(to)
        ),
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
    if stack.is_empty() {
        return words::caption::EMPTY_PEG.get(lang).to_owned();
    }
    let runs = || stack.chunk_by(|below, above| *below == above + 1);
    if runs().nth(MOST_RUNS).is_none() {
        return describe_disk_runs(runs());
    }
    let mut top: Vec<&[u32]> = runs().rev().take(RUNS_AT_EACH_END).collect();
    top.reverse();
    format!(
        "{}, {ELLIPSIS}, {}",
        describe_disk_runs(runs().take(RUNS_AT_EACH_END)),
        describe_disk_runs(top.into_iter())
    )
}

fn describe_disk_runs<'a>(runs: impl Iterator<Item = &'a [u32]>) -> String {
    let mut phrases = Vec::new();
    for run in runs {
        match run {
            [bottom, _, .., top] => phrases.push(format!("{bottom}–{top}")),
            one_or_two => phrases.extend(one_or_two.iter().map(u32::to_string)),
        }
    }
    phrases.join(", ")
}

/// The position for someone who cannot see it.
pub fn describe_state(state: &State, names: &PegNames, lang: Lang) -> String {
    match state {
        State::Towers(towers) => describe_towers(towers, names, lang),
        State::Row(row) => describe_row(row, lang),
    }
}

/// Empty pegs are left out, unless there would be nothing to say.
fn describe_towers(towers: &Towers, names: &PegNames, lang: Lang) -> String {
    let mut phrases = Vec::new();
    for (peg, stack) in (0..towers.pegs()).map(Peg).zip(towers.stacks()) {
        if !stack.is_empty() || towers.disks() == 0 {
            phrases.push(format!("{}: {}", names.of(peg), runs(&stack, lang)));
        }
    }
    phrases.join("; ")
}

fn describe_row(row: &Row, lang: Lang) -> String {
    let mut phrases = Vec::new();
    for run in row.cells().chunk_by(|left, right| left == right) {
        if phrases.len() == MOST_RUNS {
            phrases.push(ELLIPSIS.to_owned());
            break;
        }
        let length = run.len();
        phrases.push(match run[0] {
            Cell::White => say!(lang, words::caption::WHITE_RUN, length),
            Cell::Black => say!(lang, words::caption::BLACK_RUN, length),
            Cell::Gap => say!(lang, words::caption::EMPTY_RUN, length),
        });
    }
    phrases.join(", ")
}
