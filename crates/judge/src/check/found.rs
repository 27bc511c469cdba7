//! A mistake that has been found, on its way to a report.

use super::{Certainty, Explanation, Finding, Mistake};
use crate::Case;
use crate::text::cursor::Cursor;
use anystep_diagnosis::Diagnosis;

/// What the search for a mistake ends in.
pub enum Outcome<'a> {
    Right,
    Wrong(Box<Found<'a>>),
}

#[derive(Clone)]
pub struct Found<'a> {
    pub mistake: Mistake,
    pub case: Case,
    /// `None` if every answer is right, and there is no cause to look for.
    pub site: Option<Site<'a>>,
    pub findings: Vec<Finding>,
    /// The faulty recursions that print a list of moves.
    pub diagnosis: Diagnosis,
    /// What is plainly so, to be said if no cause is certain.
    pub fallback: Option<Explanation>,
    /// The pegs as the output lists them, if they have disks on smaller ones.
    pub disordered: Option<Vec<Vec<u32>>>,
}

/// Where the first wrong answer stands.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    /// In a list, each move and the total is an answer.
    pub answers_before: u64,
    /// How many lines of the right output come before the wrong one.
    pub lines_before: u64,
    /// Where the answer before it ends in the output.
    pub start: Cursor<'a>,
}

impl<'a> Outcome<'a> {
    pub fn of(mistake: Option<Found<'a>>) -> Outcome<'a> {
        mistake.map_or(Outcome::Right, |found| Outcome::Wrong(Box::new(found)))
    }
}

impl<'a> Found<'a> {
    pub fn new(mistake: Mistake, case: &Case) -> Found<'a> {
        Found {
            mistake,
            case: case.clone(),
            site: None,
            findings: Vec::new(),
            fallback: None,
            diagnosis: Diagnosis::default(),
            disordered: None,
        }
    }

    pub fn state(&mut self, explanation: Explanation) {
        self.findings
            .push(Finding::new(explanation, Certainty::Sure));
    }
}
