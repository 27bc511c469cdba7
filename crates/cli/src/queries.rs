//! The commands that ask about one puzzle.

use crate::arguments::Query;
use crate::failure::Failure;
use anystep_solver::{Field, Move, Options, Peg, State, Towers, json, moves_after, parse_move};
use anystep_words as words;
use serde::Serialize;
use std::io::{self, Write};

fn options(query: &Query) -> Result<Options, Failure> {
    Ok(Options::parse(&query.flags.fields)?)
}

pub fn print_state(query: &Query, out: &mut impl Write) -> Result<(), Failure> {
    let Options { puzzle, step, .. } = options(query)?;
    let state = puzzle.state_at(&step).ok_or(Failure::NoAnswer)?;
    if query.json {
        write_json(&json::State::from(&state), out)?;
    } else {
        match state {
            State::Towers(towers) => write_towers(&towers, out)?,
            State::Row(row) => writeln!(out, "{row}")?,
        }
    }
    Ok(())
}

pub fn print_move(query: &Query, out: &mut impl Write) -> Result<(), Failure> {
    let fields = &query.flags.fields;
    let puzzle = options(query)?.puzzle;
    let Some(typed) = fields.get(Field::Step) else {
        return Err(Failure::Usage(words::command::WHICH_MOVE));
    };
    let number = parse_move(typed, puzzle.total())?;
    let played = puzzle.move_at(&number).ok_or(Failure::NoAnswer)?;
    Ok(write_move(played, query, out)?)
}

pub fn print_moves(query: &Query, out: &mut impl Write) -> Result<(), Failure> {
    let options = options(query)?;
    let count = options.range.last.since(&options.step);
    // Nobody reads to the end of more moves than a u64 can count.
    let count = count.to_u64().unwrap_or(u64::MAX);
    let mut moves = moves_after(options.puzzle, &options.step);
    let mut lines = MoveLines::default();
    for _ in 0..count {
        let Some(played) = moves.next() else {
            return Err(Failure::NoAnswer);
        };
        lines.write(played, query, out)?;
    }
    Ok(())
}

pub fn print_total(query: &Query, out: &mut impl Write) -> Result<(), Failure> {
    let puzzle = options(query)?.puzzle;
    let total = puzzle.total().to_string();
    if query.json {
        write_json(&total, out)?;
    } else {
        writeln!(out, "{total}")?;
    }
    Ok(())
}

/// Remembers the lines of the first moves it writes. Nearly every move of a tower is one of the same few, of the
/// smallest disks, and to copy a line is quicker than to format it.
#[derive(Default)]
struct MoveLines(Vec<MoveLine>);

struct MoveLine {
    played: Move,
    text: Vec<u8>,
}

impl MoveLines {
    /// Few enough to search one by one.
    const CAPACITY: usize = 16;

    fn write(&mut self, played: Move, query: &Query, out: &mut impl Write) -> io::Result<()> {
        if let Some(line) = self.0.iter().find(|line| line.played == played) {
            return out.write_all(&line.text);
        }
        if self.0.len() < MoveLines::CAPACITY {
            let mut text = Vec::new();
            write_move(played, query, &mut text)?;
            self.0.push(MoveLine { played, text });
        }
        write_move(played, query, out)
    }
}

fn write_towers(towers: &Towers, out: &mut impl Write) -> io::Result<()> {
    for (index, stack) in (0..).zip(towers.stacks()) {
        write!(out, "{}:", Peg(index))?;
        for disk in stack {
            write!(out, " {disk}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_move(played: Move, query: &Query, out: &mut impl Write) -> io::Result<()> {
    if query.json {
        write_json(&json::Move::from(played), out)
    } else {
        writeln!(out, "{played}")
    }
}

fn write_json(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
