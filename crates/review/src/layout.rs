//! The three kinds of output, behind one interface.

use crate::positions::Positions;
use crate::sentences::Sentences;
use crate::stones::Stones;
use crate::{Output, Place, Slot};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    Sentences(Rc<Sentences>),
    Positions(Rc<Positions>),
    Stones(Stones),
}

impl Layout {
    /// The bytes and the slots of the move that was found at this offset.
    pub fn locate(&self, text: &str, offset: usize) -> Option<(Range<usize>, Vec<Slot>)> {
        match self {
            Layout::Sentences(sentences) => sentences.locate(text, offset),
            Layout::Positions(positions) => positions.locate(text, offset),
            Layout::Stones(stones) => stones.locate(text, offset),
        }
    }

    pub fn place(&self, output: &Output, offset: usize) -> Option<Place> {
        let (range, slots) = self.locate(output.as_str(), offset)?;
        Some(Place {
            line: output.line_at(offset),
            range,
            slots,
        })
    }

    /// Whether this line, which was skipped, could be a move all the same.
    pub fn resembles_move(&self, line: &str) -> bool {
        match self {
            Layout::Sentences(sentences) => sentences.resembles_move(line),
            Layout::Positions(_) => {
                line.matches(|letter: char| letter.is_ascii_digit()).count() > 1
            }
            Layout::Stones(_) => false,
        }
    }
}
