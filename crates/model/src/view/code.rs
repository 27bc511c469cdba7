//! The listing, with the line that runs and the calls that are open.

use super::frames::{FrameRow, OpenCall};
use super::{Frames, Trace};
use crate::Model;
use anystep_listing::{DescentListing, Listing, SourceLine};
use anystep_solver::{Call, CodeLanguage, Event, ListingKind, OpenCalls, Span};
use anystep_words as words;

/// How many of the innermost calls are looked up, besides the outermost. A panel has room for no more.
const INNER_FRAMES: u32 = 7;
/// How many more each press of "more calls" opens.
const FRAMES_IN_BATCH: u32 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct CodeLine {
    pub source: SourceLine,
    pub is_running: bool,
    /// What the line works on in the running call.
    pub pieces: Option<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CodeView {
    /// The language of the lines, which is pseudo-code if the puzzle lacks the chosen one.
    pub language: CodeLanguage,
    pub listing: ListingKind,
    pub lines: Vec<CodeLine>,
    pub frames: Frames,
    /// A descent has this in place of frames.
    pub trace: Option<Trace>,
    /// Why there are no frames.
    pub notice: Option<&'static str>,
}

impl Model {
    pub fn code(&self) -> CodeView {
        let opened = self.panels.frame_batches.saturating_mul(FRAMES_IN_BATCH);
        let mut view = self.code_with(opened.saturating_add(INNER_FRAMES));
        view.frames.is_expanded = opened > 0;
        if let Some(trace) = &mut view.trace {
            trace.levels.is_expanded = opened > 0;
        }
        view
    }

    /// The code with its outermost call, and up to `inner` of its innermost.
    pub fn code_with(&self, inner: u32) -> CodeView {
        match DescentListing::new(self.listing(), self.code_language(), self.lang()) {
            Some(listing) => self.descent_code(&listing, inner),
            None => self.recursion_code(inner),
        }
    }

    fn descent_code(&self, listing: &DescentListing, inner: u32) -> CodeView {
        let lang = self.lang();
        let mut view = CodeView::idle(self.code_language(), self.listing(), &listing.lines);
        let open = self.open_calls();
        if open.depth == 0 {
            view.notice = Some(words::code::NO_MOVE.get(lang));
            return view;
        }
        view.trace = self.trace(listing, &self.calls_to_show(&open, inner), open.depth);
        match view
            .trace
            .as_ref()
            .and_then(|trace| view.lines.get_mut(trace.line))
        {
            Some(line) => line.is_running = true,
            None => {
                debug_assert!(false, "each level stops at a line of the listing");
                view.notice = Some(words::player::BROKEN.get(lang));
            }
        }
        view
    }

    fn recursion_code(&self, inner: u32) -> CodeView {
        let lang = self.lang();
        let listing = Listing::new(self.solution.spec().kind(), self.code_language(), lang);
        let mut view = CodeView::idle(listing.language(), ListingKind::Solve, listing.lines());
        let open = self.open_calls();
        if open.depth == 0 {
            let notice = match open.latest {
                Event::Returned => words::code::ALL_RETURNED,
                Event::Start | Event::Entered | Event::Moved => words::code::NOT_CALLED,
            };
            view.notice = Some(notice.get(lang));
        } else if self
            .follow_calls(&mut view, &listing, &open, inner)
            .is_none()
        {
            debug_assert!(false, "each open call stands at a line of the listing");
            view.notice = Some(words::player::BROKEN.get(lang));
        }
        view
    }

    /// Adds the frames and marks the lines. `None` if the solver and the listing disagree.
    fn follow_calls(
        &self,
        view: &mut CodeView,
        listing: &Listing,
        open: &OpenCalls,
        inner: u32,
    ) -> Option<()> {
        let calls = self.calls_to_show(open, inner).into_iter();
        let calls = calls.map(|call| OpenCall::new(self, listing, call, &open.number));
        let calls: Vec<OpenCall> = calls.collect::<Option<_>>()?;
        let (innermost, outer) = calls.split_last()?;
        let is_hop = self.walk().is_hop(&innermost.call);

        let mut rows: Vec<FrameRow> = Vec::new();
        for call in outer {
            rows.push(call.waiting()?);
        }
        rows.push(match open.latest {
            _ if is_hop => innermost.hopped()?,
            Event::Entered => innermost.entered()?,
            Event::Moved => innermost.moving()?,
            Event::Returned => innermost.resumed()?,
            Event::Start => return None,
        });

        // Nobody looks inside a hop, so its caller's line runs. The whole solution as one hop has only its heading.
        let running = if is_hop {
            outer.len().saturating_sub(1)
        } else {
            outer.len()
        };
        let row = rows.get_mut(running)?;
        row.is_running = true;
        view.lines.get_mut(row.line)?.is_running = true;
        calls.get(running)?.mark_pieces(&mut view.lines);
        view.frames = Frames::new(rows, open.depth);
        Some(())
    }

    /// The outermost open call and the innermost few.
    fn calls_to_show(&self, open: &OpenCalls, inner: u32) -> Vec<Call> {
        // While moves are being skipped, the frames in between would only flicker.
        let shown = if self.skips_moves() { 1 } else { inner };
        let skipped = open.depth.saturating_sub(shown).max(1);
        let stack = self
            .solution
            .calls_at(&open.number, skipped, open.depth - skipped);
        std::iter::once(self.solution.root().clone())
            .chain(stack.calls)
            .collect()
    }
}

impl CodeView {
    fn idle(language: CodeLanguage, listing: ListingKind, lines: &[SourceLine]) -> CodeView {
        let line = |&source| CodeLine {
            source,
            is_running: false,
            pieces: None,
        };
        CodeView {
            language,
            listing,
            lines: lines.iter().map(line).collect(),
            frames: Frames::new(Vec::new(), 0),
            trace: None,
            notice: None,
        }
    }
}
