//! A labelled bracket beside some disks, and the search for a place where its label covers nothing.

use super::layout::TowersLayout;
use crate::{Anchor, Area, Colour, Point, Shape, text_width};

const FONT_SIZE: f32 = 11.0;
const LABEL_HEIGHT: f32 = 12.0;
const LABEL_GAP: f32 = 4.0;
const THICKNESS: f32 = 1.4;
/// The distance from the widest disk to the spine: a share of the pitch, up to a limit.
const STANDOFF_SHARE: f32 = 0.052;
const WIDEST_STANDOFF: f32 = 9.0;
/// The arms stop this share of that short of their disks.
const ARM_GAP_SHARE: f32 = 0.4;
/// Each end stays within its level, so that two brackets do not join.
const END_INSET: f32 = 1.0;

/// How many places a label is tried in, on each side.
const PLACES: usize = 4;

const TAG_HEIGHT: f32 = 15.0;
const TAG_PADDING: f32 = 9.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// Which way x runs, going out from the disks.
    fn outwards(self) -> f32 {
        match self {
            Side::Left => -1.0,
            Side::Right => 1.0,
        }
    }

    fn opposite(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }
}

/// The parts of the board that hold something.
pub struct Occupancy {
    board: Area,
    taken: Vec<Area>,
    labels: Vec<Area>,
}

impl Occupancy {
    pub fn new(layout: &TowersLayout, taken: Vec<Area>) -> Occupancy {
        let board = Area {
            width: layout.board.width,
            height: layout.floor,
            ..Area::default()
        };
        Occupancy {
            board,
            taken,
            labels: Vec::new(),
        }
    }

    /// Takes the room for a bracket and its label, if neither would run into something.
    fn try_reserve(&mut self, bars: [Area; 3], label: Area) -> bool {
        let meets = |areas: &[Area], area: Area| areas.iter().any(|other| other.overlaps(area));
        let is_free = self.board.contains(label)
            && !meets(&self.taken, label)
            && !bars.iter().any(|&bar| meets(&self.labels, bar));
        if is_free {
            self.taken.extend(bars);
            self.taken.push(label);
            self.labels.push(label);
        }
        is_free
    }
}

/// What a bracket holds.
#[derive(Clone, Copy)]
pub struct BracketedDisks {
    /// The bounds of all the disks.
    pub area: Area,
    pub top_width: f32,
}

pub struct Bracket {
    group: BracketedDisks,
    side: Side,
    standoff: f32,
}

/// A place for a label: it runs from `start` towards a side.
#[derive(Clone, Copy)]
struct LabelAnchor {
    start: Point,
    towards: Side,
}

impl LabelAnchor {
    fn area(self, width: f32) -> Area {
        let centre = self.start.moved(self.towards.outwards() * width / 2.0, 0.0);
        Area::around(centre, width, LABEL_HEIGHT)
    }

    fn label(self, text: &str) -> Shape {
        Shape::label(self.start, FONT_SIZE, text.to_owned()).anchored(match self.towards {
            Side::Left => Anchor::End,
            Side::Right => Anchor::Start,
        })
    }
}

impl Bracket {
    pub fn new(layout: &TowersLayout, group: BracketedDisks, side: Side) -> Bracket {
        let standoff = (layout.columns.pitch * STANDOFF_SHARE).min(WIDEST_STANDOFF);
        Bracket {
            group,
            side,
            standoff,
        }
    }

    /// The bracket and its label, on its own side or else on the other. `None` if the label has no room.
    pub fn labelled(
        &self,
        text: &str,
        colour: Colour,
        occupancy: &mut Occupancy,
    ) -> Option<Vec<Shape>> {
        let width = text_width(text, FONT_SIZE);
        let mirrored = Bracket {
            side: self.side.opposite(),
            ..*self
        };
        for choice in 0..PLACES {
            for bracket in [self, &mirrored] {
                let place = bracket.places()[choice];
                if occupancy.try_reserve(bracket.bars(), place.area(width)) {
                    let mut shapes = bracket.shapes(colour);
                    shapes.push(place.label(text).filled(colour));
                    return Some(shapes);
                }
            }
        }
        None
    }

    /// Three bars rather than one path, since only those glide in an animated SVG.
    pub fn shapes(&self, colour: Colour) -> Vec<Shape> {
        let bar = |area| Shape::rect(area, THICKNESS / 2.0).filled(colour);
        self.bars().map(bar).into()
    }

    /// The top and the bottom of the spine.
    fn ends(&self) -> [Point; 2] {
        let area = self.group.area;
        let x = area.centre().x + self.side.outwards() * (area.width / 2.0 + self.standoff);
        let inset = END_INSET.min(area.height / 2.0);
        [area.y + inset, area.bottom() - inset].map(|y| Point::new(x, y))
    }

    fn bars(&self) -> [Area; 3] {
        let bar = |from: Point, to: Point| {
            let width = (to.x - from.x).abs() + THICKNESS;
            Area::around(from.towards(to, 0.5), width, to.y - from.y + THICKNESS)
        };
        let [top, bottom] = self.ends();
        let arm =
            |end: Point, length: f32| bar(end, end.moved(-self.side.outwards() * length, 0.0));
        let short = self.standoff * (1.0 - ARM_GAP_SHARE);
        let overhang = (self.group.area.width - self.group.top_width) / 2.0;
        [
            bar(top, bottom),
            arm(top, short + overhang),
            arm(bottom, short),
        ]
    }

    /// The best first: outside the spine, then in the corner that a tapering stack leaves, then by the top.
    fn places(&self) -> [LabelAnchor; PLACES] {
        let [top, bottom] = self.ends();
        let out = self.side.outwards() * LABEL_GAP;
        let half_line = LABEL_HEIGHT / 2.0 + THICKNESS;
        let outside = |start| LabelAnchor {
            start,
            towards: self.side,
        };
        let inside = |start| LabelAnchor {
            start,
            towards: self.side.opposite(),
        };
        [
            outside(top.towards(bottom, 0.5).moved(out, 0.0)),
            inside(top.moved(-out, half_line + THICKNESS)),
            outside(top.moved(out, 0.0)),
            inside(top.moved(0.0, -half_line)),
        ]
    }
}

/// A plate with a text on it, for a label that must lie over something. It stays on the board.
pub fn tag(layout: &TowersLayout, centre: Point, text: String, colour: Colour) -> [Shape; 2] {
    let width = (text_width(&text, FONT_SIZE) + TAG_PADDING).max(TAG_HEIGHT);
    let centre = Point {
        x: centre
            .x
            .min(layout.board.width - width / 2.0)
            .max(width / 2.0),
        y: centre.y.max(TAG_HEIGHT / 2.0),
    };
    [
        Shape::rect(Area::around(centre, width, TAG_HEIGHT), TAG_HEIGHT / 2.0).filled(colour),
        Shape::label(centre, FONT_SIZE, text).filled(Colour::BACKGROUND),
    ]
}

/// The centre of a tag that stands over an area.
pub fn tag_above(area: Area) -> Point {
    Point::new(area.centre().x, area.y - LABEL_GAP - TAG_HEIGHT / 2.0)
}
