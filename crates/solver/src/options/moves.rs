//! The `moves` option as text.

use super::tidy::{is_too_long, tidy};
use crate::{Error, Field, Peg, Problem, State, Valid, WrittenMove};
use anystep_words as words;

/// A list without moves. A blank option would count as absent.
const NO_MOVES: &str = "none";
pub(super) const SEPARATORS: [char; 4] = [' ', ',', ';', '、'];
const ARROW: [char; 4] = ['-', '>', '→', ':'];

/// Reads `AC AB CB`, or for the stones `4 8 2`. `start` says which, and how many pegs there are.
///
/// A disk's number may stand before its pegs, as in `1AC`, and a pair's landing place after an arrow, as in `4>9`.
///
/// # Errors
/// If it is too long, or at the first word that is no move.
pub fn parse_moves(typed: &str, start: &State) -> Result<Vec<WrittenMove>, Error> {
    let advice = match start {
        State::Towers(_) => words::advice::DISK_MOVES,
        State::Row(_) => words::advice::PAIR_MOVES,
    };
    let refuse =
        |problem, quoted: &str| Error::new(Field::Moves, problem, quoted, Valid::Advice(advice));
    if is_too_long(typed) {
        return Err(refuse(Problem::OverLimit, typed));
    }
    let text = tidy(typed);
    let words = text.split(SEPARATORS).filter(|word| !word.is_empty());
    let moves = match start {
        _ if text == NO_MOVES => Ok(Vec::new()),
        State::Towers(towers) => disk_moves(words, towers.pegs()),
        State::Row(_) => words.map(|word| pair_move(word).ok_or(word)).collect(),
    };
    moves.map_err(|word| refuse(Problem::NotMoves, &word.to_ascii_uppercase()))
}

/// How the pegs and disks are spaced does not matter. The error is the word at which they stop making moves.
fn disk_moves<'a>(
    words: impl Iterator<Item = &'a str> + Clone,
    pegs: u8,
) -> Result<Vec<WrittenMove>, &'a str> {
    // Among letters a number is a disk's. Otherwise the digits are the pegs, as judges write them.
    let has_letters = words
        .clone()
        .any(|word| word.contains(|mark: char| mark.is_ascii_alphabetic()));
    let mut moves = Vec::new();
    let mut disk: Option<u32> = None;
    let mut source = None;
    let mut latest = "";
    for word in words {
        latest = word;
        for mark in word.chars().filter(|mark| !ARROW.contains(mark)) {
            if has_letters && let Some(digit) = mark.to_digit(10) {
                let tens = disk
                    .unwrap_or(0)
                    .checked_mul(10)
                    .filter(|_| source.is_none());
                disk = Some(tens.and_then(|tens| tens.checked_add(digit)).ok_or(word)?);
                continue;
            }
            let peg = Peg::named(mark, pegs).ok_or(word)?;
            match source.take() {
                None => source = Some(peg),
                Some(from) => moves.push(WrittenMove::Disk {
                    disk: disk.take(),
                    from,
                    to: peg,
                }),
            }
        }
    }
    if disk.is_some() || source.is_some() {
        return Err(latest);
    }
    Ok(moves)
}

fn pair_move(word: &str) -> Option<WrittenMove> {
    let mut cells = word.split(ARROW).filter(|cell| !cell.is_empty());
    let from = cells.next()?.parse().ok()?;
    let to = cells.next().map(str::parse).transpose().ok()?;
    let is_whole = cells.next().is_none() && !word.starts_with(ARROW);
    is_whole.then_some(WrittenMove::Pair { from, to })
}

/// Writes moves in the form that [`parse_moves`] reads.
pub fn write_moves(moves: &[WrittenMove]) -> String {
    if moves.is_empty() {
        return NO_MOVES.to_owned();
    }
    let word = |written: &WrittenMove| match *written {
        WrittenMove::Disk { disk, from, to } => {
            let disk = disk.map(|disk| disk.to_string()).unwrap_or_default();
            format!("{disk}{from}{to}")
        }
        WrittenMove::Pair { from, to: None } => from.to_string(),
        WrittenMove::Pair { from, to: Some(to) } => format!("{from}-{to}"),
    };
    // A comma needs no escape in an address.
    moves.iter().map(word).collect::<Vec<_>>().join(",")
}
