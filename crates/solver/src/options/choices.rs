//! The options whose values are names.

use super::tidy::tidy;
use crate::{Error, Field, Kind, Lang, Problem, Valid};

/// What a listing is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CodeLanguage {
    /// Pseudo-code, which every puzzle has.
    #[default]
    Pseudo,
    /// Python 3.
    Python,
    /// C++.
    Cpp,
    /// Java.
    Java,
    /// JavaScript.
    JavaScript,
}

impl CodeLanguage {
    /// Every language, in the order of a menu.
    pub const ALL: &[CodeLanguage] = &[
        CodeLanguage::Pseudo,
        CodeLanguage::Python,
        CodeLanguage::Cpp,
        CodeLanguage::Java,
        CodeLanguage::JavaScript,
    ];

    /// Its name in the `code` option.
    pub fn name(self) -> &'static str {
        match self {
            CodeLanguage::Pseudo => "pseudo",
            CodeLanguage::Python => "python",
            CodeLanguage::Cpp => "cpp",
            CodeLanguage::Java => "java",
            CodeLanguage::JavaScript => "javascript",
        }
    }
}

/// Which program the code panel shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ListingKind {
    /// The recursion that makes every move.
    #[default]
    Solve,
    /// The descent that finds move m alone.
    Move,
    /// The descent that finds the position after m moves.
    State,
}

impl ListingKind {
    /// Every listing, in the order of a menu.
    pub const ALL: [ListingKind; 3] = [ListingKind::Solve, ListingKind::Move, ListingKind::State];

    /// Its name in the `listing` option.
    pub fn name(self) -> &'static str {
        match self {
            ListingKind::Solve => "solve",
            ListingKind::Move => "move",
            ListingKind::State => "state",
        }
    }

    /// Whether a puzzle has it. Only the classic tower has the descents.
    pub fn suits(self, kind: &Kind) -> bool {
        self == ListingKind::Solve || kind.is_classic()
    }

    /// The listing that is shown when this one is asked for. Blocks are a way to watch the whole recursion, so they
    /// bring it back.
    pub fn shown(self, kind: &Kind, block: u32) -> ListingKind {
        if self.suits(kind) && block <= 1 {
            self
        } else {
            ListingKind::Solve
        }
    }
}

/// Where stepping and playback stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum By {
    /// Stop after each move.
    #[default]
    Move,
    /// Stop after each move, and also where a call is entered or returns.
    Call,
}

impl By {
    /// Every value of the option.
    pub const ALL: [By; 2] = [By::Move, By::Call];

    /// Its name in the `by` option.
    pub fn name(self) -> &'static str {
        match self {
            By::Move => "move",
            By::Call => "call",
        }
    }
}

/// Who makes the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// The solution does.
    #[default]
    Watch,
    /// The reader does.
    Try,
    /// A function that the reader fills in does.
    Write,
    /// The solution does, once the reader has said what comes next.
    Predict,
}

impl Mode {
    /// Every mode.
    pub const ALL: [Mode; 4] = [Mode::Watch, Mode::Try, Mode::Write, Mode::Predict];

    /// Whether it asks about the recursion, which only some puzzles can.
    pub fn is_exercise(self) -> bool {
        matches!(self, Mode::Write | Mode::Predict)
    }

    /// Its name in the `mode` option.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Watch => "watch",
            Mode::Try => "try",
            Mode::Write => "write",
            Mode::Predict => "predict",
        }
    }
}

/// The colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Light or dark, to suit the surroundings.
    #[default]
    Auto,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Theme; 3] = [Theme::Auto, Theme::Light, Theme::Dark];

    /// Its name in the `theme` option.
    pub fn name(self) -> &'static str {
        match self {
            Theme::Auto => "auto",
            Theme::Light => "light",
            Theme::Dark => "dark",
        }
    }
}

pub(super) fn parse_lang(typed: &str) -> Result<Lang, Error> {
    Lang::from_tag(&tidy(typed)).ok_or_else(|| {
        let valid = Valid::one_of(&Lang::ALL.map(Lang::tag));
        Error::new(Field::Lang, Problem::UnknownValue, typed, valid)
    })
}
