//! Reading an input, a case at a time. Line breaks count as spaces, as they do for `scanf`.

use crate::case::Number;
use crate::document::Cursor;
use crate::format::{Asks, Framing};
use crate::{Case, Document, Fault, Format, InputError, quick};
use anystep_solver::{Family, Peg, Step, Towers, excerpt};

pub const MAX_CASES: u32 = 10_000_000;
/// More digits than any total has.
const MOST_DIGITS: usize = 3100;

/// The cases of an input. After an error there are no more.
#[derive(Clone)]
pub struct Cases<'a> {
    format: &'static Format,
    cursor: Cursor<'a>,
    /// The last word read, for messages.
    word: &'a [u8],
    promised: Option<(u32, Cursor<'a>)>,
    found: u32,
    has_ended: bool,
}

impl<'a> Cases<'a> {
    pub fn new(format: &'static Format, input: &'a Document) -> Cases<'a> {
        Cases { format, cursor: input.cursor(), word: &[], promised: None, found: 0, has_ended: false }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.cursor.progress()
    }

    #[cold]
    fn refuse(&self, fault: Fault) -> InputError {
        InputError { line: Some(self.cursor.line()), fault }
    }

    fn typed(&self) -> String {
        excerpt(&String::from_utf8_lossy(&self.word[..self.word.len().min(200)]))
    }

    #[inline(always)]
    fn number(&mut self) -> Result<Number, InputError> {
        self.cursor = self.cursor.skipping_space();
        let Some((value, length)) = quick::read_number(self.cursor.rest()) else { return self.long_number() };
        self.word = &self.cursor.rest()[..length];
        self.cursor.at += length;
        Ok(Number::Word(value))
    }

    #[inline(never)]
    fn long_number(&mut self) -> Result<Number, InputError> {
        self.word = self.cursor.word().ok_or_else(|| self.refuse(Fault::CutShort { case: self.found + 1 }))?;
        let digits = self.word.strip_prefix(b"+").unwrap_or(self.word);
        let digits = str::from_utf8(digits)
            .ok()
            .filter(|text| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()));
        let digits = digits.ok_or_else(|| self.refuse(Fault::NotANumber(self.typed())))?.trim_start_matches('0');
        // The start of an absurdly long number is enough to refuse it.
        let value = Step::from_digits(&digits[..digits.len().min(MOST_DIGITS)], 10).unwrap_or_default();
        Ok(value.to_u64().map_or(Number::Big(value), Number::Word))
    }

    /// Anything too large for a count comes out as `u32::MAX`.
    #[inline(always)]
    fn count(&mut self) -> Result<u32, InputError> {
        Ok(if let Number::Word(word) = self.number()? { word.min(u32::MAX.into()) as u32 } else { u32::MAX })
    }

    fn position(&mut self, disks: u32) -> Result<Towers, InputError> {
        let mut places = vec![None; disks as usize];
        for peg in [Peg::A, Peg::B, Peg::C] {
            let (count, mut below) = (self.count()?, u32::MAX);
            if count > disks {
                return Err(self.refuse(Fault::PegTooFull { typed: self.typed(), disks }));
            }
            for _ in 0..count {
                let disk = self.count()?;
                let Some(place) = places.get_mut(disk.wrapping_sub(1) as usize) else {
                    return Err(self.refuse(Fault::NoSuchDisk { typed: self.typed(), disks }));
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
        let missing = places.iter().position(Option::is_none).map_or(0, |index| index as u32 + 1);
        let towers = places.into_iter().collect::<Option<_>>().and_then(|places| Towers::new(3, places));
        towers.ok_or_else(|| self.refuse(Fault::DiskMissing(missing)))
    }

    /// `None` for the closing `0 0`.
    #[inline(always)]
    fn case(&mut self) -> Result<Option<Case>, InputError> {
        let (asks, n) = (self.format.asks, self.count()?);
        let valid = if matches!(asks, Asks::Rows(_)) { Family::Stones } else { Family::Towers }.sizes();
        if !valid.contains(n) {
            return Err(self.refuse(Fault::BadSize { typed: self.typed(), valid }));
        }
        let mut case = Case { number: self.found + 1, n, asks, m: Number::Word(0), positions: Vec::new() };
        match asks {
            Asks::AllMoves | Asks::Rows(_) => {}
            Asks::Occurs => case.positions = vec![self.position(n)?],
            Asks::ShortestWay => case.positions = vec![self.position(n)?, self.position(n)?],
            Asks::Pegs | Asks::PegCounts | Asks::Disk | Asks::Move => {
                case.m = self.number()?;
                let bits = match &case.m {
                    Number::Word(word) => 64 - word.leading_zeros(),
                    Number::Big(step) => step.bits(),
                };
                match bits {
                    0 if n == 0 && self.format.framing == Framing::UntilZeros => return Ok(None),
                    0 if matches!(asks, Asks::Disk | Asks::Move) => return Err(self.refuse(Fault::MoveZero)),
                    _ if bits > n => {
                        return Err(self.refuse(Fault::PastEnd { typed: self.typed(), total: Step::ones(n) }));
                    }
                    _ => {}
                }
            }
        }
        Ok(Some(case))
    }

    fn expect_end(&mut self) -> Result<Option<Case>, InputError> {
        let Some(word) = self.cursor.word() else { return Ok(None) };
        self.word = word;
        Err(self.refuse(
            self.promised.map_or_else(|| Fault::AfterEnd(self.typed()), |(promised, _)| Fault::ExtraCases { promised }),
        ))
    }

    #[inline(always)]
    fn read(&mut self) -> Result<Option<Case>, InputError> {
        if self.cursor.at == 0 && self.cursor.rest().is_empty() {
            return Err(InputError { line: None, fault: Fault::Empty });
        }
        if self.cursor.at == 0 && self.format.framing == Framing::Counted {
            self.promised = Some((self.count()?, self.cursor));
        }
        // A document has no space at its end.
        let is_at_end = self.cursor.rest().is_empty();
        match self.promised {
            Some((promised, _)) if promised > MAX_CASES => return Err(self.refuse(Fault::TooManyCases)),
            Some((promised, _)) if promised == self.found => return self.expect_end(),
            Some((promised, place)) if is_at_end => {
                return Err(InputError {
                    line: Some(place.line()),
                    fault: Fault::TooFewCases { promised, found: self.found },
                });
            }
            None if is_at_end || (self.format.framing == Framing::Single && self.found == 1) => {
                return self.expect_end();
            }
            _ => {}
        }
        let Some(case) = self.case()? else { return self.expect_end() };
        self.found += 1;
        if self.found > MAX_CASES { Err(self.refuse(Fault::TooManyCases)) } else { Ok(Some(case)) }
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Case, InputError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let item = if self.has_ended { None } else { self.read().transpose() };
        self.has_ended = !matches!(item, Some(Ok(_)));
        item
    }
}
