//! What the towers' marks say, read back from geometry alone.
#![allow(clippy::unwrap_used)]

use anystep_scene::{Area, Colour, Geometry, Picture, Piece, Point, Position, Scene, Shape, Size};
use anystep_solver::{Fields, Move, Options, PegNames, Span};

const fn size(width: f32, height: f32) -> Size {
    Size { width, height }
}

const ARTICLE: Size = size(640.0, 340.0);
const BOARDS: [Size; 5] = [
    size(330.0, 124.0),
    size(280.0, 300.0),
    size(640.0, 150.0),
    ARTICLE,
    size(900.0, 600.0),
];
const THUMBNAILS: [Size; 2] = [size(80.0, 64.0), size(160.0, 72.0)];

/// Draws the board with its goal, after `change` has adjusted the picture.
fn draw_with(query: &str, size: Size, change: impl Fn(&mut Picture)) -> Scene {
    let options = Options::parse(&Fields::from_query(query)).unwrap();
    let rules = options.puzzle.rules();
    let frame = Position::at(&*options.puzzle, &options.step).unwrap();
    let mut picture = frame.picture(rules, 1.0);
    picture.goal = Some(&rules.goal);
    change(&mut picture);
    picture.draw(size)
}

fn draw(query: &str, size: Size) -> Scene {
    draw_with(query, size, |_| {})
}

fn rectangles(scene: &Scene, is_wanted: impl Fn(&Shape) -> bool) -> Vec<Area> {
    let area = |shape: &Shape| match shape.geometry {
        Geometry::Rect(area, _) if is_wanted(shape) => Some(area),
        _ => None,
    };
    scene.shapes.iter().filter_map(area).collect()
}

fn disk(scene: &Scene, disk: u32) -> Area {
    rectangles(scene, |shape| shape.piece == Some(Piece::Disk(disk)))[0]
}

fn texts(scene: &Scene) -> Vec<&str> {
    scene.shapes.iter().filter_map(Shape::text).collect()
}

/// The peg under which, or over which, a text stands.
fn peg_of_text(scene: &Scene, wanted: &str) -> Option<u32> {
    scene.shapes.iter().find_map(|shape| match &shape.geometry {
        Geometry::Text(point, _, text) if text == wanted => scene.spot_at(*point),
        _ => None,
    })
}

/// The points of the two paths in the accent: the arrow's line, and its head.
fn arrow(scene: &Scene) -> Vec<Vec<Point>> {
    let points = |shape: &Shape| {
        let Geometry::Path(path) = &shape.geometry else {
            return None;
        };
        let words = path.split(['M', 'Q', 'Z', ' ']);
        let numbers: Vec<f32> = words.filter_map(|word| word.parse().ok()).collect();
        let points = numbers.chunks(2).map(|pair| Point::new(pair[0], pair[1]));
        (shape.stroke?.colour == Colour::ACCENT).then(|| points.collect())
    };
    scene.shapes.iter().filter_map(points).collect()
}

