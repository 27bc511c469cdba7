//! Inputs that cover what the judges' own samples miss.

use crate::Format;
use crate::case::write_stacks;
use crate::format::{Asks, Framing};
use anystep_solver::{Field, Fields, Peg, Spec, Step, Towers};

fn pegs(towers: &Towers) -> String {
    let mut lines = Vec::new();
    write_stacks(Asks::Pegs, &towers.stacks(), &mut lines);
    String::from_utf8_lossy(&lines).into_owned()
}

/// The ends, both sides of the largest disk's move, the inside of each half, and past what an int, a double and a long hold.
fn landmarks(n: u32) -> Vec<Step> {
    let (total, half) = (Step::ones(n), Step::power_of_two(n - 1));
    let mut steps = vec![
        Step::ZERO,
        1u32.into(),
        half.less(1),
        half.more(1),
        half,
        total.less(1),
    ];
    steps.extend([2, 5].map(|sevenths| total.clone().times(sevenths).over(7)));
    steps.extend([32, 56, 64].map(|bits| Step::power_of_two(bits).more(5)));
    steps.push(total.clone());
    steps.retain(|step| *step <= total);
    steps.sort();
    steps.dedup();
    steps
}

/// A position of the solution, and the same with one disk on another peg.
fn positions(n: u32, step: &Step) -> Option<[Towers; 2]> {
    let state = Spec::parse(&Fields::default().with(Field::N, &n.to_string()))
        .ok()?
        .puzzle()
        .state_at(step)?;
    let (on, mut off, disk) = (
        state.towers()?.clone(),
        state.towers()?.clone(),
        step.remainder(n) + 1,
    );
    off.place(disk, Peg((on.peg_of(disk)?.0 + 1) % 3));
    Some([on, off])
}

impl Format {
    /// An input with both halves of the solution, empty pegs, the first and last move, and the judge's largest n.
    pub fn sample(&self) -> String {
        let sizes = [3, 4, 1, 33, self.largest - 1, self.largest].into_iter();
        let steps = sizes.flat_map(|n| landmarks(n).into_iter().map(move |step| (n, step)));
        let cases: Vec<String> = match self.asks {
            Asks::AllMoves | Asks::Rows(_) => vec![format!("{}\n", self.largest)],
            Asks::ShortestWay => {
                // Disk 6 does best to move twice, and the larger ones are already in place.
                let with = |small: Peg, sixth: Peg| {
                    let place = |disk: u32| {
                        [small, sixth, Peg(disk as u8 % 3)]
                            [usize::from(disk >= 6) + usize::from(disk > 6)]
                    };
                    Towers::new(3, (1..=self.largest).map(place).collect())
                        .map(|towers| pegs(&towers))
                        .unwrap_or_default()
                };
                vec![format!(
                    "{}\n{}{}",
                    self.largest,
                    with(Peg::C, Peg::A),
                    with(Peg::A, Peg::C)
                )]
            }
            Asks::Occurs => {
                let both = |(n, step)| {
                    positions(n, &step)
                        .into_iter()
                        .flatten()
                        .map(move |towers| format!("{n}\n{}", pegs(&towers)))
                };
                let mut seen = std::collections::HashSet::new();
                steps
                    .flat_map(both)
                    .filter(|case| seen.insert(case.clone()))
                    .collect()
            }
            asks => {
                let is_asked = |(_, step): &(u32, Step)| {
                    !step.is_zero() || matches!(asks, Asks::Pegs | Asks::PegCounts)
                };
                steps
                    .filter(is_asked)
                    .map(|(n, step)| format!("{n} {step}\n"))
                    .collect()
            }
        };
        match self.framing {
            Framing::Counted => format!("{}\n{}", cases.len(), cases.concat()),
            Framing::UntilZeros => cases.concat() + "0 0\n",
            Framing::Single => cases.concat(),
        }
    }
}
