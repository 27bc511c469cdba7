//! Draws pegs and disks.

use super::tower_layout::{ARC, Layout, Pile};
use super::{Layer, Marks, Picture, Scene, Target};
use crate::shape::{Path, at, mix};
use crate::{Area, Colour, Form, Piece, Point, Shape, Size, count};
use anystep_solver::{Move, Peg, Span, State, Towers};

const BASE_HEIGHT: f32 = 5.0;

struct Painter<'a> {
    layout: Layout,
    marks: Marks<'a>,
    shapes: &'a mut Vec<Shape>,
}

pub fn draw(picture: &Picture, towers: &Towers, size: Size, scene: &mut Scene) {
    let skips_a_peg = picture.ways.is_some_and(|ways| ways.iter().any(|(from, to)| from.0.abs_diff(to.0) > 1));
    let layout = Layout::new(towers.disks(), towers.pegs(), size, if skips_a_peg { 46.0 } else { 30.0 });
    let marks = picture.marks;
    for peg in 0..towers.pegs() {
        let area = Area::around(at(layout.peg_x(Peg(peg)), size.height / 2.0), layout.pitch - 4.0, size.height - 4.0);
        scene.targets.push(Target { spot: peg.into(), area });
    }

    // The disk in play is laid out apart from the rest, so that nothing else shifts while it travels.
    let held =
        marks.held.and_then(|held| Some((towers.top(Peg(held.spot as u8))?, Peg(held.spot as u8), held.pointer)));
    let in_play = match (held, picture.played) {
        (Some((disk, peg, _)), _) => Some((disk, peg, peg)),
        (None, Some(Move::Disk { disk, from, to })) => Some((disk, from, to)),
        _ => None,
    };
    let mut stacks = towers.stacks();
    if let Some((_, _, to)) = in_play {
        stacks[to.index()].pop();
    }
    let piles: Vec<Pile> = (0..).zip(&stacks).map(|(peg, disks)| layout.pile(Peg(peg), disks)).collect();
    let top = |peg: Peg| layout.place(&piles[peg.index()], piles[peg.index()].disks.len());
    let flight = in_play.map(|(disk, from, to)| match held {
        Some((_, _, pointer)) => (disk, top(from), pointer.unwrap_or(at(top(from).x, layout.lane()))),
        None => (disk, top(from), layout.travel(top(from), top(to), picture.travelled())),
    });
    let resting_on = in_play.filter(|_| held.is_none() && picture.progress >= 1.0).map(|(disk, _, to)| (disk, to));

    let mut painter = Painter { layout, marks, shapes: &mut scene.shapes };
    for pile in &piles {
        painter.block(pile, resting_on.filter(|&(_, peg)| peg == pile.peg).map(|(disk, _)| disk));
    }
    painter.furniture(towers.pegs(), picture.ways.unwrap_or_default());
    if let Some(Move::Disk { from, to, .. }) = marks.proposed {
        painter.arrow(from, to, Colour::ACCENT, 2.5);
    } else if let Some((_, from, to)) = in_play.filter(|_| held.is_none()) {
        painter.arrow(from, to, Colour::MUTED, 1.2);
    }
    if let Some((disk, origin, _)) = flight {
        let ghost = painter.outline(disk, origin, -0.5);
        painter.shapes.push(Shape::outlined(Layer::Trail.key(1), ghost, Colour::MUTED, 1.0).dashed());
    }
    piles.iter().for_each(|pile| painter.fold(pile));

    let mut placed = Vec::new();
    for pile in &piles {
        let shown = (0..pile.fold.start).chain(pile.fold.end..pile.disks.len());
        placed.extend(shown.map(|index| (pile.disks[index], painter.layout.place(pile, index))));
    }
    placed.extend(flight.map(|(disk, _, centre)| (disk, centre)));
    if let Some((dragged, pointer)) = marks.dragged {
        placed.iter_mut().filter(|(disk, _)| *disk == dragged).for_each(|(_, centre)| *centre = pointer);
    }
    painter.disks(towers, &in_order(placed));
    if let Some((disk, _, centre)) = flight {
        painter.flag(disk, centre);
    }
}

/// Largest first, so that the list keeps its order from step to step. Each pile is already in that order.
fn in_order(mut placed: Vec<(u32, Point)>) -> Vec<(u32, Point)> {
    for next in 1..placed.len() {
        let place = placed[..next].partition_point(|other| other.0 > placed[next].0);
        let moved = placed.remove(next);
        placed.insert(place, moved);
    }
    placed
}

