//! Lines that end with two pegs out of A, B, C or 1, 2, 3.

use crate::replay::{Pegs, shortest_move};
use crate::*;
use anystep_solver::Peg;

pub fn place(output: &Output, offset: usize) -> Option<Place> {
    let line = output.line_at(offset);
    let range = output.line_range(line)?;
    let bytes = output.as_str().as_bytes();
    let is_word = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphanumeric);
    let is_peg = |&at: &usize| {
        b"ABCabc123".contains(&bytes[at]) && !is_word(at + 1) && !is_word(at.wrapping_sub(1))
    };
    let mut pegs = range.clone().rev().filter(is_peg);
    let target = pegs.next()?;
    let source = pegs.next()?;
    let slot = |role, at| Slot {
        role,
        range: at..at + 1,
    };
    let slots = vec![slot(Role::Source, source), slot(Role::Target, target)];
    Some(Place { line, range, slots })
}

pub fn review(output: Output, choices: Choices) -> Review {
    let text = output.as_str();
    let mut names = ["A", "B", "C"].map(String::from);
    let mut moves = Vec::new();
    let mut offsets = Vec::new();
    let mut skipped = Vec::new();
    let mut readings = Vec::new();
    for line in 1..=output.line_count() {
        let found = output
            .line_range(line)
            .and_then(|range| place(&output, range.start));
        let Some(found) = found else {
            skipped.push(line..=line);
            continue;
        };
        let pegs = [0, 1].map(|slot| {
            let name = char::from(text.as_bytes()[found.slots[slot].range.start]);
            let peg = Peg::named(name, 3)?;
            names[peg.index()] = name.to_string();
            Some(peg)
        });
        if let [Some(from), Some(to)] = pegs {
            moves.push([from, to]);
            offsets.push(found.range.start as u32);
        }
        if readings.is_empty() {
            readings.push(Reading {
                id: ReadingId(0),
                templates: vec![found.pieces(text)],
            });
        }
    }
    let runs = if moves.is_empty() {
        Err(Unreadable {
            doubt: if text.is_empty() {
                Doubt::Empty
            } else {
                Doubt::NoMoves
            },
            line: (!text.is_empty()).then_some(1),
            quote: output.quote(output.line_range(1).unwrap_or_default()),
        })
    } else {
        Ok(vec![judge(&output, &moves, offsets, names, choices)])
    };
    let chosen = runs.is_ok().then_some(ReadingId(0));
    Review {
        output,
        runs,
        readings,
        chosen,
        skipped,
    }
}

fn judge(
    output: &Output,
    moves: &[[Peg; 2]],
    offsets: Vec<u32>,
    names: [String; 3],
    choices: Choices,
) -> Run {
    let n = choices
        .n
        .unwrap_or(moves.len().ilog2() + 1)
        .clamp(1, MAX_DISKS);
    let spot = |index: usize| Spot {
        number: index as u32 + 1,
        line: output.line_at(offsets[index] as usize),
    };
    let mut pegs = Pegs::tower(n, Peg::A);
    let illegal = moves.iter().enumerate().find_map(|(index, &[from, to])| {
        let rule = Some(pegs.play(from, to).err()?);
        Some(IllegalMove {
            spot: spot(index),
            rule,
        })
    });
    let ends_on_middle = choices.to.is_none() && pegs == Pegs::tower(n, Peg::B);
    let target = choices
        .to
        .unwrap_or(if ends_on_middle { Peg::B } else { Peg::C });
    let is_wrong =
        |&index: &usize| shortest_move(n, target, index as u64 + 1) != Some(moves[index]);
    let first_wrong = (0..moves.len()).find(is_wrong).map(spot);
    let verdict = match (illegal, first_wrong) {
        (Some(_), _) => Verdict::Illegal,
        _ if pegs != Pegs::tower(n, target) => Verdict::Unfinished,
        (None, Some(_)) => Verdict::Longer,
        (None, None) => Verdict::Right,
    };
    let remarks = Vec::from_iter(ends_on_middle.then(|| Remark::EndsOnMiddle {
        peg: names[1].clone(),
    }));
    let moves = moves
        .iter()
        .map(|&[from, to]| Printed::Disk { from, to })
        .collect();
    Run {
        n,
        board: Board::Towers { target, names },
        verdict,
        first_wrong,
        illegal,
        remarks,
        moves,
        offsets,
    }
}
