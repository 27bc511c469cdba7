//! Reading an input, a case at a time.

use crate::formats::case::{Number, Question};
use crate::formats::count::{Count, CountQuestion};
use crate::formats::format::{Asks, Detail, Framing};
use crate::formats::miscount;
use crate::formats::reader::Reader;
use crate::text::cursor::Cursor;
use crate::{Case, Document, Fault, Format, InputError, MAX_CASES};
use anystep_solver::Step;

/// The cases of an input. After an error there are no more.
///
/// ```
/// use anystep_judge::{Cases, Document, Format};
///
/// let input = Document::from_text("3 4\n3 8\n0 0".to_owned())?;
/// let mut cases = Cases::new(Format::named("hdu2175").unwrap(), &input);
/// assert_eq!(cases.next().unwrap()?.n, 3);
/// assert_eq!(cases.next().unwrap().unwrap_err().line, Some(2));
/// # Ok::<(), anystep_judge::InputError>(())
/// ```
#[derive(Clone)]
pub struct Cases<'a> {
    format: &'static Format,
    input: &'a Document,
    reader: Reader<'a>,
    promise: Option<Promise<'a>>,
    /// The last case read. It is filled in place, as moving each would cost more than reading it.
    case: Case,
    has_ended: bool,
}

/// The count of cases at the start of an input.
#[derive(Clone, Copy)]
struct Promise<'a> {
    count: u32,
    place: Cursor<'a>,
}

impl<'a> Cases<'a> {
    /// Stands before the first case. Nothing is read yet.
    pub fn new(format: &'static Format, input: &'a Document) -> Cases<'a> {
        Cases {
            format,
            input,
            reader: Reader::new(input.cursor()),
            promise: None,
            case: Case {
                number: 0,
                n: 0,
                question: Question::AllMoves,
            },
            has_ended: false,
        }
    }

    /// How much of the input has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.reader.cursor.progress()
    }

    /// Reads the next case, and returns whether there was one. To validate an input, this is faster
    /// than iterating, which copies each case.
    ///
    /// # Errors
    /// What is wrong with the input at this point.
    #[inline(always)]
    pub fn advance(&mut self) -> Result<bool, InputError> {
        if self.has_ended {
            return Ok(false);
        }
        let outcome = self.read_next();
        self.has_ended = !matches!(outcome, Ok(true));
        outcome.map_err(|error| miscount::root_cause(*error, self.format, self.input))
    }

    /// The last case read. Before the first it is case 0, a tower of no disks.
    pub(crate) fn current(&self) -> &Case {
        &self.case
    }

    #[inline(always)]
    fn read_next(&mut self) -> Result<bool, Box<InputError>> {
        if self.reader.cursor.is_at_start() {
            self.read_start()?;
        }
        if !self.is_case_due()? || !self.read_case()? {
            self.expect_end()?;
            return Ok(false);
        }
        if self.reader.cases_read > MAX_CASES {
            return Err(self.reader.refuse(Fault::TooManyCases));
        }
        Ok(true)
    }

    /// Reads what comes before the first case.
    #[cold]
    fn read_start(&mut self) -> Result<(), Box<InputError>> {
        self.input.check_size()?;
        if self.reader.cursor.is_at_end() {
            return Err(Box::new(InputError::without_line(Fault::Empty)));
        }
        if self.format.framing == Framing::Counted {
            let count = self.reader.count()?;
            if count > MAX_CASES {
                return Err(self.reader.refuse(Fault::TooManyCases));
            }
            let place = self.reader.cursor;
            self.promise = Some(Promise { count, place });
        }
        Ok(())
    }

    /// Whether another case should follow. It is an error if a promised one does not.
    #[inline(always)]
    fn is_case_due(&self) -> Result<bool, Box<InputError>> {
        let found = self.reader.cases_read;
        let is_at_end = self.reader.cursor.is_at_end();
        match &self.promise {
            Some(promise) if promise.count == found => Ok(false),
            Some(promise) if is_at_end => Err(Box::new(InputError {
                line: Some(promise.place.line_number()),
                fault: Fault::TooFewCases {
                    promised: promise.count,
                    found,
                },
            })),
            Some(_) => Ok(true),
            None if self.format.framing == Framing::Single => Ok(found == 0),
            // Where `0 0` should follow, it may be left out.
            None => Ok(!is_at_end),
        }
    }

    /// `false` for the closing `0 0`.
    #[inline(always)]
    fn read_case(&mut self) -> Result<bool, Box<InputError>> {
        let n = self.reader.size(self.format.asks.family())?;
        match self.format.asks {
            Asks::AtStep(detail) => {
                let m = self.reader.number()?;
                if n == 0 && m.bits() == 0 && self.format.framing == Framing::UntilZeros {
                    return Ok(false);
                }
                self.check_step(detail, n, &m)?;
                self.case.question = Question::AtStep { detail, m };
            }
            Asks::Occurs => self.case.question = Question::Occurs(self.reader.position(n)?),
            Asks::MovesUpTo(largest) if n > largest => self.case.question = Question::Total,
            Asks::AllMoves | Asks::MovesUpTo(_) => self.case.question = Question::AllMoves,
            Asks::NamedMoves => self.case.question = Question::NamedMoves(self.reader.labels()?),
            Asks::ShortestWay => {
                let start = self.reader.position(n)?;
                let goal = self.reader.position(n)?;
                self.case.question = Question::ShortestWay { start, goal };
            }
            Asks::Count(count) => {
                let k = (count == Count::DiskMoves).then(|| self.reader.disk(n));
                let k = k.transpose()?;
                self.case.question = Question::Count(CountQuestion { count, k });
            }
            Asks::Rows(prefix) => self.case.question = Question::Rows(prefix),
        }
        self.reader.cases_read += 1;
        self.case.number = self.reader.cases_read;
        self.case.n = n;
        Ok(true)
    }

    #[inline(always)]
    fn check_step(&self, detail: Detail, n: u32, m: &Number) -> Result<(), Box<InputError>> {
        let bits = m.bits();
        if bits == 0 && detail.is_of_move() {
            return Err(self.reader.refuse(Fault::MoveZero));
        }
        // The last step, 2^n − 1, is the largest number of n bits.
        if bits > n {
            return Err(self.reader.refuse(Fault::PastEnd {
                typed: self.reader.typed(),
                total: Step::ones(n),
            }));
        }
        Ok(())
    }

    fn expect_end(&mut self) -> Result<(), Box<InputError>> {
        if self.reader.word().is_none() {
            return Ok(());
        }
        let fault = match self.promise {
            Some(promise) => Fault::ExtraCases {
                promised: promise.count,
            },
            None => Fault::AfterEnd(self.reader.typed()),
        };
        Err(self.reader.refuse(fault))
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Case, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.advance() {
            Ok(true) => Some(Ok(self.case.clone())),
            Ok(false) => None,
            Err(error) => Some(Err(error)),
        }
    }
}
