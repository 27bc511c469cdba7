use crate::{Board, DESKTOP, assert_board, assert_scene, frame, marked, moving, options};
use anystep_scene::{Block, Held, Marks, Picture, Point, Shade};
use anystep_solver::{Move, Peg, Span};

#[test]
fn towers_at_rest() {
    assert_board("towers-small", "n=3&step=4", Board::default());
    assert_board("towers-64", "n=64&step=3^39", Board::default());
    assert_board("towers-folded", "n=10000&step=3^6000", Board::default());
    assert_board("towers-runs", "n=64&step=2^63%2B2^19", Board::default());
    let cyclic = "puzzle=hanoi-cyclic&n=4&step=17";
    assert_board("towers-cyclic", cyclic, Board::default());
    let many_pegs = "puzzle=hanoi-multipeg&pegs=8&n=20&step=30";
    assert_board("towers-many-pegs", many_pegs, Board::default());
}

#[test]
fn in_mid_move() {
    assert_board("towers-moving-dark", "n=6&step=24", moving(Shade::Dark));
}

#[test]
fn with_marks() {
    let towers = Marks {
        outlined: Some(Span::new(1, 4)),
        spotlight: true,
        chosen_disk: Some(3),
        ..Marks::default()
    };
    assert_board("towers-marked", "n=7&step=37", marked(towers));
}

#[test]
fn with_a_goal() {
    let cases = [
        ("towers-goal", "n=3&step=1"),
        (
            "towers-scattered-goal",
            "puzzle=hanoi-any&start=ABCAB&goal=CCBAA&step=3",
        ),
    ];
    for (name, query) in cases {
        let options = options(query);
        let rules = options.puzzle.rules();
        let frame = frame(&options);
        let picture = Picture {
            goal: Some(&rules.goal),
            ..frame.picture(rules, 1.0)
        };
        assert_scene(name, &picture.draw(DESKTOP), DESKTOP, Shade::Light);
    }
}

#[test]
fn with_a_block() {
    let hopping = |disks, progress| Board {
        progress,
        ..marked(Marks {
            block: Some(Block {
                disks: Span::new(1, disks),
                peg: Peg::B,
                from: Some(Peg::A),
            }),
            ..Marks::default()
        })
    };
    assert_board("block-landed", "n=64&step=2^63-1", hopping(63, 1.0));
    assert_board("block-flying", "n=4&step=7", hopping(3, 0.5));
    assert_board("block-folded", "n=10000&step=2^4999-1", hopping(4999, 1.0));
}

#[test]
fn with_a_held_piece() {
    let towers = Marks {
        held: Some(Held {
            spot: 0,
            pointer: Some(Point { x: 250.0, y: 60.0 }),
        }),
        proposed: Some(Move::Disk {
            disk: 3,
            from: Peg::A,
            to: Peg::B,
        }),
        ..Marks::default()
    };
    assert_board("towers-held", "n=4&step=3", marked(towers));
}

#[test]
fn against_another_position() {
    let ours = frame(&options("n=5&step=11"));
    let theirs = frame(&options("n=5&step=13"));
    let scene = Picture::of(&ours.state).draw_against(&theirs.state, DESKTOP);
    assert_scene("towers-differing", &scene, DESKTOP, Shade::Light);
}
