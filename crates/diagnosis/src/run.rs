//! What a program prints, without a list of it.

use crate::program::{Argument, Base, Call, Number, Print, PrintedPegs, Program, Statement};
use anystep_solver::Peg;

/// A move as a program printed it, legal or not. The tower starts on peg A.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Printed {
    /// Counted from 1, the smallest. `None` if the program does not say.
    pub disk: Option<u32>,
    pub from: Peg,
    pub to: Peg,
}

impl Printed {
    /// Whether a program that makes the move `made` can have printed this.
    pub(crate) fn agrees_with(self, made: Printed) -> bool {
        self.from == made.from
            && self.to == made.to
            && (self.disk.is_none() || self.disk == made.disk)
    }
}

/// The arguments of one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub n: u32,
    pub from: Peg,
    pub to: Peg,
    pub spare: Peg,
}

impl Frame {
    fn peg(self, argument: Argument) -> Peg {
        match argument {
            Argument::From => self.from,
            Argument::To => self.to,
            Argument::Spare => self.spare,
            Argument::Fixed(peg) => peg,
        }
    }

    pub(crate) fn new(n: u32, [from, to, spare]: [Peg; 3]) -> Frame {
        Frame { n, from, to, spare }
    }

    /// The frame of a call that this one makes.
    pub(crate) fn call(self, call: Call) -> Frame {
        let pegs = call.pegs.map(|argument| self.peg(argument));
        Frame::new(call.size.given(self.n), pegs)
    }

    fn print(self, print: Print) -> Effect {
        Effect::Prints(Printed {
            disk: Some(print.disk.given(self.n)),
            from: self.peg(print.route.from),
            to: self.peg(print.route.to),
        })
    }

    fn print_own_disk(self, route: PrintedPegs) -> Effect {
        let disk = Number::N;
        self.print(Print { disk, route })
    }
}

/// What one statement of a call does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Calls(Frame),
    Prints(Printed),
}

impl Program {
    pub(crate) fn outermost(&self) -> Frame {
        Frame::new(self.size.given(self.n), self.pegs)
    }

    /// All that a call does, in order.
    pub(crate) fn effects(&self, frame: Frame) -> impl Iterator<Item = Effect> {
        let of_base = match self.base {
            Base::Moves { size, print } if frame.n <= size => {
                Some(Frame { n: size, ..frame }.print(print))
            }
            Base::FallsThrough if frame.n == 1 => Some(frame.print_own_disk(PrintedPegs::RIGHT)),
            _ => None,
        };
        let goes_on = frame.n > self.base.last_size();
        // Under `if n < 0`, a call for no disks runs its prints, and its own calls return at once.
        let only_prints = self.base == Base::ReturnsBelowZero;
        let is_run = move |statement: &Statement| goes_on || (only_prints && statement.is_print());
        let body = self.body.statements().filter(is_run);
        let of_body = body.map(move |statement| self.effect(statement, frame));
        of_base.into_iter().chain(of_body)
    }

    /// Hands each move of a call to `visit` for as long as that returns true, and returns whether it always did.
    pub(crate) fn visit_moves(
        &self,
        frame: Frame,
        visit: &mut impl FnMut(Printed) -> bool,
    ) -> bool {
        self.effects(frame).all(|effect| match effect {
            Effect::Calls(inner) => self.visit_moves(inner, visit),
            Effect::Prints(made) => visit(made),
        })
    }

    fn effect(&self, statement: Statement, frame: Frame) -> Effect {
        match statement {
            Statement::FirstCall => Effect::Calls(frame.call(self.first_call)),
            Statement::Print => frame.print(self.print),
            Statement::SecondCall => Effect::Calls(frame.call(self.second_call)),
            Statement::ExtraPrint(route) => frame.print_own_disk(route),
        }
    }
}

/// How many moves a call prints, by its number of disks. Pegs do not change it. It stops growing at `u64::MAX`.
pub(crate) struct Lengths(Vec<u64>);

impl Lengths {
    pub fn of(program: &Program) -> Lengths {
        let outermost = program.outermost();
        let mut lengths = Lengths(Vec::with_capacity(outermost.n as usize + 1));
        for n in 0..=outermost.n {
            let effects = program.effects(Frame { n, ..outermost });
            let each = effects.map(|effect| lengths.of_effect(effect));
            let length = each.fold(0, u64::saturating_add);
            lengths.0.push(length);
        }
        lengths
    }

    pub fn of_effect(&self, effect: Effect) -> u64 {
        match effect {
            Effect::Calls(frame) => self.0[frame.n as usize],
            Effect::Prints(_) => 1,
        }
    }
}

/// A program, ready to be held against a list.
pub(crate) struct Run<'a> {
    pub program: &'a Program,
    pub lengths: &'a Lengths,
}

impl Run<'_> {
    /// The move that it prints after `index` others.
    pub fn move_at(&self, mut index: u64) -> Option<Printed> {
        let mut effect = Effect::Calls(self.program.outermost());
        loop {
            let frame = match effect {
                Effect::Calls(frame) => frame,
                Effect::Prints(made) => return Some(made),
            };
            effect = self.program.effects(frame).find(|&inner| {
                let later = index.checked_sub(self.lengths.of_effect(inner));
                index = later.unwrap_or(index);
                later.is_none()
            })?;
        }
    }
}
