//! The playhead, the speeds and the slider's arithmetic.

use crate::FRAME_MICROS;
use anystep_model::{Command, MoveProgress, Pace, Playhead, Stops, offered_speeds, slider};
use anystep_solver::{Direction, Range, Speed, Step};
use std::collections::HashSet;

const FRAME: Command = Command::Tick {
    micros: FRAME_MICROS,
};

struct Clockwork {
    playhead: Playhead,
    speed: Speed,
    looping: bool,
}

impl Clockwork {
    fn new(disks: u32, speed: &str) -> Clockwork {
        Clockwork {
            playhead: Playhead::new(Range::whole(&Step::ones(disks)), &Step::ZERO),
            speed: Speed::parse(speed).unwrap(),
            looping: false,
        }
    }

    fn pace(&self) -> Pace<'_> {
        Pace {
            speed: &self.speed,
            looping: self.looping,
            reduces_motion: false,
            stops: Stops::EveryMove,
        }
    }

    fn apply(&mut self, command: Command, times: u32) {
        let mut playhead = self.playhead.clone();
        for _ in 0..times {
            playhead.apply(command.clone(), self.pace());
        }
        self.playhead = playhead;
    }

    #[track_caller]
    fn assert_shows(&self, number: u32, progress: f32) {
        let number = number.into();
        assert_eq!(
            self.playhead.moment(self.pace()),
            MoveProgress {
                number,
                progress,
                hop: None
            }
        );
    }
}

#[test]
fn rapid_steps_never_queue() {
    let mut clockwork = Clockwork::new(64, "0.1");
    clockwork.apply(Command::Nudge(Direction::Forward), 1000);
    clockwork.assert_shows(1000, 0.0);
    clockwork.apply(FRAME, 24);
    clockwork.assert_shows(1000, 1.0);
    assert!(!clockwork.playhead.wants_ticks());
}

#[test]
fn turning_round_carries_on_from_the_same_place() {
    let mut clockwork = Clockwork::new(3, "1.5");
    clockwork.apply(Command::Nudge(Direction::Forward), 1);
    clockwork.apply(Command::Tick { micros: 95_000 }, 1);
    clockwork.assert_shows(1, 0.25);
    clockwork.apply(Command::Nudge(Direction::Back), 1);
    clockwork.assert_shows(1, 0.25);
    assert_eq!(clockwork.playhead.step(), &Step::ZERO);
}

#[test]
fn playback_keeps_its_speed_and_stops_or_loops_at_the_end() {
    for (looping, final_step) in [(false, 15u32), (true, 1)] {
        let mut clockwork = Clockwork {
            looping,
            ..Clockwork::new(4, "1.5")
        };
        clockwork.apply(Command::Play, 1);
        clockwork.apply(FRAME, 250);
        clockwork.assert_shows(6, 1.0);
        clockwork.apply(FRAME, 450);
        assert_eq!(clockwork.playhead.step(), &final_step.into());
        assert_eq!(clockwork.playhead.wants_ticks(), looping);
    }
}

#[test]
fn fast_playback_keeps_the_small_disks_moving() {
    let mut clockwork = Clockwork::new(64, "2^50");
    clockwork.apply(Command::Play, 1);
    let mut low_bits = HashSet::new();
    for _ in 0..200 {
        clockwork.apply(
            Command::Tick {
                micros: 1_000_000 / 64,
            },
            1,
        );
        low_bits.insert(clockwork.playhead.step().remainder(256));
    }
    assert_eq!(low_bits.len(), 200);
}

#[test]
fn the_slider_reaches_both_ends_exactly_and_keeps_its_order() {
    for disks in [0, 1, 3, 10, 64, 10_000] {
        let mut clockwork = Clockwork::new(disks, "1");
        let window = clockwork.playhead.range().clone();
        let ticks = slider::ticks(&window);
        let mut last = None;
        for tick in (0..ticks).step_by(37).chain([ticks]) {
            clockwork.apply(slider::drag(&window, &tick.to_string()).unwrap(), 1);
            clockwork.apply(Command::Release, 1);
            let step = Some(clockwork.playhead.step().clone());
            assert!(step > last);
            last = step;
            let value = slider::value(&window, &clockwork.playhead, clockwork.pace());
            assert!((value.parse::<f64>().unwrap() - f64::from(tick)).abs() < 0.01);
        }
        assert_eq!(last, Some(window.last));
    }
}

#[test]
fn a_value_that_no_slider_has_is_not_taken_for_the_start() {
    let window = Range::whole(&7u32.into());
    assert_eq!(slider::drag(&window, "soon"), None);
    assert_eq!(
        slider::drag(&window, "1.5e-7"),
        Some(Command::Drag {
            step: Step::ZERO,
            to_go: 0
        })
    );
}

#[test]
fn the_speeds_on_offer_suit_the_range() {
    let offered = |moves: u32, current| {
        let offers = offered_speeds(
            &Range::whole(&moves.into()),
            &Speed::parse(current).unwrap(),
        );
        let spelled = offers.iter().map(|offer| {
            let mark = if offer.takes_a_minute { "!" } else { "" };
            format!("{}{mark}", offer.speed)
        });
        spelled.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(offered(7, "1.5"), "0.5 1.5 4 10");
    assert_eq!(offered(600, "2"), "0.5 1.5 2 4 10");
    assert_eq!(offered(120_000, "4"), "0.5 1.5 4 10 100 1000 2000!");
}
