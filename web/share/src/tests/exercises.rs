//! Handing an exercise out, and handing it in.

use super::Dialog;
use crate::choices::{ExerciseKind, Preset, ShareMethod};

const WORKED_ON: &str = "n=3&mode=write&program=base 0; move ? ?&mistakes=2&hints=1";

fn exercise(query: &str, kind: ExerciseKind) -> Dialog {
    let mut dialog = Dialog::open(query);
    dialog.draft.choose(Preset::Exercise);
    dialog.draft.wanted_exercise = kind;
    dialog
}

#[test]
fn an_element_hands_out_the_function_and_a_link_hands_in_the_work_too() {
    let mut dialog = exercise(WORKED_ON, ExerciseKind::Write);
    let element = dialog.query(ShareMethod::Element);
    assert!(
        element.contains("mode=write&program=base") && !element.contains("mistakes"),
        "{element}"
    );
    assert!(
        dialog
            .query(ShareMethod::Link)
            .ends_with("mistakes=2&hints=1")
    );
}

#[test]
fn no_other_look_carries_the_function() {
    assert_eq!(
        Dialog::open(WORKED_ON).query(ShareMethod::Element),
        "puzzle=hanoi&n=3&step=0"
    );
}

#[test]
fn a_prediction_is_handed_out_without_its_answer() {
    let watched = "n=5&step=22&panels=tree,calls&by=call";
    let mut calls = exercise(watched, ExerciseKind::PredictCalls);
    assert_eq!(
        calls.query(ShareMethod::Element),
        "puzzle=hanoi&n=5&step=0&mode=predict"
    );

    let mut descent = exercise(watched, ExerciseKind::FindMove);
    assert_eq!(
        descent.query(ShareMethod::Element),
        "puzzle=hanoi&n=5&step=22&mode=predict&listing=move"
    );
    for method in [ShareMethod::Element, ShareMethod::Iframe] {
        assert!(!descent.snippet(method).contains("disk 2"));
    }
}

#[test]
fn the_stones_have_only_the_exercise_by_hand() {
    let mut dialog = exercise("puzzle=stones&n=5", ExerciseKind::Write);
    assert_eq!(
        dialog.query(ShareMethod::Element),
        "puzzle=stones&n=5&step=0&mode=try"
    );
}
