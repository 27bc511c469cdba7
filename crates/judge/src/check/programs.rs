//! Faulty programs, each modelled by the step that it answers for when asked for another.

use super::Cause;
use crate::Case;
use crate::format::Asks;
use anystep_solver::Step;

/// A C integer type.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Integer {
    bits: u32,
    is_signed: bool,
}

/// What becomes of a power of two that is too large for its type.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Power {
    /// `1 << k`, whose count processors take modulo the width.
    Shifted,
    /// Doubled until nothing is left.
    Wrapped,
    /// `pow(2, k)` cast to the type, on x86 and then on Arm.
    Lowest,
    Highest,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Program {
    Early,
    Late,
    /// Forgets the largest disk's own move.
    LateInSecondHalf,
    /// Reads m as a `double`.
    Rounding,
    /// Reads m into a narrow type, wrapping or, as `cin` does, clamping. The rest is right.
    NarrowStep {
        step: Integer,
        clamps: bool,
    },
    /// A textbook descent whose powers of two have one type, and whose m has that or a wider one.
    Narrow {
        step: Integer,
        clamps: bool,
        power: Integer,
        overflow: Power,
    },
}

impl Integer {
    fn highest(self) -> i128 {
        (1 << (self.bits - u32::from(self.is_signed))) - 1
    }

    fn wrap(self, value: i128) -> i128 {
        let low = value.rem_euclid(1 << self.bits);
        if low > self.highest() {
            low - (1 << self.bits)
        } else {
            low
        }
    }

    fn read(self, m: &Step, clamps: bool) -> i128 {
        let low = m
            .words()
            .iter()
            .take(2)
            .rev()
            .fold(0, |value, &word| value << 32 | i128::from(word));
        if clamps && (m.bits() > 64 || low > self.highest()) {
            self.highest()
        } else {
            self.wrap(low)
        }
    }

    fn power_of_two(self, exponent: u32, overflow: Power) -> i128 {
        match overflow {
            _ if exponent < self.bits - u32::from(self.is_signed) => 1 << exponent,
            Power::Shifted => self.wrap(1 << (exponent % self.bits)),
            Power::Wrapped => self.wrap(1 << exponent.min(self.bits)),
            Power::Lowest => self.wrap(self.highest() + 1),
            Power::Highest => self.highest(),
        }
    }
}

impl Program {
    pub fn all() -> Vec<Program> {
        let mut all = vec![
            Program::Early,
            Program::Late,
            Program::LateInSecondHalf,
            Program::Rounding,
        ];
        let types = [(32, true), (32, false), (64, true), (64, false)]
            .map(|(bits, is_signed)| Integer { bits, is_signed });
        for (step, clamps) in types
            .into_iter()
            .flat_map(|step| [(step, false), (step, true)])
        {
            all.push(Program::NarrowStep { step, clamps });
            for power in types
                .into_iter()
                .filter(|power| *power == step || power.bits < step.bits)
            {
                let overflows = [
                    Power::Shifted,
                    Power::Wrapped,
                    Power::Lowest,
                    Power::Highest,
                ];
                all.extend(overflows.map(|overflow| Program::Narrow {
                    step,
                    clamps,
                    power,
                    overflow,
                }));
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
            Program::NarrowStep {
                step: narrowest, ..
            }
            | Program::Narrow {
                power: narrowest, ..
            } => {
                vec![Cause::Overflow(narrowest.bits)]
            }
        }
    }

    /// `None` where it would print no answer.
    pub fn step(self, case: &Case) -> Option<Step> {
        let m = case.m()?;
        match self {
            Program::Early => Some(m.less(1)),
            Program::Late => Some(m.more(1)),
            Program::LateInSecondHalf => {
                Some(m.more((m.bits() == case.n && case.asks == Asks::Pegs).into()))
            }
            Program::Rounding => {
                Step::from_digits(&format!("{:.0}", m.to_string().parse::<f64>().ok()?), 10)
            }
            Program::NarrowStep { step, clamps } => match step.read(&m, clamps) {
                // A negative m is in the first half at every level.
                ..0 => Some(Step::ZERO),
                read => Some((read as u64).into()),
            },
            Program::Narrow {
                step: kind,
                clamps,
                power,
                overflow,
            } => {
                let (mut rest, mut step) = (kind.read(&m, clamps), Step::ZERO);
                let wants_move = matches!(case.asks, Asks::Disk | Asks::Move);
                for index in (0..case.n).rev() {
                    let middle = kind.wrap(power.power_of_two(index, overflow));
                    step.set_bit(index, rest >= middle);
                    if rest == middle && wants_move {
                        return Some(step);
                    }
                    rest = if rest >= middle {
                        kind.wrap(rest - middle)
                    } else {
                        rest
                    };
                }
                Some(step).filter(|_| !wants_move)
            }
        }
    }
}
