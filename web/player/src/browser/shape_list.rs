//! A scene's shapes as SVG elements.
//!
//! These are the player's only direct nodes. A drag moves every disk in every frame, and comparing shapes as numbers
//! costs a fraction of spelling out their attributes for a virtual DOM to compare.

use super::polygon::Polygon;
use crate::palette::tone_class;
use anystep_scene::{Attribute, Colour, Shape, Value};
use wasm_bindgen::prelude::*;
use web_sys::Element;

const SVG: Option<&str> = Some("http://www.w3.org/2000/svg");

#[wasm_bindgen]
extern "C" {
    /// An element whose `setAttribute` is given a number, which the browser spells faster than we could pass it text.
    type NumericElement;

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_number(this: &NumericElement, name: &str, value: f64);
}

/// A `<g>` with one element for each shape.
pub(crate) struct ShapeList {
    group: Element,
    elements: Vec<Element>,
}

impl ShapeList {
    pub fn new() -> Result<ShapeList, JsValue> {
        let group = gloo::utils::document().create_element_ns(SVG, "g")?;
        group.set_attribute("aria-hidden", "true")?;
        Ok(ShapeList {
            group,
            elements: Vec::new(),
        })
    }

    pub fn group(&self) -> &Element {
        &self.group
    }

    /// Turns the elements of `old`, the shapes last shown, into those of `new`.
    ///
    /// Keys rise along both lists, so one pass pairs them. A shape that is out of order merely gets a new element.
    pub fn update(&mut self, old: &[Shape], new: &[Shape]) -> Result<(), JsValue> {
        let elements = std::mem::replace(&mut self.elements, Vec::with_capacity(new.len()));
        let mut shown = old.iter().zip(elements).peekable();
        for shape in new {
            while let Some((_, gone)) = shown.next_if(|(old, _)| old.key < shape.key) {
                gone.remove();
            }
            let is_same = |old: &Shape| old.key == shape.key && tag(old) == tag(shape);
            let element = match shown.next_if(|(old, _)| is_same(old)) {
                Some((old, element)) => {
                    patch(&element, old, shape)?;
                    element
                }
                None => {
                    let element = create(shape)?;
                    let next = shown.peek().map(|(_, next)| next.as_ref());
                    self.group.insert_before(&element, next)?;
                    element
                }
            };
            self.elements.push(element);
        }
        for (_, gone) in shown {
            gone.remove();
        }
        Ok(())
    }
}

fn tag(shape: &Shape) -> &'static str {
    if shape.is_fleeting {
        "polygon"
    } else {
        shape.tag()
    }
}

/// A polygon writes its own geometry.
fn attributes(shape: &Shape) -> impl Iterator<Item = Attribute<'_>> {
    let geometry = (!shape.is_fleeting).then(|| shape.geometry.attributes());
    geometry
        .into_iter()
        .flatten()
        .chain(shape.style_attributes())
}

fn create(shape: &Shape) -> Result<Element, JsValue> {
    let element = gloo::utils::document().create_element_ns(SVG, tag(shape))?;
    for attribute in attributes(shape) {
        set(&element, attribute)?;
    }
    if let Some(polygon) = Polygon::of(shape) {
        polygon.show(&element, None)?;
    }
    element.set_attribute("class", &classes(shape))?;
    element.set_text_content(shape.text());
    Ok(element)
}

fn patch(element: &Element, old: &Shape, new: &Shape) -> Result<(), JsValue> {
    if old == new {
        return Ok(());
    }
    if let Some(polygon) = Polygon::of(new) {
        polygon.show(element, Polygon::of(old))?;
    }
    let mut old_attributes = attributes(old);
    for attribute in attributes(new) {
        match old_attributes.next() {
            Some(old) if old == attribute => continue,
            Some(old) if old.name != attribute.name => remove_unless_kept(element, old, new)?,
            Some(_) | None => {}
        }
        set(element, attribute)?;
    }
    for old in old_attributes {
        remove_unless_kept(element, old, new)?;
    }

    let colours = |shape: &Shape| (shape.fill, shape.stroke.map(|stroke| stroke.colour));
    if colours(old) != colours(new) {
        element.set_attribute("class", &classes(new))?;
    }
    if old.text() != new.text() {
        // A new text node would make the browser rebuild the element's boxes.
        match element.first_child() {
            Some(node) => node.set_node_value(new.text()),
            None => element.set_text_content(new.text()),
        }
    }
    Ok(())
}

fn remove_unless_kept(element: &Element, old: Attribute, new: &Shape) -> Result<(), JsValue> {
    if new.attributes().any(|kept| kept.name == old.name) {
        return Ok(());
    }
    element.remove_attribute(old.name)
}

fn set(element: &Element, Attribute { name, value }: Attribute) -> Result<(), JsValue> {
    match value {
        Value::Number(number) => element
            .unchecked_ref::<NumericElement>()
            .set_number(name, number),
        Value::Text(text) => element.set_attribute(name, text)?,
    }
    Ok(())
}

/// Colours are classes, so that a theme or an author's custom properties can change them.
fn classes(shape: &Shape) -> String {
    let fill = shape.fill.map(|colour| format!("fill-{}", colour.name()));
    let stroke = shape
        .stroke
        .map(|stroke| format!("stroke-{}", stroke.colour.name()));
    // An element has one tone, so a disk's colour serves as a stroke only round a fill of the same tone.
    let tone = shape.fill.and_then(Colour::tone).map(tone_class);
    let classes: Vec<String> = [fill, stroke, tone].into_iter().flatten().collect();
    classes.join(" ")
}
