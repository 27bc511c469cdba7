//! The steps panel, read back from geometry and held against a replay of the moves.
#![allow(clippy::unwrap_used)]

use anystep_scene::steps::{self, Entry, Extent, StepList, StepsLayout};
use anystep_scene::{Colour, Geometry, Piece, Point, Scene, Size};
use anystep_solver::{Family, Fields, Lang, Move, Options, Step};

fn open(query: &str) -> (Options, StepList) {
    let options = Options::parse(&Fields::from_query(query)).unwrap();
    let list = StepList::new(
        options.spec.kind().family,
        &options.range,
        &options.look,
        &options.step,
    );
    (options, list)
}

fn draw(query: &str, width: f32) -> Scene {
    let (options, list) = open(query);
    let scene = list
        .draw(&*options.puzzle, width, &options.look.peg_names, Lang::En)
        .unwrap();
    assert!(
        scene
            .shapes
            .is_sorted_by(|below, above| below.key < above.key)
    );
    scene
}

/// Spells a list as "0 (5) [6] 7", with a fold in round brackets and the highlighted step in square ones.
fn spelled(query: &str) -> String {
    let (_, list) = open(query);
    let words = list
        .entries
        .iter()
        .enumerate()
        .map(|(place, entry)| match entry {
            Entry::Step(step) if list.highlighted == Some(place) => format!("[{step}]"),
            Entry::Step(step) => step.to_string(),
            Entry::Fold(count) => format!("({count})"),
        });
    words.collect::<Vec<_>>().join(" ")
}

/// The centre and the symbol of each stone in a line of the panel, from the left.
fn stones_in(scene: &Scene, line: usize) -> Vec<(Point, char)> {
    let stones = scene
        .shapes
        .iter()
        .filter_map(|shape| match (shape.piece?, &shape.geometry) {
            (Piece::Stone(cell), &Geometry::Circle(centre, _)) => Some((centre, cell.symbol())),
            _ => None,
        });
    stones
        .filter(|(centre, _)| ((centre.y - 16.0) / 30.0) as usize == line)
        .collect()
}

fn is_marked(scene: &Scene, point: Point) -> bool {
    scene.shapes.iter().any(|shape| match shape.geometry {
        Geometry::Rect(area, _) => {
            shape.fill == Some(Colour::ACCENT) && area.distance(point) == 0.0
        }
        _ => false,
    })
}

#[test]
fn frames_or_else_the_range_are_listed() {
    let cases = [
        ("n=3&step=2", "0 1 [2] 3 4 5 6 7"),
        ("n=0", "[0]"),
        ("n=5&range=4..6&step=6", "4 5 [6]"),
        ("n=3&frames=0;3;4;7&step=4", "0 3 [4] 7"),
        ("n=3&frames=7;0;3&step=5", "7 0 3"),
        ("n=4", "[0] 1 2 3 4 5 (9) 15"),
        ("n=4&step=7", "0 (5) 6 [7] 8 9 (5) 15"),
        ("n=4&step=15", "0 (9) 10 11 12 13 14 [15]"),
        ("n=2&board=off&ui=none", "0 1 2 3"),
        ("n=2&board=off&ui=none&range=1..2", "1 2"),
        ("n=2&board=off&ui=none&step=1", "0 [1] 2 3"),
        ("n=2&board=off", "[0] 1 2 3"),
    ];
    for (query, expected) in cases {
        assert_eq!(spelled(query), expected, "{query}");
    }
}

#[test]
fn a_folded_list_accounts_for_every_step_and_keeps_its_length() {
    let mut queries = vec![
        ("n=64&step=2^63".to_owned(), 8),
        ("n=10000&step=3^6000".to_owned(), 8),
    ];
    for (puzzle, most) in [("n=7", 8), ("puzzle=stones&n=40", 13)] {
        for first in [0, 3] {
            for last in first + most..first + 40 {
                let query = |step| (format!("{puzzle}&range={first}..{last}&step={step}"), most);
                queries.extend((first..=last).map(query));
            }
        }
    }
    for (query, most) in queries {
        let (options, list) = open(&query);
        assert_eq!(list.entries.len(), most, "{query}");
        let mut next = options.range.first.clone();
        for entry in &list.entries {
            next = match entry {
                Entry::Step(step) => {
                    assert_eq!(*step, next, "{query}");
                    step.more(1)
                }
                Entry::Fold(count) => {
                    assert!(*count > Step::from(1u32), "{query}");
                    next.plus(count)
                }
            };
        }
        assert_eq!(next, options.range.last.more(1), "{query}");
        assert_eq!(
            list.entries[list.highlighted.unwrap()].step(),
            Some(&options.step)
        );
        for wanted in [
            &options.range.first,
            &options.step.less(1),
            &options.step.more(1),
            &options.range.last,
        ] {
            let wanted = Entry::Step(options.range.nearest(wanted));
            assert!(list.entries.contains(&wanted), "{query}");
        }
    }
}

