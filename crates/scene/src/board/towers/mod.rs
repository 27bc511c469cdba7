//! Draws pegs and disks.

mod active;
mod arrow;
mod base;
mod bracket;
mod disks;
mod flight;
mod goal;
mod labels;
mod layer;
mod layout;
mod levels;
mod names;
mod painter;
mod peg_pair;
mod pile;

pub(super) use disks::{DiskKeys, RING_MARGIN, slice_keys};

use super::{Picture, Scene, Target};
use crate::Size;
use crate::canvas::Canvas;
use active::ActiveDisks;
use anystep_solver::{Move, Peg, Span, State, Towers};
use arrow::Arrow;
use base::BaseFront;
use flight::Arrangement;
use layout::{PegColumns, TowersLayout};
use painter::{Detail, Painter};
use peg_pair::PegPair;

pub(super) fn draw(picture: &Picture, towers: &Towers, size: Size) -> Scene {
    let marks = &picture.marks;
    let columns = PegColumns::new(towers, size);
    let goal = goal_stacks(picture, towers, columns);
    let front = BaseFront::of(picture, &goal, columns);
    let layout = TowersLayout::new(
        towers.disks(),
        columns,
        size,
        base::base_height(columns, front.as_ref()),
    );

    let stacks = towers.stacks();
    let block = marks
        .block
        .filter(|block| active::is_on_board(block, &stacks));
    let play = ActiveDisks::of(picture, &stacks, block);
    let mut now = Arrangement::at_rest(&layout, &stacks);
    let arrow = match (marks.proposed, play) {
        (Some(Move::Disk { from, to, .. }), _) => PegPair::between(from, to, stacks.len())
            .map(|way| Arrow::of_proposal(&layout, &now.piles, way)),
        (_, Some(ActiveDisks::Moved { disks, way })) => {
            Arrow::of_move(&layout, &now.piles, way, disks)
        }
        (_, Some(ActiveDisks::Held { .. }) | None) => None,
    };
    if let Some(play) = play {
        now.play(play, picture, &layout);
    }

    let mut painter = Painter {
        towers,
        layout: &layout,
        marks,
        lang: picture.lang,
        detail: Detail::of(marks, &layout),
        canvas: Canvas::default(),
    };
    painter.paint_goal_outlines(&goal);
    painter.paint_base(&now.piles, front.as_ref());
    if let Some(origin) = &now.origin {
        painter.paint_origin(origin);
    }
    if let Some(arrow) = &arrow {
        painter.paint_arrow(arrow);
    }
    painter.paint_disks(&now);
    painter.paint_labels(&now, arrow.as_ref(), block.map(|block| block.disks));
    if marks.is_refused {
        painter.paint_refusal(arrow.as_ref(), &now.piles);
    }

    let target = |peg: Peg| Target {
        spots: Span::new(peg.0.into(), peg.0.into()),
        area: layout.target(peg),
    };
    Scene {
        shapes: painter.canvas.into_shapes(),
        targets: columns.each_peg().map(target).collect(),
    }
}

/// Empty if there is no goal to mark, or if it is another puzzle's.
fn goal_stacks(picture: &Picture, towers: &Towers, columns: PegColumns) -> Vec<Vec<u32>> {
    let is_alike = |goal: &&Towers| goal.disks() == towers.disks() && goal.pegs() == towers.pegs();
    match picture.goal.and_then(State::towers).filter(is_alike) {
        Some(goal) if !columns.is_thumbnail => goal.stacks(),
        Some(_) | None => Vec::new(),
    }
}
