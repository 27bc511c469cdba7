//! The stones, as a row after each move in any symbols, or as the cells of each move: `4,5-->9,10`.

use super::list::{Action, List, Start, step_number};
use super::most_frequent;
use crate::review::{Doubt, DoubtKind};
use crate::text::words::line_end;
use anystep_solver::Cell;
use std::ops::{Range, RangeInclusive};

/// How many stones of each colour are read.
pub const SIZES: RangeInclusive<usize> = 4..=10_000;
const LONGEST_ROW: usize = 256 << 10;
const LONGEST_MOVE: usize = 200;
/// What may stand between two cells of a row.
const SEPARATORS: &str = " \t,'\"|";

#[derive(Clone)]
pub enum Stones {
    Rows(Symbols),
    Cells(CellNumbers),
}

#[derive(Clone, Copy)]
pub struct Symbols {
    white: char,
    black: char,
    /// A space if the gap is left blank.
    gap: char,
}

#[derive(Clone)]
pub struct CellNumbers {
    /// The text between the four numbers.
    links: [String; 3],
    /// The number of the first cell, 0 or 1.
    first: u32,
}

pub struct Scan {
    stones: Stones,
    /// The start of the next line to read.
    pub offset: usize,
    last_row: Vec<Cell>,
}

pub fn start_row(n: usize) -> Vec<Cell> {
    [
        vec![Cell::White; n],
        vec![Cell::Black; n],
        vec![Cell::Gap; 2],
    ]
    .concat()
}

/// Whether the stones alternate, with the gap at either end.
pub fn alternates(row: &[Cell]) -> bool {
    let gap = [Cell::Gap; 2];
    let stones = row.strip_prefix(&gap).or(row.strip_suffix(&gap));
    stones.is_some_and(|stones| stones.windows(2).all(|pair| pair[0] != pair[1]))
}

/// The reading, and the bytes of an example. A program that prints both is read by its cells.
pub fn infer(text: &str, lines: &[Range<usize>]) -> Option<(Stones, Range<usize>)> {
    let by_rows = || {
        let (symbols, first) = lines
            .iter()
            .find_map(|line| Some((Symbols::of(&text[line.clone()])?, line)))?;
        let rows = lines
            .iter()
            .filter(|line| symbols.row(&text[(*line).clone()]).is_some());
        (rows.take(2).count() == 2).then(|| (Stones::Rows(symbols), first.clone()))
    };
    CellNumbers::infer(text, lines).or_else(by_rows)
}

impl Scan {
    pub fn new(stones: Stones) -> Scan {
        Scan {
            stones,
            offset: 0,
            last_row: Vec::new(),
        }
    }

    /// Reads one line.
    pub fn advance(&mut self, text: &str, list: &mut List) {
        let line = self.offset..line_end(text, self.offset);
        self.offset = line.end + 1;
        match &self.stones {
            Stones::Cells(numbers) => numbers.add(text, line, list),
            Stones::Rows(symbols) => {
                if let Some((start, row)) = symbols.row(&text[line.clone()]) {
                    let step = step_number(&text[line.start..line.start + start]);
                    self.add_row(text, line, row, step, list);
                }
            }
        }
    }

    fn add_row(
        &mut self,
        text: &str,
        line: Range<usize>,
        row: Vec<Cell>,
        step: Option<u32>,
        list: &mut List,
    ) {
        let n = (row.len() - 2) / 2;
        let start = start_row(n);
        let is_over = self.last_row.is_empty() || alternates(&self.last_row);
        let is_start = row == start && moved_pair(&self.last_row, &row).is_none();
        // A program may leave out the first row.
        if SIZES.contains(&n) && (is_start || (is_over && moved_pair(&start, &row).is_some())) {
            begin(n, list);
            self.last_row = start.clone();
        }
        if self.last_row.is_empty() {
            return list.add_doubt(Doubt::new(DoubtKind::NoStart, line));
        }
        // Many programs show the first and the last row twice.
        if row == self.last_row && (row == start || alternates(&row)) {
            return list.mark_read(text, line);
        }
        let action = moved_pair(&self.last_row, &row).unwrap_or(Action::Jump);
        list.push(text, line, action, step);
        self.last_row = row;
    }
}

fn begin(n: usize, list: &mut List) {
    let index = list.moves.len();
    list.starts.pop_if(|start| start.index == index);
    list.starts.push(Start {
        index,
        n: n as u32,
        peg: None,
    });
}

/// The move of a pair into the gap that turns one row into the other.
fn moved_pair(before: &[Cell], after: &[Cell]) -> Option<Action> {
    let gap_of = |row: &[Cell]| row.windows(2).position(|pair| pair == [Cell::Gap; 2]);
    let from = gap_of(after)?;
    let to = gap_of(before).filter(|to| to.abs_diff(from) >= 2 && before.len() == after.len())?;
    let mut moved = before.to_vec();
    moved.swap(from, to);
    moved.swap(from + 1, to + 1);
    (moved == after).then_some(Action::Pair {
        from: (from + 1).try_into().ok()?,
        to: (to + 1).try_into().ok()?,
    })
}

impl Symbols {
    /// The symbols of a first or second row, which have long runs of each colour.
    fn of(line: &str) -> Option<Symbols> {
        let letters = line
            .chars()
            .take(LONGEST_ROW)
            .filter(|&letter| !SEPARATORS.contains(letter));
        let letters: Vec<char> = letters.collect();
        let runs: Vec<(char, usize)> = letters
            .chunk_by(char::eq)
            .map(|run| (run[0], run.len()))
            .collect();
        let symbols = |white, black, gap| Some(Symbols { white, black, gap });
        (0..runs.len()).find_map(|first| match runs[first..] {
            // A step's number may be written in the symbol of the white stones.
            [(white, whites), (black, n), (gap, 2), ..]
                if whites >= n && n >= 4 && gap != white =>
            {
                symbols(white, black, gap)
            }
            [(white, whites), (gap, 2), (black, n), (next, 1), ..]
                if whites >= n && n >= 3 && next == white && black != white =>
            {
                symbols(white, black, gap)
            }
            [(white, whites), (black, n)] if whites == n && n >= 4 => symbols(white, black, ' '),
            _ => None,
        })
    }

