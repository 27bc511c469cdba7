//! The right outputs, against simulation and the judges' published cases.

use crate::{answer, mistake, peg_lines, sample};
use anystep_judge::{Format, Sample};
use anystep_solver::Step;
use std::fs;
use std::path::Path;

type Pegs = [Vec<u32>; 3];

/// A move, with its pegs counted from 1 as the judges do.
struct Played {
    disk: u32,
    from: usize,
    to: usize,
}

/// The textbook's recursion, run in full.
struct Simulation {
    positions: Vec<Pegs>,
    moves: Vec<Played>,
}

impl Simulation {
    const TO_B: usize = 1;
    const TO_C: usize = 2;

    fn run(n: u32, target: usize) -> Simulation {
        let mut simulation = Simulation {
            positions: vec![[(1..=n).rev().collect(), Vec::new(), Vec::new()]],
            moves: Vec::new(),
        };
        simulation.carry(n, 0, target);
        simulation
    }

    fn carry(&mut self, n: u32, from: usize, to: usize) {
        if n == 0 {
            return;
        }
        let spare = 3 - from - to;
        self.carry(n - 1, from, spare);
        let mut pegs = self.positions.last().unwrap().clone();
        let disk = pegs[from].pop().unwrap();
        pegs[to].push(disk);
        self.positions.push(pegs);
        self.moves.push(Played {
            disk,
            from: from + 1,
            to: to + 1,
        });
        self.carry(n - 1, spare, to);
    }
}

const LARGEST_SIMULATED: u32 = 7;

#[test]
fn positions_match_simulation() {
    for n in 1..=LARGEST_SIMULATED {
        let to_b = Simulation::run(n, Simulation::TO_B).positions;
        let to_c = Simulation::run(n, Simulation::TO_C).positions;
        for (m, pegs) in to_c.iter().enumerate() {
            assert_eq!(answer("hdu2184", format!("1 {n} {m}")), peg_lines(pegs));
        }
        for pegs in to_b.iter().chain(&to_c) {
            let occurs = to_c.contains(pegs);
            let input = format!("1 {n} {}", peg_lines(pegs));
            assert_eq!(answer("hdu1997", input), format!("{occurs}\n"));
        }
        let counted = if n % 2 == 1 { &to_b } else { &to_c };
        for (m, [a, b, c]) in counted.iter().enumerate() {
            let counts = format!("{} {} {}\n", a.len(), b.len(), c.len());
            assert_eq!(answer("uva254", format!("{n} {m}")), counts);
        }
    }
}

#[test]
fn moves_match_simulation() {
    for n in 1..=LARGEST_SIMULATED {
        let moves = Simulation::run(n, Simulation::TO_C).moves;
        let mut listing = format!("{}\n", moves.len());
        for (m, Played { disk, from, to }) in (1..).zip(moves) {
            assert_eq!(answer("hdu2175", format!("{n} {m}")), format!("{disk}\n"));
            assert_eq!(
                answer("hdu2511", format!("1 {n} {m}")),
                format!("{disk} {from} {to}\n")
            );
            listing += &format!("{from} {to}\n");
        }
        for format in ["cses2165", "boj11729", "boj1914"] {
            assert_eq!(answer(format, n.to_string()), listing);
        }
        let name = |peg: usize| ['x', 'Z', 'y'][peg - 1];
        let to_second = Simulation::run(n, Simulation::TO_B).moves.into_iter();
        let arrows = to_second
            .map(|Played { disk, from, to }| format!("{}->{disk}->{}\n", name(from), name(to)));
        assert_eq!(
            answer("ybt1205", format!("{n} x Z y")),
            arrows.collect::<String>()
        );
    }
}

#[test]
fn above_twenty_disks_boj1914_has_the_total_alone() {
    assert_eq!(answer("boj1914", "20").lines().count(), 1 << 20);
    assert_eq!(answer("boj1914", "21"), "2097151\n");
    assert_eq!(
        answer("boj1914", "100"),
        format!("{}\n", (1u128 << 100) - 1)
    );
}

