//! Checking a list of moves by playing it. Any shortest way is right.

use super::found::{Found, Outcome, Site};
use super::notation::Notation;
use super::output::Output;
use super::passage::Passage;
use super::{Board, Explanation, IllegalMove, Mistake, WrongMove, layout, totals};
use crate::formats::print::{DiskMove, PEGS};
use crate::text::cursor::Cursor;
use crate::text::words::words;
use crate::{Case, InputError};
use anystep_solver::{Illegal, Move, Puzzle, State, Step, moves_after, shortest_way};
use std::iter::Peekable;
use std::rc::Rc;

/// No move is written longer, so less than this at a cut may be the first half of one.
const LONGEST_MOVE: usize = 32;

type Moves = Peekable<Box<dyn Iterator<Item = Move>>>;

pub struct Replay<'a> {
    case: Case,
    notation: Notation,
    puzzle: Rc<dyn Puzzle>,
    is_cut: bool,
    /// The end of the last move or total that was read.
    cursor: Cursor<'a>,
    state: State,
    moves_played: u64,
    has_read_total: bool,
    /// A shortest way on from `state`. `None` once the output has left every one.
    ahead: Option<Moves>,
    /// The first mistake. The moves after it are still played, in search of an illegal one.
    mistake: Option<Found<'a>>,
    /// The first mistake of layout. It is reported only if there is no other.
    cosmetic: Option<Found<'a>>,
}

