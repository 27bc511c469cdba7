//! From a list of Hanoi moves to its runs and their verdicts.

mod disks;
mod doubts;
mod fit;
mod margins;
mod play;
pub mod split;
mod task;

pub use task::Opening;

use crate::layout::Layout;
use crate::list::{Entry, List, Start};
use crate::pegs::Names;
use crate::run::Moves;
use crate::sample::line_around;
use crate::{Board, Choices, Doubt, MAX_MOVES, Output, Remark, Run, Unreadable, Verdict};
use anystep_solver::Peg;
use doubts::Hole;
use fit::{Fit, Search};
use margins::Margins;
use std::ops::Range;
use std::rc::Rc;
use task::Givens;

/// Causes are sought for only so many wrong runs of one output.
const MOST_DIAGNOSED_RUNS: usize = 12;
/// A wrong run so short, beside a right one, may be any line in the form of a move.
const MOST_STRAY_MOVES: usize = 2;

/// The judging of one reading, run by run.
pub struct Judging {
    output: Output,
    layout: Layout,
    names: Names,
    choices: Choices,
    entries: Rc<Vec<Entry>>,
    starts: Vec<Start>,
    /// Where other results in the form of moves are among them.
    foreign: Option<usize>,
    ranges: Vec<Range<usize>>,
    current: Option<Current>,
    judged: Judged,
}

/// The run whose task is being sought.
struct Current {
    margins: Margins,
    givens: Givens,
    search: Search,
}

#[derive(Default)]
pub struct Judged {
    pub runs: Vec<Run>,
    /// The first reason not to trust a verdict.
    pub doubt: Option<Unreadable>,
    pub moves: usize,
    /// How many moves make sense for the task of their run.
    pub explained: usize,
    /// How many belong to a run that is right, or that some recursion prints.
    pub reproduced: usize,
}

impl Judging {
    pub fn new(
        output: Output,
        layout: Layout,
        names: Names,
        list: List,
        mut choices: Choices,
    ) -> Judging {
        let List {
            entries,
            starts,
            fourth_peg,
            foreign,
            ..
        } = list;
        let ranges = if starts.is_empty() {
            let all_right = split::right_runs(&entries, output.is_cut());
            all_right
                .or_else(|| (!entries.is_empty()).then(|| split::runs(&entries)))
                .unwrap_or_default()
        } else {
            let ends = starts[1..]
                .iter()
                .map(|start| start.index)
                .chain([entries.len()]);
            let ranges = starts.iter().zip(ends).map(|(start, end)| start.index..end);
            ranges.filter(|range| !range.is_empty()).collect()
        };
        // Of several runs, one for the chosen n is enough.
        let has_length = |n: u32| {
            ranges
                .iter()
                .any(|range| range.len() as u64 == crate::replay::shortest_length(n))
        };
        choices.n = choices.n.filter(|&n| ranges.len() == 1 || !has_length(n));
        let doubt = fourth_peg.map(|offset| Unreadable::at(&output, Doubt::FourthPeg, offset));
        let is_among_moves = |&offset: &usize| {
            entries
                .last()
                .is_some_and(|last| last.offset as usize > offset)
        };
        let foreign = foreign
            .get(List::FOREIGN_LINES - 1)
            .copied()
            .filter(is_among_moves);
        let judged = Judged {
            doubt,
            moves: entries.len(),
            ..Judged::default()
        };
        Judging {
            output,
            layout,
            names,
            choices,
            entries: Rc::new(entries),
            starts,
            foreign,
            ranges,
            current: None,
            judged,
        }
    }

    /// False when all runs are judged.
    pub fn advance(&mut self) -> bool {
        let index = self.judged.runs.len();
        let Some(range) = self.ranges.get(index).cloned() else {
            return false;
        };
        let mut current = self.current.take().unwrap_or_else(|| self.begin(index));
        if current
            .search
            .advance(&self.entries[range], &current.givens)
        {
            self.current = Some(current);
            return true;
        }
        let Some(fit) = current.search.finish() else {
            debug_assert!(false, "every run has a task");
            self.judged.runs.clear();
            return false;
        };
        self.add_run(index, fit, &current.margins);
        true
    }

