//! Finds the values in a text: whatever could be a peg, a disk or a step.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// It stops growing at `u32::MAX`.
    Number(u32),
    /// One that stands alone. ASCII is in upper case.
    Letter(char),
    /// An index into the lexicon's names.
    Name(u8),
}

impl Value {
    pub fn number(self) -> Option<u32> {
        match self {
            Value::Number(number) => Some(number),
            Value::Letter(_) | Value::Name(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub start: usize,
    pub end: usize,
    pub value: Value,
}

impl Token {
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn is_number(self) -> bool {
        self.value.number().is_some()
    }
}

/// Numbers are always values, and so are lone letters unless the names are glued.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lexicon {
    /// None is empty, and the longest comes first.
    pub names: Vec<String>,
    /// Whether a name counts inside a word too.
    pub is_glued: bool,
}

/// Whether it belongs to a script that puts spaces between words. Each Chinese character stands for itself.
pub fn is_cased(letter: char) -> bool {
    match letter {
        '\0'..='\x7F' => letter.is_ascii_alphabetic(),
        '\u{3000}'..='\u{9FFF}' => false,
        _ => letter.is_lowercase() || letter.is_uppercase(),
    }
}

impl Lexicon {
    pub fn new(mut names: Vec<String>, is_glued: bool) -> Lexicon {
        names.sort_by(|one, other| other.len().cmp(&one.len()).then(one.cmp(other)));
        Lexicon { names, is_glued }
    }

    /// Adds the tokens that begin within `range`, and tells where to go on.
    pub fn read(&self, text: &str, range: Range<usize>, tokens: &mut Vec<Token>) -> usize {
        let mut start = range.start;
        while start < range.end {
            let (length, value) = self.first_of(&text[start..]);
            let end = start + length;
            if let Some(value) = value {
                tokens.push(Token { start, end, value });
            }
            start = end;
        }
        start
    }

    /// The length of what `rest` begins with, and its value if it has one.
    #[inline]
    fn first_of(&self, rest: &str) -> (usize, Option<Value>) {
        for (index, name) in (0..).zip(&self.names) {
            if let Some(after) = rest.strip_prefix(name.as_str())
                && (self.is_glued || !(name.ends_with(is_cased) && after.starts_with(is_cased)))
            {
                return (name.len(), Some(Value::Name(index)));
            }
        }
        let Some(first) = rest.chars().next() else {
            return (1, None);
        };
        if first.is_ascii_digit() {
            let mut number: u32 = 0;
            let mut length = 0;
            for digit in rest.bytes().take_while(u8::is_ascii_digit) {
                number = number
                    .saturating_mul(10)
                    .saturating_add((digit - b'0').into());
                length += 1;
            }
            return (length, Some(Value::Number(number)));
        }
        if self.is_glued || !is_cased(first) {
            return (first.len_utf8(), None);
        }
        let length = rest.find(|letter| !is_cased(letter)).unwrap_or(rest.len());
        let is_alone = length == first.len_utf8();
        (
            length,
            is_alone.then_some(Value::Letter(first.to_ascii_uppercase())),
        )
    }
}
