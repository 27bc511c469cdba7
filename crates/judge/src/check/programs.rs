//! Faulty programs, each modelled by the step that it answers for when asked for another.

use super::Cause;
use super::integer::{Integer, PowerOverflow, Reading};
use crate::format::Detail;
use crate::step_question::StepQuestion;
use anystep_solver::Step;

#[derive(Clone, Copy)]
pub enum Program {
    Early,
    Late,
    /// Forgets the largest disk's own move.
    LateInSecondHalf,
    /// Reads m as a `double`.
    Rounding,
    /// Reads m into a narrow type. The rest is right.
    NarrowStep {
        step_type: Integer,
        reading: Reading,
    },
    NarrowDescent(Descent),
}

/// A textbook descent whose powers of two have one type, and whose m has that or a wider one.
#[derive(Clone, Copy)]
pub struct Descent {
    step_type: Integer,
    reading: Reading,
    power_type: Integer,
    overflow: PowerOverflow,
}

impl Program {
    /// The plainest first, which is the order in which their causes are named.
    pub fn all() -> Vec<Program> {
        let mut all = vec![
            Program::Early,
            Program::Late,
            Program::LateInSecondHalf,
            Program::Rounding,
        ];
        for step_type in Integer::all() {
            for reading in Reading::ALL {
                all.push(Program::NarrowStep { step_type, reading });
                all.extend(Descent::all(step_type, reading).map(Program::NarrowDescent));
            }
        }
        all
    }

    pub fn causes(self) -> Vec<Cause> {
        match self {
            Program::Early => vec![Cause::OneEarly],
            Program::Late => vec![Cause::OneLate],
            Program::LateInSecondHalf => vec![Cause::OneLate, Cause::ForgotLargestMove],
            Program::Rounding => vec![Cause::RoundedStep],
            Program::NarrowStep { step_type, .. } => vec![Cause::Overflow(step_type.width)],
            Program::NarrowDescent(descent) => vec![Cause::Overflow(descent.power_type.width)],
        }
    }

    /// The step that it answers for. `None` where it would print no answer.
    pub fn step(self, question: &StepQuestion) -> Option<Step> {
        let m = &question.m;
        match self {
            Program::Early => Some(m.less(1)),
            Program::Late => Some(m.more(1)),
            Program::LateInSecondHalf => {
                let is_in_second_half = m.bits() == question.n;
                if is_in_second_half && question.detail == Detail::Pegs {
                    Some(m.more(1))
                } else {
                    Some(m.clone())
                }
            }
            Program::Rounding => {
                let rounded: f64 = m.to_string().parse().ok()?;
                Step::from_digits(&format!("{rounded:.0}"), 10)
            }
            Program::NarrowStep { step_type, reading } => {
                // A negative m is in the first half at every level, as 0 is.
                let read = step_type.read(m, reading).max(0);
                u64::try_from(read).ok().map(Step::from)
            }
            Program::NarrowDescent(descent) => descent.step(question),
        }
    }
}

impl Descent {
    fn all(step_type: Integer, reading: Reading) -> impl Iterator<Item = Descent> {
        let power_types = Integer::all()
            .filter(move |&other| other == step_type || other.width < step_type.width);
        power_types.flat_map(move |power_type| {
            PowerOverflow::ALL.map(|overflow| Descent {
                step_type,
                reading,
                power_type,
                overflow,
            })
        })
    }

    /// Runs the descent. Each half that it chooses is one bit of the step that it ends at.
    fn step(self, question: &StepQuestion) -> Option<Step> {
        let seeks_move = question.detail.is_of_move();
        let mut rest = self.step_type.read(&question.m, self.reading);
        let mut step = Step::ZERO;
        for bit in (0..question.n).rev() {
            let power = self.power_type.power_of_two(bit, self.overflow);
            let middle = self.step_type.wrap(power);
            if rest < middle {
                continue;
            }
            step.set_bit(bit, true);
            if seeks_move && rest == middle {
                return Some(step);
            }
            rest = self.step_type.wrap(rest - middle);
        }
        // A search for a move that never lands on a middle prints nothing.
        (!seeks_move).then_some(step)
    }
}
