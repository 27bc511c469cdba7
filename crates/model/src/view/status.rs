//! What is said to the reader during an attempt.

use crate::{Advice, Attempt, Feedback, Model, Subgoal};
use anystep_scene::{Held, Position, describe_move};
use anystep_solver::{Cell, Illegal, Move, Peg, Row, State, Step, Ui};
use anystep_words::{attempt as words, say, stepping, timeline};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatusTone {
    Plain,
    /// An answer that the reader should not miss.
    Notice,
    Refusal,
    Praise,
}

/// An action that is offered beside the status message.
#[derive(Clone, Debug, PartialEq)]
pub enum Suggestion {
    /// Undo back to the solution.
    Return,
    TakeOverAt(Step),
    ShowRecursion,
    LargerPuzzle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StatusMessage {
    pub text: String,
    pub tone: StatusTone,
    pub suggestions: Vec<Suggestion>,
}

impl StatusMessage {
    pub fn new(tone: StatusTone, text: impl Into<String>) -> StatusMessage {
        StatusMessage {
            text: text.into(),
            tone,
            suggestions: Vec::new(),
        }
    }

    fn suggesting(mut self, suggestion: Option<Suggestion>) -> StatusMessage {
        self.suggestions.extend(suggestion);
        self
    }
}

impl Model {
    /// `frame` is the position on show.
    pub(super) fn status(&self, attempt: &Attempt, frame: &Position) -> StatusMessage {
        let lang = self.lang();
        if let Some(feedback) = attempt.feedback() {
            return self.answer(feedback);
        }
        if let Some(piece) = attempt
            .held()
            .and_then(|held| self.held_piece(held, &frame.state))
        {
            return StatusMessage::new(StatusTone::Plain, say!(lang, words::HOLDING, piece));
        }
        if frame.state == self.solution.rules().goal {
            return self.at_goal(attempt);
        }
        let playhead = attempt.playhead();
        if playhead.is_playing() {
            return StatusMessage::new(StatusTone::Plain, words::FINISHING.get(lang));
        }
        if let Some(text) = frame.state.row().and_then(|row| self.near_miss(row, frame)) {
            return StatusMessage::new(StatusTone::Notice, text);
        }
        if attempt.has_turns() && attempt.transcript().is_none() {
            return StatusMessage::new(StatusTone::Plain, words::TOO_LONG_TO_KEEP.get(lang));
        }
        let text = match (frame.played, &frame.state) {
            (Some(played), _) if !playhead.is_at_first() => {
                say!(lang, words::MOVED, played = self.describe_turn(played))
            }
            _ if attempt.block().is_some() => words::HOW_TO_MOVE_BLOCK.get(lang).to_owned(),
            (_, State::Towers(_)) => words::HOW_TO_MOVE_DISK.get(lang).to_owned(),
            (_, State::Row(_)) => words::HOW_TO_MOVE_PAIR.get(lang).to_owned(),
        };
        StatusMessage::new(StatusTone::Plain, text)
    }

    fn answer(&self, feedback: &Feedback) -> StatusMessage {
        let lang = self.lang();
        let names = self.peg_names();
        let notice = |text: String| StatusMessage::new(StatusTone::Notice, text);
        match *feedback {
            Feedback::Refused(Illegal::NotOnTop { disk, peg }) => StatusMessage::new(
                StatusTone::Refusal,
                say!(lang, words::BURIED, disk, peg = names.of(peg)),
            ),
            Feedback::Refused(rule) => {
                StatusMessage::new(StatusTone::Refusal, rule.message(names, lang))
            }
            Feedback::Advice(Advice::Shortest(next)) => notice(say!(
                lang,
                words::HINT_SHORTEST,
                played = self.describe_turn(next)
            )),
            Feedback::Advice(Advice::Follow(next)) => notice(say!(
                lang,
                words::HINT_FOLLOW,
                played = self.describe_turn(next)
            )),
            Feedback::Advice(Advice::Return(_)) => {
                notice(words::HINT_RETURN.get(lang).into()).suggesting(Some(Suggestion::Return))
            }
            Feedback::Subgoal(Subgoal::ClearWay { disk, target }) => notice(say!(
                lang,
                words::HINT_CLEAR_WAY,
                disk,
                peg = names.of(target)
            )),
            Feedback::Subgoal(Subgoal::MoveLargest) => notice(words::HINT_LARGEST.get(lang).into()),
            Feedback::Subgoal(Subgoal::ReturnBlock) => notice(words::HINT_BLOCK.get(lang).into()),
            Feedback::Resumed { ref watched } => notice(words::RESUMED.get(lang).into())
                .suggesting(Some(Suggestion::TakeOverAt(watched.clone()))),
        }
    }

