//! The shortcut: the open calls as the comparisons that find the current move.

use super::labels;
use super::verdict::Verdict;
use crate::{Model, PanelAction};
use anystep_scene::short_number;
use anystep_solver::{Call, Lang, Span, Step};
use anystep_words::{self as words, say};

#[derive(Clone, Debug, PartialEq)]
pub struct CallRow {
    pub call: Call,
    pub name: String,
    /// What is left of m on entering the call.
    pub rest: Step,
    /// The comparison, and the way that it leads.
    pub way: String,
    /// Where that leaves the pieces, or else the move that is found.
    pub effect: String,
    /// Whether the search has come this far and no further.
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
    /// The innermost calls, where there is no pager to reach them.
    pub ending: Option<CallsEnding>,
    /// Whether the reader is stepping down the calls, so that the running one should be kept in sight.
    pub follows_descent: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CallsEnding {
    /// How many calls lie between the page and these.
    pub left_out: u32,
    pub rows: Vec<CallRow>,
}

/// An ending has the call that makes the move, and its caller.
const ENDING_ROWS: u32 = 2;

impl Model {
    /// A page of at most `rows` calls: the one that the reader has turned to, or else the one that a descent is on.
    pub fn calls(&self, rows: u32) -> CallsView {
        let skipped = match self.panels.first_level {
            Some(level) => level - 1,
            None if self.is_going_down() => self.playhead.place().event / rows.max(1) * rows,
            None => 0,
        };
        self.calls_after(skipped, rows)
    }

    /// For a figure without a pager: all the calls if there are at most `most_rows`, or else `rows` from their two
    /// ends. The `level` option or a descent may ask for a page instead.
    pub fn calls_without_pager(&self, most_rows: u32, rows: u32) -> CallsView {
        let depth = self.solution.depth_at(self.step());
        if depth <= most_rows {
            return self.calls(most_rows);
        }
        let page = self.calls(rows);
        if page.page.skipped > 0 || page.rows.iter().any(|row| row.is_running) {
            return page;
        }
        let ending = CallsEnding {
            left_out: depth - rows,
            rows: self.calls_after(depth, ENDING_ROWS).rows,
        };
        CallsView {
            ending: Some(ending),
            ..self.calls_after(0, rows - ENDING_ROWS)
        }
    }

    /// The page that leaves out this many outer calls, or the innermost page if there are fewer.
    pub fn calls_after(&self, skipped: u32, rows: u32) -> CallsView {
        let lang = self.lang();
        let depth = self.solution.depth_at(self.step());
        let skipped = skipped.min(depth.saturating_sub(rows));
        let reached = match self.descent() {
            Some(_) => self.open_calls().depth.min(depth),
            None => depth,
        };
        let calls = self.solution.calls_at(self.step(), skipped, rows).calls;
        CallsView {
            title: say!(
                lang,
                words::panel::FINDING,
                sought = name_move(self.step(), lang)
            ),
            rows: (skipped + 1..)
                .zip(calls)
                .map(|(level, call)| self.call_row(call, level == reached))
                .collect(),
            page: CallsPage {
                skipped,
                rows,
                depth,
            },
            ending: None,
            follows_descent: self.is_going_down(),
        }
    }

    fn call_row(&self, call: Call, is_running: bool) -> CallRow {
        let lang = self.lang();
        let sentences = self.explain(&call);
        debug_assert!(sentences.is_some(), "an open call holds the current move");
        let broken = || (words::player::BROKEN.get(lang).to_owned(), String::new());
        let (way, effect) = sentences.unwrap_or_else(broken);
        CallRow {
            name: labels::of_task(call.task, self.peg_names(), lang).to_string(),
            rest: self.step().since(&call.start),
            way,
            effect,
            is_running,
            call,
        }
    }

    fn explain(&self, call: &Call) -> Option<(String, String)> {
        let lang = self.lang();
        let verdict = Verdict::find(&*self.solution, call, self.step())?;
        let position = self.solution.frame(self.step())?;
        let effect = verdict.effect(position.state.towers(), self.peg_names(), lang)?;
        Some((verdict.way(lang), effect))
    }
}

/// "move 13", or "move m ≈ 7.8×10¹⁷", which tells what the comparisons call m. At step 0 it is "any move".
fn name_move(step: &Step, lang: Lang) -> String {
    if step.is_zero() {
        return words::panel::ANY_MOVE.get(lang).to_owned();
    }
    let number = short_number(step).replace('≈', "m ≈ ");
    say!(lang, words::timeline::MOVE, number)
}
