//! The open calls.

use super::labels;
use super::reasons::{Reason, name_move};
use crate::{Model, PanelAction};
use anystep_solver::{Call, Span};
use anystep_words::{self as words, say};

#[derive(Clone, Debug, PartialEq)]
pub struct CallRow {
    pub call: Call,
    pub name: String,
    pub moves: String,
    /// Which of its parts holds the current move, and what that part is for.
    pub reason: String,
    /// Whether it makes the current move itself.
    pub is_running: bool,
}

/// Which of the open calls are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CallsPage {
    /// How many outer calls come before this page.
    pub skipped: u32,
    /// How many calls fit on a page.
    pub rows: u32,
    /// How many calls are open in all.
    pub depth: u32,
}

impl CallsPage {
    /// The calls on this page, where the outermost is 1.
    pub fn shown(self) -> Span {
        Span::new(self.skipped + 1, self.depth.min(self.skipped + self.rows))
    }

    /// Whether every open call is on this page.
    pub fn is_whole(self) -> bool {
        self.depth <= self.rows
    }

    pub fn outwards(self) -> PanelAction {
        PanelAction::PageCalls(self.skipped.saturating_sub(self.rows))
    }

    pub fn inwards(self) -> PanelAction {
        PanelAction::PageCalls(self.most_skipped().min(self.skipped + self.rows))
    }

    pub fn innermost(self) -> PanelAction {
        PanelAction::PageCalls(self.most_skipped())
    }

    fn most_skipped(self) -> u32 {
        self.depth.saturating_sub(self.rows)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CallsView {
    pub title: String,
    /// The calls on this page, outermost first.
    pub rows: Vec<CallRow>,
    pub page: CallsPage,
}

impl Model {
    /// A page of at most `rows` calls.
    pub fn calls(&self, rows: u32) -> CallsView {
        let lang = self.lang();
        let depth = self.solution.depth_at(self.step());
        let asked = self.panels.first_level.map_or(0, |level| level - 1);
        let skipped = asked.min(depth.saturating_sub(rows));
        let sought = name_move(self.step(), lang);
        let calls = self.solution.calls_at(self.step(), skipped, rows).calls;
        CallsView {
            title: say!(lang, words::panel::FINDING, sought),
            rows: calls
                .into_iter()
                .map(|call| self.call_row(call, &sought))
                .collect(),
            page: CallsPage {
                skipped,
                rows,
                depth,
            },
        }
    }

    fn call_row(&self, call: Call, sought: &str) -> CallRow {
        let lang = self.lang();
        let reason = Reason::find(&*self.solution, &call, self.step());
        debug_assert!(reason.is_some(), "an open call holds the current move");
        CallRow {
            name: labels::of_task(call.task, self.peg_names(), lang).to_string(),
            moves: labels::moves(&call.first(), &call.last(), lang),
            reason: match &reason {
                Some(reason) => reason.sentence(sought, self.peg_names(), lang),
                None => words::player::BROKEN.get(lang).to_owned(),
            },
            is_running: reason.is_some_and(|reason| reason.is_own_move()),
            call,
        }
    }
}
