//! A list of moves, against which many programs are held.

use crate::program::Program;
use crate::run::{Effect, Frame, Lengths, Printed, Run};

/// A call that prints fewer moves is quicker to follow than to look up.
const SHORTEST_REMEMBERED: usize = 32;

pub(crate) struct List<'a> {
    moves: &'a [Printed],
    /// The latest move at which a program has failed.
    hardest: usize,
}

impl<'a> List<'a> {
    pub fn new(moves: &'a [Printed]) -> List<'a> {
        List { moves, hardest: 0 }
    }

    pub fn is_as_long_as(&self, program: &Program, lengths: &Lengths) -> bool {
        lengths.of_effect(Effect::Calls(program.outermost())) == self.moves.len() as u64
    }

    pub fn is_printed_by(&mut self, program: &Program, lengths: &Lengths) -> bool {
        let run = Run { program, lengths };
        // Hundreds of programs can share a million moves and fail at the next, so that one is tried first.
        if !self.is_as_long_as(program, lengths) || !self.agrees_at(self.hardest, &run) {
            return false;
        }
        let mut comparison = Comparison {
            run,
            moves: self.moves,
            agreed: 0,
            followed: Vec::new(),
        };
        let agrees = comparison.follow(Effect::Calls(program.outermost()));
        if !agrees {
            self.hardest = self.hardest.max(comparison.agreed);
        }
        agrees
    }

    /// How many of its moves a program does not print in their place, counted up to `most`.
    pub fn differences_from(&self, program: &Program, most: usize) -> usize {
        let mut printed = self.moves.iter();
        let mut differences = 0;
        program.visit_moves(program.outermost(), &mut |made| {
            let next = printed.next();
            differences += usize::from(next.is_some_and(|next| !next.agrees_with(made)));
            next.is_some() && differences < most
        });
        most.min(differences + printed.len())
    }

    fn agrees_at(&self, index: usize, run: &Run) -> bool {
        let both = self.moves.get(index).zip(run.move_at(index as u64));
        both.is_some_and(|(printed, made)| printed.agrees_with(made))
    }
}

/// A pass over a list, beside a program that prints as many moves.
struct Comparison<'a> {
    run: Run<'a>,
    moves: &'a [Printed],
    agreed: usize,
    followed: Vec<Followed<'a>>,
}

/// A call, and the part of the list that it was found to print. The same call prints the same again.
struct Followed<'a> {
    frame: Frame,
    moves: &'a [Printed],
}

impl Comparison<'_> {
    /// `false` at the first mismatch.
    fn follow(&mut self, effect: Effect) -> bool {
        let length = self.run.lengths.of_effect(effect) as usize;
        let Some(moves) = self.moves.get(self.agreed..self.agreed + length) else {
            return false;
        };
        let frame = match effect {
            Effect::Calls(frame) => frame,
            Effect::Prints(made) => {
                let agrees = moves.iter().all(|printed| printed.agrees_with(made));
                self.agreed += usize::from(agrees);
                return agrees;
            }
        };
        let is_long = length >= SHORTEST_REMEMBERED;
        let earlier = is_long
            .then(|| self.followed.iter().find(|call| call.frame == frame))
            .flatten();
        if length == 0 || earlier.is_some_and(|call| call.moves == moves) {
            self.agreed += length;
            return true;
        }
        let is_new = is_long && earlier.is_none();
        let program = self.run.program;
        let agrees = program.effects(frame).all(|inner| self.follow(inner));
        if agrees && is_new {
            self.followed.push(Followed { frame, moves });
        }
        agrees
    }
}
