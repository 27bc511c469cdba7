//! How far a reading's outcome is believed. A right list proves its reading, and a wrong one needs other evidence.

use crate::judging::Judged;
use crate::sentences::Marks;
use crate::{Choices, Output, Printed, Remark, Run, Verdict};

/// So many right moves are no accident.
pub const CONVINCING_MOVES: usize = 7;
const MOST_ECHOES: usize = 4;
/// A single move is a list only in an output of so few lines.
const MOST_LINES_AROUND_ONE_MOVE: usize = 12;

/// How far an outcome is believed, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    None,
    /// One move, which any heading can resemble.
    Slight,
    Fair,
    /// Right, and too long for chance.
    Full,
}

/// Whether every run is a shortest way, if not for the chosen n and target.
pub fn is_flawless(judged: &Judged) -> bool {
    judged.moves > 0 && judged.runs.iter().all(Run::is_a_shortest_way)
}

/// How many lines have text, if no more than `most`.
fn lines_with_text(output: &Output, most: usize) -> Option<usize> {
    let lines = output
        .as_str()
        .lines()
        .filter(|line| !line.trim().is_empty());
    Some(lines.take(most + 1).count()).filter(|&count| count <= most)
}

pub fn trust_in_positions(judged: &Judged, output: &Output) -> Trust {
    let is_single_move = |printed: &Printed| *printed != Printed::Leap;
    let taller = judged.runs.iter().filter(|run| run.n > 1);
    let single_moves = taller
        .flat_map(Run::moves)
        .filter(is_single_move)
        .take(3)
        .count();
    let is_brief = lines_with_text(output, MOST_LINES_AROUND_ONE_MOVE).is_some();
    match judged.moves {
        _ if single_moves == 3 => Trust::Fair,
        1 if is_brief && judged.runs.iter().all(|run| run.verdict == Verdict::Right) => {
            Trust::Slight
        }
        _ => Trust::None,
    }
}

pub fn trust_in_sentences(
    judged: &Judged,
    marks: &Marks,
    output: &Output,
    choices: Choices,
) -> Trust {
    let is_solid = marks.is_by_line || marks.is_dense || marks.is_borne_out;
    let is_whole = marks.is_by_line
        && !marks.is_glued
        && (marks.is_uniform || marks.is_borne_out)
        && (marks.is_borne_out || (marks.is_ordered && !marks.has_third_peg));
    match (judged.moves, is_flawless(judged)) {
        (0, _) => Trust::None,
        (2.., true)
            if !(is_whole && marks.is_single)
                && judged.runs.iter().all(|run| run.move_count() == 1) =>
        {
            Trust::None
        }
        (..CONVINCING_MOVES, _)
            if marks.spans_lines
                && !(marks.is_borne_out && marks.is_dense && !marks.is_target_first) =>
        {
            Trust::None
        }
        (1, _) if is_lone_move(judged, marks, output, choices) => Trust::Slight,
        (1, _) => Trust::None,
        (_, true)
            if judged
                .runs
                .iter()
                .any(|run| run.move_count() as usize >= CONVINCING_MOVES) =>
        {
            Trust::Full
        }
        (_, true)
            if judged.runs.len() > 1 && !is_whole && !marks.is_borne_out && !marks.is_dense =>
        {
            Trust::None
        }
        (_, true) if marks.may_be_words() && !marks.is_dense => Trust::None,
        (3.., true) if is_whole => Trust::Full,
        (_, true) if marks.is_borne_out || (is_solid && (marks.is_ordered || marks.is_dense)) => {
            Trust::Fair
        }
        (_, false) if is_solid && is_wrong_list(judged, marks, output) => Trust::Fair,
        _ => Trust::None,
    }
}

/// Whether one move is the whole solution for one disk, and no heading such as "Move 3 disks from A to C".
fn is_lone_move(judged: &Judged, marks: &Marks, output: &Output, choices: Choices) -> bool {
    let Some(lines) = lines_with_text(output, MOST_LINES_AROUND_ONE_MOVE) else {
        return false;
    };
    let mut remarks = judged.runs.iter().flat_map(|run| &run.remarks);
    let starts_elsewhere = remarks.any(|remark| matches!(remark, Remark::StartsElsewhere { .. }));
    let is_own_line = marks.is_by_line
        && 2 * lines <= MOST_LINES_AROUND_ONE_MOVE
        && !marks.is_glued
        && (marks.is_bare || marks.has_capitals);
    let is_plain = marks.is_borne_out || is_own_line || (marks.is_bare && lines == 1);
    let is_one_disk = choices.n.is_some() || (!marks.has_large_number && is_flawless(judged));
    (marks.is_ordered || (marks.is_borne_out && marks.has_capitals))
        && is_plain
        && is_one_disk
        && !starts_elsewhere
        && !marks.may_be_words()
        && (!marks.spans_lines || lines <= 3)
}

