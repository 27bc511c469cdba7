//! `mode=predict` with a listing of the descent: the learner finds one move, level by level.

use super::call_text;
use super::predict::arguments_of;
use crate::Model;
use crate::view::BoardView;
use anystep_diagnosis::function::Arguments;
use anystep_scene::{Marks, describe_state};
use anystep_solver::{Call, Lang, PegNames, PegRoles, Step, Text, parse_step};
use anystep_words::{predict as words, say};
use std::cmp::Ordering;

/// How many of the levels that are answered stay in view.
const SHOWN_LEVELS: u32 = 4;

/// One call on the way down to the move.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelQuestion {
    call: Call,
    arguments: Arguments,
    /// What is left of m on entering the call.
    rest: Step,
    /// The number, within the call, of its own move.
    middle: Step,
}

/// What is said to an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Right,
    Wrong(String),
    /// The text is no number, which does not count as a mistake.
    Unreadable(String),
}

/// The label of the choice for an m that is less than, equal to or greater than the middle.
pub fn side_label(side: Ordering) -> Text {
    match side {
        Ordering::Less => words::FIRST_HALF,
        Ordering::Equal => words::MIDDLE,
        Ordering::Greater => words::SECOND_HALF,
    }
}

impl Model {
    fn question_at(&self, depth: u32) -> Option<LevelQuestion> {
        let call = self.solution.call_at(self.step(), depth)?;
        Some(LevelQuestion {
            arguments: arguments_of(&call)?,
            rest: self.step().since(&call.start),
            middle: Step::power_of_two(call.task.size() - 1),
            call,
        })
    }

    /// `None` once the move is found, and at step 0, which has no move.
    pub fn level_question(&self) -> Option<LevelQuestion> {
        self.question_at(self.work.answered)
    }

    /// The latest levels that the learner has answered, outermost first.
    pub fn answered_levels(&self) -> Vec<LevelQuestion> {
        let answered = self.work.answered.min(self.solution.depth_at(self.step()));
        let depths = answered.saturating_sub(SHOWN_LEVELS)..answered;
        depths.filter_map(|depth| self.question_at(depth)).collect()
    }

    /// Until the move is found, the board shows where the call in question begins.
    pub fn descent_board(&self) -> Option<BoardView> {
        let Some(level) = self.level_question() else {
            return self.predict_board();
        };
        let frame = self.solution.frame(&level.call.start)?;
        Some(BoardView {
            description: describe_state(&frame.state, self.peg_names(), self.lang()),
            frame,
            progress: 1.0,
            shows_move: false,
            marks: Marks {
                outlined: Some(level.call.task.pieces()),
                roles: Some(PegRoles::new(level.arguments.pegs)),
                ..Marks::default()
            },
            ..self.board()?
        })
    }
}

impl LevelQuestion {
    pub fn side(&self) -> Ordering {
        self.rest.cmp(&self.middle)
    }

    /// What is left of m in the half that holds it.
    fn next_rest(&self) -> Step {
        match self.side() {
            Ordering::Greater => self.rest.since(&self.middle),
            Ordering::Less | Ordering::Equal => self.rest.clone(),
        }
    }

    /// The numbers are given in full, as the learner must reckon with them.
    pub fn text(&self, names: &PegNames, lang: Lang) -> String {
        say!(
            lang,
            words::WHICH_HALF,
            call = call_text(self.arguments, names),
            disk = self.arguments.n,
            middle = self.middle.grouped(),
            rest = self.rest.grouped(),
        )
    }

    /// The level as a comparison, once it is answered.
    pub fn summary(&self, lang: Lang) -> String {
        let [rest, middle, next] =
            [&self.rest, &self.middle, &self.next_rest()].map(|step| step.brief(lang));
        match self.side() {
            Ordering::Less => say!(lang, words::WENT_FIRST, rest, middle),
            Ordering::Equal => say!(lang, words::FOUND_MIDDLE, rest, disk = self.arguments.n),
            Ordering::Greater => say!(lang, words::WENT_SECOND, rest, middle, next),
        }
    }

    /// `typed` is what the learner takes to be left of m. The middle needs none.
    pub fn judge(&self, side: Ordering, typed: &str, lang: Lang) -> Judgement {
        let [rest, middle] = [&self.rest, &self.middle].map(|step| step.brief(lang));
        let disk = self.arguments.n;
        if side != self.side() {
            return Judgement::Wrong(match self.side() {
                Ordering::Less => say!(lang, words::IS_BEFORE, rest, middle, disk),
                Ordering::Equal => say!(lang, words::IS_MIDDLE, rest, disk),
                Ordering::Greater => say!(lang, words::IS_AFTER, rest, middle, disk),
            });
        }
        if side == Ordering::Equal {
            return Judgement::Right;
        }
        // A guess that is somewhat too large is wrong, rather than unreadable.
        let Ok(guess) = parse_step(typed, &self.call.moves.clone().times(u32::MAX)) else {
            return Judgement::Unreadable(words::TYPE_REST.get(lang).to_owned());
        };
        match side {
            _ if guess == self.next_rest() => Judgement::Right,
            Ordering::Greater if guess == self.next_rest().more(1) => {
                Judgement::Wrong(say!(lang, words::FORGOT_MIDDLE, disk, middle))
            }
            Ordering::Greater => Judgement::Wrong(say!(lang, words::SUBTRACT, middle)),
            Ordering::Less | Ordering::Equal => {
                Judgement::Wrong(words::NOTHING_SKIPPED.get(lang).to_owned())
            }
        }
    }
}
