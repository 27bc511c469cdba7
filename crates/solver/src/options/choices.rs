//! The options whose values are names.

use super::tidy::tidy;
use crate::{Error, Field, Lang, Problem, Valid};

/// Something shown beside the board. [`view::Panel`](crate::view::Panel) has these and the newer ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The open calls.
    Calls,
    /// The pseudo-code.
    Code,
    /// The step in binary.
    Bits,
    /// The map of all positions.
    Map,
    /// Each peg's disks, as text.
    Pegs,
}

impl Panel {
    /// Each of these.
    pub const ALL: [Panel; 5] = [
        Panel::Calls,
        Panel::Code,
        Panel::Bits,
        Panel::Map,
        Panel::Pegs,
    ];

    /// Its name in the `panels` option.
    pub fn name(self) -> &'static str {
        match self {
            Panel::Calls => "calls",
            Panel::Code => "code",
            Panel::Bits => "bits",
            Panel::Map => "map",
            Panel::Pegs => "pegs",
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
}

impl Mode {
    /// Every mode.
    pub const ALL: [Mode; 2] = [Mode::Watch, Mode::Try];

    /// Its name in the `mode` option.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Watch => "watch",
            Mode::Try => "try",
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
