//! Draws pegs and disks.

use super::tower_layout::{ARC, Layout, Pile};
use super::{Layer, Marks, Picture, Scene, Target};
use crate::canvas::Canvas;
use crate::shape::{Path, at, mix};
use crate::{Area, Colour, Piece, Point, Shape, Size, count};
use anystep_solver::{Move, Peg, Span, Towers};

const BASE_HEIGHT: f32 = 5.0;

struct Painter<'a> {
    layout: Layout,
    marks: Marks,
    shapes: &'a mut Vec<Shape>,
}

pub fn draw(picture: &Picture, towers: &Towers, size: Size, scene: &mut Scene) {
    let skips_a_peg = picture
        .ways
        .is_some_and(|ways| ways.iter().any(|(from, to)| from.0.abs_diff(to.0) > 1));
    let layout = Layout::new(
        towers.disks(),
        towers.pegs(),
        size,
        if skips_a_peg { 46.0 } else { 30.0 },
    );
    let marks = picture.marks;
    for peg in 0..towers.pegs() {
        let area = Area::around(
            at(layout.peg_x(Peg(peg)), size.height / 2.0),
            layout.pitch - 4.0,
            size.height - 4.0,
        );
        scene.targets.push(Target {
            spots: Span::new(peg.into(), peg.into()),
            area,
        });
    }

    // The disk in play is laid out apart from the rest, so that nothing else shifts while it travels.
    let held = marks.held.and_then(|held| {
        Some((
            towers.top(Peg(held.spot as u8))?,
            Peg(held.spot as u8),
            held.pointer,
        ))
    });
    let in_play = match (held, picture.played) {
        (Some((disk, peg, _)), _) => Some((disk, peg, peg)),
        (None, Some(Move::Disk { disk, from, to })) => Some((disk, from, to)),
        _ => None,
    };
    let mut stacks = towers.stacks();
    if let Some((_, _, to)) = in_play {
        stacks[to.index()].pop();
    }
    let piles: Vec<Pile> = (0..)
        .zip(&stacks)
        .map(|(peg, disks)| layout.pile(Peg(peg), disks))
        .collect();
    let top = |peg: Peg| layout.place(&piles[peg.index()], piles[peg.index()].disks.len());
    let flight = in_play.map(|(disk, from, to)| match held {
        Some((_, _, pointer)) => (
            disk,
            top(from),
            pointer.unwrap_or(at(top(from).x, layout.lane())),
        ),
        None => (
            disk,
            top(from),
            layout.travel(top(from), top(to), picture.travelled()),
        ),
    });
    let resting_on = in_play
        .filter(|_| held.is_none() && picture.progress >= 1.0)
        .map(|(disk, _, to)| (disk, to));

    let mut painter = Painter {
        layout,
        marks,
        shapes: &mut scene.shapes,
    };
    for pile in &piles {
        painter.block(
            pile,
            resting_on
                .filter(|&(_, peg)| peg == pile.peg)
                .map(|(disk, _)| disk),
        );
    }
    painter.furniture(towers.pegs(), picture.ways.unwrap_or_default());
    if let Some(Move::Disk { from, to, .. }) = marks.proposed {
        painter.trail(from, to).stroke(Colour::ACCENT, 2.5);
    } else if let Some((_, from, to)) = in_play.filter(|_| held.is_none()) {
        painter.trail(from, to).stroke(Colour::MUTED, 1.2);
    }
    if let Some((disk, origin, _)) = flight {
        painter
            .disk(Layer::Trail.key(1), disk, origin, -0.5)
            .stroke(Colour::MUTED, 1.0)
            .is_dashed = true;
    }
    piles.iter().for_each(|pile| painter.fold(pile));

    // Largest first, so that the list keeps its order from step to step.
    let mut placed: Vec<(u32, Point)> = Vec::new();
    let mut place = |disk, centre| {
        placed.insert(
            placed.partition_point(|other| other.0 > disk),
            (disk, centre),
        )
    };
    for pile in &piles {
        for index in (0..pile.fold.start).chain(pile.fold.end..pile.disks.len()) {
            place(pile.disks[index], painter.layout.place(pile, index));
        }
    }
    flight
        .into_iter()
        .for_each(|(disk, _, centre)| place(disk, centre));
    painter.disks(towers, &placed);
    if let Some((disk, _, centre)) = flight {
        painter.flag(disk, centre);
    }
}

