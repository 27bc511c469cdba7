//! Reading an input, a case at a time. Line breaks count as spaces, as they do for `scanf`.

use crate::case::Number;
use crate::document::Cursor;
use crate::format::{Asks, Framing};
use crate::{Case, Document, Fault, Format, InputError, quick};
use anystep_solver::{Family, Peg, Step, Towers, excerpt};

pub const MAX_CASES: u32 = 10_000_000;
/// More digits than any total has.
const MOST_DIGITS: usize = 3100;

/// Boxed, so that the results of a million good cases stay in registers.
type Refusal = Box<InputError>;

/// The cases of an input. After an error there are no more.
#[derive(Clone)]
pub struct Cases<'a> {
    format: &'static Format,
    cursor: Cursor<'a>,
    /// The last word read, for messages.
    word: &'a [u8],
    promised: Option<(u32, Cursor<'a>)>,
    /// The last case read. It is filled in place, as moving each would cost more than reading it.
    pub(crate) case: Case,
    has_ended: bool,
}

impl<'a> Cases<'a> {
    pub fn new(format: &'static Format, input: &'a Document) -> Cases<'a> {
        let case = Case {
            number: 0,
            n: 0,
            asks: format.asks,
            m: Number::Word(0),
            positions: Vec::new(),
        };
        Cases {
            format,
            cursor: input.cursor(),
            word: &[],
            promised: None,
            case,
            has_ended: false,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.cursor.progress()
    }

    #[cold]
    fn refuse(&self, fault: Fault) -> Refusal {
        InputError {
            line: Some(self.cursor.line()),
            fault,
        }
        .into()
    }

    fn typed(&self) -> String {
        excerpt(&String::from_utf8_lossy(
            &self.word[..self.word.len().min(200)],
        ))
    }

    #[inline(always)]
    fn number(&mut self) -> Result<Number, Refusal> {
        self.cursor = self.cursor.skipping_space();
        let Some((value, length)) = quick::read_number(self.cursor.rest()) else {
            return self.long_number();
        };
        self.word = &self.cursor.rest()[..length];
        self.cursor.at += length;
        Ok(Number::Word(value))
    }

