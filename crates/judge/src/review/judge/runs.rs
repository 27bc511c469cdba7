//! Where one run ends and the next begins, in an output for several n in turn.

use super::task::Replayed;
use crate::review::read::list::{List, Move};
use crate::review::stacks::{disks_for_length, shortest_length};
use std::ops::Range;

/// Later runs count as part of the last of these.
const MOST_RUNS: usize = 1000;

/// The moves of each run. A list is one run unless its positions or one of two rules say otherwise.
pub fn split(list: &List) -> Vec<Range<usize>> {
    let moves = &list.moves;
    if !list.starts.is_empty() {
        let starts = list.starts.iter().map(|start| start.index);
        return from_starts(starts.filter(|&index| index < moves.len()), moves.len());
    }
    let several = || at_gaps(moves).or_else(|| after_solutions(moves));
    let runs = (!Replayed::of(moves).is_legal).then(several).flatten();
    runs.unwrap_or_else(|| from_starts([0].into_iter(), moves.len()))
}

fn from_starts(starts: impl Iterator<Item = usize>, length: usize) -> Vec<Range<usize>> {
    let mut edges: Vec<usize> = starts.take(MOST_RUNS).collect();
    edges.push(length);
    edges.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// Other text parts two runs if the stretches between such text grow, or are whole lists from one peg. Debugging lines
/// part a list into stretches that do neither.
fn at_gaps(moves: &[Move]) -> Option<Vec<Range<usize>>> {
    let starts = (0..moves.len()).filter(|&index| index == 0 || moves[index].follows_gap);
    let runs = from_starts(starts, moves.len());
    let is_whole = |run: &Range<usize>| disks_for_length(run.len() as u64).is_some();
    let source = |run: &Range<usize>| moves[run.start].action.pegs().map(|[from, _]| from);
    let are_whole = runs
        .iter()
        .all(|run| is_whole(run) && source(run) == source(&runs[0]));
    let has_few_single_moves = runs.iter().filter(|run| run.len() == 1).count() <= 1;
    let do_grow = runs.len() > 2 && runs.is_sorted_by(|one, next| one.len() < next.len());
    (runs.len() > 1 && (do_grow || (are_whole && has_few_single_moves))).then_some(runs)
}

/// Shortest solutions between the same two pegs need no text between them, if each is for more disks than the last.
fn after_solutions(moves: &[Move]) -> Option<Vec<Range<usize>>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut ends = None;
    let mut start = 0;
    while start < moves.len() && runs.len() < MOST_RUNS {
        let (length, solved) = longest_solution(&moves[start..], ends)?;
        if runs
            .last()
            .is_some_and(|last| length <= last.len() && (length == 1 || !moves[start].follows_gap))
        {
            return None;
        }
        ends = Some(solved);
        runs.push(start..start + length);
        start += length;
    }
    // One move and then a solution is more likely a move that was printed twice.
    (start == moves.len() && (runs.len() > 2 || runs[0].len() > 1)).then_some(runs)
}

type Ends = [anystep_solver::Peg; 2];

/// The length and the pegs of the longest shortest solution that the moves begin with.
fn longest_solution(moves: &[Move], wanted: Option<Ends>) -> Option<(usize, Ends)> {
    let lengths = (1..=moves.len().ilog2() + 1).map(|n| shortest_length(n) as usize);
    let solutions = lengths.map_while(|length| {
        let solved = Replayed::of(moves.get(..length)?).shortest_solution()?;
        Some((length, solved))
    });
    solutions
        .filter(|&(_, ends)| wanted.is_none_or(|wanted| wanted == ends))
        .last()
}
