//! The first thing wrong with an output.

use super::Cause;
use anystep_solver::{Fields, Illegal, Lang, Move, State};
use anystep_words::{self as words, say};

/// The longest stretch of a line that is quoted.
const QUOTED: usize = 240;

/// A position to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub state: State,
    /// A move to draw as an arrow.
    pub arrow: Option<Move>,
    /// A disk to ring.
    pub disk: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct IllegalMove {
    pub line: u32,
    /// Counted from 1.
    pub number: u64,
    pub rule: Illegal,
    /// The position before it.
    pub board: Board,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Counted from 1. `None` for text after the last answer.
    pub case: Option<u32>,
    /// The line of the output.
    pub line: u32,
    /// That line, and what it should be. `None` where there is no line.
    pub yours: Option<String>,
    pub right: Option<String>,
    /// Each reproduces the wrong answer exactly. Several may.
    pub causes: Vec<Cause>,
    /// `None` where the answer describes no position.
    pub your_board: Option<Board>,
    pub right_board: Option<Board>,
    /// In a list of moves, the first that breaks a rule. It may come after the first wrong one.
    pub illegal: Option<IllegalMove>,
    /// The options that open the right answer on the board.
    pub fields: Fields,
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
    pub fn message(&self, lang: Lang) -> String {
        say!(
            lang,
            words::mistake::ILLEGAL_MOVE,
            number = self.number,
            line = self.line,
            rule = self.rule.message(lang)
        )
    }
}

impl Mistake {
    /// Of long lines, it quotes the part around their first difference.
    pub(super) fn new(
        case: Option<u32>,
        line: u32,
        yours: Option<&[u8]>,
        right: Option<&[u8]>,
        fields: Fields,
    ) -> Mistake {
        let alike = yours
            .unwrap_or_default()
            .iter()
            .zip(right.unwrap_or_default())
            .take_while(|(a, b)| a == b)
            .count();
        let start = if alike < QUOTED - 20 {
            0
        } else {
            alike - QUOTED / 2
        };
        let quote = |line: &[u8]| {
            let end = line.len().min(start + QUOTED);
            let dots = |is_cut| if is_cut { "…" } else { "" };
            let text = String::from_utf8_lossy(&line[start..end]).replace(
                |letter: char| letter.is_control() && letter != '\t',
                "\u{FFFD}",
            );
            format!("{}{text}{}", dots(start > 0), dots(end < line.len()))
        };
        let (yours, right) = (yours.map(quote), right.map(quote));
        Mistake {
            case,
            line,
            yours,
            right,
            causes: Vec::new(),
            your_board: None,
            right_board: None,
            illegal: None,
            fields,
        }
    }

    pub fn heading(&self, lang: Lang) -> String {
        match self.case {
            Some(case) => say!(lang, words::mistake::IN_CASE, case, line = self.line),
            None => say!(lang, words::mistake::AFTER_LAST_CASE, line = self.line),
        }
    }

    /// The label and the text of the two lines: yours, then the right one.
    pub fn lines(&self, lang: Lang) -> [(&'static str, &str); 2] {
        let nothing = words::mistake::NO_LINE.get(lang);
        [
            (words::mistake::YOURS, &self.yours),
            (words::mistake::RIGHT, &self.right),
        ]
        .map(|(label, line)| (label.get(lang), line.as_deref().unwrap_or(nothing)))
    }

    /// The causes and the illegal move, a sentence each.
    pub fn remarks(&self, lang: Lang) -> Vec<String> {
        let causes = self.causes.iter().map(|cause| cause.message(lang));
        causes
            .chain(self.illegal.as_ref().map(|illegal| illegal.message(lang)))
            .collect()
    }
}
