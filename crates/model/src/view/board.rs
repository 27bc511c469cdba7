//! The board, with what the panels, the timeline and the reader's hand mark on it.

use crate::{Advice, Attempt, Model, Note, Pointed, slider};
use anystep_scene::{Frame, Marks, Picture, Scene, Size, Spot, describe_state};
use anystep_solver::view::Panel;
use anystep_solver::{Node, Peg, State, Task};
use anystep_words as words;
use std::rc::Rc;

/// The reader's hand, during an attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    /// The spot that the keyboard is on.
    pub cursor: Spot,
    /// A pointer is down on a piece.
    pub is_pressed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub frame: Rc<Frame>,
    /// How much of the frame's move is done.
    pub progress: f32,
    pub shows_move: bool,
    pub ways: Option<&'static [(Peg, Peg)]>,
    pub marks: Marks,
    pub hand: Option<Hand>,
    /// The position in words, once it stands still.
    pub description: String,
    /// The reader has just reached the goal.
    pub is_solved: bool,
}

impl BoardView {
    pub fn draw(&self, size: Size) -> Scene {
        let picture = Picture {
            state: &self.frame.state,
            ways: self.ways,
            played: self.frame.played.filter(|_| self.shows_move),
            progress: self.progress,
            marks: self.marks,
        };
        picture.draw(size)
    }
}

impl Model {
    /// `None` only if the solver is at fault.
    pub fn board(&self) -> Option<BoardView> {
        let moment = self.shown_playhead().moment(self.pace());
        let frame = self.frame(&moment.number)?;
        let description = if self.is_busy() {
            words::player::BOARD.get(self.lang()).to_owned()
        } else {
            describe_state(&self.position()?.state, self.lang())
        };
        Some(BoardView {
            progress: moment.progress,
            shows_move: match frame.state {
                // While moves are being skipped, the marks of the last one would only flicker.
                State::Towers(_) => !self.skips_moves(),
                // A folded row opens around its move.
                State::Row(_) => true,
            },
            ways: self.solution.rules().ways,
            marks: match &self.attempt {
                Some(attempt) => attempt_marks(attempt),
                None => self.solution_marks(&frame),
            },
            hand: self.attempt.as_ref().map(|attempt| Hand {
                cursor: attempt.cursor(),
                is_pressed: attempt.is_pressed(),
            }),
            description,
            is_solved: self.is_solved_by_reader(&frame),
            frame,
        })
    }

    /// The disk that the reader is following through the solution.
    pub fn followed_disk(&self) -> Option<u32> {
        self.followed_disk.filter(|_| self.attempt.is_none())
    }

    fn skips_moves(&self) -> bool {
        let plays_fast = self.is_playing() && self.pace().skims();
        let is_dragged = self.is_busy() && self.held_slider.is_some();
        plays_fast || (is_dragged && slider::skims(&self.window()))
    }

    fn is_solved_by_reader(&self, frame: &Frame) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| {
            let is_at_rest = attempt.held().is_none() && !attempt.playhead().wants_ticks();
            let has_moved = !attempt.playhead().is_at_first();
            is_at_rest && has_moved && frame.state == self.solution.rules().goal
        })
    }

    fn solution_marks(&self, frame: &Frame) -> Marks {
        let mut marks = Marks {
            chosen_disk: self.followed_disk,
            ..Marks::default()
        };
        if self.panels().contains(&Panel::Calls) {
            self.mark_running_call(frame, &mut marks);
        }
        match self.pointed {
            Some(Pointed::Pieces(pieces)) if pieces.count() > 0 => {
                marks.block = Some(pieces);
                marks.spotlight = true;
            }
            Some(Pointed::Peg(peg)) => {
                marks.block = None;
                marks.peg = Some(peg);
            }
            Some(Pointed::Pieces(_)) | None => {}
        }
        marks
    }

    fn mark_running_call(&self, frame: &Frame, marks: &mut Marks) {
        match frame.state {
            State::Towers(_) => {
                let segments = self.segments();
                let current = segments
                    .iter()
                    .find(|segment| segment.holds_move(&frame.number));
                if let Some(Node::Call(call)) = current.map(|segment| &segment.node) {
                    marks.block = Some(call.task.pieces());
                }
            }
            State::Row(_) => {
                let innermost = self.solution.innermost_call(self.step());
                if let Some(Task::Row {
                    cells, finished, ..
                }) = innermost.map(|call| call.task)
                {
                    marks.block = Some(cells);
                    marks.finished = Some(finished);
                }
            }
        }
    }
}

fn attempt_marks(attempt: &Attempt) -> Marks {
    let hinted = match attempt.note() {
        Some(Note::Advice(Advice::Shortest(hint) | Advice::Follow(hint))) => Some(*hint),
        _ => None,
    };
    Marks {
        proposed: hinted,
        held: attempt.held(),
        cursor: Some(attempt.cursor()),
        ..Marks::default()
    }
}
