//! Exact counts of moves.

use anystep_words::{self as words, Count, group_digits, say};
use num_bigint::BigUint;
use std::fmt;

/// A step, a move's number or a count of moves. It is exact at any size, and no operation wraps or panics.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(BigUint);

/// Numbers of up to this many digits are shown in full, which covers 2^64.
const FULL_DIGITS: usize = 21;
const DECIMAL_CHUNK: u32 = 1_000_000_000;

impl Step {
    pub const ZERO: Step = Step(BigUint::ZERO);

    /// 2^`exponent`.
    pub fn power_of_two(exponent: u32) -> Step {
        let mut power = Step::ZERO;
        power.set_bit(exponent, true);
        power
    }

    /// 2^`count` − 1: the moves of a plain tower.
    pub fn ones(count: u32) -> Step {
        Step::power_of_two(count).less(1)
    }

    /// `self` × `base`^`exponent`. The caller bounds the exponent.
    pub fn scaled(mut self, base: u32, exponent: u32) -> Step {
        let mut factor = 1u32;
        for _ in 0..exponent {
            factor = factor.checked_mul(base).unwrap_or_else(|| {
                self.0 *= factor;
                base
            });
        }
        self.times(factor)
    }

    /// Reads bare digits, and nothing else, in a radix up to 36.
    pub fn from_digits(digits: &str, radix: u32) -> Option<Step> {
        let (mut value, mut chunk, mut scale) = (Step::ZERO, 0u32, 1u32);
        for digit in digits.chars() {
            if scale.checked_mul(radix).is_none() {
                value = value.times(scale).more(chunk);
                (chunk, scale) = (0, 1);
            }
            chunk = chunk * radix + digit.to_digit(radix)?;
            scale *= radix;
        }
        (!digits.is_empty()).then(|| value.times(scale).more(chunk))
    }

    pub fn is_zero(&self) -> bool {
        self.bits() == 0
    }

    pub fn plus(&self, other: &Step) -> Step {
        let mut sum = self.clone();
        sum.0 += &other.0;
        sum
    }

    pub fn checked_sub(&self, other: &Step) -> Option<Step> {
        (self >= other).then(|| self.since(other))
    }

    /// Subtracts in place if something would be left, and says whether it did.
    pub(crate) fn take_if_above(&mut self, other: &Step) -> bool {
        let is_above = *self > *other;
        if is_above {
            self.0 -= &other.0;
        }
        is_above
    }

    /// How far `self` is past `other`; zero if it is not.
    pub fn since(&self, other: &Step) -> Step {
        let mut difference = self.clone();
        if difference.take_if_above(other) {
            difference
        } else {
            Step::ZERO
        }
    }

    pub fn more(&self, count: u32) -> Step {
        self.plus(&count.into())
    }

    /// `count` fewer, stopping at zero.
    pub fn less(&self, count: u32) -> Step {
        self.since(&count.into())
    }

    pub fn times(mut self, factor: u32) -> Step {
        self.0 *= factor;
        self
    }

    /// The quotient, rounded down. A divisor of zero counts as one.
    pub fn over(self, divisor: u32) -> Step {
        Step(self.0 / divisor.max(1))
    }

    pub fn remainder(&self, divisor: u32) -> u32 {
        (&self.0 % divisor.max(1))
            .iter_u32_digits()
            .next()
            .unwrap_or(0)
    }

    /// Without its lowest `count` bits.
    pub fn shifted_down(&self, count: u32) -> Step {
        Step(&self.0 >> count)
    }

    /// `self` ÷ `whole` in parts of `scale`, to within one part and at most `scale`.
    pub fn share_of(&self, whole: &Step, scale: u32) -> u32 {
        let excess = whole.bits().saturating_sub(32);
        let leading = |step: &Step| u64::from(step.shifted_down(excess).to_u32().unwrap_or(0));
        (leading(self.min(whole)) * u64::from(scale))
            .checked_div(leading(whole))
            .unwrap_or(0) as u32
    }

    pub fn bits(&self) -> u32 {
        self.0.bits() as u32
    }

    pub fn bit(&self, index: u32) -> bool {
        self.0.bit(index.into())
    }

    pub fn set_bit(&mut self, index: u32, value: bool) {
        self.0.set_bit(index.into(), value);
    }

    pub fn trailing_zeros(&self) -> Option<u32> {
        self.0.trailing_zeros().map(|count| count as u32)
    }

    /// The bits in groups of 32, lowest first.
    pub fn words(&self) -> Vec<u32> {
        self.0.to_u32_digits()
    }

    pub fn from_words(words: Vec<u32>) -> Step {
        Step(BigUint::new(words))
    }

