//! Whole numbers held in decimal, which can be added, subtracted and written in linear time.

use crate::Step;
use std::fmt;

/// The most digits for which the sum of two groups fits a `u32`.
const GROUP_DIGITS: usize = 9;
const GROUP_LIMIT: u32 = 10u32.pow(GROUP_DIGITS as u32);

/// Groups of digits, lowest first. The highest is never 0.
#[derive(Clone, Default)]
pub(super) struct Decimal(Vec<u32>);

impl Decimal {
    pub fn one() -> Decimal {
        Decimal(vec![1])
    }

    pub fn add(&mut self, other: &Decimal) {
        self.0.resize(self.0.len().max(other.0.len()) + 1, 0);
        let mut carry = 0;
        for (group, added) in self.0.iter_mut().zip(other.padded_groups()) {
            let sum = *group + added + carry;
            carry = u32::from(sum >= GROUP_LIMIT);
            *group = sum - carry * GROUP_LIMIT;
        }
        self.trim();
    }

    /// `None` if `other` is the larger.
    pub fn checked_sub(mut self, other: &Decimal) -> Option<Decimal> {
        let mut borrow = 0;
        for (group, taken) in self.0.iter_mut().zip(other.padded_groups()) {
            let taken = taken + borrow;
            borrow = u32::from(taken > *group);
            *group = *group + borrow * GROUP_LIMIT - taken;
        }
        if borrow > 0 || other.0.len() > self.0.len() {
            return None;
        }
        self.trim();
        Some(self)
    }

    /// Its groups, and then zeros without end.
    fn padded_groups(&self) -> impl Iterator<Item = u32> {
        self.0.iter().copied().chain(std::iter::repeat(0))
    }

    fn trim(&mut self) {
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }
}

impl From<&Step> for Decimal {
    fn from(step: &Step) -> Decimal {
        let value = |digits: &[u8]| {
            let highest_first = digits.iter().rev();
            highest_first.fold(0, |group, &digit| group * 10 + u32::from(digit))
        };
        let mut decimal = Decimal(step.digits(10).chunks(GROUP_DIGITS).map(value).collect());
        decimal.trim();
        decimal
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some((highest, lower)) = self.0.split_last() else {
            return out.write_str("0");
        };
        write!(out, "{highest}")?;
        for group in lower.iter().rev() {
            write!(out, "{group:0GROUP_DIGITS$}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_and_differences_carry_across_groups() {
        let billion = u64::from(GROUP_LIMIT);
        let numbers = [
            0,
            1,
            billion - 1,
            billion,
            billion + 1,
            billion.pow(2) - 1,
            billion.pow(2),
        ];
        let decimal = |number: u64| Decimal::from(&Step::from(number));
        for one in numbers {
            for other in numbers {
                let mut sum = decimal(one);
                sum.add(&decimal(other));
                assert_eq!(sum.to_string(), (one + other).to_string());
                let difference = decimal(one).checked_sub(&decimal(other));
                assert_eq!(
                    difference.map(|number| number.to_string()),
                    one.checked_sub(other).map(|number| number.to_string())
                );
            }
        }
    }
}
