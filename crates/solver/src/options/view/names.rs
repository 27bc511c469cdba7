//! The names of all options.

use crate::options::tidy;
use crate::{Error, Field, Problem, Valid, excerpt};

/// An option that only says how a solution is shown. Unlike [`Field`], it may gain variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The language of the code panel.
    Code,
    /// Where stepping stops.
    By,
    /// How many calls have been entered or have returned since the step's move.
    Event,
    /// The most disks that travel as one.
    Block,
    /// How many controls there are.
    Ui,
    /// Whether the board is shown.
    Board,
    /// The pegs' names as shown.
    Labels,
    /// What stands under the board.
    Caption,
    /// The steps that the `steps` panel shows.
    Frames,
    /// Moves to play in place of the solution.
    Moves,
    /// How far the slider is zoomed in on the step.
    Zoom,
    /// The disk that is followed.
    Follow,
    /// The first call that the `calls` panel shows.
    Level,
    /// A disk whose bit the `bits` panel shows.
    Bit,
    /// The moves that the reader has made.
    Attempt,
}

impl Setting {
    /// Every setting, in the order in which an address lists them.
    pub const ALL: &[Setting] = &[
        Setting::Code,
        Setting::By,
        Setting::Event,
        Setting::Block,
        Setting::Ui,
        Setting::Board,
        Setting::Labels,
        Setting::Caption,
        Setting::Frames,
        Setting::Moves,
        Setting::Zoom,
        Setting::Follow,
        Setting::Level,
        Setting::Bit,
        Setting::Attempt,
    ];

    /// Its name as an attribute, an address parameter, a JavaScript field and a flag.
    pub fn name(self) -> &'static str {
        match self {
            Setting::Code => "code",
            Setting::By => "by",
            Setting::Event => "event",
            Setting::Block => "block",
            Setting::Ui => "ui",
            Setting::Board => "board",
            Setting::Labels => "labels",
            Setting::Caption => "caption",
            Setting::Frames => "frames",
            Setting::Moves => "moves",
            Setting::Zoom => "zoom",
            Setting::Follow => "follow",
            Setting::Level => "level",
            Setting::Bit => "bit",
            Setting::Attempt => "attempt",
        }
    }
}

/// Any option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionName {
    /// One that [`Options`](crate::Options) holds.
    Field(Field),
    /// One that only [`ViewOptions`](super::ViewOptions) holds.
    Setting(Setting),
}

impl OptionName {
    pub(crate) const COUNT: usize = Field::ALL.len() + Setting::ALL.len();

    /// Every option, in the order in which an address lists them.
    pub fn all() -> impl Iterator<Item = OptionName> {
        let settings = Setting::ALL.iter().copied().map(OptionName::Setting);
        Field::ALL
            .into_iter()
            .map(OptionName::Field)
            .chain(settings)
    }

    /// Its name as an attribute, an address parameter, a JavaScript field and a flag.
    pub fn name(self) -> &'static str {
        match self {
            OptionName::Field(field) => field.name(),
            OptionName::Setting(setting) => setting.name(),
        }
    }

    /// The option of this name. Letter case and surrounding space do not matter.
    ///
    /// # Errors
    /// If no option has that name.
    pub fn named(name: &str) -> Result<OptionName, Error> {
        let wanted = tidy(name);
        let found = OptionName::all().find(|option| option.name() == wanted);
        found.ok_or_else(|| {
            let names: Vec<&str> = OptionName::all().map(OptionName::name).collect();
            Error {
                field: None,
                problem: Problem::UnknownOption,
                typed: excerpt(name),
                valid: Valid::one_of(&names),
            }
        })
    }

    /// `None` for a setting.
    pub fn field(self) -> Option<Field> {
        match self {
            OptionName::Field(field) => Some(field),
            OptionName::Setting(_) => None,
        }
    }

    /// Whether it helps to say which puzzle is meant.
    pub fn shapes_puzzle(self) -> bool {
        self.field().is_some_and(Field::shapes_puzzle)
    }

    /// Whether it helps to say which moves are played, and so what a step means.
    pub fn shapes_steps(self) -> bool {
        self.shapes_puzzle() || self == Setting::Moves.into()
    }

    /// Whether it points into one solution, and so would mean something else in another.
    pub fn names_place(self) -> bool {
        use Setting::{Attempt, Bit, Event, Follow, Frames, Level, Zoom};
        match self {
            OptionName::Field(field) => matches!(field, Field::Step | Field::Range),
            OptionName::Setting(setting) => {
                matches!(
                    setting,
                    Event | Frames | Zoom | Follow | Level | Bit | Attempt
                )
            }
        }
    }

    /// Its place in [`OptionName::all`].
    pub(crate) fn index(self) -> usize {
        match self {
            OptionName::Field(field) => field as usize,
            OptionName::Setting(setting) => Field::ALL.len() + setting as usize,
        }
    }

    /// Refuses what was `typed` for this option.
    pub(crate) fn refuse(self, problem: Problem, typed: &str, valid: Valid) -> Error {
        Error {
            field: self.field(),
            problem,
            typed: excerpt(typed),
            valid,
        }
    }
}

impl From<Field> for OptionName {
    fn from(field: Field) -> OptionName {
        OptionName::Field(field)
    }
}

impl From<Setting> for OptionName {
    fn from(setting: Setting) -> OptionName {
        OptionName::Setting(setting)
    }
}
