//! Turning a text's positions into moves.

use super::{Frame, Positions};
use crate::review::read::list::{Action, List, Move, Start, step_number};
use crate::review::stacks::MAX_DISKS;
use crate::review::{Doubt, DoubtKind};
use crate::text::words::{line_around, line_end};
use anystep_solver::Peg;
use std::ops::Range;

/// Each peg's disks by their sizes, bottom first.
type Position = [Vec<u32>; 3];

pub struct Scan {
    positions: Positions,
    /// The start of the next line to read.
    pub offset: usize,
    run: Option<Run>,
    /// The last position before any tower, and the sizes that it has.
    stray: Option<(Range<usize>, Vec<u32>)>,
    // These show how well a notation fits.
    pub(super) moves_of_top_disks: usize,
    pub(super) frames_with_all_disks: usize,
    pub(super) repeats: usize,
    /// From one position to the next, wherever no single legal move gives that, in whatever order it lists the pegs.
    doubtful_steps: Vec<Range<usize>>,
}

struct Run {
    /// The smallest comes first.
    sizes: Vec<u32>,
    start: Position,
    last: Position,
    /// Where the last position is in the text.
    last_offset: Option<usize>,
    has_repeated_start: bool,
}

impl Scan {
    pub fn new(positions: Positions) -> Scan {
        Scan {
            positions,
            offset: 0,
            run: None,
            stray: None,
            moves_of_top_disks: 0,
            frames_with_all_disks: 0,
            repeats: 0,
            doubtful_steps: Vec::new(),
        }
    }

    /// Reads one position, or passes a line.
    pub fn advance(&mut self, text: &str, list: &mut List) {
        if let Some(frame) = self.positions.layout.frame(text, self.offset) {
            self.add(text, &frame, list);
            self.offset = frame.range.end;
        }
        self.offset = line_end(text, self.offset) + 1;
    }

    pub fn finish(self, list: &mut List) {
        let mut jumps = list.moves.iter().filter(|each| each.action == Action::Jump);
        if 2 * jumps.clone().count() > list.moves.len()
            && let Some(first) = jumps.next()
        {
            list.add_doubt(Doubt::new(DoubtKind::Jumps, first.range()));
        }
    }

    /// Where the first position is that cannot follow from the one before, although just one of `moves` stands between them.
    pub fn impossible_position(&self, moves: &[Move]) -> Option<usize> {
        let moves_before = |offset| moves.partition_point(|each| each.range().start < offset);
        let mut steps = self.doubtful_steps.iter();
        let step = steps.find(|step| moves_before(step.end) == moves_before(step.start) + 1);
        step.map(|step| step.end)
    }

    pub(super) fn add(&mut self, text: &str, frame: &Frame, list: &mut List) {
        let position = self.position_of(frame);
        let mut sizes = position.concat();
        sizes.sort_unstable();
        let may_begin = self
            .run
            .as_ref()
            .is_none_or(|run| run.may_end_before(&position, &sizes));
        if may_begin && let Some(peg) = starting_peg(&position, &sizes) {
            self.begin(peg, &sizes, list);
        }
        let Some(run) = &mut self.run else {
            self.stray = Some((frame.range.clone(), sizes));
            return;
        };
        let step = run
            .last_offset
            .replace(frame.range.start)
            .map(|last| last..frame.range.start);
        self.frames_with_all_disks += usize::from(sizes == run.sizes);

        // Many programs show the first and the last position twice.
        let is_at_an_end = run.last == run.start || run.is_finished();
        let is_repeat = position == run.last;
        self.repeats += usize::from(is_repeat && !is_at_an_end);
        if is_repeat && !run.is_finished() && (run.has_repeated_start || !is_at_an_end) {
            self.doubtful_steps.extend(step.clone());
        }
        run.has_repeated_start |= is_repeat && step.is_some();
        if is_repeat && (is_at_an_end || self.positions.repeats_positions) {
            return list.mark_read(text, frame.range.clone());
        }
        let action = run.move_to(&position).unwrap_or(Action::Jump);
        let takes_top = action
            .pegs()
            .map(|[from, to]| run.last[from.index()].last() == position[to.index()].last());
        self.moves_of_top_disks += usize::from(takes_top == Some(true));
        let is_stacked = position
            .iter()
            .all(|stack| stack.is_sorted_by(|lower, upper| lower > upper));
        if !is_stacked || !takes_top.unwrap_or_else(|| run.may_reach(&position)) {
            self.doubtful_steps.extend(step);
        }
        run.last = position;
        let label = &text[line_around(text, frame.range.start).start..frame.range.start];
        list.push(text, frame.range.clone(), action, step_number(label));
    }

