//! A reader's own moves, from the step at which they took over.

use crate::{Command, Playhead};
use anystep_scene::Frame;
use anystep_solver::{Illegal, Move, Puzzle, Range, State, Step, shortest_way};
use std::rc::Rc;

#[derive(Clone)]
enum Way {
    One(Move),
    /// "Finish it for me": a whole solution, however long, as one entry.
    Shortest(Rc<dyn Puzzle>),
}

#[derive(Clone)]
struct Leg {
    steps: Range,
    way: Way,
}

/// What to tell a reader who asks for a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The first move of a shortest way to the goal.
    Shortest(Move),
    /// The next move of the puzzle's own solution, which the reader is on.
    Follow(Move),
    /// The reader left the solution at this step of the attempt.
    Return(Step),
}

/// Its steps count on from the step taken over, and undo and redo move a playhead along them.
#[derive(Clone)]
pub struct Attempt {
    puzzle: Rc<dyn Puzzle>,
    legs: Vec<Leg>,
    pub playhead: Playhead,
}

impl Attempt {
    pub fn new(puzzle: Rc<dyn Puzzle>, from: &Playhead) -> Attempt {
        let mut playhead = from.clone();
        playhead.rest();
        playhead.set_range(Range {
            first: from.step().clone(),
            last: from.step().clone(),
        });
        playhead.looping = false;
        Attempt {
            puzzle,
            legs: Vec::new(),
            playhead,
        }
    }

    pub fn frame(&self, number: &Step) -> Frame {
        let begun = &self.legs[..self.legs.partition_point(|leg| leg.steps.first < *number)];
        let mut frame = Frame::of(&*self.puzzle, &self.playhead.range().first);
        for leg in begun {
            match &leg.way {
                Way::One(played) => {
                    frame.state.force(*played);
                    frame.played = Some(*played);
                }
                Way::Shortest(way) => {
                    frame = Frame::of(&**way, &leg.steps.nearest(number).since(&leg.steps.first))
                }
            }
        }
        Frame {
            number: number.clone(),
            ..frame
        }
    }

    pub fn state(&self) -> State {
        self.frame(self.playhead.step()).state
    }

    /// Drops what could have been redone, and goes on another way.
    fn branch(&mut self, moves: &Step, way: Way) {
        let here = self.playhead.step().clone();
        while self.legs.pop_if(|leg| leg.steps.first >= here).is_some() {}
        if let Some(leg) = self.legs.last_mut() {
            leg.steps.last = here.clone();
        }
        let last = here.plus(moves);
        self.playhead.apply(Command::Pause);
        self.playhead.set_range(Range {
            first: self.playhead.range().first.clone(),
            last: last.clone(),
        });
        self.legs.push(Leg {
            steps: Range { first: here, last },
            way,
        });
    }

    /// # Errors
    /// The rule that the move breaks.
    pub fn play(&mut self, played: Move) -> Result<(), Illegal> {
        self.puzzle.rules().play(&mut self.state(), played)?;
        self.branch(&1u32.into(), Way::One(played));
        self.redo();
        Ok(())
    }

    pub fn go_to(&mut self, step: Step) {
        self.playhead.apply(Command::Pause);
        self.playhead.apply(Command::Seek(step));
    }

    pub fn undo(&mut self) {
        if let Some(leg) = self
            .legs
            .iter()
            .rfind(|leg| leg.steps.first < *self.playhead.step())
        {
            self.go_to(leg.steps.first.clone());
        }
    }

    pub fn redo(&mut self) {
        if let Some(leg) = self
            .legs
            .iter()
            .find(|leg| leg.steps.last > *self.playhead.step())
        {
            self.go_to(leg.steps.last.clone());
        }
    }

    /// The fewest moves from a position to the goal, where that is known exactly.
    pub fn moves_left(&self, state: &State) -> Option<Step> {
        shortest_way(self.puzzle.rules(), state).map(|way| way.total().clone())
    }

    /// `None` once solved.
    pub fn advice(&self) -> Option<Advice> {
        let state = self.state();
        if let Some(way) = shortest_way(self.puzzle.rules(), &state) {
            return way.move_at(&1u32.into()).map(Advice::Shortest);
        }
        if let Some(step) = self.puzzle.step_of(&state) {
            return self.puzzle.move_at(&step.more(1)).map(Advice::Follow);
        }
        let mut earlier = self
            .legs
            .iter()
            .rev()
            .map(|leg| &leg.steps.first)
            .filter(|step| *step < self.playhead.step());
        earlier
            .find(|step| self.puzzle.step_of(&self.frame(step).state).is_some())
            .cloned()
            .map(Advice::Return)
    }

    /// Plays a shortest way from here, if one is known.
    pub fn finish(&mut self) {
        if let Some(way) =
            shortest_way(self.puzzle.rules(), &self.state()).filter(|way| !way.total().is_zero())
        {
            self.branch(&way.total().clone(), Way::Shortest(way));
            self.playhead.apply(Command::Play);
        }
    }
}
