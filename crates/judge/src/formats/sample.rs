//! Inputs that cover what the judges' own samples miss.

use crate::Format;
use crate::formats::count::Count;
use crate::formats::format::{Asks, Detail, Framing};
use crate::formats::print::{self, PEGS};
use crate::formats::step_question::{puzzle_of, tower_fields};
use anystep_solver::{Peg, Step, Towers};

/// The smallest tower whose steps do not fit 32 bits.
const PAST_32_BITS: u32 = 33;
/// Steps just past these powers of two are too much for an `int`, a `double` and a `long long`.
const OVERFLOWING_EXPONENTS: [u32; 3] = [32, 56, 64];
/// How far past. It sets low bits, which a `double` loses and an integer that wraps keeps.
const JUST_PAST: u32 = 5;
/// In the sample of a shortest way, the disk that does best to move twice.
const TWICE_MOVED_DISK: u32 = 6;

/// Towers with no recursion, one level of it, and both parities. From 20 disks on, C++ prints
/// `pow(2, n) - 1` as `1.04858e+06`.
const LISTED_SIZES: [u32; 7] = [1, 2, 3, 4, 10, 16, 20];
/// The first sizes whose totals are too much for an `int`, a `double` and a `long long`.
const OVERFLOWING_SIZES: [u32; 3] = [32, 54, 64];
/// The base case alone, the first that recurse, and the first whose steps have two digits and three.
const ROW_SIZES: [u32; 5] = [4, 5, 6, 7, 52];
/// Names that are not the judge's own `a b c`, or not in that order, catch a program that ignores them.
const NAMED_INPUTS: [&str; 4] = ["1 a b c\n", "2 a b c\n", "3 x y z\n", "4 C A B\n"];
/// One move, two equally short ways, nothing to do, and disks on every peg.
const WAY_INPUTS: [&str; 4] = [
    "1\n1 1\n0\n0\n0\n1 1\n0\n",
    "2\n1 2\n1 1\n0\n1 1\n1 2\n0\n",
    "3\n1 3\n2 2 1\n0\n1 3\n2 2 1\n0\n",
    "5\n2 4 1\n2 5 2\n1 3\n1 2\n1 4\n3 5 3 1\n",
];

/// One of the inputs that [`Format::samples`] offers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// The largest n in it, which tells it from the others.
    pub n: u32,
    /// Its text.
    pub input: String,
}

impl Format {
    /// Inputs to try in turn, the smallest first and [`Format::sample`] last. There are several
    /// where an input holds only one case.
    pub fn samples(&self) -> Vec<Sample> {
        let of_size = |n: u32| Sample {
            n,
            input: format!("{n}\n"),
        };
        let written = |input: &str| Sample {
            n: u32::from(input.as_bytes()[0] - b'0'),
            input: input.to_owned(),
        };
        let mut samples: Vec<Sample> = match self.asks {
            Asks::AtStep(_) | Asks::Occurs | Asks::Count(_) => Vec::new(),
            Asks::AllMoves => LISTED_SIZES.map(of_size).into(),
            Asks::MovesUpTo(listed) => {
                let sizes = [&[1, 2, 3, listed, listed + 1][..], &OVERFLOWING_SIZES].concat();
                sizes.into_iter().map(of_size).collect()
            }
            Asks::NamedMoves => NAMED_INPUTS.map(written).into(),
            Asks::ShortestWay => WAY_INPUTS.map(written).into(),
            Asks::Rows(_) => ROW_SIZES.map(of_size).into(),
        };
        samples.retain(|sample| sample.n < self.largest);
        samples.push(Sample {
            n: self.largest,
            input: self.sample(),
        });
        samples
    }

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
            Framing::UntilEnd | Framing::Single => cases.concat(),
        }
    }

    fn sample_cases(&self) -> Option<Vec<String>> {
        // Small towers come first, so that the first wrong answer is one that is easy to follow.
        let sizes = [3, 4, 1, PAST_32_BITS, self.largest - 1, self.largest];
        match self.asks {
            Asks::AtStep(detail) => Some(step_cases(detail, &sizes)),
            Asks::Occurs => position_cases(&sizes),
            Asks::Count(Count::DiskMoves) => Some(disk_cases(self.largest)),
            // The sizes are few, so this has each one at which a float or an integer gives out.
            Asks::Count(_) => Some((1..=self.largest).map(|n| format!("{n}\n")).collect()),
            Asks::ShortestWay => Some(vec![detour_case(self.largest)?]),
            Asks::NamedMoves => Some(vec![format!("{} a b c\n", self.largest)]),
            Asks::AllMoves | Asks::MovesUpTo(_) | Asks::Rows(_) => {
                Some(vec![format!("{}\n", self.largest)])
            }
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

/// Every disk of a small tower, and of the largest, whose counts run through each power of two.
fn disk_cases(largest: u32) -> Vec<String> {
    let cases_of = |n: u32| (1..=n).rev().map(move |k| format!("{n} {k}\n"));
    [3, 1, largest].into_iter().flat_map(cases_of).collect()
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
