//! A scene's shapes as SVG elements.

use anystep_scene::{Shape, Size, length};
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VList, VTag};

/// With one fixed list of names, Yew compares attributes by position and needs no map.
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
    if let Some(text) = shape.text() {
        element.add_child(text.to_owned().into());
    }
    element.into()
}

/// An `<svg>` of the shapes, with `overlay` above them.
pub fn drawing(shapes: &[Shape], size: Size, overlay: Html) -> Html {
    let mut group = VTag::new("g");
    group.add_attribute("aria-hidden", "true");
    for (name, value) in Shape::INHERITED {
        group.add_attribute(name, value);
    }
    group.add_child(VList::with_children(shapes.iter().map(element).collect(), None).into());
    html! {
        <svg class="drawing" role="none" viewBox={["0 0 ", &length(size.width), " ", &length(size.height)].concat()}>
            {Html::from(group)}{overlay}
        </svg>
    }
}