#[test]
fn the_arrow_runs_from_where_the_disk_was_to_where_it_is_and_through_no_disk() {
    for puzzle in ["n=5", "puzzle=hanoi-multipeg&pegs=5&n=9"] {
        for size in BOARDS.into_iter().chain(THUMBNAILS) {
            for step in 1..=27_u32 {
                let query = format!("{puzzle}&step={step}");
                let options = Options::parse(&Fields::from_query(&query)).unwrap();
                let moved = options
                    .puzzle
                    .move_at(&options.step)
                    .and_then(Move::disk)
                    .unwrap();
                let before = draw(&format!("{puzzle}&step={}", step - 1), size);
                let after = draw(&query, size);
                let [line, head] = &arrow(&after)[..] else {
                    panic!("{query} has no arrow");
                };
                assert!(
                    disk(&before, moved).distance(line[0]) < 12.0,
                    "{query} {size:?}"
                );
                assert!(
                    disk(&after, moved).distance(head[1]) < 5.0,
                    "{query} {size:?}"
                );

                let disks = rectangles(&after, |shape| shape.piece.is_some());
                for curve in [&line[..3], &line[2..]] {
                    for share in (0..=20_u8).map(|part| f32::from(part) / 20.0) {
                        let onwards = curve[1].towards(curve[2], share);
                        let point = curve[0].towards(curve[1], share).towards(onwards, share);
                        assert!(point.y >= 0.0);
                        let is_clear = |area: &Area| area.distance(point) > 0.0;
                        assert!(disks.iter().all(is_clear), "{query} {size:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn disks_rest_on_one_another_and_on_the_base_and_no_peg_shows_between_them() {
    for n in [3, 8, 20, 64, 10_000] {
        for size in BOARDS {
            let scene = draw(&format!("n={n}"), size);
            let wood = rectangles(&scene, |shape| shape.fill == Some(Colour::PEG));
            let [pole, _, _, plank] = wood[..] else {
                panic!("three pegs and a plank, not {wood:?}");
            };
            let top = disk(&scene, 1).y;
            assert!(pole.y < top && pole.bottom() < disk(&scene, 1).bottom());

            let paint = rectangles(&scene, |shape| shape.fill.and_then(Colour::tone).is_some());
            for part in 0..=1000_u16 {
                let y = top + (plank.y - top) * f32::from(part) / 1000.0;
                let on_axis = Point::new(pole.centre().x, y);
                assert!(
                    paint.iter().any(|area| area.distance(on_axis) < 0.01),
                    "{n} {size:?} {y}"
                );
            }
        }
    }
}

#[test]
fn among_64_disks_the_tops_are_numbered_the_runs_are_named_and_the_pegs_are_used() {
    let scene = draw("n=64&step=2^63%2B2^19", ARTICLE);
    for (text, peg) in [
        ("20", 0),
        ("21", 1),
        ("22", 1),
        ("63", 1),
        ("1", 2),
        ("64", 2),
    ] {
        assert_eq!(peg_of_text(&scene, text), Some(peg), "{text}");
    }
    assert!(texts(&scene).contains(&"1–19") && texts(&scene).contains(&"21–63"));
    assert!(disk(&scene, 21).height > 4.0 * disk(&scene, 40).height);
    // Less than a third of the disks fill more than half of the height.
    assert!(disk(&scene, 64).bottom() - disk(&scene, 1).y > ARTICLE.height / 2.0);
}

#[test]
fn a_tall_stack_makes_way_for_a_move_without_a_jump() {
    for step in ["1", "2^19", "2^63", "3^39"] {
        let query = format!("n=64&step={step}");
        let before = draw(&format!("{query}-1"), ARTICLE);
        let at = |progress| draw_with(&query, ARTICLE, |picture| picture.progress = progress);
        for (moving, resting) in [(at(0.0), before), (at(0.99), at(1.0))] {
            for number in 1..=64 {
                let gap = disk(&moving, number)
                    .foot()
                    .distance(disk(&resting, number).foot());
                assert!(gap < 0.01, "{query}: disk {number}");
            }
        }
    }
}

#[test]
fn among_10000_disks_901_is_far_narrower_than_6999_and_a_fold_says_what_it_holds() {
    let scene = draw("n=10000&step=2^900%2B2^6998", ARTICLE);
    assert!(disk(&scene, 6999).width > 1.5 * disk(&scene, 901).width);
    assert!(texts(&scene).contains(&"1–900"));

    // This step has 10,000 bits that look random, so no run is long.
    let scene = draw("n=10000&step=3^6309", ARTICLE);
    let counted = |text: &&str| {
        text.strip_suffix(" disks")?
            .replace(',', "")
            .parse::<usize>()
            .ok()
    };
    let folded: usize = texts(&scene).iter().filter_map(counted).sum();
    assert_eq!(
        folded + rectangles(&scene, |shape| shape.piece.is_some()).len(),
        10_000
    );
}

#[test]
fn while_moves_race_by_a_tall_tower_is_one_shape_for_each_disk() {
    let scene = draw_with("n=64&step=3^39", ARTICLE, |picture| {
        picture.marks.is_racing = true
    });
    assert_eq!(texts(&scene), ["A", "B", "C", "goal"]);
    assert_eq!(
        rectangles(&scene, |shape| shape.fill.and_then(Colour::tone).is_some()).len(),
        64
    );
}

#[test]
fn each_share_of_a_call_says_what_it_is_a_share_of() {
    let labels = |query| {
        let scene = draw_with(query, ARTICLE, |picture| {
            picture.marks.outlined = Some(Span::new(1, 3));
        });
        let worded = texts(&scene).into_iter().filter(|text| text.contains(' '));
        worded.map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(labels("n=4"), ["3 disks"]);
    assert_eq!(labels("n=4&step=1"), ["2 of 3 disks", "1 of 3 disks"]);
}

#[test]
fn the_goal_is_written_under_its_pegs() {
    for size in BOARDS {
        assert_eq!(peg_of_text(&draw("n=3&to=B", size), "goal"), Some(1));
        let many_pegs = draw("puzzle=hanoi-multipeg&pegs=8&n=9", size);
        assert_eq!(peg_of_text(&many_pegs, "goal"), Some(7));
        let scattered = draw("puzzle=hanoi-any&start=AAAA&goal=CACC", size);
        assert_eq!(peg_of_text(&scattered, "goal: 2"), Some(0));
        assert_eq!(peg_of_text(&scattered, "goal: 4, 3, 1"), Some(2));
    }
}

#[test]
fn a_peg_that_is_named_goal_does_not_say_so_twice() {
    let options = Options::parse(&Fields::from_query("n=1")).unwrap();
    let rules = options.puzzle.rules();
    let names = PegNames::parse("Start,Spare,Goal", 3).unwrap();
    let picture = Picture {
        names: &names,
        goal: Some(&rules.goal),
        ..Picture::of(&rules.start)
    };
    assert_eq!(
        texts(&picture.draw(ARTICLE)),
        ["Start", "Spare", "Goal", "1"]
    );
}

#[test]
fn long_names_keep_apart_and_stay_distinct() {
    let endings = ["一", "二", "三", "四", "五", "六", "七", "八"];
    for (stem, ems_per_character) in [
        ("很长很长很长很长很长很长的柱子", 1.0),
        ("WWWWWWW WWWWWWW", 0.9),
    ] {
        for pegs in [4, 8] {
            let typed = endings.map(|ending| format!("{stem}{ending}")).join(",");
            let names = PegNames::parse(&typed, pegs).unwrap();
            let query = format!("puzzle=hanoi-multipeg&pegs={pegs}&n=0");
            let options = Options::parse(&Fields::from_query(&query)).unwrap();
            let picture = Picture {
                names: &names,
                ..Picture::of(&options.puzzle.rules().start)
            };
            for size in BOARDS {
                let scene = picture.draw(size);
                let pitch = scene.targets[1].area.x - scene.targets[0].area.x;
                let mut written = vec![String::new(); pegs.into()];
                for shape in &scene.shapes {
                    if let Geometry::Text(point, font_size, text) = &shape.geometry {
                        assert!(
                            text.chars().count() as f32 * ems_per_character * font_size < pitch
                        );
                        assert!(*font_size >= 10.0 && point.y + font_size / 2.0 < size.height);
                        written[scene.spot_at(*point).unwrap() as usize] += text;
                    }
                }
                for (name, ending) in written.iter().zip(endings) {
                    assert!(name.ends_with(ending), "{name} in {size:?}");
                }
            }
        }
    }
}

#[test]
fn a_thumbnail_has_no_text_fits_its_box_and_rings_the_moved_disk() {
    for n in [3, 8, 20, 64, 10_000] {
        for size in THUMBNAILS {
            let scene = draw(&format!("n={n}&step=4"), size);
            assert!(texts(&scene).is_empty() && scene.shapes.len() < 50);
            let board = Area {
                width: size.width,
                height: size.height,
                ..Area::default()
            };
            assert!(
                rectangles(&scene, |_| true)
                    .iter()
                    .all(|&area| board.contains(area))
            );
            let rings = rectangles(&scene, |shape| {
                !shape.is_dashed
                    && shape
                        .stroke
                        .is_some_and(|line| line.colour == Colour::ACCENT)
            });
            assert!(rings[0].centre().distance(disk(&scene, 3).centre()) < 1.0);
        }
    }
}

#[test]
fn in_any_box_every_length_is_a_number_and_none_is_negative() {
    let puzzles = [
        "n=1",
        "n=9",
        "n=100",
        "n=300",
        "puzzle=hanoi-cyclic&n=30",
        "puzzle=hanoi-multipeg&pegs=8&n=101",
    ];
    let sizes = [
        size(0.0, 0.0),
        size(3000.0, 40.0),
        size(70.0, 900.0),
        size(200.0, 45.0),
        size(4000.0, 4000.0),
    ];
    for puzzle in puzzles {
        for size in sizes {
            for progress in [0.0, 0.5, 1.0] {
                let scene = draw_with(&format!("{puzzle}&step=1"), size, |picture| {
                    picture.progress = progress;
                    picture.marks.outlined = Some(Span::new(1, 5));
                });
                assert!(
                    scene
                        .shapes
                        .is_sorted_by(|below, above| below.key < above.key)
                );
                for area in rectangles(&scene, |_| true) {
                    assert!((area.x + area.y).is_finite(), "{puzzle} {size:?}");
                    assert!(area.width >= 0.0 && area.height >= 0.0, "{puzzle} {size:?}");
                }
                assert!(arrow(&scene).iter().flatten().all(|point| point.y >= -5.0));
            }
        }
    }
}
