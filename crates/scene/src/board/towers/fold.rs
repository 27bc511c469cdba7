//! Paints the middle of a tall stack: a ruled trapezium, with the number of its disks on a plate.

use super::Painter;
use super::layer::Layer;
use super::pile::Pile;
use crate::board::fold_label;
use crate::canvas::Key;
use crate::geometry::interpolate;
use crate::path::Path;
use crate::shape::DIGIT_WIDTH;
use crate::{Area, Colour, Point, Shape, Stroke};
use anystep_solver::{Peg, Span};

const EDGE: Stroke = Stroke::new(Colour::PEG, 0.8);
/// Between the fold and the disks above and below it.
const VERTICAL_GAP: f32 = 1.5;
/// How far each side lies within the disks that the fold stands for.
const SIDE_INSET: f32 = 1.0;
const RULE_SPACING: f32 = 4.0;
/// The label's font size: a share of the pitch, up to a limit.
const LABEL_SHARE: f32 = 0.22;
const LARGEST_LABEL: f32 = 12.0;
/// How much higher the plate is than its label.
const PLATE_PADDING: f32 = 5.0;
const PLATE_RADIUS: f32 = 4.0;

/// The key of the trapezium on a peg.
pub fn fold_key(peg: Peg) -> Key {
    Layer::Fold.key(peg.0.into())
}

struct Trapezium {
    bottom_centre: Point,
    top_centre: Point,
    bottom_width: f32,
    top_width: f32,
}

impl Trapezium {
    /// Its left and right edge, `share` of the way up.
    fn edges_at(&self, share: f32) -> [Point; 2] {
        let centre = self.bottom_centre.towards(self.top_centre, share);
        let reach = interpolate(self.bottom_width, self.top_width, share) / 2.0 - SIDE_INSET;
        [centre.moved(-reach, 0.0), centre.moved(reach, 0.0)]
    }

    fn ruled_path(&self) -> Path {
        let [bottom_left, bottom_right] = self.edges_at(0.0);
        let [top_left, top_right] = self.edges_at(1.0);
        let mut path = Path::polygon(&[bottom_left, bottom_right, top_right, top_left]);
        let bands = ((self.bottom_centre.y - self.top_centre.y) / RULE_SPACING) as u32;
        for rule in 1..bands {
            path.add_polyline(&self.edges_at(rule as f32 / bands as f32));
        }
        path
    }
}

impl Painter<'_> {
    /// It leaves out the disks that a block covers, which has its own label.
    pub fn paint_fold(&mut self, pile: &Pile, covered: Span) {
        let folded = &pile.disks[pile.folded.clone()];
        let folded = &folded[..folded.partition_point(|&disk| !covered.contains(disk))];
        let [largest, .., smallest] = *folded else {
            return;
        };
        let top = pile.bottom_of(pile.folded.start + folded.len());
        let x = self.layout.peg_x(pile.peg);
        let trapezium = Trapezium {
            bottom_centre: Point::new(x, pile.bottom_of(pile.folded.start) - VERTICAL_GAP),
            top_centre: Point::new(x, top + VERTICAL_GAP),
            bottom_width: self.layout.disk_width(largest),
            top_width: self.layout.disk_width(smallest),
        };
        let is_faded = self.fades(Span::new(smallest, largest));
        let body = Shape::path(trapezium.ruled_path())
            .filled(Colour::SURFACE)
            .stroked(EDGE)
            .faded(is_faded);

        let text = fold_label(folded.len() as u32);
        let font_size = (self.layout.pitch * LABEL_SHARE).min(LARGEST_LABEL);
        // The sign before the count takes two bytes, which leaves the plate a digit's width of padding.
        let area = Area::around(
            trapezium.bottom_centre.towards(trapezium.top_centre, 0.5),
            font_size * DIGIT_WIDTH * text.len() as f32,
            font_size + PLATE_PADDING,
        );
        let is_cut_short = folded.len() < pile.folded.len();
        if is_cut_short && area.y < top {
            self.canvas.add(fold_key(pile.peg), body);
            return;
        }
        let plate = Shape::rect(area, PLATE_RADIUS).filled(Colour::SURFACE);
        let label = Shape::label(area.centre(), font_size, text)
            .filled(Colour::TEXT)
            .faded(is_faded);
        let parts = [body, plate, label];
        self.canvas.add_parts(fold_key(pile.peg), parts);
    }
}