    #[inline(never)]
    fn long_number(&mut self) -> Result<Number, Refusal> {
        self.word = self.cursor.word().ok_or_else(|| {
            self.refuse(Fault::CutShort {
                case: self.case.number + 1,
            })
        })?;
        let digits = self.word.strip_prefix(b"+").unwrap_or(self.word);
        let digits = str::from_utf8(digits)
            .ok()
            .filter(|text| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()));
        let digits = digits
            .ok_or_else(|| self.refuse(Fault::NotANumber(self.typed())))?
            .trim_start_matches('0');
        // The start of an absurdly long number is enough to refuse it.
        let value =
            Step::from_digits(&digits[..digits.len().min(MOST_DIGITS)], 10).unwrap_or_default();
        Ok(value.to_u64().map_or(Number::Big(value), Number::Word))
    }

    /// Anything too large for a count comes out as `u32::MAX`.
    #[inline(always)]
    fn count(&mut self) -> Result<u32, Refusal> {
        Ok(if let Number::Word(word) = self.number()? {
            word.min(u32::MAX.into()) as u32
        } else {
            u32::MAX
        })
    }

    fn position(&mut self, disks: u32) -> Result<Towers, Refusal> {
        let mut places = vec![None; disks as usize];
        for peg in [Peg::A, Peg::B, Peg::C] {
            let (count, mut below) = (self.count()?, u32::MAX);
            if count > disks {
                return Err(self.refuse(Fault::PegTooFull {
                    typed: self.typed(),
                    disks,
                }));
            }
            for _ in 0..count {
                let disk = self.count()?;
                let Some(place) = places.get_mut(disk.wrapping_sub(1) as usize) else {
                    return Err(self.refuse(Fault::NoSuchDisk {
                        typed: self.typed(),
                        disks,
                    }));
                };
                if place.replace(peg).is_some() {
                    return Err(self.refuse(Fault::DiskTwice(disk)));
                }
                if disk > below {
                    return Err(self.refuse(Fault::OnSmaller { disk, below }));
                }
                below = disk;
            }
        }
        let missing = places
            .iter()
            .position(Option::is_none)
            .map_or(0, |index| index as u32 + 1);
        let towers = places
            .into_iter()
            .collect::<Option<_>>()
            .and_then(|places| Towers::new(3, places));
        towers.ok_or_else(|| self.refuse(Fault::DiskMissing(missing)))
    }

    /// `false` for the closing `0 0`.
    #[inline(always)]
    fn read_case(&mut self) -> Result<bool, Refusal> {
        let (asks, n) = (self.format.asks, self.count()?);
        let valid = if matches!(asks, Asks::Rows(_)) {
            Family::Stones
        } else {
            Family::Towers
        }
        .sizes();
        if !valid.contains(n) {
            return Err(self.refuse(Fault::BadSize {
                typed: self.typed(),
                valid,
            }));
        }
        match asks {
            Asks::AllMoves | Asks::Rows(_) => {}
            Asks::Occurs => self.case.positions = vec![self.position(n)?],
            Asks::ShortestWay => self.case.positions = vec![self.position(n)?, self.position(n)?],
            Asks::Pegs | Asks::PegCounts | Asks::Disk | Asks::Move => {
                let m = self.number()?;
                let bits = match &m {
                    Number::Word(word) => 64 - word.leading_zeros(),
                    Number::Big(step) => step.bits(),
                };
                match bits {
                    0 if n == 0 && self.format.framing == Framing::UntilZeros => return Ok(false),
                    0 if matches!(asks, Asks::Disk | Asks::Move) => {
                        return Err(self.refuse(Fault::MoveZero));
                    }
                    _ if bits > n => {
                        return Err(self.refuse(Fault::PastEnd {
                            typed: self.typed(),
                            total: Step::ones(n),
                        }));
                    }
                    _ => self.case.m = m,
                }
            }
        }
        (self.case.number, self.case.n) = (self.case.number + 1, n);
        Ok(true)
    }

    fn expect_end(&mut self) -> Result<bool, Refusal> {
        let Some(word) = self.cursor.word() else {
            return Ok(false);
        };
        self.word = word;
        Err(self.refuse(self.promised.map_or_else(
            || Fault::AfterEnd(self.typed()),
            |(promised, _)| Fault::ExtraCases { promised },
        )))
    }

    #[inline(always)]
    fn read(&mut self) -> Result<bool, Refusal> {
        if self.cursor.at == 0 && self.cursor.rest().is_empty() {
            return Err(InputError {
                line: None,
                fault: Fault::Empty,
            }
            .into());
        }
        if self.cursor.at == 0 && self.format.framing == Framing::Counted {
            self.promised = Some((self.count()?, self.cursor));
        }
        // A document has no space at its end.
        let (is_at_end, found) = (self.cursor.rest().is_empty(), self.case.number);
        match self.promised {
            Some((promised, _)) if promised > MAX_CASES => Err(self.refuse(Fault::TooManyCases)),
            Some((promised, _)) if promised == found => self.expect_end(),
            Some((promised, place)) if is_at_end => Err(InputError {
                line: Some(place.line()),
                fault: Fault::TooFewCases { promised, found },
            }
            .into()),
            None if is_at_end || (self.format.framing == Framing::Single && found == 1) => {
                self.expect_end()
            }
            _ => match self.read_case()? {
                true if found == MAX_CASES => Err(self.refuse(Fault::TooManyCases)),
                true => Ok(true),
                false => self.expect_end(),
            },
        }
    }

    /// Reads the next case, and returns whether there was one.
    ///
    /// # Errors
    /// What is wrong with the input at this point.
    #[inline(always)]
    pub fn advance(&mut self) -> Result<bool, InputError> {
        let outcome = if self.has_ended {
            Ok(false)
        } else {
            self.read()
        };
        self.has_ended = !matches!(outcome, Ok(true));
        outcome.map_err(|error| *error)
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Case, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance()
            .map(|has_case| has_case.then(|| self.case.clone()))
            .transpose()
    }
}
