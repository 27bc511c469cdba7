//! Faults in a program's arithmetic, each modelled by the step that it answers for when asked for another.

use crate::check::Explanation;
use crate::check::integer::{Integer, PowerOverflow, Reading};
use crate::formats::step_question::StepQuestion;
use anystep_solver::Step;

#[derive(Clone, Copy)]
pub enum Arithmetic {
    Early,
    Late,
    /// Forgets the largest disk's own move, at the top level only.
    LateInSecondHalf,
    /// Forgets it at every level.
    MoveNotSubtracted,
    HalfNotSubtracted,
    /// Reads m as a `double`. Cast back to a `long long`, 2^63 may become the largest one.
    Rounding {
        is_clamped: bool,
    },
    /// Reads m into a narrow type. The rest is right.
    NarrowStep(Variable),
    NarrowDescent(NarrowPowers),
}

/// What m is read into.
#[derive(Clone, Copy)]
pub struct Variable {
    kind: Integer,
    reading: Reading,
}

/// A textbook descent whose powers of two have one type, and whose m has that or a wider one.
#[derive(Clone, Copy)]
pub struct NarrowPowers {
    m: Variable,
    power_type: Integer,
    overflow: PowerOverflow,
    /// Whether a search for a move has a base case, which prints disk 1 whatever is left of m.
    has_base_case: bool,
}

impl Arithmetic {
    /// In the order in which their causes are named: where m is large enough to overflow, that is
    /// the likeliest.
    pub fn all() -> Vec<Arithmetic> {
        let variables = || {
            Integer::all().flat_map(|kind| Reading::ALL.map(|reading| Variable { kind, reading }))
        };
        let mut all: Vec<_> = variables().map(Arithmetic::NarrowStep).collect();
        all.extend(
            variables()
                .flat_map(NarrowPowers::all)
                .map(Arithmetic::NarrowDescent),
        );
        all.extend([
            Arithmetic::Rounding { is_clamped: false },
            Arithmetic::Rounding { is_clamped: true },
            Arithmetic::Early,
            Arithmetic::Late,
            Arithmetic::LateInSecondHalf,
            Arithmetic::MoveNotSubtracted,
            Arithmetic::HalfNotSubtracted,
        ]);
        all
    }

    pub fn explanation(self) -> Explanation {
        match self {
            Arithmetic::Early => Explanation::OneEarly,
            Arithmetic::Late => Explanation::OneLate,
            Arithmetic::LateInSecondHalf => Explanation::LateInSecondHalf,
            Arithmetic::MoveNotSubtracted => Explanation::MoveNotSubtracted,
            Arithmetic::HalfNotSubtracted => Explanation::HalfNotSubtracted,
            Arithmetic::Rounding { .. } => Explanation::RoundedStep,
            Arithmetic::NarrowStep(m) => Explanation::Overflow(m.kind.width),
            Arithmetic::NarrowDescent(descent) => Explanation::Overflow(descent.power_type.width),
        }
    }

    /// Whether reading this m leaves the input stream failed, so that every later case repeats this one.
    pub fn jams_on(self, m: &Step) -> bool {
        match self {
            Arithmetic::NarrowStep(variable)
            | Arithmetic::NarrowDescent(NarrowPowers { m: variable, .. }) => {
                variable.reading == Reading::Fails && !variable.kind.holds(m)
            }
            _ => false,
        }
    }

    /// Whether an earlier case may decide its answer to this one.
    pub fn may_be_jammed(self) -> bool {
        matches!(self, Arithmetic::NarrowStep(variable) if variable.reading == Reading::Fails)
    }

    /// The step that it answers for. `None` where it is lost, with no such step or move.
    pub fn step(self, question: &StepQuestion) -> Option<Step> {
        let m = &question.m;
        let seeks_move = question.detail.is_of_move();
        let step = match self {
            Arithmetic::Early => m.checked_sub(&Step::from(1u32))?,
            Arithmetic::Late => m.more(1),
            Arithmetic::LateInSecondHalf => {
                let is_own_move = seeks_move && m.trailing_zeros() == question.n.checked_sub(1);
                m.more(u32::from(m.bits() == question.n && !is_own_move))
            }
            Arithmetic::MoveNotSubtracted => descend(question, |rest, bit| {
                rest.more(1).since(&Step::power_of_two(bit))
            }),
            Arithmetic::HalfNotSubtracted => descend(question, |rest, _| rest.clone()),
            Arithmetic::Rounding { .. } if m.bits() <= f64::MANTISSA_DIGITS => m.clone(),
            Arithmetic::Rounding { is_clamped: true } => {
                let rounded: f64 = m.to_string().parse().ok()?;
                Step::from(rounded as i64 as u64)
            }
            Arithmetic::Rounding { is_clamped: false } => {
                let rounded: f64 = m.to_string().parse().ok()?;
                Step::from_digits(&format!("{rounded:.0}"), 10)?
            }
            Arithmetic::NarrowStep(variable) => Step::from(u64::try_from(variable.read(m)).ok()?),
            Arithmetic::NarrowDescent(descent) => descent.step(question)?,
        };
        (step.bits() <= question.n && !(seeks_move && step.is_zero())).then_some(step)
    }

    /// Whether the model says nothing of what is printed where it is lost. A descent is modelled in
    /// full, and then prints nothing.
    pub fn is_open_when_lost(self) -> bool {
        !matches!(self, Arithmetic::NarrowDescent(_))
    }
}

/// A descent that takes `rest_after(rest, bit)` into a second half. Each half that it chooses is one
/// bit of the step that it ends at.
fn descend(question: &StepQuestion, rest_after: impl Fn(&Step, u32) -> Step) -> Step {
    let mut rest = question.m.clone();
    let mut step = Step::ZERO;
    for bit in (0..question.n).rev() {
        if rest.bits() <= bit {
            continue;
        }
        step.set_bit(bit, true);
        let is_middle = rest.bits() == bit + 1 && rest.trailing_zeros() == Some(bit);
        if is_middle && question.detail.is_of_move() {
            break;
        }
        rest = rest_after(&rest, bit);
    }
    step
}

impl Variable {
    fn read(self, m: &Step) -> i128 {
        self.kind.read(m, self.reading)
    }
}

impl NarrowPowers {
    fn all(m: Variable) -> Vec<NarrowPowers> {
        let mut all = Vec::new();
        for power_type in
            Integer::all().filter(|&other| other == m.kind || other.width < m.kind.width)
        {
            for overflow in PowerOverflow::ALL {
                all.extend([false, true].map(|has_base_case| NarrowPowers {
                    m,
                    power_type,
                    overflow,
                    has_base_case,
                }));
            }
        }
        all
    }

    fn step(self, question: &StepQuestion) -> Option<Step> {
        let seeks_move = question.detail.is_of_move();
        let mut rest = self.m.read(&question.m);
        let mut step = Step::ZERO;
        for bit in (0..question.n).rev() {
            let middle = self
                .m
                .kind
                .wrap(self.power_type.power_of_two(bit, self.overflow));
            if seeks_move && (rest == middle || (bit == 0 && self.has_base_case)) {
                step.set_bit(bit, true);
                return Some(step);
            }
            if rest >= middle {
                step.set_bit(bit, true);
                rest = self.m.kind.wrap(rest - middle);
            }
        }
        // A search for a move that never lands on a middle prints nothing.
        (!seeks_move).then_some(step)
    }
}
