//! C's integer types, and what becomes of numbers that are too large for them.
//!
//! Values are `i128`, which holds those of every type and the difference of any two.

use anystep_solver::Step;

/// The widths of `int` and `long long`, in bits.
pub const WIDTHS: [u32; 2] = [32, 64];

#[derive(Clone, Copy, PartialEq)]
pub struct Integer {
    pub width: u32,
    is_signed: bool,
}

/// What becomes of a number in the input that is too large for its type.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// Its low bits are kept, as by `scanf`.
    Wraps,
    /// It becomes the largest value, as with `scanf("%lld")`.
    Clamps,
    /// It does so as a `long long`, whose low bits are then kept, as by glibc's `scanf("%d")`.
    ClampsThenWraps,
    /// It becomes the largest value and nothing more is read, as with `cin`.
    Fails,
}

/// What becomes of a power of two that is too large for its type.
#[derive(Clone, Copy)]
pub enum PowerOverflow {
    /// `1 << k`, whose count processors take modulo the width.
    Shifted,
    /// Doubled until nothing is left.
    Wrapped,
    /// `pow(2, k)` cast to the type, on x86.
    Lowest,
    /// `pow(2, k)` cast to the type, on Arm.
    Highest,
}

impl Reading {
    pub const ALL: [Reading; 4] = [
        Reading::Wraps,
        Reading::Clamps,
        Reading::ClampsThenWraps,
        Reading::Fails,
    ];
}

impl PowerOverflow {
    pub const ALL: [PowerOverflow; 4] = [
        PowerOverflow::Shifted,
        PowerOverflow::Wrapped,
        PowerOverflow::Lowest,
        PowerOverflow::Highest,
    ];
}

impl Integer {
    /// The narrowest first.
    pub fn all() -> impl Iterator<Item = Integer> {
        WIDTHS
            .into_iter()
            .flat_map(|width| [true, false].map(|is_signed| Integer { width, is_signed }))
    }

    /// The bits that are not the sign.
    fn value_bits(self) -> u32 {
        if self.is_signed {
            self.width - 1
        } else {
            self.width
        }
    }

    fn highest(self) -> i128 {
        (1 << self.value_bits()) - 1
    }

    pub fn wrap(self, value: i128) -> i128 {
        let modulus = 1 << self.width;
        let low_bits = value & (modulus - 1);
        if low_bits > self.highest() {
            low_bits - modulus
        } else {
            low_bits
        }
    }

    pub fn holds(self, number: &Step) -> bool {
        number.bits() <= self.value_bits()
    }

    pub fn read(self, number: &Step, reading: Reading) -> i128 {
        match reading {
            Reading::Clamps | Reading::Fails if !self.holds(number) => self.highest(),
            Reading::ClampsThenWraps if number.bits() >= i64::BITS => self.wrap(i64::MAX.into()),
            Reading::Wraps | Reading::Clamps | Reading::ClampsThenWraps | Reading::Fails => {
                self.low_bits(number)
            }
        }
    }

    /// What is left of a number after arithmetic that wraps.
    pub fn low_bits(self, number: &Step) -> i128 {
        let set_bits = (0..self.width).filter(|&bit| number.bit(bit));
        self.wrap(set_bits.map(|bit| 1 << bit).sum())
    }

    pub fn power_of_two(self, exponent: u32, overflow: PowerOverflow) -> i128 {
        if exponent < self.value_bits() {
            return 1 << exponent;
        }
        match overflow {
            PowerOverflow::Shifted => self.wrap(1 << (exponent % self.width)),
            PowerOverflow::Wrapped => self.wrap(1 << exponent.min(self.width)),
            PowerOverflow::Lowest => self.wrap(self.highest() + 1),
            PowerOverflow::Highest => self.highest(),
        }
    }
}
