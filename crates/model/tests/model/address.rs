//! The address is the view.

use crate::random::{actions, queries};
use crate::{act, choose, errors, open, position, reloaded, run_frames, transport};
use anystep_model::view::AttemptView;
use anystep_model::{
    Action, AttemptAction, ExerciseAction, FieldAction, FollowAction, Model, SliderAction,
    TransportAction, ZoomAction,
};
use anystep_scene::Size;
use anystep_solver::{Mode, Node};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Lets go of everything, and waits for the pieces to land.
fn come_to_rest(model: &mut Model) {
    model.apply(Action::Slider(SliderAction::Release));
    model.apply(Action::Field(FieldAction::Revert));
    model.apply(Action::DismissErrors);
    if let Some(disk) = model.followed_disk() {
        model.apply(Action::Follow(FollowAction::Disk(disk)));
    }
    // These actions seek freely in a prediction. A reader gets on only by answering, and always has a move to find.
    if model.mode() == Mode::Predict {
        if !model.predicts_descent() {
            model.apply(Action::Exercise(ExerciseAction::Answer));
        } else if model.step().is_zero() {
            transport(model, TransportAction::Last);
        }
    }
    act(model, AttemptAction::Cancel);
    transport(model, TransportAction::Pause);
    while model.wants_ticks() {
        run_frames(model, 1);
    }
}

macro_rules! assert_same_views {
    ($left:expr, $right:expr, $($view:ident($($argument:expr)?)),+) => {
        $(assert!(
            $left.$view($($argument)?) == $right.$view($($argument)?),
            "{} differs at {}", stringify!($view), $left.address().to_query(),
        );)+
    };
}

fn assert_same_screen(model: &Model, copy: &Model) {
    assert_eq!(errors(copy), [""; 0]);
    assert_same_views!(model, copy, address(), position(), takeover(), panels());
    if let Some((view, copied)) = model.attempt_view().zip(copy.attempt_view()) {
        // An address holds one attempt. Undo and Redo may also lead to another, which on the page Back restores.
        let expected = AttemptView {
            can_undo: copied.can_undo || view.can_undo,
            can_redo: copied.can_redo || view.can_redo,
            ..copied
        };
        assert_eq!(view, expected);
        return;
    }
    assert_same_views!(
        model,
        copy,
        caption(),
        slider(),
        transport(),
        speed(),
        step_field()
    );
    assert_same_views!(
        model,
        copy,
        zoom(),
        parts(),
        stepping(),
        follower(),
        calls(3),
        bits()
    );
    let drawn = |model: &Model| {
        model.board().unwrap().draw(Size {
            width: 300.0,
            height: 200.0,
        })
    };
    assert!(
        drawn(model) == drawn(copy),
        "the board differs at {}",
        model.address().to_query()
    );
}

