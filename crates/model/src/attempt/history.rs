//! The undo history of an attempt, from the step at which the reader took over.

use super::pathfinder::PathToGoal;
use crate::{Command, Pace, Playhead};
use anystep_scene::Position;
use anystep_solver::{Move, Range, Step, Transcript, Turn};

/// What one Undo takes back.
pub(super) enum EntryKind {
    One(Move),
    /// All the moves of one "Finish it for me".
    Finish(PathToGoal),
}

struct HistoryEntry {
    steps: Range,
    kind: EntryKind,
}

/// Steps count on from the one at which the reader took over. Undo and redo move a playhead along them.
pub(super) struct History {
    origin: Position,
    entries: Vec<HistoryEntry>,
    playhead: Playhead,
}

impl History {
    pub fn new(origin: Position) -> History {
        let step = &origin.number;
        let range = Range {
            first: step.clone(),
            last: step.clone(),
        };
        History {
            playhead: Playhead::new(range, step),
            origin,
            entries: Vec::new(),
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
            && let Some(entry) = self.entries.last_mut()
            && entry.steps.first < *here
            && *here < entry.steps.last
        {
            entry.steps.last = here.clone();
            self.playhead.end_range_here();
        }
    }

    pub fn origin(&self) -> &Position {
        &self.origin
    }

    pub fn has_entries(&self) -> bool {
        !self.entries.is_empty()
    }

    /// The entries that lead to the position on show.
    fn entries_done(&self) -> impl Iterator<Item = &HistoryEntry> {
        let here = self.playhead.step();
        self.entries
            .iter()
            .take_while(move |entry| entry.steps.first < *here)
    }

    /// How many of the moves that lead here the reader made by hand.
    pub fn moves_by_hand(&self) -> Step {
        let by_hand = self
            .entries_done()
            .filter(|entry| matches!(entry.kind, EntryKind::One(_)));
        Step::from(by_hand.count() as u64)
    }

    pub fn ends_with_finish(&self) -> bool {
        let last = self.entries_done().last();
        last.is_some_and(|entry| matches!(entry.kind, EntryKind::Finish(_)))
    }

    /// A finish that is under way ends at the position on show.
    pub fn transcript(&self, from: Step, block: u32) -> Transcript {
        let here = self.playhead.step();
        let turn = |entry: &HistoryEntry| match entry.kind {
            EntryKind::One(played) => Turn::Move(played.into()),
            EntryKind::Finish(_) if entry.steps.first < *here => {
                Turn::Finish(entry.steps.nearest(here).since(&entry.steps.first))
            }
            EntryKind::Finish(_) => Turn::Finish(entry.steps.moves()),
        };
        Transcript {
            from,
            block,
            turns: self.entries.iter().map(turn).collect(),
            undone: self.entries.len() - self.entries_done().count(),
        }
    }

    /// Returns `None` for a step outside the history.
    pub fn frame(&self, number: &Step) -> Option<Position> {
        if !self.playhead.range().contains(number) {
            return None;
        }
        let mut frame = self.origin.clone();
        let entries = &self.entries[..self
            .entries
            .partition_point(|entry| entry.steps.first < *number)];
        // Part of a solution gives its own positions, whatever came before it.
        let is_of_solution = |entry: &HistoryEntry| {
            matches!(
                entry.kind,
                EntryKind::Finish(PathToGoal::RestOfSolution { .. })
            )
        };
        let first_needed = entries.iter().rposition(is_of_solution).unwrap_or_default();
        for entry in &entries[first_needed..] {
            match &entry.kind {
                EntryKind::One(played) => {
                    frame.state.force(*played);
                    frame.played = Some(*played);
                }
                EntryKind::Finish(path) => {
                    let done = entry.steps.nearest(number).since(&entry.steps.first);
                    frame = path.advance(frame, &done)?;
                }
            }
        }
        frame.number = number.clone();
        Some(frame)
    }

    /// The moves from the step taken over, with those that could be redone.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.entries.iter().flat_map(|entry| {
            let count = entry.steps.moves().to_u32().unwrap_or(u32::MAX);
            let moves: Box<dyn Iterator<Item = Move>> = match &entry.kind {
                EntryKind::One(played) => Box::new(std::iter::once(*played)),
                EntryKind::Finish(path) => path.moves(),
            };
            moves.take(count as usize)
        })
    }

    /// Drops what could have been redone, and adds an entry at the current step.
    pub fn branch(&mut self, kind: EntryKind, pace: Pace) {
        self.command(Command::Pause, pace);
        let here = self.playhead.step().clone();
        self.entries.retain(|entry| entry.steps.first < here);
        let last = match &kind {
            EntryKind::One(_) => here.more(1),
            EntryKind::Finish(path) => here.plus(&path.length()),
        };
        self.playhead.set_range(Range {
            first: self.origin.number.clone(),
            last: last.clone(),
        });
        self.entries.push(HistoryEntry {
            steps: Range { first: here, last },
            kind,
        });
    }

    /// The steps that Undo would pass through, nearest first.
    pub fn earlier_steps(&self) -> impl Iterator<Item = &Step> {
        let starts = self.entries.iter().rev().map(|entry| &entry.steps.first);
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
        if let Some(entry) = self.entries.iter().find(|entry| entry.steps.last > *here) {
            self.go_to(entry.steps.last.clone(), pace);
        }
    }
}
