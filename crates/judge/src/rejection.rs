//! The likeliest reason for which an input is refused.
//!
//! Numbers are read across line breaks, so after one too many or too few they all shift, and the
//! reader stumbles on some later, innocent line. The input's own lines show where the shift began.

use crate::format::{Asks, Framing};
use crate::print::PEGS;
use crate::{Document, Fault, Format, InputError};
use anystep_solver::Lang;
use anystep_words::{self as words, say};

/// How many lines are looked at to tell whether an input keeps to the usual ones.
const SAMPLED_LINES: usize = 64;

/// What a line of an input should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// T, the count of cases.
    CaseCount,
    /// n and m.
    Pair,
    /// n.
    Size,
    /// A peg's count of disks, and then so many disks.
    Peg,
}

/// Why an input is refused.
///
/// ```
/// use anystep_judge::{Cases, Document, Expected, Format, Rejection};
///
/// let format = Format::named("hdu2175").unwrap();
/// let input = Document::from_text("3 4\n3\n5 6\n0 0".to_owned())?;
/// let error = Cases::new(format, &input).find_map(Result::err).unwrap();
/// let rejection = Rejection::of(error, format, &input);
/// assert_eq!(rejection, Rejection::Miscount { line: 2, values: 1, expected: Expected::Pair });
/// # Ok::<(), anystep_judge::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rejection {
    /// What the reader stumbled on is the cause.
    Error(InputError),
    /// A line has too many values or too few.
    Miscount {
        /// The first such line, counted from 1.
        line: u32,
        /// How many it has.
        values: usize,
        /// What it should hold.
        expected: Expected,
    },
}

/// A line that is not blank.
struct Line {
    number: u32,
    values: usize,
    first_value: Option<usize>,
}

impl Rejection {
    /// Looks behind an error that reading `input` gave.
    pub fn of(error: InputError, format: &Format, input: &Document) -> Rejection {
        let last_suspect_line = match (&error.fault, error.line) {
            (Fault::TooFewCases { .. }, _) => u32::MAX,
            // These are true of their own line, however many values it has.
            (Fault::NotANumber(_) | Fault::AfterEnd(_), Some(line)) => line.saturating_sub(1),
            (_, Some(line)) => line,
            (_, None) => 0,
        };
        first_miscount(format, input, last_suspect_line).unwrap_or(Rejection::Error(error))
    }

    /// The line and the cause, in a sentence or two.
    pub fn message(&self, lang: Lang) -> String {
        let (line, values, expected) = match *self {
            Rejection::Error(ref error) => return error.message(lang),
            Rejection::Miscount {
                line,
                values,
                expected,
            } => (line, values, expected),
        };
        let advice = match expected {
            Expected::CaseCount => words::fault::EXPECTED_CASE_COUNT,
            Expected::Pair if line == 1 && values == 1 => words::fault::EXPECTED_NO_CASE_COUNT,
            Expected::Pair => words::fault::EXPECTED_PAIR,
            Expected::Size => words::fault::EXPECTED_SIZE,
            Expected::Peg => words::fault::EXPECTED_PEG,
        };
        let cause = say!(
            lang,
            words::fault::MISCOUNT,
            count = values as u32,
            advice = advice.get(lang)
        );
        say!(lang, words::fault::ON_LINE, line, cause)
    }
}

fn first_miscount(format: &Format, input: &Document, last_line: u32) -> Option<Rejection> {
    let case = match format.asks {
        Asks::AtStep(_) => vec![Expected::Pair],
        Asks::Occurs => [&[Expected::Size][..], &[Expected::Peg; PEGS.len()]].concat(),
        Asks::ShortestWay => [&[Expected::Size][..], &[Expected::Peg; 2 * PEGS.len()]].concat(),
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
    Some(Rejection::Miscount {
        line: line.number,
        values: line.values,
        expected,
    })
}

/// An input on one line, or with a line for each number, is as good as any, and its lines say nothing.
fn keeps_to_lines(input: &Document, case: &[Expected]) -> bool {
    let sampled: Vec<Line> = lines(input).take(SAMPLED_LINES).collect();
    let is_usual = |line: &&Line| case.iter().any(|&expected| line.holds(expected));
    let usual = sampled.iter().filter(is_usual).count();
    2 * usual >= sampled.len() && sampled.iter().any(|line| line.values > 1)
}

fn lines(input: &Document) -> impl Iterator<Item = Line> {
    let texts = input.cursor().rest().split(|&byte| byte == b'\n');
    (1..).zip(texts).filter_map(|(number, text)| {
        let mut values = text
            .split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty());
        let first = str::from_utf8(values.next()?).ok();
        Some(Line {
            number,
            values: 1 + values.count(),
            first_value: first.and_then(|word| word.parse().ok()),
        })
    })
}

impl Line {
    fn holds(&self, expected: Expected) -> bool {
        match expected {
            Expected::CaseCount | Expected::Size => self.values == 1,
            Expected::Pair => self.values == 2,
            Expected::Peg => self.first_value == Some(self.values - 1),
        }
    }
}
