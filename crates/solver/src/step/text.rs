//! Steps as text.

use super::Step;
use anystep_words::{self as words, Count, Lang, group_digits, say};
use num_bigint::BigUint;
use std::fmt;

/// Numbers of up to this many digits are shown in full, which covers 2^64.
const FULL_DIGITS: usize = 21;
/// The digits shown at each end of a longer number.
const END_DIGITS: usize = 4;
const END_LIMIT: u32 = 10u32.pow(END_DIGITS as u32);
/// Up to this many bits, writing every digit is as quick as estimating the first few.
const SHORT_BITS: u32 = 132;

/// How a long number begins.
#[derive(Debug, PartialEq)]
struct Head {
    /// Its first [`END_DIGITS`] digits.
    digits: String,
    /// How many digits it has in all.
    length: usize,
}

impl Head {
    fn of(digits: &str) -> Head {
        Head {
            digits: digits.chars().take(END_DIGITS).collect(),
            length: digits.len(),
        }
    }
}

impl Step {
    /// Reads bare digits, and nothing else, in a radix from 2 to 36.
    pub fn from_digits(digits: &str, radix: u32) -> Option<Step> {
        // The library would also take a sign and underscores, and would panic at another radix.
        if !(2..=36).contains(&radix) || !digits.chars().all(|digit| digit.is_digit(radix)) {
            return None;
        }
        BigUint::parse_bytes(digits.as_bytes(), radix).map(Step)
    }

    /// Every digit, in groups of three: `1,234,567`.
    pub fn grouped(&self) -> String {
        group_digits(&self.to_string())
    }

    /// Writes the number with its digits grouped, or beyond 21 digits as its two ends and its length: `1267…5375 (31
    /// digits)`.
    pub fn brief(&self, lang: Lang) -> String {
        let head = match self.estimate_head() {
            Some(head) => head,
            None => {
                let digits = self.to_string();
                if digits.len() <= FULL_DIGITS {
                    return group_digits(&digits);
                }
                Head::of(&digits)
            }
        };
        say!(
            lang,
            words::number::SHORTENED,
            head = head.digits,
            tail = format!("{:0END_DIGITS$}", self.remainder(END_LIMIT)),
            digits = group_digits(&head.length.to_string())
        )
    }

    /// The head of a long number, in linear time. `None` if the number is short, or too close to call.
    fn estimate_head(&self) -> Option<Head> {
        /// Few enough that a 33-bit bound still fits a `u64` afterwards.
        const DOUBLINGS_AT_ONCE: u32 = 30;

        if self.bits() <= SHORT_BITS {
            return None;
        }
        // Throughout, low ≤ self ÷ (2^doublings × 10^tens) < high.
        let mut doublings = self.bits() - u32::BITS;
        let mut tens = 0;
        let mut low = self.shifted_down(doublings).to_u64()?;
        let mut high = low + 1;
        while doublings > 0 || low >= END_LIMIT.into() {
            if doublings > 0 && low <= u32::MAX.into() {
                let shift = doublings.min(DOUBLINGS_AT_ONCE);
                low <<= shift;
                high <<= shift;
                doublings -= shift;
            } else {
                low /= 10;
                high = high.div_ceil(10);
                tens += 1;
            }
        }
        (high == low + 1).then(|| Head {
            digits: low.to_string(),
            length: tens + END_DIGITS,
        })
    }
}

impl Count for Step {
    fn for_plural_rules(&self) -> u64 {
        // No language looks at more than the last six digits of a large number.
        const MILLION: u32 = 1_000_000;
        let stand_in = || u64::from(MILLION + self.remainder(MILLION));
        self.to_u64().unwrap_or_else(stand_in)
    }

    fn spell(&self, lang: Lang) -> String {
        self.brief(lang)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn estimated_heads_match_the_decimal_text() {
        let mut estimated = 0;
        for exponent in (90..4000).step_by(7) {
            for base in [2, 3, 10] {
                let power = Step::from(1u32).scaled(base, exponent);
                for step in [power.less(1), power] {
                    if let Some(head) = step.estimate_head() {
                        assert_eq!(head, Head::of(&step.to_string()));
                        estimated += 1;
                    }
                }
            }
        }
        assert!(estimated > 2000);
    }

    #[test]
    fn long_numbers_are_grouped_or_shortened() {
        assert_eq!(Step::ones(64).brief(Lang::En), "18,446,744,073,709,551,615");
        assert_eq!(Step::ones(100).brief(Lang::En), "1267…5375 (31 digits)");
        let power = Step::from(1u32).scaled(10, 3000);
        assert_eq!(power.brief(Lang::En), "1000…0000 (3,001 digits)");
        assert_eq!(power.less(1).brief(Lang::En), "9999…9999 (3,000 digits)");
    }

    #[test]
    fn only_bare_digits_are_read() {
        assert_eq!(Step::from_digits("0fF", 16), Some(255u32.into()));
        for digits in ["", "+1", "1_0", " 1", "1a", "１"] {
            assert_eq!(Step::from_digits(digits, 10), None, "{digits}");
        }
        assert_eq!(Step::from_digits("1", 37), None);
    }
}
