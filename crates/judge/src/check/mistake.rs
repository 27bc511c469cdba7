//! The first thing wrong with an output.

use crate::text::visible::visible;
use anystep_solver::{Fields, Illegal, Lang, Move, PegNames, State};
use anystep_words::{self as words, say};

/// The longest stretch of a line that is quoted, in bytes.
const LONGEST_QUOTE: usize = 240;
/// A quote shows at least this much from the first difference on.
const SHOWN_AFTER_DIFFERENCE: usize = 20;

/// A position to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// Where the pieces are.
    pub state: State,
    /// A move to draw as an arrow.
    pub arrow: Option<Move>,
    /// A disk to ring.
    pub disk: Option<u32>,
}

/// A move of an output that breaks a rule.
#[derive(Clone, Debug, PartialEq)]
pub struct IllegalMove {
    /// The line of the output, counted from 1.
    pub line: u32,
    /// Which move it is, counted from 1.
    pub number: u64,
    /// The rule that it breaks.
    pub rule: Illegal,
    /// The position before it.
    pub board: Board,
}

/// A legal move that leaves every shortest way.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongMove {
    /// The line of the output, counted from 1.
    pub line: u32,
    pub yours: Board,
    /// `None` if the goal was already reached.
    pub right: Option<Board>,
}

/// The first thing wrong with an output.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Counted from 1. `None` for text after the last answer.
    pub case: Option<u32>,
    /// The line of the output, counted from 1.
    pub line: u32,
    /// That line, or the part of a long one around the difference. `None` if the output has ended.
    pub yours: Option<String>,
    /// What it should be. `None` if the output should have ended.
    pub right: Option<String>,
    /// The wrong answer as a picture. `None` where it describes no position.
    pub your_board: Option<Board>,
    /// The right answer as a picture. `None` where one would not help, as for spacing.
    pub right_board: Option<Board>,
    /// In a list of moves, the first that breaks a rule. It may come after the first wrong one.
    pub illegal: Option<IllegalMove>,
    /// In a list whose total is the first mistake, the first move that leaves every shortest way.
    pub wrong_move: Option<WrongMove>,
    /// The options that open the right answer on the board.
    pub fields: Fields,
}

/// A line of an output and what it should be. `None` where there is no line.
#[derive(Clone, Copy)]
pub(super) struct Difference<'a> {
    pub line: u32,
    pub yours: Option<&'a [u8]>,
    pub right: Option<&'a [u8]>,
}

impl Board {
    pub(super) fn of(state: State) -> Board {
        Board {
            state,
            arrow: None,
            disk: None,
        }
    }
}

impl IllegalMove {
    /// The move, its line and the rule, in a sentence or two.
    pub fn message(&self, names: &PegNames, lang: Lang) -> String {
        say!(
            lang,
            words::mistake::ILLEGAL_MOVE,
            number = self.number,
            line = self.line,
            rule = self.rule.message(names, lang)
        )
    }
}

impl Mistake {
    /// A mistake that has no pictures yet.
    pub(super) fn new(case: Option<u32>, difference: Difference, fields: Fields) -> Mistake {
        let start = difference.quote_start();
        Mistake {
            case,
            line: difference.line,
            yours: difference.yours.map(|line| quote(line, start)),
            right: difference.right.map(|line| quote(line, start)),
            your_board: None,
            right_board: None,
            illegal: None,
            wrong_move: None,
            fields,
        }
    }

    /// Where it is: the case and the line.
    pub(super) fn heading(&self, lang: Lang) -> String {
        match self.case {
            Some(case) => say!(lang, words::mistake::IN_CASE, case, line = self.line),
            None => say!(lang, words::mistake::AFTER_LAST_CASE, line = self.line),
        }
    }

    /// The label and the text of the two lines: yours, then the right one.
    pub fn lines(&self, lang: Lang) -> [(&'static str, &str); 2] {
        let no_line = words::mistake::NO_LINE.get(lang);
        let yours = self.yours.as_deref().unwrap_or(no_line);
        let right = self.right.as_deref().unwrap_or(no_line);
        [
            (words::mistake::YOURS.get(lang), yours),
            (words::mistake::RIGHT.get(lang), right),
        ]
    }
}

impl Difference<'_> {
    /// Where both quotes begin: at the start if that shows the difference, or else so that it is in
    /// the middle.
    fn quote_start(&self) -> usize {
        let (Some(yours), Some(right)) = (self.yours, self.right) else {
            return 0;
        };
        let alike = yours.iter().zip(right).take_while(|(a, b)| a == b).count();
        if alike + SHOWN_AFTER_DIFFERENCE < LONGEST_QUOTE {
            0
        } else {
            alike - LONGEST_QUOTE / 2
        }
    }
}

fn quote(line: &[u8], start: usize) -> String {
    let end = line.len().min(start + LONGEST_QUOTE);
    let text = visible(&line[start..end]);
    let before = if start > 0 { "…" } else { "" };
    let after = if end < line.len() { "…" } else { "" };
    format!("{before}{text}{after}")
}
