//! What the panels say.

use crate::{errors, open, step};
use anystep_model::{Action, PanelAction, Pointed, SliderAction};
use anystep_solver::Span;

#[test]
fn the_calls_begin_at_the_outermost_and_turn_by_pages() {
    let mut model = open("n=12&step=1");
    assert_eq!(model.calls(5).page.shown(), Span::new(1, 5));
    for first in [6, 8] {
        model.apply(Action::Panel(model.calls(5).page.inwards()));
        assert_eq!(model.calls(5).page.shown().first, first);
    }
    for level in [Some(3), None] {
        model.apply(Action::Panel(model.calls(5).page.outwards()));
        assert_eq!(model.options().attention.level, level);
    }
    let stored = open("n=12&step=1&level=6").calls(5);
    assert_eq!(stored.rows[0].name, "7 disks · A → B");
    assert!(!stored.page.is_whole() && open("n=12&step=128").calls(5).page.is_whole());
}

#[test]
fn a_flipped_bit_seeks_or_is_refused() {
    let mut model = open("n=70&range=0..2^65&step=4");
    model.apply(Action::Panel(PanelAction::FlipBit(64)));
    assert_eq!(step(&model), "18446744073709551620");
    model.apply(Action::Panel(PanelAction::FlipBit(2)));
    assert_eq!(model.bits().shown(), Span::new(65, 70));
    model.apply(Action::Panel(PanelAction::FlipBit(69)));
    assert!(errors(&model)[0].contains("outside the range"));
}

#[test]
fn the_board_marks_the_carried_tower_or_what_is_pointed_at() {
    let mut model = open("n=4&step=7&panels=calls");
    assert_eq!(model.board().unwrap().marks.outlined, Some(Span::new(1, 3)));
    model.apply(Action::Point(Some(Pointed::Pieces(Span::new(2, 2)))));
    let marks = model.board().unwrap().marks;
    assert!(marks.outlined == Some(Span::new(2, 2)) && marks.spotlight);
}

#[test]
fn a_drag_that_skips_moves_shows_the_calls_that_last_until_it_ends() {
    let mut model = open("n=64&panels=code");
    let outermost = model.board().unwrap().marks.roles;
    model.apply(Action::Slider(SliderAction::Grab));
    model.apply(Action::Slider(SliderAction::Slide("3333.3".to_owned())));
    assert_eq!(model.code().frames.rows().count(), 2);
    assert_eq!(model.board().unwrap().marks.roles, outermost);
    model.apply(Action::Slider(SliderAction::Release));
    assert!(model.code().frames.rows().count() > 2);
}
