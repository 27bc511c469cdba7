//! Handing a wrong list of moves to the diagnosis.

use crate::Case;
use crate::check::notation::Notation;
use crate::check::output::Output;
use crate::formats::print::PEGS;
use crate::text::cursor::Cursor;
use crate::text::words::words;
use anystep_diagnosis::{Diagnosis, MAX_MOVES, Printed, diagnose};
use anystep_solver::{Peg, Towers};

/// The faulty recursions that print the output's moves. There are none unless the case is to carry a whole tower from A.
pub fn diagnosis(case: &Case, output: Output) -> Diagnosis {
    let find = || {
        let puzzle = case.puzzle().ok().filter(|_| !output.is_cut)?;
        let start = puzzle.rules().start.towers()?;
        let target = peg_of_tower(puzzle.rules().goal.towers()?)?;
        let moves = read_moves(Notation::of(case)?, output.start, start)?;
        (peg_of_tower(start)? == Peg::A).then(|| diagnose(case.n, target, &moves))
    };
    find().unwrap_or_default()
}

fn peg_of_tower(position: &Towers) -> Option<Peg> {
    let (&peg, others) = position.places().split_first()?;
    others.iter().all(|&other| other == peg).then_some(peg)
}

/// `None` unless every line but the total is one move in the format's own notation.
fn read_moves(notation: Notation, mut cursor: Cursor, start: &Towers) -> Option<Vec<Printed>> {
    let mut moves = Vec::new();
    let mut may_have_total = notation.has_total();
    while let Some(line) = cursor.take_line() {
        if may_have_total && words(line).nth(1).is_none() {
            may_have_total = false;
            continue;
        }
        let mut within = Cursor::new(line);
        let played = notation.read_move(&mut within, start)?;
        let is_on_board = PEGS.contains(&played.from) && PEGS.contains(&played.to);
        if !within.is_at_end() || !is_on_board || moves.len() == MAX_MOVES {
            return None;
        }
        moves.push(Printed {
            disk: (notation != Notation::Numbers).then_some(played.disk),
            from: played.from,
            to: played.to,
        });
    }
    Some(moves)
}
