//! A tower that hops as one block, read back from geometry alone.
#![allow(clippy::unwrap_used)]

use anystep_scene::{
    Area, Block, Colour, Geometry, Picture, Piece, Position, Scene, Shape, Size, count,
};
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
/// A thin disk reaches a little into the one below.
const LEEWAY: f32 = 0.7;
const MOMENTS: u16 = 20;

struct Hop {
    block: Block,
    frame: Position,
}

impl Hop {
    fn new(puzzle: &dyn Puzzle, call: &Call) -> Hop {
        let tower = call.task.tower().unwrap();
        Hop {
            block: Block {
                disks: tower.disks,
                peg: tower.to.unwrap(),
                from: tower.from,
            },
            frame: Position::at(puzzle, &call.last()).unwrap(),
        }
    }

    fn draw(&self, progress: f32, size: Size) -> Scene {
        let mut picture = Picture::of(&self.frame.state);
        picture.played = self.frame.played;
        picture.progress = progress;
        picture.marks.block = Some(self.block);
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
                hops.extend(call.map(|call| Hop::new(&*puzzle, &call)));
            }
        }
    }
    assert!(hops.iter().any(|hop| hop.block.disks.first > 1));
    hops
}

struct Disk {
    number: u32,
    area: Area,
}

fn disks(scene: &Scene) -> Vec<Disk> {
    let disk = |shape: &Shape| match (shape.piece, &shape.geometry) {
        (Some(Piece::Disk(number)), &Geometry::Rect(area, _)) => Some(Disk { number, area }),
        _ => None,
    };
    scene.shapes.iter().filter_map(disk).collect()
}

fn rectangles(scene: &Scene, fill: Colour) -> Vec<Area> {
    let area = |shape: &Shape| match shape.geometry {
        Geometry::Rect(area, _) if shape.fill == Some(fill) => Some(area),
        _ => None,
    };
    scene.shapes.iter().filter_map(area).collect()
}

/// The block's own disks, which must stand in one column.
fn carried(scene: &Scene, block: Block) -> Vec<Area> {
    let mut disks = disks(scene);
    disks.retain(|disk| block.disks.contains(disk.number));
    let areas: Vec<Area> = disks.iter().map(|disk| disk.area).collect();
    assert!(areas.iter().all(|area| is_in_line(*area, areas[0])));
    areas
}

fn is_in_line(one: Area, other: Area) -> bool {
    (one.centre().x - other.centre().x).abs() < 0.01
}

fn assert_is_clear(scene: &Scene, block: Block, size: Size) {
    let board = Area {
        width: size.width,
        height: size.height,
        ..Area::default()
    };
    for area in carried(scene, block) {
        assert!(board.contains(area), "{area:?}");
        let others = disks(scene)
            .into_iter()
            .filter(|disk| !block.disks.contains(disk.number));
        let mut wood = rectangles(scene, Colour::PEG);
        wood.retain(|&part| !is_in_line(part, area));
        for obstacle in others.map(|disk| disk.area).chain(wood) {
            let is_thin = obstacle.height < 2.0 * LEEWAY || area.height < 2.0 * LEEWAY;
            let meets = obstacle.grown(-LEEWAY).overlaps(area);
            assert!(
                !meets || (is_thin && is_in_line(obstacle, area)),
                "{area:?} meets {obstacle:?}"
            );
        }
    }
}

#[test]
fn a_block_hops_as_one_stays_on_the_board_and_passes_through_nothing() {
    for hop in hops() {
        for size in SIZES {
            for moment in 0..=MOMENTS {
                let scene = hop.draw(f32::from(moment) / f32::from(MOMENTS), size);
                assert!(
                    scene
                        .shapes
                        .is_sorted_by(|below, above| below.key < above.key)
                );
                assert_is_clear(&scene, hop.block, size);
            }
            for (progress, peg) in [(0.0, hop.block.from.unwrap()), (1.0, hop.block.peg)] {
                let scene = hop.draw(progress, size);
                let centre = carried(&scene, hop.block)[0].centre();
                assert_eq!(scene.spot_at(centre), Some(peg.0.into()));
            }
        }
    }
}

#[test]
fn a_labelled_bracket_holds_the_disks_of_a_block_and_no_others() {
    for hop in hops() {
        for size in SIZES {
            let scene = hop.draw(1.0, size);
            // The spine comes first.
            let spine = rectangles(&scene, Colour::ACCENT)[0];
            let top = *carried(&scene, hop.block).last().unwrap();
            assert!((spine.y - top.y).abs() < 1.0);
            for disk in disks(&scene)
                .iter()
                .filter(|disk| is_in_line(disk.area, top))
            {
                // Beside thinner disks, the bracket's own line is too thick to tell.
                if disk.area.height > 3.0 {
                    let is_held = (spine.y..spine.bottom()).contains(&disk.area.centre().y);
                    assert_eq!(is_held, hop.block.disks.contains(disk.number));
                }
                assert!(!hop.block.disks.contains(disk.number) || !spine.overlaps(disk.area));
            }
            let label = format!("{} disk", count(hop.block.disks.count()));
            assert!(
                scene
                    .shapes
                    .iter()
                    .filter_map(Shape::text)
                    .any(|text| text.starts_with(&label))
            );
        }
    }
}

#[test]
fn under_a_block_of_63_the_last_disk_is_thick_enough_for_its_number() {
    let puzzle = Spec::parse(&Fields::from_query("n=64")).unwrap().puzzle();
    let call = Walk::new(&*puzzle, 63).hop(&1u32.into()).unwrap();
    for size in SIZES {
        let scene = Hop::new(&*puzzle, &call).draw(1.0, size);
        let texts: Vec<&str> = scene
            .shapes
            .iter()
            .filter_map(|shape| shape.text())
            .collect();
        assert_eq!(texts[..4], ["A", "B", "C", "64"]);
        assert_eq!(texts.last(), Some(&"63 disks"));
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
