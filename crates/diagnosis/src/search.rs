//! The search for the programs with the fewest faulty parts that print a list.

use crate::edits::{self, oddness};
use crate::list::List;
use crate::program::{Base, Call, Number, Numbering, Part, Program};
use crate::run::{Lengths, Printed};
use anystep_solver::Peg;
use std::borrow::Cow;
use std::cmp::Ordering;
use std::rc::Rc;

/// No taller tower is diagnosed. Nobody has the output of a recursion on one.
pub const MAX_DISKS: u32 = 64;

/// No longer list is diagnosed. It is one move more than a tower of 21 disks takes.
pub const MAX_MOVES: usize = 1 << 21;

/// A program with more faulty parts is no longer the usual recursion.
const MOST_FAULTS: usize = 4;
const MOVES_PER_FAULT: usize = 2;
const LONGEST_FIT_BY_CHANCE: usize = 7;
/// Edits that are more far-fetched than this need moves to bear them out, as faults do.
const ODDNESS_ON_TRUST: usize = 2;

/// The programs that explain a list equally well, the likeliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    programs: Vec<Program>,
}

impl Diagnosis {
    /// Empty if the list is right, or if nothing fits. All have the same number of faults.
    pub fn programs(&self) -> &[Program] {
        &self.programs
    }

    /// Each smallest set of faulty parts, once.
    pub fn causes(&self) -> Vec<Vec<Part>> {
        let mut causes: Vec<Vec<Part>> = self.programs.iter().map(Program::faults).collect();
        causes.dedup();
        causes
    }

    /// The size of each cause. `None` if there is no cause.
    pub fn fault_count(&self) -> Option<usize> {
        self.programs.first().map(fault_count)
    }
}

/// Explains `moves`, which should have carried `n` disks from peg A to `target`.
///
/// Each program that it gives prints every one of the moves, with the same number for its disk.
pub fn diagnose(n: u32, target: Peg, moves: &[Printed]) -> Diagnosis {
    // Almost any fault could print one or two moves for one disk.
    let is_too_short = n == 1 && moves.len() < 3;
    if is_too_short
        || !(1..=MAX_MOVES).contains(&moves.len())
        || !(1..=MAX_DISKS).contains(&n)
        || ![Peg::B, Peg::C].contains(&target)
    {
        return Diagnosis::default();
    }
    let mut fewest = Vec::new();
    for numbering in numberings(n, moves) {
        let Some(moves) = renumbered(moves, numbering) else {
            continue;
        };
        let right = Program {
            numbering,
            ..Program::right(n, target)
        };
        let most_faults = fewest
            .first()
            .map_or(MOST_FAULTS, |known| fault_count(known) - 1);
        match search(right, &moves, most_faults) {
            Some(programs) if programs.is_empty() => {}
            Some(programs) => fewest = programs,
            None => return Diagnosis::default(),
        }
    }
    Diagnosis { programs: fewest }
}

/// The ways in which the list may number its disks, the most usual first.
fn numberings(n: u32, moves: &[Printed]) -> Vec<Numbering> {
    match moves.iter().filter_map(|printed| printed.disk).min() {
        Some(0) => vec![Numbering::FromOne, Numbering::FromZero, Numbering::Below(n)],
        Some(1) => vec![Numbering::FromOne, Numbering::Below(n + 1)],
        Some(_) | None => vec![Numbering::FromOne],
    }
}

/// The moves with their disks counted from 1. `None` if a number is not in the numbering.
fn renumbered(moves: &[Printed], numbering: Numbering) -> Option<Cow<'_, [Printed]>> {
    if numbering == Numbering::FromOne {
        return Some(Cow::Borrowed(moves));
    }
    let renumber = |&printed: &Printed| match printed.disk {
        Some(number) => Some(Printed {
            disk: Some(numbering.disk_called(number)?),
            ..printed
        }),
        None => Some(printed),
    };
    moves.iter().map(renumber).collect()
}

/// The faulty versions of `right` with the fewest faults that print the moves. `None` if `right` itself does.
fn search(right: Program, moves: &[Printed], fault_limit: usize) -> Option<Vec<Program>> {
    let mut list = List::new(moves);
    let lengths = Lengths::of(&right);
    for pegs in edits::reordered(right.pegs) {
        let program = Program { pegs, ..right };
        if list.is_printed_by(&program, &lengths) {
            return (program != right).then(|| vec![program]);
        }
    }

    let shapes = shapes(right, &list);
    let most_oddness = moves.len() / MOVES_PER_FAULT + ODDNESS_ON_TRUST;
    for faults in 1..=most_faults(&list, moves.len(), &right).min(fault_limit) {
        let mut fits = Vec::new();
        for shape in &shapes {
            shape.each_program(faults, |program| {
                let is_credible = oddness(&program) <= most_oddness && can_be_listed(&program);
                if is_credible && list.is_printed_by(&program, &shape.lengths) {
                    fits.push(program);
                }
            });
        }
        if !fits.is_empty() {
            return Some(plainest(fits));
        }
    }
    Some(Vec::new())
}

