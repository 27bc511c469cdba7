//! `mode=try`.

use crate::{open, position, run_frames, step, transport};
use anystep_model::view::{AttemptView, NoteTone};
use anystep_model::{Action, AttemptAction, Model, TransportAction};
use anystep_scene::Point;

fn act(model: &mut Model, action: AttemptAction) {
    model.apply(Action::Attempt(action));
}

fn choose(model: &mut Model, spots: &[u32]) {
    for &spot in spots {
        act(model, AttemptAction::Choose(spot));
    }
}

fn view(model: &Model) -> AttemptView {
    model.attempt_view().unwrap()
}

fn across(x: f32) -> Point {
    Point { x, y: 0.0 }
}

#[test]
fn a_tower_is_solved_and_an_illegal_move_changes_nothing() {
    let mut model = open("n=2&mode=try");
    choose(&mut model, &[0, 1, 0, 1]);
    assert_eq!(view(&model).note, "Disk 2 cannot go on the smaller disk 1.");
    assert_eq!(view(&model).tone, NoteTone::Refusal);
    assert_eq!(position(&model), "BA");
    choose(&mut model, &[0, 2, 1, 2]);
    assert_eq!(view(&model).note, "Solved in 3, as few as the best known.");
    assert!(
        !model.board().unwrap().is_solved,
        "the last disk is still in the air"
    );
    run_frames(&mut model, 30);
    assert!(model.board().unwrap().is_solved);
    assert_eq!(step(&model), "0");
}

#[test]
fn a_new_move_drops_what_could_have_been_redone() {
    let mut model = open("n=3&mode=try");
    choose(&mut model, &[0, 2, 0, 1]);
    act(&mut model, AttemptAction::Undo);
    act(&mut model, AttemptAction::Undo);
    assert!(!view(&model).can_undo);
    act(&mut model, AttemptAction::Redo);
    assert_eq!(position(&model), "CAA");
    choose(&mut model, &[2, 1]);
    assert!(!view(&model).can_redo);
    act(&mut model, AttemptAction::Redo);
    assert_eq!(position(&model), "BAA");
}

#[test]
fn taking_over_counts_the_moves_before_and_finishing_is_one_undo() {
    let mut model = open("n=3&step=4&mode=try&speed=10&loop");
    choose(&mut model, &[1, 2]);
    assert_eq!(
        view(&model).score.sentence(),
        "Moves: 5 · best known: 7 · 3 left"
    );
    act(&mut model, AttemptAction::Hint);
    assert_eq!(
        view(&model).note,
        "A shortest way goes on with disk 1, C → A."
    );
    act(&mut model, AttemptAction::Finish);
    run_frames(&mut model, 200);
    assert_eq!(view(&model).note, "Solved in 8.");
    assert!(!model.wants_ticks(), "an attempt does not loop");
    act(&mut model, AttemptAction::Undo);
    assert_eq!(position(&model), "CBC");
}

#[test]
fn a_move_by_hand_cuts_a_paused_finish_short() {
    let mut model = open("n=64&mode=try&speed=1");
    act(&mut model, AttemptAction::Finish);
    run_frames(&mut model, 100);
    act(&mut model, AttemptAction::Pause);
    assert!(position(&model).starts_with("BCA"));
    choose(&mut model, &[1, 0]);
    assert!(position(&model).starts_with("ACA"));
    act(&mut model, AttemptAction::Undo);
    assert!(position(&model).starts_with("BCA"));
}

#[test]
fn without_a_shortest_way_the_hint_leads_back_to_the_solution() {
    let mut model = open("puzzle=hanoi-multipeg&n=3&mode=try");
    choose(&mut model, &[0, 1, 1, 3]);
    act(&mut model, AttemptAction::Hint);
    assert!(view(&model).offers_return && !view(&model).offers_finish);
    act(&mut model, AttemptAction::Return);
    assert_eq!(position(&model), "BAA");
    assert_eq!(
        view(&model).note,
        "This solution goes on with disk 2, A → C."
    );
}

#[test]
fn a_tap_picks_up_a_second_puts_back_and_a_drag_moves() {
    let mut model = open("n=3&mode=try");
    let is_holding = |model: &Model| model.attempt().unwrap().held().is_some();
    for holds_afterwards in [true, false, true] {
        act(&mut model, AttemptAction::Press(0, across(50.0)));
        act(&mut model, AttemptAction::Drag(across(53.0)));
        act(&mut model, AttemptAction::Release(0));
        assert_eq!(is_holding(&model), holds_afterwards);
    }
    act(&mut model, AttemptAction::Press(0, across(50.0)));
    act(&mut model, AttemptAction::Drag(across(250.0)));
    act(&mut model, AttemptAction::Release(2));
    assert!(!is_holding(&model));
    assert_eq!(position(&model), "CAA");
}

#[test]
fn either_cell_of_the_gap_takes_a_pair_and_another_stone_changes_it() {
    let mut model = open("puzzle=stones&n=4&mode=try");
    choose(&mut model, &[8]);
    assert_eq!(
        view(&model).note,
        "Holding cells 7–8. Choose where to put it."
    );
    choose(&mut model, &[9]);
    assert!(view(&model).note.contains("no sliding"));
    choose(&mut model, &[1, 4, 10]);
    assert_eq!(position(&model), "ooo--***o*");
}

#[test]
fn seeking_begins_a_new_attempt_and_playing_ends_it() {
    let mut model = open("n=3&mode=try");
    choose(&mut model, &[0, 1]);
    transport(&mut model, TransportAction::SeekText("4".into()));
    assert_eq!(position(&model), "BBC");
    assert!(!view(&model).can_undo);
    transport(&mut model, TransportAction::Play);
    assert!(model.attempt().is_none() && model.is_playing());
}

#[test]
fn an_attempt_begins_again_where_a_new_range_puts_the_step() {
    let mut model = open("n=3&step=7&mode=try");
    model.apply(Action::Configure {
        fields: anystep_solver::Fields::from_query("n=3&mode=try&range=1..1").into(),
        set: vec![anystep_solver::Field::Range.into()],
    });
    assert_eq!(model.step().to_string(), "1");
    assert_eq!(position(&model), "CAA");
}
