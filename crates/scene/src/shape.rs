//! What a scene is made of, and each shape's SVG attributes.

use crate::Colour;
use anystep_solver::Cell;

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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub(crate) fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

pub(crate) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

impl Point {
    pub(crate) fn towards(self, other: Point, share: f32) -> Point {
        at(mix(self.x, other.x, share), mix(self.y, other.y, share))
    }

    pub(crate) fn moved(self, right: f32, down: f32) -> Point {
        at(self.x + right, self.y + down)
    }

    pub fn distance(self, other: Point) -> f32 {
        let (across, down) = (other.x - self.x, other.y - self.y);
        (across * across + down * down).sqrt()
    }
}

impl Area {
    pub(crate) fn around(centre: Point, width: f32, height: f32) -> Area {
        Area {
            x: centre.x - width / 2.0,
            y: centre.y - height / 2.0,
            width,
            height,
        }
    }

    pub fn centre(self) -> Point {
        at(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(crate) fn grown(self, margin: f32) -> Area {
        Area::around(
            self.centre(),
            (self.width + 2.0 * margin).max(0.0),
            (self.height + 2.0 * margin).max(0.0),
        )
    }

    /// Zero for a point inside.
    pub(crate) fn distance(self, point: Point) -> f32 {
        point.distance(at(
            point.x.max(self.x).min(self.x + self.width),
            point.y.max(self.y).min(self.y + self.height),
        ))
    }
}

/// A length to a tenth of a pixel. The standard float formatter would add a tenth to the download.
pub fn length(value: f32) -> String {
    let mut text = String::with_capacity(8);
    push_length(&mut text, value);
    text
}

fn push_length(text: &mut String, value: f32) {
    fn push_digits(text: &mut String, number: u32) {
        if number >= 10 {
            push_digits(text, number / 10);
        }
        text.push(char::from(b'0' + (number % 10) as u8));
    }
    let tenths = (value.abs() * 10.0 + 0.5) as u32;
    text.extend((value < 0.0 && tenths > 0).then_some('-'));
    push_digits(text, tenths / 10);
    if !tenths.is_multiple_of(10) {
        text.push('.');
        push_digits(text, tenths % 10);
    }
}

/// The `d` of an SVG path.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Path(pub String);

impl Path {
    pub fn add(&mut self, command: char, points: &[Point]) -> &mut Path {
        self.0.push(command);
        for value in points.iter().flat_map(|point| [point.x, point.y]) {
            push_length(&mut self.0, value);
            self.0.push(' ');
        }
        self
    }

    pub fn line(&mut self, from: Point, to: Point) -> &mut Path {
        self.add('M', &[from, to])
    }

    /// A curve that bends towards `control` and ends in an arrowhead.
    pub fn arrow(&mut self, from: Point, control: Point, to: Point) -> &mut Path {
        let back = to.towards(control, 6.0 / to.distance(control).max(0.1));
        let (across, down) = ((to.y - back.y) * 0.6, (back.x - to.x) * 0.6);
        self.add('M', &[from]).add('Q', &[control, to]).add(
            'M',
            &[back.moved(across, down), to, back.moved(-across, -down)],
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// With the radius of its corners.
    Rect(Area, f32),
    Circle(Point, f32),
    /// Centred on the point, at a font size.
    Text(Point, f32, String),
    Path(String),
}

/// The one piece that a shape draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Disk(u32),
    Stone(Cell),
}

/// One SVG element.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Unique in its scene, and the same for the same thing from frame to frame. Shapes are painted in this order.
    pub key: u32,
    pub form: Form,
    pub fill: Option<Colour>,
    /// With its width.
    pub stroke: Option<(Colour, f32)>,
    pub is_dashed: bool,
    pub is_faded: bool,
    pub piece: Option<Piece>,
}

impl Shape {
    pub(crate) fn fill(&mut self, colour: Colour) -> &mut Shape {
        self.fill = Some(colour);
        self
    }

    pub(crate) fn stroke(&mut self, colour: Colour, width: f32) -> &mut Shape {
        self.stroke = Some((colour, width));
        self
    }

    pub(crate) fn drawing(&mut self, piece: Piece) -> &mut Shape {
        self.piece = Some(piece);
        self
    }

    pub fn tag(&self) -> &'static str {
        match self.form {
            Form::Rect(..) => "rect",
            Form::Circle(..) => "circle",
            Form::Text(..) => "text",
            Form::Path(_) => "path",
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Form::Text(_, _, text) = &self.form {
            Some(text)
        } else {
            None
        }
    }

    /// The attributes that place it.
    pub fn geometry(&self, put: &mut dyn FnMut(Name, &str)) {
        let lengths: &[(Name, f32)] = match self.form {
            Form::Rect(
                Area {
                    x,
                    y,
                    width,
                    height,
                },
                radius,
            ) => &[
                (Name::X, x),
                (Name::Y, y),
                (Name::Width, width),
                (Name::Height, height),
                (Name::Rx, radius),
            ],
            Form::Circle(Point { x, y }, radius) => {
                &[(Name::Cx, x), (Name::Cy, y), (Name::R, radius)]
            }
            // Renderers disagree about `dominant-baseline`, so the baseline is placed here.
            Form::Text(Point { x, y }, size, _) => &[
                (Name::X, x),
                (Name::Y, y + size * 0.36),
                (Name::FontSize, size),
            ],
            Form::Path(ref outline) => return put(Name::D, outline),
        };
        let mut text = String::with_capacity(8);
        for &(name, value) in lengths {
            text.clear();
            push_length(&mut text, value);
            put(name, &text);
        }
    }

    /// The other attributes, except for the colours, which the live view and a file write differently.
    pub fn style(&self, put: &mut dyn FnMut(Name, &str)) {
        if let Some((_, width)) = self.stroke {
            put(Name::StrokeWidth, &length(width));
        }
        if self.is_dashed {
            put(Name::Dashes, "3 3.5");
        }
        if self.is_faded {
            put(Name::Opacity, "0.25");
        }
        match self.piece {
            Some(Piece::Disk(disk)) => put(Name::Disk, &length(disk as f32)),
            Some(Piece::Stone(cell)) => {
                put(Name::Stone, if cell == Cell::White { "o" } else { "*" })
            }
            None => {}
        }
    }
}

/// An attribute of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Class,
    X,
    Y,
    Width,
    Height,
    Rx,
    Disk,
    FontSize,
    StrokeWidth,
    Cx,
    Cy,
    R,
    Stone,
    D,
    Dashes,
    Opacity,
}

impl Name {
    /// Their spellings, in the same order.
    pub const ALL: [&str; 16] = [
        "class",
        "x",
        "y",
        "width",
        "height",
        "rx",
        "data-disk",
        "font-size",
        "stroke-width",
        "cx",
        "cy",
        "r",
        "data-stone",
        "d",
        "stroke-dasharray",
        "opacity",
    ];

    pub fn text(self) -> &'static str {
        Name::ALL[self as usize]
    }
}
