//! What is marked as finished and as left on a row, against a plain replay of the moves.
#![allow(clippy::unwrap_used)]

use anystep_scene::{Colour, Geometry, Piece, Point, Position, Remainder, Remainders, Scene, Size};
use anystep_solver::{Fields, Move, Puzzle, Span, Spec};
use std::rc::Rc;

const METHODS: [&str; 3] = ["stones", "stones-tait", "stones-shortest"];
const SIZES: [Size; 3] = [
    Size {
        width: 326.0,
        height: 130.0,
    },
    Size {
        width: 326.0,
        height: 340.0,
    },
    Size {
        width: 760.0,
        height: 240.0,
    },
];

fn puzzle(method: &str, n: u32) -> Rc<dyn Puzzle> {
    let fields = Fields::from_query(&format!("puzzle={method}&n={n}"));
    Spec::parse(&fields).unwrap().puzzle()
}

fn total(puzzle: &dyn Puzzle) -> u32 {
    puzzle.total().to_u32().unwrap()
}

fn remainder(puzzle: &dyn Puzzle, step: u32) -> Remainder {
    Remainders::around(puzzle, &step.into()).unwrap().after
}

fn draw(puzzle: &dyn Puzzle, step: u32, progress: f32, size: Size) -> Scene {
    let frame = Position::at(puzzle, &step.into()).unwrap();
    let mut picture = frame.picture(puzzle.rules(), progress);
    picture.marks.remainders = Remainders::around(puzzle, &frame.number);
    picture.draw(size)
}

/// The cell that each move takes its left stone from.
fn sources(puzzle: &dyn Puzzle) -> Vec<u32> {
    let source = |number: u32| match puzzle.move_at(&number.into()).unwrap() {
        Move::Pair { from, .. } => from,
        Move::Disk { .. } => panic!("a row moves a disk"),
    };
    (1..=total(puzzle)).map(source).collect()
}

/// How many stones lie on the finished part of the tray.
fn finished_stones(scene: &Scene) -> usize {
    let is_finished = |centre: Point| {
        scene.shapes.iter().any(|shape| match shape.geometry {
            Geometry::Rect(area, _) => {
                shape.fill == Some(Colour::DONE_TRAY) && area.distance(centre) == 0.0
            }
            _ => false,
        })
    };
    let stones = scene.shapes.iter().filter(|shape| shape.piece.is_some());
    stones
        .filter(
            |stone| matches!(stone.geometry, Geometry::Circle(centre, _) if is_finished(centre)),
        )
        .count()
}

fn bracket_label(scene: &Scene) -> Option<&str> {
    let mut texts = scene.shapes.iter().filter_map(|shape| shape.text());
    texts.find(|text| text.ends_with("pairs"))
}

#[test]
fn finished_stones_never_move_again_and_stay_finished() {
    for method in METHODS {
        for n in 4..=40 {
            let puzzle = puzzle(method, n);
            let sources = sources(&*puzzle);
            let mut earlier = Span::NONE;
            for step in 0..=total(&*puzzle) {
                let finished = remainder(&*puzzle, step).finished;
                for &from in &sources[step as usize..] {
                    let takes_one = finished.contains(from) || finished.contains(from + 1);
                    assert!(!takes_one, "{method} {n} at {step}");
                }
                assert!((earlier.first..=earlier.last).all(|cell| finished.contains(cell)));
                earlier = finished;
            }
            assert_eq!(earlier, Span::new(1, 2 * n + 2));
        }
    }
}

