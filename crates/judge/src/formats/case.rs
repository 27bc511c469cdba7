//! One question of an input.

use crate::InputError;
use crate::formats::count::CountQuestion;
use crate::formats::format::{Detail, Prefix};
use crate::formats::print::{Labels, PEGS};
use crate::formats::step_question::{StepQuestion, puzzle_of, question_fields, tower_fields};
use anystep_solver::{Field, Fields, Lang, Peg, PegNames, Puzzle, Step, Towers};
use std::rc::Rc;

// The sizes of the parts of an answer, in bytes, for an estimate of the whole.
/// `1 3` and its line break.
const NUMBERED_MOVE_SIZE: u32 = 4;
/// `a->1->c` and its line break.
const ARROWS_SIZE: u32 = 8;
/// `move 10 from A to C` and its line break.
const SENTENCE_SIZE: u32 = 20;
/// What a row has besides its stones: the prefix, the gap and the line break.
const ROW_TRIMMINGS_SIZE: u32 = 12;
/// Up to four digits and a space.
const LISTED_DISK_SIZE: u32 = 5;
/// An answer of one short line.
const SHORT_ANSWER_SIZE: u32 = 8;

/// Judges ask millions of questions that fit a machine word, and a [`Step`] would allocate for
/// each.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Number {
    Small(u64),
    Big(Step),
}

impl Number {
    pub fn bits(&self) -> u32 {
        match self {
            Number::Small(value) => u64::BITS - value.leading_zeros(),
            Number::Big(step) => step.bits(),
        }
    }

    pub fn to_step(&self) -> Step {
        match self {
            Number::Small(value) => Step::from(*value),
            Number::Big(step) => step.clone(),
        }
    }
}

/// An [`Asks`](crate::formats::format::Asks), with what the input gives for it besides n.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Question {
    AtStep {
        detail: Detail,
        m: Number,
    },
    Occurs(Towers),
    AllMoves,
    /// The classic tower's total, without its moves.
    Total,
    Count(CountQuestion),
    NamedMoves(Labels),
    ShortestWay {
        start: Towers,
        goal: Towers,
    },
    Rows(Prefix),
}

/// One question of an input, known to be valid. [`Cases`](crate::Cases) reads them.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// Counted from 1.
    pub number: u32,
    /// How many disks, or pairs of stones.
    pub n: u32,
    pub(crate) question: Question,
}

impl Case {
    /// The step asked for, if it asks for one.
    pub fn m(&self) -> Option<Step> {
        self.step_question().map(|question| question.m)
    }

    /// What it asks, as `n = 3, m = 4`. A long m is shortened.
    pub fn label(&self, lang: Lang) -> String {
        let n = self.n;
        match &self.question {
            Question::AtStep { m, .. } => format!("n = {n}, m = {}", m.to_step().brief(lang)),
            Question::Count(CountQuestion { k: Some(k), .. }) => format!("n = {n}, k = {k}"),
            _ => format!("n = {n}"),
        }
    }

    /// The options that open it on the board.
    pub fn fields(&self) -> Fields {
        self.fields_at(&self.step())
    }

    /// What its format calls the pegs.
    pub fn peg_names(&self) -> PegNames {
        self.labels().names()
    }

    /// About how many bytes its answer has.
    pub fn answer_size(&self) -> Step {
        let line_size = match self.question {
            Question::AtStep {
                detail: Detail::Pegs,
                ..
            } => return Step::from(self.n * LISTED_DISK_SIZE),
            Question::AtStep { .. } | Question::Occurs(_) => return Step::from(SHORT_ANSWER_SIZE),
            // A decimal digit holds more than three bits.
            Question::Total => return Step::from(self.n / 3 + SHORT_ANSWER_SIZE),
            Question::Count(_) => return Step::from(self.n / 2 + SHORT_ANSWER_SIZE),
            Question::AllMoves => NUMBERED_MOVE_SIZE,
            Question::NamedMoves(_) => ARROWS_SIZE,
            Question::ShortestWay { .. } => SENTENCE_SIZE,
            Question::Rows(_) => 2 * self.n + ROW_TRIMMINGS_SIZE,
        };
        let lines = match self.puzzle() {
            Ok(puzzle) => puzzle.total().clone(),
            // No listing is longer than this. Answering the case reports the error.
            Err(_) => Step::ones(self.n),
        };
        lines.times(line_size)
    }

    /// How many lines its answer has, or for a listing each step of it.
    pub(crate) fn lines_in_answer(&self) -> u64 {
        match self.question {
            Question::AtStep {
                detail: Detail::Pegs,
                ..
            } => PEGS.len() as u64,
            _ => 1,
        }
    }

    pub(crate) fn labels(&self) -> Labels {
        match self.question {
            Question::AtStep {
                detail: Detail::Move,
                ..
            }
            | Question::AllMoves
            | Question::Total => Labels::NUMBERS,
            Question::NamedMoves(labels) => labels,
            Question::AtStep { .. }
            | Question::Occurs(_)
            | Question::Count(_)
            | Question::ShortestWay { .. }
            | Question::Rows(_) => Labels::LETTERS,
        }
    }

    pub(crate) fn step_question(&self) -> Option<StepQuestion> {
        let Question::AtStep { detail, m } = &self.question else {
            return None;
        };
        Some(StepQuestion {
            detail: *detail,
            n: self.n,
            m: m.to_step(),
        })
    }

    pub(crate) fn puzzle(&self) -> Result<Rc<dyn Puzzle>, InputError> {
        puzzle_of(&self.puzzle_fields()).ok_or_else(InputError::unanswerable)
    }

    /// The options that show its puzzle at a step.
    pub(crate) fn fields_at(&self, step: &Step) -> Fields {
        let mut fields = self.puzzle_fields().with(Field::Step, &step.to_string());
        if self.labels() != Labels::LETTERS {
            fields.set(Field::Labels, Some(&self.peg_names().to_string()));
        }
        fields
    }

    /// The step that it is about, which for a listing is the first.
    pub(crate) fn step(&self) -> Step {
        match &self.question {
            Question::AtStep { m, .. } => m.to_step(),
            Question::Occurs(position) => nearest_step(position),
            Question::AllMoves
            | Question::Total
            | Question::Count(_)
            | Question::NamedMoves(_)
            | Question::ShortestWay { .. }
            | Question::Rows(_) => Step::ZERO,
        }
    }

    fn puzzle_fields(&self) -> Fields {
        let sized = || Fields::default().with(Field::N, &self.n.to_string());
        match &self.question {
            Question::AtStep { detail, .. } => question_fields(*detail, self.n),
            Question::Occurs(_) | Question::AllMoves | Question::Total => {
                tower_fields(self.n, Peg::C)
            }
            Question::Count(question) => question.fields(self.n),
            Question::NamedMoves(_) => tower_fields(self.n, Peg::B),
            Question::ShortestWay { start, goal } => sized()
                .with(Field::Puzzle, "hanoi-any")
                .with(Field::Start, &start.letters())
                .with(Field::Goal, &goal.letters()),
            Question::Rows(_) => sized().with(Field::Puzzle, "stones"),
        }
    }
}

/// The step of the classic tower that agrees with `position` on the most large disks.
fn nearest_step(position: &Towers) -> Step {
    let mut step = Step::ZERO;
    let mut from = Peg::A;
    let mut to = Peg::C;
    for (bit, &peg) in position.places().iter().enumerate().rev() {
        let spare = from.third(to);
        if peg == to {
            // This disk has moved, and the smaller ones are following it from the spare peg.
            step.set_bit(bit as u32, true);
            from = spare;
        } else {
            to = spare;
        }
    }
    step
}
