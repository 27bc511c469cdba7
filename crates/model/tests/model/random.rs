//! Any actions in any order leave a model that can be shown, and whose board follows the rules.

use crate::open;
use anystep_model::{
    Action, AttemptAction, ExerciseAction, FieldAction, FollowAction, Model, PanelAction,
    SliderAction, TransportAction, ZoomAction,
};
use anystep_scene::{Hit, Point, Size, Touched};
use anystep_solver::{By, CATALOGUE, Direction, Fields, ListingKind, Mode, Options, Panel, Speed};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub fn queries() -> impl Strategy<Value = String> {
    let extras = select(&[
        "",
        "range=1..3",
        "mode=try",
        "loop&autoplay",
        "panels=calls",
        "step=end",
        "by=call&event=1&panels=tree,code",
        "block=3&range=1..",
        "by=call&listing=state&panels=tree,code,calls",
    ]);
    let sizes = select(&[0, 1, 3, 4, 5, 12, 64, 150]);
    (select(CATALOGUE), sizes, extras)
        .prop_map(|(kind, n, extra)| format!("puzzle={}&n={n}&{extra}", kind.name))
}

fn plain_actions() -> Vec<Action> {
    let mut actions = vec![
        Action::SetMode(Mode::Try),
        Action::SetMode(Mode::Watch),
        Action::Exercise(ExerciseAction::Begin(Mode::Write)),
        Action::Exercise(ExerciseAction::Begin(Mode::Predict)),
        Action::Exercise(ExerciseAction::AnswerLevel),
        Action::ShowRecursion { opens_panels: true },
        Action::Transport(TransportAction::PlayOrPause),
        Action::Transport(TransportAction::First),
        Action::Transport(TransportAction::Last),
        Action::Transport(TransportAction::SetSpeed(Speed::parse("2^50").unwrap())),
        Action::Transport(TransportAction::SetBy(By::Call)),
        Action::Transport(TransportAction::SetBy(By::Move)),
        Action::Transport(TransportAction::SetBlock(1)),
        Action::Transport(TransportAction::SetBlock(4)),
        Action::Slider(SliderAction::Grab),
        Action::Slider(SliderAction::Release),
        Action::Slider(SliderAction::Touch(Point::default())),
        Action::Slider(SliderAction::MoveFinger(Point::new(30.0, 0.0))),
        Action::Slider(SliderAction::MoveFinger(Point::new(0.0, 30.0))),
        Action::Slider(SliderAction::Cancel),
        Action::Panel(PanelAction::Toggle(Panel::Calls)),
        Action::Panel(PanelAction::PageCalls(1)),
        Action::Panel(PanelAction::PageCalls(0)),
        Action::Panel(PanelAction::MoreFrames),
        Action::Panel(PanelAction::SetListing(ListingKind::Solve)),
        Action::Panel(PanelAction::SetListing(ListingKind::Move)),
        Action::Panel(PanelAction::SetListing(ListingKind::State)),
        Action::Field(FieldAction::Commit),
        Action::Follow(FollowAction::Toggle),
    ];
    let zooms = [
        ZoomAction::In,
        ZoomAction::Out,
        ZoomAction::StepOver,
        ZoomAction::StepOut,
    ];
    actions.extend(zooms.map(Action::Zoom));
    let attempts = [
        AttemptAction::Undo,
        AttemptAction::Redo,
        AttemptAction::Hint,
        AttemptAction::Return,
        AttemptAction::Finish,
        AttemptAction::Cancel,
        AttemptAction::Abandon,
        AttemptAction::Pause,
        AttemptAction::StartAgain,
        AttemptAction::TakeOver,
        AttemptAction::Drag(Point { x: 99.0, y: 9.0 }),
    ];
    actions.extend(attempts.map(Action::Attempt));
    for direction in [Direction::Back, Direction::Forward] {
        actions.extend([
            Action::Transport(TransportAction::Nudge(direction)),
            Action::Slider(SliderAction::Leap(direction)),
            Action::Follow(FollowAction::Jump(direction)),
            Action::Attempt(AttemptAction::MoveCursor(direction)),
        ]);
    }
    actions
}

pub fn actions() -> impl Strategy<Value = Action> {
    let on_spots = (0..12u32).prop_flat_map(|spot| {
        let press = |touched| AttemptAction::Press(Hit { spot, touched }, Point::default());
        select(vec![
            AttemptAction::Choose(spot),
            AttemptAction::Choose(spot % 3),
            AttemptAction::Release(Some(spot)),
            press(Touched::Nothing),
            press(Touched::Disk(spot)),
            press(Touched::Area {
                is_near_left_edge: true,
            }),
        ])
    });
    let configure = |query: String| {
        let fields = Box::new(Fields::from_query(&query));
        let set = fields.iter().map(|(name, _)| name).collect();
        Action::Configure { fields, set }
    };
    prop_oneof![
        30 => select(plain_actions()),
        20 => on_spots.prop_map(Action::Attempt),
        8 => (0..250_000u32).prop_map(|micros| Action::Tick { micros }),
        3 => "[0-9]{1,4}\\.[0-9]".prop_map(|value| Action::Slider(SliderAction::Slide(value))),
        2 => "[0-9]{1,2}|end|x".prop_map(|text| Action::Field(FieldAction::Type(text))),
        1 => "[0-9]{1,2}|x".prop_map(|text| Action::Follow(FollowAction::Typed(text))),
        1 => (0..70u32).prop_map(|place| Action::Panel(PanelAction::FlipBit(place))),
        1 => queries().prop_map(configure),
    ]
}

fn check(model: &Model) {
    assert_eq!(Options::parse(&model.options().fields()).err(), None);
    let options = model.options();
    assert!(options.range.contains(&options.step));
    assert!(model.slider().window.contains(&options.step));
    let board = model.board().unwrap();
    assert!(
        !board
            .draw(Size {
                width: 300.0,
                height: 200.0
            })
            .shapes
            .is_empty()
    );

    let position = model.position().unwrap();
    let Some(attempt) = model.attempt() else {
        assert_eq!(
            options.puzzle.state_at(&options.step).unwrap(),
            position.state
        );
        assert_eq!(model.calls(5).rows.is_empty(), options.step.is_zero());
        return;
    };
    assert!(!model.attempt_view().unwrap().status.text.is_empty());
    // Each position of an attempt follows from the one before by a legal move.
    match attempt.frame(&position.number.less(1)) {
        Some(mut before) if before.number != position.number => {
            options
                .puzzle
                .rules()
                .play(&mut before.state, position.played.unwrap())
                .unwrap();
            assert_eq!(before.state, position.state);
        }
        _ => assert_eq!(
            options.puzzle.state_at(attempt.origin()).unwrap(),
            position.state
        ),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_actions_keep_the_model_whole(query in queries(), actions in prop::collection::vec(actions(), 80)) {
        let mut model = open(&query);
        for action in actions {
            model.apply(action);
            check(&model);
        }
    }
}