impl Painter<'_> {
    fn disk(&mut self, key: u32, disk: u32, centre: Point, margin: f32) -> &mut Shape {
        let area = self.layout.disk(disk, centre).grown(margin);
        self.shapes.rect(key, area, (area.height * 0.36).min(9.0))
    }

    fn furniture(&mut self, pegs: u8, ways: &[(Peg, Peg)]) {
        let Layout {
            floor,
            peg_top,
            pitch,
            left,
            ..
        } = self.layout;
        let key = |index| Layer::Furniture.key(index);
        let base = Area {
            x: left,
            y: floor + 0.5,
            width: pitch * f32::from(pegs),
            height: BASE_HEIGHT,
        };
        self.shapes.rect(key(0), base, 2.5).fill(Colour::PEG);
        let (thickness, letters) = ((pitch * 0.03).clamp(2.5, 6.0), floor + BASE_HEIGHT + 13.0);
        for peg in (0..pegs).map(Peg) {
            let (x, index) = (self.layout.peg_x(peg), 2 * u32::from(peg.0));
            let pole = Area {
                x: x - thickness / 2.0,
                y: peg_top,
                width: thickness,
                height: floor - peg_top + 3.0,
            };
            self.shapes
                .rect(key(index + 1), pole, thickness / 2.0)
                .fill(Colour::PEG);
            self.shapes.label(
                key(index + 2),
                at(x, letters),
                15.0,
                peg.to_string(),
                Colour::TEXT,
            );
        }
        for (index, &(from, to)) in (20..).zip(ways) {
            let (drop, sag) = if from.0.abs_diff(to.0) > 1 {
                (9.0, 22.0)
            } else {
                (0.0, 0.0)
            };
            self.arrow(key(index), from, to, at(pitch * 0.2, letters + drop), sag)
                .stroke(Colour::MUTED, 1.3);
        }
    }

    /// From peg to peg at the height `end.y`, stopping `end.x` short of each.
    fn arrow(&mut self, key: u32, from: Peg, to: Peg, end: Point, sag: f32) -> &mut Shape {
        let inset = if from < to { end.x } else { -end.x };
        let (start, end) = (
            at(self.layout.peg_x(from) + inset, end.y),
            at(self.layout.peg_x(to) - inset, end.y),
        );
        self.shapes.path(
            key,
            Path::default().arrow(start, start.towards(end, 0.5).moved(0.0, sag), end),
        )
    }

    fn trail(&mut self, from: Peg, to: Peg) -> &mut Shape {
        let (end, sag) = (
            at(5.0, self.layout.peg_top - 5.0),
            -2.0 * ARC - self.layout.rise.max(8.0),
        );
        self.arrow(Layer::Trail.key(0), from, to, end, sag)
    }

    /// One shape behind this peg's share of the block. `resting` is the disk in play, if it lies on this pile.
    fn block(&mut self, pile: &Pile, resting: Option<u32>) {
        let Some(block) = self.marks.block else {
            return;
        };
        let resting = resting.filter(|&disk| block.contains(disk));
        let above = |disk| pile.disks.partition_point(|&other| other > disk);
        let (first, end) = (
            above(block.last),
            above(block.first.saturating_sub(1)) + usize::from(resting.is_some()),
        );
        if first >= end {
            return;
        }
        let corner = |index: usize, level: usize, side: f32| {
            let disk = pile.disks.get(index).copied().or(resting).unwrap_or(1);
            at(
                self.layout.peg_x(pile.peg) + side * self.layout.width(disk) / 2.0,
                self.layout.under(pile, level),
            )
        };
        // It hugs the disks: a thick round stroke along their upper corners.
        let mut outline = vec![
            corner(first, first, -1.0).moved(0.0, -3.0),
            corner(first, first, 1.0).moved(0.0, -3.0),
        ];
        let mut index = first;
        while index < end {
            outline.insert(0, corner(index, index + 1, -1.0));
            outline.push(corner(index, index + 1, 1.0));
            index = if pile.fold.contains(&(index + 1)) {
                pile.fold.end
            } else {
                index + 1
            };
        }
        let shape = self.shapes.path(
            Layer::Block.key(pile.peg.0.into()),
            Path::default().add('M', &outline).add('Z', &[]),
        );
        shape
            .fill(Colour::HIGHLIGHT)
            .stroke(Colour::HIGHLIGHT, (self.layout.pitch * 0.07).min(12.0));
    }

    fn fades(&self, disks: Span, peg: Option<Peg>) -> bool {
        self.marks.fades(disks) || (self.marks.peg.is_some() && self.marks.peg != peg)
    }

    /// The middle of a tall stack, as a ruled trapezium with the number of its disks.
    fn fold(&mut self, pile: &Pile) {
        let [largest, .., smallest] = pile.disks[pile.fold.clone()] else {
            return;
        };
        let (layout, key) = (&self.layout, fold_key(pile.peg));
        let (bottom, top) = (
            layout.under(pile, pile.fold.start) - 1.5,
            layout.under(pile, pile.fold.end) + 1.5,
        );
        let edge = |share, side: f32| {
            let half = mix(layout.width(largest), layout.width(smallest), share) / 2.0 - 1.0;
            at(
                layout.peg_x(pile.peg) + side * half,
                mix(bottom, top, share),
            )
        };
        let mut path = Path::default();
        path.add(
            'M',
            &[
                edge(0.0, -1.0),
                edge(0.0, 1.0),
                edge(1.0, 1.0),
                edge(1.0, -1.0),
            ],
        )
        .add('Z', &[]);
        let rungs = ((bottom - top) / 4.0) as u32;
        for share in (1..rungs).map(|index| index as f32 / rungs as f32) {
            path.line(edge(share, -1.0), edge(share, 1.0));
        }
        let fades = self.fades(Span::new(smallest, largest), Some(pile.peg));
        let (label, size) = (
            format!("×{}", count(pile.fold.len() as u32)),
            (layout.pitch * 0.22).min(12.0),
        );
        let plate = Area::around(edge(0.5, 0.0), size * 0.6 * label.len() as f32, size + 5.0);
        self.shapes
            .path(key, &mut path)
            .fill(Colour::SURFACE)
            .stroke(Colour::PEG, 0.8)
            .is_faded = fades;
        self.shapes.rect(key + 1, plate, 4.0).fill(Colour::SURFACE);
        self.shapes
            .label(key + 2, plate.centre(), size, label, Colour::TEXT)
            .is_faded = fades;
    }

    fn disks(&mut self, towers: &Towers, placed: &[(u32, Point)]) {
        let (disks, rise) = (self.layout.disks, self.layout.rise);
        for layer in [Layer::Piece, Layer::PieceLabel, Layer::Ring] {
            for &(disk, centre) in placed {
                let (key, (fill, ink)) = (layer.key(disks - disk), Colour::of_disk(disk, disks));
                let fades = self.fades(Span::new(disk, disk), towers.peg_of(disk));
                let shape = match layer {
                    Layer::Piece => self
                        .disk(key, disk, centre, 0.0)
                        .fill(fill)
                        .drawing(Piece::Disk(disk)),
                    Layer::PieceLabel if self.layout.has_numbers() => self.shapes.label(
                        key,
                        centre,
                        (rise * 0.5).clamp(9.5, 16.0),
                        disk.to_string(),
                        ink,
                    ),
                    Layer::Ring if self.marks.chosen_disk == Some(disk) => self
                        .disk(key, disk, centre, 0.5)
                        .stroke(Colour::TEXT, (rise / 4.0).clamp(1.2, 2.5)),
                    _ => continue,
                };
                shape.is_faded = fades;
            }
        }
    }

    /// Rings the disk in play. One too thin for its number carries it on a tag.
    fn flag(&mut self, disk: u32, centre: Point) {
        let (key, has_numbers) = (Layer::Flying.key(0), self.layout.has_numbers());
        self.disk(key, disk, centre, 0.2)
            .stroke(Colour::ACCENT, if has_numbers { 2.0 } else { 1.4 });
        if !has_numbers {
            let (label, above) = (
                disk.to_string(),
                at(
                    centre.x,
                    (centre.y - self.layout.rise / 2.0 - 11.0).max(8.0),
                ),
            );
            self.shapes
                .rect(
                    key + 1,
                    Area::around(above, 10.0 + 7.0 * label.len() as f32, 16.0),
                    8.0,
                )
                .fill(Colour::ACCENT);
            self.shapes
                .label(key + 2, above, 11.5, label, Colour::BACKGROUND);
        }
    }
}

pub fn fold_key(peg: Peg) -> u32 {
    Layer::Fold.key(3 * u32::from(peg.0))
}
