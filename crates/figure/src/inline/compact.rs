//! Shapes in few bytes: those that look alike share a group, which holds their attributes.

use crate::drawing::BoundedShape;
use anystep_scene::{Attribute, Shade, Shape, Value, svg};
use std::collections::BTreeMap;

/// The attributes that a group hands down, besides `fill` and `stroke`.
const INHERITED: [&str; 6] = [
    "stroke-width",
    "stroke-dasharray",
    "text-anchor",
    "font-size",
    "font-weight",
    "font-family",
];
/// These attributes are zero unless given.
const ZERO_BY_DEFAULT: [&str; 3] = ["x", "y", "rx"];

/// A shape's markup, in the pieces that can be shared.
struct Element {
    tag: &'static str,
    own: String,
    fill: String,
    inherited: String,
    text: Option<String>,
}

/// Shapes with the same tag and inherited attributes, which can be painted one after the other.
struct Group<'a> {
    members: Vec<Element>,
    shapes: Vec<&'a BoundedShape>,
}

pub fn element(shape: &Shape, shade: Shade) -> String {
    let element = Element::new(shape, shade);
    element.markup(&(element.fill.clone() + &element.inherited))
}

pub fn markup(shapes: &[BoundedShape], shade: Shade) -> String {
    let mut groups: Vec<Group> = Vec::new();
    for bounded in shapes {
        let element = Element::new(&bounded.shape, shade);
        // A shape may be painted earlier, as long as it stays over all that it touches.
        let earliest = groups.iter().rposition(|group| group.touches(bounded));
        let mut open = groups.iter_mut().skip(earliest.unwrap_or(0));
        match open.find(|group| group.suits(&element)) {
            Some(group) => {
                group.members.push(element);
                group.shapes.push(bounded);
            }
            None => groups.push(Group {
                members: vec![element],
                shapes: vec![bounded],
            }),
        }
    }
    groups.iter().map(Group::markup).collect()
}

impl Group<'_> {
    fn touches(&self, other: &BoundedShape) -> bool {
        let mut shapes = self.shapes.iter();
        shapes.any(|shape| shape.area.overlaps(other.area))
    }

    fn suits(&self, element: &Element) -> bool {
        let is_alike =
            |first: &Element| first.tag == element.tag && first.inherited == element.inherited;
        self.members.first().is_some_and(is_alike)
    }

    /// The group takes the commonest fill.
    fn markup(&self) -> String {
        let members = &self.members;
        let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
        for member in members {
            *uses.entry(&member.fill).or_default() += 1;
        }
        let Some(usual) = members
            .iter()
            .max_by_key(|member| uses.get(member.fill.as_str()))
        else {
            return String::new();
        };
        let shared = usual.fill.clone() + &usual.inherited;
        if members.len() == 1 {
            return usual.markup(&shared);
        }
        let mut markup = format!("<g{shared}>");
        for member in members {
            markup += &member.markup(match member.fill.as_str() {
                fill if fill == usual.fill => "",
                "" => r#" fill="none""#,
                fill => fill,
            });
        }
        markup + "</g>"
    }
}

impl Element {
    fn new(shape: &Shape, shade: Shade) -> Element {
        let mut element = Element {
            tag: shape.tag(),
            own: String::new(),
            fill: String::new(),
            inherited: String::new(),
            text: shape.text().map(escape_markdown),
        };
        for Attribute { name, value } in shape.attributes() {
            let is_default = ZERO_BY_DEFAULT.contains(&name) && value == Value::Number(0.0);
            if INHERITED.contains(&name) {
                element.inherited += &attribute(name, &value.to_string());
            } else if !is_default && !name.starts_with("data-") {
                element.own += &attribute(name, &value.to_string());
            }
        }
        if let Some(colour) = shape.fill {
            element.fill = attribute("fill", &colour.hex(shade));
        }
        if let Some(stroke) = shape.stroke {
            element.inherited += &attribute("stroke", &stroke.colour.hex(shade));
        }
        element
    }

    fn markup(&self, paint: &str) -> String {
        let Element { tag, own, .. } = self;
        match &self.text {
            Some(text) => format!("<{tag}{own}{paint}>{text}</{tag}>"),
            None => format!("<{tag}{own}{paint}/>"),
        }
    }
}

fn attribute(name: &str, value: &str) -> String {
    format!(r#" {name}="{}""#, value.trim_end())
}

/// Between two tags, text is Markdown too. Almost any sign means something to one of its dialects, to a template or to a
/// filter that makes links and curly quotes, so only plain punctuation is left as it is.
pub fn escape_markdown(text: &str) -> String {
    svg::escape_also(text, |letter, next| match letter {
        ',' | ';' | '?' | ')' => false,
        '.' | ':' => next.is_some_and(|next| next != ' '),
        _ => letter.is_ascii_punctuation(),
    })
}
