//! Options as text, before they are read.

use super::tidy::tidy;
use super::view::OptionName;
use crate::{Error, Problem, Valid, excerpt};

/// An option that [`Options`](crate::Options) holds. [`OptionName`] has these and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Which puzzle of the catalogue.
    Puzzle,
    /// How many disks or pairs.
    N,
    /// The peg that the tower goes to.
    To,
    /// How many pegs.
    Pegs,
    /// The peg of each disk at the start.
    Start,
    /// The peg of each disk in the goal.
    Goal,
    /// Where to stand.
    Step,
    /// The steps to which the slider, playback and exports are confined.
    Range,
    /// Whether to play at once.
    Autoplay,
    /// Whether to start again at the end.
    Loop,
    /// Moves a second.
    Speed,
    /// What to show beside the board.
    Panels,
    /// Who makes the moves.
    Mode,
    /// The language.
    Lang,
    /// The colours.
    Theme,
}

impl Field {
    /// Each of these, in the order in which an address lists them.
    pub const ALL: [Field; 15] = [
        Field::Puzzle,
        Field::N,
        Field::To,
        Field::Pegs,
        Field::Start,
        Field::Goal,
        Field::Step,
        Field::Range,
        Field::Autoplay,
        Field::Loop,
        Field::Speed,
        Field::Panels,
        Field::Mode,
        Field::Lang,
        Field::Theme,
    ];

    /// Its name as an attribute, an address parameter, a JavaScript field and a flag.
    pub fn name(self) -> &'static str {
        match self {
            Field::Puzzle => "puzzle",
            Field::N => "n",
            Field::To => "to",
            Field::Pegs => "pegs",
            Field::Start => "start",
            Field::Goal => "goal",
            Field::Step => "step",
            Field::Range => "range",
            Field::Autoplay => "autoplay",
            Field::Loop => "loop",
            Field::Speed => "speed",
            Field::Panels => "panels",
            Field::Mode => "mode",
            Field::Lang => "lang",
            Field::Theme => "theme",
        }
    }

    /// The option of this name. Letter case and surrounding space do not matter.
    ///
    /// # Errors
    /// If no option has that name.
    pub fn named(name: &str) -> Result<Field, Error> {
        let wanted = tidy(name);
        let found = Field::ALL.into_iter().find(|field| field.name() == wanted);
        found.ok_or_else(|| Error {
            field: None,
            problem: Problem::UnknownOption,
            typed: excerpt(name),
            valid: Valid::one_of(&Field::ALL.map(Field::name)),
        })
    }

    /// Whether it helps to say which puzzle is meant.
    pub fn shapes_puzzle(self) -> bool {
        matches!(
            self,
            Field::Puzzle | Field::N | Field::To | Field::Pegs | Field::Start | Field::Goal
        )
    }
}

/// The text given for each option.
///
/// ```
/// use anystep_solver::{Field, Fields};
///
/// let fields = Fields::from_query("?n=64&utm_source=feed").with(Field::Step, "2^63");
/// assert_eq!(fields.get(Field::N), Some("64"));
/// assert_eq!(fields.to_query(), "n=64&step=2%5E63");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields([Option<String>; OptionName::COUNT]);

impl Fields {
    /// The text of an option. `None` if it was not given.
    pub fn get(&self, field: Field) -> Option<&str> {
        self.text(field)
    }

    /// Gives an option, or with `None` takes it away.
    pub fn set(&mut self, field: Field, value: Option<&str>) {
        self.set_text(field, value);
    }

    /// As [`Fields::get`], for any option.
    pub fn text(&self, name: impl Into<OptionName>) -> Option<&str> {
        self.0[name.into().index()].as_deref()
    }

    /// As [`Fields::set`], for any option.
    pub fn set_text(&mut self, name: impl Into<OptionName>, value: Option<&str>) {
        self.0[name.into().index()] = value.map(str::to_owned);
    }

    /// The same with one option given.
    pub fn with(mut self, field: Field, value: &str) -> Fields {
        self.set(field, Some(value));
        self
    }

    /// The same with one option taken away.
    pub fn without(mut self, field: Field) -> Fields {
        self.set(field, None);
        self
    }

    /// Each [`Field`] that is given, in the order of [`Field::ALL`].
    pub fn iter(&self) -> impl Iterator<Item = (Field, &str)> {
        self.entries()
            .filter_map(|(name, value)| Some((name.field()?, value)))
    }

    /// Every option that is given, in the order of [`OptionName::all`].
    pub fn entries(&self) -> impl Iterator<Item = (OptionName, &str)> {
        OptionName::all().filter_map(|name| Some((name, self.text(name)?)))
    }
}
