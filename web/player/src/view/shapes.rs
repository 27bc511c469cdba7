//! A scene's shapes as SVG elements.

use super::markup::{Attr, El, el};
use anystep_scene::{Name, Shape, Size, length};
use std::rc::Rc;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VList, VTag};
use yew::{AttrValue, Html};

static NAMES: [&str; Name::ALL.len()] = Name::ALL;

/// `class` is room to spell the class in.
fn element(shape: &Shape, class: &mut String) -> Html {
    let mut values = [const { None }; Name::ALL.len()];
    let mut put = |name: Name, value: &str| {
        values[name as usize] = Some(AttributeOrProperty::Attribute(AttrValue::Rc(Rc::from(
            value,
        ))));
    };
    shape.geometry(&mut put);
    shape.style(&mut put);
    class.clear();
    for (prefix, colour) in [
        (" fill-", shape.fill),
        (" stroke-", shape.stroke.map(|stroke| stroke.0)),
    ] {
        class.extend(
            colour
                .into_iter()
                .flat_map(|colour| [prefix, colour.name()]),
        );
    }
    put(Name::Class, class.trim_ascii_start());

    let mut element = VTag::new(shape.tag());
    element.key = Some(shape.key.into());
    element.attributes = Attributes::Dynamic {
        keys: &NAMES,
        values: Box::new(values),
    };
    if let Some((slot, text)) = element.children_mut().zip(shape.text()) {
        *slot = text.to_owned().into();
    }
    element.into()
}

pub(super) fn svg(shapes: &[Shape], size: Size) -> El {
    let mut class = String::new();
    let list = VList::with_children(
        shapes
            .iter()
            .map(|shape| element(shape, &mut class))
            .collect(),
        None,
    );
    let view_box = format!("0 0 {} {}", length(size.width), length(size.height));
    let group = el("g").flag(Attr::Hidden, true).html(list.into());
    el("svg")
        .class("drawing")
        .set(Attr::Role, "none")
        .put(Attr::ViewBox, view_box)
        .with(group)
}

/// An `<svg>` of the shapes, which the player's style sheet colours.
pub fn drawing(shapes: &[Shape], size: Size) -> Html {
    svg(shapes, size).into()
}
