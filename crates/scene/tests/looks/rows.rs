use crate::{Board, PHONE, assert_board, assert_scene, marked, moving};
use anystep_scene::steps::StepList;
use anystep_scene::{Held, Marks, Shade, Size};
use anystep_solver::{Family, Fields, Lang, Options, Span};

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
    let row = "puzzle=stones-shortest&n=7&step=3";
    assert_board("row-moving", row, moving(Shade::Light));
}

#[test]
fn with_marks() {
    let row = Marks {
        outlined: Some(Span::new(1, 12)),
        spotlight: true,
        ..Marks::default()
    };
    assert_board("row-marked", "puzzle=stones&n=7&step=4", marked(row));
}

#[test]
fn with_a_held_piece() {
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
fn as_steps() {
    let cases = [
        ("steps-short", "puzzle=stones&n=5&step=2"),
        (
            "steps-folded",
            "puzzle=stones&n=1000&step=300&range=290..303",
        ),
    ];
    for (name, query) in cases {
        let options = Options::parse(&Fields::from_query(query)).unwrap();
        let list = StepList::new(Family::Stones, &options.range, &options.look, &options.step);
        let size = Size {
            width: 560.0,
            height: list.height(),
        };
        let scene = list.draw(
            &*options.puzzle,
            size.width,
            &options.look.peg_names,
            Lang::En,
        );
        assert_scene(name, &scene.unwrap(), size, Shade::Light);
    }
}
