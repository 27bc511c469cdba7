//! Positions in place of moves. The move is what changed from one to the next.

mod drawing;
mod stacks;

use crate::list::{Counter, Entry, List, Start};
use crate::pegs::Names;
use crate::sample::{Sample, line_around};
use crate::{MAX_DISKS, MAX_RUNS, Output, Role, Slot};
use stacks::Stacks;
use std::ops::Range;

/// No line of a position is longer.
const MOST_LINE_BYTES: usize = 1000;
/// A larger number that stands alone is no tower of one disk.
const WIDEST_LONE_DISK: u32 = 2;

/// One reading of the positions.
#[derive(Clone, Debug, PartialEq)]
pub struct Positions {
    style: Style,
    pub names: Names,
    /// Whether the largest disk has the smallest number.
    is_numbered_from_bottom: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Style {
    /// Each peg as a list of numbers.
    Stacks(Stacks),
    /// The pegs upright, side by side.
    Drawing,
}

/// A position as it is printed.
struct Record {
    range: Range<usize>,
    /// Each peg's disks by their printed numbers or widths, in any order.
    pegs: [Vec<u32>; 3],
    slots: Vec<Range<usize>>,
}

impl Record {
    fn sizes(&self) -> Vec<u32> {
        let mut sizes = self.pegs.concat();
        sizes.sort_unstable();
        sizes
    }
}

/// How far a text has been read.
#[derive(Default)]
pub struct Scan {
    pub offset: usize,
    /// The present run's disks as they are printed, the smallest first.
    sizes: Vec<u32>,
    /// The peg of each of them.
    places: Vec<u8>,
}

impl Positions {
    /// The reading that finds the most single moves in the sample, with those moves.
    pub fn infer(sample: &Sample) -> Option<(Positions, List)> {
        let styles = Stacks::proposals(sample)
            .into_iter()
            .map(|(stacks, names)| (Style::Stacks(stacks), names));
        let mut best: Option<(Positions, List)> = None;
        let mut most_moves = 0;
        for (style, names) in styles.chain([(Style::Drawing, Names::letters())]) {
            for is_numbered_from_bottom in [false, true] {
                let positions = Positions {
                    style: style.clone(),
                    names: names.clone(),
                    is_numbered_from_bottom,
                };
                let mut list = List::default();
                let mut scan = Scan {
                    offset: sample.range.start,
                    ..Scan::default()
                };
                positions.read(&sample.output, &mut scan, sample.range.len(), &mut list);
                // The smallest disk moves most, which tells the two numberings apart.
                let weight =
                    |entry: &Entry| usize::from(!entry.is_leap()) + usize::from(entry.disk == 1);
                let moves = list.entries.iter().map(weight).sum();
                if moves > most_moves {
                    most_moves = moves;
                    best = Some((positions, list));
                }
            }
        }
        best
    }

    fn record_at(&self, text: &str, offset: usize) -> Option<Record> {
        match &self.style {
            Style::Stacks(stacks) => stacks.record_at(text, offset),
            Style::Drawing => drawing::record_at(text, offset),
        }
    }

    /// Reads about so many more bytes.
    pub fn read(&self, output: &Output, scan: &mut Scan, bytes: usize, list: &mut List) {
        let text = output.as_str();
        let end = (scan.offset + bytes).min(text.len());
        while scan.offset < end && !list.is_full() {
            let read = match self.record_at(text, scan.offset) {
                Some(record) => {
                    self.add(output, &record, scan, list);
                    record.range.end
                }
                None => line_around(text, scan.offset).end,
            };
            scan.offset = read + 1;
        }
    }

    fn add(&self, output: &Output, record: &Record, scan: &mut Scan, list: &mut List) {
        let mut sizes = record.sizes();
        if self.is_numbered_from_bottom {
            sizes.reverse();
        }
        let peg_of = |size: &u32| {
            (0..)
                .zip(&record.pegs)
                .find(|(_, peg)| peg.contains(size))
                .map(|(index, _)| index)
        };
        let places: Vec<u8> = sizes.iter().filter_map(peg_of).collect();
        let is_sound = !sizes.is_empty()
            && sizes.len() <= MAX_DISKS as usize
            && sizes.windows(2).all(|pair| pair[0] != pair[1])
            && (sizes.len() > 1 || sizes[0] <= WIDEST_LONE_DISK);
        let is_new = is_sound && begins_run(&sizes, &places, scan, list);
        if !is_new && list.starts.is_empty() {
            return;
        }
        let gap = list.coverage.read(output, record.range.clone());
        if is_new {
            // A lone disk that is not on the first peg has moved already.
            let peg = places
                .last()
                .copied()
                .filter(|_| places.len() > 1)
                .unwrap_or(0);
            list.starts
                .pop_if(|start| start.index == list.entries.len());
            list.starts.push(Start {
                index: list.entries.len(),
                n: sizes.len() as u32,
                peg,
            });
            scan.places = vec![peg; sizes.len()];
            scan.sizes = sizes.clone();
        }
        let offset = record.range.start as u32;
        let mut entry = Entry {
            offset,
            from: Entry::LEAP,
            to: Entry::LEAP,
            disk: Entry::NO_DISK,
            counter: Counter::Absent,
            gap,
        };
        if sizes == scan.sizes {
            let mut moved = (0..places.len()).filter(|&disk| places[disk] != scan.places[disk]);
            match (moved.next(), moved.next()) {
                // Many programs print a position both before and after a move.
                (None, _) => return,
                (Some(disk), None) => {
                    entry = Entry {
                        from: scan.places[disk],
                        to: places[disk],
                        disk: disk as u8 + 1,
                        ..entry
                    }
                }
                (Some(_), Some(_)) => {}
            }
            scan.places = places;
        }
        list.entries.push(entry);
    }

    /// The bytes and the slots of the position whose entry has this offset.
    pub fn locate(&self, text: &str, offset: usize) -> Option<(Range<usize>, Vec<Slot>)> {
        let record = self.record_at(text, offset)?;
        let slots = record.slots.into_iter().map(|range| Slot {
            role: Role::Position,
            range,
        });
        Some((record.range, slots.collect()))
    }
}

/// Whether this is a tower, or one move from it, where no run is under way.
fn begins_run(sizes: &[u32], places: &[u8], scan: &Scan, list: &List) -> bool {
    let is_gathered = |places: &[u8]| places.windows(2).all(|pair| pair[0] == pair[1]);
    let Some(start) = list.starts.last() else {
        return is_gathered(&places[1..]);
    };
    let is_at_goal = is_gathered(&scan.places) && scan.places[0] != start.peg;
    let is_at_start = places.iter().skip(1).all(|&peg| peg == start.peg);
    let is_whole = is_at_start && places[0] == start.peg;
    let is_other_tower = sizes != scan.sizes && is_at_start && (is_whole || is_at_goal);
    let is_again = is_at_goal && is_at_start && (is_whole || sizes.len() > 1);
    (is_other_tower || is_again) && list.starts.len() < MAX_RUNS
}

/// The line that begins at `start`. `None` at the text's end, and for one that is too long.
fn line_from(text: &str, start: usize) -> Option<Range<usize>> {
    let rest = text.as_bytes().get(start..)?;
    let length = rest
        .iter()
        .take(MOST_LINE_BYTES)
        .position(|&byte| byte == b'\n');
    let length = length.or((rest.len() < MOST_LINE_BYTES).then_some(rest.len()))?;
    Some(start..start + length)
}
