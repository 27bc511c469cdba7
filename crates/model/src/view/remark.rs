//! What is said to the reader during an attempt.

use crate::{Advice, Attempt, Model, Note};
use anystep_scene::{Held, Position, describe_move};
use anystep_solver::{Cell, Illegal, Peg, Row, State, Step};
use anystep_words::{attempt as words, say, timeline};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoteTone {
    Plain,
    /// An answer that the reader should not miss.
    Notice,
    Refusal,
    Praise,
}

/// A way on, which stands beside a remark.
#[derive(Clone, Debug, PartialEq)]
pub enum Suggestion {
    /// Undo back to the solution.
    Return,
    TakeOverAt(Step),
    LargerPuzzle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub text: String,
    pub tone: NoteTone,
    pub suggestion: Option<Suggestion>,
}

fn remark(tone: NoteTone, text: impl Into<String>) -> Remark {
    Remark {
        text: text.into(),
        tone,
        suggestion: None,
    }
}

impl Remark {
    fn suggesting(self, suggestion: Option<Suggestion>) -> Remark {
        Remark { suggestion, ..self }
    }
}

impl Model {
    /// `frame` is the position on show.
    pub(super) fn remark(&self, attempt: &Attempt, frame: &Position) -> Remark {
        let lang = self.lang();
        if let Some(note) = attempt.note() {
            return self.answer(note);
        }
        if let Some(piece) = attempt
            .held()
            .and_then(|held| self.held_piece(held, &frame.state))
        {
            return remark(NoteTone::Plain, say!(lang, words::HOLDING, piece));
        }
        if frame.state == self.solution.rules().goal {
            return self.at_goal(attempt);
        }
        let playhead = attempt.playhead();
        if playhead.is_playing() {
            return remark(NoteTone::Plain, words::FINISHING.get(lang));
        }
        if let Some(text) = frame.state.row().and_then(|row| self.near_miss(row, frame)) {
            return remark(NoteTone::Notice, text);
        }
        if attempt.has_turns() && attempt.transcript().is_none() {
            return remark(NoteTone::Plain, words::TOO_LONG_TO_KEEP.get(lang));
        }
        let text = match (frame.played, &frame.state) {
            (Some(played), _) if !playhead.is_at_first() => {
                say!(
                    lang,
                    words::MOVED,
                    played = describe_move(played, self.peg_names(), lang)
                )
            }
            (_, State::Towers(_)) => words::HOW_TO_MOVE_DISK.get(lang).to_owned(),
            (_, State::Row(_)) => words::HOW_TO_MOVE_PAIR.get(lang).to_owned(),
        };
        remark(NoteTone::Plain, text)
    }

    fn answer(&self, note: &Note) -> Remark {
        let lang = self.lang();
        let names = self.peg_names();
        let notice = |text: String| remark(NoteTone::Notice, text);
        match *note {
            Note::Refused(Illegal::NotOnTop { disk, peg }) => remark(
                NoteTone::Refusal,
                say!(lang, words::BURIED, disk, peg = names.of(peg)),
            ),
            Note::Refused(rule) => remark(NoteTone::Refusal, rule.message_with(names, lang)),
            Note::Advice(Advice::Shortest(next)) => notice(say!(
                lang,
                words::HINT_SHORTEST,
                played = describe_move(next, names, lang)
            )),
            Note::Advice(Advice::Follow(next)) => notice(say!(
                lang,
                words::HINT_FOLLOW,
                played = describe_move(next, names, lang)
            )),
            Note::Advice(Advice::Return(_)) => {
                notice(words::HINT_RETURN.get(lang).into()).suggesting(Some(Suggestion::Return))
            }
            Note::Resumed { ref watched } => notice(words::RESUMED.get(lang).into())
                .suggesting(Some(Suggestion::TakeOverAt(watched.clone()))),
        }
    }

    fn held_piece(&self, held: Held, state: &State) -> Option<String> {
        let lang = self.lang();
        Some(match state {
            State::Towers(towers) => {
                let disk = towers.top(Peg(held.spot.try_into().ok()?))?;
                say!(lang, timeline::DISK, disk)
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
    fn at_goal(&self, attempt: &Attempt) -> Remark {
        let lang = self.lang();
        let made = attempt.moves_made();
        let moves = made.brief(lang);
        let own = attempt.moves_by_hand();
        if made.is_zero() {
            return remark(NoteTone::Plain, words::AT_GOAL.get(lang));
        }
        if own < made {
            let text = say!(lang, words::FINISHED_FOR_YOU, moves, own = own.brief(lang));
            return remark(NoteTone::Notice, text);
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
        remark(NoteTone::Praise, text).suggesting(larger)
    }

    /// For a row whose colours alternate, though it is not the goal.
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
