//! What is drawn, read back from geometry alone.
#![allow(clippy::unwrap_used)]

use anystep_scene::{
    Area, Geometry, Held, Map, Marks, Picture, Piece, Point, Position, Scene, Size,
};
use anystep_solver::{
    CATALOGUE, Fields, Move, Peg, PegNames, Puzzle, Row, Span, Spec, State, Towers,
};
use proptest::prelude::{ProptestConfig, Strategy, proptest};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use std::rc::Rc;

const PHONE: Size = Size {
    width: 326.0,
    height: 340.0,
};
const SIZES: [Size; 3] = [
    Size {
        width: 262.0,
        height: 190.0,
    },
    PHONE,
    Size {
        width: 760.0,
        height: 240.0,
    },
];
/// A thin disk reaches into the one below, to leave no seam.
const MOST_OVERLAP: f32 = 0.7;
/// The thick disks of a tall tower have rims and numbers, but not while a drag skips moves.
const MOST_SHAPES_AT_REST: usize = 200;
const MOST_SHAPES_IN_A_DRAG: usize = 140;
/// A prime, so that a share of a solution is seldom a round number of moves.
const SHARES: u32 = 1009;

fn puzzle(query: &str) -> Option<Rc<dyn Puzzle>> {
    Some(Spec::parse(&Fields::from_query(query)).ok()?.puzzle())
}

fn frame(query: &str, step: u32) -> Position {
    Position::at(&*puzzle(query).unwrap(), &step.into()).unwrap()
}

/// Every puzzle of the catalogue, at each of these sizes that it takes.
fn puzzles(sizes: &[u32]) -> Vec<Rc<dyn Puzzle>> {
    let mut puzzles = Vec::new();
    for kind in CATALOGUE {
        for n in sizes {
            puzzles.extend(puzzle(&format!("puzzle={}&n={n}", kind.name)));
        }
    }
    puzzles
}

/// How far into a solution, out of [`SHARES`]. The start and the end come up often.
fn share() -> impl Strategy<Value = u32> {
    (0..2 * SHARES).prop_map(|share| share.saturating_sub(SHARES / 2).min(SHARES))
}

fn frame_at_share(puzzle: &dyn Puzzle, share: u32) -> Position {
    Position::at(puzzle, &puzzle.total().clone().times(share).over(SHARES)).unwrap()
}

struct Drawn {
    piece: Piece,
    area: Area,
}

fn pieces(scene: &Scene) -> Vec<Drawn> {
    let mut pieces = Vec::new();
    for shape in &scene.shapes {
        let Some(piece) = shape.piece else { continue };
        let area = match shape.geometry {
            Geometry::Rect(area, _) => area,
            Geometry::Circle(centre, radius) => Area {
                x: centre.x - radius,
                y: centre.y - radius,
                width: 2.0 * radius,
                height: 2.0 * radius,
            },
            Geometry::Text(..) | Geometry::Path(_) => panic!("a piece is drawn as {shape:?}"),
        };
        pieces.push(Drawn { piece, area });
    }
    pieces
}

fn assert_shows_towers(scene: &Scene, towers: &Towers) {
    for (peg, stack) in (0..).zip(towers.stacks()) {
        let mut on_peg = pieces(scene);
        on_peg.retain(|drawn| scene.spot_at(drawn.area.centre()) == Some(peg));
        on_peg.sort_by(|one, other| other.area.y.total_cmp(&one.area.y));

        let bottom_up: Vec<Piece> = on_peg.iter().map(|drawn| drawn.piece).collect();
        let expected: Vec<Piece> = stack.into_iter().map(Piece::Disk).collect();
        assert_eq!(bottom_up, expected);
        for (below, above) in on_peg.iter().zip(on_peg.iter().skip(1)) {
            assert!(above.area.width < below.area.width);
            assert!(above.area.y < below.area.y);
            assert!(above.area.bottom() < below.area.y + MOST_OVERLAP);
        }
    }
}

fn assert_shows_row(scene: &Scene, row: &Row) {
    let stones = pieces(scene);
    assert_eq!(stones.len(), row.cells().len() - 2);
    for drawn in stones {
        let cell = scene.spot_at(drawn.area.centre()).unwrap();
        assert_eq!(drawn.piece, Piece::Stone(row.cell(cell).unwrap()));
    }
}

