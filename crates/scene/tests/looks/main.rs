//! Boards that must keep their looks. Each is an SVG file in `tests/snapshots`.
//!
//! To change them on purpose, run the tests with `INSTA_UPDATE=always` and look at the files.
#![allow(clippy::unwrap_used)]

mod rows;
mod towers;

use anystep_scene::{Area, Colour, Marks, Picture, Position, Remainders, Scene, Shade, Size, svg};
use anystep_solver::{Fields, Lang, Options};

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

fn frame(options: &Options) -> Position {
    Position::at(&*options.puzzle, &options.step).unwrap()
}

fn assert_file(name: &str, file: String) {
    insta::with_settings!({
        snapshot_path => "../snapshots",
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

fn moving(shade: Shade) -> Board {
    Board {
        progress: 0.45,
        shade,
        ..Board::default()
    }
}

fn marked(marks: Marks) -> Board {
    Board {
        marks,
        ..Board::default()
    }
}