/// Whether a wrong list stands even beside a short right one, which other lines can form by chance.
pub fn is_firm(judged: &Judged, marks: &Marks) -> bool {
    let is_plain =
        marks.is_borne_out || marks.is_bare || (marks.is_by_line && !marks.has_third_peg);
    let is_ample = (marks.is_by_line && (marks.is_single || marks.is_borne_out))
        || (marks.is_single && marks.is_dense)
        || judged.moves >= CONVINCING_MOVES;
    is_plain && is_ample && (marks.is_uniform || marks.is_borne_out) && !marks.spans_lines
}

/// Whether moves that are no shortest way are surely meant as moves.
fn is_wrong_list(judged: &Judged, marks: &Marks, output: &Output) -> bool {
    let moves = judged.moves;
    // A trace of the calls names all three pegs, and looks like the moves of a print that comes first.
    let may_be_trace = marks.has_third_peg && !marks.is_borne_out;
    let is_nearly_right = judged.reproduced == 0 && 4 * judged.explained >= 3 * moves;
    if (may_be_trace && !is_nearly_right)
        || (marks.spans_lines && !(marks.is_borne_out && marks.is_dense))
    {
        return false;
    }
    if marks.may_be_run_together {
        return false;
    }
    let is_compact = marks.is_by_line || marks.is_dense;
    let is_one_sentence = marks.is_single && marks.is_by_line;
    // With a heading or a trace, the move of a single disk is said several times over.
    let mut printed = judged.runs.iter().flat_map(Run::moves);
    let first = printed.next();
    let may_be_echoes = !is_one_sentence && moves <= MOST_ECHOES;
    // Any line that is repeated, as in a traceback, is one move over and over too.
    let is_surely_move = marks.has_capitals
        || (marks.is_ordered && (marks.is_bare || (marks.is_borne_out && !marks.is_glued)));
    if (may_be_echoes || !is_surely_move) && printed.all(|other| Some(other) == first) {
        return false;
    }
    if moves == 2 {
        let is_alike = is_one_sentence || (judged.explained == 2 && marks.is_single);
        let is_plain = marks.is_borne_out
            || (marks.is_bare && !marks.is_glued && judged.explained + judged.reproduced > 1);
        return is_compact && is_alike && is_plain && marks.is_ordered;
    }
    // A few lines of anything fit some faulty recursion.
    let is_explicit = match marks.is_single {
        true if marks.is_bare && marks.is_glued => lines_with_text(output, 2 * moves).is_some(),
        true if marks.is_bare => {
            marks.is_by_line || (marks.is_dense && lines_with_text(output, 2).is_some())
        }
        true => marks.is_borne_out && is_compact,
        false => marks.is_borne_out && marks.is_by_line && marks.is_dense && marks.is_uniform,
    };
    let is_plain_sentence =
        is_one_sentence && marks.is_ordered && !marks.has_other_slot && !marks.is_bare;
    let may_be_chance =
        marks.has_third_peg || marks.spans_lines || !(is_explicit || is_plain_sentence);
    let is_unproved = moves < CONVINCING_MOVES || judged.reproduced < moves;
    if (moves < CONVINCING_MOVES && may_be_chance) || (is_unproved && marks.may_be_words()) {
        return false;
    }
    let is_reproduced = judged.reproduced == moves && (is_compact || marks.is_borne_out);
    let is_mostly_sound =
        judged.reproduced < moves && judged.explained >= 3 && 2 * judged.explained >= moves;
    let fills_output = || lines_with_text(output, 3 * moves).is_some();
    let is_bare_list = marks.is_bare
        && is_compact
        && !marks.is_glued
        && marks.is_ordered
        && judged.explained > 0
        && fills_output();
    let is_worded_list = marks.is_borne_out && (marks.is_ordered || marks.is_by_line);
    is_reproduced || is_mostly_sound || is_bare_list || is_worded_list
}
