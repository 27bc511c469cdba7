//! The recursion tree, against a plain run of the recursion.
#![allow(clippy::unwrap_used)]

use anystep_scene::{
    Area, Geometry, Picture, Piece, Point, Shape, Size, Sought, Tree, TreeDirection, TreeDrawing,
    text_width,
};
use anystep_solver::{
    CATALOGUE, Call, CallState, Fields, Lang, Node, PegNames, Puzzle, Range, Spec, Step, Walk,
};
use std::rc::Rc;

const WIDTHS: [f32; 5] = [262.0, 328.0, 612.0, 740.0, 1200.0];
/// The least room between any two things that do not belong together.
const CLEARANCE: f32 = 5.0;
const ROUNDING: f32 = 0.05;
/// The root, and four rows of three calls.
const MOST_FOLDED_NODES: usize = 13;

fn puzzle(query: &str) -> Option<Rc<dyn Puzzle>> {
    Some(Spec::parse(&Fields::from_query(query)).ok()?.puzzle())
}

fn puzzles(sizes: &[u32]) -> Vec<Rc<dyn Puzzle>> {
    let mut puzzles = Vec::new();
    for kind in CATALOGUE {
        for n in sizes {
            puzzles.extend(puzzle(&format!("puzzle={}&n={n}", kind.name)));
        }
    }
    puzzles
}

fn tree_of(puzzle: &Rc<dyn Puzzle>, block: u32, scope: &Call) -> Tree {
    let window = Range {
        first: scope.start.clone(),
        last: scope.last(),
    };
    Tree::new(puzzle.clone(), block, scope, window)
}

/// Where a debugger stops.
#[derive(Clone, Default)]
struct Stop {
    step: Step,
    event: u32,
    stack: Vec<Call>,
    returned: Vec<Call>,
}

/// Runs a call, and records a stop after each entry, move and return.
fn run(puzzle: &dyn Puzzle, call: &Call, now: &mut Stop, stops: &mut Vec<Stop>) {
    now.event += 1;
    now.stack.push(call.clone());
    stops.push(now.clone());
    for part in puzzle.split(call) {
        match part.node(now.step.clone()) {
            Node::Call(inner) if inner.moves.is_zero() => {}
            Node::Call(inner) => run(puzzle, &inner, now, stops),
            Node::Move(_) => {
                now.step = now.step.more(1);
                now.event = 0;
                stops.push(now.clone());
            }
        }
    }
    now.event += 1;
    now.returned.extend(now.stack.pop());
    stops.push(now.clone());
}

/// No box, disk or text comes near a box other than its own, and no two disks or texts overlap.
fn assert_nothing_touches(drawing: &TreeDrawing) {
    let boxes: Vec<Area> = drawing.nodes.iter().map(|node| node.area).collect();
    let mut marks: Vec<Area> = Vec::new();
    for shape in &drawing.scene.shapes {
        let (area, is_mark) = match &shape.geometry {
            Geometry::Rect(area, _) if shape.stroke.is_some() => (*area, !boxes.contains(area)),
            Geometry::Text(centre, size, text) => {
                (Area::around(*centre, text_width(text, *size), *size), true)
            }
            _ => continue,
        };
        let reach = area.grown(if is_mark { 1.0 } else { CLEARANCE });
        let near = boxes.iter().filter(|other| other.overlaps(reach));
        assert!(near.count() <= 1, "{shape:?}");
        if is_mark {
            assert!(!marks.iter().any(|other| other.overlaps(area)), "{shape:?}");
            marks.push(area);
        }
    }
}

fn assert_tidy(drawing: &TreeDrawing, width: f32, height: f32) {
    assert_nothing_touches(drawing);
    assert!(height <= 205.0);
    for node in &drawing.nodes {
        let area = node.area;
        assert!(area.x >= 0.0 && area.x + area.width <= width + ROUNDING);
        assert!(area.y >= 0.0 && area.y + area.height <= height);
        assert!(area.width >= 24.0 && area.height >= 24.0);
    }
    for pair in drawing.nodes.windows(2) {
        let before = pair[0].area;
        let after = pair[1].area;
        if pair[0].level == pair[1].level {
            assert!(before.x + before.width < after.x);
            assert!(pair[0].call.last() <= pair[1].call.start);
        } else {
            assert!(before.y + before.height < after.y);
        }
    }
}

