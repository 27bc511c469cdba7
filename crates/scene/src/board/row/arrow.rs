//! Paints the arrow of a move. It keeps to the room over the trays and beside them, and so crosses nothing.

use super::grid::Decoration;
use super::jump::Jump;
use super::layer::Layer;
use super::painter::Painter;
use crate::board::refusal;
use crate::stone::pair_at;
use crate::{Path, Point, Shape, Stroke};

const WIDTH_UNITS: f32 = 0.05;
const THINNEST: f32 = 1.4;
const THICKEST: f32 = 2.0;
/// The length of the arrow's head, in widths of its line.
const HEAD_LENGTH: f32 = 4.4;
const SHORT_HEAD_LENGTH: f32 = 3.0;
/// The space between a tray and the arrow's ends.
const GAP: f32 = 3.0;

const ARC_SEGMENTS: u32 = 40;
/// How far the ends of an arc lean inwards, as a share of its width. Over folds they stand up, to clear the counts.
const LEAN: f32 = 0.2;
const LEAN_OVER_FOLDS: f32 = 0.02;
const LOWEST_ARC_OVER_FOLDS: f32 = 38.0;
/// A cubic curve rises this share of the way to its controls.
const RISE_TO_CONTROLS: f32 = 0.75;
const TOP_MARGIN: f32 = 2.0;

const CORNER_RADIUS: f32 = 9.0;
const CORNER_SEGMENTS: u32 = 5;
/// An arrow passes a tray this far out, as a share of the margin beside it.
const PASSING_SHARE: f32 = 0.62;

impl Painter<'_> {
    /// A jump from or to a cell that the row lacks gets no arrow. The arrow of a move not made is dashed.
    pub fn paint_arrow(&mut self, jump: Jump) {
        let (Some(start), Some(end)) = (self.over_pair(jump.from), self.over_pair(jump.to)) else {
            return;
        };
        let grid = self.layout.grid;
        let width = (grid.unit * WIDTH_UNITS).clamp(THINNEST, THICKEST);
        let head_length = match grid.decoration {
            Decoration::Full | Decoration::Numbers => width * HEAD_LENGTH,
            Decoration::Bare => width * SHORT_HEAD_LENGTH,
        };
        let mut points = if self.layout.is_wrapped() {
            self.along_lanes(start, end)
        } else {
            self.arc(start.moved(0.0, -GAP), end.moved(0.0, -GAP))
        };
        let middle = points.get(points.len() / 2).copied();
        let Some(tip) = points.pop() else {
            return;
        };

        // The line stops inside the head, which points the way that the line last went.
        while points
            .pop_if(|last| last.distance(tip) < head_length)
            .is_some()
        {}
        let Some(&last) = points.last() else {
            return;
        };
        let neck = tip.towards(last, head_length / tip.distance(last));
        points.push(neck);
        let head = Path::arrowhead(neck, tip);

        let colour = self.marks.arrow_colour();
        let mut line = Path::default();
        line.add_polyline(&points);
        let mut line = Shape::path(line).stroked(Stroke::new(colour, width));
        if self.marks.proposed.is_some() {
            line = line.dashed();
        }
        let parts = [line, Shape::path(head).filled(colour)];
        self.canvas.add_parts(Layer::Arrow.only_key(), parts);
        if let Some(middle) = middle.filter(|_| self.marks.is_refused) {
            self.canvas
                .add_parts(Layer::Refusal.only_key(), refusal::sign(middle));
        }
    }

    /// The point on the tray's upper edge over a pair, or over its left stone if the pair is split between two lines.
    fn over_pair(&self, left_cell: u32) -> Option<Point> {
        let strip = *self.layout.strips(pair_at(left_cell)).first()?;
        Some(Point::new(
            strip.centre().x,
            strip.y - self.layout.tray_margin(),
        ))
    }

    fn arc(&self, start: Point, end: Point) -> Vec<Point> {
        let mut height = self.layout.clearance(start.distance(end));
        let mut lean = LEAN;
        if self.layout.is_folded {
            height = height.max(LOWEST_ARC_OVER_FOLDS);
            lean = LEAN_OVER_FOLDS;
        }
        let height = height.min(start.y - TOP_MARGIN);
        let lift = -height / RISE_TO_CONTROLS;
        let leaving = start.towards(end, lean).moved(0.0, lift);
        let arriving = end.towards(start, lean).moved(0.0, lift);
        let point = |segment: u32| {
            let share = segment as f32 / ARC_SEGMENTS as f32;
            let early = curve([start, leaving, arriving], share);
            early.towards(curve([leaving, arriving, end], share), share)
        };
        (0..=ARC_SEGMENTS).map(point).collect()
    }

    /// Up into the lane over one line, round the nearer end of the lines, and down from the lane over the other.
    fn along_lanes(&self, start: Point, end: Point) -> Vec<Point> {
        let grid = self.layout.grid;
        let leaving = start.moved(0.0, -grid.lane_height);
        let arriving = end.moved(0.0, -grid.lane_height);
        let mut corners = vec![start, leaving];
        if start.y != end.y {
            let middle = self.layout.board_width / 2.0;
            let reach = grid.columns as f32 * grid.unit / 2.0
                + self.layout.tray_margin()
                + grid.decoration.side_margin() * PASSING_SHARE;
            let x = middle + reach.copysign(start.x.midpoint(end.x) - middle);
            corners.extend([Point::new(x, leaving.y), Point::new(x, arriving.y)]);
        }
        corners.extend([arriving, end]);
        rounded(&corners)
    }
}

/// A point of a quadratic curve.
fn curve([start, control, end]: [Point; 3], share: f32) -> Point {
    let early = start.towards(control, share);
    early.towards(control.towards(end, share), share)
}

/// A line through the corners, each of which is cut by a curve.
fn rounded(corners: &[Point]) -> Vec<Point> {
    let mut points: Vec<Point> = corners.iter().take(1).copied().collect();
    for turn in corners.windows(3) {
        let corner = turn[1];
        let beside =
            |other: Point| corner.towards(other, (CORNER_RADIUS / corner.distance(other)).min(0.5));
        let bend = [beside(turn[0]), corner, beside(turn[2])];
        let shares = (0..=CORNER_SEGMENTS).map(|segment| segment as f32 / CORNER_SEGMENTS as f32);
        points.extend(shares.map(|share| curve(bend, share)));
    }
    points.extend(corners.last());
    points
}
