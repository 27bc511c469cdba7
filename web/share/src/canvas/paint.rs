//! Shapes on a canvas, as an SVG file would show them.

use anystep_figure::{PlacedShape, Segment, segments};
use anystep_scene::{Anchor, Area, Attribute, Geometry, Point, Shade, Shape, Value, svg};
use js_sys::Array;
use std::f64::consts::{FRAC_PI_2, TAU};
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Context;

pub fn shapes(context: &Context, shapes: &[PlacedShape], shade: Shade) -> Result<(), JsValue> {
    context.set_line_cap("round");
    context.set_line_join("round");
    for &PlacedShape {
        origin,
        scale,
        shape,
    } in shapes
    {
        let scale = scale.into();
        context.set_transform(scale, 0.0, 0.0, scale, origin.x.into(), origin.y.into())?;
        paint(context, shape, shade)?;
    }
    Ok(())
}

/// The values that a file gives a shape, so that the two cannot drift apart.
struct Attributes<'a>(Vec<Attribute<'a>>);

impl Attributes<'_> {
    fn get(&self, name: &str) -> Option<Value<'_>> {
        let found = self.0.iter().find(|attribute| attribute.name == name)?;
        Some(found.value)
    }

    fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Value::Text(text) => Some(text),
            Value::Number(_) => None,
        }
    }

    fn number(&self, name: &str) -> Option<f64> {
        match self.get(name)? {
            Value::Number(number) => Some(number),
            Value::Text(text) => text.parse().ok(),
        }
    }

    /// A length that is not given is zero, as in SVG.
    fn length(&self, name: &str) -> f64 {
        self.number(name).unwrap_or(0.0)
    }
}

fn paint(context: &Context, shape: &Shape, shade: Shade) -> Result<(), JsValue> {
    let attributes = Attributes(shape.attributes().collect());
    context.set_global_alpha(attributes.number("opacity").unwrap_or(1.0));
    if let Some(colour) = shape.fill {
        context.set_fill_style_str(&colour.hex(shade));
    }
    if let Some(stroke) = shape.stroke {
        context.set_stroke_style_str(&stroke.colour.hex(shade));
        context.set_line_width(attributes.length("stroke-width"));
        let dashes = attributes.text("stroke-dasharray").unwrap_or_default();
        let lengths = dashes.split(' ').filter_map(|length| length.parse().ok());
        context.set_line_dash(&lengths.map(JsValue::from_f64).collect::<Array>())?;
    }

    context.begin_path();
    match &shape.geometry {
        Geometry::Text(_, _, text) => return write(context, shape, text, &attributes),
        Geometry::Rect(Area { width, height, .. }, _) if *width <= 0.0 || *height <= 0.0 => {
            return Ok(());
        }
        Geometry::Rect(..) => trace_rect(context, &attributes)?,
        Geometry::Circle(..) => {
            let [x, y, radius] = ["cx", "cy", "r"].map(|name| attributes.length(name));
            context.arc(x, y, radius.max(0.0), 0.0, TAU)?;
        }
        Geometry::Path(outline) => trace_path(context, outline),
    }
    if shape.fill.is_some() {
        context.fill();
    }
    if shape.stroke.is_some() {
        context.stroke();
    }
    Ok(())
}

fn write(
    context: &Context,
    shape: &Shape,
    text: &str,
    attributes: &Attributes,
) -> Result<(), JsValue> {
    let [x, y, size] = ["x", "y", "font-size"].map(|name| attributes.length(name));
    let weight = attributes.text("font-weight").unwrap_or("normal");
    let family = attributes.text("font-family").unwrap_or(svg::FONTS);
    context.set_font(&format!("{weight} {size}px {family}"));
    context.set_text_align(match shape.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "center",
        Anchor::End => "end",
    });
    if shape.fill.is_some() {
        context.fill_text(text, x, y)?;
    }
    if shape.stroke.is_some() {
        context.stroke_text(text, x, y)?;
    }
    Ok(())
}

fn trace_rect(context: &Context, attributes: &Attributes) -> Result<(), JsValue> {
    let [x, y, width, height, radius] =
        ["x", "y", "width", "height", "rx"].map(|name| attributes.length(name));
    if radius <= 0.0 {
        context.rect(x, y, width, height);
        return Ok(());
    }
    let across = radius.min(width / 2.0);
    let down = radius.min(height / 2.0);
    if across == down {
        return context.round_rect_with_f64(x, y, width, height, across);
    }
    // SVG limits a corner's width and its height apart, which `roundRect` does not.
    let [left, right] = [x + across, x + width - across];
    let [top, bottom] = [y + down, y + height - down];
    // Clockwise from the top edge, so that dashes fall where they do in SVG.
    context.move_to(left, y);
    let mut angle = -FRAC_PI_2;
    for (x, y) in [(right, top), (right, bottom), (left, bottom), (left, top)] {
        context.ellipse(x, y, across, down, 0.0, angle, angle + FRAC_PI_2)?;
        angle += FRAC_PI_2;
    }
    context.close_path();
    Ok(())
}

fn trace_path(context: &Context, outline: &str) {
    let x = |point: Point| f64::from(point.x);
    let y = |point: Point| f64::from(point.y);
    for segment in segments(outline) {
        match segment {
            Segment::MoveTo(to) => context.move_to(x(to), y(to)),
            Segment::LineTo(to) => context.line_to(x(to), y(to)),
            Segment::Quadratic { control, to } => {
                context.quadratic_curve_to(x(control), y(control), x(to), y(to))
            }
            Segment::Cubic {
                controls: [first, second],
                to,
            } => {
                context.bezier_curve_to(x(first), y(first), x(second), y(second), x(to), y(to));
            }
            Segment::Close => context.close_path(),
        }
    }
}