#[test]
fn a_new_bracket_holds_exactly_the_smaller_puzzle_and_the_next_move() {
    for method in METHODS {
        for n in 4..=40 {
            let puzzle = puzzle(method, n);
            let mut row: Vec<char> = puzzle
                .rules()
                .start
                .row()
                .unwrap()
                .to_string()
                .chars()
                .collect();
            let mut earlier = None;
            for (step, from) in (0..).zip(sources(&*puzzle)) {
                let unsolved = remainder(&*puzzle, step).unsolved.unwrap();
                let Span { first, last } = unsolved.cells;
                let gap = row.iter().position(|&cell| cell == '-').unwrap();
                assert!(first <= from && from < last && unsolved.cells.contains(gap as u32 + 1));

                if earlier != Some(unsolved) && !unsolved.is_closing {
                    let held: String = row[first as usize - 1..last as usize].iter().collect();
                    let white = "o".repeat(unsolved.pairs as usize);
                    let black = "*".repeat(unsolved.pairs as usize);
                    let is_plain = held == format!("{white}{black}--");
                    let is_mirrored = held == format!("--{white}{black}");
                    assert!(
                        is_plain || (is_mirrored && method == "stones-shortest"),
                        "{held}"
                    );
                }
                earlier = Some(unsolved);
                row.swap(from as usize - 1, gap);
                row.swap(from as usize, gap + 1);
            }
        }
    }
}

#[test]
fn seven_pairs_become_six_as_the_second_move_lands() {
    let puzzle = puzzle("stones", 7);
    let cases = [
        (0, 1.0, Some("7 pairs"), 0),
        (1, 1.0, Some("7 pairs"), 0),
        (2, 0.5, Some("7 pairs"), 0),
        (2, 1.0, Some("6 pairs"), 2),
        (10, 1.0, Some("4 pairs"), 6),
        (11, 1.0, None, 14),
    ];
    for (step, progress, label, finished) in cases {
        let scene = draw(&*puzzle, step, progress, SIZES[2]);
        assert_eq!(bracket_label(&scene), label, "{step}");
        assert_eq!(finished_stones(&scene), finished, "{step}");
    }
    assert_eq!(
        remainder(&*puzzle, 2).unsolved.unwrap().cells,
        Span::new(1, 14)
    );
}

#[test]
fn the_label_is_on_the_board_and_clear_of_the_stones_which_do_not_shift() {
    for method in METHODS {
        for n in [4, 7, 19, 30, 100, 101, 100_000] {
            let puzzle = puzzle(method, n);
            let total = total(&*puzzle);
            for step in [0, 1, 2, total / 3, total / 2, total * 3 / 4, total - 1] {
                for size in SIZES {
                    let scene = draw(&*puzzle, step, 1.0, size);
                    assert!(
                        scene
                            .shapes
                            .is_sorted_by(|below, above| below.key < above.key)
                    );
                    assert_label_is_clear(&scene, size);
                    assert_eq!(scene.targets, draw(&*puzzle, step, 0.5, size).targets);
                    if n <= 100 {
                        assert_eq!(scene.targets, draw(&*puzzle, total, 1.0, size).targets);
                    }
                }
            }
        }
    }
}

fn assert_label_is_clear(scene: &Scene, size: Size) {
    let text = bracket_label(scene).unwrap();
    let label = scene.shapes.iter().find(|shape| shape.text() == Some(text));
    let Geometry::Text(centre, font_size, _) = label.unwrap().geometry else {
        panic!("a text is not drawn as one");
    };
    let half_width = text.len() as f32 * font_size / 4.0;
    assert!(
        half_width <= centre.x && centre.x + half_width <= size.width,
        "{text}"
    );
    assert!(centre.y + font_size / 2.0 <= size.height, "{text}");
    for shape in &scene.shapes {
        if let (Some(Piece::Stone(_)), &Geometry::Circle(stone, radius)) =
            (shape.piece, &shape.geometry)
        {
            assert!(
                (stone.y - centre.y).abs() >= radius + font_size / 2.0,
                "{text}"
            );
        }
    }
}

#[test]
fn no_fold_hides_an_end_of_the_bracket_and_the_stones_seldom_change_size() {
    for method in METHODS {
        let puzzle = puzzle(method, 150);
        let mut units = Vec::new();
        for step in 0..total(&*puzzle) {
            let cells = remainder(&*puzzle, step).unsolved.unwrap().cells;
            let targets = draw(&*puzzle, step, 1.0, SIZES[2]).targets;
            for end in [cells.first, cells.last] {
                assert!(
                    targets
                        .iter()
                        .any(|target| target.spots == Span::new(end, end))
                );
            }
            units.push(targets[0].area.height);
        }
        units.dedup();
        // The closing moves of a nested method show more cells, which can cost the row another line.
        assert!(units.len() <= 3, "{method}: {units:?}");
    }
}
