//! One level of the way down to a move or a position: what is left of m, held against the parts of a call.

use crate::magnitude::{exact_number, short_number};
use anystep_solver::{Branch, Call, Part, Puzzle, Step};

/// What a descent looks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Sought {
    Move(Step),
    /// The classic tower's position after this many moves.
    State(Step),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// What is left of m on entering the call.
    pub rest: Step,
    /// As in "22 > 16". A rest that is too long to write is called m.
    pub text: String,
}

impl Sought {
    pub fn step(&self) -> &Step {
        match self {
            Sought::Move(step) | Sought::State(step) => step,
        }
    }
}

impl Comparison {
    /// `None` if the call does not hold the move that is sought.
    pub fn new(puzzle: &dyn Puzzle, call: &Call, sought: &Sought) -> Option<Comparison> {
        let rest = sought.step().since(&call.start);
        let text = match sought {
            Sought::Move(_) => with_parts(&rest, &puzzle.split(call))?,
            Sought::State(_) => {
                let half = call.moves.more(1).shifted_down(1);
                let sign = if rest < half { "<" } else { "≥" };
                format!("{} {sign} {}", Comparison::name(&rest), short_number(&half))
            }
        };
        Some(Comparison { rest, text })
    }

    /// What a comparison calls its rest.
    pub fn name(rest: &Step) -> String {
        exact_number(rest).unwrap_or_else(|| "m".to_owned())
    }
}

/// Holds the rest against the moves on both sides of the part that it falls in.
fn with_parts(rest: &Step, parts: &[Part]) -> Option<String> {
    let Branch {
        index,
        part,
        before,
    } = Branch::find(parts.to_vec(), rest)?;
    let name = Comparison::name(rest);
    if part.played().is_some() {
        let sign = if exact_number(rest).is_some() {
            "= "
        } else {
            ""
        };
        return Some(format!("{name} {sign}{}", short_number(rest)));
    }
    let end = before.plus(&part.moves);
    let next = parts[index + 1..].iter().find(|part| !part.moves.is_zero());
    let upper = match next {
        None if !before.is_zero() => return Some(format!("{name} > {}", short_number(&before))),
        Some(next) if next.played().is_some() => format!("< {}", short_number(&end.more(1))),
        Some(_) | None => format!("≤ {}", short_number(&end)),
    };
    Some(if before.is_zero() {
        format!("{name} {upper}")
    } else {
        format!("{} < {name} {upper}", short_number(&before))
    })
}