    pub fn finish(self) -> Judged {
        self.judged
    }

    fn text_of(&self, index: usize) -> Option<Range<usize>> {
        let offset = self.entries.get(index)?.offset as usize;
        Some(self.layout.locate(self.output.as_str(), offset)?.0)
    }

    fn begin(&self, index: usize) -> Current {
        let range = self.ranges[index].clone();
        let entries = &self.entries[range.clone()];
        let first = self.text_of(range.start).unwrap_or_default();
        let last = self.text_of(range.end - 1).unwrap_or(first.clone());
        let earlier = range
            .start
            .checked_sub(1)
            .and_then(|earlier| self.text_of(earlier));
        let free = earlier.map_or(0, |text| text.end)
            ..self
                .text_of(range.end)
                .map_or(self.output.as_str().len(), |text| text.start);
        let margins = Margins::of(&self.output, first.start..last.end, free);

        let start = self
            .starts
            .iter()
            .rfind(|start| start.index == range.start)
            .copied();
        let mut hinted = Vec::from_iter(disks::hinted_size(entries));
        if self.ranges.len() == 1 {
            hinted.extend(margins.hinted_sizes(entries.len()));
        }
        let n = self.choices.n.filter(|_| index + 1 == self.ranges.len());
        // Positions show how many disks there are, but the task may have asked for others.
        let start = start.map(|start| Start {
            n: n.unwrap_or(start.n),
            ..start
        });
        let givens = Givens {
            n,
            target: self.choices.to,
            is_ordered: self.names.is_ordered,
            start,
            hinted,
        };
        let wrong_runs = self
            .judged
            .runs
            .iter()
            .filter(|run| run.verdict != Verdict::Right)
            .count();
        let search = Search::new(entries, &givens, wrong_runs < MOST_DIAGNOSED_RUNS);
        Current {
            margins,
            givens,
            search,
        }
    }

    fn add_run(&mut self, index: usize, fit: Fit, margins: &Margins) {
        let range = self.ranges[index].clone();
        let entries = &self.entries[range.clone()];
        let task = fit.task;
        let mut names = self.names.names.clone();
        for (name, peg) in self.names.names.iter().zip(task.order) {
            names[peg.index()] = name.clone();
        }
        let played = play::play(&self.output, entries, task, !self.starts.is_empty());

        let mut remarks = Vec::new();
        match played.tower {
            Some(Peg::B) if task.target == Peg::B && self.choices.to.is_none() => {
                remarks.push(Remark::EndsOnMiddle {
                    peg: names[1].clone(),
                })
            }
            Some(peg) if peg != task.target && peg != Peg::A => {
                let [peg, target] = [peg, task.target].map(|peg| names[peg.index()].clone());
                remarks.push(Remark::EndsElsewhere { peg, target });
            }
            _ => {}
        }
        if self.names.is_ordered && task.order[0] != Peg::A {
            remarks.push(Remark::StartsElsewhere {
                peg: names[0].clone(),
            });
        }
        let is_cut = index + 1 == self.ranges.len()
            && (self.output.is_cut() || self.entries.len() >= MAX_MOVES);
        if is_cut {
            remarks.push(Remark::Cut);
        } else if let Some(total) =
            margins.wrong_total(entries.len(), task.n, &self.neighbours_numbers(index))
        {
            let line = self.output.line_at(total.offset);
            remarks.push(Remark::WrongTotal {
                line,
                printed: total.value,
                moves: entries.len() as u32,
            });
        }
        remarks.extend(played.remarks);

        let run = Run {
            n: task.n,
            board: Board::Towers {
                target: task.target,
                names,
            },
            verdict: played.verdict,
            first_wrong: played.first_wrong,
            illegal: played.illegal,
            remarks,
            diagnosis: fit.diagnosis,
            moves: Moves::Towers {
                entries: self.entries.clone(),
                range,
                order: task.order,
            },
        };
        if self.judged.doubt.is_none() {
            self.judged.doubt = self.doubt(&run, entries, margins, is_cut);
        }
        let is_reproduced = run.diagnosis.fault_count().is_some() || split::is_right(entries);
        self.judged.reproduced += if is_reproduced { entries.len() } else { 0 };
        self.judged.explained += fit.explained;
        self.judged.runs.push(run);
    }