    /// The block's disks in words, if `disk` is its top.
    fn block_with(&self, disk: u32) -> Option<String> {
        let block = self.attempt.as_ref()?.block().filter(|_| disk == 1)?;
        Some(say!(self.lang(), timeline::DISKS, count = block.count()))
    }

    fn describe_turn(&self, played: Move) -> String {
        let names = self.peg_names();
        if let Move::Disk { disk, from, to } = played
            && let Some(disks) = self.block_with(disk)
        {
            let way = format!("{} → {}", names.of(from), names.of(to));
            return say!(self.lang(), stepping::HOP, disks, way);
        }
        describe_move(played, names, self.lang())
    }

    fn held_piece(&self, held: Held, state: &State) -> Option<String> {
        let lang = self.lang();
        Some(match state {
            State::Towers(towers) => {
                let disk = towers.top(Peg(held.spot.try_into().ok()?))?;
                self.block_with(disk)
                    .unwrap_or_else(|| say!(lang, timeline::DISK, disk))
            }
            State::Row(_) => say!(
                lang,
                timeline::CELLS,
                first = held.spot,
                last = held.spot + 1
            ),
        })
    }

    /// Only the reader's own moves earn praise.
    fn at_goal(&self, attempt: &Attempt) -> StatusMessage {
        let lang = self.lang();
        let made = attempt.moves_made();
        let moves = made.brief(lang);
        let own = attempt.moves_by_hand();
        if made.is_zero() {
            return StatusMessage::new(StatusTone::Plain, words::AT_GOAL.get(lang));
        }
        if own < made {
            let text = say!(lang, words::FINISHED_FOR_YOU, moves, own = own.brief(lang));
            return StatusMessage::new(StatusTone::Notice, text);
        }
        let is_shortest = attempt.fewest_from_origin().as_ref() == Some(&made);
        let text = if !attempt.origin().is_zero() {
            let step = attempt.origin().brief(lang);
            if is_shortest {
                say!(lang, words::SOLVED_REST_FEWEST, step, moves)
            } else {
                say!(lang, words::SOLVED_REST, step, moves)
            }
        } else if made > *attempt.best() {
            say!(lang, words::SOLVED, moves)
        } else if attempt.is_best_proved() {
            say!(lang, words::SOLVED_FEWEST, moves)
        } else {
            say!(lang, words::SOLVED_BEST, moves)
        };
        let larger = self.larger_puzzle().map(|_| Suggestion::LargerPuzzle);
        // A quiet figure has no way back from watching, and a list of moves has no calls.
        let can_show_recursion = self.look.ui == Ui::Full && self.solution.own_moves().is_none();
        StatusMessage::new(StatusTone::Praise, text)
            .suggesting(can_show_recursion.then_some(Suggestion::ShowRecursion))
            .suggesting(larger)
    }

    /// Returns a message for a row whose colours alternate, though it is not the goal.
    fn near_miss(&self, row: &Row, frame: &Position) -> Option<String> {
        let lang = self.lang();
        let stones = || row.cells().iter().filter(|&&cell| cell != Cell::Gap);
        if stones()
            .zip(stones().skip(1))
            .any(|(left, right)| left == right)
        {
            return None;
        }
        // Tait's puzzle takes as many moves as there are pairs, and no solution takes fewer.
        let is_shortest = frame.number == self.solution.spec().n().into();
        let text = match row.cells() {
            [Cell::Gap, Cell::Gap, Cell::Black, ..] if is_shortest => words::FOUND_TAIT,
            [Cell::Gap, Cell::Gap, Cell::Black, ..] => words::TAITS_GOAL,
            [Cell::Gap, Cell::Gap, Cell::White, ..] => words::TEXTBOOKS_GOAL,
            _ => words::GAP_ELSEWHERE,
        };
        Some(text.get(lang).to_owned())
    }
}
