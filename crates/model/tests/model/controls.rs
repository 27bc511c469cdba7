//! The slider, the step field and following a disk.

use crate::{errors, open, position, run_frames, step, transport};
use anystep_model::{Action, FieldAction, FollowAction, Model, SliderAction, TransportAction};
use anystep_solver::Direction;

fn slide(model: &mut Model, value: &str) {
    model.apply(Action::Slider(SliderAction::Slide(value.into())));
}

fn type_step(model: &mut Model, text: &str) {
    model.apply(Action::Field(FieldAction::Type(text.into())));
}

fn announcement(model: &Model) -> String {
    model.announcement(&model.caption().unwrap())
}

#[test]
fn a_held_slider_holds_a_move_and_release_lands_on_the_nearer_step() {
    let mut model = open("n=3");
    model.apply(Action::Slider(SliderAction::Grab));
    slide(&mut model, "3.25");
    let board = model.board().unwrap();
    assert_eq!(board.frame.number, 4u32.into());
    assert_eq!(board.progress, 0.25);
    assert_eq!(model.slider().value, "3.25");
    assert_eq!(announcement(&model), "");

    model.apply(Action::Slider(SliderAction::Release));
    assert_eq!(
        model.board().unwrap().frame.number,
        4u32.into(),
        "it is still on its way back"
    );
    assert_eq!(position(&model), "BBA");
    assert_eq!(announcement(&model), "Move 3 of 7: disk 1, C → B");
}

#[test]
fn a_small_change_from_a_screen_reader_makes_one_move() {
    let mut model = open("n=3&step=3");
    slide(&mut model, "3.07");
    assert_eq!(step(&model), "4");
    slide(&mut model, "3.93");
    assert_eq!(step(&model), "3");
}

#[test]
fn playback_leaves_typing_alone() {
    let mut model = open("n=10&speed=100&autoplay");
    type_step(&mut model, "2^4");
    run_frames(&mut model, 30);
    assert_eq!(model.step_field().text, "2^4");
    model.apply(Action::Field(FieldAction::Commit));
    assert_eq!(model.step_field().text, "16");
    assert!(!model.is_playing());
}

#[test]
fn a_bad_step_keeps_its_text_and_the_picture_until_escape() {
    let mut model = open("n=3&step=5");
    type_step(&mut model, "8");
    model.apply(Action::Field(FieldAction::Commit));
    assert_eq!(errors(&model), ["Step “8” is past the end. Use 0 to 7."]);
    assert_eq!([model.step_field().text, step(&model)], ["8", "5"]);
    model.apply(Action::Field(FieldAction::Revert));
    assert_eq!(model.step_field().text, "5");
    assert!(errors(&model).is_empty());
}

#[test]
fn copied_is_shown_until_the_step_changes() {
    let mut model = open("n=3&step=5");
    model.apply(Action::Field(FieldAction::Copied));
    assert_eq!(announcement(&model), "Copied");
    transport(&mut model, TransportAction::Nudge(Direction::Forward));
    transport(&mut model, TransportAction::Nudge(Direction::Back));
    assert!(!model.step_field().is_copied);
}

#[test]
fn a_followed_disk_is_jumped_to_within_the_range() {
    let mut model = open("n=4&range=0..11&step=2");
    model.apply(Action::Follow(FollowAction::Toggle));
    assert_eq!(model.followed_disk(), Some(2));
    let mut steps = Vec::new();
    for _ in 0..3 {
        model.apply(Action::Follow(FollowAction::Jump(Direction::Forward)));
        steps.push(step(&model));
    }
    assert_eq!(steps, ["6", "10", "10"]);
}