    fn cell(self, symbol: char) -> Option<Cell> {
        let cells = [
            (self.white, Cell::White),
            (self.black, Cell::Black),
            (self.gap, Cell::Gap),
        ];
        cells
            .into_iter()
            .find(|&(own, _)| own == symbol)
            .map(|(_, cell)| cell)
    }

    /// The longest stretch of cells on a line and where it begins, if it has both colours and is long enough.
    fn row(self, line: &str) -> Option<(usize, Vec<Cell>)> {
        let is_foreign = |letter: char| self.cell(letter).is_none() && !SEPARATORS.contains(letter);
        let stretches = line.split(is_foreign).filter(|_| line.len() <= LONGEST_ROW);
        let mut stretch =
            stretches.max_by_key(|stretch| stretch.matches([self.white, self.black]).count())?;
        let start = line.find(stretch)?;
        let is_whole_row = |rest: &str| {
            rest.matches(self.white).count() == rest.matches(self.black).count()
                && rest.matches(self.gap).count() == 2
        };
        if let Some((number, rest)) = stretch.trim_start().split_once([' ', '\t'])
            && number.bytes().all(|byte| byte.is_ascii_digit())
            && is_whole_row(rest)
        {
            stretch = rest;
        }
        let trimmed = stretch.trim_matches(|letter| SEPARATORS.contains(letter));
        let mut row: Vec<Cell> = trimmed
            .chars()
            .filter_map(|symbol| self.cell(symbol))
            .collect();
        if self.gap == ' ' && !row.contains(&Cell::Gap) {
            let is_on_left =
                stretch.starts_with("  ") && !start_row(row.len() / 2).starts_with(&row);
            let at = if is_on_left { 0 } else { row.len() };
            row.splice(at..at, [Cell::Gap; 2]);
        }
        let has_both = row.contains(&Cell::White) && row.contains(&Cell::Black);
        (has_both && row.len() >= 2 * SIZES.start()).then_some((start, row))
    }
}

/// The last four numbers of a line.
struct FourNumbers<'a> {
    before: &'a str,
    numbers: [u32; 4],
    links: [&'a str; 3],
}

impl FourNumbers<'_> {
    fn of(line: &str) -> Option<FourNumbers<'_>> {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let mut before = Some(line).filter(|line| line.len() <= LONGEST_MOVE)?;
        let mut numbers = [0; 4];
        let mut links = [""; 3];
        for index in (0..4).rev() {
            let to_number = before.trim_end_matches(|letter| !is_digit(letter));
            if let Some(link) = links.get_mut(index) {
                *link = before[to_number.len()..].trim();
            }
            before = to_number.trim_end_matches(is_digit);
            numbers[index] = to_number[before.len()..].parse().ok()?;
        }
        Some(FourNumbers {
            before,
            numbers,
            links,
        })
    }

    /// The left cell of the pair that begins at the first or the third number, if the two are neighbours.
    fn pair(&self, index: usize) -> Option<u32> {
        (self.numbers[index].checked_add(1) == Some(self.numbers[index + 1]))
            .then_some(self.numbers[index])
    }
}

impl CellNumbers {
    fn infer(text: &str, lines: &[Range<usize>]) -> Option<(Stones, Range<usize>)> {
        let read =
            |line: &Range<usize>| Some((FourNumbers::of(&text[line.clone()])?, line.clone()));
        let mut moves: Vec<(FourNumbers, Range<usize>)> = lines.iter().filter_map(read).collect();
        let (links, _) = *most_frequent(moves.iter().map(|(four, _)| four.links)).first()?;
        moves.retain(|(four, _)| four.links == links);
        let pairs = moves
            .iter()
            .filter(|(four, _)| four.pair(0).and(four.pair(2)).is_some())
            .count();
        let (first, example) = moves.first()?;
        let largest = moves.iter().flat_map(|(four, _)| four.numbers).max()?;
        let numbers = CellNumbers {
            links: links.map(String::from),
            // The gap begins at an odd cell, if cells are counted from 1.
            first: u32::from(first.numbers[2] % 2 == 1 || first.numbers[3] != largest),
        };
        let is_stones =
            pairs >= 2 && 3 * pairs > 2 * moves.len() && largest as usize > 2 * SIZES.start();
        is_stones.then(|| (Stones::Cells(numbers), example.clone()))
    }

    fn add(&self, text: &str, line: Range<usize>, list: &mut List) {
        let Some(four) =
            FourNumbers::of(&text[line.clone()]).filter(|four| four.links == self.links)
        else {
            return;
        };
        // Two cells that are no neighbours become cell 0, which the rules refuse.
        let cell = |index| {
            four.pair(index)
                .and_then(|left| (left + 1 - self.first).try_into().ok())
                .unwrap_or(0)
        };
        let from: u16 = cell(0);
        let to: u16 = cell(2);
        let is_new_run = list.moves.last().is_none_or(|last| {
            matches!(last.action, Action::Pair { from: 1, .. }) && to != 1 && from != 1
        });
        if is_new_run {
            begin(
                (usize::from(from.max(to)) / 2).clamp(*SIZES.start(), *SIZES.end()),
                list,
            );
        }
        list.push(
            text,
            line,
            Action::Pair { from, to },
            step_number(four.before),
        );
    }
}