/// Every row of the textbook's solution for n pairs of stones.
fn simulate_stones(n: usize) -> Vec<String> {
    const SOLUTION_FOR_FOUR: [usize; 5] = [4, 8, 2, 7, 1];
    let down_to_four = (5..=n).rev().flat_map(|size| [size, 2 * size - 1]);
    let mut row = format!("{}{}--", "o".repeat(n), "*".repeat(n));
    let mut rows = vec![row.clone()];
    for cell in down_to_four.chain(SOLUTION_FOR_FOUR) {
        let lifted = cell - 1..cell + 1;
        row = row.replace("--", &row[lifted.clone()]);
        row.replace_range(lifted, "--");
        rows.push(row.clone());
    }
    rows
}

#[test]
fn rows_match_simulation() {
    for n in [4, 7, 60] {
        let mut spaced = String::new();
        let mut two_columns = String::new();
        let mut bare = String::new();
        for (step, row) in simulate_stones(n).iter().enumerate() {
            spaced += &format!("step {step}:{row}\n");
            two_columns += &format!("step{step:>2}:{row}\n");
            bare += &format!("{row}\n");
        }
        assert_eq!(answer("stones", n.to_string()), spaced);
        assert_eq!(answer("ybt1327", n.to_string()), two_columns);
        assert_eq!(answer("luogu-p1259", n.to_string()), bare);
    }
}

#[test]
#[ignore = "needs the published cases in ../shared/judges"]
fn published_cases_match_byte_for_byte() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/judges");
    // `stones` is a textbook's problem, and no judge publishes cases for it. None of
    // `boj1914`'s are at hand.
    for format in Format::all()
        .iter()
        .filter(|format| !["stones", "boj1914"].contains(&format.name))
    {
        let folder = root.join(format.name);
        let inputs: Vec<_> = fs::read_dir(&folder)
            .unwrap_or_else(|error| panic!("{folder:?}: {error}"))
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension().is_some_and(|ending| ending == "in"))
            .collect();
        assert!(!inputs.is_empty(), "{folder:?} has no cases");
        for path in inputs {
            let input = fs::read_to_string(&path).unwrap();
            let output = fs::read_to_string(path.with_extension("out")).unwrap();
            assert_eq!(answer(format.name, &input), output, "{path:?}");
            assert_eq!(mistake(format.name, &input, &output), None, "{path:?}");
        }
    }
}

#[test]
fn samples_are_valid_and_their_answers_pass_the_checker() {
    for format in Format::all() {
        let samples = format.samples();
        assert_eq!(samples.last().unwrap().input, format.sample());
        assert!(samples.is_sorted_by(|smaller, larger| smaller.n < larger.n));
        for Sample { input, .. } in samples {
            let output = answer(format.name, &input);
            assert_eq!(mistake(format.name, &input, output), None);
        }
    }
}

#[test]
fn samples_cover_the_edges() {
    let steps = sample("hdu2184");
    for case in [
        "3 0",
        "3 1",
        "3 4",
        "3 5",
        "63 4611686018427387904",
        "63 9223372036854775807",
    ] {
        assert!(steps.lines().any(|line| line == case), "{case}");
    }
    let verdicts = answer("hdu1997", sample("hdu1997"));
    assert!(verdicts.contains("true") && verdicts.contains("false"));
    let detour = answer("luogu-p1242", sample("luogu-p1242"));
    assert_eq!(detour.matches("move 6 ").count(), 2);
}

#[test]
fn a_million_cases_work() {
    let input = "63 4096\n".repeat(1_000_000);
    assert_eq!(answer("hdu2175", input), "13\n".repeat(1_000_000));
}

#[test]
fn the_largest_tower_works() {
    let middle = Step::power_of_two(9999);
    assert_eq!(
        answer("hdu2511", format!("1 10000 {middle}")),
        "10000 1 3\n"
    );
}