/// Zooms as a click on a part of the timeline, or on a row of the calls panel, does.
fn enter_some_call(model: &mut Model, pick: usize) {
    let call = if pick.is_multiple_of(2) {
        let segments = model.parts().segments;
        match segments
            .get(pick / 2 % segments.len().max(1))
            .map(|segment| &segment.node)
        {
            Some(Node::Call(call)) => Some(call.clone()),
            Some(Node::Move(_)) | None => None,
        }
    } else {
        model.solution().call_at(model.step(), pick as u32 / 2)
    };
    if let Some(call) = call.filter(|_| model.attempt().is_none()) {
        model.apply(Action::Zoom(ZoomAction::Enter(call)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_any_actions_the_address_opens_an_equal_model(
        query in queries(),
        rounds in prop::collection::vec((prop::collection::vec(actions(), 8), prop::option::of(0..16usize)), 8),
    ) {
        let mut model = open(&query);
        // A refused puzzle has no address of its own.
        prop_assume!(!model.is_blank());
        for (actions, pick) in rounds {
            for action in actions {
                // This sets a takeover aside for Undo, and an address holds only the attempt on show.
                let is_restart = action == Action::Attempt(AttemptAction::StartAgain);
                if !(is_restart && model.takeover().is_some()) {
                    model.apply(action);
                }
            }
            if let Some(pick) = pick {
                enter_some_call(&mut model, pick);
            }
            come_to_rest(&mut model);
            let mut copy = reloaded(&model);
            // It may greet the reader with their attempt.
            act(&mut copy, AttemptAction::Cancel);
            assert_same_screen(&model, &copy);
        }

        // What is not on screen is equal too: the attempt that waits, and all that can be redone and undone.
        let mut copy = reloaded(&model);
        let turns = [AttemptAction::Redo, AttemptAction::Redo, AttemptAction::Undo, AttemptAction::Undo];
        let further = [Action::Zoom(ZoomAction::Out), Action::SetMode(Mode::Try)];
        for action in further.into_iter().chain(turns.map(Action::Attempt)) {
            let leaves_attempt = copy.attempt_view().is_some_and(|view| match action {
                Action::Attempt(AttemptAction::Undo) => !view.can_undo,
                Action::Attempt(AttemptAction::Redo) => !view.can_redo,
                _ => false,
            });
            if leaves_attempt {
                continue;
            }
            for model in [&mut model, &mut copy] {
                model.apply(action.clone());
                come_to_rest(model);
            }
            assert_same_screen(&model, &copy);
        }
    }
}

#[test]
fn a_zoom_and_a_followed_disk_are_in_the_address() {
    let mut model = open("n=64&step=21&panels=map");
    model.apply(Action::Zoom(ZoomAction::In));
    model.apply(Action::Follow(FollowAction::Disk(3)));
    assert_eq!(
        model.address().to_query(),
        "puzzle=hanoi&n=64&step=21&panels=map&zoom=8&follow=3"
    );
    assert_eq!(
        reloaded(&model).slider().window.last.to_string(),
        ((1u64 << 56) - 1).to_string()
    );
}

#[test]
fn a_zoom_deeper_than_the_calls_goes_as_far_as_they_do() {
    let model = open("n=3&step=1&zoom=50");
    assert_eq!(errors(&model), [""; 0]);
    assert_eq!(model.slider().window.last.to_string(), "1");
}

#[test]
fn a_paused_player_stays_paused() {
    let mut model = open("n=6&autoplay");
    assert!(reloaded(&model).is_playing());
    transport(&mut model, TransportAction::Pause);
    assert!(!reloaded(&model).is_playing());
}

#[test]
fn an_attempt_is_kept_through_watching_and_a_reload() {
    let mut model = open("n=3&step=4&mode=try");
    choose(&mut model, &[1, 2, 2, 0, 0, 1]);
    act(&mut model, AttemptAction::Undo);
    model.apply(Action::SetMode(Mode::Watch));
    transport(&mut model, TransportAction::Last);
    assert_eq!(
        model.address().to_query(),
        "puzzle=hanoi&n=3&step=7&attempt=from4,BC,CA,AB,undo1"
    );

    let mut model = reloaded(&model);
    model.apply(Action::SetMode(Mode::Try));
    assert_eq!(position(&model), "ABC");
    act(&mut model, AttemptAction::Redo);
    assert_eq!(position(&model), "BBC");
}

#[test]
fn a_damaged_attempt_keeps_its_legal_moves_and_names_the_first_other() {
    let model = open("n=3&mode=try&attempt=AC,AC,AB");
    assert_eq!(position(&model), "CAA");
    assert!(
        errors(&model)[0].contains("“AC” cannot be played"),
        "{:?}",
        errors(&model)
    );
    for attempt in [
        "AC,finish99",
        "finish0",
        "AC,undo2",
        "from8,AC",
        "AZ",
        "undo",
        "4",
    ] {
        let model = open(&format!("n=3&mode=try&attempt={attempt}"));
        assert_eq!(errors(&model).len(), 1, "{attempt}");
    }
}

#[test]
fn an_attempt_keeps_its_moves_before_a_full_stop_or_a_bad_word() {
    for (attempt, messages) in [
        ("AC,AB.", 0),
        ("AC,AB,CB,undo1).", 0),
        ("AC,AB。", 0),
        ("AC,AB,oops,CB,undo1", 1),
        ("AC,AB,C", 1),
        ("AC,AB,undo3", 1),
    ] {
        let model = open(&format!("n=3&mode=try&attempt={attempt}"));
        assert_eq!(position(&model), "CBA", "{attempt}");
        assert_eq!(errors(&model).len(), messages, "{attempt}");
    }
}

#[test]
fn an_attempt_has_at_most_a_hundred_finishes() {
    let with = |finishes| {
        open(&format!(
            "n=8&mode=try&attempt={}",
            "finish1,".repeat(finishes)
        ))
    };
    assert_eq!(position(&with(100)), position(&open("n=8&step=100")));
    assert_eq!(errors(&with(101)).len(), 1);
}

#[test]
fn an_attempt_is_read_as_people_type_it() {
    let model = open("n=3&mode=try&attempt=+ac；ＡＢ,+Finish2+");
    assert_eq!(
        model.address().to_query(),
        "puzzle=hanoi&n=3&step=0&mode=try&attempt=AC,AB,finish2"
    );
}