    /// The frame's stacks, in the order of the pegs' names.
    fn position_of(&self, frame: &Frame) -> Position {
        let names = &self.positions.names.names;
        let places = names
            .each_ref()
            .map(|name| frame.labels.iter().position(|label| label == name));
        let places = match places {
            [Some(first), Some(second), Some(third)] => [first, second, third],
            _ => [0, 1, 2],
        };
        places.map(|place| self.positions.notation.sizes(&frame.stacks[place]))
    }

    fn begin(&mut self, peg: Peg, sizes: &[u32], list: &mut List) {
        if let Some((range, _)) = self
            .stray
            .take()
            .filter(|(_, stray_sizes)| stray_sizes == sizes)
        {
            list.add_doubt(Doubt::new(DoubtKind::NoStart, range));
        }
        let index = list.moves.len();
        list.starts.pop_if(|start| start.index == index);
        list.starts.push(Start {
            index,
            n: sizes.len() as u32,
            peg: Some(peg),
        });
        let mut start = Position::default();
        start[peg.index()] = sizes.iter().rev().copied().collect();
        self.run = Some(Run {
            sizes: sizes.to_vec(),
            last: start.clone(),
            start,
            last_offset: None,
            has_repeated_start: false,
        });
    }
}

impl Run {
    fn is_finished(&self) -> bool {
        self.last != self.start
            && self
                .last
                .iter()
                .any(|stack| stack.len() == self.sizes.len())
    }

    fn may_end_before(&self, next: &Position, sizes: &[u32]) -> bool {
        match sizes == self.sizes {
            true => self.is_finished() && *next != self.last && self.move_to(next).is_none(),
            false => self.is_finished() || self.last == self.start,
        }
    }

    /// A call that prints its own three pegs has them in another order each time.
    fn may_reach(&self, next: &Position) -> bool {
        let orders = [
            [0, 1, 2],
            [0, 2, 1],
            [1, 0, 2],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
        ];
        let mut reordered = orders
            .into_iter()
            .map(|order| order.map(|peg: usize| next[peg].clone()));
        reordered.any(|position| position == self.last || self.move_to(&position).is_some())
    }

    /// The move of one disk, from any depth to the top of another peg, that gives `next`.
    fn move_to(&self, next: &Position) -> Option<Action> {
        let from = (0..3).find(|&peg| next[peg].len() < self.last[peg].len())?;
        let to = (0..3).find(|&peg| next[peg].len() > self.last[peg].len())?;
        let size = *next[to].last()?;
        let mut moved = self.last.clone();
        let depth = moved[from].iter().position(|&own| own == size)?;
        moved[from].remove(depth);
        moved[to].push(size);
        let number = self.sizes.iter().position(|&own| own == size)? as u16 + 1;
        (moved == *next).then_some(Action::Disk {
            from: Peg(from as u8),
            to: Peg(to as u8),
            number: Some(number),
        })
    }
}

/// The peg of a whole tower, or of one whose smallest disk has just left it.
fn starting_peg(position: &Position, sizes: &[u32]) -> Option<Peg> {
    let are_distinct = sizes.is_sorted_by(|one, next| one < next);
    let is_tower_of =
        |stack: &Vec<u32>, sizes: &[u32]| !stack.is_empty() && stack.iter().rev().eq(sizes);
    let larger = sizes
        .get(1..)
        .filter(|_| are_distinct && sizes.len() <= MAX_DISKS as usize)?;
    let peg = position
        .iter()
        .position(|stack| is_tower_of(stack, sizes) || is_tower_of(stack, larger))?;
    Some(Peg(peg as u8))
}
