//! The list of puzzles. The menu, the command and the tests all read it.

use crate::options::tidy;
use crate::{Field, Panel, Puzzle, Span, Spec, Step, Text, stones, towers};
use anystep_words as words;
use std::rc::Rc;

/// Every puzzle, in the order of the menu.
pub static CATALOGUE: &[&Kind] = &[
    &towers::hanoi::KIND,
    &towers::adjacent::KIND,
    &towers::cyclic::KIND,
    &towers::multipeg::KIND,
    &towers::any::KIND,
    &stones::textbook::KIND,
    &stones::shortest::KIND,
    &stones::tait::KIND,
];

/// How a menu presents a puzzle.
#[derive(Debug)]
pub struct About {
    /// Its name for people.
    pub title: Text,
    /// The rules in one sentence.
    pub rule: Text,
}

/// A puzzle of any size: its name, its words and how to make one.
#[derive(Debug)]
pub struct Kind {
    /// Its name in the `puzzle` option, such as `hanoi-cyclic`.
    pub name: &'static str,
    /// What it is played with.
    pub family: Family,
    /// Pseudo-code, whose lines [`Part::line`](crate::Part::line) counts.
    pub code: Text,
    /// The options it takes besides `n`.
    pub takes: &'static [Field],
    /// The panels that apply to it, in the order of [`Panel::ALL`].
    pub panels: &'static [Panel],
    pub(crate) about: &'static About,
    pub(crate) build: fn(&Spec) -> Rc<dyn Puzzle>,
}

impl Kind {
    /// The puzzle of this name, read as the `puzzle` option is: letter case and surrounding space do not matter.
    ///
    /// ```
    /// use anystep_solver::{Family, Kind};
    ///
    /// assert_eq!(Kind::named(" Stones-Tait").map(|kind| kind.family), Some(Family::Stones));
    /// assert_eq!(Kind::named("chess"), None);
    /// ```
    pub fn named(name: &str) -> Option<&'static Kind> {
        let wanted = tidy(name);
        CATALOGUE.iter().copied().find(|kind| kind.name == wanted)
    }

    /// Whether it is the classic tower, which alone has the descents and the exercises.
    pub fn is_classic(&self) -> bool {
        self.name == "hanoi"
    }

    /// Its words for a menu.
    pub fn about(&self) -> &'static About {
        self.about
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Kind) -> bool {
        self.name == other.name
    }
}

/// Puzzles that are played with the same pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Disks on pegs.
    Towers,
    /// Black and white stones in a row.
    Stones,
}

impl Family {
    /// Every family, in the order of the menu.
    pub const ALL: [Family; 2] = [Family::Towers, Family::Stones];

    /// The values that `n` may take.
    pub fn sizes(self) -> Span {
        match self {
            Family::Towers => Span::new(0, 10_000),
            Family::Stones => Span::new(stones::FEWEST_PAIRS, 100_000),
        }
    }

    /// Its name for people.
    pub fn title(self) -> Text {
        match self {
            Family::Towers => words::puzzle::TOWERS,
            Family::Stones => words::puzzle::STONES,
        }
    }

    /// Its puzzles, in the order of the menu.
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
    let mut fewest = own.total().clone();
    for kind in spec.kind().family.kinds() {
        let other = (kind.build)(spec);
        if other.rules() == own.rules() {
            fewest = fewest.min(other.total().clone());
        }
    }
    fewest
}

/// Whether no solution can be shorter than [`best_known`].
pub fn is_best_proved(spec: &Spec) -> bool {
    /// Bousch's proof is for this many pegs.
    const PROVED_PEGS: u8 = 4;
    /// Exhaustive search has reached this many pairs.
    const SEARCHED_PAIRS: u32 = 12;

    let kind = spec.kind();
    match kind.family {
        // With a peg to spare for each smaller disk, none moves more often than it must.
        Family::Towers => {
            !kind.takes.contains(&Field::Pegs)
                || spec.pegs == PROVED_PEGS
                || spec.n() < spec.pegs.into()
        }
        Family::Stones => *kind == stones::tait::KIND || spec.n() <= SEARCHED_PAIRS,
    }
}
