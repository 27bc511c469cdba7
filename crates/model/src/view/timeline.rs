//! The parts of the call in view, and the breadcrumb.

use crate::{Model, Segment};
use anystep_solver::{Call, Family, Step};
use std::rc::Rc;

/// Besides the whole solution, the breadcrumb shows this many of the latest zooms.
const SHOWN_ZOOMS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct PartsView {
    pub segments: Rc<Vec<Segment>>,
    /// The moves of all segments together.
    pub moves: Step,
    /// The place of the segment that holds the current move.
    pub current: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crumb {
    pub call: Call,
    /// How many levels lead to it.
    pub depth: usize,
    /// Some zooms before it are not shown.
    pub follows_gap: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ZoomView {
    /// The last crumb is the call in view.
    pub crumbs: Vec<Crumb>,
    pub can_zoom_in: bool,
    pub can_advance: bool,
    /// `None` for a puzzle without disks.
    pub can_follow_disk: Option<bool>,
}

impl Model {
    pub fn parts(&self) -> PartsView {
        let segments = self.segments();
        PartsView {
            moves: self.window().moves(),
            current: segments
                .iter()
                .position(|segment| segment.holds_move(self.step())),
            segments,
        }
    }

    pub fn zoom(&self) -> ZoomView {
        let zoom_out_depths = self.timeline.zoom_out_depths();
        let hidden_zooms = (zoom_out_depths.len() - 1).saturating_sub(SHOWN_ZOOMS);
        let zoom_out_depths = zoom_out_depths.into_iter().enumerate();
        let shown = zoom_out_depths.filter(|&(place, _)| place == 0 || place > hidden_zooms);
        let crumb = |(place, depth)| Crumb {
            call: self.timeline.call_at(depth).clone(),
            depth,
            follows_gap: hidden_zooms > 0 && place == hidden_zooms + 1,
        };
        let has_call_around = |segment: &Segment| segment.call_around(self.step()).is_some();
        let spec = self.solution.spec();
        ZoomView {
            crumbs: shown.map(crumb).collect(),
            can_zoom_in: self.segments().iter().any(has_call_around),
            can_advance: !self.playhead.is_at_last(),
            can_follow_disk: match spec.kind().family {
                Family::Towers => Some(spec.n() > 0),
                Family::Stones => None,
            },
        }
    }

    /// The call that the slider spans.
    pub fn scope(&self) -> &Call {
        self.timeline.scope()
    }
}
