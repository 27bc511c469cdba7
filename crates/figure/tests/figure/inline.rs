//! The small picture that stands inside the element.

use crate::{EVERY_PANEL, figure};
use anystep_figure::Figure;
use anystep_scene::{Colour, Shade};
use anystep_solver::{Fields, Lang, Options};
use roxmltree::{Document, Node};
use std::collections::BTreeMap;

const AWKWARD: &str = "n=3&step=2&labels=*a*,_b_,`c`&caption={{ x }} {%25 y %25} [a](b) $1$ ~~z~~ \\ a--b... 'q' <i> www.a.b :x:";

fn inline(query: &str) -> String {
    figure(query).inline(300).unwrap()
}

/// Each shape with the attributes that it has or inherits, in no order.
fn shapes(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let is_shape =
        |node: &Node| ["rect", "circle", "path", "text"].contains(&node.tag_name().name());
    let mut shapes = Vec::new();
    // The backgrounds differ in their corners.
    for shape in document.descendants().filter(is_shape).skip(1) {
        let mut attributes = BTreeMap::from([("fill", "none")]);
        let lineage: Vec<Node> = shape
            .ancestors()
            .take_while(|node| !node.has_tag_name("svg"))
            .collect();
        for attribute in lineage.iter().rev().flat_map(Node::attributes) {
            attributes.insert(attribute.name(), attribute.value().trim());
        }
        attributes.retain(|name, value| !name.starts_with("data-") && *value != "0");
        shapes.push(format!(
            "{:?} {attributes:?} {:?}",
            shape.tag_name(),
            shape.text()
        ));
    }
    shapes.sort();
    shapes
}

#[test]
fn it_has_the_shapes_of_the_still() {
    for query in [
        AWKWARD,
        "n=100&step=2^70",
        "puzzle=stones&step=3&panels=steps",
        "n=4&step=6&panels=tree,code,bits",
        // However long it gets, it is the author's figure.
        "n=6&board=off&panels=steps&frames=0..63",
        "puzzle=stones&n=30&board=off&panels=steps&frames=0..end",
        &format!("n=100&step=2^70+12345&{EVERY_PANEL}"),
    ] {
        assert_eq!(
            shapes(&inline(query)),
            shapes(&figure(query).still().unwrap()),
            "{query}"
        );
    }
}

#[test]
fn it_is_one_line_that_markdown_and_templates_leave_alone() {
    let svg = inline(&format!("{AWKWARD}&panels=code,pegs&code=cpp"));
    assert!(!svg.contains([
        '\n', '*', '_', '`', '{', '}', '[', ']', '$', '~', '\\', '\'', '|'
    ]));
    for unwanted in [
        "style", " id=", "data-", "--", "...", "www.a", ":x:", "<i>", "{%",
    ] {
        assert!(!svg.contains(unwanted), "{unwanted}");
    }
    let document = Document::parse(&svg).unwrap();
    let root = document.root_element();
    assert_eq!(root.attribute("width"), Some("100%"));
    assert_eq!(root.attribute("role"), Some("img"));
    assert_eq!(root.attribute("height"), Some("300"));
    let title = root.first_child().unwrap();
    assert!(title.has_tag_name("title"));
    assert!(title.text().unwrap().ends_with("(*a*: 3; _b_: 2; `c`: 1)"));
}

#[test]
fn it_is_small() {
    for query in ["n=3&step=4", "n=5&step=13", "puzzle=stones&n=5&step=2"] {
        let bytes = inline(query).len();
        assert!(bytes < 4000, "{query}: {bytes}");
    }
}

#[test]
fn it_brings_its_own_background_which_is_dark_only_if_the_author_says_so() {
    for (query, shade) in [("", Shade::Light), ("theme=dark", Shade::Dark)] {
        let options = Options::parse(&Fields::from_query(query)).unwrap();
        let svg = Figure::new(&options, Lang::En, Shade::Dark)
            .inline(300)
            .unwrap();
        let document = Document::parse(&svg).unwrap();
        let background = document
            .descendants()
            .find(|node| node.has_tag_name("rect"))
            .unwrap();
        let covered =
            ["x", "y", "width", "height"].map(|name| background.attribute(name).unwrap_or("0"));
        let view_box = document.root_element().attribute("viewBox").unwrap();
        assert_eq!(covered.join(" "), view_box);
        assert_eq!(
            background.attribute("fill").unwrap(),
            Colour::BACKGROUND.hex(shade)
        );
    }
}

#[test]
fn it_is_laid_out_for_a_phone_unless_that_loses_parts() {
    let width = |query| figure(query).narrowed().size().width;
    for query in [
        "n=5&step=22&panels=code,calls",
        "n=3&step=4&panels=tree",
        "n=64&step=2^63&panels=tree",
        "puzzle=stones&n=5&panels=steps",
    ] {
        assert_eq!(width(query), 360.0, "{query}");
    }
    assert_eq!(width("n=5&panels=tree"), 640.0);
}
