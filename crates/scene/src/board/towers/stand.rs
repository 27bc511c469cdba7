//! Paints the base, the pegs, and the arrows between them.

use super::layer::Layer;
use super::layout::ARC_HEIGHT;
use super::{Painter, Way, pegs};
use crate::board::TRAIL;
use crate::path::Path;
use crate::{Area, Colour, Point, Shape, Stroke};
use anystep_solver::Peg;

const BASE_HEIGHT: f32 = 5.0;
/// Between the floor and the base, so that the lowest disk stands apart from it.
const BASE_GAP: f32 = 0.5;
/// A pole's thickness: a share of the pitch, within bounds.
const POLE_SHARE: f32 = 0.03;
const THINNEST_POLE: f32 = 2.5;
const THICKEST_POLE: f32 = 6.0;
/// A pole reaches this far under the floor, which hides its round end in the base.
const POLE_DEPTH: f32 = 3.0;
const LETTER_SIZE: f32 = 15.0;
/// From the base down to the centre of the letters.
const LETTER_DROP: f32 = 13.0;
const ROOM_FOR_LETTERS: f32 = 30.0;
const ROOM_FOR_DETOUR: f32 = 16.0;

const WAY: Stroke = Stroke::new(Colour::MUTED, 1.3);
/// A way's arrow stops this share of the pitch short of each letter.
const WAY_INSET_SHARE: f32 = 0.2;
/// Between the goal's word and a way's arrow.
const WORD_CLEARANCE: f32 = 6.0;
/// A way that skips a peg makes a detour under its letter: it starts lower, and it sags.
const DETOUR_DROP: f32 = 9.0;
const DETOUR_SAG: f32 = 22.0;

const PROPOSAL: Stroke = Stroke::new(Colour::ACCENT, 2.5);
/// Between a move's arrow and the pegs' tips, both across and up.
const TIP_CLEARANCE: f32 = 5.0;
/// A move's arrow bows over the lane, which counts as at least this high.
const LOWEST_LANE: f32 = 8.0;

pub fn room_under_floor(ways: &[Way]) -> f32 {
    if ways.iter().any(|way| way.skips_a_peg()) {
        ROOM_FOR_LETTERS + ROOM_FOR_DETOUR
    } else {
        ROOM_FOR_LETTERS
    }
}

/// The course of an arrow between two pegs.
struct Bow {
    /// Of both ends.
    y: f32,
    /// How far short of the left peg it stops.
    left_inset: f32,
    right_inset: f32,
    /// How far under the ends its control point lies. The curve goes half as far.
    sag: f32,
}

impl Painter<'_> {
    /// `ways` are the only ones allowed, or empty if all are.
    pub fn paint_stand(&mut self, ways: &[Way]) {
        let area = Area {
            x: self.layout.left,
            y: self.layout.floor + BASE_GAP,
            width: self.layout.pitch * f32::from(self.towers.pegs()),
            height: BASE_HEIGHT,
        };
        let base = Shape::rect(area, BASE_HEIGHT / 2.0).filled(Colour::PEG);
        self.canvas.add(Layer::Base.only_key(), base);
        for peg in pegs(self.towers) {
            let parts = [self.pole(peg), self.letter(peg)];
            self.canvas.add_parts(Layer::Peg.key(peg.0.into()), parts);
        }
        for (index, &way) in (0..).zip(ways) {
            self.canvas.add(Layer::Way.key(index), self.way_arrow(way));
        }
    }

    pub fn paint_trail(&mut self, way: Way) {
        let arrow = self.move_arrow(way).stroked(TRAIL);
        self.canvas.add(Layer::DiskArrow.only_key(), arrow);
    }

    pub fn paint_proposal(&mut self, way: Way) {
        let arrow = self.move_arrow(way).stroked(PROPOSAL);
        self.canvas.add(Layer::DiskArrow.only_key(), arrow);
    }

    fn pole(&self, peg: Peg) -> Shape {
        let layout = self.layout;
        let thickness = (layout.pitch * POLE_SHARE).clamp(THINNEST_POLE, THICKEST_POLE);
        let area = Area {
            x: layout.peg_x(peg) - thickness / 2.0,
            y: layout.peg_top,
            width: thickness,
            height: layout.floor - layout.peg_top + POLE_DEPTH,
        };
        Shape::rect(area, thickness / 2.0).filled(Colour::PEG)
    }

    pub fn letters_y(&self) -> f32 {
        self.layout.floor + BASE_HEIGHT + LETTER_DROP
    }

    fn letter(&self, peg: Peg) -> Shape {
        let centre = Point::new(self.layout.peg_x(peg), self.letters_y());
        Shape::label(centre, LETTER_SIZE, self.names.of(peg).into()).filled(Colour::TEXT)
    }

    /// From letter to letter.
    fn way_arrow(&self, way: Way) -> Shape {
        let inset = self.layout.pitch * WAY_INSET_SHARE;
        let mut bow = Bow {
            y: self.letters_y(),
            left_inset: inset,
            right_inset: inset,
            sag: 0.0,
        };
        if let Some(reach) = self.goal_word_reach(way.from.min(way.to)) {
            bow.left_inset = inset.max(reach + WORD_CLEARANCE);
        }
        if way.skips_a_peg() {
            bow.y += DETOUR_DROP;
            bow.sag = DETOUR_SAG;
        }
        self.arrow(way, bow).stroked(WAY)
    }

    /// From tip to tip, about where the disk crosses.
    fn move_arrow(&self, way: Way) -> Shape {
        let bow = Bow {
            y: self.layout.peg_top - TIP_CLEARANCE,
            left_inset: TIP_CLEARANCE,
            right_inset: TIP_CLEARANCE,
            sag: -2.0 * ARC_HEIGHT - self.layout.level_height.max(LOWEST_LANE),
        };
        self.arrow(way, bow)
    }

    fn arrow(&self, way: Way, bow: Bow) -> Shape {
        let left = Point::new(
            self.layout.peg_x(way.from.min(way.to)) + bow.left_inset,
            bow.y,
        );
        let right = Point::new(
            self.layout.peg_x(way.from.max(way.to)) - bow.right_inset,
            bow.y,
        );
        let control = left.towards(right, 0.5).moved(0.0, bow.sag);
        Shape::path(if way.from < way.to {
            Path::arrow(left, control, right)
        } else {
            Path::arrow(right, control, left)
        })
    }
}
