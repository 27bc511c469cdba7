//! The reader's own moves, from the step at which they took over.

use super::guide::WayOn;
use crate::{Command, Pace, Playhead};
use anystep_scene::Position;
use anystep_solver::{Move, Range, Step, Transcript, Turn};

/// What one Undo takes back.
pub(super) enum Way {
    One(Move),
    /// "Finish it for me", however long.
    Finish(WayOn),
}

struct Leg {
    steps: Range,
    way: Way,
}

/// Its steps count on from the step taken over, and undo and redo move a playhead along them.
pub(super) struct Route {
    origin: Position,
    legs: Vec<Leg>,
    playhead: Playhead,
}

impl Route {
    pub fn new(origin: Position) -> Route {
        let step = &origin.number;
        let range = Range {
            first: step.clone(),
            last: step.clone(),
        };
        Route {
            playhead: Playhead::new(range, step),
            origin,
            legs: Vec::new(),
        }
    }

    pub fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    pub fn command(&mut self, command: Command, pace: Pace) {
        // The `loop` option is about the solution.
        self.playhead.apply(
            command,
            Pace {
                looping: false,
                ..pace
            },
        );
        // A finish ends where it is paused, so that Redo comes back to there.
        let here = self.playhead.step();
        if !self.playhead.is_playing()
            && let Some(leg) = self.legs.last_mut()
            && leg.steps.first < *here
            && *here < leg.steps.last
        {
            leg.steps.last = here.clone();
            self.playhead.end_range_here();
        }
    }

    pub fn origin(&self) -> &Position {
        &self.origin
    }

    pub fn has_legs(&self) -> bool {
        !self.legs.is_empty()
    }

    /// Those that lead to the position on show.
    fn legs_taken(&self) -> impl Iterator<Item = &Leg> {
        let here = self.playhead.step();
        self.legs
            .iter()
            .take_while(move |leg| leg.steps.first < *here)
    }

    /// How many of the moves that lead here the reader made by hand.
    pub fn moves_by_hand(&self) -> Step {
        let by_hand = self
            .legs_taken()
            .filter(|leg| matches!(leg.way, Way::One(_)));
        Step::from(by_hand.count() as u64)
    }

    pub fn ends_with_finish(&self) -> bool {
        let last = self.legs_taken().last();
        last.is_some_and(|leg| matches!(leg.way, Way::Finish(_)))
    }

    /// A finish that is under way ends at the position on show.
    pub fn transcript(&self) -> Transcript {
        let here = self.playhead.step();
        let turn = |leg: &Leg| match leg.way {
            Way::One(played) => Turn::Move(played.into()),
            Way::Finish(_) if leg.steps.first < *here => {
                Turn::Finish(leg.steps.nearest(here).since(&leg.steps.first))
            }
            Way::Finish(_) => Turn::Finish(leg.steps.moves()),
        };
        Transcript {
            from: self.origin.number.clone(),
            turns: self.legs.iter().map(turn).collect(),
            undone: self.legs.len() - self.legs_taken().count(),
        }
    }

    /// `None` off the route.
    pub fn frame(&self, number: &Step) -> Option<Position> {
        if !self.playhead.range().contains(number) {
            return None;
        }
        let mut frame = self.origin.clone();
        let legs = &self.legs[..self.legs.partition_point(|leg| leg.steps.first < *number)];
        // Part of a solution gives its own positions, whatever came before it.
        let is_of_solution = |leg: &Leg| matches!(leg.way, Way::Finish(WayOn::Rest { .. }));
        let first_needed = legs.iter().rposition(is_of_solution).unwrap_or_default();
        for leg in &legs[first_needed..] {
            match &leg.way {
                Way::One(played) => {
                    frame.state.force(*played);
                    frame.played = Some(*played);
                }
                Way::Finish(way) => {
                    let done = leg.steps.nearest(number).since(&leg.steps.first);
                    frame = way.advance(frame, &done)?;
                }
            }
        }
        frame.number = number.clone();
        Some(frame)
    }

    /// The moves from the step taken over, with those that could be redone.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.legs.iter().flat_map(|leg| {
            let count = leg.steps.moves().to_u32().unwrap_or(u32::MAX);
            let moves: Box<dyn Iterator<Item = Move>> = match &leg.way {
                Way::One(played) => Box::new(std::iter::once(*played)),
                Way::Finish(way) => way.moves(),
            };
            moves.take(count as usize)
        })
    }

    /// Drops what could have been redone, and adds another way on from here.
    pub fn branch(&mut self, way: Way, pace: Pace) {
        self.command(Command::Pause, pace);
        let here = self.playhead.step().clone();
        self.legs.retain(|leg| leg.steps.first < here);
        let last = match &way {
            Way::One(_) => here.more(1),
            Way::Finish(way) => here.plus(&way.length()),
        };
        self.playhead.set_range(Range {
            first: self.origin.number.clone(),
            last: last.clone(),
        });
        self.legs.push(Leg {
            steps: Range { first: here, last },
            way,
        });
    }

    /// The steps that Undo would pass through, nearest first.
    pub fn earlier_steps(&self) -> impl Iterator<Item = &Step> {
        let starts = self.legs.iter().rev().map(|leg| &leg.steps.first);
        starts.filter(|start| *start < self.playhead.step())
    }

    pub fn go_to(&mut self, step: Step, pace: Pace) {
        self.command(Command::Pause, pace);
        self.command(Command::Seek(step), pace);
    }

    pub fn undo(&mut self, pace: Pace) {
        let earlier = self.earlier_steps().next().cloned();
        if let Some(step) = earlier {
            self.go_to(step, pace);
        }
    }

    pub fn redo(&mut self, pace: Pace) {
        self.command(Command::Pause, pace);
        let here = self.playhead.step();
        if let Some(leg) = self.legs.iter().find(|leg| leg.steps.last > *here) {
            self.go_to(leg.steps.last.clone(), pace);
        }
    }
}
