//! Stepping by call and by hop.

use crate::{errors, open, run_frames, step, transport};
use anystep_model::keys::{Focus, Key, KeyOutcome, outcome};
use anystep_model::{Action, Model, PanelAction, SliderAction, TransportAction, ZoomAction};
use anystep_solver::{By, Direction, Field, Fields, Panel, Step};

fn caption(model: &Model) -> String {
    model.caption().unwrap().sentence()
}

/// The caption after each press, until the button is disabled.
fn press_through(model: &mut Model, direction: Direction) -> Vec<String> {
    let is_enabled = |model: &Model| match direction {
        Direction::Back => model.transport().can_rewind,
        Direction::Forward => model.transport().can_advance,
    };
    let mut captions = Vec::new();
    while is_enabled(model) {
        transport(model, TransportAction::Nudge(direction));
        captions.push(caption(model));
        assert!(captions.len() < 100, "it never ends");
    }
    captions
}

#[test]
fn three_disks_take_21_presses_each_way() {
    let mut model = open("n=3&by=call");
    let mut forwards = press_through(&mut model, Direction::Forward);
    assert_eq!(forwards.len(), 21);
    assert_eq!(
        forwards[..6],
        [
            "Call: 3 disks · A → C",
            "Call: 2 disks · A → B",
            "Call: 1 disk · A → C",
            "Move 1 of 7: disk 1, A → C",
            "Return from: 1 disk · A → C",
            "Move 2 of 7: disk 2, A → B",
        ]
    );
    assert_eq!(forwards.pop().unwrap(), "Return from: 3 disks · A → C");
    forwards.reverse();
    forwards.push("Start: 7 moves to go".to_owned());
    assert_eq!(press_through(&mut model, Direction::Back), forwards);
}

#[test]
fn playback_makes_the_same_stops_as_presses() {
    for query in [
        "n=3&by=call",
        "n=64&block=62",
        "n=5&block=3&by=call",
        "puzzle=stones&n=6&by=call",
    ] {
        let pressed = press_through(&mut open(query), Direction::Forward);
        let mut model = open(&format!("{query}&speed=10&autoplay"));
        let mut played = Vec::new();
        while model.is_playing() {
            run_frames(&mut model, 1);
            played.push(caption(&model));
        }
        played.dedup();
        assert_eq!(played, pressed, "{query}");
    }
}

#[test]
fn every_stop_has_an_address() {
    let mut model = open("puzzle=hanoi-cyclic&n=4&by=call&block=2");
    while model.transport().can_advance {
        transport(&mut model, TransportAction::Nudge(Direction::Forward));
        let reopened = open(&model.options().fields().to_query());
        assert_eq!(errors(&reopened), Vec::<String>::new());
        assert_eq!(reopened.open_calls(), model.open_calls());
    }
}

#[test]
fn nothing_moves_on_the_board_while_a_call_is_entered() {
    let mut model = open("n=3&by=call&step=4");
    transport(&mut model, TransportAction::Nudge(Direction::Forward));
    run_frames(&mut model, 5);
    assert_eq!(model.board().unwrap().progress, 1.0);
}

#[test]
fn sixty_four_disks_take_three_hops_and_a_smaller_block_opens_each_into_three() {
    let mut model = open("n=64");
    let block = model.stepping().block.unwrap();
    transport(&mut model, TransportAction::SetBlock(block.toggled));
    let hops = press_through(&mut model, Direction::Forward);
    let actions: Vec<&str> = hops
        .iter()
        .map(|hop| hop.split_once(": ").unwrap().1)
        .collect();
    assert_eq!(
        actions,
        [
            "63 disks as one, A → B",
            "disk 64, A → C",
            "63 disks as one, B → C"
        ]
    );

    let block = model.stepping().block.unwrap();
    transport(&mut model, TransportAction::SetBlock(block.lower));
    assert_eq!(press_through(&mut model, Direction::Back).len(), 7);
}

#[test]
fn only_a_puzzle_with_a_smaller_tower_offers_blocks() {
    for (query, is_offered) in [
        ("n=3", true),
        ("n=2", false),
        ("n=0&block=5", false),
        ("puzzle=stones", false),
    ] {
        assert_eq!(
            open(query).stepping().block.is_some(),
            is_offered,
            "{query}"
        );
    }
}

#[test]
fn a_typed_step_inside_a_hop_stays_exact_and_a_press_leaves_by_its_ends() {
    for (direction, end) in [(Direction::Back, "0"), (Direction::Forward, "7")] {
        let mut model = open("n=4&block=3&step=5");
        assert_eq!(caption(&model), "Move 5 of 15: disk 1, C → A");
        transport(&mut model, TransportAction::Nudge(direction));
        assert_eq!(step(&model), end);
    }
}

