//! Draws a row of stones.

mod arrow;
mod bracket;
mod flight;
mod folds;
mod grid;
mod jump;
mod layer;
mod layout;
mod numbers;
mod painter;
mod stones;

use super::style::MOST_UNFOLDED;
use super::{Marks, Picture, Remainders, Scene, Target};
use crate::Size;
use crate::canvas::Canvas;
use crate::stone::{self, pair_at, trimmed};
use anystep_solver::{Row, Span};
use flight::ActivePair;
use folds::Item;
use grid::Purpose;
use jump::Jump;
use layer::Layer;
use layout::RowLayout;
use painter::Painter;

/// A thumbnail of more pairs than this is folded.
const MOST_UNFOLDED_IN_THUMBNAIL: u32 = 9;

pub(super) fn draw(picture: &Picture, row: &Row, size: Size) -> Scene {
    let marks = &picture.marks;
    let played = picture.played.and_then(Jump::of);
    let proposed = marks.proposed.and_then(Jump::of);
    let purpose = match marks.cursor {
        _ if marks.is_thumbnail => Purpose::Thumbnail,
        Some(_) => Purpose::Touching,
        None => Purpose::Watching,
    };
    let layout = RowLayout::new(items(row, marks, played), played, size, purpose);

    // The last move's arrow would be taken for that of a refused one.
    let in_play = ActivePair::of(picture, played.filter(|_| !marks.is_refused));
    let arrow = proposed.or(in_play.and_then(ActivePair::jump));
    let lifted = in_play.map_or(Span::NONE, ActivePair::lifted_cells);
    let remainder = marks.remainders.map(|remainders| {
        if picture.has_landed() {
            remainders.after
        } else {
            remainders.before
        }
    });

    let mut painter = Painter {
        row,
        layout: &layout,
        marks,
        lang: picture.lang,
        canvas: Canvas::default(),
    };
    // At most a number and a stone for each cell.
    painter.canvas.reserve(2 * layout.placed.len());
    let whole_row = Span::new(1, row.cells().len() as u32);
    painter.paint_under(whole_row, Layer::Tray, stone::tray);
    if let Some(remainder) = remainder {
        let finished = trimmed(trimmed(remainder.finished, pair_at(row.gap())), lifted);
        painter.paint_under(finished, Layer::Finished, stone::finished_inlay);
    }
    if let Some(ActivePair::Landed(jump)) = in_play {
        painter.paint_under(pair_at(jump.to), Layer::PairMark, stone::pair_mark);
    }
    if let Some(cell) = marks.offered_pair {
        painter.paint_under(pair_at(cell), Layer::OfferedPair, stone::offer_mark);
    }
    painter.paint_shadows(lifted);
    painter.paint_bracket(remainder.and_then(|remainder| remainder.unsolved));
    painter.paint_numbers(arrow);
    painter.paint_counts();
    painter.paint_folds();
    painter.paint_stones(lifted);
    if let Some(jump) = arrow {
        painter.paint_arrow(jump);
    }
    if let Some(flight) = in_play.and_then(|in_play| in_play.flight(row, &layout)) {
        painter.paint_flight(flight);
    }

    let targets = layout.placed.iter().map(|placed| Target {
        spots: placed.item.cells,
        area: placed.area,
    });
    Scene {
        shapes: painter.canvas.into_shapes(),
        targets: targets.collect(),
    }
}

/// The row as single cells and, if it is long, folds.
fn items(row: &Row, marks: &Marks, played: Option<Jump>) -> Vec<Item> {
    let most_pairs = if marks.is_thumbnail {
        MOST_UNFOLDED_IN_THUMBNAIL
    } else {
        MOST_UNFOLDED
    };
    let length = row.cells().len() as u32;
    // The gap takes as many cells as a pair.
    if length <= 2 * (most_pairs + 1) {
        return folds::singles(Span::new(1, length)).collect();
    }

    let mut in_view = match played {
        Some(jump) => vec![jump.from, jump.to],
        None => vec![row.gap()],
    };
    in_view.extend(marks.cursor);
    in_view.extend(marks.held.map(|held| held.spot));
    in_view.extend(marks.proposed.and_then(Jump::of).map(|jump| jump.from));

    // The folds suit the end of the move throughout, so that nothing shifts as the pair lands.
    let mut marked = Vec::new();
    if let Some(Remainders { after, .. }) = marks.remainders {
        marked.push(after.finished);
        marked.extend(after.unsolved.map(|unsolved| unsolved.cells));
    }
    folds::fold(row, &in_view, &marked)
}
