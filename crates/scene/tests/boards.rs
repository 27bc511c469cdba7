//! What is drawn, read back from geometry alone.
#![allow(clippy::unwrap_used)]

use anystep_scene::export::{Figure, storyboard};
use anystep_scene::*;
use anystep_solver::*;

const SIZES: [Size; 3] = [
    Size {
        width: 262.0,
        height: 190.0,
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

/// Some steps of every puzzle at each of these sizes.
fn samples(sizes: &[u32]) -> Vec<(Rules, Frame)> {
    let (mut random, mut found) = (fastrand::Rng::with_seed(4), Vec::new());
    for (kind, n) in CATALOGUE
        .iter()
        .flat_map(|kind| sizes.iter().map(move |n| (kind, n)))
    {
        let Ok(spec) = Spec::parse(&Fields::from_query(&format!("puzzle={}&n={n}", kind.name)))
        else {
            continue;
        };
        let puzzle = spec.puzzle();
        for share in [
            0,
            1009,
            random.u32(..1009),
            random.u32(..1009),
            random.u32(..1009),
        ] {
            found.push((
                puzzle.rules().clone(),
                Frame::of(&*puzzle, &puzzle.total().clone().times(share).over(1009)),
            ));
        }
    }
    found
}

fn pieces(scene: &Scene) -> Vec<(Piece, Area)> {
    let area = |form: &Form| match *form {
        Form::Rect(area, _) => area,
        Form::Circle(Point { x, y }, r) => Area {
            x: x - r,
            y: y - r,
            width: 2.0 * r,
            height: 2.0 * r,
        },
        _ => unreachable!(),
    };
    scene
        .shapes
        .iter()
        .filter_map(|shape| Some((shape.piece?, area(&shape.form))))
        .collect()
}

#[test]
fn up_to_a_hundred_every_piece_is_drawn_in_its_place() {
    for ((rules, frame), size) in samples(&[0, 1, 4, 9, 64, 100])
        .iter()
        .flat_map(|sample| SIZES.map(|size| (sample, size)))
    {
        let scene = frame.picture(rules, 1.0).draw(size);
        let mut drawn = pieces(&scene);
        match &frame.state {
            State::Towers(towers) => {
                drawn.sort_by(|a, b| b.1.y.total_cmp(&a.1.y));
                for (peg, stack) in (0..).zip(towers.stacks()) {
                    let on_peg: Vec<_> = drawn
                        .iter()
                        .filter(|(_, area)| scene.spot_at(area.centre()) == Some(peg))
                        .collect();
                    assert!(
                        on_peg
                            .iter()
                            .map(|pair| pair.0)
                            .eq(stack.into_iter().map(Piece::Disk))
                    );
                    assert!(
                        on_peg.is_sorted_by(|below, above| below.1.width > above.1.width
                            && above.1.y + above.1.height < below.1.y)
                    );
                }
            }
            State::Row(row) => {
                assert_eq!(drawn.len(), row.cells().len() - 2);
                assert!(drawn.iter().all(|(piece, area)| {
                    row.cell(scene.spot_at(area.centre()).unwrap())
                        .map(Piece::Stone)
                        == Some(*piece)
                }));
            }
        }
    }
}

#[test]
fn any_moment_fits_the_board_with_few_shapes_and_ordered_keys() {
    for (rules, frame) in samples(&[3, 12, 100, 101, 2000, 100_000]) {
        for (size, progress) in SIZES
            .into_iter()
            .flat_map(|size| [0.0, 0.3, 0.5, 1.0].map(|progress| (size, progress)))
        {
            let marks = Marks {
                block: Some(Span::new(1, 7)),
                chosen_disk: Some(2),
                ..Marks::default()
            };
            let scene = Picture {
                marks,
                ..frame.picture(&rules, progress)
            }
            .draw(size);
            assert!(scene.shapes.is_sorted_by(|a, b| a.key < b.key));
            assert!(
                scene.shapes.len() < 450
                    && (pieces(&scene).len() == 200 || scene.shapes.len() < 140)
            );
            for (_, area) in pieces(&scene) {
                assert!(
                    area.x >= 0.0
                        && area.y >= 0.0
                        && area.x + area.width <= size.width
                        && area.y + area.height <= size.height,
                    "{area:?} {size:?}"
                );
                assert!(
                    frame.state.row().is_none() || area.width > 8.0,
                    "{area:?} {size:?}"
                );
            }
        }
    }
}

#[test]
fn a_move_begins_and_ends_where_the_pieces_rest() {
    for query in ["n=5", "puzzle=stones&n=30"] {
        let puzzle = Spec::parse(&Fields::from_query(query)).unwrap().puzzle();
        let drawn = |step: u32, progress| {
            let scene = Frame::of(&*puzzle, &step.into())
                .picture(puzzle.rules(), progress)
                .draw(SIZES[1]);
            let mut all: Vec<String> = pieces(&scene)
                .iter()
                .map(|(piece, area)| format!("{piece:?} {:.1} {:.1}", area.x, area.y))
                .collect();
            all.sort();
            all
        };
        for step in 1..=31 {
            assert_eq!(
                (drawn(step, 0.0), drawn(step, 0.99)),
                (drawn(step - 1, 1.0), drawn(step, 1.0))
            );
        }
    }
}

#[test]
fn long_pegs_fold_into_runs() {
    assert_eq!(
        runs(&[64, 63, 62, 61, 58, 2, 1], Lang::En),
        "64–61, 58, 2, 1"
    );
    let odd: Vec<u32> = (1..200).rev().filter(|disk| disk % 2 == 1).collect();
    assert_eq!(
        runs(&odd, Lang::En),
        "199, 197, 195, 193, 191, 189, 187, 185, …, 15, 13, 11, 9, 7, 5, 3, 1"
    );
}

#[test]
fn files_are_well_formed_and_animations_have_a_limit() {
    for query in [
        "n=0",
        "n=10000&step=2^9999&lang=zh",
        "puzzle=stones-tait&n=500&step=77",
    ] {
        let options = Options::parse(&Fields::from_query(query)).unwrap();
        let figure = Figure::new(&options, Lang::En, Shade::Dark);
        let frame = figure.frame(&options.step).unwrap();
        let svg = figure.still(&frame, 1.0);
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(document.descendants().any(|node| {
            node.text()
                .is_some_and(|text| text.ends_with(&figure.caption(&frame).action))
        }));
    }
    let shots = |last: u32| storyboard(&Range::whole(&last.into()), &Speed::default());
    assert!(shots(512).is_ok() && shots(513).is_err());
}
