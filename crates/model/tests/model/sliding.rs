//! A finger on the slider, and an assistive tool.

use crate::{open, run_frames, step};
use anystep_model::{Action, Model, SliderAction};
use anystep_scene::Point;

fn slide(model: &mut Model, actions: impl IntoIterator<Item = SliderAction>) {
    for action in actions {
        model.apply(Action::Slider(action));
    }
    run_frames(model, 30);
}

/// The input jumps to the finger at once.
fn touch_at(value: &str) -> [SliderAction; 2] {
    [
        SliderAction::Touch(Point::default()),
        SliderAction::Slide(value.into()),
    ]
}

#[test]
fn a_swipe_up_leaves_the_step_alone() {
    for ending in [SliderAction::Cancel, SliderAction::Release] {
        let mut model = open("n=64&step=2^63");
        slide(&mut model, touch_at("1000"));
        slide(
            &mut model,
            [SliderAction::MoveFinger(Point::new(2.0, -30.0)), ending],
        );
        assert_eq!(step(&model), (1u64 << 63).to_string());
    }
}

#[test]
fn a_tap_and_a_sideways_drag_seek() {
    let mut model = open("n=4");
    slide(&mut model, touch_at("9"));
    assert_eq!(step(&model), "0");
    slide(&mut model, [SliderAction::Release]);
    assert_eq!(step(&model), "9");
    slide(&mut model, touch_at("3"));
    slide(
        &mut model,
        [
            SliderAction::MoveFinger(Point::new(30.0, 2.0)),
            SliderAction::Slide("5".into()),
        ],
    );
    assert_eq!(step(&model), "5");
}

#[test]
fn a_drag_that_the_browser_takes_over_is_undone() {
    let mut model = open("n=4&step=2");
    slide(&mut model, touch_at("9"));
    slide(
        &mut model,
        [
            SliderAction::MoveFinger(Point::new(30.0, 2.0)),
            SliderAction::Cancel,
        ],
    );
    assert_eq!(step(&model), "2");
}

#[test]
fn one_step_of_the_input_is_one_move_at_any_size() {
    for (query, value, reached) in [
        ("n=4&step=2", "2.001", "3"),
        ("n=4&step=2", "1.999", "1"),
        ("n=64", "0.001", "1"),
    ] {
        let mut model = open(query);
        slide(&mut model, [SliderAction::Slide(value.into())]);
        assert_eq!(step(&model), reached);
    }
}

#[test]
fn a_value_that_is_repeated_after_the_release_changes_nothing() {
    for value in ["3.858", "4.218"] {
        let mut model = open("n=3");
        let input = || SliderAction::Slide(value.into());
        slide(
            &mut model,
            [
                SliderAction::Grab,
                input(),
                SliderAction::Release,
                input(),
                SliderAction::Release,
            ],
        );
        assert_eq!(step(&model), "4");
    }
}