impl<'a> Replay<'a> {
    pub fn new(
        case: Case,
        notation: Notation,
        output: Output<'a>,
    ) -> Result<Replay<'a>, InputError> {
        let puzzle = case.puzzle()?;
        Ok(Replay {
            case,
            notation,
            is_cut: output.is_cut,
            cursor: output.start,
            state: puzzle.rules().start.clone(),
            moves_played: 0,
            has_read_total: !notation.has_total(),
            ahead: Some(moves_of(puzzle.clone())),
            mistake: None,
            cosmetic: None,
            puzzle,
        })
    }

    pub fn progress(&self) -> f64 {
        self.cursor.progress()
    }

    /// Reads the total or plays one more move. `None` until the outcome is known.
    pub fn advance(&mut self) -> Result<Option<Outcome<'a>>, InputError> {
        if self.is_total_next() {
            self.read_total()?;
            return Ok(None);
        }
        let mut end = self.cursor;
        let Some(played) = self.read_move(&mut end)? else {
            return self.conclude().map(Some);
        };
        if let Err(rule) = self.puzzle.rules().play(&mut self.state, played.into()) {
            return self.reject(played, rule, end).map(Some);
        }
        self.follow(played)?;
        if self.is_flawless() {
            self.check_layout(&self.notation.line(played));
        }
        self.cursor = end;
        self.moves_played += 1;
        Ok(None)
    }

    fn is_total_next(&self) -> bool {
        self.notation.has_total_first() && !self.has_read_total
    }

    fn total_line(&self) -> Vec<u8> {
        self.puzzle.total().to_string().into_bytes()
    }

    fn read_move(&self, cursor: &mut Cursor) -> Result<Option<DiskMove>, InputError> {
        match &self.state {
            State::Towers(position) => Ok(self.notation.read_move(cursor, position)),
            State::Row(_) => Err(InputError::unanswerable()),
        }
    }

    fn read_total(&mut self) -> Result<(), InputError> {
        let total = self.total_line();
        let mut end = self.cursor;
        if end.take_short_word() == Some(&total) {
            if self.is_flawless() {
                self.check_layout(&total);
            }
            self.cursor = end;
        } else {
            let is_first = self.mistake.is_none();
            let mut found = self.take_first_mistake(&self.state.clone(), None)?;
            // Where the total is left out, or comes last, the moves begin here.
            if !self.is_line_of_a_move()?
                && let Some(line) = self.cursor.take_line()
                && is_first
            {
                found.findings = totals::findings(line, &total);
            }
            self.mistake = Some(found);
        }
        self.has_read_total = true;
        Ok(())
    }

    /// Whether the next line is one move and no more.
    fn is_line_of_a_move(&self) -> Result<bool, InputError> {
        let Some(line) = self.cursor.clone().take_line() else {
            return Ok(false);
        };
        let mut within = Cursor::new(line);
        Ok(self.read_move(&mut within)?.is_some() && words(within.rest()).next().is_none())
    }

    fn is_flawless(&self) -> bool {
        self.cosmetic.is_none() && self.mistake.is_none()
    }

    /// Keeps `ahead` up with a legal move that has just been made.
    fn follow(&mut self, played: DiskMove) -> Result<(), InputError> {
        let Some(ahead) = &mut self.ahead else {
            return Ok(());
        };
        if ahead.next_if_eq(&played.into()).is_some() {
            return Ok(());
        }
        // It is not the solver's move, but it may begin another way that is just as short.
        let way = self.shortest_way_from(&self.state)?;
        let length = way.total().plus(&Step::from(self.moves_played + 1));
        if length == *self.puzzle.total() {
            self.ahead = Some(moves_of(way));
        } else {
            let mut before = self.state.clone();
            before.force(Move::from(played).reversed());
            let follows_wrong_total = self.mistake.is_some();
            let mut found = self.take_first_mistake(&before, Some(played))?;
            if follows_wrong_total {
                let mut place = self.cursor;
                place.skip_space();
                found.mistake.wrong_move = Some(WrongMove {
                    line: place.line_number(),
                    yours: board_before(played, &before),
                    right: self
                        .right_move(&before)?
                        .map(|next| board_before(next, &before)),
                });
            }
            self.mistake = Some(found);
            self.ahead = None;
        }
        Ok(())
    }

    /// Checks how the line after the cursor is spaced, given that it says the same as `right`.
    fn check_layout(&mut self, right: &[u8]) {
        if let Some(difference) = layout::first_difference(self.cursor, right) {
            // No move is at fault, so the board opens at the beginning.
            let step = Step::from(u32::from(!self.cursor.is_at_start()));
            let fields = self.case.fields_at(&step.min(self.puzzle.total().clone()));
            let mistake = Mistake::new(Some(self.case.number), difference, fields);
            let mut found = Found::new(mistake, &self.case);
            found.state(Explanation::Spacing);
            self.cosmetic = Some(found);
        }
    }

    /// The outcome for an output whose next move, which reaches to `end`, breaks a rule.
    fn reject(
        &mut self,
        played: DiskMove,
        rule: Illegal,
        end: Cursor<'a>,
    ) -> Result<Outcome<'a>, InputError> {
        // The start of a longer line is no move, unless moves have shared lines before.
        let is_move = self.is_line_of_a_move()? || self.cosmetic.is_some();
        let mut found = self.take_first_mistake(&self.state.clone(), is_move.then_some(played))?;
        found.mistake.illegal = is_move.then(|| IllegalMove {
            line: end.line_number(),
            number: self.moves_played + 1,
            rule,
            board: board_before(played, &self.state),
        });
        self.cursor = end;
        Ok(Outcome::Wrong(Box::new(found)))
    }

    /// The outcome for an output in which no further move can be read.
    fn conclude(&mut self) -> Result<Outcome<'a>, InputError> {
        if self.is_cut && self.cursor.rest().len() < LONGEST_MOVE {
            return Ok(Outcome::of(self.mistake.take().or(self.cosmetic.take())));
        }
        let state = self.state.clone();
        let is_solved = state == self.puzzle.rules().goal;
        if !is_solved {
            self.mistake = Some(self.take_first_mistake(&state, None)?);
        }
        if !self.has_read_total {
            self.read_total()?;
        }
        if !self.cursor.is_at_end() {
            let found = self.take_first_mistake(&state, None)?;
            return Ok(Outcome::Wrong(Box::new(found)));
        }
        if let Some(found) = &mut self.mistake
            && found.fallback.is_none()
            && self.moves_played > 0
        {
            if !is_solved {
                found.fallback = Some(Explanation::Unfinished);
            } else if self.ahead.is_none() {
                found.fallback = Some(Explanation::NotShortest);
            }
        }
        Ok(Outcome::of(self.mistake.take().or(self.cosmetic.take())))
    }

    /// The mistake found earlier, or else one at the cursor, where the position is `state` and the
    /// output has the move `played` or none. There is always one, so a caller that has seen
    /// something wrong cannot end in "right".
    fn take_first_mistake(
        &mut self,
        state: &State,
        played: Option<DiskMove>,
    ) -> Result<Found<'a>, InputError> {
        if let Some(found) = self.mistake.take() {
            return Ok(found);
        }
        let right_move = self.right_move(state)?;
        let right = match right_move {
            Some(next) if !self.is_total_next() => Some(self.notation.line(next)),
            Some(_) | None => (!self.has_read_total).then(|| self.total_line()),
        };
        let passage = Passage::read(self.cursor);
        let difference = passage.difference_at(0, right.as_deref());
        let step = Step::from(self.moves_played + 1).min(self.puzzle.total().clone());
        let mut mistake = Mistake::new(
            Some(self.case.number),
            difference,
            self.case.fields_at(&step),
        );
        if !self.is_total_next() {
            mistake.your_board = played.map(|played| board_before(played, state));
            mistake.right_board = right_move.map(|next| board_before(next, state));
        }

        let mut found = Found::new(mistake, &self.case);
        let has_total_before = self.notation.has_total() && self.has_read_total;
        let lines_before = self.moves_played + u64::from(has_total_before);
        found.site = Some(Site {
            answers_before: lines_before,
            lines_before,
            start: self.cursor,
        });
        if difference.yours.is_none() {
            found.fallback = Some(Explanation::EndsEarly);
        } else if difference.right.is_none() {
            found.fallback = Some(Explanation::GoesOn);
        }
        Ok(found)
    }

    fn right_move(&self, state: &State) -> Result<Option<DiskMove>, InputError> {
        let next = moves_of(self.shortest_way_from(state)?).next();
        Ok(next.and_then(DiskMove::of))
    }

    fn shortest_way_from(&self, state: &State) -> Result<Rc<dyn Puzzle>, InputError> {
        shortest_way(self.puzzle.rules(), state).ok_or_else(InputError::unanswerable)
    }
}

fn moves_of(puzzle: Rc<dyn Puzzle>) -> Moves {
    let moves: Box<dyn Iterator<Item = Move>> = Box::new(moves_after(puzzle, &Step::ZERO));
    moves.peekable()
}

/// A move about to be made. It gets no arrow if one of its pegs is not there.
fn board_before(played: DiskMove, state: &State) -> Board {
    let is_on_board = PEGS.contains(&played.from) && PEGS.contains(&played.to);
    Board {
        state: state.clone(),
        arrow: is_on_board.then_some(played.into()),
        disk: Some(played.disk),
    }
}
