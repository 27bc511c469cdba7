use super::super::choices::{Preset, ShareMethod};
use super::super::draft::Draft;
use super::super::output::ShareOutput;
use super::super::parsed::ParsedDraft;
use super::super::state::DraftState;
use super::{OWN_PAGE, snapshot};
use anystep_common::attempt::AttemptUse;

fn open(query: &str) -> DraftState {
    edit(&DraftState::new(snapshot(query), String::new()), |draft| {
        draft.choose(Preset::Full)
    })
}

fn edit(state: &DraftState, change: impl FnOnce(&mut Draft)) -> DraftState {
    let mut draft = (*state.draft).clone();
    change(&mut draft);
    state.edited(draft)
}

fn query(state: &DraftState) -> String {
    let parsed = ParsedDraft::new(&state.draft, &state.snapshot);
    assert!(!parsed.is_refused());
    parsed
        .options
        .fields()
        .to_query()
        .replace("puzzle=hanoi&", "")
}

const TRYING: &str = "n=3&step=1&mode=try&panels=none&attempt=AB,CA,AC,undo1";

#[test]
fn an_attempt_is_handed_out_to_go_on_with_to_replay_or_not_at_all() {
    let state = open(TRYING);
    let going_on = "n=3&step=1&mode=try&attempt=AB,CA,AC,undo1";
    assert_eq!(query(&state), going_on);
    let state = edit(&state, |draft| draft.attempt_use = AttemptUse::Replay);
    assert_eq!(query(&state), "n=3&step=0&moves=AC,AB,CA");
    let state = edit(&state, |draft| draft.attempt_use = AttemptUse::LeaveOut);
    assert_eq!(query(&state), "n=3&step=1&mode=try");
    let state = edit(&state, |draft| draft.attempt_use = AttemptUse::Continue);
    assert_eq!(query(&state), going_on);
}

#[test]
fn a_picture_shows_where_the_attempt_has_got_to_and_an_animation_plays_it() {
    let state = edit(&open(TRYING), |draft| draft.method = ShareMethod::Picture);
    assert_eq!(query(&state), "n=3&step=3&ui=none&moves=AC,AB,CA");
    let state = edit(&state, |draft| draft.method = ShareMethod::Animation);
    assert_eq!(query(&state), "n=3&step=0&ui=none&moves=AC,AB,CA");
    let state = edit(&state, |draft| draft.method = ShareMethod::Element);
    assert_eq!(query(&state), query(&open(TRYING)));
}

#[test]
fn an_attempt_that_waits_is_left_out_until_it_is_asked_for() {
    let state = open("n=3&step=5&panels=none&attempt=from0,AB");
    assert_eq!(query(&state), "n=3&step=5");
    let state = edit(&state, |draft| draft.attempt_use = AttemptUse::Continue);
    assert_eq!(query(&state), "n=3&step=0&mode=try&attempt=AB");
}

#[test]
fn the_next_opening_has_the_attempt_as_it_is_by_then() {
    let state = open("n=3&step=0&mode=try&panels=none")
        .reopened(snapshot("n=3&mode=try&panels=none&attempt=AB"));
    assert_eq!(query(&state), "n=3&step=0&mode=try&attempt=AB");
    let state = edit(&state, |draft| draft.attempt_use = AttemptUse::Replay);
    let state = state.reopened(snapshot("n=3&step=0&mode=try&panels=none&attempt=AB,AC"));
    assert_eq!(query(&state), "n=3&step=0&moves=AB,AC");
    assert_eq!(
        query(&state.reopened(snapshot("n=4&step=2&panels=none"))),
        "n=4&step=2"
    );
}

#[test]
fn a_zoom_goes_only_where_it_can_be_undone() {
    let state = open("n=9&step=2&panels=none&zoom=3&follow=2");
    assert_eq!(query(&state), "n=9&step=2&zoom=3&follow=2");
    let state = edit(&state, |draft| draft.choose(Preset::Minimal));
    assert_eq!(query(&state), "n=9&step=2&ui=minimal");
}

#[test]
fn a_still_and_an_elements_picture_show_the_position_that_was_reached() {
    let state = open(TRYING);
    let element = ShareOutput::new(&state.draft, &state.snapshot, OWN_PAGE)
        .snippet
        .unwrap();
    assert!(element.contains("A: 3, 1; B: 2"), "{element}");
    let state = edit(&state, |draft| {
        draft.attempt_use = AttemptUse::Replay;
        draft.choose(Preset::Still);
    });
    assert_eq!(query(&state), "n=3&step=3&ui=none&moves=AC,AB,CA");
}
