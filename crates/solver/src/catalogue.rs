//! The list of puzzles. The menu, the command and the tests all read it.

use crate::{Field, Panel, Puzzle, Span, Spec, Step, Text, stones, towers};
use anystep_words as words;
use std::rc::Rc;

macro_rules! catalogue {
    ($($family:ident::$file:ident,)*) => {
        pub static CATALOGUE: &[&Kind] = &[$(&$family::$file::KIND),*];
        /// A list of its own, so that the widget, which has no menu, does not carry these words.
        static ABOUT: &[&About] = &[$(&$family::$file::ABOUT),*];
    };
}

catalogue! {
    towers::hanoi,
    towers::adjacent,
    towers::cyclic,
    towers::multipeg,
    towers::any,
    stones::textbook,
    stones::shortest,
    stones::tait,
}

/// How a menu presents a puzzle.
#[derive(Debug)]
pub struct About {
    pub title: Text,
    /// The rules in one sentence.
    pub rule: Text,
}

/// A puzzle of any size: its name, its words and how to make one.
#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    pub family: Family,
    /// Pseudo-code, whose lines [`Part::line`](crate::Part::line) counts.
    pub code: Text,
    /// The options it takes besides `n`.
    pub takes: &'static [Field],
    pub panels: &'static [Panel],
    pub(crate) build: fn(&Spec) -> Rc<dyn Puzzle>,
}

impl Kind {
    pub fn about(&self) -> &'static About {
        ABOUT[CATALOGUE.iter().position(|kind| *kind == self).unwrap_or(0)]
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Kind) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Towers,
    Stones,
}

impl Family {
    pub const ALL: [Family; 2] = [Family::Towers, Family::Stones];

    /// The values that `n` may take.
    pub fn sizes(self) -> Span {
        match self {
            Family::Towers => Span::new(0, 10_000),
            Family::Stones => Span::new(4, 100_000),
        }
    }

    pub fn title(self) -> Text {
        match self {
            Family::Towers => words::puzzle::TOWERS,
            Family::Stones => words::puzzle::STONES,
        }
    }

    pub fn kinds(self) -> impl Iterator<Item = &'static Kind> {
        CATALOGUE
            .iter()
            .copied()
            .filter(move |kind| kind.family == self)
    }
}

/// The fewest moves in which any method of the catalogue solves the same puzzle.
pub fn best_known(spec: &Spec) -> Step {
    let own = spec.puzzle();
    let rivals = spec.kind().family.kinds().map(|kind| (kind.build)(spec));
    rivals
        .filter(|rival| rival.rules() == own.rules())
        .map(|rival| rival.total().clone())
        .min()
        .unwrap_or_default()
}