fn assert_fits(scene: &Scene, size: Size) {
    for Drawn { piece, area } in pieces(scene) {
        let fits_across = area.x >= 0.0 && area.x + area.width <= size.width;
        let fits_down = area.y >= 0.0 && area.y + area.height <= size.height;
        assert!(fits_across && fits_down, "{area:?} in {size:?}");
        if let Piece::Stone(_) = piece {
            assert!(area.width > 8.0, "{area:?} is too small to read");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn up_to_a_hundred_every_piece_is_drawn_in_its_place(share in share(), size in select(&SIZES)) {
        for puzzle in puzzles(&[0, 1, 4, 9, 64, 100]) {
            let frame = frame_at_share(&*puzzle, share);
            let scene = frame.picture(puzzle.rules(), 1.0).draw(size);
            match &frame.state {
                State::Towers(towers) => assert_shows_towers(&scene, towers),
                State::Row(row) => assert_shows_row(&scene, row),
            }
        }
    }

    #[test]
    fn any_moment_fits_the_board_with_few_shapes_and_ordered_keys(
        share in share(),
        size in select(&SIZES),
    ) {
        for puzzle in puzzles(&[3, 12, 100, 101, 2000, 100_000]) {
            let frame = frame_at_share(&*puzzle, share);
            for progress in [0.0, 0.3, 0.5, 1.0] {
                let mut picture = frame.picture(puzzle.rules(), progress);
                picture.marks.outlined = Some(Span::new(1, 7));
                picture.marks.chosen_disk = Some(2);
                let scene = picture.draw(size);

                assert_fits(&scene, size);
                assert!(scene.shapes.is_sorted_by(|below, above| below.key < above.key));
                let is_longest_unfolded_row = pieces(&scene).len() == 200;
                let most_shapes = |usual| if is_longest_unfolded_row { 450 } else { usual };
                assert!(scene.shapes.len() < most_shapes(MOST_SHAPES_AT_REST));
                picture.marks.is_racing = true;
                assert!(picture.draw(size).shapes.len() < most_shapes(MOST_SHAPES_IN_A_DRAG));
            }
        }
    }
}

#[test]
fn a_move_begins_and_ends_where_the_pieces_rest() {
    for query in ["n=5", "puzzle=stones&n=30"] {
        let puzzle = puzzle(query).unwrap();
        let places = |step: u32, progress| {
            let frame = frame(query, step);
            let scene = frame.picture(puzzle.rules(), progress).draw(PHONE);
            let mut places: Vec<String> = pieces(&scene)
                .iter()
                .map(|Drawn { piece, area }| format!("{piece:?} {:.1} {:.1}", area.x, area.y))
                .collect();
            places.sort();
            places
        };
        for step in 1..=31 {
            assert_eq!(places(step, 0.0), places(step - 1, 1.0));
            assert_eq!(places(step, 0.99), places(step, 1.0));
        }
    }
}

#[test]
fn a_move_or_a_mark_that_is_off_the_board_draws_nothing() {
    let towers = frame("n=3", 0).state;
    let no_such_disk = Move::Disk {
        disk: 9,
        from: Peg::B,
        to: Peg::A,
    };
    let no_such_peg = Move::Disk {
        disk: 1,
        from: Peg(7),
        to: Peg::A,
    };
    for played in [no_such_disk, no_such_peg] {
        let mut picture = Picture::of(&towers);
        picture.played = Some(played);
        assert_eq!(picture.draw(PHONE), Picture::of(&towers).draw(PHONE));
    }

    let row = frame("puzzle=stones&n=200", 7).state;
    for spot in [1024, u32::MAX] {
        let marks = Marks {
            held: Some(Held {
                spot,
                pointer: None,
            }),
            proposed: Some(Move::Pair {
                from: spot,
                to: spot,
            }),
            cursor: Some(spot),
            ..Marks::default()
        };
        for state in [&towers, &row] {
            let plain = Picture::of(state);
            assert_eq!(Picture { marks, ..plain }.draw(PHONE), plain.draw(PHONE));
        }
    }
}

#[test]
fn a_dragged_disk_and_its_number_follow_the_pointer_above_the_rest() {
    let state = frame("n=5", 0).state;
    let mut scene = Picture::of(&state).draw(PHONE);
    let pointer = Point { x: 250.0, y: 40.0 };
    assert_eq!(scene.disk_at(pointer), None);

    scene.drag_disk(4, pointer);
    assert_eq!(scene.disk_at(pointer), Some(4));
    let [.., disk, number] = &scene.shapes[..] else {
        panic!("too few shapes");
    };
    assert_eq!(disk.piece, Some(Piece::Disk(4)));
    let Geometry::Text(centre, _, text) = &number.geometry else {
        panic!("the number is drawn as {number:?}");
    };
    assert_eq!(text, "4");
    assert!(centre.distance(pointer) < 0.01);
}

#[test]
fn on_the_map_positions_are_distinct_and_each_move_is_one_edge_long() {
    // This puzzle visits every position.
    let query = "puzzle=hanoi-adjacent&n=4";
    let puzzle = puzzle(query).unwrap();
    let map = Map::new(&*puzzle, puzzle.root(), &PegNames::LETTERS).unwrap();
    let point = |step| {
        let dot = map.dot(frame(query, step).state.towers().unwrap());
        assert!(map.backdrop().iter().all(|shape| shape.key < dot.key));
        let Geometry::Circle(centre, _) = dot.geometry else {
            panic!("the dot is drawn as {dot:?}");
        };
        centre
    };
    let points: Vec<Point> = (0..=80).map(point).collect();

    // A side of the triangle is 2^4 − 1 edges long, and the triangle is nearly equilateral.
    let edge = points[0].distance(points[80]) / 15.0;
    let tolerance = 0.3;
    for step in 1..points.len() {
        let distance_to = |other: &Point| points[step].distance(*other);
        assert!((distance_to(&points[step - 1]) - edge).abs() < tolerance);
        for earlier in &points[..step] {
            assert!(distance_to(earlier) > edge - tolerance, "{step}");
        }
    }
}