#[test]
fn the_height_is_known_without_the_puzzle() {
    let cases = [
        ("puzzle=stones&n=4", Family::Stones, Extent::Range(6), 196),
        (
            "puzzle=stones&n=999",
            Family::Stones,
            Extent::Range(1996),
            406,
        ),
        (
            "puzzle=stones&n=9&frames=0;1;2;3;4;5;6;7;8;9;10;11;12;13",
            Family::Stones,
            Extent::Frames(14),
            436,
        ),
        ("n=2", Family::Towers, Extent::Range(4), 96),
        ("n=64", Family::Towers, Extent::Range(u32::MAX), 192),
        (
            "n=4&frames=0;1;2;3;4;5;6;7;8",
            Family::Towers,
            Extent::Frames(9),
            288,
        ),
    ];
    for (query, family, extent, height) in cases {
        assert_eq!(steps::height(family, extent), height);
        assert_eq!(open(query).1.height(), height as f32);
    }
}

#[test]
fn four_pairs_are_the_textbooks_six_aligned_rows() {
    let rows = [
        "oooo****--",
        "ooo--***o*",
        "ooo*o**--*",
        "o--*o**oo*",
        "o*o*o*--o*",
        "--o*o*o*o*",
    ];
    let scene = draw("puzzle=stones&n=4", 280.0);
    let top = stones_in(&scene, 0);
    let cell_of = |centre: Point| (centre.x - top[0].0.x) / (top[1].0.x - top[0].0.x);
    for (line, expected) in rows.into_iter().enumerate() {
        let mut row = ['-'; 10];
        for (centre, symbol) in stones_in(&scene, line) {
            let cell = cell_of(centre).round() as usize;
            assert!((cell_of(centre) - cell as f32).abs() < 0.01);
            row[cell] = symbol;
            let has_just_come = line > 0 && rows[line - 1].as_bytes()[cell] == b'-';
            assert_eq!(is_marked(&scene, centre), has_just_come);
        }
        assert_eq!(String::from_iter(row), expected);
    }
    let numbers: Vec<&str> = scene
        .shapes
        .iter()
        .filter_map(|shape| shape.text())
        .collect();
    assert_eq!(
        numbers.join(" "),
        "0 4 pairs 1 2 3 4 5 1 2 3 4 5 6 7 8 9 10"
    );
}

#[test]
fn each_cells_number_stands_over_it_and_a_bracket_shows_five_pairs_become_four() {
    let scene = draw("puzzle=stones&n=5", 400.0);
    let texts = || {
        scene
            .shapes
            .iter()
            .filter_map(|shape| match &shape.geometry {
                Geometry::Text(at, _, text) => Some((*at, text.as_str())),
                _ => None,
            })
    };
    let numbers: Vec<_> = texts().filter(|(at, _)| at.y < 16.0).collect();
    let stones = stones_in(&scene, 0);
    for (cell, (stone, _)) in (1..).zip(&stones) {
        let (at, text) = numbers[cell - 1];
        assert_eq!(text, cell.to_string());
        assert!((at.x - stone.x).abs() < 0.01);
    }

    // Two moves leave the start of four pairs in the first ten cells.
    let names = texts().filter(|(_, text)| text.ends_with("pairs"));
    let lines: Vec<_> = names
        .map(|(at, text)| ((at.y - 16.0) as u32 / 30, text))
        .collect();
    assert_eq!(lines, [(0, "5 pairs"), (2, "4 pairs")]);
    let widths = scene
        .shapes
        .iter()
        .filter_map(|shape| match &shape.geometry {
            Geometry::Path(outline) => {
                let numbers: Vec<f32> = outline[1..]
                    .split_whitespace()
                    .map(|word| word.parse().unwrap())
                    .collect();
                Some(((numbers[4] - numbers[2]) / (stones[1].0.x - stones[0].0.x)).round())
            }
            _ => None,
        });
    assert_eq!(widths.collect::<Vec<_>>(), [12.0, 10.0]);
}

