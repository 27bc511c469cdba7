//! The parts that a figure has.

use crate::open;
use anystep_solver::Captioning;

#[test]
fn only_a_textbook_figure_drops_the_move_by_itself() {
    let textbook = "ui=none&board=off&panels=steps";
    assert_eq!(open(textbook).captioning(), &Captioning::None);
    assert_eq!(
        open(&format!("{textbook}&caption=Fig. 1")).captioning(),
        &Captioning::Own("Fig. 1".into())
    );
    for other in ["ui=minimal", "board=on", "panels=code"] {
        let model = open(&format!("{textbook}&{other}"));
        assert_eq!(model.captioning(), &Captioning::Move, "{other}");
    }
}

#[test]
fn an_attempt_keeps_the_board() {
    assert!(!open("board=off").shows_board());
    assert!(open("board=off&mode=try").shows_board());
}

#[test]
fn a_figure_without_controls_can_be_stopped_if_it_moves() {
    assert!(!open("ui=none").pauses_on_click());
    assert!(open("ui=none").is_still_figure());
    let moving = open("ui=none&autoplay&loop");
    assert!(moving.pauses_on_click());
    assert!(!moving.is_still_figure());
}
