//! Checking a list of moves by playing it. Any shortest way is right.

use super::causes::{self, LOOKAHEAD};
use super::{Board, Cause, IllegalMove, Mistake, Verdict, explain, is_same_layout, words};
use crate::case::{swap_b_and_c, write_move};
use crate::document::Cursor;
use crate::format::Asks;
use crate::{Case, Document};
use anystep_solver::{Illegal, Move, Peg, Puzzle, State, Step, moves_after, shortest_way};
use std::iter::Peekable;
use std::rc::Rc;

pub(super) struct Replay<'a> {
    case: Case,
    puzzle: Rc<dyn Puzzle>,
    pub cursor: Cursor<'a>,
    state: State,
    played: u64,
    /// A shortest way on from `state`, while the output has kept to one.
    ahead: Way,
    has_read_total: bool,
    /// The first mistake. The moves are played on, in search of an illegal one.
    mistake: Option<Mistake>,
    /// Whether a move has left every shortest way.
    has_strayed: bool,
    cosmetic: Option<Mistake>,
}

type Way = Peekable<Box<dyn Iterator<Item = Move>>>;

fn way(puzzle: Rc<dyn Puzzle>) -> Way {
    let moves: Box<dyn Iterator<Item = Move>> = Box::new(moves_after(puzzle, &Step::ZERO));
    moves.peekable()
}

/// A move about to be made.
fn board(state: &State, played: Move) -> Board {
    let arrow = Some(played)
        .filter(|played| matches!(played, Move::Disk { from, to, .. } if from.max(to).0 < 3));
    Board {
        state: state.clone(),
        arrow,
        disk: played.disk(),
    }
}

