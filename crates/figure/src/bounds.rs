//! The rectangle that a shape's paint stays within.

use crate::path_data::{Segment, segments};
use anystep_scene::{Anchor, Area, Geometry, Point, Shape};

/// A line of text is this high, as a share of the font size.
const TEXT_HEIGHT: f32 = 1.2;
/// A text's width is only an estimate.
const TEXT_WIDENING: f32 = 1.15;
/// A curve is measured at this many points, which find its extremes to well under a pixel.
const CURVE_SAMPLES: u8 = 16;

/// `None` for a path with no points.
pub fn of(shape: &Shape) -> Option<Area> {
    let area = match &shape.geometry {
        Geometry::Rect(area, _) => *area,
        Geometry::Circle(centre, radius) => Area::around(*centre, 2.0 * radius, 2.0 * radius),
        Geometry::Text(point, size, words) => {
            let width = shape.font.width(words, *size) * TEXT_WIDENING;
            let to_centre = match shape.anchor {
                Anchor::Start => width / 2.0,
                Anchor::Middle => 0.0,
                Anchor::End => -width / 2.0,
            };
            Area::around(point.moved(to_centre, 0.0), width, size * TEXT_HEIGHT)
        }
        Geometry::Path(outline) => of_path(outline)?,
    };
    Some(area.grown(shape.stroke.map_or(0.0, |stroke| stroke.width / 2.0)))
}

fn of_path(outline: &str) -> Option<Area> {
    let shares = || (1..=CURVE_SAMPLES).map(|nth| f32::from(nth) / f32::from(CURVE_SAMPLES));
    let mut points: Vec<Point> = Vec::new();
    for segment in segments(outline) {
        let from = points.last().copied().unwrap_or_default();
        match segment {
            Segment::MoveTo(to) | Segment::LineTo(to) => points.push(to),
            Segment::Quadratic { control, to } => {
                points.extend(shares().map(|share| on_curve([from, control, to], share)));
            }
            Segment::Cubic { controls, to } => {
                let corners = [from, controls[0], controls[1], to];
                points.extend(shares().map(|share| on_curve(corners, share)));
            }
            Segment::Close => {}
        }
    }
    let dots = points
        .into_iter()
        .map(|point| Area::around(point, 0.0, 0.0));
    dots.reduce(Area::union)
}

/// A point of a Bézier curve, by de Casteljau's method.
fn on_curve<const N: usize>(mut corners: [Point; N], share: f32) -> Point {
    for remaining in (1..N).rev() {
        for index in 0..remaining {
            corners[index] = corners[index].towards(corners[index + 1], share);
        }
    }
    corners[0]
}
