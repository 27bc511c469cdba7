//! The outline of an SVG `<path>`.

use crate::Point;
use crate::tenths::Tenths;

const ARROWHEAD_LENGTH: f32 = 6.0;
/// How far each barb of an arrowhead stands out, as a share of its length.
const ARROWHEAD_SPREAD: f32 = 0.6;
const SOLID_HEAD_SPREAD: f32 = 0.45;
/// The bytes of a typical point, as in `320.5 114.2 `.
const BYTES_PER_POINT: usize = 12;

/// A path's `d` attribute, built one part at a time.
#[derive(Default)]
pub struct Path(String);

impl Path {
    pub fn polygon(corners: &[Point]) -> Path {
        let mut path = Path::default();
        path.add_polyline(corners);
        path.add_command('Z', &[]);
        path
    }

    /// The `points` attribute of a `<polygon>`.
    pub fn points(corners: &[Point]) -> String {
        let mut path = Path(String::with_capacity(corners.len() * BYTES_PER_POINT));
        path.add_points(corners);
        path.0
    }

    /// A curve that bends towards `control` and ends in an arrowhead.
    pub fn arrow(from: Point, control: Point, to: Point) -> Path {
        // An arrow of no length must not divide by zero.
        let last_leg = to.distance(control).max(0.1);
        let neck = to.towards(control, ARROWHEAD_LENGTH / last_leg);
        let across = (to.y - neck.y) * ARROWHEAD_SPREAD;
        let down = (neck.x - to.x) * ARROWHEAD_SPREAD;

        let mut path = Path::default();
        path.add_command('M', &[from]);
        path.add_command('Q', &[control, to]);
        path.add_polyline(&[neck.moved(across, down), to, neck.moved(-across, -down)]);
        path
    }

    /// A triangle that points from the middle of its base to its tip.
    pub fn arrowhead(neck: Point, tip: Point) -> Path {
        let across = (tip.y - neck.y) * SOLID_HEAD_SPREAD;
        let down = (neck.x - tip.x) * SOLID_HEAD_SPREAD;
        Path::polygon(&[neck.moved(across, down), tip, neck.moved(-across, -down)])
    }

    /// Goes on from where the pen is, in a curve that bends towards `control`.
    pub fn extend_curving(&mut self, control: Point, to: Point) {
        self.add_command('Q', &[control, to]);
    }

    /// Lifts the pen, and then joins the points.
    pub fn add_polyline(&mut self, points: &[Point]) {
        self.add_command('M', points);
    }

    /// Goes on through the points from where the pen is.
    pub fn extend_through(&mut self, points: &[Point]) {
        self.add_command('L', points);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn into_string(self) -> String {
        self.0
    }

    fn add_command(&mut self, command: char, points: &[Point]) {
        self.0.reserve(1 + points.len() * BYTES_PER_POINT);
        self.0.push(command);
        self.add_points(points);
    }

    fn add_points(&mut self, points: &[Point]) {
        for point in points {
            self.add_number(point.x);
            self.add_number(point.y);
        }
    }

    fn add_number(&mut self, pixels: f32) {
        Tenths::nearest(pixels).push_to(&mut self.0);
        self.0.push(' ');
    }
}
