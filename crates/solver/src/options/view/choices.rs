//! The view's options whose values are names.

use crate::options::reader::choose;
use crate::options::tidy;
use crate::{Error, Field, Kind};

/// The value of `panels` that asks for none.
const NO_PANELS: &str = "none";

/// Something shown with the board. Unlike [`crate::Panel`], it lists them all, and later releases add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The calls, as a tree.
    Tree,
    /// The program, with its open frames.
    Code,
    /// Several steps at once.
    Steps,
    /// How the open calls lead to a move.
    Calls,
    /// The step in binary.
    Bits,
    /// The map of all positions.
    Map,
    /// Each peg's disks, as text.
    Pegs,
}

impl Panel {
    /// Every panel, in the order of a menu.
    pub const ALL: &[Panel] = &[
        Panel::Tree,
        Panel::Code,
        Panel::Calls,
        Panel::Bits,
        Panel::Steps,
        Panel::Map,
        Panel::Pegs,
    ];

    /// Its name in the `panels` option.
    pub fn name(self) -> &'static str {
        match self {
            Panel::Tree => "tree",
            Panel::Code => "code",
            Panel::Steps => "steps",
            Panel::Calls => "calls",
            Panel::Bits => "bits",
            Panel::Map => "map",
            Panel::Pegs => "pegs",
        }
    }

    /// Those that apply to a puzzle, in the order of a menu.
    pub fn offered(kind: &Kind) -> Vec<Panel> {
        let applies = |panel: &Panel| {
            panel
                .basic()
                .is_none_or(|basic| kind.panels.contains(&basic))
        };
        Panel::ALL.iter().copied().filter(applies).collect()
    }

    /// Whether it is about the puzzle's own solution, and so does not apply to other moves.
    pub fn explains_solution(self) -> bool {
        !matches!(self, Panel::Steps | Panel::Pegs)
    }

    /// These panels with this one added or taken away, in the order of a menu.
    pub fn toggled_among(self, panels: &[Panel]) -> Vec<Panel> {
        let is_on = |panel: &Panel| panels.contains(panel) != (*panel == self);
        Panel::ALL.iter().copied().filter(is_on).collect()
    }

    /// The same panel as [`Options`](crate::Options) lists it, if it does.
    pub(crate) fn basic(self) -> Option<crate::Panel> {
        match self {
            Panel::Tree | Panel::Steps => None,
            Panel::Code => Some(crate::Panel::Code),
            Panel::Calls => Some(crate::Panel::Calls),
            Panel::Bits => Some(crate::Panel::Bits),
            Panel::Map => Some(crate::Panel::Map),
            Panel::Pegs => Some(crate::Panel::Pegs),
        }
    }
}

impl From<crate::Panel> for Panel {
    fn from(panel: crate::Panel) -> Panel {
        match panel {
            crate::Panel::Code => Panel::Code,
            crate::Panel::Calls => Panel::Calls,
            crate::Panel::Bits => Panel::Bits,
            crate::Panel::Map => Panel::Map,
            crate::Panel::Pegs => Panel::Pegs,
        }
    }
}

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

/// Where stepping and playback stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum By {
    /// After each move.
    #[default]
    Move,
    /// Also where a call is entered and where one returns.
    Call,
}

impl By {
    /// Both ways.
    pub const ALL: [By; 2] = [By::Move, By::Call];

    /// Its name in the `by` option.
    pub fn name(self) -> &'static str {
        match self {
            By::Move => "move",
            By::Call => "call",
        }
    }
}

/// The panels asked for that apply to the puzzle. `None` if that leaves none of them.
pub(super) fn parse_panels(typed: &str, kind: &Kind) -> Result<Option<Vec<Panel>>, Error> {
    let names = tidy(typed);
    if names == NO_PANELS {
        return Ok(Some(Vec::new()));
    }
    let offered = Panel::offered(kind);
    let mut panels = Vec::new();
    for name in names.split([',', ' ', '、']) {
        if name.is_empty() || name == NO_PANELS {
            continue;
        }
        let panel = choose(Field::Panels.into(), name, Panel::ALL, Panel::name)?;
        if offered.contains(&panel) && !panels.contains(&panel) {
            panels.push(panel);
        }
    }
    Ok((!panels.is_empty()).then_some(panels))
}

pub(crate) fn write_panels(panels: &[Panel]) -> String {
    if panels.is_empty() {
        return NO_PANELS.to_owned();
    }
    let names: Vec<&str> = panels.iter().map(|panel| panel.name()).collect();
    names.join(",")
}
