//! A tower that hops as one block, read back from geometry alone.
#![allow(clippy::unwrap_used)]

use anystep_scene::{Area, Block, Colour, Form, Frame, Picture, Piece, Scene, Size};
use anystep_solver::{Call, Fields, Peg, Puzzle, Span, Spec, Step, Walk};

const SIZES: [Size; 2] = [
    Size {
        width: 326.0,
        height: 130.0,
    },
    Size {
        width: 1200.0,
        height: 600.0,
    },
];
/// Paths are written to a tenth of a pixel.
const ROUNDING: f32 = 0.2;
const MOMENTS: u16 = 20;

struct Hop {
    block: Block,
    largest_block: u32,
    frame: Frame,
}

impl Hop {
    fn new(puzzle: &dyn Puzzle, call: &Call, largest_block: u32) -> Hop {
        let tower = call.task.tower().unwrap();
        Hop {
            block: Block {
                disks: tower.disks,
                peg: tower.to.unwrap(),
                from: tower.from,
            },
            largest_block,
            frame: Frame::at(puzzle, &call.last()).unwrap(),
        }
    }

    fn draw(&self, progress: f32, size: Size) -> Scene {
        let mut picture = Picture::of(&self.frame.state);
        picture.played = self.frame.played;
        picture.progress = progress;
        picture.marks.block = Some(self.block);
        picture.marks.largest_block = self.largest_block;
        picture.marks.goal = Some(Peg::C);
        picture.draw(size)
    }
}

/// Hops from the start, the middle and the end of every tower puzzle, large and small.
fn hops() -> Vec<Hop> {
    let mut queries = vec!["puzzle=hanoi-any&start=AAAAABCB&goal=CCCCBBAA".to_owned()];
    for n in [3, 8, 64, 10_000] {
        for name in ["hanoi", "hanoi-adjacent", "hanoi-cyclic", "hanoi-multipeg"] {
            queries.push(format!("puzzle={name}&n={n}"));
        }
    }
    let mut hops = Vec::new();
    for query in queries {
        let spec = Spec::parse(&Fields::from_query(&query)).unwrap();
        let puzzle = spec.puzzle();
        let total = puzzle.total();
        for largest_block in [2, spec.n() / 2, spec.n() - 1] {
            for number in [Step::from(1u32), total.clone().over(3), total.clone()] {
                let call = Walk::new(&*puzzle, largest_block).hop(&number);
                hops.extend(call.map(|call| Hop::new(&*puzzle, &call, largest_block)));
            }
        }
    }
    assert!(hops.iter().any(|hop| hop.block.disks.first > 1));
    hops
}

/// Round the corners of the block's polygon.
fn block_area(scene: &Scene) -> Area {
    let mut shapes = scene.shapes.iter();
    let body = shapes.find(|shape| shape.fill == Some(Colour::HIGHLIGHT));
    let Form::Path(path) = &body.unwrap().form else {
        panic!("the block is not a path");
    };
    let words = path.trim_matches(['M', 'Z']).split_whitespace();
    let numbers: Vec<f32> = words.map(|word| word.parse().unwrap()).collect();
    let along = |axis: usize| numbers.iter().copied().skip(axis).step_by(2);
    let x = along(0).fold(f32::MAX, f32::min);
    let y = along(1).fold(f32::MAX, f32::min);
    Area {
        x,
        y,
        width: along(0).fold(f32::MIN, f32::max) - x,
        height: along(1).fold(f32::MIN, f32::max) - y,
    }
}

fn overlap(one: Area, other: Area) -> bool {
    let across = (one.x + one.width).min(other.x + other.width) - one.x.max(other.x);
    let down = (one.y + one.height).min(other.y + other.height) - one.y.max(other.y);
    across > ROUNDING && down > ROUNDING
}

fn assert_is_clear(scene: &Scene, size: Size) {
    let block = block_area(scene);
    assert!(block.x >= 0.0 && block.x + block.width <= size.width);
    assert!(block.y >= 0.0 && block.y + block.height <= size.height);
    for shape in &scene.shapes {
        let Form::Rect(area, _) = shape.form else {
            continue;
        };
        let is_own_peg = (area.centre().x - block.centre().x).abs() < ROUNDING;
        let is_other_peg = shape.fill == Some(Colour::PEG) && !is_own_peg;
        if is_other_peg || shape.piece.is_some() {
            assert!(!overlap(block, area), "{block:?} meets {shape:?}");
        }
    }
}

#[test]
fn a_block_stays_on_the_board_passes_through_nothing_and_lands_on_its_disks() {
    for hop in hops() {
        for size in SIZES {
            for moment in 0..MOMENTS {
                let scene = hop.draw(f32::from(moment) / f32::from(MOMENTS), size);
                assert!(
                    scene
                        .shapes
                        .is_sorted_by(|below, above| below.key < above.key)
                );
                assert_is_clear(&scene, size);
            }

            let start = hop.draw(0.0, size);
            let from = hop.block.from.map(|peg| peg.0.into());
            assert_eq!(start.spot_at(block_area(&start).centre()), from);

            let end = hop.draw(1.0, size);
            let block = block_area(&end);
            assert_eq!(end.spot_at(block.centre()), Some(hop.block.peg.0.into()));
            for shape in &end.shapes {
                if let (Some(Piece::Disk(disk)), &Form::Rect(area, _)) = (shape.piece, &shape.form)
                {
                    if hop.block.disks.contains(disk) {
                        assert!(area.y + ROUNDING >= block.y - 1.0);
                        assert!(area.width <= block.width + ROUNDING);
                    } else {
                        assert!(!overlap(block, area));
                    }
                }
            }
        }
    }
}

#[test]
fn under_a_block_of_63_the_last_disk_is_thick_enough_for_its_number() {
    let puzzle = Spec::parse(&Fields::from_query("n=64")).unwrap().puzzle();
    let call = Walk::new(&*puzzle, 63).hop(&1u32.into()).unwrap();
    for size in SIZES {
        let scene = Hop::new(&*puzzle, &call, 63).draw(1.0, size);
        let texts: Vec<&str> = scene
            .shapes
            .iter()
            .filter_map(|shape| shape.text())
            .collect();
        assert_eq!(texts, ["A", "B", "C", "goal", "64", "63 disks"]);
    }
}

#[test]
fn a_block_that_the_position_lacks_draws_nothing() {
    let puzzle = Spec::parse(&Fields::from_query("n=3")).unwrap().puzzle();
    let plain = Picture::of(&puzzle.rules().start);
    let cases = [
        (Span::new(2, 3), Peg::A, None),
        (Span::new(1, 9), Peg::A, None),
        (Span::NONE, Peg::A, None),
        (Span::new(1, 2), Peg::B, None),
        (Span::new(1, 2), Peg(7), None),
        (Span::new(1, 2), Peg::A, Some(Peg(7))),
    ];
    for (disks, peg, from) in cases {
        let mut picture = plain;
        picture.marks.block = Some(Block { disks, peg, from });
        assert_eq!(picture.draw(SIZES[0]), plain.draw(SIZES[0]));
    }
}