    pub fn to_u32(&self) -> Option<u32> {
        u32::try_from(&self.0).ok()
    }

    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// Every digit, in groups of three: `1,234,567`.
    pub fn grouped(&self) -> String {
        group_digits(&self.to_string())
    }

    /// For reading: grouped, or beyond 21 digits its two ends and its length, as `1267…5375 (31 digits)`.
    pub fn brief(&self, lang: crate::Lang) -> String {
        let (head, length) = match self.leading_digits() {
            Some(found) => found,
            None => {
                let digits = self.to_string();
                if digits.len() <= FULL_DIGITS {
                    return group_digits(&digits);
                }
                (
                    digits
                        .bytes()
                        .take(4)
                        .fold(0, |head, digit| head * 10 + u32::from(digit - b'0')),
                    digits.len() as u32,
                )
            }
        };
        let tail = format!("{:04}", self.remainder(10_000));
        say!(
            lang,
            words::number::SHORTENED,
            head,
            tail,
            digits = group_digits(&length.to_string())
        )
    }

    /// The first four digits of a long number and how many it has, in linear time. `None` if it is too close to call.
    fn leading_digits(&self) -> Option<(u32, u32)> {
        let mut doublings = self.bits().checked_sub(32).filter(|&excess| excess > 100)?;
        // Throughout, low ≤ self ÷ (2^doublings × 10^tens) < high.
        let mut low = u64::from(self.shifted_down(doublings).to_u32()?);
        let (mut high, mut tens) = (low + 1, 0);
        while doublings > 0 || low >= 10_000 {
            if low >> 32 == 0 && doublings > 0 {
                let shift = doublings.min(30);
                (low, high, doublings) = (low << shift, high << shift, doublings - shift);
            } else {
                (low, high, tens) = (low / 10, high.div_ceil(10), tens + 1);
            }
        }
        (high == low + 1).then_some((low as u32, tens + 4))
    }
}

impl Count for Step {
    fn for_plural_rules(&self) -> u64 {
        // No language looks at more than the last six digits of a large number.
        const MILLION: u32 = 1_000_000;
        let stand_in = || u64::from(MILLION + self.remainder(MILLION));
        self.to_u64().unwrap_or_else(stand_in)
    }

    fn spell(&self, lang: crate::Lang) -> String {
        self.brief(lang)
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

impl fmt::Display for Step {
    /// Divides by a constant, which compiles to a multiplication and keeps long division out of the download.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut words = self.words();
        let mut chunks = Vec::new();
        while !words.is_empty() {
            let mut carry = 0u64;
            for word in words.iter_mut().rev() {
                let both = carry << 32 | u64::from(*word);
                let quotient = both / u64::from(DECIMAL_CHUNK);
                (*word, carry) = (quotient as u32, both - quotient * u64::from(DECIMAL_CHUNK));
            }
            chunks.push(carry as u32);
            words.pop_if(|word| *word == 0);
        }
        write!(out, "{}", chunks.pop().unwrap_or(0))?;
        chunks
            .iter()
            .rev()
            .try_for_each(|chunk| write!(out, "{chunk:09}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lang;

    #[test]
    fn decimal_text_matches_the_library() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in (1..80).chain([3011, 4772]) {
            let digits: String = (0..length)
                .map(|_| ['0', '0', '9', '9', random.digit(10)][random.usize(..5)])
                .collect();
            let truth: BigUint = digits.parse().unwrap();
            let step = Step::from_digits(&digits, 10).unwrap();
            assert_eq!((&step.0, step.to_string()), (&truth, truth.to_string()));
        }
    }

    #[test]
    fn leading_digits_match_the_decimal_text() {
        let mut called = 0;
        for (base, exponent) in (90..4000)
            .step_by(7)
            .flat_map(|exponent| [2, 3, 10].map(|base| (base, exponent)))
        {
            let power = Step::from(1u32).scaled(base, exponent);
            for step in [power.less(1), power] {
                if let Some((head, length)) = step.leading_digits() {
                    let digits = step.to_string();
                    assert_eq!(
                        (head.to_string().as_str(), length as usize),
                        (&digits[..4], digits.len())
                    );
                    called += 1;
                }
            }
        }
        assert!(called > 2000);
    }

    #[test]
    fn long_numbers_are_grouped_or_shortened() {
        assert_eq!(Step::ones(64).brief(Lang::En), "18,446,744,073,709,551,615");
        assert_eq!(Step::ones(100).brief(Lang::En), "1267…5375 (31 digits)");
        assert_eq!(
            Step::from(1u32).scaled(10, 3000).brief(Lang::En),
            "1000…0000 (3,001 digits)"
        );
        assert_eq!(
            Step::from(1u32).scaled(10, 3000).less(1).brief(Lang::En),
            "9999…9999 (3,000 digits)"
        );
    }
}