/// A listing shows a wrong disk only where disks are counted from 1.
fn can_be_listed(program: &Program) -> bool {
    let names_own_disk = match program.base {
        Base::Moves { print, .. } => print.disk == Number::N,
        _ => true,
    };
    program.numbering == Numbering::FromOne || (names_own_disk && program.print.disk == Number::N)
}

fn fault_count(program: &Program) -> usize {
    program.each_fault().count()
}

/// Enough edits explain any short list. So it must bear out each fault with moves, and with wrong ones.
fn most_faults(list: &List, length: usize, right: &Program) -> usize {
    let by_length = (length / MOVES_PER_FAULT).clamp(1, MOST_FAULTS);
    let differences = list.differences_from(right, MOST_FAULTS);
    match differences {
        _ if length <= LONGEST_FIT_BY_CHANCE => by_length.min(differences + 1),
        // A fault of the recursion shows at every level, so one or two stray moves in a long list come from none.
        1 | 2 if list.is_as_long_as(right, &Lengths::of(right)) => 0,
        _ => by_length,
    }
}

/// All of a program that decides how many moves it prints. Its calls' pegs and its print are still right.
struct Shape {
    program: Program,
    lengths: Rc<Lengths>,
}

/// The shapes that print as many moves as the list has.
fn shapes(right: Program, list: &List) -> Vec<Shape> {
    let base_groups = edits::bases(right.target);
    let mut shapes = Vec::new();
    for bodies in edits::bodies() {
        for bases in &base_groups {
            for sized in sized_versions(right) {
                let version = |body, base| Program {
                    body,
                    base,
                    ..sized
                };
                let typical = version(bodies[0], bases[0]);
                let lengths = Rc::new(Lengths::of(&typical));
                if !list.is_as_long_as(&typical, &lengths) {
                    continue;
                }
                for &body in &bodies {
                    shapes.extend(bases.iter().map(|&base| Shape {
                        program: version(body, base),
                        lengths: lengths.clone(),
                    }));
                }
            }
        }
    }
    shapes
}

/// The program with each number of disks for each of its three calls.
fn sized_versions(mut program: Program) -> Vec<Program> {
    let mut versions = Vec::new();
    for size in edits::SIZES {
        program.size = size;
        for first_size in edits::CALL_SIZES {
            program.first_call.size = first_size;
            for second_size in edits::CALL_SIZES {
                program.second_call.size = second_size;
                versions.push(program);
            }
        }
    }
    versions
}

impl Shape {
    /// Visits the programs of this shape that have exactly `faults` faulty parts.
    fn each_program(&self, faults: usize, mut visit: impl FnMut(Program)) {
        let shape = self.program;
        match fault_count(&shape).cmp(&faults) {
            Ordering::Less => {}
            Ordering::Equal => return visit(shape),
            Ordering::Greater => return,
        }
        let second_calls = edits::calls(Call::SECOND, shape.second_call.size, shape.target);
        let prints = edits::prints(shape.n);
        for first_call in edits::calls(Call::FIRST, shape.first_call.size, shape.target) {
            for &second_call in &second_calls {
                let called = Program {
                    first_call,
                    second_call,
                    ..shape
                };
                let (right_print, wrong_prints) = prints.split_at(1);
                let prints = match faults.checked_sub(fault_count(&called)) {
                    Some(0) => right_print,
                    Some(1) => wrong_prints,
                    _ => continue,
                };
                for &print in prints {
                    visit(Program { print, ..called });
                }
            }
        }
    }
}

/// For each set of faulty parts, the least far-fetched programs.
///
/// Where the same edits fit both right base cases, the output cannot tell which the learner wrote. The code panel's
/// stands for both.
fn plainest(mut fits: Vec<Program>) -> Vec<Program> {
    // A wrong size comes before its equals, as it leaves the function itself right.
    fits.sort_by_cached_key(|program| {
        let is_size_right = program.size == Number::N;
        (oddness(program), is_size_right, program.faults())
    });
    let is_outdone = |program: &Program| {
        let twin = Program {
            base: Base::AT_ONE,
            ..*program
        };
        let is_plainer = |other: &Program| {
            other.each_fault().eq(program.each_fault()) && oddness(other) < oddness(program)
        };
        (program.base == Base::AT_ZERO && fits.contains(&twin)) || fits.iter().any(is_plainer)
    };
    let kept = fits.iter().filter(|program| !is_outdone(program));
    kept.copied().collect()
}
