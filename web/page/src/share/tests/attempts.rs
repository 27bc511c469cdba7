use super::super::attempt::AttemptUse;
use super::super::choices::{Preset, Way};
use super::super::draft::Draft;
use super::super::handout::Handout;
use super::super::reading::Reading;
use super::super::work::Work;
use super::{OWN_PAGE, source};

fn open(query: &str) -> Work {
    Work::new(source(query), String::new())
}

fn edit(work: &Work, change: impl FnOnce(&mut Draft)) -> Work {
    let mut draft = (*work.draft).clone();
    change(&mut draft);
    work.edited(draft)
}

fn query(work: &Work) -> String {
    let reading = Reading::new(&work.draft, &work.source);
    assert!(!reading.is_refused());
    reading
        .options
        .fields()
        .to_query()
        .replace("puzzle=hanoi&", "")
}

const TRYING: &str = "n=3&step=1&mode=try&panels=none&attempt=AB,CA,AC,undo1";

#[test]
fn an_attempt_is_handed_out_to_go_on_with_to_replay_or_not_at_all() {
    let work = open(TRYING);
    let going_on = "n=3&step=1&mode=try&attempt=AB,CA,AC,undo1";
    assert_eq!(query(&work), going_on);
    let work = edit(&work, |draft| draft.attempt_use = AttemptUse::Replay);
    assert_eq!(query(&work), "n=3&step=0&moves=AC,AB,CA");
    let work = edit(&work, |draft| draft.attempt_use = AttemptUse::LeaveOut);
    assert_eq!(query(&work), "n=3&step=1&mode=try");
    let work = edit(&work, |draft| draft.attempt_use = AttemptUse::GoOn);
    assert_eq!(query(&work), going_on);
}

#[test]
fn a_picture_shows_where_the_attempt_has_got_to_and_an_animation_plays_it() {
    let work = edit(&open(TRYING), |draft| draft.way = Way::Picture);
    assert_eq!(query(&work), "n=3&step=3&ui=none&moves=AC,AB,CA");
    let work = edit(&work, |draft| draft.way = Way::Animation);
    assert_eq!(query(&work), "n=3&step=0&ui=none&moves=AC,AB,CA");
    let work = edit(&work, |draft| draft.way = Way::Element);
    assert_eq!(query(&work), query(&open(TRYING)));
}

#[test]
fn an_attempt_that_waits_is_left_out_until_it_is_asked_for() {
    let work = open("n=3&step=5&panels=none&attempt=from0,AB");
    assert_eq!(query(&work), "n=3&step=5");
    let work = edit(&work, |draft| draft.attempt_use = AttemptUse::GoOn);
    assert_eq!(query(&work), "n=3&step=0&mode=try&attempt=AB");
}

#[test]
fn the_next_opening_has_the_attempt_as_it_is_by_then() {
    let work = open("n=3&step=0&mode=try&panels=none")
        .reopened(source("n=3&mode=try&panels=none&attempt=AB"));
    assert_eq!(query(&work), "n=3&step=0&mode=try&attempt=AB");
    let work = edit(&work, |draft| draft.attempt_use = AttemptUse::Replay);
    let work = work.reopened(source("n=3&step=0&mode=try&panels=none&attempt=AB,AC"));
    assert_eq!(query(&work), "n=3&step=0&moves=AB,AC");
    assert_eq!(
        query(&work.reopened(source("n=4&step=2&panels=none"))),
        "n=4&step=2"
    );
}

#[test]
fn a_zoom_goes_only_where_it_can_be_undone() {
    let work = open("n=9&step=2&panels=none&zoom=3&follow=2");
    assert_eq!(query(&work), "n=9&step=2&zoom=3&follow=2");
    let work = edit(&work, |draft| draft.choose(Preset::Minimal));
    assert_eq!(query(&work), "n=9&step=2&ui=minimal");
}

#[test]
fn a_still_and_an_elements_picture_show_the_position_that_was_reached() {
    let work = open(TRYING);
    let element = Handout::new(&work.draft, &work.source, OWN_PAGE)
        .snippet
        .unwrap();
    assert!(element.contains("A: 3, 1; B: 2"), "{element}");
    let work = edit(&work, |draft| {
        draft.attempt_use = AttemptUse::Replay;
        draft.choose(Preset::Still);
    });
    assert_eq!(query(&work), "n=3&step=3&ui=none&moves=AC,AB,CA");
}
