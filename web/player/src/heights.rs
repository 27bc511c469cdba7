//! The player's heights, in CSS pixels. The build hands them to the element's script, which reserves the room before
//! the player has loaded.

use anystep_solver::view::{Panel, ViewOptions};

/// The board and its controls, in a column narrower than 620 px and in a wider one.
const NARROW_STAGE: u32 = 470;
const WIDE_STAGE: u32 = 440;
/// Less than this would squeeze the board out.
const LEAST_STAGE: u32 = 330;
/// Print leaves the controls out.
const PRINTED_STAGE: u32 = 300;
/// A puzzle larger than this gets `TALL_EXTRA` more.
pub const LARGEST_SHORT_PUZZLE: u32 = 14;
const TALL_EXTRA: u32 = 120;
/// What the tree needs beyond the row of parts that it replaces.
const TREE: u32 = 130;
/// Each row of the other panels.
const PANEL: u32 = 270;

pub fn is_tall(n: u32) -> bool {
    n > LARGEST_SHORT_PUZZLE
}

/// A height that holds the whole player at any width, as an iframe must.
pub fn at_any_width(options: &ViewOptions) -> u32 {
    let n = options.base.spec.n();
    let panels = options.panels.as_deref().unwrap_or_default();
    let extra = if is_tall(n) { TALL_EXTRA } else { 0 };
    let height = |&panel| if panel == Panel::Tree { TREE } else { PANEL };
    NARROW_STAGE + extra + panels.iter().map(height).sum::<u32>()
}

/// The same as private custom properties.
pub fn css() -> String {
    let heights = [
        ("narrow-stage", NARROW_STAGE),
        ("wide-stage", WIDE_STAGE),
        ("least-stage", LEAST_STAGE),
        ("printed-stage", PRINTED_STAGE),
        ("tall-extra", TALL_EXTRA),
        ("tree-extra", TREE),
        ("panel-height", PANEL),
    ];
    let properties = heights.map(|(name, pixels)| format!("--_{name}:{pixels}px;"));
    format!(":host{{{}}}", properties.concat())
}
