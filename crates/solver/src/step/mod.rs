//! Exact counts of moves.

mod text;

use num_bigint::BigUint;

/// A step, a move's number or a count of moves. It is exact at any size, and no operation wraps or panics.
///
/// ```
/// use anystep_solver::Step;
///
/// let total = Step::ones(64);
/// assert_eq!(total.more(1), Step::power_of_two(64));
/// assert_eq!(total.grouped(), "18,446,744,073,709,551,615");
/// assert_eq!(Step::ZERO.checked_sub(&total), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(BigUint);

impl Step {
    /// The step before any move.
    pub const ZERO: Step = Step(BigUint::ZERO);

    /// 2^`exponent`.
    pub fn power_of_two(exponent: u32) -> Step {
        let mut power = Step::ZERO;
        power.set_bit(exponent, true);
        power
    }

    /// 2^`count` − 1: the moves of a plain tower.
    pub fn ones(count: u32) -> Step {
        Step(Step::power_of_two(count).0 - 1u32)
    }

    /// `self` × `base`^`exponent`. The caller bounds the exponent.
    pub fn scaled(self, base: u32, exponent: u32) -> Step {
        Step(self.0 * BigUint::from(base).pow(exponent))
    }

    /// Whether it is 0.
    pub fn is_zero(&self) -> bool {
        self.bits() == 0
    }

    /// The sum.
    pub fn plus(&self, other: &Step) -> Step {
        Step(&self.0 + &other.0)
    }

    /// Adds in place.
    pub(crate) fn increase_by(&mut self, other: &Step) {
        self.0 += &other.0;
    }

    /// The difference. `None` if `other` is the larger.
    pub fn checked_sub(&self, other: &Step) -> Option<Step> {
        (self >= other).then(|| Step(&self.0 - &other.0))
    }

    /// How far `self` is past `other`; zero if it is not.
    pub fn since(&self, other: &Step) -> Step {
        self.checked_sub(other).unwrap_or(Step::ZERO)
    }

    /// `count` more.
    pub fn more(&self, count: u32) -> Step {
        Step(&self.0 + count)
    }

    /// `count` fewer, stopping at zero.
    pub fn less(&self, count: u32) -> Step {
        self.since(&count.into())
    }

    /// The product.
    pub fn times(self, factor: u32) -> Step {
        Step(self.0 * factor)
    }

    /// The quotient, rounded down. A divisor of zero counts as one.
    pub fn over(self, divisor: u32) -> Step {
        Step(self.0 / divisor.max(1))
    }

    /// What [`over`](Step::over) leaves.
    pub fn remainder(&self, divisor: u32) -> u32 {
        Step(&self.0 % divisor.max(1)).lowest_word()
    }

    /// Drops the lowest `count` bits, as `>>` does.
    pub fn shifted_down(&self, count: u32) -> Step {
        Step(&self.0 >> count)
    }

    /// Appends `count` zero bits, as `<<` does.
    pub(crate) fn shifted_up(&self, count: u32) -> Step {
        Step(&self.0 << count)
    }

    /// `self` ÷ `whole` in parts of `scale`, to within one part and at most `scale`. Any share of nothing is 0.
    pub fn share_of(&self, whole: &Step, scale: u32) -> u32 {
        if whole.is_zero() {
            return 0;
        }
        let dropped = whole.bits().saturating_sub(u32::BITS);
        let leading = |step: &Step| u64::from(step.shifted_down(dropped).lowest_word());
        (leading(self.min(whole)) * u64::from(scale) / leading(whole)) as u32
    }

    /// How many binary digits it has. Zero has none.
    pub fn bits(&self) -> u32 {
        self.0.bits() as u32
    }

    /// The bit that is worth 2^`index`.
    pub fn bit(&self, index: u32) -> bool {
        self.0.bit(index.into())
    }

    /// Sets or clears the bit that is worth 2^`index`.
    pub fn set_bit(&mut self, index: u32, value: bool) {
        self.0.set_bit(index.into(), value);
    }

    /// The zeros below its lowest one. `None` for zero.
    pub fn trailing_zeros(&self) -> Option<u32> {
        self.0.trailing_zeros().map(|count| count as u32)
    }

    /// The bits in groups of 32, lowest first.
    pub fn words(&self) -> Vec<u32> {
        self.0.to_u32_digits()
    }

    /// The reverse of [`words`](Step::words).
    pub fn from_words(words: Vec<u32>) -> Step {
        Step(BigUint::new(words))
    }

    fn lowest_word(&self) -> u32 {
        // Zero is stored as no words at all.
        self.0.iter_u32_digits().next().unwrap_or(0)
    }

    /// Its digits, lowest first.
    pub(crate) fn digits(&self, radix: u32) -> Vec<u8> {
        self.0.to_radix_le(radix)
    }

    /// Exactly `count` digits, lowest first.
    pub(crate) fn low_digits(&self, radix: u32, count: u32) -> Vec<u8> {
        let mut digits = self.digits(radix);
        digits.resize(count as usize, 0);
        digits
    }

    /// Builds a number from its digits, lowest first. `None` if one is too large for the radix.
    pub(crate) fn from_low_digits(digits: &[u8], radix: u32) -> Option<Step> {
        BigUint::from_radix_le(digits, radix).map(Step)
    }

    /// `None` if it does not fit.
    pub fn to_u32(&self) -> Option<u32> {
        u32::try_from(&self.0).ok()
    }

    /// `None` if it does not fit.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    pub(crate) fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl From<u32> for Step {
    fn from(value: u32) -> Step {
        Step(value.into())
    }
}

impl From<u64> for Step {
    fn from(value: u64) -> Step {
        Step(value.into())
    }
}
