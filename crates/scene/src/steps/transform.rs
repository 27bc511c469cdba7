//! Putting one drawing into another.

use crate::tenths::Tenths;
use crate::{Area, Geometry, Point, Shape};

/// Shrinks a drawing, and moves its top left corner to `origin`.
#[derive(Clone, Copy)]
pub struct Transform {
    pub scale: f32,
    pub origin: Point,
}

impl Transform {
    pub fn apply(self, mut shape: Shape) -> Shape {
        match &mut shape.geometry {
            Geometry::Rect(area, radius) => {
                let centre = self.point(area.centre());
                *area = Area::around(centre, area.width * self.scale, area.height * self.scale);
                *radius *= self.scale;
            }
            Geometry::Circle(centre, size) | Geometry::Text(centre, size, _) => {
                *centre = self.point(*centre);
                *size *= self.scale;
            }
            Geometry::Path(outline) => *outline = self.outline(outline),
        }
        if let Some(stroke) = &mut shape.stroke {
            stroke.width *= self.scale;
        }
        shape
    }

    pub fn point(self, point: Point) -> Point {
        self.origin
            .moved(point.x * self.scale, point.y * self.scale)
    }

    /// A [`Path`](crate::Path) has only commands and absolute points, with a space after each number.
    fn outline(self, outline: &str) -> String {
        let mut placed = String::with_capacity(outline.len());
        let mut offsets = [self.origin.x, self.origin.y];
        for word in outline.split_inclusive(' ') {
            let number = word.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
            placed += &word[..word.len() - number.len()];
            if !number.is_empty() {
                Tenths::nearest(offsets[0] + read(number) * self.scale).push_to(&mut placed);
                placed.push(' ');
                offsets.reverse();
            }
        }
        placed
    }
}

/// Reads what [`Tenths`] wrote. The standard parser of floats would add kilobytes to every download.
fn read(number: &str) -> f32 {
    let digits = number.bytes().filter(u8::is_ascii_digit);
    let whole = digits.fold(0.0, |sum, digit| sum * 10.0 + f32::from(digit - b'0'));
    let size = if number.contains('.') {
        whole / 10.0
    } else {
        whole
    };
    if number.starts_with('-') { -size } else { size }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Path;

    #[test]
    fn a_placed_path_is_the_path_through_the_placed_points() {
        let transform = Transform {
            scale: 0.5,
            origin: Point::new(100.0, -3.0),
        };
        let shape = |corners: [(f32, f32); 3]| {
            let corners = corners.map(|(x, y)| Point::new(x, y));
            let mut path = Path::polygon(&corners);
            path.add_polyline(&corners[1..]);
            Shape::path(path)
        };
        assert_eq!(
            transform.apply(shape([(0.0, 0.0), (-12.4, 7.0), (300.0, 0.2)])),
            shape([(100.0, -3.0), (93.8, 0.5), (250.0, -2.9)])
        );
    }
}
