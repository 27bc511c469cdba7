//! How a stones puzzle describes its calls.
//!
//! Each call makes a few opening moves, solves a smaller row within it, and may make a few closing moves. A method
//! gives any one call, and the row around it, by formula.

use crate::{Call, Row, Span, Task};

pub(super) trait Method {
    /// The depth of the base case; the outermost call has depth 0.
    fn deepest(&self) -> u32;

    fn level(&self, depth: u32) -> Level;

    /// The whole row as the call at `depth` begins or ends.
    fn row(&self, depth: u32, moment: Moment) -> Row;
}

#[derive(Clone, Copy)]
pub(super) enum Moment {
    Start,
    End,
}

/// A call's own moves come before its inner call, or after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Opening,
    Closing,
}

/// A move. It always fills the gap, so the cell of its left stone names it.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub cell: u32,
    /// The line of pseudo-code that makes it.
    pub line: u8,
}

/// The moves that one line of pseudo-code makes.
pub(super) fn jumps(line: u8, cells: &[u32]) -> Vec<Jump> {
    cells.iter().map(|&cell| Jump { cell, line }).collect()
}

/// One call.
pub(super) struct Level {
    pub pairs: u32,
    pub cells: Span,
    pub finished: Span,
    /// The step at which it begins.
    pub start: u32,
    pub moves: u32,
    /// The moves before the inner call. The base case has all of its moves here.
    pub opening: Vec<Jump>,
    /// The line of pseudo-code that makes the inner call.
    pub inner_line: u8,
    pub closing: Vec<Jump>,
}

impl Level {
    /// The step at which it ends.
    pub fn end(&self) -> u32 {
        self.start + self.moves
    }

    /// The step at which a phase begins.
    pub fn start_of(&self, phase: Phase) -> u32 {
        match phase {
            Phase::Opening => self.start,
            Phase::Closing => self.end() - self.closing.len() as u32,
        }
    }

    /// The phase that one of its own moves belongs to.
    pub fn phase_of(&self, number: u32) -> Phase {
        if number > self.start_of(Phase::Closing) {
            Phase::Closing
        } else {
            Phase::Opening
        }
    }

    /// The moves of a phase, each after its number in the whole solution.
    pub fn numbered_jumps(&self, phase: Phase) -> impl Iterator<Item = (u32, &Jump)> {
        let jumps = match phase {
            Phase::Opening => &self.opening,
            Phase::Closing => &self.closing,
        };
        (self.start_of(phase) + 1..).zip(jumps)
    }

    pub fn call(&self, depth: u32) -> Call {
        Call {
            task: Task::Row {
                depth,
                pairs: self.pairs,
                cells: self.cells,
                finished: self.finished,
            },
            start: self.start.into(),
            moves: self.moves.into(),
        }
    }
}
