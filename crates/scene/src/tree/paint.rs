//! The shapes of a tree whose nodes have their places.
//!
//! States differ without colour too: a finished call has a tick, an open one a heavy outline, the running one a solid
//! fill, and a later one dashes.

use super::TreeNode;
use super::label::{LOWER_FONT, SINGLE_FONT, UPPER_FONT};
use crate::canvas::{Canvas, Key};
use crate::geometry::interpolate;
use crate::path::Path;
use crate::tone::size_share;
use crate::{Area, Colour, Point, Scene, Shape, Stroke, Tone, text_width};
use anystep_solver::{CallState, Lang};
use anystep_words::{self as words, say};

/// The layers, from the back to the front.
mod layer {
    pub const EDGES: u8 = 0;
    pub const GAP: u8 = 1;
    pub const NODES: u8 = 2;
    pub const DISKS: u8 = 3;
    pub const MARKS: u8 = 4;
}

const THIN_EDGE: Stroke = Stroke::new(Colour::PEG, 1.0);
const BOLD_EDGE: Stroke = Stroke::new(Colour::ACCENT, 2.5);
const GAP_EDGE_WIDTH: f32 = 1.5;
const CORNER_RADIUS: f32 = 5.0;
/// How far the centres of a node's two lines lie from its own.
const UPPER_LINE_RISE: f32 = 5.0;
const LOWER_LINE_DROP: f32 = 6.8;
/// Around the words of a gap, no line is drawn.
const GAP_PADDING: f32 = 4.0;
const GAP_LABEL_HEIGHT: f32 = 12.0;
/// The disk on a node's upper edge is this high, and its width lies between these.
const DISK_HEIGHT: f32 = 5.0;
const NARROWEST_DISK: f32 = 11.0;
const WIDEST_DISK: f32 = 22.0;
/// It keeps off the node's text.
const DISK_RISE: f32 = 0.5;
const DISK_LINE_WIDTH: f32 = 0.6;
/// The tick's points, measured from a node's top right corner.
const TICK: [Point; 3] = [
    Point::new(-9.5, 9.0),
    Point::new(-7.5, 11.5),
    Point::new(-4.0, 6.5),
];
/// A subtree's triangle, from a node's top left corner.
const FOLD_SIGN: [Point; 3] = [
    Point::new(3.5, 12.0),
    Point::new(6.5, 6.5),
    Point::new(9.5, 12.0),
];

/// `disks` are those of the whole puzzle.
pub(super) fn scene(nodes: &[TreeNode], disks: u32, width: f32, lang: Lang) -> Scene {
    let mut canvas = Canvas::default();
    let mut thin_edges = Path::default();
    let mut bold_edges = Path::default();
    let mut gap = Vec::new();
    for node in nodes {
        let Some(parent) = node.parent.map(|place| &nodes[place]) else {
            continue;
        };
        if node.level > parent.level + 1 {
            gap.extend(gap_shapes(parent, node, width, lang));
        } else if node.state == CallState::Open {
            add_edge(&mut bold_edges, parent.area, node.area);
        } else {
            add_edge(&mut thin_edges, parent.area, node.area);
        }
    }
    let edges = [
        Shape::path(thin_edges).stroked(THIN_EDGE),
        Shape::path(bold_edges).stroked(BOLD_EDGE),
    ];
    canvas.add_parts(Key::new(layer::EDGES, 0), edges);
    canvas.add_parts(Key::new(layer::GAP, 0), gap);
    for (item, node) in (0..).zip(nodes) {
        canvas.add_parts(Key::new(layer::NODES, item), node_shapes(node));
    }
    for (item, node) in (0..).zip(nodes) {
        if let Some(disk) = largest_disk(node, disks) {
            canvas.add(Key::new(layer::DISKS, item), disk);
        }
    }
    canvas.add_parts(Key::new(layer::MARKS, 0), marks(nodes));
    Scene {
        shapes: canvas.into_shapes(),
        ..Scene::default()
    }
}

/// It runs across between the two rows, so that it passes behind no other node. The nodes are painted over its ends.
fn add_edge(path: &mut Path, parent: Area, child: Area) {
    let from = parent.centre();
    let to = child.centre();
    let y = turn_height(parent, child);
    path.add_polyline(&[from, Point::new(from.x, y), Point::new(to.x, y), to]);
}

/// Halfway between the parent and the disk on the child.
fn turn_height(parent: Area, child: Area) -> f32 {
    parent
        .bottom()
        .midpoint(child.y - DISK_RISE - DISK_HEIGHT / 2.0)
}

