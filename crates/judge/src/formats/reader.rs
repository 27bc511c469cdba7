//! Reading the numbers of a case. Line breaks count as spaces, as they do for `scanf`.
//!
//! What runs for every number is inlined by force, and what refuses one is kept out of line:
//! reading is most of the time that a million cases take. Errors are boxed for the same reason.

use crate::formats::case::Number;
use crate::formats::print::{Labels, PEGS};
use crate::text::cursor::Cursor;
use crate::text::visible::visible;
use crate::{Fault, InputError};
use anystep_solver::{Family, Step, Towers, excerpt};

/// More digits than any total has: 2^10,000 has 3,011.
const MOST_DIGITS: usize = 3100;
/// Any number of this many digits fits a `u64`.
const SHORT_DIGITS: usize = 19;
/// More of a word than an excerpt shows, so that a huge one is never decoded whole.
const MOST_QUOTED_BYTES: usize = 200;

#[derive(Clone)]
pub struct Reader<'a> {
    pub cursor: Cursor<'a>,
    /// How many cases have been read whole.
    pub cases_read: u32,
    last_word: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(cursor: Cursor<'a>) -> Reader<'a> {
        Reader {
            cursor,
            cases_read: 0,
            last_word: &[],
        }
    }

    /// Puts a fault on the line of the last word.
    #[cold]
    pub fn refuse(&self, fault: Fault) -> Box<InputError> {
        Box::new(InputError {
            line: Some(self.cursor.line_number()),
            fault,
        })
    }

    /// The last word, for a message.
    pub fn typed(&self) -> String {
        let length = self.last_word.len().min(MOST_QUOTED_BYTES);
        excerpt(&visible(&self.last_word[..length]))
    }

    pub fn word(&mut self) -> Option<&'a [u8]> {
        self.last_word = self.cursor.take_word()?;
        Some(self.last_word)
    }

    #[inline(always)]
    pub fn number(&mut self) -> Result<Number, Box<InputError>> {
        self.cursor.skip_space();
        let rest = self.cursor.rest();
        let mut value = 0;
        let mut length = 0;
        while length < SHORT_DIGITS
            && let Some(digit @ b'0'..=b'9') = rest.get(length)
        {
            value = value * 10 + u64::from(digit - b'0');
            length += 1;
        }
        if length == 0 || !rest.get(length).is_none_or(u8::is_ascii_whitespace) {
            return self.unusual_number();
        }
        self.last_word = self.cursor.take(length);
        Ok(Number::Small(value))
    }

    /// Reads a number that is long or has a plus sign, and refuses everything else.
    #[inline(never)]
    fn unusual_number(&mut self) -> Result<Number, Box<InputError>> {
        let Some(word) = self.word() else {
            let case = self.cases_read + 1;
            return Err(self.refuse(Fault::CutShort { case }));
        };
        let Some(value) = parse_number(word) else {
            return Err(self.refuse(Fault::NotANumber(self.typed())));
        };
        Ok(match value.to_u64() {
            Some(small) => Number::Small(small),
            None => Number::Big(value),
        })
    }

    /// Anything too large for a count comes out as `u32::MAX`, which every caller refuses.
    #[inline(always)]
    pub fn count(&mut self) -> Result<u32, Box<InputError>> {
        Ok(match self.number()? {
            Number::Small(value) => u32::try_from(value).unwrap_or(u32::MAX),
            Number::Big(_) => u32::MAX,
        })
    }

    /// Reads n.
    #[inline(always)]
    pub fn size(&mut self, family: Family) -> Result<u32, Box<InputError>> {
        let n = self.count()?;
        let valid = family.sizes();
        if !valid.contains(n) {
            let typed = self.typed();
            return Err(self.refuse(Fault::BadSize { typed, valid }));
        }
        Ok(n)
    }

    /// Reads three pegs, each as its count of disks and then the disks, bottom first.
    pub fn position(&mut self, disks: u32) -> Result<Towers, Box<InputError>> {
        let mut places = vec![None; disks as usize];
        for peg in PEGS {
            let count = self.count()?;
            if count > disks {
                let typed = self.typed();
                return Err(self.refuse(Fault::PegTooFull { typed, disks }));
            }
            let mut top = None;
            for _ in 0..count {
                let disk = self.disk(disks)?;
                if places[disk as usize - 1].replace(peg).is_some() {
                    return Err(self.refuse(Fault::DiskTwice(disk)));
                }
                if let Some(below) = top.filter(|&below| below < disk) {
                    return Err(self.refuse(Fault::OnSmaller { disk, below }));
                }
                top = Some(disk);
            }
        }
        let places = (1..)
            .zip(places)
            .map(|(disk, place)| place.ok_or_else(|| self.refuse(Fault::DiskMissing(disk))))
            .collect::<Result<_, _>>()?;
        Towers::new(PEGS.len() as u8, places).ok_or_else(|| Box::new(InputError::unanswerable()))
    }

    /// Reads a letter or a digit for each peg, with or without space between, as `scanf(" %c")` does.
    pub fn labels(&mut self) -> Result<Labels, Box<InputError>> {
        let mut names = [0; PEGS.len()];
        for place in 0..names.len() {
            self.cursor.skip_space();
            match self.cursor.rest().first() {
                Some(name) if name.is_ascii_alphanumeric() && !names.contains(name) => {
                    names[place] = *name
                }
                Some(_) | None => return Err(self.refuse(Fault::BadNames)),
            }
            self.cursor.take(1);
        }
        if !self.cursor.is_at_line_end() {
            return Err(self.refuse(Fault::BadNames));
        }
        Ok(Labels(names))
    }

    pub fn disk(&mut self, disks: u32) -> Result<u32, Box<InputError>> {
        let disk = self.count()?;
        if !(1..=disks).contains(&disk) {
            let typed = self.typed();
            return Err(self.refuse(Fault::NoSuchDisk { typed, disks }));
        }
        Ok(disk)
    }
}

/// It reads only the start of an absurdly long number, which is enough to refuse that.
fn parse_number(word: &[u8]) -> Option<Step> {
    let digits = word.strip_prefix(b"+").unwrap_or(word);
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let significant = str::from_utf8(digits).ok()?.trim_start_matches('0');
    if significant.is_empty() {
        return Some(Step::ZERO);
    }
    Step::from_digits(&significant[..significant.len().min(MOST_DIGITS)], 10)
}
