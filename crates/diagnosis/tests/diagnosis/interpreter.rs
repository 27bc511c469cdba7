//! Runs the little Python that the listings use, from its text alone.

use anystep_diagnosis::{ListingLine, Mark, Printed};
use anystep_solver::Peg;
use std::collections::HashMap;

/// Pegs are held as their numbers.
type Variables = HashMap<&'static str, i64>;

const PARAMETERS: [&str; 4] = ["n", "source", "target", "spare"];
const DEEPEST: usize = 100;

/// The sound lines of a listing, with those that have this mark.
pub fn with(mark: Mark, lines: &[ListingLine]) -> String {
    let kept = lines
        .iter()
        .filter(|line| [Mark::Sound, mark].contains(&line.mark));
    kept.map(|line| format!("{}\n", line.code)).collect()
}

/// What a function, an empty line and a call print. `None` if the recursion never ends, or names a disk below 0.
pub fn run(source: &str, n: u32) -> Option<Vec<Printed>> {
    let (function, call) = source.split_once("\n\n").unwrap();
    let mut machine = Machine {
        body: function.lines().skip(1).collect(),
        printed: Vec::new(),
    };
    machine.execute(call.trim(), &Variables::from([("n", n.into())]), 0)?;
    Some(machine.printed)
}

struct Machine<'a> {
    body: Vec<&'a str>,
    printed: Vec<Printed>,
}

impl Machine<'_> {
    fn execute(&mut self, statement: &str, variables: &Variables, depth: usize) -> Option<()> {
        let (name, arguments) = statement.trim_end_matches(')').split_once('(').unwrap();
        let values: Vec<i64> = arguments
            .split(", ")
            .map(|text| value(text, variables))
            .collect();
        match name {
            "move" => self.printed.push(Printed {
                disk: Some(values[0].try_into().ok()?),
                from: Peg(values[1] as u8),
                to: Peg(values[2] as u8),
            }),
            "hanoi" if depth == DEEPEST => return None,
            "hanoi" => self.call(&PARAMETERS.into_iter().zip(values).collect(), depth + 1)?,
            _ => panic!("{statement}"),
        }
        Some(())
    }

    fn call(&mut self, variables: &Variables, depth: usize) -> Option<()> {
        let mut is_in_branch = false;
        for line in self.body.clone() {
            let statement = line.trim();
            if let Some(test) = statement.strip_prefix("if ") {
                is_in_branch = value(test.trim_end_matches(':'), variables) != 0;
            } else if is_in_branch || !line.starts_with("    ") {
                if statement == "return" {
                    break;
                }
                self.execute(statement, variables, depth)?;
            }
        }
        Some(())
    }
}

fn value(text: &str, variables: &Variables) -> i64 {
    match text.split(' ').collect::<Vec<_>>()[..] {
        [left, sign, right] => {
            let [left, right] = [left, right].map(|side| value(side, variables));
            match sign {
                "+" => left + right,
                "-" => left - right,
                "==" => (left == right).into(),
                "<" => (left < right).into(),
                "<=" => (left <= right).into(),
                _ => panic!("{text}"),
            }
        }
        _ if text.starts_with('"') => (text.as_bytes()[1] - b'A').into(),
        _ => text.parse().unwrap_or_else(|_| variables[text]),
    }
}
