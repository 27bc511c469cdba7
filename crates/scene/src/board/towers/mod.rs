//! Draws pegs and disks.

mod block;
mod disks;
mod flight;
mod fold;
mod goal;
mod layer;
mod layout;
mod outline;
mod pile;
mod silhouette;
mod stand;

pub(super) use disks::{DiskKeys, RING_MARGIN};
pub(super) use fold::fold_key;

use super::{Marks, Picture, Scene, Target};
use crate::Size;
use crate::canvas::Canvas;
use anystep_solver::view::PegNames;
use anystep_solver::{Lang, Move, Peg, Span, Towers};
use block::LiftedBlock;
use flight::InPlay;
use layout::Layout;
use pile::Pile;

/// From one peg to another.
#[derive(Clone, Copy)]
struct Way {
    from: Peg,
    to: Peg,
}

impl Way {
    fn skips_a_peg(self) -> bool {
        self.from.0.abs_diff(self.to.0) > 1
    }
}

/// Its methods are in the files beside this one, one for each thing that it paints.
struct Painter<'a> {
    towers: &'a Towers,
    layout: &'a Layout,
    marks: &'a Marks,
    lang: Lang,
    names: &'a PegNames,
    canvas: Canvas,
}

pub(super) fn draw(picture: &Picture, towers: &Towers, size: Size) -> Scene {
    let ways: Vec<Way> = match picture.ways {
        Some(ways) => ways.iter().map(|&(from, to)| Way { from, to }).collect(),
        None => Vec::new(),
    };
    let footer = stand::room_under_floor(&ways);
    let layout = Layout::new(towers, size, footer, picture.marks.largest_block);

    // The disk in play is laid out apart from the rest, so that nothing else shifts while it travels.
    let mut stacks = towers.stacks();
    let block = LiftedBlock::take_from(&mut stacks, picture, &layout);
    let in_play = if block.as_ref().is_some_and(LiftedBlock::hops) {
        None
    } else {
        InPlay::take_from(&mut stacks, picture)
    };
    let piles: Vec<Pile> = pegs(towers)
        .zip(&stacks)
        .map(|(peg, disks)| Pile::new(&layout, peg, disks))
        .collect();
    let flight = in_play.map(|in_play| in_play.flight(picture, &layout, &piles));
    let block = block.map(|block| block.place(picture, &layout, &piles));

    let mut painter = Painter {
        towers,
        layout: &layout,
        marks: &picture.marks,
        lang: picture.lang,
        names: picture.names,
        canvas: Canvas::default(),
    };
    painter.paint_goal_shadow();
    for pile in &piles {
        painter.paint_outline(pile, flight);
    }
    painter.paint_stand(&ways);
    painter.paint_goal_label();
    if let Some(Move::Disk { from, to, .. }) = picture.marks.proposed {
        painter.paint_proposal(Way { from, to });
    } else if let Some(InPlay::Played { way, .. }) = in_play {
        painter.paint_trail(way);
    } else if let Some(way) = block.as_ref().and_then(|block| block.way) {
        painter.paint_trail(way);
    }
    if let Some(flight) = flight {
        painter.paint_origin(flight);
    }
    if let Some(block) = &block {
        painter.paint_block_origin(block);
    }
    let covered = block.as_ref().map_or(Span::NONE, |block| block.disks);
    for pile in &piles {
        painter.paint_fold(pile, covered);
    }
    painter.paint_disks(&piles, flight, block.as_ref());
    if let Some(flight) = flight {
        painter.paint_in_play(flight);
    }

    let target = |peg: Peg| Target {
        spots: Span::new(peg.0.into(), peg.0.into()),
        area: layout.target(peg),
    };
    Scene {
        shapes: painter.canvas.into_shapes(),
        targets: pegs(towers).map(target).collect(),
    }
}

fn pegs(towers: &Towers) -> impl Iterator<Item = Peg> {
    (0..towers.pegs()).map(Peg)
}

impl Painter<'_> {
    /// Whether the marks fade these disks, which are on one peg.
    fn fades(&self, disks: Span) -> bool {
        let is_elsewhere = |peg| self.towers.peg_of(disks.first) != Some(peg);
        self.marks.fades(disks) || self.marks.peg.is_some_and(is_elsewhere)
    }
}