#[test]
fn long_rows_share_their_columns_and_show_the_current_move() {
    for method in ["stones", "stones-tait", "stones-shortest"] {
        for (n, step) in [
            (30, 17),
            (100, 1),
            (1000, 700),
            (100_000, 31_001),
            (100_000, 99_999),
        ] {
            for width in [248.0, 640.0, 1200.0] {
                let query = format!("puzzle={method}&n={n}&step={step}");
                let (options, list) = open(&query);
                let scene = draw(&query, width);
                assert!(scene.shapes.len() < 13 * 80, "{query}");

                // Any two rows have stones in the same places, but for their gaps.
                let highlighted = stones_in(&scene, list.highlighted.unwrap());
                for line in 0..list.entries.len() {
                    let stones = stones_in(&scene, line);
                    assert!(stones.iter().all(|(at, _)| at.x > 0.0 && at.x < width));
                    let is_elsewhere = |at: Point| {
                        highlighted
                            .iter()
                            .all(|(other, _)| (other.x - at.x).abs() > 0.01)
                    };
                    assert!(
                        stones.iter().filter(|(at, _)| is_elsewhere(*at)).count() <= 2,
                        "{query}"
                    );
                }

                let puzzle = options.puzzle;
                let Some(Move::Pair { to, .. }) = puzzle.move_at(&options.step) else {
                    panic!("a row moves a disk");
                };
                let row = puzzle
                    .state_at(&options.step)
                    .unwrap()
                    .row()
                    .unwrap()
                    .to_string();
                let marked = highlighted.iter().filter(|(at, _)| is_marked(&scene, *at));
                let marked: String = marked.map(|(_, symbol)| symbol).collect();
                assert_eq!(marked, row[to as usize - 1..][..2], "{query} at {width}");
            }
        }
    }
}

#[test]
fn each_tile_holds_its_own_tower() {
    for width in [248.0, 640.0] {
        let scene = draw("n=3&labels=x,y,z", width);
        for step in 0..8_u32 {
            let in_tile =
                |at: Point| (at.y / 96.0) as u32 * 4 + (at.x / width * 4.0) as u32 == step;
            let mut pegs = Vec::new();
            let mut disks = [0.0; 3];
            for shape in &scene.shapes {
                match (&shape.geometry, shape.piece) {
                    (Geometry::Text(at, _, name), _) if in_tile(*at) && "xyz".contains(name) => {
                        pegs.push(at.x)
                    }
                    (Geometry::Rect(area, _), Some(Piece::Disk(disk)))
                        if in_tile(area.centre()) =>
                    {
                        disks[disk as usize - 1] = area.centre().x;
                    }
                    _ => {}
                }
            }
            let letter = |x: f32| {
                ['A', 'B', 'C'][pegs.iter().position(|peg| (peg - x).abs() < 1.0).unwrap()]
            };
            let expected = ["AAA", "CAA", "CBA", "BBA", "BBC", "ABC", "ACC", "CCC"];
            assert_eq!(
                String::from_iter(disks.map(letter)),
                expected[step as usize]
            );
        }
    }
}

#[test]
fn a_long_number_keeps_its_last_digits() {
    let has = |width, text| {
        draw("n=64&step=2^63", width)
            .shapes
            .iter()
            .any(|shape| shape.text() == Some(text))
    };
    assert!(has(1200.0, "9,223,372,036,854,775,808"));
    assert!(has(640.0, "…775,808"));
    assert!(has(248.0, "…808"));
}

#[test]
fn a_box_of_any_size_can_be_drawn() {
    for query in [
        "n=3",
        "n=10000&step=2^9000",
        "puzzle=stones&n=4",
        "puzzle=stones-tait&n=500&step=77",
    ] {
        let (options, list) = open(query);
        let puzzle = &*options.puzzle;
        for (width, height) in [(0.0, 0.0), (1.0, 400.0), (60.0, 5.0), (9000.0, 9000.0)] {
            let layout = StepsLayout::new(
                &list,
                puzzle,
                Size { width, height },
                &options.look.peg_names,
                Lang::En,
            );
            for entry in &list.entries {
                let drawn = format!("{:?}", layout.draw(puzzle, entry, true).unwrap().scene);
                assert!(
                    !drawn.contains("NaN") && !drawn.contains("width: -"),
                    "{drawn}"
                );
            }
        }
    }
}

#[test]
fn the_start_has_no_mark_even_where_a_fold_hides_its_first_cell() {
    let scene = draw(
        "puzzle=stones-tait&n=100000&frames=0;2998;2999;3000;3001;3002;3003&step=3000",
        230.0,
    );
    let start = scene
        .shapes
        .iter()
        .take_while(|shape| shape.text() != Some("2,998"));
    let colours: Vec<Colour> = start
        .filter_map(|shape| Some(shape.stroke?.colour))
        .collect();
    assert!(colours.contains(&Colour::MUTED) && !colours.contains(&Colour::ACCENT));
}
