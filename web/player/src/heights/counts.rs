//! How tall the counts are in a quiet figure, which goes by their rows.

use super::ByWidth;
use anystep_model::view::{CountTable, CountsView};
use anystep_scene::text_width;
use anystep_solver::{Lang, PegNames, Spec};

/// The room in the narrowest column and in the narrowest wide one, less the panel's padding.
const NARROW_ROOM: f32 = 272.0;
const WIDE_ROOM: f32 = 596.0;
/// The panel's padding and border, less what the recurrence gives back of its gap.
const FRAME: f32 = 12.0;
/// The share of a line that is filled before it breaks between words.
const LINE_FILL: f32 = 0.9;

/// `None` for a puzzle without counts.
pub fn of(spec: &Spec) -> Option<ByWidth> {
    // The element's script knows no language, and English takes the most room.
    let view = CountsView::new(spec, &PegNames::LETTERS, Lang::En)?;
    let stacked = view.tables.iter().map(|table| vec![table]).collect();
    let side_by_side = CountTable::side_by_side(&view.tables, WIDE_ROOM);
    Some(ByWidth {
        narrow: height(&view, stacked, NARROW_ROOM),
        wide: height(&view, side_by_side, WIDE_ROOM),
    })
}

fn height(view: &CountsView, bands: Vec<Vec<&CountTable>>, room: f32) -> u32 {
    let lines_of =
        |rule: &&str| (text_width(rule, CountTable::FONT_SIZE) / (room * LINE_FILL)).ceil();
    let rules = view.rules.iter().map(lines_of).sum::<f32>() * CountTable::LINE_HEIGHT;
    let tables = bands.iter().map(|band| {
        let heights = band.iter().map(|table| table.height(room));
        CountTable::GAP + heights.fold(0.0, f32::max)
    });
    (FRAME + rules + tables.sum::<f32>()) as u32
}