#[test]
fn every_node_is_a_call_of_the_run_in_its_state_at_every_stop() {
    let mut puzzles = puzzles(&[1, 3, 4, 5, 6]);
    puzzles.extend(puzzle("puzzle=stones&n=12"));
    puzzles.extend(puzzle("puzzle=stones-shortest&n=40"));
    puzzles.extend(puzzle("puzzle=hanoi-multipeg&n=14"));
    puzzles.extend(puzzle("puzzle=hanoi-any&start=BCABCCA&goal=CABBACB"));
    for puzzle in puzzles {
        let mut stops = vec![Stop::default()];
        run(&*puzzle, puzzle.root(), &mut Stop::default(), &mut stops);
        let all_calls = &stops.last().unwrap().returned;
        let tree = tree_of(&puzzle, 1, puzzle.root());
        for stop in &stops {
            let open = Walk::new(&*puzzle, 1).open_calls(&stop.step, stop.event);
            for width in WIDTHS {
                let drawing = tree.draw(&open, None, width, &PegNames::LETTERS, Lang::En);
                assert_tidy(&drawing, width, tree.height());
                for node in &drawing.nodes {
                    assert!(all_calls.contains(&node.call));
                    let expected = if stop.stack.get(node.level as usize) == Some(&node.call) {
                        CallState::Open
                    } else if stop.returned.contains(&node.call) {
                        CallState::Done
                    } else {
                        CallState::Later
                    };
                    assert_eq!(node.state, expected);
                }
                let running = drawing.nodes.iter().find(|node| node.is_running);
                assert_eq!(running.map(|node| &node.call), stop.stack.last());
            }
        }
    }
}

#[test]
fn a_small_tower_is_whole_and_each_call_stands_at_its_move() {
    for (n, width) in [(3, 326.0), (4, 326.0), (5, 612.0), (5, 740.0), (5, 1200.0)] {
        let puzzle = puzzle(&format!("n={n}")).unwrap();
        let tree = tree_of(&puzzle, 1, puzzle.root());
        assert!(n > 3 || tree.height() <= 120.0);
        let open = Walk::new(&*puzzle, 1).open_calls(&Step::ZERO, 0);
        let drawing = tree.draw(&open, None, width, &PegNames::LETTERS, Lang::En);
        let total = (1u32 << n) - 1;
        assert_eq!(drawing.nodes.len(), total as usize);
        let mut place = drawing.nodes.iter().position(|node| node.level == n - 1);
        for number in 1..=total {
            let node = &drawing.nodes[place.unwrap()];
            assert_eq!(node.call.task.size(), number.trailing_zeros() + 1);
            let thumb = 11.0 + (width - 22.0) * number as f32 / total as f32;
            // The last leaf must stay in the box, and may push the leaves before it.
            let leeway = if number % 2 == 1 || number + 1 == total {
                12.1
            } else {
                ROUNDING
            };
            assert!(
                (node.area.centre().x - thumb).abs() < leeway,
                "{n} {width} {number}"
            );
            place = drawing.neighbour(place.unwrap(), TreeDirection::Later);
        }
        assert_eq!(place, None);
    }
}

#[test]
fn a_huge_tree_stays_small_and_keeps_its_height_at_any_zoom() {
    for puzzle in puzzles(&[64, 10_000, 100_000]) {
        let height = tree_of(&puzzle, 1, puzzle.root()).height();
        let mut scopes = vec![puzzle.root().clone()];
        let mut start = Step::ZERO;
        for part in puzzle.outline(puzzle.root()) {
            let end = start.plus(&part.moves);
            if let Node::Call(call) = part.node(start) {
                scopes.push(call);
            }
            start = end;
        }
        for scope in scopes {
            let tree = tree_of(&puzzle, 1, &scope);
            assert_eq!(tree.height(), height);
            let inside = scope.first().plus(&scope.moves.clone().over(3));
            for step in [scope.start.clone(), inside, scope.last()] {
                let open = Walk::new(&*puzzle, 1).open_calls(&step, 0);
                let drawing = tree.draw(&open, None, 326.0, &PegNames::LETTERS, Lang::En);
                assert_tidy(&drawing, 326.0, height);
                assert!((1..=MOST_FOLDED_NODES).contains(&drawing.nodes.len()));
                let has_running = drawing.nodes.iter().any(|node| node.is_running);
                assert!(has_running || step == scope.start);
            }
        }
    }
}

fn texts(drawing: &TreeDrawing) -> Vec<&str> {
    drawing
        .scene
        .shapes
        .iter()
        .filter_map(Shape::text)
        .collect()
}

#[test]
fn a_search_puts_comparisons_on_the_open_path_and_numbers_on_all_nodes() {
    let puzzle = puzzle("n=5").unwrap();
    let step = Step::from(22u32);
    let open = Walk::new(&*puzzle, 1).open_calls(&step, 0);
    let tree = tree_of(&puzzle, 1, puzzle.root());
    let sought = Sought::Move(step);
    let drawing = tree.draw(&open, Some(&sought), 612.0, &PegNames::LETTERS, Lang::En);
    let mut shown = texts(&drawing);
    let comparisons = shown.extract_if(.., |text| text.contains(['<', '=', '>']));
    assert_eq!(
        comparisons.collect::<Vec<_>>(),
        ["22 > 16", "6 < 8", "6 > 4", "2 = 2"]
    );
    let number = |text: &str| {
        let after = text.strip_prefix('#').or(text.strip_prefix("move "))?;
        after.split([' ', ':']).next()?.parse::<u32>().ok()
    };
    let mut numbers: Vec<u32> = shown.into_iter().filter_map(number).collect();
    numbers.sort_unstable();
    assert!(numbers.into_iter().eq(1..=31));
}

