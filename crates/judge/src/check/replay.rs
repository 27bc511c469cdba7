//! Checking a list of moves by playing it. Any shortest way is right.

use super::notation::Notation;
use super::passage::{LOOKAHEAD, Passage};
use super::text::{single_spaced, words};
use super::{Board, Cause, IllegalMove, Mistake, Verdict, layout, slips};
use crate::cursor::Cursor;
use crate::print::{DiskMove, PEGS};
use crate::{Case, Document, InputError};
use anystep_solver::{Illegal, Move, Puzzle, State, Step, moves_after, shortest_way};
use std::iter::Peekable;
use std::rc::Rc;

type Moves = Peekable<Box<dyn Iterator<Item = Move>>>;

pub struct Replay<'a> {
    case: Case,
    notation: Notation,
    puzzle: Rc<dyn Puzzle>,
    /// The end of the last move or total that was read.
    cursor: Cursor<'a>,
    state: State,
    moves_played: u64,
    has_read_total: bool,
    /// A shortest way on from `state`. `None` once the output has left every one.
    ahead: Option<Moves>,
    /// The first mistake. The moves after it are still played, in search of an illegal one.
    mistake: Option<Mistake>,
    /// The first mistake of layout. It is reported only if there is no other.
    cosmetic: Option<Mistake>,
}

impl<'a> Replay<'a> {
    pub fn new(
        case: Case,
        notation: Notation,
        output: &'a Document,
    ) -> Result<Replay<'a>, InputError> {
        let puzzle = case.puzzle()?;
        Ok(Replay {
            case,
            notation,
            cursor: output.cursor(),
            state: puzzle.rules().start.clone(),
            moves_played: 0,
            has_read_total: false,
            ahead: Some(moves_of(puzzle.clone())),
            mistake: None,
            cosmetic: None,
            puzzle,
        })
    }

    pub fn progress(&self) -> f64 {
        self.cursor.progress()
    }

    /// Reads the total or plays one more move. `None` until the verdict is known.
    pub fn advance(&mut self) -> Result<Option<Verdict>, InputError> {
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
        self.check_layout(&self.notation.line(played));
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
        if end.take_word() == Some(&total) {
            self.check_layout(&total);
            self.cursor = end;
        } else {
            let mut mistake = self.take_first_mistake(&self.state.clone(), None)?;
            if self.is_line_of_two_pegs()? {
                // The total was left out, or comes last, and the moves begin here.
                mistake.causes = vec![Cause::MissingLine];
            } else {
                self.cursor.take_line();
            }
            self.mistake = Some(mistake);
        }
        self.has_read_total = true;
        Ok(())
    }

    fn is_line_of_two_pegs(&self) -> Result<bool, InputError> {
        let line = self.cursor.clone().take_line();
        let has_two_words = line.is_some_and(|line| words(line).count() == 2);
        Ok(has_two_words && self.read_move(&mut self.cursor.clone())?.is_some())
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
            self.mistake = Some(self.take_first_mistake(&before, Some(played))?);
            self.ahead = None;
        }
        Ok(())
    }

    /// Checks how the line after the cursor is spaced, given that it says the same as `right`.
    fn check_layout(&mut self, right: &[u8]) {
        if self.cosmetic.is_some() || self.mistake.is_some() {
            return;
        }
        if let Some(difference) = layout::first_difference(self.cursor, right) {
            // No move is at fault, so the board opens at the beginning.
            let step: u32 = if self.cursor.is_at_start() { 0 } else { 1 };
            let fields = self.case.fields_at(&step.into());
            let mut mistake = Mistake::new(Some(self.case.number), difference, fields);
            mistake.causes.push(Cause::Spacing);
            self.cosmetic = Some(mistake);
        }
    }

    /// The verdict on an output whose next move, which reaches to `end`, breaks a rule.
    fn reject(
        &mut self,
        played: DiskMove,
        rule: Illegal,
        end: Cursor<'a>,
    ) -> Result<Verdict, InputError> {
        let mut mistake = self.take_first_mistake(&self.state.clone(), Some(played))?;
        mistake.illegal = Some(IllegalMove {
            line: end.line_number(),
            number: self.moves_played + 1,
            rule,
            board: board_before(played, &self.state),
        });
        self.cursor = end;
        Ok(Verdict::wrong(mistake))
    }

    /// The verdict on an output in which no further move can be read.
    fn conclude(&mut self) -> Result<Verdict, InputError> {
        let state = self.state.clone();
        let is_solved = state == self.puzzle.rules().goal;
        if !is_solved {
            self.mistake = Some(self.take_first_mistake(&state, None)?);
        }
        if !self.has_read_total {
            self.read_total()?;
        }
        if !self.cursor.is_at_end() {
            return Ok(Verdict::wrong(self.take_first_mistake(&state, None)?));
        }
        let Some(mut mistake) = self.mistake.take().or(self.cosmetic.take()) else {
            return Ok(Verdict::Right);
        };
        if mistake.causes.is_empty() {
            if !is_solved {
                mistake.causes.push(Cause::Unfinished);
            } else if self.ahead.is_none() {
                mistake.causes.push(Cause::NotShortest);
            }
        }
        Ok(Verdict::wrong(mistake))
    }

    /// The mistake found earlier, or else one at the cursor, where the position is `state` and the
    /// output has the move `played` or none. There is always one, so a caller that has seen
    /// something wrong cannot end in "right".
    fn take_first_mistake(
        &mut self,
        state: &State,
        played: Option<DiskMove>,
    ) -> Result<Mistake, InputError> {
        if let Some(mistake) = self.mistake.take() {
            return Ok(mistake);
        }
        let right_moves: Vec<DiskMove> = moves_of(self.shortest_way_from(state)?)
            .take(LOOKAHEAD)
            .map(|played| DiskMove::of(played).ok_or_else(InputError::unanswerable))
            .collect::<Result<_, _>>()?;
        let right = self.lines_to_come(right_moves.iter().copied());
        let passage = Passage::read(self.cursor);
        let difference = passage.difference_at(0, right.first().map(Vec::as_slice));
        let step = Step::from(self.moves_played + 1).min(self.puzzle.total().clone());
        let fields = self.case.fields_at(&step);
        let mut mistake = Mistake::new(Some(self.case.number), difference, fields);

        let yours: Vec<Vec<u8>> = passage.lines().map(single_spaced).collect();
        mistake.causes.extend(slips::line_shift(&yours, &right, 1));
        if let (Some(your_line), Some(right_line)) = (yours.first(), right.first()) {
            mistake
                .causes
                .extend(slips::in_words(your_line, right_line));
        }
        let swapped = right_moves
            .iter()
            .map(|played| played.with_b_and_c_swapped());
        if yours == self.lines_to_come(swapped) {
            mistake.causes.push(Cause::PegsSwapped);
        }

        if !self.is_total_next() {
            mistake.your_board = played.map(|played| board_before(played, state));
            mistake.right_board = right_moves.first().map(|&next| board_before(next, state));
        }
        Ok(mistake)
    }

    /// The first lines of an output that goes on from the cursor with `moves`.
    fn lines_to_come(&self, moves: impl Iterator<Item = DiskMove>) -> Vec<Vec<u8>> {
        let mut lines: Vec<_> = moves.map(|played| self.notation.line(played)).collect();
        if self.is_total_next() {
            lines.insert(0, self.total_line());
        } else if !self.has_read_total {
            lines.push(self.total_line());
        }
        lines.truncate(LOOKAHEAD);
        lines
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
