//! Shapes as SVG text. It uses attributes alone: no script, no style sheet and no outside file.

use crate::tenths::Tenths;
use crate::{Area, Attribute, Shade, Shape};
use anystep_solver::Lang;
use std::fmt;

/// What all shapes share. The player's style sheet gives `.drawing` the same.
pub const INHERITED: &str =
    r#"fill="none" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round""#;
pub const FONTS: &str = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";

/// Escapes text for XML and HTML, in an attribute too.
pub fn escape(text: &str) -> String {
    escape_also(text, |_, _| false)
}

/// Escapes text for XML and HTML, and writes a numeric reference for each character that `is_unsafe` picks. It is given
/// the character and the next one.
pub fn escape_also(text: &str, is_unsafe: fn(char, Option<char>) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            _ if is_unsafe(letter, letters.peek().copied()) => {
                escaped += &format!("&#{};", u32::from(letter));
            }
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            _ => escaped.push(letter),
        }
    }
    escaped
}

pub fn document(view: Area, lang: Lang, title: &str, body: &str) -> String {
    let rounded = |length| Tenths::nearest(length).pixels();
    let x = rounded(view.x);
    let y = rounded(view.y);
    let width = rounded(view.width);
    let height = rounded(view.height);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}" role="img" xml:lang="{}" font-family="{FONTS}" {INHERITED}>
<title>{}</title>
{body}</svg>
"#,
        lang.tag(),
        escape(title)
    )
}

pub fn element(shape: &Shape, shade: Shade) -> String {
    animated_element(shape, shade, Visibility::Visible, "")
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Visible,
    Hidden,
}

impl fmt::Display for Visibility {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Visibility::Visible => "visible",
            Visibility::Hidden => "hidden",
        })
    }
}

/// An element with the markup `animations` inside it. A viewer that ignores those keeps to `visibility`.
pub fn animated_element(
    shape: &Shape,
    shade: Shade,
    visibility: Visibility,
    animations: &str,
) -> String {
    let mut attributes = String::new();
    if visibility == Visibility::Hidden {
        attributes += &attribute("visibility", visibility);
    }
    // Values are numbers, path commands and fixed symbols, so none needs escaping.
    for Attribute { name, value } in shape.attributes() {
        attributes += &attribute(name, value);
    }
    if let Some(colour) = shape.fill {
        attributes += &attribute("fill", colour.hex(shade));
    }
    if let Some(stroke) = shape.stroke {
        attributes += &attribute("stroke", stroke.colour.hex(shade));
    }

    let tag = shape.tag();
    match shape.text() {
        Some(text) => format!("<{tag}{attributes}>{}{animations}</{tag}>\n", escape(text)),
        None if animations.is_empty() => format!("<{tag}{attributes}/>\n"),
        None => format!("<{tag}{attributes}>{animations}</{tag}>\n"),
    }
}

fn attribute(name: &str, value: impl fmt::Display) -> String {
    format!(r#" {name}="{value}""#)
}
