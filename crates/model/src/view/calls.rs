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
    /// Whether the panel keeps to the running call, as it does until the reader turns a page.
    pub is_following: bool,
}

impl CallsPage {
    /// The calls on this page, where the outermost is 1.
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
        let innermost_page = depth.saturating_sub(rows);
        // While moves are being skipped, only the outermost calls last long enough to be read.
        let page = self
            .panels
            .first_level
            .map(|level| level - 1)
            .or(self.skips_moves().then_some(0));
        let skipped = page.unwrap_or(innermost_page).min(innermost_page);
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
                is_following: page.is_none(),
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
