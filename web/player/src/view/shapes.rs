//! A scene's shapes as SVG elements.

use super::markup::{Attr, El, el};
use anystep_scene::{Shape, Size, length};
use yew::Html;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VList, VTag};

static NAMES: [&str; 16] = [
    "x",
    "y",
    "width",
    "height",
    "rx",
    "class",
    "data-disk",
    "cx",
    "cy",
    "r",
    "stroke-width",
    "data-stone",
    "font-size",
    "d",
    "stroke-dasharray",
    "opacity",
];

fn element(shape: &Shape) -> Html {
    let mut values = vec![None; NAMES.len()];
    let mut put = |name: &'static str, value: String| {
        if let Some(index) = NAMES.iter().position(|known| *known == name) {
            values[index] = Some(AttributeOrProperty::Attribute(value.into()));
        }
    };
    shape.geometry(&mut put);
    shape.style(&mut put);
    let (fill, stroke) = (shape.fill.map_or("none", |fill| fill.name()), shape.stroke.map(|stroke| stroke.0.name()));
    put("class", ["fill-", fill, stroke.map_or("", |_| " stroke-"), stroke.unwrap_or_default()].concat());

    let mut element = VTag::new(shape.tag());
    element.key = Some(shape.key.into());
    element.attributes = Attributes::Dynamic { keys: &NAMES, values: values.into() };
    if let Some((slot, text)) = element.children_mut().zip(shape.text()) {
        *slot = text.to_owned().into();
    }
    element.into()
}

pub(super) fn svg(shapes: &[Shape], size: Size) -> El {
    let list = VList::with_children(shapes.iter().map(element).collect(), None);
    let view_box = format!("0 0 {} {}", length(size.width), length(size.height));
    let group = el("g").flag(Attr::Hidden, true).html(list.into());
    el("svg").class("drawing").set(Attr::Role, "none").put(Attr::ViewBox, view_box).with(group)
}

/// An `<svg>` of the shapes, which the player's style sheet colours.
pub fn drawing(shapes: &[Shape], size: Size) -> Html {
    svg(shapes, size).into()
}
