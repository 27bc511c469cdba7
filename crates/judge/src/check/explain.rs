//! From a piece that differs to the line, the causes and the two pictures.

use super::causes::{self, LOOKAHEAD};
use super::compare::{Piece, row_of};
use super::{Board, Cause, Mistake, lines, words};
use crate::Case;
use crate::document::Cursor;
use crate::format::Asks;
use anystep_solver::{Move, Peg, Row, State, Step, Towers};
use std::collections::VecDeque;

fn step_of(case: &Case, index: u64) -> Step {
    if matches!(
        case.asks,
        Asks::Rows(_) | Asks::AllMoves | Asks::ShortestWay
    ) {
        index.into()
    } else {
        case.step()
    }
}

/// The first line, from `start` on, that is not spaced like `right`. `index` counts the pieces before it.
pub(super) fn layout(start: Cursor, right: &[u8], case: &Case, index: u64) -> Mistake {
    let skipped = if index > 0 {
        1
    } else {
        lines(start.rest())
            .take_while(|line| line.is_empty())
            .count()
    };
    let pairs = lines(start.rest())
        .skip(skipped)
        .zip(lines(right.trim_ascii_end()));
    let (offset, (yours, right)) = pairs
        .enumerate()
        .find(|(_, (yours, right))| yours != right)
        .unwrap_or_default();
    let line = start.line() + (skipped + offset) as u32;
    Mistake::new(
        Some(case.number),
        line,
        Some(yours),
        Some(right),
        case.fields_at(&step_of(case, index)),
    )
}

/// The next lines of an output that are not blank, each with the place where it ends.
pub(super) fn lookahead(mut cursor: Cursor<'_>) -> Vec<(&[u8], Cursor<'_>)> {
    std::iter::from_fn(|| Some((cursor.text_line()?, cursor)))
        .take(LOOKAHEAD)
        .collect()
}

/// `upcoming` is the right output from this piece on.
pub(super) fn wrong(piece: &Piece, upcoming: &[u8], earlier: &VecDeque<Case>) -> Mistake {
    let (case, height) = (&piece.case, lines(piece.right.trim_ascii_end()).count());
    let blank = layout(piece.start, &piece.right, case, piece.index);
    if case.asks == Asks::Pegs
        && (blank.yours.as_deref(), blank.right.as_deref()) == (Some(""), Some("0"))
    {
        // Elsewhere a blank line is only spacing, but this one stands for an empty peg.
        return blank;
    }
    let right: Vec<&[u8]> = lines(upcoming.trim_ascii_end()).take(LOOKAHEAD).collect();
    let mut yours = lookahead(piece.start);
    let is_rows = matches!(case.asks, Asks::Rows(_));
    if !piece.start.is_at_line_end() && piece.index > 0 {
        // Several answers share a line, so this one has as many words as the right one.
        let mut cursor = piece.start;
        let mut take = |line: &&[u8]| {
            let from = cursor.skipping_space();
            words(line)
                .try_for_each(|_| cursor.word().map(drop))
                .map(|()| (from.up_to(cursor), cursor))
        };
        yours = right.iter().map_while(&mut take).collect();
    }
    let gist = |line: &[u8]| {
        if is_rows {
            row_of(line)
        } else {
            words(line).collect::<Vec<_>>().join(&b' ')
        }
    };
    let your_gist: Vec<Vec<u8>> = yours.iter().map(|(line, _)| gist(line)).collect();
    let right_gist: Vec<Vec<u8>> = right.iter().map(|line| gist(line)).collect();
    let at = (0..height)
        .find(|&index| your_gist.get(index) != right_gist.get(index))
        .unwrap_or(0);

    let after_end = || {
        yours.last().map_or(piece.start, |(_, end)| *end).line()
            + u32::from(piece.index > 0 || at > 0)
    };
    let line = yours.get(at).map_or_else(after_end, |(_, end)| end.line());
    let step = step_of(case, piece.index);
    let quoted = yours.get(at).map(|(line, _)| *line);
    let mut mistake = Mistake::new(
        Some(case.number),
        line,
        quoted,
        right.get(at).copied(),
        case.fields_at(&step),
    );

    let answer = your_gist[..height.min(your_gist.len())].join(&b'\n');
    let shift = causes::of_lines(&your_gist[at..], &right_gist[at..], height);
    let guesses = if shift.is_some() {
        Vec::new()
    } else {
        causes::of_answer(case, &answer, earlier)
    };
    mistake.causes = shift
        .into_iter()
        .chain(guesses.iter().map(|(cause, _)| *cause))
        .collect();
    mistake
        .causes
        .extend(causes::of_words(&answer, &piece.right));
    if is_rows
        && right_gist.len() == 1
        && answer.strip_suffix(b"--") == right_gist[0].strip_prefix(b"--")
    {
        mistake.causes.push(Cause::GapOnRight);
    }
    if let Some((yours, right)) = boards(case, &step, &answer, guesses.first()) {
        (mistake.your_board, mistake.right_board) = (yours, Some(right));
    }
    mistake
}

fn boards(
    case: &Case,
    step: &Step,
    answer: &[u8],
    guess: Option<&(Cause, Step)>,
) -> Option<(Option<Board>, Board)> {
    let puzzle = case.puzzle()?;
    let (state, played) = (puzzle.state_at(step)?, puzzle.move_at(step));
    let numbers = |text: &[u8]| {
        words(text)
            .map(|word| str::from_utf8(word).ok()?.parse().ok())
            .collect::<Option<Vec<u32>>>()
    };
    let towers = |towers: Option<Towers>| {
        towers
            .filter(|towers| towers.disks() == case.n)
            .map(State::Towers)
            .map(Board::of)
    };
    let yours = || match case.asks {
        Asks::Rows(_) => Row::parse(str::from_utf8(answer).ok()?)
            .filter(|row| row.cells().len() > 3)
            .map(State::Row)
            .map(Board::of),
        Asks::Occurs => towers(case.positions.first().cloned()),
        Asks::Pegs => {
            let stack = |line| {
                let mut disks = numbers(line)?.get(1..)?.to_vec();
                disks.sort_by(|lower, upper| upper.cmp(lower));
                Some(disks)
            };
            towers(Towers::from_stacks(
                &lines(answer)
                    .map(stack)
                    .collect::<Option<Vec<_>>>()
                    .filter(|stacks| stacks.len() == 3)?,
            ))
        }
        // Three counts name no position, so this draws the one that the cause leads to.
        Asks::PegCounts => {
            let (cause, step) = guess?;
            let mut stacks = puzzle.state_at(step)?.towers()?.stacks();
            stacks.swap(1, if *cause == Cause::PegsSwapped { 2 } else { 1 });
            towers(Towers::from_stacks(&stacks))
        }
        _ => {
            let peg = |number: u32| (1..=3).contains(&number).then(|| Peg(number as u8 - 1));
            let (disk, arrow) = match numbers(answer)?[..] {
                [disk] => (disk, None),
                [disk, from, to] => (
                    disk,
                    Some(Move::Disk {
                        disk,
                        from: peg(from)?,
                        to: peg(to)?,
                    }),
                ),
                _ => return None,
            };
            Some(Board {
                state: puzzle.state_at(&step.less(1))?,
                arrow,
                disk: Some(disk),
            })
        }
    };
    let right = match case.asks {
        Asks::Disk | Asks::Move => Board {
            state: puzzle.state_at(&step.less(1))?,
            arrow: played,
            disk: played?.disk(),
        },
        _ => Board::of(state),
    };
    Some((yours(), right))
}