#[test]
fn a_drag_carries_the_block_and_lets_it_go_at_the_nearer_end() {
    for (value, end) in [("1000", Step::ZERO), ("4000", Step::ones(63))] {
        let mut model = open("n=64&block=63");
        model.apply(Action::Slider(SliderAction::Grab));
        model.apply(Action::Slider(SliderAction::Slide(value.to_owned())));
        let share = value.parse::<f32>().unwrap() / 5000.0;
        assert!((model.board().unwrap().progress - share).abs() < 0.001);
        model.apply(Action::Slider(SliderAction::Release));
        assert_eq!(*model.step(), end);
    }
}

#[test]
fn other_stops_forget_the_event_but_keep_the_step() {
    for action in [
        TransportAction::SetBy(By::Move),
        TransportAction::SetBlock(2),
    ] {
        let mut model = open("n=3&by=call&step=3&event=2");
        transport(&mut model, action);
        assert_eq!(step(&model), "3");
        assert_eq!(model.options().event, 0);
    }
}

#[test]
fn an_event_attribute_that_a_new_step_outdates_is_no_error() {
    let mut model = open("n=3&step=3&event=2");
    let fields = Box::new(Fields::from_query("n=3&step=1&event=2"));
    let set = vec![anystep_solver::Field::Step];
    model.apply(Action::Configure { fields, set });
    assert_eq!(errors(&model), Vec::<String>::new());
    assert_eq!(caption(&model), "Move 1 of 7: disk 1, A → C");
}

#[test]
fn a_clicker_steps_in_full_screen_wherever_the_focus_is() {
    let model = open("n=3");
    let key = |name, is_presenting| Key {
        name,
        is_presenting,
        ..Key::default()
    };
    for focus in [Focus::Slider, Focus::StepField, Focus::Button, Focus::Other] {
        for (name, direction) in [
            ("PageDown", Direction::Forward),
            ("PageUp", Direction::Back),
        ] {
            let nudge = Action::Transport(TransportAction::Nudge(direction));
            assert_eq!(
                outcome(&model, key(name, true), focus),
                KeyOutcome::Act(nudge)
            );
        }
    }
    assert_eq!(
        outcome(&model, key("PageDown", false), Focus::Other),
        KeyOutcome::LeaveToHost
    );
}

#[test]
fn panels_open_and_close_one_by_one() {
    let mut model = open("n=3&panels=bits");
    model.apply(Action::Panel(PanelAction::Toggle(Panel::Tree)));
    assert_eq!(model.panels(), [Panel::Tree, Panel::Bits]);
    for panel in [Panel::Tree, Panel::Bits] {
        model.apply(Action::Panel(PanelAction::Toggle(panel)));
    }
    assert!(model.options().fields().to_query().ends_with("panels=none"));
}

#[test]
fn an_event_attribute_alone_counts_from_the_step_on_show() {
    let mut model = open("n=3&by=call");
    transport(&mut model, TransportAction::SeekText("4".to_owned()));
    let fields = Box::new(Fields::from_query("n=3&by=call&event=1"));
    let set = vec![Field::Event];
    model.apply(Action::Configure { fields, set });
    assert_eq!(caption(&model), "Call: 2 disks · B → C");
}

#[test]
fn by_call_step_over_and_step_out_end_at_a_return() {
    let cases = [
        (
            "event=1",
            ZoomAction::StepOver,
            "Return from: 2 disks · A → B",
        ),
        (
            "event=3",
            ZoomAction::StepOver,
            "Move 1 of 7: disk 1, A → C",
        ),
        (
            "step=4",
            ZoomAction::StepOut,
            "Return from: 3 disks · A → C",
        ),
        ("step=5", ZoomAction::StepOut, "Return from: 1 disk · B → A"),
        (
            "step=4&range=..6",
            ZoomAction::StepOut,
            "Move 6 of 7: disk 2, B → C",
        ),
    ];
    for (place, action, reached) in cases {
        let mut model = open(&format!("n=3&by=call&{place}"));
        model.apply(Action::Zoom(action));
        assert_eq!(caption(&model), reached, "{place}");
    }
}

#[test]
fn a_range_enters_no_call_that_it_cannot_play() {
    let captions = press_through(&mut open("n=3&range=2..4&by=call"), Direction::Forward);
    assert_eq!(captions.last().unwrap(), "Move 4 of 7: disk 3, A → C");
}
