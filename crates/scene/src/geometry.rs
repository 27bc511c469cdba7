//! Points and rectangles, in pixels. As in SVG, y grows downwards.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

/// A rectangle, by its top left corner and its size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// The value that lies `share` of the way from one to the other.
pub(crate) fn interpolate(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    /// The point that lies `share` of the way to `other`.
    pub fn towards(self, other: Point, share: f32) -> Point {
        Point {
            x: interpolate(self.x, other.x, share),
            y: interpolate(self.y, other.y, share),
        }
    }

    /// Whether the way to `other` is more across than up or down.
    pub fn is_beside(self, other: Point) -> bool {
        (other.x - self.x).abs() > (other.y - self.y).abs()
    }

    pub fn moved(self, right: f32, down: f32) -> Point {
        Point::new(self.x + right, self.y + down)
    }

    pub fn distance(self, other: Point) -> f32 {
        let across = other.x - self.x;
        let down = other.y - self.y;
        (across * across + down * down).sqrt()
    }
}

impl Area {
    pub fn around(centre: Point, width: f32, height: f32) -> Area {
        Area {
            x: centre.x - width / 2.0,
            y: centre.y - height / 2.0,
            width,
            height,
        }
    }

    /// The rectangle that has the middle of its bottom side at `foot`.
    pub fn standing_on(foot: Point, width: f32, height: f32) -> Area {
        Area::around(foot.moved(0.0, -height / 2.0), width, height)
    }

    /// The middle of its bottom side.
    pub fn foot(self) -> Point {
        Point::new(self.centre().x, self.bottom())
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Adds `margin` on every side. A negative one shrinks the rectangle.
    pub fn grown(self, margin: f32) -> Area {
        Area::around(
            self.centre(),
            (self.width + 2.0 * margin).max(0.0),
            (self.height + 2.0 * margin).max(0.0),
        )
    }

    /// Whether they share more than an edge.
    pub fn overlaps(self, other: Area) -> bool {
        let across = self.x < other.right() && other.x < self.right();
        across && self.y < other.bottom() && other.y < self.bottom()
    }

    pub fn contains(self, other: Area) -> bool {
        let across = self.x <= other.x && other.right() <= self.right();
        across && self.y <= other.y && other.bottom() <= self.bottom()
    }

    /// The smallest that holds both.
    pub fn union(self, other: Area) -> Area {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Area {
            x,
            y,
            width: self.right().max(other.right()) - x,
            height: self.bottom().max(other.bottom()) - y,
        }
    }

    /// Zero for a point inside.
    pub fn distance(self, point: Point) -> f32 {
        let nearest = Point {
            x: point.x.max(self.x).min(self.right()),
            y: point.y.max(self.y).min(self.bottom()),
        };
        point.distance(nearest)
    }
}
