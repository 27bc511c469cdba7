//! The open calls, and the line of code that runs.

use super::labels;
use crate::{Model, PanelAction};
use anystep_scene::describe_move;
use anystep_solver::{Branch, Call, Lang, Part, Span, Step, Task};
use anystep_words::{self as words, say};

#[derive(Clone, Debug, PartialEq)]
pub struct CallRow {
    pub call: Call,
    pub name: String,
    pub moves: String,
    /// The comparison that chose among its parts.
    pub reason: String,
}

/// Which of the open calls are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CallsPage {
    /// How many outer calls come before them.
    pub skipped: u32,
    /// How many fit.
    pub rows: u32,
    /// How many are open in all.
    pub depth: u32,
}

impl CallsPage {
    /// Counted from 1, the outermost.
    pub fn shown(self) -> Span {
        Span::new(self.skipped + 1, self.depth.min(self.skipped + self.rows))
    }

    pub fn outwards(self) -> PanelAction {
        PanelAction::PageCalls(Some(self.skipped.saturating_sub(self.rows)))
    }

    /// On reaching the innermost calls, the panel follows them again.
    pub fn inwards(self) -> PanelAction {
        let skipped = self.skipped + self.rows;
        PanelAction::PageCalls((skipped + self.rows < self.depth).then_some(skipped))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CallsView {
    /// Outermost first.
    pub rows: Vec<CallRow>,
    pub page: CallsPage,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CodeLine {
    pub text: &'static str,
    pub is_running: bool,
    /// What the line works on in the running call.
    pub pieces: Option<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CodeView {
    /// The innermost open call.
    pub running: Option<Task>,
    pub lines: Vec<CodeLine>,
}

/// Which of a call's parts holds the current move.
struct Choice {
    parts: Vec<Part>,
    branch: Branch,
    /// The current move's number within the call.
    nth: Step,
}

impl Model {
    /// A page of at most `rows` calls.
    pub fn calls(&self, rows: u32) -> CallsView {
        let lang = self.lang();
        let depth = self.solution.depth_at(self.step());
        let innermost_page = depth.saturating_sub(rows);
        let skipped = self
            .panels
            .calls_page
            .unwrap_or(innermost_page)
            .min(innermost_page);
        let row = |call: Call| CallRow {
            name: labels::of_task(call.task, lang).to_string(),
            moves: labels::moves(&call.first(), &call.last(), lang),
            reason: match self.choice(&call) {
                Some(choice) => choice.reason(call.task, lang),
                None => words::player::BROKEN.get(lang).to_owned(),
            },
            call,
        };
        let calls = self.solution.calls_at(self.step(), skipped, rows).calls;
        CallsView {
            rows: calls.into_iter().map(row).collect(),
            page: CallsPage {
                skipped,
                rows,
                depth,
            },
        }
    }

    pub fn code(&self) -> CodeView {
        let call = self.solution.innermost_call(self.step());
        let choice = call.as_ref().and_then(|call| self.choice(call));
        let line = |(number, text): (u8, &'static str)| {
            let part = choice
                .as_ref()
                .and_then(|choice| choice.part_on_line(number));
            CodeLine {
                text,
                is_running: choice
                    .as_ref()
                    .is_some_and(|choice| choice.branch.part.line == number),
                pieces: part.map(Part::pieces),
            }
        };
        let listing = self.solution.spec().kind().code.get(self.lang());
        CodeView {
            running: call.as_ref().map(|call| call.task),
            lines: (0..).zip(listing.lines()).map(line).collect(),
        }
    }

    fn choice(&self, open_call: &Call) -> Option<Choice> {
        let parts = self.solution.split(open_call);
        let nth = self.step().since(&open_call.start);
        let branch = Branch::find(parts.clone(), &nth);
        debug_assert!(branch.is_some(), "an open call holds the current move");
        Some(Choice {
            parts,
            branch: branch?,
            nth,
        })
    }
}

impl Choice {
    /// Of several parts on one line, the running one comes first.
    fn part_on_line(&self, line: u8) -> Option<&Part> {
        let mut parts = std::iter::once(&self.branch.part).chain(&self.parts);
        parts.find(|part| part.line == line)
    }

    /// "5 > 4, so the second half: move 1 of 3".
    fn reason(&self, task: Task, lang: Lang) -> String {
        let Branch { part, before, .. } = &self.branch;
        let nth = self.nth.brief(lang);
        if let Some(played) = part.played() {
            let outcome = say!(
                lang,
                words::panel::THIS_MOVE,
                played = describe_move(played, lang)
            );
            let comparison = format!("{nth} = {nth}");
            return say!(lang, words::panel::BECAUSE, comparison, outcome);
        }
        let comparison = if before.is_zero() {
            format!("{nth} < {}", part.moves.more(1).brief(lang))
        } else {
            format!("{nth} > {}", before.brief(lang))
        };
        let outcome = say!(
            lang,
            words::panel::WITHIN,
            place = self.place(task, lang),
            number = self.nth.since(before).brief(lang),
            total = part.moves.brief(lang),
        );
        say!(lang, words::panel::BECAUSE, comparison, outcome)
    }

    fn place(&self, task: Task, lang: Lang) -> String {
        let has_halves = matches!(
            &self.parts[..],
            [first, middle, last] if middle.played().is_some() && first.moves == last.moves
        );
        let place = match task {
            Task::Row { .. } | Task::Rounds { .. } => words::panel::SMALLER_PUZZLE,
            Task::Tower(_) if has_halves && self.branch.index == 0 => words::panel::FIRST_HALF,
            Task::Tower(_) if has_halves => words::panel::SECOND_HALF,
            Task::Tower(_) => {
                let number = self.branch.index + 1;
                return say!(
                    lang,
                    words::panel::NTH_PART,
                    number,
                    total = self.parts.len()
                );
            }
        };
        place.get(lang).to_owned()
    }
}