impl<'a> Replay<'a> {
    pub fn new(case: Case, output: &'a Document) -> Option<Replay<'a>> {
        let puzzle = case.puzzle()?;
        let (state, ahead, cursor) = (
            puzzle.rules().start.clone(),
            way(puzzle.clone()),
            output.cursor(),
        );
        Some(Replay {
            case,
            puzzle,
            cursor,
            state,
            played: 0,
            ahead,
            has_read_total: false,
            mistake: None,
            has_strayed: false,
            cosmetic: None,
        })
    }

    fn spell(&self, played: Move) -> Vec<u8> {
        let mut line = Vec::new();
        write_move(self.case.asks, played, &mut line);
        line.pop();
        line
    }

    fn total(&self) -> Vec<u8> {
        self.puzzle.total().to_string().into_bytes()
    }

    /// A peg that is not there is read all the same, for the rules to refuse.
    fn read_move(&self, cursor: &mut Cursor) -> Option<Move> {
        let mut word = || str::from_utf8(cursor.word()?).ok();
        if self.case.asks == Asks::AllMoves {
            let (from, to) = (
                Peg(word()?.parse::<u8>().ok()?.wrapping_sub(1)),
                Peg(word()?.parse::<u8>().ok()?.wrapping_sub(1)),
            );
            return Some(Move::Disk {
                disk: self.state.towers()?.top(from).unwrap_or(0),
                from,
                to,
            });
        }
        let mut after = |keyword: &str| word().filter(|word| *word == keyword).and_then(|_| word());
        let peg = |name: &str| Peg::named(name.parse().ok().filter(char::is_ascii_uppercase)?, 26);
        Some(Move::Disk {
            disk: after("move")?.parse().ok()?,
            from: peg(after("from")?)?,
            to: peg(after("to")?)?,
        })
    }

    pub fn advance(&mut self) -> Option<Verdict> {
        let start = self.cursor;
        if self.case.asks == Asks::AllMoves && !self.has_read_total {
            self.read_total();
            return None;
        }
        let mut end = start;
        let Some(played) = self.read_move(&mut end) else {
            return Some(self.conclude());
        };
        let is_planned = !self.has_strayed && self.ahead.next_if_eq(&played).is_some();
        let before = (!is_planned && !self.has_strayed).then(|| self.state.clone());
        let outcome = self.puzzle.rules().play(&mut self.state, played);
        if let Some(before) = before {
            let left = self.puzzle.total().since(&(self.played + 1).into());
            match shortest_way(self.puzzle.rules(), &self.state).filter(|way| {
                outcome.is_ok() && *way.total() == left && before != self.puzzle.rules().goal
            }) {
                Some(other) => self.ahead = way(other),
                None => self.stray(start, before, Some(played)),
            }
        }
        self.cursor = end;
        self.played += 1;
        if let Err(rule) = outcome {
            return Some(self.refuse(played, rule));
        }
        self.note_layout(start, &self.spell(played));
        None
    }

    fn note_layout(&mut self, start: Cursor, right: &[u8]) {
        let is_tidy = || {
            self.cursor.is_at_line_end()
                && is_same_layout(start.up_to(self.cursor), right, start.at == 0)
        };
        if self.cosmetic.is_none() && self.mistake.is_none() && !is_tidy() {
            let mistake = explain::layout(start, right, &self.case, u64::from(start.at > 0));
            self.cosmetic = Some(Mistake {
                causes: vec![Cause::Spacing],
                ..mistake
            });
        }
    }

    fn read_total(&mut self) {
        let (start, total) = (self.cursor, self.total());
        self.has_read_total = true;
        if self.cursor.word() == Some(&total) {
            return self.note_layout(start, &total);
        }
        self.cursor = start;
        self.record(start, Some(total), &self.state.clone());
        let mut after = start;
        let is_move = after
            .text_line()
            .is_some_and(|line| words(line).count() == 2)
            && self.read_move(&mut start.clone()).is_some();
        match self.mistake.as_mut().filter(|_| is_move && start.at == 0) {
            // The total was left out, or comes last, and the moves begin here.
            Some(mistake) => mistake.causes = vec![Cause::MissingLine],
            None => self.cursor = after,
        }
    }

    /// Notes a mistake at `start`, where the right output has `first` and then a shortest way from `state`.
    fn record(&mut self, start: Cursor, first: Option<Vec<u8>>, state: &State) {
        if self.mistake.is_some() {
            return;
        }
        let way = shortest_way(self.puzzle.rules(), state)
            .into_iter()
            .flat_map(|way| moves_after(way, &Step::ZERO));
        let moves: Vec<Move> = way.take(LOOKAHEAD).collect();
        let script = |change: fn(Move) -> Move| {
            let closing =
                (self.case.asks == Asks::ShortestWay && !self.has_read_total).then(|| self.total());
            let spelled = moves.iter().map(|&played| self.spell(change(played)));
            first
                .iter()
                .cloned()
                .chain(spelled)
                .chain(closing)
                .take(LOOKAHEAD)
                .collect::<Vec<_>>()
        };
        let (right, yours) = (script(|played| played), explain::lookahead(start));
        let gist: Vec<Vec<u8>> = yours
            .iter()
            .map(|(line, _)| words(line).collect::<Vec<_>>().join(&b' '))
            .collect();
        let line = yours.first().map_or_else(
            || start.line() + u32::from(start.at > 0),
            |(_, end)| end.line(),
        );
        let fields = self
            .case
            .fields_at(&Step::from(self.played + 1).min(self.puzzle.total().clone()));
        let mut mistake = Mistake::new(
            Some(1),
            line,
            yours.first().map(|pair| pair.0),
            right.first().map(Vec::as_slice),
            fields,
        );
        mistake.causes.extend(causes::of_lines(&gist, &right, 1));
        mistake.causes.extend(
            gist.iter()
                .zip(&right)
                .take(1)
                .flat_map(|(yours, right)| causes::of_words(yours, right)),
        );
        mistake
            .causes
            .extend((gist == script(swap_b_and_c)).then_some(Cause::PegsSwapped));
        if first.is_none() && !moves.is_empty() {
            mistake.right_board = Some(board(state, moves[0]));
        }
        self.mistake = Some(mistake);
    }

    fn stray(&mut self, start: Cursor, before: State, played: Option<Move>) {
        self.has_strayed = true;
        if self.mistake.is_none() {
            self.record(start, None, &before);
            self.mistake.iter_mut().for_each(|mistake| {
                mistake.your_board = played.map(|played| board(&before, played))
            });
        }
    }

    fn refuse(&mut self, played: Move, rule: Illegal) -> Verdict {
        let board = board(&self.state, played);
        let illegal = Some(IllegalMove {
            line: self.cursor.line(),
            number: self.played,
            rule,
            board,
        });
        self.mistake.take().map_or(Verdict::Right, |mistake| {
            Verdict::Wrong(Mistake { illegal, ..mistake }.into())
        })
    }

    /// No further move can be read.
    fn conclude(&mut self) -> Verdict {
        let is_solved = self.state == self.puzzle.rules().goal;
        if !is_solved && !self.has_strayed {
            self.stray(self.cursor, self.state.clone(), None);
        }
        if !self.has_read_total {
            self.read_total();
        }
        let has_more = !self.cursor.skipping_space().rest().is_empty();
        if has_more {
            self.record(self.cursor, None, &self.state.clone());
        }
        let Some(mut mistake) = self.mistake.take().or(self.cosmetic.take()) else {
            return Verdict::Right;
        };
        if mistake.causes.is_empty() && self.has_strayed && !has_more {
            mistake.causes.push(if is_solved {
                Cause::NotShortest
            } else {
                Cause::Unfinished
            });
        }
        Verdict::Wrong(mistake.into())
    }
}
