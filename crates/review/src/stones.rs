//! Rows of stones in any two symbols. They are judged for legality and the goal, since many ways are accepted.

use crate::list::Coverage;
use crate::run::Moves;
use crate::sample::{Sample, line_around};
use crate::{
    Board, Doubt, IllegalMove, MAX_MOVES, MAX_RUNS, Output, Printed, Remark, Role, Run, Slot, Spot,
    Unreadable, Verdict,
};
use anystep_solver::{Cell, Illegal};
use std::ops::{Range, RangeInclusive};

/// Stones of each colour.
const SIZES: RangeInclusive<usize> = 4..=10_000;
const MOST_LINE_BYTES: usize = 256 << 10;
/// What may stand between two cells.
const SEPARATORS: &str = " \t,'\"|";

/// One reading of the rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stones {
    white: char,
    black: char,
    /// A space if the gap is left blank.
    gap: char,
}

struct Row {
    range: Range<usize>,
    cells: Vec<Cell>,
}

/// How far a text has been read, with the runs so far.
#[derive(Default)]
pub struct Scan {
    pub offset: usize,
    pub coverage: Coverage,
    games: Vec<Game>,
    /// The latest row.
    cells: Vec<Cell>,
    moves: usize,
    /// Where the first row of another length is.
    misfit: Option<usize>,
}

struct Game {
    n: usize,
    moves: Vec<(Printed, u32)>,
    illegal: Option<IllegalMove>,
    ending: Ending,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    WhiteFirst,
    BlackFirst,
    GapOnRight,
    Mixed,
}

fn start_row(n: usize) -> Vec<Cell> {
    [
        vec![Cell::White; n],
        vec![Cell::Black; n],
        vec![Cell::Gap; 2],
    ]
    .concat()
}

fn gap_of(cells: &[Cell]) -> Option<usize> {
    cells.windows(2).position(|pair| pair == [Cell::Gap; 2])
}

/// The cell, from 0, of the pair whose move into the gap turns one row into the other.
fn moved_pair(before: &[Cell], after: &[Cell]) -> Option<usize> {
    let from = gap_of(after)?;
    let to = gap_of(before).filter(|to| to.abs_diff(from) >= 2 && before.len() == after.len())?;
    let mut moved = before.to_vec();
    moved.swap(from, to);
    moved.swap(from + 1, to + 1);
    (moved == after).then_some(from)
}

fn ending(cells: &[Cell]) -> Ending {
    let alternates = |stones: &[Cell]| {
        !stones.contains(&Cell::Gap) && stones.windows(2).all(|pair| pair[0] != pair[1])
    };
    match cells {
        [Cell::Gap, Cell::Gap, Cell::White, ..] if alternates(&cells[2..]) => Ending::WhiteFirst,
        [Cell::Gap, Cell::Gap, Cell::Black, ..] if alternates(&cells[2..]) => Ending::BlackFirst,
        [stones @ .., Cell::Gap, Cell::Gap] if alternates(stones) => Ending::GapOnRight,
        _ => Ending::Mixed,
    }
}

