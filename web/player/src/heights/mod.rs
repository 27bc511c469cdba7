//! The player's heights, in CSS pixels.
//!
//! The element's script reserves a figure's room before the player has loaded, and the player then fills it. The build
//! hands the script these numbers, and `room.js` adds them up as [`at_any_width`] does.

mod counts;
mod panels;
mod parts;

pub use panels::quiet_panel;
pub use parts::{ByWidth, PartHeights, Strip};

use anystep_model::{Model, Surroundings};
use anystep_scene::text_width;
use anystep_solver::{Captioning, Family, ListingKind, Mode, Options, Panel, Spec, Ui};

/// The board and all its controls, in a column narrower than 620 px and in a wider one.
pub const NARROW_STAGE: u32 = 470;
pub const WIDE_STAGE: u32 = 440;
/// These are the heights of a stage without its board.
pub const NARROW_CONTROLS: u32 = 280;
pub const WIDE_CONTROLS: u32 = 238;
/// Less than this would squeeze the board out.
pub const LEAST_STAGE: u32 = 330;
/// What print saves by leaving the controls out.
pub const UNPRINTED: u32 = 140;
/// A puzzle larger than this gets a taller stage, and a longer caption.
pub const LARGEST_SHORT_PUZZLE: u32 = 14;
pub const TALL_EXTRA: u32 = 120;
/// What the tree needs beyond the row of parts that it replaces.
pub const TREE_EXTRA: u32 = 175;
/// Each row of the panels that stand apart from the board.
pub const PANEL: u32 = 270;

/// What a quiet figure's code panel needs for a descent, whose listing is longer.
pub const DESCENT_EXTRA: u32 = 90;

/// An exercise before its first answer, in a narrow column and in a wide one. It grows from there.
pub const NARROW_WRITE: u32 = 620;
pub const WIDE_WRITE: u32 = 430;
pub const NARROW_PREDICT: u32 = 545;
pub const WIDE_PREDICT: u32 = 370;
/// What a run's calls and tree, or a long answer, can add to that.
const EXERCISE_GROWTH: u32 = 240;

/// A quiet figure's caption of one line, and each further line.
pub const CAPTION: u32 = 28;
pub const CAPTION_LINE: u32 = 20;
/// The one row of `ui=minimal`.
pub const ONE_ROW: u32 = 44;
/// The note on a move that is refused.
pub const NOTE: u32 = 58;
/// An attempt's goal and rule, and its note.
pub const ATTEMPT: u32 = 51 + NOTE;

const CAPTION_FONT_SIZE: f32 = 15.0;
/// The narrowest column, less what is lost where lines break.
const NARROWEST_LINE: f32 = 230.0;

/// The class by which screen.css shares a screen's height between the board and the rest.
pub(crate) fn size_class(spec: &Spec) -> &'static str {
    match (spec.kind().family, spec.n()) {
        (Family::Stones, n) if is_tall(n) => "long-row",
        (Family::Stones, _) => "short-row",
        (Family::Towers, n) if is_tall(n) => "tall-tower",
        (Family::Towers, 0..=3) => "short-tower",
        (Family::Towers, _) => "medium-tower",
    }
}

fn is_tall(n: u32) -> bool {
    n > LARGEST_SHORT_PUZZLE
}

/// A height that holds the whole figure at any width, as an iframe must.
pub fn at_any_width(options: &Options) -> u32 {
    match options.mode {
        Mode::Write => return NARROW_WRITE + 2 * EXERCISE_GROWTH,
        Mode::Predict => return NARROW_PREDICT + EXERCISE_GROWTH / 2,
        Mode::Watch | Mode::Try => {}
    }
    let model = Model::new(&options.fields(), Surroundings::default());
    let parts = PartHeights::of(&options.spec);
    let steps = if model.panels().contains(&Panel::Steps) {
        model.steps().height() as u32
    } else {
        0
    };
    let rest = match options.look.ui {
        Ui::Full => full(&model),
        Ui::Minimal => quiet(&model, &parts) + ONE_ROW,
        Ui::None => quiet(&model, &parts),
    };
    rest + steps + own_caption(&model)
}

fn only_if(is_there: bool, height: u32) -> u32 {
    if is_there { height } else { 0 }
}

fn full(model: &Model) -> u32 {
    let is_tall = is_tall(model.solution().spec().n());
    let stage = if model.shows_board() {
        NARROW_STAGE + only_if(is_tall, TALL_EXTRA)
    } else {
        NARROW_CONTROLS + only_if(is_tall, 2 * CAPTION_LINE)
    };
    let tree = only_if(model.panels().contains(&Panel::Tree), TREE_EXTRA);
    stage + tree + model.side_panels().count() as u32 * PANEL
}

fn quiet(model: &Model, parts: &PartHeights) -> u32 {
    let is_tall = is_tall(model.solution().spec().n());
    let caption = CAPTION + only_if(is_tall, 2 * CAPTION_LINE);
    let family = model.solution().spec().kind().family;
    let panels = model.panels().iter();
    let panels = panels.filter_map(|&panel| match panel {
        Panel::Counts => parts.counts,
        _ => quiet_panel(panel, family, parts.levels),
    });
    let has_descent =
        model.panels().contains(&Panel::Code) && model.listing() != ListingKind::Solve;
    let note = match model.attempt() {
        Some(_) => ATTEMPT,
        None => only_if(model.outcome().is_some(), NOTE),
    };
    only_if(model.shows_board(), parts.board.narrow)
        + only_if(*model.captioning() == Captioning::Move, caption)
        + note
        + only_if(has_descent, DESCENT_EXTRA)
        + panels.map(|height| height.narrow).sum::<u32>()
}

fn own_caption(model: &Model) -> u32 {
    let Captioning::Own(text) = model.captioning() else {
        return 0;
    };
    let further_lines = text_width(text, CAPTION_FONT_SIZE) / NARROWEST_LINE;
    CAPTION + further_lines as u32 * CAPTION_LINE
}
