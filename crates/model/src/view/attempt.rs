//! What an attempt shows in place of the transport.

use crate::{Advice, Attempt, Model, Note};
use anystep_scene::{Caption, Frame, Held, describe_move, describe_state};
use anystep_solver::view::PegNames;
use anystep_solver::{Cell, Lang, Peg, State, Step};
use anystep_words::{self as words, say};

/// The score keeps room for this many times the fewest moves.
const ROOM_FOR_DETOURS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoteTone {
    Plain,
    Refusal,
    Praise,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AttemptView {
    pub score: Caption,
    pub longest_score: Caption,
    pub note: String,
    pub tone: NoteTone,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_at_goal: bool,
    /// The only hint is to undo back to the solution.
    pub offers_return: bool,
    /// A shortest way is known from every position.
    pub offers_finish: bool,
    pub is_finishing: bool,
}

impl Model {
    /// `None` while watching.
    pub fn attempt_view(&self) -> Option<AttemptView> {
        let attempt = self.attempt.as_ref()?;
        let playhead = attempt.playhead();
        let frame = self.position()?;
        let goal = &self.solution.rules().goal;
        let lang = self.lang();

        let is_at_goal = frame.state == *goal;
        let left = attempt.moves_left(&frame.state);
        let many = attempt.best().clone().times(ROOM_FOR_DETOURS);
        Some(AttemptView {
            score: score(playhead.step(), attempt.best(), left.as_ref(), lang),
            longest_score: score(&many, attempt.best(), left.as_ref().and(Some(&many)), lang),
            note: note(attempt, &frame, goal, self.peg_names(), lang),
            tone: match attempt.note() {
                Some(Note::Refused(_)) => NoteTone::Refusal,
                _ if is_at_goal => NoteTone::Praise,
                _ => NoteTone::Plain,
            },
            can_undo: !playhead.is_at_first(),
            can_redo: !playhead.is_at_last(),
            is_at_goal,
            offers_return: matches!(attempt.note(), Some(Note::Advice(Advice::Return(_)))),
            offers_finish: left.is_some(),
            is_finishing: playhead.is_playing(),
        })
    }
}

fn score(moves: &Step, best: &Step, left: Option<&Step>, lang: Lang) -> Caption {
    Caption {
        lead: say!(
            lang,
            words::attempt::SCORE,
            moves = moves.brief(lang),
            best = best.brief(lang)
        ),
        action: match left {
            Some(left) => say!(lang, words::attempt::MOVES_LEFT, moves = left.brief(lang)),
            None => String::new(),
        },
    }
}

fn note(attempt: &Attempt, frame: &Frame, goal: &State, names: &PegNames, lang: Lang) -> String {
    match attempt.note() {
        Some(Note::Refused(rule)) => return rule.message_with(names, lang),
        Some(Note::Advice(advice)) => return hint(advice, names, lang),
        None => {}
    }
    if let Some(piece) = attempt
        .held()
        .and_then(|held| held_piece(held, &frame.state, lang))
    {
        return say!(lang, words::attempt::HOLDING, piece);
    }
    if frame.state == *goal {
        return praise(attempt, lang);
    }
    let playhead = attempt.playhead();
    let goal = describe_goal(goal, names, lang);
    match frame.played {
        Some(played) if !playhead.is_at_first() && !playhead.is_busy() => {
            say!(
                lang,
                words::attempt::MOVED,
                played = describe_move(played, names, lang),
                goal
            )
        }
        _ => say!(lang, words::attempt::HOW_TO_MOVE, goal),
    }
}

fn hint(advice: &Advice, names: &PegNames, lang: Lang) -> String {
    match *advice {
        Advice::Shortest(next) => {
            say!(
                lang,
                words::attempt::HINT_SHORTEST,
                played = describe_move(next, names, lang)
            )
        }
        Advice::Follow(next) => {
            say!(
                lang,
                words::attempt::HINT_FOLLOW,
                played = describe_move(next, names, lang)
            )
        }
        Advice::Return(_) => words::attempt::HINT_RETURN.get(lang).to_owned(),
    }
}

fn held_piece(held: Held, state: &State, lang: Lang) -> Option<String> {
    Some(match state {
        State::Towers(towers) => {
            let disk = towers.top(Peg(held.spot.try_into().ok()?))?;
            say!(lang, words::timeline::DISK, disk)
        }
        State::Row(_) => say!(
            lang,
            words::timeline::CELLS,
            first = held.spot,
            last = held.spot + 1
        ),
    })
}

fn praise(attempt: &Attempt, lang: Lang) -> String {
    let moves = attempt.playhead().step();
    if attempt.playhead().is_at_first() {
        words::attempt::AT_GOAL.get(lang).to_owned()
    } else if moves <= attempt.best() {
        say!(lang, words::attempt::SOLVED_BEST, moves = moves.brief(lang))
    } else {
        say!(lang, words::attempt::SOLVED, moves = moves.brief(lang))
    }
}

fn describe_goal(goal: &State, names: &PegNames, lang: Lang) -> String {
    match goal {
        State::Row(row) => match *row.cells() {
            [Cell::Gap, Cell::Gap, first, second, ..] => say!(
                lang,
                words::attempt::ALTERNATING,
                first = super::labels::of_cell(first, lang),
                second = super::labels::of_cell(second, lang),
            ),
            _ => describe_state(goal, names, lang),
        },
        State::Towers(_) => describe_state(goal, names, lang),
    }
}
