//! `mode=try`.

use crate::{act, choose, open, position, reloaded, run_frames, status, step, transport};
use anystep_model::view::{AttemptView, StatusTone, Suggestion};
use anystep_model::{Action, AttemptAction, Model, TransportAction};
use anystep_solver::Mode;

fn view(model: &Model) -> AttemptView {
    model.attempt_view().unwrap()
}

#[test]
fn a_tower_is_solved_and_an_illegal_move_changes_nothing() {
    let mut model = open("n=2&mode=try");
    choose(&mut model, &[0, 1, 0, 1]);
    assert_eq!(status(&model), "Disk 2 cannot go on the smaller disk 1.");
    assert_eq!(view(&model).status.tone, StatusTone::Refusal);
    assert_eq!(position(&model), "BA");
    choose(&mut model, &[0, 2, 1, 2]);
    assert_eq!(status(&model), "Solved in 3, the fewest possible.");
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
        "Moves: 5 · fewest possible: 7 · 3 left"
    );
    act(&mut model, AttemptAction::Hint);
    assert_eq!(status(&model), "A shortest way goes on with disk 1, C → A.");
    act(&mut model, AttemptAction::Finish);
    run_frames(&mut model, 200);
    assert_eq!(
        status(&model),
        "Finished for you. Moves: 4, of which you made 1."
    );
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
fn redo_comes_back_to_where_a_finish_was_paused() {
    let mut model = open("n=4&mode=try&attempt=AC&speed=4");
    act(&mut model, AttemptAction::Finish);
    assert!(view(&model).speed.is_some());
    while !view(&model).score.lead.starts_with("Moves: 8 ") {
        run_frames(&mut model, 1);
    }
    act(&mut model, AttemptAction::Pause);
    let paused_at = position(&model);
    act(&mut model, AttemptAction::Undo);
    assert_eq!(position(&model), "CAAA");
    act(&mut model, AttemptAction::Redo);
    assert_eq!(position(&model), paused_at);
    assert!(view(&model).score.lead.starts_with("Moves: 8 "));
}

#[test]
fn a_win_offers_one_more_disk_and_a_finish_earns_nothing() {
    let model = open("n=2&to=B&mode=try&attempt=AC,AB,CB");
    assert_eq!(
        view(&model).status.suggestions,
        [Suggestion::ShowRecursion, Suggestion::LargerPuzzle]
    );
    assert_eq!(
        model.larger_puzzle().unwrap().fields().to_query(),
        "puzzle=hanoi&n=3&to=B"
    );
    let model = open("n=2&mode=try&attempt=AB,finish2");
    assert_eq!(view(&model).status.tone, StatusTone::Notice);
    assert!(view(&model).status.suggestions.is_empty() && !model.board().unwrap().is_solved);
}

#[test]
fn start_again_goes_to_the_very_start_and_can_be_redone() {
    let mut model = open("n=3&mode=try&attempt=AB,AC");
    act(&mut model, AttemptAction::StartAgain);
    assert_eq!(position(&model), "AAA");
    assert!(view(&model).can_redo && !view(&model).can_start_again);

    let mut model = open("n=3&step=4&mode=try");
    assert_eq!(model.takeover().unwrap(), "You took over at step 4.");
    act(&mut model, AttemptAction::StartAgain);
    assert_eq!((position(&model).as_str(), model.takeover()), ("AAA", None));

    let mut model = open("n=3&mode=try&attempt=from4,BC");
    act(&mut model, AttemptAction::StartAgain);
    assert!(view(&model).can_redo);
    act(&mut model, AttemptAction::Redo);
    assert_eq!(position(&model), "CBC");
    assert_eq!(position(&reloaded(&model)), "CBC");
    act(&mut model, AttemptAction::StartAgain);
    choose(&mut model, &[0, 1]);
    assert!(!view(&model).can_redo);
}

#[test]
fn after_watching_on_the_reader_may_take_over_there_instead() {
    let mut model = open("n=3&step=4&attempt=from0,AB");
    model.apply(Action::SetMode(Mode::Try));
    assert_eq!(position(&model), "BAA");
    assert_eq!(
        view(&model).status.suggestions,
        [Suggestion::TakeOverAt(4u32.into())]
    );
    let mut watching = reloaded(&model);
    watching.apply(Action::SetMode(Mode::Watch));
    assert_eq!(step(&watching), "4");

    let mut model = reloaded(&model);
    act(&mut model, AttemptAction::TakeOver);
    assert_eq!(position(&model), "BBC");
}

#[test]
fn seeking_begins_a_new_attempt_and_playing_sets_it_aside() {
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
        set: vec![anystep_solver::Field::Range],
    });
    assert_eq!(model.step().to_string(), "1");
    assert_eq!(position(&model), "CAA");
}
