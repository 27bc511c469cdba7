//! Holding a fault of arithmetic against every count of an output.

use crate::Cases;
use crate::check::Explanation;
use crate::check::integer::{Integer, PowerOverflow};
use crate::check::output::Output;
use crate::check::totals::PRINTED_FLOAT_TOLERANCE;
use crate::formats::case::Question;
use crate::formats::count::{Count, CountQuestion};
use crate::text::cursor::Cursor;
use anystep_solver::Step;

/// The evidence, in bits, of a wrong count that is too long to match by chance, and of one that other faults print too.
const STRONG_BITS: u32 = 9;
const WEAK_BITS: u32 = 3;
/// A count of this many digits is not matched by chance.
const TELLING_DIGITS: usize = 7;
/// The bits that a `float` and a `double` keep.
const MANTISSAS: [u32; 2] = [f32::MANTISSA_DIGITS, f64::MANTISSA_DIGITS];
/// Repeated rounding may spoil this many of those bits.
const SPOILT_BITS: u32 = 5;
/// Programs for four pegs fill a table for the judge's sizes, and have nothing to say of much larger ones.
const LARGEST_TABLE: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum CountFault {
    /// A float is printed with its point or its exponent.
    PrintsFloat,
    /// A float is printed as a whole number, after it has lost its last digits.
    Rounds,
    /// An integer of this many bits overflows.
    Overflows(u32),
}

impl CountFault {
    pub const ALL: [CountFault; 4] = [
        CountFault::PrintsFloat,
        CountFault::Rounds,
        CountFault::Overflows(32),
        CountFault::Overflows(64),
    ];

    pub fn explanation(self) -> Explanation {
        match self {
            CountFault::PrintsFloat => Explanation::Float,
            CountFault::Rounds => Explanation::RoundedCount,
            CountFault::Overflows(width) => Explanation::Overflow(width),
        }
    }
}

pub struct CountTrial<'a> {
    fault: CountFault,
    cases: Cases<'a>,
    cursor: Cursor<'a>,
    is_cut: bool,
    /// What each overflowing program for four pegs answers, by n.
    tables: Option<Vec<Vec<i128>>>,
    evidence: u32,
}

impl<'a> CountTrial<'a> {
    pub fn new(fault: CountFault, cases: Cases<'a>, output: Output<'a>) -> CountTrial<'a> {
        CountTrial {
            fault,
            cases,
            cursor: output.start,
            is_cut: output.is_cut,
            tables: None,
            evidence: 0,
        }
    }

    pub fn progress(&self) -> f64 {
        self.cursor.progress()
    }

    /// Holds it against one more answer. At the end it returns the evidence in bits, which is 0 if an answer
    /// contradicts the fault.
    pub fn advance(&mut self) -> Option<u32> {
        let Some(Ok(case)) = self.cases.next() else {
            return Some(if self.cursor.is_at_end() {
                self.evidence
            } else {
                0
            });
        };
        let Some(word) = self.cursor.take_word() else {
            return Some(if self.is_cut { self.evidence } else { 0 });
        };
        let (Question::Count(question), Ok(yours)) = (&case.question, str::from_utf8(word)) else {
            return Some(0);
        };
        let Some(bits) = self.evidence_of(yours, *question, case.n) else {
            return Some(0);
        };
        self.evidence = self.evidence.saturating_add(bits);
        None
    }

    /// `None` if a program with the fault would not print this.
    fn evidence_of(&mut self, yours: &str, question: CountQuestion, n: u32) -> Option<u32> {
        let right = question.answer(n);
        let number = Step::from_digits(yours, 10);
        if number.as_ref() == Some(&right) {
            let cannot_fit =
                matches!(self.fault, CountFault::Overflows(width) if right.bits() > width);
            return (!cannot_fit).then_some(0);
        }
        match self.fault {
            CountFault::PrintsFloat => is_printed_float(yours, &right).then_some(STRONG_BITS),
            CountFault::Rounds => rounding_evidence(&number?, &right),
            CountFault::Overflows(width) => {
                let value = yours.parse().ok()?;
                let is_match = if question.count == Count::FourPegs {
                    let tables = self.tables.get_or_insert_with(|| four_peg_tables(width));
                    tables
                        .iter()
                        .any(|table| table.get(n as usize) == Some(&value))
                } else {
                    overflowed(question, n, width).contains(&value)
                };
                let is_telling = yours.len() >= TELLING_DIGITS || value < 0;
                is_match.then_some(if is_telling { STRONG_BITS } else { WEAK_BITS })
            }
        }
    }
}

fn is_printed_float(yours: &str, right: &Step) -> bool {
    let (Ok(value), Ok(truth)) = (yours.parse::<f64>(), right.to_string().parse::<f64>()) else {
        return false;
    };
    let is_close = (value - truth).abs() <= truth * PRINTED_FLOAT_TOLERANCE;
    yours.contains(['.', 'e', 'E']) && truth.is_finite() && is_close
}

/// `None` unless `yours` is a float near the count, or one away from such a float, as after the formula's ± 1.
fn rounding_evidence(yours: &Step, right: &Step) -> Option<u32> {
    let error = yours.since(right).plus(&right.since(yours));
    let is_rounded_to = |mantissa: u32| {
        let is_float =
            |number: Step| number.bits() - number.trailing_zeros().unwrap_or(0) <= mantissa;
        right.bits() > mantissa
            && error.bits() <= right.bits() - mantissa + SPOILT_BITS
            && [yours.less(1), yours.clone(), yours.more(1)]
                .into_iter()
                .any(is_float)
    };
    // A formula that lacks its − 1 is one away too.
    let bits = if error.bits() > 1 {
        STRONG_BITS
    } else {
        WEAK_BITS
    };
    MANTISSAS.into_iter().any(is_rounded_to).then_some(bits)
}

fn integers(width: u32) -> impl Iterator<Item = Integer> {
    Integer::all().filter(move |integer| integer.width == width)
}

/// What becomes of a count that is too large for an integer of this width.
fn overflowed(question: CountQuestion, n: u32, width: u32) -> Vec<i128> {
    let right = question.answer(n);
    let mut values = Vec::new();
    for integer in integers(width).filter(|integer| !integer.holds(&right)) {
        values.push(integer.low_bits(&right));
        // A cast from `pow` gives the lowest value or the highest, before the formula's ± 1 or after it.
        for overflow in [PowerOverflow::Lowest, PowerOverflow::Highest] {
            let cast = integer.power_of_two(width, overflow);
            values.extend([-1, 0, 1].map(|offset| integer.wrap(cast + offset)));
        }
        if question.count == Count::DiskMoves {
            values.push(integer.power_of_two(question.doublings(n), PowerOverflow::Shifted));
        }
    }
    values
}

/// The answers for four pegs are small, but the choices of k that lose include 2^(n − k), which overflows and then wins.
fn four_peg_tables(width: u32) -> Vec<Vec<i128>> {
    let mut tables = Vec::new();
    for integer in integers(width) {
        for overflow in PowerOverflow::ALL {
            for least_parked in [0, 1] {
                let mut table = vec![0, 1];
                for n in 2..=LARGEST_TABLE {
                    let moves = |k: u32| {
                        integer
                            .wrap(2 * table[k as usize] + integer.power_of_two(n - k, overflow) - 1)
                    };
                    table.extend((least_parked..n).map(moves).min());
                }
                tables.push(table);
            }
        }
    }
    tables
}
