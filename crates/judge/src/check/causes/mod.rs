//! Finding the cause of a mistake.
//!
//! A short answer fits some cause or other by chance. So each candidate gets a trial against every
//! answer of the output, the right ones and the later ones too, and `weigh` says what the trials show.

mod counts;
mod misprints;
mod programs;
mod questions;
mod recursion;
mod steps;
mod style;
mod trial;
mod values;
mod weigh;

use super::found::{Found, Site};
use super::notation::Notation;
use super::output::Output;
use crate::formats::case::Question;
use crate::{Answers, Cases, Document, Format};
use counts::{CountFault, CountTrial};
use misprints::{Misprint, MisprintTrial};
use programs::Program;
use style::Style;
use trial::Trial;
use weigh::Results;

#[derive(Clone, Copy)]
enum Candidate {
    /// A faulty program that prints in the right form.
    Program(Program),
    /// The right program, printing in this form.
    Style(Style),
    Misprint(Misprint),
    Count(CountFault),
}

enum Running<'a> {
    Program(Program, Trial<'a>),
    Style(Style, Trial<'a>),
    Misprint(Misprint, MisprintTrial<'a>),
    Count(CountFault, CountTrial<'a>),
}

pub struct CauseSearch<'a> {
    format: &'static Format,
    input: &'a Document,
    output: Output<'a>,
    found: Found<'a>,
    candidates: Vec<Candidate>,
    /// How many of them have been begun or passed over.
    begun: usize,
    running: Option<Running<'a>>,
    results: Results,
}

impl<'a> CauseSearch<'a> {
    pub fn new(
        format: &'static Format,
        input: &'a Document,
        output: Output<'a>,
        mut found: Found<'a>,
    ) -> CauseSearch<'a> {
        found.diagnosis = recursion::diagnosis(&found.case, output);
        found.site = found
            .site
            .filter(|_| found.findings.is_empty() && found.diagnosis.programs().is_empty());
        CauseSearch {
            format,
            input,
            output,
            candidates: found.site.map_or_else(Vec::new, |site| {
                candidates(&found, site, Cases::new(format, input), output)
            }),
            found,
            begun: 0,
            running: None,
            results: Results::default(),
        }
    }

    pub fn progress(&self) -> f64 {
        let within = match &self.running {
            Some(Running::Program(_, trial) | Running::Style(_, trial)) => trial.progress(),
            Some(Running::Misprint(_, trial)) => trial.progress(),
            Some(Running::Count(_, trial)) => trial.progress(),
            None => 1.0,
        };
        ((self.begun as f64 - 1.0 + within) / self.candidates.len().max(1) as f64).max(0.0)
    }

    /// Holds a candidate against one more answer. `None` until all have had their trial.
    pub fn advance(&mut self) -> Option<Found<'a>> {
        match &mut self.running {
            Some(Running::Program(program, trial)) => {
                self.results.add_program(*program, trial.advance()?)
            }
            Some(Running::Style(style, trial)) => self.results.add_style(*style, trial.advance()?),
            Some(Running::Misprint(misprint, trial)) => {
                if trial.advance()? {
                    self.results.misprint = Some(*misprint);
                }
            }
            Some(Running::Count(fault, trial)) => self.results.add_count(*fault, trial.advance()?),
            None => {}
        }
        let Some(site) = self.found.site else {
            return Some(self.found.clone());
        };
        let Some(&candidate) = self.candidates.get(self.begun) else {
            let mut found = self.found.clone();
            self.results.conclude(&mut found);
            return Some(found);
        };
        self.begun += 1;
        self.running = self.begin(candidate, site);
        None
    }

    /// `None` for a candidate that could add nothing to what is known.
    fn begin(&self, candidate: Candidate, site: Site<'a>) -> Option<Running<'a>> {
        let own = Style::of(&self.found.case);
        let cases = Cases::new(self.format, self.input);
        let trial =
            |program, style| Trial::new(program, style, own, cases.clone(), self.output, site);
        match candidate {
            Candidate::Program(program) if self.results.has_cause_of(program) => None,
            Candidate::Program(program) => Some(Running::Program(program, trial(program, own))),
            Candidate::Style(_) if self.results.has_style() => None,
            Candidate::Style(style) => Some(Running::Style(style, trial(Program::Right, style))),
            Candidate::Count(fault) => Some(Running::Count(
                fault,
                CountTrial::new(fault, cases, self.output),
            )),
            Candidate::Misprint(_) if self.results.misprint.is_some() => None,
            Candidate::Misprint(misprint) => {
                let answers = Answers::new(self.format, self.input);
                let is_of_rows = matches!(self.found.case.question, Question::Rows(_));
                let trial = MisprintTrial::new(
                    misprint,
                    is_of_rows,
                    answers,
                    self.output,
                    site.lines_before,
                );
                Some(Running::Misprint(misprint, trial))
            }
        }
    }
}

fn candidates<'a>(
    found: &Found,
    site: Site<'a>,
    mut cases: Cases<'a>,
    output: Output<'a>,
) -> Vec<Candidate> {
    let case = &found.case;
    let own = Style::of(case);
    let mut misprints = vec![Misprint::Respaced, Misprint::Missing(1), Misprint::Extra];
    if case.lines_in_answer() > 1 {
        misprints.push(Misprint::Missing(case.lines_in_answer()));
    }
    if let Question::Rows(_) = case.question {
        misprints.push(Misprint::Symbols);
        return misprints.into_iter().map(Candidate::Misprint).collect();
    }

    // A list of moves has had its faulty programs from the diagnosis.
    let mut programs = match Notation::of(case) {
        Some(_) => Vec::new(),
        None => Program::misplacing(),
    };
    if case.step_question().is_some() {
        programs.splice(..0, Program::miscounting());
        // Hundreds of whole trials would be slow, and nearly all fail just after the first mistake.
        for _ in 0..site.answers_before {
            if cases.advance() != Ok(true) {
                break;
            }
        }
        let rest = Output {
            start: site.start,
            ..output
        };
        let here = Site {
            answers_before: 0,
            ..site
        };
        programs.retain(|&program| {
            matches!(program, Program::Miscounts(arithmetic, _) if arithmetic.may_be_jammed())
                || Trial::new(program, own, own, cases.clone(), rest, here).passes_glance()
        });
    }
    let programs: Vec<Candidate> = match case.question {
        Question::Count(_) => CountFault::ALL.map(Candidate::Count).into(),
        _ => programs.into_iter().map(Candidate::Program).collect(),
    };
    let styles = [own]
        .into_iter()
        .chain(Style::others(case))
        .map(Candidate::Style);
    programs
        .into_iter()
        .chain(styles)
        .chain(misprints.into_iter().map(Candidate::Misprint))
        .collect()
}
