//! How tall each panel is in a quiet figure, where it has a row of its own.

use super::{ByWidth, PANEL};
use anystep_scene::Tree;
use anystep_solver::{Family, Panel};

/// Outlines reach a little beyond the tree.
const TREE_MARGIN: u32 = 8;
/// The title of the calls, the pager that a deep puzzle needs, each call, and how many are shown at a time.
const CALLS_TITLE: u32 = 44;
const PAGER: u32 = 32;
const CALL: ByWidth = ByWidth {
    narrow: 52,
    wide: 45,
};
const MOST_CALLS: u32 = 5;
const BITS_IN_ONE_LINE: ByWidth = ByWidth {
    narrow: 190,
    wide: 140,
};
/// In a wide column the frames stand beside the code, and a tower's code is short.
const TOWERS_CODE: ByWidth = ByWidth {
    narrow: PANEL,
    wide: 190,
};
const SHORT_PEGS: u32 = 116;
const LONG_PEGS: u32 = 170;

/// A panel's height when the calls go `levels` deep. `None` for a panel that the family lacks, and for the steps
/// and the counts, whose heights go by their rows.
pub fn quiet_panel(panel: Panel, family: Family, levels: u32) -> Option<ByWidth> {
    let both = |height| ByWidth {
        narrow: height,
        wide: height,
    };
    let is_deep = levels >= Tree::MOST_LEVELS;
    let calls = levels.min(MOST_CALLS);
    let calls_frame = CALLS_TITLE + if is_deep { PAGER } else { 0 };
    Some(match (panel, family) {
        (Panel::Steps | Panel::Counts, _)
        | (Panel::Bits | Panel::Map | Panel::Pegs, Family::Stones) => {
            return None;
        }
        (Panel::Tree, _) => both(Tree::height_of_levels(levels).ceil() as u32 + TREE_MARGIN),
        (Panel::Calls, _) => ByWidth {
            narrow: calls_frame + calls * CALL.narrow,
            wide: calls_frame + calls * CALL.wide,
        },
        (Panel::Code, Family::Towers) => TOWERS_CODE,
        (Panel::Bits, Family::Towers) if !is_deep => BITS_IN_ONE_LINE,
        (Panel::Pegs, Family::Towers) => both(if is_deep { LONG_PEGS } else { SHORT_PEGS }),
        (Panel::Code, Family::Stones) | (Panel::Bits | Panel::Map, Family::Towers) => both(PANEL),
    })
}