impl Stones {
    /// From the first row or the second, which have long runs of each colour. Also gives where that row's line begins.
    pub fn infer(sample: &Sample) -> Option<(Stones, usize)> {
        let text = sample.text();
        // A sample may begin in the middle of a long line, which has been looked at already.
        let is_whole = |line: &Range<usize>| line.start == 0 || text[..line.start].ends_with('\n');
        sample.lines().filter(is_whole).find_map(|line| {
            let line = line_around(text, line.start);
            let whole = Some(&text[line.clone()]).filter(|whole| whole.len() <= MOST_LINE_BYTES)?;
            let symbols: Vec<char> = whole
                .chars()
                .filter(|&letter| !SEPARATORS.contains(letter))
                .collect();
            let runs: Vec<(char, usize)> = symbols
                .chunk_by(char::eq)
                .map(|run| (run[0], run.len()))
                .collect();
            let stones = (0..runs.len()).find_map(|first| match runs[first..] {
                [(white, whites), (black, n), (gap, 2), ..]
                    if whites >= n && n >= 4 && gap != white =>
                {
                    Some(Stones { white, black, gap })
                }
                [(white, whites), (gap, 2), (black, n), (next, 1), ..]
                    if whites >= n && n >= 3 && next == white =>
                {
                    Some(Stones { white, black, gap })
                }
                [(white, whites), (black, n)] if whites == n && n >= 4 => Some(Stones {
                    white,
                    black,
                    gap: ' ',
                }),
                _ => None,
            })?;
            stones.row(text, line.clone()).map(|_| (stones, line.start))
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

    /// The longest stretch of cells on a line, if it has stones of both colours and is long enough.
    fn row(self, text: &str, line: Range<usize>) -> Option<Row> {
        let whole = Some(&text[line.clone()]).filter(|whole| whole.len() <= MOST_LINE_BYTES)?;
        let is_foreign = |letter: char| self.cell(letter).is_none() && !SEPARATORS.contains(letter);
        let count = |stretch: &str| stretch.matches([self.white, self.black]).count();
        let mut stretch = whole
            .split(is_foreign)
            .max_by_key(|stretch| count(stretch))?;
        let start = whole.find(stretch)?;
        let end = line.start + start + stretch.len();
        // A step number may be written in the symbols of the stones.
        if let Some((number, rest)) = stretch.trim_start().split_once([' ', '\t'])
            && number.bytes().all(|byte| byte.is_ascii_digit())
            && self.gap != ' '
            && rest.matches(self.white).count() == rest.matches(self.black).count()
            && rest.matches(self.gap).count() == 2
        {
            stretch = rest;
        }
        let is_padding = |letter| SEPARATORS.contains(letter);
        let trimmed = stretch.trim_matches(is_padding);
        let start = end - stretch.trim_start_matches(is_padding).len();
        let mut cells: Vec<Cell> = trimmed
            .chars()
            .filter_map(|symbol| self.cell(symbol))
            .collect();
        if self.gap == ' ' && !cells.contains(&Cell::Gap) {
            let is_on_left = stretch.starts_with("  ")
                && cells != start_row(cells.len() / 2)[..cells.len() / 2 * 2];
            let at = if is_on_left { 0 } else { cells.len() };
            cells.splice(at..at, [Cell::Gap; 2]);
        }
        let has_both = cells.contains(&Cell::White) && cells.contains(&Cell::Black);
        (has_both && cells.len() >= 2 * SIZES.start()).then(|| Row {
            range: start..start + trimmed.len(),
            cells,
        })
    }

    /// Reads about so many more bytes.
    pub fn read(self, output: &Output, scan: &mut Scan, bytes: usize) {
        let text = output.as_str();
        let end = (scan.offset + bytes).min(text.len());
        while scan.offset < end {
            let line = line_around(text, scan.offset);
            scan.offset = line.end + 1;
            if let Some(row) = self
                .row(text, line.clone())
                .filter(|_| scan.moves < MAX_MOVES)
            {
                scan.add(output, line, row.cells);
            }
        }
    }

    /// The bytes and the slot of the row on the line that begins here.
    pub fn locate(self, text: &str, offset: usize) -> Option<(Range<usize>, Vec<Slot>)> {
        let line = line_around(text, offset);
        let range = self.row(text, line.clone())?.range;
        Some((
            line,
            vec![Slot {
                role: Role::Position,
                range,
            }],
        ))
    }
}

impl Scan {
    fn add(&mut self, output: &Output, line: Range<usize>, cells: Vec<Cell>) {
        let n = (cells.len() - 2) / 2;
        let start = start_row(n);
        let is_over = self
            .games
            .last()
            .is_none_or(|game| game.n != n || game.ending != Ending::Mixed);
        let is_first_move = is_over && moved_pair(&start, &cells).is_some();
        let is_start = cells == start && (is_over || moved_pair(&self.cells, &cells).is_none());
        if (is_start || is_first_move) && SIZES.contains(&n) && self.games.len() < MAX_RUNS {
            self.games.pop_if(|game| game.moves.is_empty());
            self.games.push(Game {
                n,
                moves: Vec::new(),
                illegal: None,
                ending: Ending::Mixed,
            });
            self.cells = start;
        }
        let Some(game) = self.games.last_mut() else {
            return;
        };
        if cells.len() != self.cells.len() {
            self.misfit.get_or_insert(line.start);
            return;
        }
        self.coverage.read(output, line.clone());
        if cells == self.cells {
            return;
        }
        let from = moved_pair(&self.cells, &cells);
        let printed = from.map_or(Printed::Leap, |from| Printed::Pair {
            from: from as u16 + 1,
        });
        game.moves.push((printed, line.start as u32));
        let is_slide = from
            .zip(gap_of(&self.cells))
            .is_some_and(|(from, to)| from.abs_diff(to) == 2);
        if game.illegal.is_none() && (from.is_none() || is_slide) {
            let spot = Spot {
                number: game.moves.len() as u32,
                line: output.line_at(line.start),
            };
            game.illegal = Some(IllegalMove {
                spot,
                rule: is_slide.then_some(Illegal::Slide),
            });
        }
        game.ending = ending(&cells);
        self.cells = cells;
        self.moves += 1;
    }

    /// Whether the rows are more than a chance pattern of signs.
    pub fn is_credible(&self) -> bool {
        let mut moves = self.games.iter().flat_map(|game| &game.moves);
        self.moves >= 4 || moves.any(|&(printed, _)| printed != Printed::Leap)
    }

    pub fn into_runs(self, output: &Output) -> Result<Vec<Run>, Unreadable> {
        let runs: Vec<Run> = self
            .games
            .into_iter()
            .filter(|game| !game.moves.is_empty())
            .map(Game::into_run)
            .collect();
        let is_right = runs.iter().all(|run| run.verdict == Verdict::Right);
        let is_broken_earlier = |offset| {
            let mut illegal = runs.iter().filter_map(|run| run.illegal);
            illegal.any(|illegal| illegal.spot.line < output.line_at(offset))
        };
        match self.misfit {
            Some(offset) if !is_right && !is_broken_earlier(offset) => {
                Err(Unreadable::at(output, Doubt::OddLine, offset))
            }
            _ if runs.is_empty() => Err(Unreadable::without_moves(output)),
            _ => Ok(runs),
        }
    }
}

impl Game {
    fn into_run(self) -> Run {
        let verdict = match (self.illegal, self.ending) {
            (Some(_), _) => Verdict::Illegal,
            (None, Ending::WhiteFirst | Ending::BlackFirst) => Verdict::Right,
            (None, Ending::GapOnRight | Ending::Mixed) => Verdict::Unfinished,
        };
        let puzzle = if self.ending == Ending::BlackFirst {
            "stones-tait"
        } else {
            "stones"
        };
        Run {
            n: self.n as u32,
            board: Board::Stones { puzzle },
            verdict,
            first_wrong: self.illegal.map(|illegal| illegal.spot),
            illegal: self.illegal,
            remarks: Vec::from_iter(
                (self.ending == Ending::GapOnRight).then_some(Remark::GapOnRight),
            ),
            diagnosis: Default::default(),
            moves: Moves::Stones(self.moves),
        }
    }
}
