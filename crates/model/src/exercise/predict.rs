//! `mode=predict`: before each call, the learner gives its arguments.
//!
//! The player's place is all the progress that there is. A question is open whenever the next stop enters a call.

use super::call_text;
use crate::Model;
use crate::view::BoardView;
use anystep_diagnosis::function::Arguments;
use anystep_solver::{Call, Event, Lang, PegNames, PegRole, PegRoles, Step};
use anystep_words::{predict as words, say};

/// A call that is about to be made.
#[derive(Clone, Debug, PartialEq)]
pub struct CallQuestion {
    pub caller: Arguments,
    /// Whether it is the caller's first call, which clears the way.
    pub is_first: bool,
    /// Its place among the calls of the range, from 1.
    pub number: Step,
    answer: Arguments,
}

pub(super) fn arguments_of(call: &Call) -> Option<Arguments> {
    let tower = call.task.tower()?;
    Some(Arguments::between(
        tower.disks.count(),
        tower.from?,
        tower.to?,
    ))
}

impl Model {
    /// `None` unless the next stop enters a call. The outermost call is given.
    pub fn call_question(&self) -> Option<CallQuestion> {
        let next = self
            .pace()
            .stops
            .after(self.playhead.place(), self.range())?;
        let open = self.walk().open_calls(&next.step, next.event);
        if open.latest != Event::Entered {
            return None;
        }
        let calls = self
            .solution
            .calls_at(&open.number, open.depth.checked_sub(2)?, 2)
            .calls;
        let [caller, call] = calls.as_slice() else {
            return None;
        };
        // The calls that begin at one step get smaller by one disk each, down to 1.
        let up_to_here = self
            .calls_before(&next.step.more(1))
            .less(call.task.size() - 1);
        Some(CallQuestion {
            caller: arguments_of(caller)?,
            is_first: call.start == caller.start,
            number: up_to_here.since(&self.calls_before(&self.range().first)),
            answer: arguments_of(call)?,
        })
    }

    /// How many calls there are to predict.
    pub fn calls_in_range(&self) -> Step {
        let range = self.range();
        self.calls_before(&range.last)
            .since(&self.calls_before(&range.first))
    }

    /// How many inner calls begin before a step.
    ///
    /// At step 0, n − 1 of them begin, and at a later step as many as it has trailing zeros. Up to m, those sum to m
    /// less its number of ones.
    fn calls_before(&self, step: &Step) -> Step {
        if step.is_zero() {
            return Step::ZERO;
        }
        let last = step.less(1);
        let ones = last.words().into_iter().map(u32::count_ones).sum();
        last.less(ones).more(self.solution.spec().n() - 1)
    }

    /// The innermost open call.
    pub fn running_arguments(&self) -> Option<Arguments> {
        let open = self.open_calls();
        arguments_of(
            &self
                .solution
                .call_at(&open.number, open.depth.checked_sub(1)?)?,
        )
    }

    /// The pegs have their roles in the call that is open, which the learner reasons from.
    pub fn predict_board(&self) -> Option<BoardView> {
        let mut board = self.board()?;
        board.marks.roles = Some(
            self.running_arguments()
                .map(|call| PegRoles::new(call.pegs))
                .unwrap_or_default(),
        );
        Some(board)
    }
}

impl CallQuestion {
    pub fn text(&self, names: &PegNames, lang: Lang) -> String {
        let caller = call_text(self.caller, names);
        if self.is_first {
            say!(lang, words::FIRST_CALL, caller)
        } else {
            say!(lang, words::SECOND_CALL, caller)
        }
    }

    /// The numbers of disks to choose from.
    pub fn sizes(&self) -> Vec<i32> {
        ((self.caller.n - 3).max(0)..=self.caller.n + 1).collect()
    }

    /// Why a guess is wrong, by its first wrong argument. `None` if it is right.
    pub fn objection(&self, guess: Arguments, names: &PegNames, lang: Lang) -> Option<String> {
        let disk = self.caller.n;
        let count = self.answer.n.unsigned_abs();
        let [from, to, spare] = self.caller.pegs.map(|peg| names.of(peg));
        let is_wrong = |role| guess.peg(role) != self.answer.peg(role);
        Some(match self.is_first {
            _ if guess == self.answer => return None,
            _ if guess.n != self.answer.n => say!(lang, words::WRONG_SIZE, disk),
            true if is_wrong(PegRole::From) => {
                say!(lang, words::FIRST_WRONG_FROM, count = count, disk, from)
            }
            true if is_wrong(PegRole::To) => {
                say!(lang, words::FIRST_WRONG_TO, count = count, disk, to, spare)
            }
            false if is_wrong(PegRole::From) => {
                say!(lang, words::SECOND_WRONG_FROM, count = count, spare)
            }
            false if is_wrong(PegRole::To) => {
                say!(lang, words::SECOND_WRONG_TO, count = count, disk, to)
            }
            _ => {
                let [from, to, _] = self.answer.pegs.map(|peg| names.of(peg));
                say!(lang, words::WRONG_SPARE, from, to)
            }
        })
    }
}
