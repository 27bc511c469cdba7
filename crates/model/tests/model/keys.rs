//! The keyboard.

use crate::{open, position, step};
use anystep_model::Model;
use anystep_model::keys::{Focus, Key, KeyOutcome, outcome};

fn key(name: &str) -> Key<'_> {
    Key {
        name,
        ..Key::default()
    }
}

fn press(model: &mut Model, key: Key, focus: Focus) {
    match outcome(model, key, focus) {
        KeyOutcome::Act(action) => model.apply(action),
        other => panic!("{key:?} gave {other:?}"),
    }
}

#[test]
fn keys_step_leap_and_go_to_the_ends() {
    let mut model = open("n=7");
    let presses = [
        ("ArrowRight", "1"),
        ("ArrowUp", "2"),
        ("PageUp", "15"),
        ("End", "127"),
        ("Home", "0"),
    ];
    for (name, reached) in presses {
        press(&mut model, key(name), Focus::Slider);
        assert_eq!(step(&model), reached);
    }
}

#[test]
fn fields_keep_their_keys_and_the_host_gets_those_that_the_player_has_no_use_for() {
    let model = open("n=3");
    assert_eq!(
        outcome(&model, key("s"), Focus::StepField),
        KeyOutcome::LeaveToControl
    );
    assert_eq!(
        outcome(&model, key(" "), Focus::Button),
        KeyOutcome::LeaveToControl
    );
    let composing = Key {
        is_composing: true,
        ..key("Enter")
    };
    assert_eq!(
        outcome(&model, composing, Focus::StepField),
        KeyOutcome::LeaveToControl
    );
    let browser_back = Key {
        has_alt: true,
        ..key("ArrowLeft")
    };
    for key in [key("s"), key("Tab"), key("ArrowDown"), browser_back] {
        assert_eq!(outcome(&model, key, Focus::Other), KeyOutcome::LeaveToHost);
    }
}

#[test]
fn a_menu_gives_up_only_left_and_right_and_a_link_keeps_enter() {
    let mut model = open("n=3");
    press(&mut model, key("ArrowRight"), Focus::Menu);
    assert_eq!(step(&model), "1");
    for name in ["ArrowDown", "ArrowUp", "Home", " ", "Enter", "p"] {
        assert_eq!(
            outcome(&model, key(name), Focus::Menu),
            KeyOutcome::LeaveToControl
        );
    }
    press(&mut model, key(" "), Focus::Link);
    assert!(model.is_playing());
    let model = open("n=3&mode=try");
    assert_eq!(
        outcome(&model, key("Enter"), Focus::Link),
        KeyOutcome::LeaveToControl
    );
}

#[test]
fn keys_play_an_attempt_and_undo_it() {
    let mut model = open("n=2&mode=try");
    for name in ["Enter", "ArrowRight", " ", "a", "3"] {
        press(&mut model, key(name), Focus::Other);
    }
    assert_eq!(position(&model), "BC");
    press(
        &mut model,
        Key {
            has_command: true,
            ..key("z")
        },
        Focus::Other,
    );
    assert_eq!(position(&model), "BA");
    assert_eq!(
        outcome(&model, key("d"), Focus::Other),
        KeyOutcome::LeaveToHost
    );
}