impl Painter<'_> {
    fn outline(&self, disk: u32, centre: Point, margin: f32) -> Form {
        let area = self.layout.disk(disk, centre).grown(margin);
        Form::Rect(area, (area.height * 0.36).min(9.0))
    }

    fn furniture(&mut self, pegs: u8, ways: &[(Peg, Peg)]) {
        let Layout { floor, peg_top, pitch, left, .. } = self.layout;
        let key = |index| Layer::Furniture.key(index);
        let base = Area { x: left, y: floor + 0.5, width: pitch * f32::from(pegs), height: BASE_HEIGHT };
        self.shapes.push(Shape::filled(key(0), Form::Rect(base, 2.5), Colour::PEG));
        let (thickness, letters) = ((pitch * 0.03).max(2.5).min(6.0), floor + BASE_HEIGHT + 13.0);
        for peg in (0..pegs).map(Peg) {
            let (x, index) = (self.layout.peg_x(peg), 2 * u32::from(peg.0));
            let pole = Area { x: x - thickness / 2.0, y: peg_top, width: thickness, height: floor - peg_top + 3.0 };
            self.shapes.push(Shape::filled(key(index + 1), Form::Rect(pole, thickness / 2.0), Colour::PEG));
            self.shapes.push(Shape::label(key(index + 2), at(x, letters), 15.0, peg.letter().into(), Colour::TEXT));
        }
        let mut arrows = Path::default();
        for &(from, to) in ways {
            let (start, end) = (at(self.layout.peg_x(from), letters), at(self.layout.peg_x(to), letters));
            let inset = (pitch * 0.2).copysign(end.x - start.x);
            let (drop, sag) = if from.0.abs_diff(to.0) > 1 { (9.0, 22.0) } else { (0.0, 0.0) };
            let (start, end) = (start.moved(inset, drop), end.moved(-inset, drop));
            arrows.arrow(start, start.towards(end, 0.5).moved(0.0, sag), end);
        }
        self.shapes.extend((!ways.is_empty()).then(|| Shape::outlined(key(99), arrows.form(), Colour::MUTED, 1.3)));
    }

    fn arrow(&mut self, from: Peg, to: Peg, colour: Colour, width: f32) {
        let [start, end] = [from, to].map(|peg| at(self.layout.peg_x(peg), self.layout.peg_top - 5.0));
        let inset = 5f32.copysign(end.x - start.x);
        let control = start.towards(end, 0.5).moved(0.0, -2.0 * ARC - self.layout.rise.max(8.0));
        let arrow = Path::default().arrow(start.moved(inset, 0.0), control, end.moved(-inset, 0.0)).form();
        self.shapes.push(Shape::outlined(Layer::Trail.key(0), arrow, colour, width));
    }

    /// One shape behind this peg's share of the block. `resting` is the disk in play, if it lies on this pile.
    fn block(&mut self, pile: &Pile, resting: Option<u32>) {
        let Some(block) = self.marks.block else { return };
        let first = pile.disks.partition_point(|&disk| disk > block.last);
        let resting = resting.filter(|&disk| block.contains(disk));
        let end = pile.disks.partition_point(|&disk| disk >= block.first) + usize::from(resting.is_some());
        if first >= end {
            return;
        }
        // It hugs the disks: a thick round stroke along the outer corners of a few of them.
        let sampled = (first..end).step_by((end - first).div_ceil(12)).chain([pile.fold.start, pile.fold.end, end - 1]);
        let mut levels: Vec<usize> = Vec::new();
        for index in sampled.filter(|index| (first..end).contains(index)) {
            levels.insert(levels.partition_point(|other| *other < index), index);
        }
        let corner = |index: usize, level: usize, side: f32| {
            let disk = pile.disks.get(index).copied().or(resting).unwrap_or(1);
            at(self.layout.peg_x(pile.peg) + side * self.layout.width(disk) / 2.0, self.layout.under(pile, level))
        };
        let mut outline = vec![corner(first, first, 1.0).moved(0.0, -3.0), corner(first, first, -1.0).moved(0.0, -3.0)];
        outline.extend(levels.iter().map(|&index| corner(index, index + 1, -1.0)));
        outline.extend(levels.iter().rev().map(|&index| corner(index, index + 1, 1.0)));
        let form = Path::default().add('M', &outline).add('Z', &[]).form();
        let shape = Shape::filled(Layer::Block.key(pile.peg.0.into()), form, Colour::HIGHLIGHT);
        self.shapes.push(shape.edged(Colour::HIGHLIGHT, (self.layout.pitch * 0.07).min(12.0)));
    }

    fn differs(&self, disk: u32, peg: Option<Peg>) -> bool {
        self.marks.other.and_then(State::towers).is_some_and(|other| other.peg_of(disk) != peg)
    }

    /// The middle of a tall stack, as a ruled trapezium with the number of its disks.
    fn fold(&mut self, pile: &Pile) {
        let folded = &pile.disks[pile.fold.clone()];
        let [largest, .., smallest] = *folded else { return };
        let (x, key) = (self.layout.peg_x(pile.peg), Layer::Fold.key(3 * u32::from(pile.peg.0)));
        let (bottom, top) =
            (self.layout.under(pile, pile.fold.start) - 1.5, self.layout.under(pile, pile.fold.end) + 1.5);
        let rung = |share| {
            let half = mix(self.layout.width(largest), self.layout.width(smallest), share) / 2.0 - 1.0;
            [-half, half].map(|side| at(x + side, mix(bottom, top, share)))
        };
        let mut path = Path::default();
        path.add('M', &[rung(0.0)[0], rung(0.0)[1], rung(1.0)[1], rung(1.0)[0]]).add('Z', &[]);
        let rungs = ((bottom - top) / 4.0) as u32;
        for [left, right] in (1..rungs).map(|index| rung(index as f32 / rungs as f32)) {
            path.line(left, right);
        }
        let is_wrong = self.marks.other.is_some() && folded.iter().any(|&disk| self.differs(disk, Some(pile.peg)));
        let edge = if is_wrong { Colour::ERROR } else { Colour::PEG };
        let fades = self.marks.fades(Span::new(smallest, largest)) || self.marks.peg.is_some_and(|peg| peg != pile.peg);
        self.shapes.push(Shape::filled(key, path.form(), Colour::SURFACE).edged(edge, 0.8).faded(fades));
        let (label, size) = (format!("×{}", count(folded.len() as u32)), (self.layout.pitch * 0.22).min(12.0));
        let middle = at(x, (top + bottom) / 2.0);
        let plate = Area::around(middle, size * 0.6 * label.len() as f32, size + 5.0);
        self.shapes.push(Shape::filled(key + 1, Form::Rect(plate, 4.0), Colour::SURFACE));
        self.shapes.push(Shape::label(key + 2, middle, size, label, Colour::TEXT).faded(fades));
    }

    fn disks(&mut self, towers: &Towers, placed: &[(u32, Point)]) {
        let (disks, marks) = (self.layout.disks, self.marks);
        let fades =
            |disk| marks.fades(Span::new(disk, disk)) || marks.peg.is_some_and(|peg| towers.peg_of(disk) != Some(peg));
        for &(disk, centre) in placed {
            let shape = Shape::filled(
                Layer::Piece.key(disks - disk),
                self.outline(disk, centre, 0.0),
                Colour::of_disk(disk, disks).0,
            );
            self.shapes.push(Shape { piece: Some(Piece::Disk(disk)), ..shape.faded(fades(disk)) });
        }
        if self.layout.has_numbers() {
            let size = (self.layout.rise * 0.5).max(9.5).min(16.0);
            for &(disk, centre) in placed {
                let (key, ink) = (Layer::PieceLabel.key(disks - disk), Colour::of_disk(disk, disks).1);
                self.shapes.push(Shape::label(key, centre, size, disk.to_string(), ink).faded(fades(disk)));
            }
        }
        for &(disk, centre) in placed {
            let is_wrong = self.differs(disk, towers.peg_of(disk));
            if is_wrong || marks.chosen_disk == Some(disk) {
                let (colour, width) =
                    (if is_wrong { Colour::ERROR } else { Colour::TEXT }, (self.layout.rise / 4.0).min(2.5));
                let ring = Shape::outlined(
                    Layer::Ring.key(disks - disk),
                    self.outline(disk, centre, 0.5),
                    colour,
                    width.max(1.2),
                );
                self.shapes.push(ring);
            }
        }
    }

    /// Rings the disk in play. One too thin for its number carries it on a tag.
    fn flag(&mut self, disk: u32, centre: Point) {
        let key = |index| Layer::Flying.key(index);
        let width = if self.layout.has_numbers() { 2.0 } else { 1.4 };
        self.shapes.push(Shape::outlined(key(0), self.outline(disk, centre, 0.2), Colour::ACCENT, width));
        if !self.layout.has_numbers() {
            let (label, above) = (disk.to_string(), at(centre.x, (centre.y - self.layout.rise / 2.0 - 11.0).max(8.0)));
            let tag = Area::around(above, 10.0 + 7.0 * label.len() as f32, 16.0);
            self.shapes.push(Shape::filled(key(1), Form::Rect(tag, 8.0), Colour::ACCENT));
            self.shapes.push(Shape::label(key(2), above, 11.5, label, Colour::BACKGROUND));
        }
    }
}
