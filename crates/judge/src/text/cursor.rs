//! Reading a document by words and lines.

/// More than any right line has. An output's words and lines are read only this far, so that a
/// runaway one costs neither time nor memory.
const LONGEST_LINE: usize = 1 << 20;

/// A place in a document. Lines are counted only when a message needs one.
#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    bytes: &'a [u8],
    offset: usize,
    /// Where reading begins, which is after any lines that are passed over.
    origin: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Cursor<'a> {
        Cursor {
            bytes,
            offset: 0,
            origin: 0,
        }
    }

    /// The start of a text that is only the next `length` bytes. Its lines keep their numbers.
    pub fn confined_to(self, length: usize) -> Cursor<'a> {
        let text = self.rest()[..length].trim_ascii_end();
        Cursor {
            bytes: &self.bytes[..self.offset + text.len()],
            offset: self.offset,
            origin: self.offset,
        }
    }

    /// How many bytes of the document come before this place.
    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn is_at_start(&self) -> bool {
        self.offset == self.origin
    }

    /// A cursor's text has no space at its end, so anywhere else a word is still to come.
    pub fn is_at_end(&self) -> bool {
        self.offset == self.bytes.len()
    }

    /// Whether only space is left on this line.
    pub fn is_at_line_end(mut self) -> bool {
        self.take_while(|byte| byte != b'\n' && byte.is_ascii_whitespace());
        self.is_at_end() || self.rest().starts_with(b"\n")
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    /// What lies between this place and a later one.
    pub fn up_to(&self, later: Cursor) -> &'a [u8] {
        &self.bytes[self.offset..later.offset]
    }

    /// Reads `length` bytes, which the caller has seen in [`Cursor::rest`].
    pub fn take(&mut self, length: usize) -> &'a [u8] {
        let taken = &self.rest()[..length];
        self.offset += length;
        taken
    }

    pub fn take_while(&mut self, test: impl Fn(u8) -> bool) -> &'a [u8] {
        let length = self.rest().iter().take_while(|&&byte| test(byte)).count();
        self.take(length)
    }

    /// Goes to the next word, or to the end.
    pub fn skip_space(&mut self) {
        self.take_while(|byte| byte.is_ascii_whitespace());
    }

    pub fn take_word(&mut self) -> Option<&'a [u8]> {
        self.skip_space();
        let word = self.take_while(|byte| !byte.is_ascii_whitespace());
        (!word.is_empty()).then_some(word)
    }

    /// Reads the next word, but no further than [`LONGEST_LINE`].
    pub fn take_short_word(&mut self) -> Option<&'a [u8]> {
        self.take_short(|byte| !byte.is_ascii_whitespace())
    }

    /// Reads from the next word to the end of its line, but no further than [`LONGEST_LINE`].
    pub fn take_line(&mut self) -> Option<&'a [u8]> {
        self.take_short(|byte| byte != b'\n')
            .map(<[u8]>::trim_ascii_end)
    }

    fn take_short(&mut self, test: impl Fn(u8) -> bool) -> Option<&'a [u8]> {
        self.skip_space();
        let near = self.rest().iter().take(LONGEST_LINE);
        let length = near.take_while(|&&byte| test(byte)).count();
        (length > 0).then(|| self.take(length))
    }

    /// Counted from 1. It reads everything before this place.
    pub fn line_number(&self) -> u32 {
        let before = &self.bytes[..self.offset];
        let breaks = before.iter().filter(|&&byte| byte == b'\n').count();
        breaks as u32 + 1
    }

    /// How much has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.offset as f64 / self.bytes.len().max(1) as f64
    }
}
