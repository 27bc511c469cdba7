//! The marks on a row of stones, read back from geometry alone.
#![allow(clippy::unwrap_used)]

use anystep_scene::{
    Area, Colour, Font, Geometry, Point, Position, Remainders, Scene, Shape, Size,
};
use anystep_solver::{Fields, Move, Span, Spec};

const METHODS: [&str; 3] = ["stones", "stones-tait", "stones-shortest"];
const PAIRS: [u32; 11] = [4, 5, 9, 15, 19, 30, 64, 100, 101, 1000, 100_000];
const BOXES: [(f32, f32); 8] = [
    (262.0, 124.0),
    (330.0, 108.0),
    (330.0, 170.0),
    (326.0, 340.0),
    (640.0, 108.0),
    (640.0, 200.0),
    (720.0, 420.0),
    (1200.0, 180.0),
];
const STEPS_SAMPLED: u32 = 23;

struct Board {
    name: String,
    size: Size,
    played: Option<Move>,
    scene: Scene,
}

fn board(method: &str, n: u32, step: u32, size: Size, outlined: Option<Span>) -> Option<Board> {
    let name = format!("puzzle={method}&n={n}&step={step}");
    let puzzle = Spec::parse(&Fields::from_query(&name)).unwrap().puzzle();
    let frame = Position::at(&*puzzle, &step.into())?;
    let mut picture = frame.picture(puzzle.rules(), 1.0);
    picture.marks.remainders = Remainders::around(&*puzzle, &frame.number);
    picture.marks.outlined = outlined;
    Some(Board {
        name: format!("{name} in {size:?}"),
        size,
        played: frame.played,
        scene: picture.draw(size),
    })
}

/// Every step of the short solutions, and of the long ones a sample with both ends.
fn for_many_boards(check: impl Fn(&Board)) {
    for method in METHODS {
        for n in PAIRS {
            let fields = Fields::from_query(&format!("puzzle={method}&n={n}"));
            let total = Spec::parse(&fields)
                .unwrap()
                .puzzle()
                .total()
                .to_u32()
                .unwrap();
            let samples = if n > 1000 { 3 } else { STEPS_SAMPLED };
            let mut steps: Vec<u32> = (0..=samples).map(|share| total * share / samples).collect();
            steps.extend([1, 2, total - 1]);
            steps.dedup();
            for step in steps {
                for (width, height) in BOXES {
                    check(&board(method, n, step, Size { width, height }, None).unwrap());
                }
            }
        }
    }
}

/// Points all along a path of straight lines, at most a pixel apart.
fn points_along(shape: &Shape) -> Vec<Point> {
    let Geometry::Path(outline) = &shape.geometry else {
        return Vec::new();
    };
    let mut points = Vec::new();
    for stroke in outline.trim_end_matches('Z').split('M') {
        let numbers: Vec<f32> = stroke
            .split_whitespace()
            .map(|word| word.parse().unwrap())
            .collect();
        let corners: Vec<Point> = numbers
            .chunks(2)
            .map(|xy| Point::new(xy[0], xy[1]))
            .collect();
        for leg in corners.windows(2) {
            let pixels = leg[0].distance(leg[1]).ceil().max(1.0);
            points.extend(
                (0..=pixels as u32).map(|pixel| leg[0].towards(leg[1], pixel as f32 / pixels)),
            );
        }
    }
    points
}

fn points_in(scene: &Scene, colour: Colour) -> Vec<Point> {
    let has_colour =
        |shape: &&Shape| shape.fill.or(shape.stroke.map(|stroke| stroke.colour)) == Some(colour);
    scene
        .shapes
        .iter()
        .filter(has_colour)
        .flat_map(points_along)
        .collect()
}

/// Around the ink of each text, in a font with digits as wide as those of DejaVu Sans.
fn texts(scene: &Scene) -> Vec<(&str, Area)> {
    let mut texts = Vec::new();
    for shape in &scene.shapes {
        if let Geometry::Text(centre, size, text) = &shape.geometry
            && text != "···"
        {
            let digit = if shape.font == Font::Bold { 0.7 } else { 0.64 };
            let width = |letter: char| if letter.is_ascii_digit() { digit } else { 0.5 };
            let width = text.chars().map(width).sum::<f32>() * size;
            texts.push((text.as_str(), Area::around(*centre, width, size * 0.8)));
        }
    }
    texts
}

fn cell_area(scene: &Scene, cell: u32) -> Area {
    let mut targets = scene.targets.iter();
    targets
        .find(|target| target.spots == Span::new(cell, cell))
        .unwrap()
        .area
}