/// A broken edge that counts the levels between two nodes.
fn gap_shapes(outer: &TreeNode, inner: &TreeNode, width: f32, lang: Lang) -> [Shape; 3] {
    let from = outer.area.centre();
    let to = inner.area.centre();
    let middle = Point::new(from.x.midpoint(to.x), turn_height(outer.area, inner.area));
    let mut edge = Path::default();
    add_edge(&mut edge, outer.area, inner.area);
    let colour = match inner.state {
        CallState::Open => BOLD_EDGE.colour,
        CallState::Done | CallState::Later => THIN_EDGE.colour,
    };

    let count = inner.level - outer.level - 1;
    let text = say!(lang, words::tree::MORE_LEVELS, count = count);
    let reach = text_width(&text, LOWER_FONT) / 2.0 + GAP_PADDING;
    // The words stand on a long edge, and beside one that they would hide.
    let half_span = (to.x - from.x).abs() / 2.0;
    let centre = if half_span > reach + GAP_PADDING {
        middle
    } else if middle.x > width / 2.0 {
        middle.moved(-half_span - GAP_EDGE_WIDTH - reach, 0.0)
    } else {
        middle.moved(half_span + GAP_EDGE_WIDTH + reach, 0.0)
    };
    let centre = Point::new(centre.x.min(width - reach).max(reach), centre.y);
    let backing = Area::around(centre, 2.0 * reach, GAP_LABEL_HEIGHT);
    [
        Shape::path(edge)
            .stroked(Stroke::new(colour, GAP_EDGE_WIDTH))
            .dashed(),
        Shape::rect(backing, 0.0).filled(Colour::BACKGROUND),
        Shape::label(centre, LOWER_FONT, text).filled(Colour::MUTED),
    ]
}

fn node_shapes(node: &TreeNode) -> Vec<Shape> {
    let outline = Shape::rect(node.area, CORNER_RADIUS);
    let heavy = Stroke::new(Colour::ACCENT, 2.0);
    let outline = match node.state {
        CallState::Open if node.is_running => outline.filled(Colour::ACCENT).stroked(heavy),
        CallState::Open => outline.filled(Colour::HIGHLIGHT).stroked(heavy),
        CallState::Done => outline.filled(Colour::SURFACE).stroked(THIN_EDGE),
        CallState::Later => outline
            .filled(Colour::BACKGROUND)
            .stroked(THIN_EDGE)
            .dashed(),
    };
    let ink = match node.state {
        CallState::Open if node.is_running => Colour::BACKGROUND,
        CallState::Open | CallState::Later => Colour::TEXT,
        CallState::Done => Colour::MUTED,
    };
    let line = |drop, font_size, text: &str| {
        let centre = node.area.centre().moved(0.0, drop);
        Shape::label(centre, font_size, text.to_owned()).filled(ink)
    };
    match &node.label.lower {
        Some(lower) => vec![
            outline,
            line(-UPPER_LINE_RISE, UPPER_FONT, &node.label.upper),
            line(LOWER_LINE_DROP, LOWER_FONT, lower).in_font(node.label.lower_font),
        ],
        None => vec![outline, line(0.0, SINGLE_FONT, &node.label.upper)],
    }
}

/// The largest disk that a call carries, in its colour on the board. `None` for the stones.
fn largest_disk(node: &TreeNode, disks: u32) -> Option<Shape> {
    let task = node.call.task;
    let tone = Tone::of_task(task, disks)?;
    let width = interpolate(
        NARROWEST_DISK,
        WIDEST_DISK,
        size_share(task.pieces().last, disks),
    );
    let area = Area::around(
        Point::new(node.area.centre().x, node.area.y - DISK_RISE),
        width,
        DISK_HEIGHT,
    );
    let line = Stroke::new(tone.edge(), DISK_LINE_WIDTH);
    Some(
        Shape::rect(area, DISK_HEIGHT / 2.0)
            .filled(tone.fill())
            .stroked(line),
    )
}

/// All ticks as one shape, and all signs of folds as another.
fn marks(nodes: &[TreeNode]) -> [Shape; 2] {
    let mut ticks = Path::default();
    let mut fold_signs = Path::default();
    for node in nodes {
        let area = node.area;
        if node.state == CallState::Done && node.label.has_marks {
            ticks.add_polyline(&TICK.map(|point| point.moved(area.right(), area.y)));
        }
        if node.is_folded {
            fold_signs.add_polyline(&FOLD_SIGN.map(|point| point.moved(area.x, area.y)));
        }
    }
    [
        Shape::path(ticks).stroked(Stroke::new(Colour::DONE, 1.5)),
        Shape::path(fold_signs).filled(Colour::PEG),
    ]
}