#[test]
fn a_call_is_never_labelled_with_a_single_move_that_is_not_the_one_it_makes() {
    for (query, step, expected) in [
        ("puzzle=stones&n=5", 6u32, "move 6: 4 pairs"),
        ("puzzle=stones&n=5", 6, "moves 1 – 7: 5 pairs"),
        ("puzzle=hanoi-adjacent&n=3", 18, "move 18: 3 disks A→C"),
        ("puzzle=hanoi-adjacent&n=3", 20, "moves 1 – 26: 3 disks A→C"),
        ("puzzle=hanoi-multipeg&n=6", 9, "moves 1 – 17: 6 disks A→D"),
    ] {
        let puzzle = puzzle(query).unwrap();
        let step = Step::from(step);
        let open = Walk::new(&*puzzle, 1).open_calls(&step, 0);
        let tree = tree_of(&puzzle, 1, puzzle.root());
        let sought = Sought::Move(step);
        let drawing = tree.draw(&open, Some(&sought), 900.0, &PegNames::LETTERS, Lang::En);
        assert!(texts(&drawing).contains(&expected), "{:?}", texts(&drawing));
    }
}

#[test]
fn a_search_is_tidy_and_has_no_long_number_at_any_size() {
    for puzzle in puzzles(&[4, 5, 6, 64, 10_000]) {
        let tree = tree_of(&puzzle, 1, puzzle.root());
        for sevenths in 1..=7 {
            let step = puzzle.total().clone().times(sevenths).over(7);
            let open = Walk::new(&*puzzle, 1).open_calls(&step, 0);
            for width in &WIDTHS[1..] {
                let sought = Sought::Move(step.clone());
                let drawing = tree.draw(&open, Some(&sought), *width, &PegNames::LETTERS, Lang::En);
                assert_tidy(&drawing, *width, tree.height());
                for text in texts(&drawing) {
                    let mut numbers =
                        text.split(|letter: char| !letter.is_ascii_digit() && letter != ',');
                    assert!(numbers.all(|number| number.len() <= 7), "{text}");
                }
            }
        }
    }
}

#[test]
fn with_more_rows_a_path_that_fits_keeps_every_level() {
    for (query, step, rows) in [
        ("n=6", 1u64, 6),
        ("n=12", 1, 12),
        ("n=13", 1, 5),
        ("n=64", 1 << 56, 9),
    ] {
        let puzzle = puzzle(query).unwrap();
        let step = Step::from_digits(&step.to_string(), 10).unwrap();
        let open = Walk::new(&*puzzle, 1).open_calls(&step, 0);
        let tree = tree_of(&puzzle, 1, puzzle.root()).with_rows(12);
        let drawing = tree.draw(&open, None, 612.0, &PegNames::LETTERS, Lang::En);
        assert_nothing_touches(&drawing);
        let mut levels: Vec<u32> = drawing.nodes.iter().map(|node| node.level).collect();
        levels.dedup();
        assert_eq!(levels.len(), rows, "{query}");
        assert_eq!(levels.last() == Some(&(rows as u32 - 1)), query != "n=13");
    }
}

#[test]
fn a_gap_counts_the_levels_left_out() {
    let puzzle = puzzle("n=64").unwrap();
    let open = Walk::new(&*puzzle, 1).open_calls(&1u32.into(), 0);
    let drawing =
        tree_of(&puzzle, 1, puzzle.root()).draw(&open, None, 640.0, &PegNames::LETTERS, Lang::En);
    let sizes = drawing.nodes.iter().map(|node| node.call.task.size());
    assert_eq!(sizes.collect::<Vec<_>>(), [64, 63, 63, 3, 2, 2, 1, 1]);
    for text in ["59 more levels", "9.2×10¹⁸ moves"] {
        assert!(
            drawing
                .scene
                .shapes
                .iter()
                .any(|shape| shape.text() == Some(text))
        );
    }
}

#[test]
fn a_call_shows_its_largest_disk_in_the_colour_that_the_board_gives_it() {
    for n in [3, 20] {
        let puzzle = puzzle(&format!("n={n}")).unwrap();
        let size = Size {
            width: 640.0,
            height: 300.0,
        };
        let board = Picture::of(&puzzle.rules().start).draw(size);
        let open = Walk::new(&*puzzle, 1).open_calls(&1u32.into(), 0);
        let tree = tree_of(&puzzle, 1, puzzle.root());
        let drawing = tree.draw(&open, None, size.width, &PegNames::LETTERS, Lang::En);
        for node in &drawing.nodes {
            let disk = Some(Piece::Disk(node.call.task.size()));
            let on_board = board
                .shapes
                .iter()
                .find(|shape| shape.piece == disk)
                .unwrap();
            let top = Point::new(node.area.centre().x, node.area.y);
            let is_on_top = |shape: &&Shape| matches!(shape.geometry, Geometry::Rect(area, _) if area.centre().distance(top) < 1.0);
            let in_tree = drawing.scene.shapes.iter().find(is_on_top).unwrap();
            assert_eq!(in_tree.fill, on_board.fill);
        }
    }
}