#[test]
fn the_arrow_joins_the_two_pairs_and_crosses_nothing() {
    for_many_boards(
        |Board {
             name,
             size,
             played,
             scene,
         }| {
            let arrow = points_in(scene, Colour::ACCENT);
            let Some(Move::Pair { from, to }) = *played else {
                return assert_eq!(arrow, [], "{name}");
            };
            for (cell, end) in [(from, arrow[0]), (to, arrow[arrow.len() - 1])] {
                let area = cell_area(scene, cell);
                assert!(end.y < area.y && area.distance(end) < 24.0, "{name}");
            }

            let texts = texts(scene);
            let bracket = points_in(scene, Colour::PEG);
            for &point in &arrow {
                let is_inside = (1.0..size.width - 1.0).contains(&point.x) && point.y > 0.5;
                assert!(is_inside, "{name}: {point:?}");
                // The targets cover every stone and fold.
                let mut cells = scene.targets.iter();
                assert!(cells.all(|cell| cell.area.distance(point) > 0.0), "{name}");
                for (text, area) in &texts {
                    assert!(area.distance(point) > 1.0, "{name}: {text}");
                }
            }
            for point in arrow.iter().step_by(2) {
                let mut near = bracket
                    .iter()
                    .filter(|other| (other.y - point.y).abs() < 1.2);
                assert!(near.all(|other| other.distance(*point) > 1.2), "{name}");
            }
        },
    );
}

#[test]
fn texts_keep_off_the_edge_the_stones_and_each_other() {
    let overlap = |one: Area, other: Area| {
        one.x < other.right()
            && other.x < one.right()
            && one.y < other.bottom()
            && other.y < one.bottom()
    };
    for_many_boards(
        |Board {
             name, size, scene, ..
         }| {
            let texts = texts(scene);
            for (place, &(text, area)) in texts.iter().enumerate() {
                assert!(
                    area.x >= 3.0 && area.right() <= size.width - 3.0,
                    "{name}: {text}"
                );
                assert!(
                    area.y >= 0.0 && area.bottom() <= size.height,
                    "{name}: {text}"
                );
                let mut cells = scene.targets.iter();
                assert!(
                    !cells.any(|cell| overlap(cell.area, area)),
                    "{name}: {text}"
                );
                for &(other_text, other) in &texts[..place] {
                    assert!(!overlap(area, other), "{name}: {text} and {other_text}");
                    if text.starts_with('×') != other_text.starts_with('×') {
                        assert!((area.y - other.y).abs() > area.height, "{name}: {text}");
                    }
                }
            }
        },
    );
}

#[test]
fn a_folded_row_spans_its_board_and_its_counts_add_up() {
    for method in METHODS {
        for step in (0..=1000).step_by(37) {
            for (width, height) in [(640.0, 200.0), (330.0, 170.0), (720.0, 420.0)] {
                let Board { name, scene, .. } =
                    board(method, 1000, step, Size { width, height }, None).unwrap();
                let first = cell_area(&scene, 1);
                assert!(
                    first.x < 20.0 && cell_area(&scene, 2002).right() > width - 20.0,
                    "{name}"
                );
                assert!(first.height > 13.0, "{name}");

                let count = |(text, _): (&str, Area)| {
                    text.strip_prefix('×')?
                        .replace(',', "")
                        .parse::<usize>()
                        .ok()
                };
                let folded: usize = texts(&scene).into_iter().filter_map(count).sum();
                let shown = scene.shapes.iter().filter(|shape| shape.piece.is_some());
                assert_eq!(folded + shown.count(), 2000, "{name}");
            }
        }
    }
}

const FIGURE: Size = Size {
    width: 640.0,
    height: 108.0,
};

#[test]
fn an_empty_cell_is_far_smaller_than_a_stone() {
    let scene = board("stones", 5, 0, FIGURE, None).unwrap().scene;
    let radius_in = |cell| {
        let centre = cell_area(&scene, cell).centre();
        scene.shapes.iter().find_map(|shape| match shape.geometry {
            Geometry::Circle(at, radius) if at == centre => Some(radius),
            _ => None,
        })
    };
    assert!(radius_in(11).unwrap() < radius_in(10).unwrap() / 5.0);
}

#[test]
fn the_bracket_names_the_outlined_cells() {
    let cases = [
        (None, "5 pairs", 12),
        (Some(Span::new(1, 12)), "5 pairs", 12),
        (Some(Span::new(1, 10)), "cells 1–10", 10),
    ];
    for (outlined, label, last_cell) in cases {
        let scene = board("stones", 5, 1, FIGURE, outlined).unwrap().scene;
        assert!(texts(&scene).iter().any(|&(text, _)| text == label));
        let right = points_in(&scene, Colour::PEG)
            .into_iter()
            .map(|point| point.x)
            .fold(0.0, f32::max);
        assert!((right - cell_area(&scene, last_cell).right()).abs() < 3.0);
    }
}
