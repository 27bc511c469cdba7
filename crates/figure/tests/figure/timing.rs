//! Where an animation stops, and for how long.

use crate::{figure, model};
use anystep_figure::{AnimationFrame, ExportError};
use anystep_model::{Action, Place, TransportAction};
use anystep_solver::Direction;

/// Where Forward takes the player, from the first step until it is disabled.
fn players_stops(query: &str) -> Vec<Place> {
    let mut model = model(query);
    model.apply(Action::Transport(TransportAction::First));
    let mut stops = Vec::new();
    loop {
        stops.push(Place {
            step: model.step().clone(),
            event: model.options().event,
        });
        if !model.transport().can_advance {
            return stops;
        }
        model.apply(Action::Transport(TransportAction::Nudge(
            Direction::Forward,
        )));
    }
}

#[test]
fn an_animation_stops_where_the_player_does() {
    for (query, count) in [
        ("n=3&step=5", 8),
        // Seven calls, each entered and left.
        ("n=3&by=call", 22),
        ("n=64&block=63", 4),
        ("n=3&moves=AB AC BC&by=call&block=2", 4),
        ("n=4&block=2&range=1..9", 6),
        ("n=3&block=2&by=call", 10),
        ("puzzle=stones&n=5&block=4", 8),
    ] {
        let frames = figure(query).animation_frames().unwrap().into_iter();
        let rests: Vec<Place> = frames
            .filter(|frame| frame.progress == 1.0)
            .map(|frame| frame.place)
            .collect();
        assert_eq!(rests, players_stops(query), "{query}");
        assert_eq!(rests.len(), count, "{query}");
    }
}

#[test]
fn an_animation_has_at_most_512_moves_and_2048_stops() {
    let refusal = |query| figure(query).animation_frames().err();
    assert_eq!(refusal("n=10&range=0..512"), None);
    assert_eq!(
        refusal("n=10&range=0..513"),
        Some(ExportError::TooLong(513u32.into()))
    );
    assert_eq!(refusal("n=9&by=call"), None);
    assert_eq!(
        refusal("puzzle=hanoi-cyclic&n=10000&range=end-1..end&by=call"),
        Some(ExportError::TooManyStops(2048))
    );
    assert_eq!(refusal("n=64&block=56"), None);
    assert_eq!(
        refusal("n=64&block=55"),
        Some(ExportError::TooManyStops(512))
    );
    assert_eq!(
        refusal("n=3000&by=call&range=0..1"),
        Some(ExportError::TooManyStops(2048))
    );
}

#[test]
fn a_move_and_a_call_each_take_a_strides_time() {
    let frames = figure("n=3&speed=3&by=call").animation_frames().unwrap();
    for event in [0, 1] {
        let step = 2u32.into();
        let place = Place { step, event };
        let there = frames.iter().filter(|frame| frame.place == place);
        assert_eq!(there.map(|frame| frame.millis).sum::<u32>(), 333);
    }
}

#[test]
fn a_limited_speed_is_told() {
    let notice = |speed| figure(&format!("speed={speed}")).speed_notice();
    for speed in ["0.1", "1.5", "50"] {
        assert_eq!(notice(speed), None);
    }
    for (speed, played) in [("0.099", "0.1"), ("50.001", "50"), ("2^70", "50")] {
        let expected =
            format!("An animation plays 0.1 to 50 moves a second, so this one plays at {played}.");
        assert_eq!(notice(speed), Some(expected));
    }
}

#[test]
fn a_long_animation_or_a_tall_tower_gets_fewer_frames_of_a_move() {
    let frames = |query| figure(query).animation_frames().unwrap().len() - 1;
    assert_eq!(frames("n=24&range=0..64"), 64 * 16);
    assert_eq!(frames("n=25&range=0..64"), 64 * 8);
    assert_eq!(frames("n=24&range=0..65"), 65 * 8);
}

#[test]
fn a_gif_keeps_to_300_frames_where_one_for_each_stop_would() {
    let frames = |query| figure(query).gif_frames().unwrap().len();
    assert_eq!(frames("n=4"), 1 + 15 * 16);
    assert_eq!(frames("n=5"), 1 + 31 * 9);
    assert_eq!(frames("n=5&by=call"), 1 + 2 * 31 + 31 * 7);
    assert_eq!(frames("n=9&range=0..299"), 300);
    assert_eq!(frames("n=9&range=0..300"), 1 + 300 * 8);
    assert_eq!(frames("n=0"), 1);
    let millis = |frames: Vec<AnimationFrame>| {
        frames
            .iter()
            .map(|frame| frame.millis)
            .take(frames.len() - 1)
            .sum::<u32>()
    };
    let five = figure("n=5");
    let (gif, svg) = (
        millis(five.gif_frames().unwrap()),
        millis(five.animation_frames().unwrap()),
    );
    assert!(gif.abs_diff(svg) < 100, "{gif} {svg}");
}
