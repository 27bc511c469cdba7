//! The `attempt` option: what a reader has done in `mode=try`.

use super::moves::{SEPARATORS, parse_moves, write_moves};
use super::tidy::{SENTENCE_MARKS, is_too_long, tidy};
use crate::{Error, Field, Problem, Range, State, Step, Valid, WrittenMove};
use anystep_words::advice::ATTEMPT;

const FROM: &str = "from";
const BLOCK: &str = "block";
const FINISH: &str = "finish";
const UNDO: &str = "undo";
/// Each Finish has to be solved afresh when the attempt is opened, so their number is limited.
const MOST_FINISHES: usize = 100;

/// What one Undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A move by hand.
    Move(WrittenMove),
    /// The player made this many moves of a shortest way to the goal.
    Finish(Step),
}

/// An attempt, as `from4,BC,CA,finish2,undo1`. Only playing it shows whether its moves are legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    /// The step at which the reader took over.
    pub from: Step,
    /// How many of the smallest disks moved as one piece. It is 1 if none did.
    pub block: u32,
    /// Every turn, including those that were undone.
    pub turns: Vec<Turn>,
    /// How many of the last turns were undone, and can be redone.
    pub undone: usize,
}

fn refuse(problem: Problem, quoted: &str) -> Error {
    Error::new(Field::Attempt, problem, quoted, Valid::Advice(ATTEMPT))
}

fn unknown(word: &str) -> Error {
    refuse(Problem::UnknownValue, word)
}

fn read_turn(word: &str, start: &State) -> Option<Turn> {
    if let Some(digits) = word.strip_prefix(FINISH) {
        let moves = Step::from_digits(digits, 10).filter(|moves| !moves.is_zero());
        return moves.map(Turn::Finish);
    }
    match parse_moves(word, start).ok()?[..] {
        [written] => Some(Turn::Move(written)),
        _ => None,
    }
}

impl Turn {
    fn word(&self) -> String {
        match self {
            Turn::Move(written) => write_moves(&[*written]),
            Turn::Finish(moves) => format!("{FINISH}{moves}"),
        }
    }

    /// The error for a turn that breaks a rule at its place in the attempt.
    pub fn as_illegal(&self) -> Error {
        refuse(Problem::IllegalMove, &self.word())
    }
}

impl Transcript {
    /// Reads the turns up to the first bad word, whose error comes with them.
    pub(super) fn parse(
        typed: &str,
        start: &State,
        range: &Range,
        step: &Step,
    ) -> Result<(Transcript, Option<Error>), Error> {
        if is_too_long(typed) {
            return Err(refuse(Problem::OverLimit, typed));
        }
        let text = tidy(typed);
        let mut words: Vec<&str> = text
            .trim_end_matches(SENTENCE_MARKS)
            .split(SEPARATORS)
            .collect();
        words.retain(|word| !word.is_empty());

        let undo = words.pop_if(|word| word.starts_with(UNDO));
        let mut words = words.into_iter().peekable();
        let mut from = step.clone();
        if let Some(word) = words.next_if(|word| word.starts_with(FROM)) {
            from = Step::from_digits(&word[FROM.len()..], 10).ok_or_else(|| unknown(word))?;
            if !range.contains(&from) {
                return Err(refuse(Problem::OutsideRange, word));
            }
        }
        let mut block = 1;
        if let Some(word) = words.next_if(|word| word.starts_with(BLOCK)) {
            block = word[BLOCK.len()..].parse().map_err(|_| unknown(word))?;
        }
        let mut transcript = Transcript {
            from,
            block,
            turns: Vec::new(),
            undone: 0,
        };
        let error = transcript.take_words(words, undo, start).err();
        if transcript.finishes() > MOST_FINISHES {
            return Err(refuse(Problem::OverLimit, typed));
        }
        Ok((transcript, error))
    }

    fn take_words<'a>(
        &mut self,
        turns: impl Iterator<Item = &'a str>,
        undo: Option<&str>,
        start: &State,
    ) -> Result<(), Error> {
        for word in turns {
            let turn = read_turn(word, start).ok_or_else(|| unknown(word))?;
            self.turns.push(turn);
        }
        if let Some(word) = undo {
            let undone = word[UNDO.len()..].parse().map_err(|_| unknown(word))?;
            if undone > self.turns.len() {
                return Err(refuse(Problem::TooLarge, word));
            }
            self.undone = undone;
        }
        Ok(())
    }

    fn finishes(&self) -> usize {
        let is_finish = |turn: &&Turn| matches!(turn, Turn::Finish(_));
        self.turns.iter().filter(is_finish).count()
    }

    /// The text of the option, in an address whose step is `step`.
    pub fn text(&self, step: &Step) -> String {
        let mut words = Vec::new();
        if self.from != *step {
            words.push(format!("{FROM}{}", self.from));
        }
        if self.block > 1 {
            words.push(format!("{BLOCK}{}", self.block));
        }
        words.extend(self.turns.iter().map(Turn::word));
        if self.undone > 0 {
            words.push(format!("{UNDO}{}", self.undone));
        }
        words.join(",")
    }

    /// Whether the option has room for it, beside any step.
    pub fn fits(&self) -> bool {
        self.finishes() <= MOST_FINISHES && !is_too_long(&self.text(&self.from.more(1)))
    }
}
