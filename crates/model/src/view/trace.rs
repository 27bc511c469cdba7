//! A descent as a textbook traces it: a table of its variables, with a row for each level.

use super::verdict::Verdict;
use super::{Argument, Frames};
use crate::Model;
use anystep_listing::DescentListing;
use anystep_scene::{Comparison, Sought, describe_move, short_number};
use anystep_solver::{Call, ListingKind, PegRole, PegRoles, Span, Step};
use anystep_words::{descent as words, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// The variables' names.
    pub heading: [Argument; 6],
    /// The last is the level that runs.
    pub levels: Frames<TraceRow>,
    /// What that level finds, as in "22 > 16, so go right with 6".
    pub finding: String,
    /// The line that it runs, from 0.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TraceRow {
    pub values: [Argument; 6],
    /// The value of m with all its digits.
    pub rest: Step,
    pub pieces: Span,
    pub is_running: bool,
}

impl Model {
    /// `calls` are the outermost and the innermost of `depth` levels. `None` if they are not the classic tower's.
    pub(super) fn trace(
        &self,
        listing: &DescentListing,
        calls: &[Call],
        depth: u32,
    ) -> Option<Trace> {
        let running = calls.last()?;
        let rows = calls
            .iter()
            .map(|call| self.trace_row(call, call == running));
        let rest = self.step().since(&running.start);
        Some(Trace {
            heading: with_roles(listing.variables.map(String::from)),
            levels: Frames::new(rows.collect::<Option<_>>()?, depth),
            finding: self.finding(running)?,
            line: listing.line_for(rest.cmp(&half(running)))?,
        })
    }

    fn trace_row(&self, call: &Call, is_running: bool) -> Option<TraceRow> {
        let roles = PegRoles::of(call.task.tower()?, self.solution.rules());
        let name = |role| Some(self.peg_names().of(roles.peg(role)?).to_owned());
        let rest = self.step().since(&call.start);
        Some(TraceRow {
            values: with_roles([
                call.task.size().to_string(),
                name(PegRole::From)?,
                name(PegRole::To)?,
                name(PegRole::Spare)?,
                short_number(&rest),
                short_number(&half(call)),
            ]),
            rest,
            pieces: call.task.pieces(),
            is_running,
        })
    }

    fn finding(&self, call: &Call) -> Option<String> {
        let lang = self.lang();
        let names = self.peg_names();
        if self.listing() == ListingKind::State {
            let sought = Sought::State(self.step().clone());
            let Comparison { rest, text } = Comparison::new(&*self.solution, call, &sought)?;
            let tower = call.task.tower()?;
            let peg = if rest < half(call) {
                tower.from
            } else {
                tower.to
            };
            let (disk, peg) = (tower.disks.last, names.of(peg?));
            return Some(say!(lang, words::PLACED, comparison = text, disk, peg));
        }
        let verdict = Verdict::find(&*self.solution, call, self.step())?;
        let way = verdict.way(lang);
        Some(match verdict.played() {
            Some(played) => say!(
                lang,
                words::ANSWER,
                verdict = way,
                played = describe_move(played, names, lang)
            ),
            None => way,
        })
    }
}

fn half(call: &Call) -> Step {
    Step::power_of_two(call.task.size().saturating_sub(1))
}

/// The three pegs follow n.
fn with_roles(texts: [String; 6]) -> [Argument; 6] {
    let mut cells = texts.map(Argument::plain);
    for (cell, role) in cells[1..].iter_mut().zip(PegRole::ALL) {
        cell.role = Some(role);
    }
    cells
}
