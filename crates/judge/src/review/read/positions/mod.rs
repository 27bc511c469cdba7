//! Outputs that show the position after each move. A move is the difference between two of them.

mod drawing;
mod lists;
mod scan;

pub use scan::Scan;

use super::list::{Action, List};
use super::most_frequent;
use super::names::Names;
use crate::text::words::line_end;
use drawing::Drawing;
use std::ops::Range;

/// A layout and a notation are chosen on this many positions.
const MOST_FRAMES: usize = 64;
const MOST_LABEL_SETS: usize = 4;

/// One position as the text gives it.
#[derive(Clone)]
struct Frame {
    range: Range<usize>,
    labels: [String; 3],
    /// The numbers or the widths on each peg, in the order of the text, or bottom first in a drawing.
    stacks: [Vec<u32>; 3],
}

#[derive(Clone)]
enum Layout {
    OneLine,
    /// A line for each peg, with these labels.
    ThreeLines([String; 3]),
    Drawing(Drawing),
}

/// How the numbers of a position stand for disks.
#[derive(Clone, Copy)]
struct Notation {
    is_top_first: bool,
    is_largest_first: bool,
    /// Otherwise a 0 is an empty place.
    is_zero_a_disk: bool,
    /// Whether `321` is three disks.
    has_glued_digits: bool,
}

#[derive(Clone)]
pub struct Positions {
    layout: Layout,
    notation: Notation,
    /// Whether the program prints many positions twice, so that a repeat is no move.
    repeats_positions: bool,
    pub names: Names,
}

/// The reading of a text's positions that finds the most moves.
pub struct Inference {
    pub positions: Positions,
    /// The bytes of each position in the sample.
    pub ranges: Vec<Range<usize>>,
    /// How many of the first positions follow from the one before by a single move.
    pub count: usize,
}

pub fn infer(text: &str, lines: &[Range<usize>]) -> Option<Inference> {
    let mut best: Option<([usize; 4], Positions)> = None;
    for layout in layouts(text, lines) {
        let frames: Vec<Frame> = layout.frames(text, lines).take(MOST_FRAMES).collect();
        let Some(last) = frames.last().filter(|_| frames.len() > 1) else {
            continue;
        };
        for notation in Notation::all() {
            let mut positions = Positions {
                layout: layout.clone(),
                notation,
                repeats_positions: true,
                names: names_in(&last.labels),
            };
            let mut scan = Scan::new(positions.clone());
            let mut list = List::new(Names::letters());
            for frame in &frames {
                scan.add(text, frame, &mut list);
            }
            let is_single = |action| matches!(action, Action::Disk { .. });
            let moves = list
                .moves
                .iter()
                .filter(|each| is_single(each.action))
                .count();
            let has_start = usize::from(list.doubt.is_none());
            let score = [
                moves,
                has_start,
                scan.moves_of_top_disks,
                scan.frames_with_all_disks,
            ];
            let has_same_disks = 2 * scan.frames_with_all_disks > frames.len();
            let starts_with_tower = list.starts.first().is_some_and(|start| start.n > 1)
                && list.moves.len() + 1 == frames.len();
            if (has_same_disks || starts_with_tower)
                && !list.starts.is_empty()
                && best.as_ref().is_none_or(|(best, _)| score > *best)
            {
                positions.repeats_positions = scan.repeats >= 2 && 4 * scan.repeats >= moves;
                best = Some((score, positions));
            }
        }
    }
    best.map(|([count, ..], positions)| Inference {
        ranges: positions
            .layout
            .frames(text, lines)
            .map(|frame| frame.range)
            .collect(),
        positions,
        count,
    })
}

fn layouts(text: &str, lines: &[Range<usize>]) -> Vec<Layout> {
    let texts = || {
        lines
            .iter()
            .take(8 * MOST_FRAMES)
            .map(|line| &text[line.clone()])
    };
    let labels: Vec<Option<&str>> = texts()
        .map(|line| lists::only_stack(line).map(|stack| stack.label))
        .collect();
    let triples = labels
        .windows(3)
        .filter_map(|three| Some([three[0]?, three[1]?, three[2]?]));
    let triples = most_frequent(triples.filter(|three| are_distinct(three) || *three == [""; 3]))
        .into_iter()
        .take(MOST_LABEL_SETS);
    let mut layouts = vec![Layout::OneLine];
    layouts.extend(triples.map(|(labels, _)| Layout::ThreeLines(labels.map(String::from))));
    layouts.extend(Drawing::guesses(texts()).into_iter().map(Layout::Drawing));
    layouts
}

fn are_distinct([first, second, third]: &[&str; 3]) -> bool {
    let are_given = !first.is_empty() && !second.is_empty() && !third.is_empty();
    are_given && first != second && second != third && first != third
}

/// Pegs without three different labels are A, B and C from the left.
fn names_in(labels: &[String; 3]) -> Names {
    let [first, second, third] = labels;
    if !are_distinct(&[first, second, third]) {
        return Names::letters();
    }
    Names::of(&[first, second, third])
}

impl Layout {
    /// The position that begins on the line at `start`.
    fn frame(&self, text: &str, start: usize) -> Option<Frame> {
        match self {
            Layout::OneLine => lists::on_one_line(text, start),
            Layout::ThreeLines(labels) => lists::on_three_lines(text, start, labels),
            Layout::Drawing(drawing) => drawing.frame(text, start),
        }
    }

    fn frames(&self, text: &str, lines: &[Range<usize>]) -> impl Iterator<Item = Frame> {
        let mut done = 0;
        lines.iter().filter_map(move |line| {
            let frame = (line.start >= done).then(|| self.frame(text, line.start))??;
            done = line_end(text, frame.range.end) + 1;
            Some(frame)
        })
    }
}

impl Notation {
    /// The most usual comes first.
    fn all() -> impl Iterator<Item = Notation> {
        (0..16).map(|bits| Notation {
            is_top_first: bits & 1 != 0,
            is_largest_first: bits & 2 != 0,
            is_zero_a_disk: bits & 4 != 0,
            has_glued_digits: bits & 8 != 0,
        })
    }

    /// A peg's disks, bottom first, as numbers that grow with their size.
    fn sizes(self, listed: &[u32]) -> Vec<u32> {
        let mut sizes = listed.to_vec();
        if self.has_glued_digits {
            let digits: String = listed.iter().map(u32::to_string).collect();
            sizes = digits
                .chars()
                .filter_map(|digit| digit.to_digit(10))
                .collect();
        }
        sizes.retain(|&size| size > 0 || self.is_zero_a_disk);
        if self.is_top_first {
            sizes.reverse();
        }
        if self.is_largest_first {
            sizes.iter_mut().for_each(|size| *size = u32::MAX - *size);
        }
        sizes
    }
}
