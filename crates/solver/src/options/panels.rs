//! The `panels` option.

use super::reader::choose;
use super::tidy::tidy;
use crate::{Error, Field};

/// The value of `panels` that asks for none.
const NO_PANELS: &str = "none";

/// Something shown with the board.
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
    /// The number of moves for each size, and of each disk.
    Counts,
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
        Panel::Counts,
    ];

    /// Its name in the `panels` option.
    pub fn name(self) -> &'static str {
        match self {
            Panel::Tree => "tree",
            Panel::Code => "code",
            Panel::Steps => "steps",
            Panel::Calls => "calls",
            Panel::Bits => "bits",
            Panel::Counts => "counts",
            Panel::Map => "map",
            Panel::Pegs => "pegs",
        }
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
}

/// The panels asked for that apply to the puzzle. `None` if that leaves none of them.
pub(super) fn parse_panels(typed: &str, offered: &[Panel]) -> Result<Option<Vec<Panel>>, Error> {
    let names = tidy(typed);
    if names == NO_PANELS {
        return Ok(Some(Vec::new()));
    }
    let mut panels = Vec::new();
    for name in names.split([',', ' ', '、']) {
        if name.is_empty() || name == NO_PANELS {
            continue;
        }
        let panel = choose(Field::Panels, name, Panel::ALL, Panel::name)?;
        if offered.contains(&panel) && !panels.contains(&panel) {
            panels.push(panel);
        }
    }
    Ok((!panels.is_empty()).then_some(panels))
}

pub(super) fn write_panels(panels: &[Panel]) -> String {
    if panels.is_empty() {
        return NO_PANELS.to_owned();
    }
    let names: Vec<&str> = panels.iter().map(|panel| panel.name()).collect();
    names.join(",")
}
