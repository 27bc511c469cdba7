//! Positions as people type them.

use super::{format_pegs, parse_pegs};
use anystep_scene::count;
use anystep_solver::{Cell, Lang, Peg, PegNames, Row, State, Towers, narrow};
use anystep_words::{inverse as words, say};

/// What may stand between or around the symbols, as in a list that a program printed.
const SEPARATORS: &str = " ,、;|'\"‘“”[]()";
/// Asks for the symbol before it to be drawn as an emoji.
const EMOJI_SELECTOR: char = '\u{FE0F}';
const WHITE_SYMBOLS: &str = "oO0○◯〇⚪白";
const BLACK_SYMBOLS: &str = "*∗●•⚫黑";
const GAP_SYMBOLS: &str = "-_空";

/// Why a text is not a position of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ParsePositionError {
    NotAPeg { symbol: char, disk: u32, last: Peg },
    NotACell { symbol: char, cell: u32 },
    WrongDisks { found: u32, wanted: u32 },
    WrongCells { found: u32, wanted: u32 },
    WrongGap,
    WrongColours { white: u32, black: u32 },
}

impl ParsePositionError {
    pub fn message(self, names: &PegNames, lang: Lang) -> String {
        match self {
            ParsePositionError::NotAPeg { symbol, disk, last } if *names != PegNames::LETTERS => {
                let names: Vec<&str> = (0..=last.0).map(|peg| names.of(Peg(peg))).collect();
                let names = names.join(", ");
                say!(
                    lang,
                    words::NOT_A_NAMED_PEG,
                    symbol,
                    disk = count(disk),
                    names
                )
            }
            ParsePositionError::NotAPeg { symbol, disk, last } => {
                say!(lang, words::NOT_A_PEG, symbol, disk = count(disk), last)
            }
            ParsePositionError::NotACell { symbol, cell } => {
                say!(lang, words::NOT_A_CELL, symbol, cell = count(cell))
            }
            ParsePositionError::WrongDisks { found, wanted } => {
                say!(
                    lang,
                    words::WRONG_DISKS,
                    found = count(found),
                    wanted = count(wanted)
                )
            }
            ParsePositionError::WrongCells { found, wanted } => {
                say!(
                    lang,
                    words::WRONG_CELLS,
                    found = count(found),
                    wanted = count(wanted)
                )
            }
            ParsePositionError::WrongGap => words::WRONG_GAP.get(lang).to_owned(),
            ParsePositionError::WrongColours { white, black } => say!(
                lang,
                words::WRONG_COLOURS,
                pairs = count(white.midpoint(black)),
                white = count(white),
                black = count(black),
            ),
        }
    }
}

/// A peg's name for each disk, smallest first, or a row as `oooo****--`.
pub fn format_position(position: &State, names: &PegNames) -> String {
    match position {
        State::Towers(towers) => format_pegs(towers, names),
        State::Row(row) => row.to_string(),
    }
}

/// Reads a position that has the same pieces as `start`.
///
/// # Errors
/// The first thing that is wrong with the text.
pub fn parse_position(
    typed: &str,
    start: &State,
    names: &PegNames,
) -> Result<State, ParsePositionError> {
    match start {
        State::Towers(start) => parse_towers(typed, start, names).map(State::Towers),
        State::Row(start) => parse_row(typed, start).map(State::Row),
    }
}

/// `None` for what only separates or decorates the symbols.
pub(super) fn plain_symbol(typed: char) -> Option<char> {
    narrow(typed).filter(|&symbol| symbol != EMOJI_SELECTOR && !SEPARATORS.contains(symbol))
}

fn parse_towers(
    typed: &str,
    start: &Towers,
    names: &PegNames,
) -> Result<Towers, ParsePositionError> {
    let places = parse_pegs(typed, start.pegs(), names)?;
    let found = places.len() as u32;
    let wanted = start.disks();
    if found != wanted {
        return Err(ParsePositionError::WrongDisks { found, wanted });
    }
    let mut towers = start.clone();
    for (disk, peg) in (1..).zip(places) {
        towers.place(disk, peg);
    }
    Ok(towers)
}

fn cell_of(symbol: char) -> Option<Cell> {
    if WHITE_SYMBOLS.contains(symbol) {
        Some(Cell::White)
    } else if BLACK_SYMBOLS.contains(symbol) {
        Some(Cell::Black)
    } else if GAP_SYMBOLS.contains(symbol) {
        Some(Cell::Gap)
    } else {
        None
    }
}

fn parse_row(typed: &str, start: &Row) -> Result<Row, ParsePositionError> {
    // A Chinese keyboard writes the gap as two long dashes, and a phone joins two hyphens into one.
    let typed = typed.replace("——", "--").replace('—', "--");
    let mut plain = String::new();
    for (cell, symbol) in (1..).zip(typed.chars().filter_map(plain_symbol)) {
        let content = cell_of(symbol).ok_or(ParsePositionError::NotACell { symbol, cell })?;
        plain.push(content.symbol());
    }

    let found = plain.len() as u32;
    let wanted = start.cells().len() as u32;
    if found != wanted {
        return Err(ParsePositionError::WrongCells { found, wanted });
    }
    let count_of = |cell: Cell| plain.matches(cell.symbol()).count() as u32;
    let has_one_gap = count_of(Cell::Gap) == 2 && plain.contains("--");
    let Some(row) = Row::parse(&plain).filter(|_| has_one_gap) else {
        return Err(ParsePositionError::WrongGap);
    };
    let white = count_of(Cell::White);
    let black = count_of(Cell::Black);
    if white != black {
        return Err(ParsePositionError::WrongColours { white, black });
    }
    Ok(row)
}
