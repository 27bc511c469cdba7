//! Converts between a step of the cyclic puzzle and its digits, one for each disk.
//!
//! Count the positions of a transfer, which are one more than its moves. Then near(0) = far(0) = 1, and
//!
//! ```text
//! near(n + 1) = far(n) + far(n)
//! far(n + 1)  = far(n) + near(n) + far(n)
//! ```
//!
//! A digit counts the terms on the right that lie wholly before the step. To keep long arithmetic rare, the disks are
//! taken in blocks. Within a block every count is a [`Mix`] of the two at its base, and leading bits nearly always
//! settle a comparison, so the step changes only once a block.

use super::route_of;
use crate::Step;
use crate::towers::transfer::{Route, Transfer};
use std::ops::Add;

/// The disks in a block. Counts grow by 1 + √3 a disk, so the factors of a [`Mix`] stay below 2^30.
const BLOCK: usize = 20;
/// The bits of a base that an estimate keeps.
const LEADING_BITS: u32 = 64;

/// The positions of a near and of a far transfer of the same disks.
#[derive(Clone, Copy)]
struct Counts<T> {
    near: T,
    far: T,
}

/// A count, written as a sum of multiples of the two counts at the base of a block.
#[derive(Clone, Copy)]
struct Mix {
    nears: u32,
    fars: u32,
}

impl Mix {
    const ZERO: Mix = Mix { nears: 0, fars: 0 };

    fn value(self, base: &Counts<Step>) -> Step {
        let mut value = base.near.clone().times(self.nears);
        value.increase_by(&base.far.clone().times(self.fars));
        value
    }
}

impl Add for Mix {
    type Output = Mix;

    fn add(self, other: Mix) -> Mix {
        Mix {
            nears: self.nears + other.nears,
            fars: self.fars + other.fars,
        }
    }
}

impl Counts<Mix> {
    const BASE: Counts<Mix> = Counts {
        near: Mix { nears: 1, fars: 0 },
        far: Mix { nears: 0, fars: 1 },
    };

    fn with_one_more_disk(self) -> Counts<Mix> {
        Counts {
            near: self.far + self.far,
            far: self.far + self.near + self.far,
        }
    }

    /// The positions that a digit of the next larger disk stands for.
    fn worth(self, digit: u8) -> Mix {
        match digit {
            0 => Mix::ZERO,
            1 => self.far,
            _ => self.far + self.near,
        }
    }
}

pub(super) struct Numerals {
    /// The counts for 0 disks, for [`BLOCK`] disks, for twice as many, and so on.
    bases: Vec<Counts<Step>>,
    /// The counts for 0, 1, 2, … disks more than a base has.
    within_block: [Counts<Mix>; BLOCK],
}

impl Numerals {
    /// Prepares the counts for transfers of up to `disks` disks.
    pub fn new(disks: u32) -> Numerals {
        let mut within_block = [Counts::BASE; BLOCK];
        for index in 1..BLOCK {
            within_block[index] = within_block[index - 1].with_one_more_disk();
        }
        let whole_block = within_block[BLOCK - 1].with_one_more_disk();

        let mut bases = vec![Counts {
            near: Step::from(1u32),
            far: Step::from(1u32),
        }];
        for below in 0..disks as usize / BLOCK {
            bases.push(Counts {
                near: whole_block.near.value(&bases[below]),
                far: whole_block.far.value(&bases[below]),
            });
        }
        Numerals {
            bases,
            within_block,
        }
    }

    /// The moves of a transfer, of no more disks than these numerals were made for.
    pub fn moves(&self, disks: u32, route: Route) -> Step {
        let counts = self.within_block[disks as usize % BLOCK];
        let positions = match route {
            Route::Direct => counts.near,
            Route::BySpare => counts.far,
        };
        positions.value(&self.bases[disks as usize / BLOCK]).less(1)
    }

    /// The digits of a step of a transfer.
    pub fn digits(&self, mut transfer: Transfer, step: &Step) -> Option<Vec<u8>> {
        let mut digits = vec![0; transfer.disks as usize];
        let mut rest = step.clone();
        for (block, base) in digits.chunks_mut(BLOCK).zip(&self.bases).rev() {
            let gauge = Gauge::new(&rest, base)?;
            let mut passed = Mix::ZERO;
            for (digit, counts) in block.iter_mut().zip(&self.within_block).rev() {
                let route = route_of(transfer);
                while *digit < route.moves() && gauge.reaches(passed + counts.worth(*digit + 1)) {
                    *digit += 1;
                }
                passed = passed + counts.worth(*digit);
                transfer = transfer.inner(route, *digit);
            }
            rest = rest.checked_sub(&passed.value(base))?;
        }
        Some(digits)
    }

    /// The step that has these digits.
    pub fn step(&self, digits: &[u8]) -> Step {
        let mut step = Step::ZERO;
        for (block, base) in digits.chunks(BLOCK).zip(&self.bases) {
            let mut passed = Mix::ZERO;
            for (&digit, counts) in block.iter().zip(&self.within_block) {
                passed = passed + counts.worth(digit);
            }
            step.increase_by(&passed.value(base));
        }
        step
    }
}

/// Compares one step with many mixes of one base.
struct Gauge<'a> {
    step: &'a Step,
    base: &'a Counts<Step>,
    /// These two lack the same number of low bits.
    leading_step: u128,
    leading_base: Counts<u128>,
}

impl<'a> Gauge<'a> {
    /// `None` if the step lies far beyond the block.
    fn new(step: &'a Step, base: &'a Counts<Step>) -> Option<Gauge<'a>> {
        let dropped = base.far.bits().saturating_sub(LEADING_BITS);
        let leading = |number: &Step| number.shifted_down(dropped).to_u128();
        Some(Gauge {
            step,
            base,
            leading_step: leading(step)?,
            leading_base: Counts {
                near: leading(&base.near)?,
                far: leading(&base.far)?,
            },
        })
    }

    /// Whether the step is at least `mix`.
    fn reaches(&self, mix: Mix) -> bool {
        let nears = u128::from(mix.nears);
        let fars = u128::from(mix.fars);
        let at_least = nears * self.leading_base.near + fars * self.leading_base.far;
        // Each count lost less than 1 with its low bits.
        let at_most = at_least + nears + fars;
        if self.leading_step < at_least {
            false
        } else if self.leading_step >= at_most {
            true
        } else {
            *self.step >= mix.value(self.base)
        }
    }
}
