//! The tree follows the options.

use crate::open;
use anystep_model::view::describe_node;
use anystep_solver::{Lang, PegNames};

fn names(query: &str) -> Vec<String> {
    let view = open(query).tree();
    let drawing = view
        .inputs
        .tree()
        .draw(&view.open, None, 640.0, &PegNames::LETTERS, Lang::En);
    let nodes = drawing.nodes.iter();
    nodes
        .map(|node| describe_node(node, &PegNames::LETTERS, Lang::En))
        .collect()
}

#[test]
fn a_hop_is_a_leaf() {
    let expected = [
        "64 disks A → C, waiting",
        "63 disks A → B, running",
        "63 disks B → C, not yet called",
    ];
    assert_eq!(names("n=64&block=63&step=2^63-1"), expected);
}

#[test]
fn only_calls_with_moves_in_the_range_are_drawn() {
    let expected = [
        "3 disks A → C, waiting",
        "2 disks B → C, running",
        "1 disk B → A, finished",
    ];
    assert_eq!(names("n=3&range=4..6&step=6"), expected);
    assert_eq!(names("n=64&range=5..5&step=5").len(), 1);
    assert!(names("n=0").is_empty());
}
