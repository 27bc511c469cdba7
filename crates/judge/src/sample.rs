//! Inputs that cover what the judges' own samples miss.

use crate::Format;
use crate::format::{Asks, Detail, Framing};
use crate::print::{self, PEGS};
use crate::step_question::{puzzle_of, tower_fields};
use anystep_solver::{Peg, Step, Towers};

/// The smallest tower whose steps do not fit 32 bits.
const PAST_32_BITS: u32 = 33;
/// Steps just past these powers of two are too much for an `int`, a `double` and a `long long`.
const OVERFLOWING_EXPONENTS: [u32; 3] = [32, 56, 64];
/// How far past. It sets low bits, which a `double` loses and an integer that wraps keeps.
const JUST_PAST: u32 = 5;
/// In the sample of a shortest way, the disk that does best to move twice.
const TWICE_MOVED_DISK: u32 = 6;

impl Format {
    /// An input with both halves of the solution, empty pegs, the first and last move, and the
    /// judge's largest n.
    pub fn sample(&self) -> String {
        let Some(cases) = self.sample_cases() else {
            debug_assert!(false, "the solver refuses the sample of {}", self.name);
            // Whatever reads this refuses it.
            return String::new();
        };
        match self.framing {
            Framing::Counted => format!("{}\n{}", cases.len(), cases.concat()),
            Framing::UntilZeros => cases.concat() + "0 0\n",
            Framing::Single => cases.concat(),
        }
    }

    fn sample_cases(&self) -> Option<Vec<String>> {
        // Small towers come first, so that the first wrong answer is one that is easy to follow.
        let sizes = [3, 4, 1, PAST_32_BITS, self.largest - 1, self.largest];
        match self.asks {
            Asks::AtStep(detail) => Some(step_cases(detail, &sizes)),
            Asks::Occurs => position_cases(&sizes),
            Asks::ShortestWay => Some(vec![detour_case(self.largest)?]),
            Asks::AllMoves | Asks::Rows(_) => Some(vec![format!("{}\n", self.largest)]),
        }
    }
}

/// The steps of a tower at which programs go wrong, in order.
fn landmarks(n: u32) -> Vec<Step> {
    let total = Step::ones(n);
    let middle = Step::power_of_two(n - 1);
    let ends = [Step::ZERO, Step::from(1u32), total.less(1), total.clone()];
    let around_middle = [middle.less(1), middle.more(1), middle];
    // Sevenths have both ones and zeros all through their bits.
    let inside_halves = [2, 5].map(|sevenths| total.clone().times(sevenths).over(7));
    let overflowing = OVERFLOWING_EXPONENTS.map(|bits| Step::power_of_two(bits).more(JUST_PAST));

    let mut steps = [&ends[..], &around_middle, &inside_halves, &overflowing].concat();
    steps.retain(|step| *step <= total);
    steps.sort();
    steps.dedup();
    steps
}

fn step_cases(detail: Detail, sizes: &[u32]) -> Vec<String> {
    let mut cases = Vec::new();
    for &n in sizes {
        for step in landmarks(n) {
            let is_move_zero = detail.is_of_move() && step.is_zero();
            if !is_move_zero {
                cases.push(format!("{n} {step}\n"));
            }
        }
    }
    cases
}

/// Positions of the solution, each followed by the same with one disk on the next peg.
fn position_cases(sizes: &[u32]) -> Option<Vec<String>> {
    let mut cases = Vec::new();
    for &n in sizes {
        let puzzle = puzzle_of(&tower_fields(n, Peg::C))?;
        for step in landmarks(n) {
            let reached = puzzle.state_at(&step)?.towers()?.clone();
            // The step picks the disk, only so that it varies.
            let disk = step.remainder(n) + 1;
            let mut changed = reached.clone();
            changed.place(disk, peg_counted_round(reached.peg_of(disk)?.index() + 1));
            for position in [reached, changed] {
                let case = format!("{n}\n{}", peg_lines(&position));
                if !cases.contains(&case) {
                    cases.push(case);
                }
            }
        }
    }
    Some(cases)
}

/// One disk changes places with all the smaller ones, for which it does best to move twice. The
/// larger ones are already in place.
fn detour_case(n: u32) -> Option<String> {
    let position = |smaller_disks: Peg, twice_moved: Peg| {
        let mut places = vec![smaller_disks; TWICE_MOVED_DISK as usize - 1];
        places.push(twice_moved);
        places.extend((TWICE_MOVED_DISK + 1..=n).map(|disk| peg_counted_round(disk as usize)));
        Towers::new(PEGS.len() as u8, places)
    };
    let start = position(Peg::C, Peg::A)?;
    let goal = position(Peg::A, Peg::C)?;
    Some(format!("{n}\n{}{}", peg_lines(&start), peg_lines(&goal)))
}

/// A for 0, B for 1, C for 2, and then A again.
fn peg_counted_round(index: usize) -> Peg {
    PEGS[index % PEGS.len()]
}

fn peg_lines(position: &Towers) -> String {
    let mut lines = Vec::new();
    print::stacks(&position.stacks(), &mut lines);
    String::from_utf8_lossy(&lines).into_owned()
}
