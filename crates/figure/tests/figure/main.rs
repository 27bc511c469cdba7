//! Picture files, read back as a viewer would read them.
#![allow(clippy::unwrap_used)]

mod animation;
mod changes;
mod inline;
mod names;
mod panels;
mod stills;
mod timing;
mod widths;

use anystep_figure::Figure;
use anystep_model::{Model, Surroundings};
use anystep_scene::Shade;
use anystep_solver::{Fields, Lang, Options};
use roxmltree::{Document, Node};

const EVERY_PANEL: &str = "panels=tree,steps,code,calls,bits,map,pegs";

fn figure(query: &str) -> Figure {
    let options = Options::parse(&Fields::from_query(query)).unwrap();
    Figure::new(&options, Lang::En, Shade::Light)
}

fn still(query: &str) -> String {
    figure(query).still().unwrap()
}

/// The live player's own.
fn model(query: &str) -> Model {
    Model::new(&Fields::from_query(query), Surroundings::default())
}

fn section<'a>(document: &'a Document, name: &str) -> Node<'a, 'a> {
    let is_named = |node: &Node| node.attribute("data-section") == Some(name);
    document.descendants().find(is_named).unwrap()
}

fn number(node: Node, attribute: &str) -> f32 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// A section's texts, in painting order.
fn texts(svg: &str, name: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let shapes = section(&document, name).children();
    let labels = shapes.filter(|shape| shape.has_tag_name("text"));
    labels
        .map(|label| label.text().unwrap().to_owned())
        .collect()
}

/// Removes the spaces, so that texts compare equal however they are wrapped.
fn unspaced(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Each peg's disks from the bottom, by the textbook's descent.
fn hanoi(n: u32, mut step: u32) -> [Vec<u32>; 3] {
    let mut pegs: [Vec<u32>; 3] = Default::default();
    let [mut from, mut spare, mut to] = [0, 1, 2];
    for disk in (1..=n).rev() {
        let middle = 1 << (disk - 1);
        if step < middle {
            pegs[from].push(disk);
            [spare, to] = [to, spare];
        } else {
            pegs[to].push(disk);
            [from, spare] = [spare, from];
            step -= middle;
        }
    }
    pegs
}
