//! The playhead and the slider.
#![allow(clippy::unwrap_used)]

use anystep_model::{Command, Playhead, slider};
use anystep_solver::{Direction, Range, Speed, Step};

const FRAME: Command = Command::Tick(16_000);

fn playhead(disks: u32, speed: &str) -> Playhead {
    let mut playhead = Playhead::new(Range::whole(&Step::ones(disks)), &Step::ZERO);
    playhead.speed = Speed::parse(speed).unwrap();
    playhead
}

#[test]
fn rapid_steps_never_queue() {
    let mut playhead = playhead(64, "0.1");
    (0..1000).for_each(|_| playhead.apply(Command::Nudge(Direction::Forward)));
    assert_eq!(playhead.moment(), (1000u32.into(), 0.0));
    (0..24).for_each(|_| playhead.apply(FRAME));
    assert_eq!(
        (playhead.moment(), playhead.wants_ticks()),
        ((1000u32.into(), 1.0), false)
    );
}

#[test]
fn turning_round_carries_on_from_the_same_place() {
    let mut playhead = playhead(3, "1.5");
    [Command::Nudge(Direction::Forward), Command::Tick(95_000)]
        .into_iter()
        .for_each(|command| playhead.apply(command));
    assert_eq!(playhead.moment(), (1u32.into(), 0.25));
    playhead.apply(Command::Nudge(Direction::Back));
    assert_eq!(
        (playhead.moment(), playhead.step()),
        ((1u32.into(), 0.25), &Step::ZERO)
    );
}

#[test]
fn playback_keeps_its_speed_and_stops_or_loops_at_the_end() {
    let mut playhead = playhead(4, "1.5");
    playhead.apply(Command::Play);
    (0..250).for_each(|_| playhead.apply(FRAME));
    assert_eq!(playhead.moment(), (6u32.into(), 1.0));
    let mut looping = playhead.clone();
    looping.looping = true;
    (0..450).for_each(|_| {
        [&mut playhead, &mut looping]
            .into_iter()
            .for_each(|playhead| playhead.apply(FRAME))
    });
    assert_eq!(
        (playhead.step(), playhead.wants_ticks()),
        (&15u32.into(), false)
    );
    assert_eq!((looping.step(), looping.is_playing()), (&1u32.into(), true));
}

#[test]
fn fast_playback_keeps_the_small_disks_moving() {
    let mut playhead = playhead(64, "2^50");
    playhead.apply(Command::Play);
    let low_bits = (0..200).map(|_| {
        playhead.apply(Command::Tick(15_625));
        playhead.step().remainder(256)
    });
    assert_eq!(
        low_bits.collect::<std::collections::HashSet<_>>().len(),
        200
    );
}

#[test]
fn the_slider_reaches_both_ends_exactly_and_keeps_its_order() {
    for disks in [0, 1, 3, 10, 64, 10_000] {
        let mut playhead = playhead(disks, "1");
        let (window, mut last) = (playhead.range().clone(), Step::ZERO);
        let ticks = slider::ticks(&window);
        for tick in (0..ticks).step_by(37).chain([ticks]) {
            playhead.apply(slider::drag(&window, &tick.to_string()));
            playhead.apply(Command::Release);
            assert!(*playhead.step() > last || tick == 0);
            assert!(
                (slider::value(&window, &playhead).parse::<f64>().unwrap() - f64::from(tick)).abs()
                    < 0.01
            );
            last = playhead.step().clone();
        }
        assert_eq!(last, window.last);
    }
}
