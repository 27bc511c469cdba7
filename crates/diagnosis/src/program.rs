//! The usual recursion, with room for each of its parts to be wrong.

use anystep_solver::Peg;

/// A part of the recursion that can be at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Base,
    FirstCall,
    /// The move of disk n.
    Print,
    SecondCall,
    /// Which statements there are, and their order.
    Order,
    /// The number of disks that the outermost call is given.
    Size,
    /// The pegs that the outermost call is given.
    OuterCall,
}

impl Part {
    /// As `anystep review --json` prints it.
    pub fn name(self) -> &'static str {
        match self {
            Part::Base => "base",
            Part::FirstCall => "first-call",
            Part::Print => "print",
            Part::SecondCall => "second-call",
            Part::Order => "order",
            Part::Size => "size",
            Part::OuterCall => "outer-call",
        }
    }
}

/// What stands in the code where a peg is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    From,
    To,
    Spare,
    /// A peg's own name in place of a parameter.
    Fixed(Peg),
}

/// The two pegs that a print names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PrintedPegs {
    pub from: Argument,
    pub to: Argument,
}

impl PrintedPegs {
    pub const RIGHT: PrintedPegs = PrintedPegs {
        from: Argument::From,
        to: Argument::To,
    };
}

/// What stands in the code where a number of disks is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    N,
    OneLess,
    TwoLess,
    OneMore,
    Constant(u32),
}

impl Number {
    /// A call for fewer than no disks does what one for none does.
    pub fn given(self, n: u32) -> u32 {
        match self {
            Number::N => n,
            Number::OneLess => n.saturating_sub(1),
            Number::TwoLess => n.saturating_sub(2),
            Number::OneMore => n + 1,
            Number::Constant(value) => value,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Print {
    pub disk: Number,
    pub route: PrintedPegs,
}

impl Print {
    pub const RIGHT: Print = Print {
        disk: Number::N,
        route: PrintedPegs::RIGHT,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    pub size: Number,
    /// What it passes for `from`, `to` and `spare`.
    pub pegs: [Argument; 3],
}

impl Call {
    pub const FIRST: Call = Call {
        size: Number::OneLess,
        pegs: [Argument::From, Argument::Spare, Argument::To],
    };
    pub const SECOND: Call = Call {
        size: Number::OneLess,
        pegs: [Argument::Spare, Argument::To, Argument::From],
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Base {
    /// `if n = size: return`, which is right for 0.
    Returns { size: u32 },
    /// `if n < 0: return`, so that a call for no disks prints a move too.
    ReturnsBelowZero,
    /// `if n = size: move; return`, which is right for 1.
    Moves { size: u32, print: Print },
    /// `if n = 1: move`, after which the rest runs too, and the calls for no disks return.
    FallsThrough,
}

impl Base {
    /// The form that the code panel shows.
    pub const AT_ONE: Base = Base::Moves {
        size: 1,
        print: Print::RIGHT,
    };
    pub const AT_ZERO: Base = Base::Returns { size: 0 };

    pub fn is_right(self) -> bool {
        self == Base::AT_ONE || self == Base::AT_ZERO
    }

    /// The largest call that makes no calls.
    pub fn last_size(self) -> u32 {
        match self {
            Base::Returns { size } | Base::Moves { size, .. } => size,
            Base::ReturnsBelowZero | Base::FallsThrough => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Statement {
    FirstCall,
    Print,
    SecondCall,
    ExtraPrint(PrintedPegs),
}

impl Statement {
    pub fn is_print(self) -> bool {
        matches!(self, Statement::Print | Statement::ExtraPrint(_))
    }
}

/// What follows the base case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Body([Option<Statement>; 4]);

impl Body {
    pub const RIGHT: Body = Body([
        Some(Statement::FirstCall),
        Some(Statement::Print),
        Some(Statement::SecondCall),
        None,
    ]);

    pub fn new(statements: &[Statement]) -> Body {
        debug_assert!(statements.len() <= 4);
        Body(std::array::from_fn(|index| statements.get(index).copied()))
    }

    pub fn has_extra_print(self) -> bool {
        let mut statements = self.statements();
        statements.any(|statement| matches!(statement, Statement::ExtraPrint(_)))
    }

    pub fn statements(self) -> impl Iterator<Item = Statement> {
        self.0.into_iter().flatten()
    }
}

/// How a program numbers its disks. None of these ways is a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbering {
    FromOne,
    FromZero,
    /// The largest disk is first, and disk n has this number minus n.
    Below(u32),
}

impl Numbering {
    /// The disk, counted from 1, that a printed number stands for.
    pub fn disk_called(self, number: u32) -> Option<u32> {
        match self {
            Numbering::FromOne => Some(number),
            Numbering::FromZero => number.checked_add(1),
            Numbering::Below(limit) => limit.checked_sub(number),
        }
    }
}

/// One version of the recursion, and the task that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Program {
    pub(crate) n: u32,
    pub(crate) target: Peg,
    pub(crate) numbering: Numbering,
    /// The number of disks that the outermost call is given.
    pub(crate) size: Number,
    /// What the outermost call passes for `from`, `to` and `spare`.
    pub(crate) pegs: [Peg; 3],
    pub(crate) base: Base,
    pub(crate) first_call: Call,
    pub(crate) print: Print,
    pub(crate) second_call: Call,
    pub(crate) body: Body,
}

impl Program {
    pub(crate) fn right(n: u32, target: Peg) -> Program {
        Program {
            n,
            target,
            numbering: Numbering::FromOne,
            size: Number::N,
            pegs: pegs_towards(target),
            base: Base::AT_ONE,
            first_call: Call::FIRST,
            print: Print::RIGHT,
            second_call: Call::SECOND,
            body: Body::RIGHT,
        }
    }

    /// The right program that it is nearest to.
    pub(crate) fn fixed(&self) -> Program {
        let base = match self.base {
            Base::Returns { .. } | Base::ReturnsBelowZero => Base::AT_ZERO,
            Base::Moves { .. } | Base::FallsThrough => Base::AT_ONE,
        };
        Program {
            base,
            numbering: self.numbering,
            ..Program::right(self.n, self.target)
        }
    }

    /// The number of disks in its task.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// Its faulty parts, in the order of [`Part`].
    pub fn faults(&self) -> Vec<Part> {
        self.each_fault().collect()
    }

    pub(crate) fn each_fault(&self) -> impl Iterator<Item = Part> + use<> {
        [
            (!self.base.is_right()).then_some(Part::Base),
            (self.first_call != Call::FIRST).then_some(Part::FirstCall),
            (self.print != Print::RIGHT).then_some(Part::Print),
            (self.second_call != Call::SECOND).then_some(Part::SecondCall),
            (self.body != Body::RIGHT).then_some(Part::Order),
            (self.size != Number::N).then_some(Part::Size),
            (self.pegs != pegs_towards(self.target)).then_some(Part::OuterCall),
        ]
        .into_iter()
        .flatten()
    }
}

/// The `from`, `to` and `spare` of a tower that goes from peg A to `target`.
pub(crate) fn pegs_towards(target: Peg) -> [Peg; 3] {
    [Peg::A, target, Peg::A.third(target)]
}
