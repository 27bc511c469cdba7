//! The likeliest reason for which an input is refused.
//!
//! Numbers are read across line breaks, so after one too many or too few they all shift, and the
//! reader stumbles on some later, innocent line. The input's own lines show where the shift began.

use crate::formats::count::Count;
use crate::formats::format::{Asks, Framing};
use crate::formats::print::PEGS;
use crate::{Document, Expected, Fault, Format, InputError};

/// How many lines are looked at to tell whether an input keeps to the usual ones.
const SAMPLED_LINES: usize = 64;

/// A line that is not blank.
struct InputLine {
    number: u32,
    values: usize,
    first_value: Option<usize>,
}

/// The line with the wrong count of values that is behind `error`, or else `error` itself.
#[cold]
pub fn root_cause(error: InputError, format: &Format, input: &Document) -> InputError {
    let last_suspect_line = match (&error.fault, error.line) {
        (Fault::TooFewCases { .. }, _) => u32::MAX,
        // These are true of their own line, however many values it has.
        (Fault::NotANumber(_) | Fault::AfterEnd(_), Some(line)) => line.saturating_sub(1),
        (_, Some(line)) => line,
        (_, None) => 0,
    };
    first_miscount(format, input, last_suspect_line).unwrap_or(error)
}

fn first_miscount(format: &Format, input: &Document, last_line: u32) -> Option<InputError> {
    let case = match format.asks {
        Asks::AtStep(_) => vec![Expected::Pair],
        Asks::Occurs => [&[Expected::Size][..], &[Expected::Peg; PEGS.len()]].concat(),
        Asks::ShortestWay => [&[Expected::Size][..], &[Expected::Peg; 2 * PEGS.len()]].concat(),
        Asks::Count(Count::DiskMoves) => vec![Expected::SizeAndDisk],
        // Every number is a case of its own.
        Asks::Count(_) => return None,
        // One line is too few for anything to shift.
        Asks::AllMoves | Asks::MovesUpTo(_) | Asks::NamedMoves | Asks::Rows(_) => return None,
    };
    if !keeps_to_lines(input, &case) {
        return None;
    }
    let count = (format.framing == Framing::Counted).then_some(Expected::CaseCount);
    let layout = count.into_iter().chain(case.into_iter().cycle());
    let (line, expected) = lines(input)
        .take_while(|line| line.number <= last_line)
        .zip(layout)
        .find(|(line, expected)| !line.holds(*expected))?;
    let values = line.values;
    let expected = match expected {
        Expected::Pair if line.number == 1 && values == 1 => Expected::PairWithoutCount,
        other => other,
    };
    Some(InputError {
        line: Some(line.number),
        fault: Fault::Miscount { values, expected },
    })
}

/// An input on one line, or with a line for each number, is as good as any, and its lines say nothing.
fn keeps_to_lines(input: &Document, case: &[Expected]) -> bool {
    let sampled: Vec<InputLine> = lines(input).take(SAMPLED_LINES).collect();
    let is_usual = |line: &&InputLine| case.iter().any(|&expected| line.holds(expected));
    let usual = sampled.iter().filter(is_usual).count();
    2 * usual >= sampled.len() && sampled.iter().any(|line| line.values > 1)
}

fn lines(input: &Document) -> impl Iterator<Item = InputLine> {
    let texts = input.cursor().rest().split(|&byte| byte == b'\n');
    (1..).zip(texts).filter_map(|(number, text)| {
        let mut values = text
            .split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty());
        let first = str::from_utf8(values.next()?).ok();
        Some(InputLine {
            number,
            values: 1 + values.count(),
            first_value: first.and_then(|word| word.parse().ok()),
        })
    })
}

impl InputLine {
    fn holds(&self, expected: Expected) -> bool {
        match expected {
            Expected::CaseCount | Expected::Size => self.values == 1,
            Expected::Pair | Expected::PairWithoutCount | Expected::SizeAndDisk => self.values == 2,
            Expected::Peg => self.first_value == Some(self.values - 1),
        }
    }
}
