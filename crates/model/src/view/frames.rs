//! The open calls as a debugger lists them: each with its arguments, its line, and what it is doing in plain words.

use super::{Argument, CallText, CodeLine, labels};
use crate::Model;
use anystep_listing::Listing;
use anystep_scene::{Tone, describe_move};
use anystep_solver::{
    Branch, Call, Field, Node, Part, Peg, PegRole, PegRoles, Span, Step, Task, TowerTask,
};
use anystep_words::{code as words, say};

#[derive(Clone, Debug, PartialEq)]
pub struct FrameRow {
    pub call: CallText,
    pub doing: String,
    /// Where it stands in the listing, from 0.
    pub line: usize,
    /// Whether the call's line is the one that runs.
    pub is_running: bool,
    pub pieces: Span,
    /// The colour of the largest disk that the call moves.
    pub tone: Option<Tone>,
}

/// A call, and its part that holds a move.
pub(super) struct OpenCall<'a> {
    model: &'a Model,
    listing: &'a Listing,
    number: Step,
    pub call: Call,
    parts: Vec<Part>,
    branch: Branch,
    /// The line that runs `branch`.
    line: usize,
    heading: usize,
}

impl<'a> OpenCall<'a> {
    /// `None` unless the call holds move `number`.
    pub fn new(
        model: &'a Model,
        listing: &'a Listing,
        call: Call,
        number: &Step,
    ) -> Option<OpenCall<'a>> {
        let parts = model.solution.split(&call);
        let branch = Branch::find(parts.clone(), &number.since(&call.start))?;
        let line = listing.line_of(&parts, branch.index)?;
        Some(OpenCall {
            model,
            listing,
            number: number.clone(),
            call,
            parts,
            branch,
            line,
            heading: listing.heading_of(line)?,
        })
    }

    /// The row of a call that waits for another.
    pub fn waiting(&self) -> Option<FrameRow> {
        let lang = self.model.lang();
        let inner = self.branch.part.task()?;
        let size = inner.size();
        let doing = match inner {
            Task::Row { .. } | Task::Rounds { .. } => {
                say!(lang, words::WAITS_FOR_PAIRS, count = size)
            }
            Task::Tower(tower) => {
                let has_largest = tower.disks.last == self.call.task.pieces().last;
                let is_last = self.branch.index + 1 == self.parts.len();
                match tower.to {
                    None => say!(lang, words::WAITS_FOR_GOAL, count = size),
                    Some(peg) if has_largest => say!(
                        lang,
                        words::WAITS_FOR_PEG,
                        count = size,
                        peg = self.name(peg)
                    ),
                    Some(_) if is_last => say!(lang, words::WAITS_FOR_TOP, count = size),
                    Some(_) => say!(lang, words::WAITS_FOR_ROOM, count = size),
                }
            }
        };
        self.row(self.line, doing)
    }

    /// The row of a call that has just been entered.
    pub fn entered(&self) -> Option<FrameRow> {
        let lang = self.model.lang();
        let task = labels::of_task(self.call.task, self.model.peg_names(), lang);
        self.row(self.heading, say!(lang, words::ENTERED, task))
    }

    /// The row of a hop.
    pub fn hopped(&self) -> Option<FrameRow> {
        let lang = self.model.lang();
        let task = labels::of_task(self.call.task, self.model.peg_names(), lang);
        self.row(self.heading, say!(lang, words::TRUSTED, task))
    }

    /// The row of the call that makes the move.
    pub fn moving(&self) -> Option<FrameRow> {
        let lang = self.model.lang();
        let played = describe_move(self.branch.part.played()?, self.model.peg_names(), lang);
        self.row(self.line, say!(lang, words::MOVING, played))
    }

    /// The row of a call to which another has just returned.
    pub fn resumed(&self) -> Option<FrameRow> {
        let start = self.call.start.plus(&self.branch.before);
        let Node::Call(returned) = self.branch.part.clone().node(start) else {
            return None;
        };
        let call = OpenCall::new(self.model, self.listing, returned, &self.number)?.text()?;
        self.row(self.line, say!(self.model.lang(), words::RESUMED, call))
    }

    /// Gives each line what it works on in this call. Of several parts on one line, the running one counts.
    pub fn mark_pieces(&self, lines: &mut [CodeLine]) {
        if let Some(heading) = lines.get_mut(self.heading) {
            heading.pieces = Some(self.call.task.pieces());
        }
        for (index, part) in self.parts.iter().enumerate() {
            if let Some(number) = self.listing.line_of(&self.parts, index)
                && let Some(line) = lines.get_mut(number)
                && (line.pieces.is_none() || index == self.branch.index)
            {
                line.pieces = Some(part.pieces());
            }
        }
    }

    fn row(&self, line: usize, doing: String) -> Option<FrameRow> {
        Some(FrameRow {
            call: self.text()?,
            doing,
            line,
            is_running: false,
            pieces: self.call.task.pieces(),
            tone: Tone::of_task(self.call.task, self.model.solution.spec().n()),
        })
    }

    /// Every listing's parameters come in this order: the size, from, to, and the other pegs. Some stop early.
    fn text(&self) -> Option<CallText> {
        let mut arguments = vec![Argument::plain(self.call.task.size().to_string())];
        if let Some(tower) = self.call.task.tower() {
            let roles = PegRoles::of(tower, self.model.solution.rules());
            arguments.extend(PegRole::ALL.into_iter().filter_map(|role| {
                Some(Argument {
                    text: self.name(roles.peg(role)?).to_owned(),
                    role: Some(role),
                })
            }));
            arguments.extend(self.usable_pegs(tower).map(Argument::plain));
        }
        let (name, parameters) = self.listing.signature(self.heading)?;
        arguments.truncate(parameters);
        Some(CallText { name, arguments })
    }

    /// All the pegs that the call may use. `None` where there are only three.
    fn usable_pegs(&self, tower: TowerTask) -> Option<String> {
        let solution = &self.model.solution;
        if !solution.spec().kind().takes.contains(&Field::Pegs) {
            return None;
        }
        let pegs = solution.rules().start.towers()?.pegs();
        let usable = (0..pegs).filter(|peg| tower.barred & (1 << peg) == 0);
        let names: Vec<&str> = usable.map(|peg| self.name(Peg(peg))).collect();
        let are_letters = names.iter().all(|name| name.chars().count() == 1);
        Some(names.join(if are_letters { "" } else { " " }))
    }

    fn name(&self, peg: Peg) -> &str {
        self.model.peg_names().of(peg)
    }
}
