//! What a scene is made of, and each shape's SVG attributes.

use crate::path::Path;
use crate::tenths::Tenths;
use crate::{Area, Colour, Point};
use anystep_solver::Cell;
use std::fmt;

/// How far a text's baseline lies below its centre, as a share of the font size. Renderers disagree about
/// `dominant-baseline`, so it is placed here.
const BASELINE_DROP: f32 = 0.36;
/// The lengths of a dash and of the space after it.
const DASHES: &str = "3 3.5";
const CODE_FONTS: &str = "ui-monospace, Menlo, Consolas, monospace";
const FADED_OPACITY: &str = "0.25";

#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    /// A rectangle and the radius of its corners.
    Rect(Area, f32),
    /// A centre and a radius.
    Circle(Point, f32),
    /// A point, a font size and a text. The point is at the middle of the text's height, and where its [`Anchor`] says.
    Text(Point, f32, String),
    /// A path's `d` attribute.
    Path(String),
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Anchor {
    Start,
    #[default]
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Font {
    #[default]
    Plain,
    Bold,
    Code,
}

/// The one piece that a shape draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Disk(u32),
    Stone(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f32,
}

/// One SVG element. A scene lists its shapes in the order they are painted.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Unique in its scene, and the same for the same thing from frame to frame.
    pub key: u32,
    pub geometry: Geometry,
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
    pub is_dashed: bool,
    pub is_faded: bool,
    /// It will stand somewhere else in the next frame, so a live view should draw it by the quickest means.
    pub is_fleeting: bool,
    pub anchor: Anchor,
    pub font: Font,
    pub piece: Option<Piece>,
}

/// An SVG attribute of a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attribute<'a> {
    pub name: &'static str,
    pub value: Value<'a>,
}

/// It displays as SVG spells it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'a> {
    /// The number is rounded to a tenth, and is never −0.
    Number(f64),
    Text(&'a str),
}

impl Stroke {
    pub const fn new(colour: Colour, width: f32) -> Stroke {
        Stroke { colour, width }
    }
}

/// Making a shape. It starts with no paint, and gets its key from the `Canvas`.
impl Shape {
    fn new(geometry: Geometry) -> Shape {
        Shape {
            key: 0,
            geometry,
            fill: None,
            stroke: None,
            is_dashed: false,
            is_faded: false,
            is_fleeting: false,
            anchor: Anchor::default(),
            font: Font::default(),
            piece: None,
        }
    }

    pub fn rect(area: Area, corner_radius: f32) -> Shape {
        Shape::new(Geometry::Rect(area, corner_radius))
    }

    pub fn circle(centre: Point, radius: f32) -> Shape {
        Shape::new(Geometry::Circle(centre, radius))
    }

    pub fn label(centre: Point, font_size: f32, text: String) -> Shape {
        Shape::new(Geometry::Text(centre, font_size, text))
    }

    pub fn path(path: Path) -> Shape {
        Shape::new(Geometry::Path(path.into_string()))
    }

    pub fn filled(mut self, colour: Colour) -> Shape {
        self.fill = Some(colour);
        self
    }

    pub fn stroked(mut self, stroke: Stroke) -> Shape {
        self.stroke = Some(stroke);
        self
    }

    pub fn dashed(mut self) -> Shape {
        self.is_dashed = true;
        self
    }

    pub fn faded(mut self, is_faded: bool) -> Shape {
        self.is_faded = is_faded;
        self
    }

    pub fn anchored(mut self, anchor: Anchor) -> Shape {
        self.anchor = anchor;
        self
    }

    pub fn in_font(mut self, font: Font) -> Shape {
        self.font = font;
        self
    }

    pub fn showing(mut self, piece: Piece) -> Shape {
        self.piece = Some(piece);
        self
    }
}

/// A shape as an SVG element.
impl Shape {
    pub fn tag(&self) -> &'static str {
        match self.geometry {
            Geometry::Rect(..) => "rect",
            Geometry::Circle(..) => "circle",
            Geometry::Text(..) => "text",
            Geometry::Path(_) => "path",
        }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.geometry {
            Geometry::Text(_, _, text) => Some(text),
            Geometry::Rect(..) | Geometry::Circle(..) | Geometry::Path(_) => None,
        }
    }

    /// Every attribute but the two colours, which the live view and a file write differently. Their order is fixed.
    pub fn attributes(&self) -> impl Iterator<Item = Attribute<'_>> {
        self.geometry.attributes().chain(self.style_attributes())
    }

    /// The attributes other than the geometry's.
    pub fn style_attributes(&self) -> impl Iterator<Item = Attribute<'_>> {
        let stroke_width = |stroke: Stroke| Attribute::length("stroke-width", stroke.width);
        let dashes = Attribute::text("stroke-dasharray", DASHES);
        let opacity = Attribute::text("opacity", FADED_OPACITY);
        let style = [
            self.stroke.map(stroke_width),
            self.is_dashed.then_some(dashes),
            self.is_faded.then_some(opacity),
            self.anchor.attribute(),
            self.font.attribute(),
            self.piece.map(Piece::attribute),
        ];
        style.into_iter().flatten()
    }
}

impl Geometry {
    pub fn attributes(&self) -> impl Iterator<Item = Attribute<'_>> {
        let length = |name, pixels| Some(Attribute::length(name, pixels));
        // The array is padded to a rectangle's five, so that nothing is allocated.
        let padded = match self {
            Geometry::Rect(area, corner_radius) => [
                length("x", area.x),
                length("y", area.y),
                length("width", area.width),
                length("height", area.height),
                length("rx", *corner_radius),
            ],
            Geometry::Circle(centre, radius) => [
                length("cx", centre.x),
                length("cy", centre.y),
                length("r", *radius),
                None,
                None,
            ],
            Geometry::Text(centre, font_size, _) => [
                length("x", centre.x),
                length("y", centre.y + font_size * BASELINE_DROP),
                length("font-size", *font_size),
                None,
                None,
            ],
            Geometry::Path(outline) => {
                [Some(Attribute::text("d", outline)), None, None, None, None]
            }
        };
        padded.into_iter().flatten()
    }
}

impl Anchor {
    fn attribute(self) -> Option<Attribute<'static>> {
        match self {
            Anchor::Start => Some(Attribute::text("text-anchor", "start")),
            Anchor::Middle => None,
            Anchor::End => Some(Attribute::text("text-anchor", "end")),
        }
    }
}

impl Font {
    fn attribute(self) -> Option<Attribute<'static>> {
        match self {
            Font::Plain => None,
            Font::Bold => Some(Attribute::text("font-weight", "600")),
            Font::Code => Some(Attribute::text("font-family", CODE_FONTS)),
        }
    }
}

impl Piece {
    fn attribute(self) -> Attribute<'static> {
        match self {
            Piece::Disk(disk) => Attribute {
                name: "data-disk",
                value: Value::Number(disk.into()),
            },
            Piece::Stone(Cell::White) => Attribute::text("data-stone", "o"),
            Piece::Stone(Cell::Black) => Attribute::text("data-stone", "*"),
            Piece::Stone(Cell::Gap) => Attribute::text("data-stone", "-"),
        }
    }
}

impl<'a> Attribute<'a> {
    fn length(name: &'static str, pixels: f32) -> Attribute<'a> {
        let value = Value::Number(Tenths::nearest(pixels).pixels());
        Attribute { name, value }
    }

    fn text(name: &'static str, text: &'a str) -> Attribute<'a> {
        let value = Value::Text(text);
        Attribute { name, value }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(out),
            Value::Text(text) => text.fmt(out),
        }
    }
}
