//! Boards that must keep their looks. Each is an SVG file in `tests/snapshots`.
//!
//! To change them on purpose, run the tests with `INSTA_UPDATE=always` and look at the files.

use super::{Figure, svg};
use crate::{
    Area, Block, Colour, Frame, Held, Marks, Picture, Point, Remainders, Scene, Shade, Size,
};
use anystep_solver::{Fields, Lang, Move, Options, Peg, Span};

const DESKTOP: Size = Size {
    width: 640.0,
    height: 280.0,
};
const PHONE: Size = Size {
    width: 326.0,
    height: 340.0,
};

fn options(query: &str) -> Options {
    Options::parse(&Fields::from_query(query)).unwrap()
}

fn frame(options: &Options) -> Frame {
    Frame::at(&*options.puzzle, &options.step).unwrap()
}

fn assert_file(name: &str, file: String) {
    insta::with_settings!({
        snapshot_path => "../../tests/snapshots",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_binary_snapshot!(&format!("{name}.svg"), file.into_bytes());
    });
}

fn assert_scene(name: &str, scene: &Scene, size: Size, shade: Shade) {
    let view = Area {
        x: 0.0,
        y: 0.0,
        width: size.width,
        height: size.height,
    };
    let background = Colour::BACKGROUND.hex(shade);
    let mut body = format!("<rect width=\"100%\" height=\"100%\" fill=\"{background}\"/>\n");
    for shape in &scene.shapes {
        body += &svg::element(shape, shade);
    }
    assert_file(name, svg::document(view, Lang::En, name, &body));
}

struct Board {
    size: Size,
    progress: f32,
    marks: Marks,
    shade: Shade,
}

impl Default for Board {
    fn default() -> Board {
        Board {
            size: DESKTOP,
            progress: 1.0,
            marks: Marks::default(),
            shade: Shade::Light,
        }
    }
}

fn assert_board(name: &str, query: &str, board: Board) {
    let options = options(query);
    let frame = frame(&options);
    let picture = Picture {
        marks: Marks {
            remainders: Remainders::around(&*options.puzzle, &options.step),
            ..board.marks
        },
        ..frame.picture(options.puzzle.rules(), board.progress)
    };
    assert_scene(name, &picture.draw(board.size), board.size, board.shade);
}

#[test]
fn towers_at_rest() {
    assert_board("towers-small", "n=3&step=4", Board::default());
    assert_board("towers-64", "n=64&step=3^39", Board::default());
    assert_board("towers-folded", "n=10000&step=3^6000", Board::default());
    let cyclic = "puzzle=hanoi-cyclic&n=4&step=17";
    assert_board("towers-cyclic", cyclic, Board::default());
    let many_pegs = "puzzle=hanoi-multipeg&pegs=8&n=20&step=30";
    assert_board("towers-many-pegs", many_pegs, Board::default());
}

#[test]
fn rows_at_rest() {
    assert_board("row-short", "puzzle=stones&n=5&step=3", Board::default());
    let phone = Board {
        size: PHONE,
        ..Board::default()
    };
    assert_board("row-wrapped", "puzzle=stones&n=30&step=21", phone);
    let folded = "puzzle=stones-tait&n=100000&step=31001";
    assert_board("row-folded", folded, Board::default());
    let closing = "puzzle=stones-shortest&n=15&step=10";
    assert_board("row-closing", closing, Board::default());
    let dark = Board {
        shade: Shade::Dark,
        ..Board::default()
    };
    assert_board("row-solved-dark", "puzzle=stones&n=5&step=7", dark);
}

#[test]
fn in_mid_move() {
    let moving = |shade| Board {
        progress: 0.45,
        shade,
        ..Board::default()
    };
    assert_board("towers-moving-dark", "n=6&step=24", moving(Shade::Dark));
    let row = "puzzle=stones-shortest&n=7&step=3";
    assert_board("row-moving", row, moving(Shade::Light));
}

fn marked(marks: Marks) -> Board {
    Board {
        marks,
        ..Board::default()
    }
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
    let row = Marks {
        outlined: Some(Span::new(1, 12)),
        spotlight: true,
        ..Marks::default()
    };
    assert_board("row-marked", "puzzle=stones&n=7&step=4", marked(row));
}

#[test]
fn with_a_goal() {
    let marks = Marks {
        goal: Some(Peg::C),
        ..Marks::default()
    };
    assert_board("towers-goal", "n=3&step=1", marked(marks));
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
            largest_block: disks,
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
    let row = Marks {
        held: Some(Held {
            spot: 4,
            pointer: None,
        }),
        ..Marks::default()
    };
    assert_board("row-held", "puzzle=stones&n=4", marked(row));
}

#[test]
fn against_another_position() {
    let ours = frame(&options("n=5&step=11"));
    let theirs = frame(&options("n=5&step=13"));
    let scene = Picture::of(&ours.state).draw_against(&theirs.state, DESKTOP);
    assert_scene("towers-differing", &scene, DESKTOP, Shade::Light);
}

#[test]
fn as_a_file_with_its_caption() {
    let options = options("puzzle=hanoi-adjacent&n=12&step=400000");
    let figure = Figure::new(&options, Lang::En, Shade::Light);
    assert_file("figure", figure.still(&frame(&options), 1.0));
}
