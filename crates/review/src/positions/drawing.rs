//! Pegs drawn upright: rows of three cells, each a number, a bar or a bare pole.

use super::{Record, line_from};
use crate::MAX_DISKS;

const POLES: [char; 6] = ['|', '│', '┃', '║', '!', '.'];

/// The size of what a cell shows, with 0 for no disk. `None` if it is a word.
fn size(cell: &str) -> Option<u32> {
    let digits = cell.trim_matches(|letter: char| !letter.is_alphanumeric());
    if let Ok(number) = digits.parse() {
        return Some(number);
    }
    let is_bar = digits.is_empty()
        || (cell.len() > 1
            && cell
                .chars()
                .all(|letter| cell.starts_with(letter) || POLES.contains(&letter)));
    is_bar.then(|| {
        cell.chars()
            .filter(|letter| !POLES.contains(letter))
            .count() as u32
    })
}

fn row(line: &str) -> Option<[u32; 3]> {
    let mut cells = line.split_whitespace();
    let sizes = [
        size(cells.next()?)?,
        size(cells.next()?)?,
        size(cells.next()?)?,
    ];
    let is_floor = sizes[0] > 0 && sizes[0] == sizes[1] && sizes[1] == sizes[2];
    (cells.next().is_none() && !is_floor).then_some(sizes)
}

pub(super) fn record_at(text: &str, offset: usize) -> Option<Record> {
    let mut record = Record {
        range: offset..offset,
        pegs: Default::default(),
        slots: Vec::new(),
    };
    let mut next = offset;
    let mut is_standing = [false; 3];
    while record.slots.len() <= MAX_DISKS as usize + 1
        && let Some(line) = line_from(text, next)
        && let Some(sizes) = row(&text[line.clone()])
        // Nothing hangs in the air, so a pole below a disk belongs to the next drawing.
        && (0..3).all(|peg| sizes[peg] > 0 || !is_standing[peg])
    {
        for (peg, size) in sizes.into_iter().enumerate().filter(|&(_, size)| size > 0) {
            record.pegs[peg].push(size);
            is_standing[peg] = true;
        }
        next = line.end + 1;
        record.range.end = line.end;
        record.slots.push(line);
    }
    (record.slots.len() > 1 && is_standing.contains(&true)).then_some(record)
}
