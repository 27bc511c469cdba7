//! The listing, with the line that runs and the calls that are open.

use super::frames::{FrameRow, Frames, OpenCall};
use crate::Model;
use anystep_listing::{Listing, SourceLine};
use anystep_solver::{CodeLanguage, Event, OpenCalls, Span};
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
    pub lines: Vec<CodeLine>,
    pub frames: Frames,
    /// Why there are no frames.
    pub notice: Option<&'static str>,
}

impl Model {
    pub fn code(&self) -> CodeView {
        let lang = self.lang();
        let listing = Listing::new(self.solution.spec().kind(), self.code_language(), lang);
        let mut view = CodeView {
            language: listing.language(),
            lines: listing
                .lines()
                .iter()
                .map(|&source| CodeLine::idle(source))
                .collect(),
            frames: Frames::default(),
            notice: None,
        };
        let open = self.open_calls();
        if open.depth == 0 {
            let notice = match open.latest {
                Event::Returned => words::code::ALL_RETURNED,
                Event::Start | Event::Entered | Event::Moved => words::code::NOT_CALLED,
            };
            view.notice = Some(notice.get(lang));
        } else if self.follow_calls(&mut view, &listing, &open).is_none() {
            debug_assert!(false, "each open call stands at a line of the listing");
            view.notice = Some(words::player::BROKEN.get(lang));
        }
        view
    }

    /// Adds the frames and marks the lines. `None` if the solver and the listing disagree.
    fn follow_calls(&self, view: &mut CodeView, listing: &Listing, open: &OpenCalls) -> Option<()> {
        let calls = self.calls_to_show(listing, open)?;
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
        view.frames.is_expanded = self.panels.frame_batches > 0;
        Some(())
    }

    /// The outermost open call and the innermost few.
    fn calls_to_show<'a>(
        &'a self,
        listing: &'a Listing,
        open: &OpenCalls,
    ) -> Option<Vec<OpenCall<'a>>> {
        // While moves are being skipped, the frames in between would only flicker.
        let opened = self.panels.frame_batches.saturating_mul(FRAMES_IN_BATCH);
        let shown = if self.skips_moves() {
            1
        } else {
            opened.saturating_add(INNER_FRAMES)
        };
        let skipped = open.depth.saturating_sub(shown).max(1);
        let inner = self
            .solution
            .calls_at(&open.number, skipped, open.depth - skipped);
        std::iter::once(self.solution.root().clone())
            .chain(inner.calls)
            .map(|call| OpenCall::new(self, listing, call, &open.number))
            .collect()
    }
}

impl CodeLine {
    fn idle(source: SourceLine) -> CodeLine {
        CodeLine {
            source,
            is_running: false,
            pieces: None,
        }
    }
}
