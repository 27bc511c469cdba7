//! Calls and returns computed from the step, against a recursion that is really run.

use crate::support::{puzzle, small, variants};
use anystep_solver::{Call, CallState, Event, Node, Puzzle, Step, Walk};

/// One stop of a run.
#[derive(Debug)]
struct Stop {
    step: u32,
    event: u32,
    latest: Event,
    open: Vec<Call>,
}

struct Run<'a> {
    puzzle: &'a dyn Puzzle,
    block: u32,
    open: Vec<Call>,
    stops: Vec<Stop>,
}

impl Run<'_> {
    fn of(puzzle: &dyn Puzzle, block: u32) -> Vec<Stop> {
        let start = Stop {
            step: 0,
            event: 0,
            latest: Event::Start,
            open: Vec::new(),
        };
        let mut run = Run {
            puzzle,
            block,
            open: Vec::new(),
            stops: vec![start],
        };
        run.call(puzzle.root().clone());
        run.stops
    }

    fn note(&mut self, latest: Event, moves: u32) {
        let before = self.stops.last().unwrap();
        self.stops.push(Stop {
            step: before.step + moves,
            event: if moves > 0 { 0 } else { before.event + 1 },
            latest,
            open: self.open.clone(),
        });
    }

    fn call(&mut self, call: Call) {
        if call.moves.is_zero() {
            return;
        }
        self.open.push(call.clone());
        self.note(Event::Entered, 0);
        if self.block > 1 && call.task.is_whole_tower() && call.task.size() <= self.block {
            self.note(Event::Moved, small(&call.moves));
        } else {
            for part in self.puzzle.split(&call) {
                match part.node(self.stops.last().unwrap().step.into()) {
                    Node::Call(inner) => self.call(inner),
                    Node::Move(_) => self.note(Event::Moved, 1),
                }
            }
        }
        self.open.pop();
        self.note(Event::Returned, 0);
    }
}

fn check(query: &str, block: u32) {
    let puzzle = puzzle(query);
    let walk = Walk::new(&*puzzle, block);
    let stops = Run::of(&*puzzle, block);
    for (index, stop) in stops.iter().enumerate() {
        let context = format!("{query}&block={block}: {stop:?}");
        let step = Step::from(stop.step);
        let open = walk.open_calls(&step, stop.event);
        assert_eq!(open.latest, stop.latest, "{context}");
        assert_eq!(
            puzzle.calls_at(&open.number, 0, open.depth).calls,
            stop.open,
            "{context}"
        );
        if stops.get(index + 1).is_none_or(|next| next.event == 0) {
            assert_eq!(walk.events_after(&step), stop.event, "{context}");
        }
        if stop.latest != Event::Entered {
            continue;
        }
        let call = stop.open.last().unwrap();
        let level = stop.open.len() as u32 - 1;
        assert_eq!(walk.entry_of(call, level), stop.event, "{context}");
        for (other_index, other) in stops.iter().enumerate() {
            let state = if other.open.contains(call) {
                CallState::Open
            } else if other_index < index {
                CallState::Later
            } else {
                CallState::Done
            };
            let then = walk.open_calls(&other.step.into(), other.event);
            assert_eq!(then.state_of(call, level), state, "{context} at {other:?}");
        }
    }
}

#[test]
fn every_stop_matches_a_real_run() {
    let stones = [9, 13]
        .into_iter()
        .flat_map(variants)
        .filter(|query| query.contains("stones"));
    for query in (0..=4).flat_map(variants).chain(stones) {
        for block in 1..=4 {
            check(&query, block);
        }
    }
}

#[test]
fn nothing_happens_between_the_moves_of_a_hop() {
    let puzzle = puzzle("n=4");
    let walk = Walk::new(&*puzzle, 3);
    for step in 1..7u32 {
        assert_eq!(walk.events_after(&step.into()), 0);
        assert_eq!(walk.open_calls(&step.into(), 0).depth, 2);
    }
}

#[test]
fn the_largest_puzzles_are_walked_from_the_step() {
    let tower = puzzle("n=10000");
    let walk = Walk::new(&*tower, 1);
    assert_eq!(walk.events_after(&Step::ZERO), 10_000);
    assert_eq!(walk.events_after(&Step::ones(9999)), 9999);
    let row = puzzle("puzzle=stones&n=100000");
    assert_eq!(Walk::new(&*row, 1).events_after(row.total()), 99_997);
}