    /// The totals and sizes of the runs on either side, which share a margin with this one.
    fn neighbours_numbers(&self, index: usize) -> Vec<u64> {
        let beside = [index.checked_sub(1), Some(index + 1)];
        let lengths = beside
            .into_iter()
            .filter_map(|other| Some(self.ranges.get(other?)?.len() as u64));
        lengths
            .flat_map(|length| [length, u64::from(length.ilog2()) + 1])
            .collect()
    }

    fn doubt(
        &self,
        run: &Run,
        entries: &[Entry],
        margins: &Margins,
        is_cut: bool,
    ) -> Option<Unreadable> {
        let text = self.output.as_str();
        let at = |doubt, offset| Some(Unreadable::at(&self.output, doubt, offset));
        let first = entries[0].offset as usize;
        if is_cut && split::agreed_length(entries) == entries.len() {
            return at(Doubt::TooLong, entries[entries.len() - 1].offset as usize);
        }
        if run.verdict == Verdict::Right || split::is_right(entries) {
            return None;
        }
        if let Some(offset) = self.foreign {
            return at(Doubt::OddLine, offset);
        }
        if let Some(offset) = doubts::size_and_total(text, entries) {
            return at(Doubt::OddLine, offset);
        }
        if let Some(leap) = doubts::skips_positions(entries) {
            return at(Doubt::Leaps, entries[leap].offset as usize);
        }
        let resembles_move = |line: &Range<usize>| self.layout.resembles_move(&text[line.clone()]);
        if let Some(hole) = doubts::hole(entries, margins, resembles_move) {
            let offset = match hole {
                Hole::Before(0) => margins.before.first()?.start,
                Hole::Before(index) => self.unread_before(entries, index),
                Hole::AtEnd => margins.after.first()?.start,
            };
            return at(Doubt::OddLine, offset);
        }
        if entries.len() <= MOST_STRAY_MOVES
            && self.entries.len() > entries.len()
            && self.are_others_right(entries.len())
        {
            return at(Doubt::OddLine, first);
        }
        let is_unexplained = run.verdict == Verdict::Illegal
            && run.diagnosis.fault_count().is_none()
            && self.starts.is_empty();
        let lacks_start = doubts::lacks_beginning(entries)
            || (is_unexplained && doubts::starts_elsewhere(entries));
        at(Doubt::NoStart, first).filter(|_| lacks_start)
    }

    /// Where the text between the move of this index and the one before begins.
    fn unread_before(&self, entries: &[Entry], index: usize) -> usize {
        let text = self.output.as_str();
        let earlier = entries[index - 1].offset as usize;
        let end = self
            .layout
            .locate(text, earlier)
            .map_or(earlier, |(range, _)| range.end);
        if entries[index].gap.width <= 1 {
            return end;
        }
        text.len() - text[line_around(text, end).end..].trim_start().len()
    }

    /// Whether all moves but so many belong to right runs.
    fn are_others_right(&self, moves: usize) -> bool {
        let right = self
            .ranges
            .iter()
            .filter(|&range| split::is_right(&self.entries[range.clone()]));
        right.map(Range::len).sum::<usize>() + moves == self.entries.len()
    }
}
