//! How far a press goes: by call, by move or by hop.

use super::labels;
use crate::{Model, Solution};
use anystep_scene::Caption;
use anystep_solver::{By, Call, Event, Family, Lang, ListingKind, PegNames, Step, Text};
use anystep_words::{descent, say, stepping as words};

/// A smaller tower of one disk is no leap.
const SMALLEST_BLOCK: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SteppingView {
    pub by: By,
    /// `None` for a puzzle that has no smaller tower to carry.
    pub block: Option<BlockView>,
}

/// The value of `block`, and those that its controls lead to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlockView {
    pub disks: u32,
    /// What switching it on or off gives.
    pub toggled: u32,
    /// The next value that opens the hop at hand.
    pub lower: u32,
    pub higher: Option<u32>,
}

impl BlockView {
    pub fn is_on(self) -> bool {
        self.disks >= SMALLEST_BLOCK
    }
}

impl Model {
    pub fn stepping(&self) -> SteppingView {
        SteppingView {
            by: self.playback.by,
            block: match self.solution.spec().kind().family {
                Family::Towers => self.block(),
                Family::Stones => None,
            },
        }
    }

    fn block(&self) -> Option<BlockView> {
        let whole = self.solution.root().task.size();
        let disks = self.playback.block.min(whole);
        let is_on = disks >= SMALLEST_BLOCK;
        if !is_on && whole <= SMALLEST_BLOCK {
            return None;
        }
        let hop = self.walk().hop(&self.step().more(1));
        let at_hand = hop.map_or(disks, |hop| hop.task.size().max(SMALLEST_BLOCK));
        Some(BlockView {
            disks,
            toggled: if is_on { 1 } else { whole - 1 },
            lower: at_hand - 1,
            higher: (disks < whole).then_some(disks + 1),
        })
    }

    /// The caption where the latest thing to happen was not a single move.
    pub(super) fn stride_caption(&self) -> Option<Caption> {
        if self.descent().is_some() {
            return self.caption_on_way_down();
        }
        if self.playhead.place().event == 0 {
            return self.caption_after_hop();
        }
        let open = self.open_calls();
        let (lead, level): (Text, u32) = match open.latest {
            Event::Entered => (words::ENTERED, open.depth - 1),
            Event::Returned => (words::RETURNED, open.depth),
            Event::Start | Event::Moved => return None,
        };
        let call = self.solution.call_at(&open.number, level)?;
        Some(Caption {
            lead: lead.get(self.lang()).to_owned(),
            action: labels::of_task(call.task, self.peg_names(), self.lang()).to_string(),
        })
    }

    /// It names the call that the descent has come to, and keeps the answer for the last level.
    fn caption_on_way_down(&self) -> Option<Caption> {
        let lang = self.lang();
        let call = self.unfinished_level()?;
        let number = self.step().brief(lang);
        Some(Caption {
            lead: match self.listing() {
                ListingKind::State => say!(lang, descent::STEP_LIES_IN, number),
                ListingKind::Solve | ListingKind::Move => say!(lang, descent::MOVE_LIES_IN, number),
            },
            action: labels::of_task(call.task, self.peg_names(), lang).to_string(),
        })
    }

    /// The call that a descent has come to. `None` at its last level, and without a descent.
    pub(super) fn unfinished_level(&self) -> Option<Call> {
        let descent = self.descent().filter(|_| self.is_going_down())?;
        let level = self.playhead.place().event;
        let call = descent.call_at(self.step(), level);
        call.filter(|_| level < descent.last_level(self.step()))
    }

    fn caption_after_hop(&self) -> Option<Caption> {
        let step = self.step();
        let hop = self.walk().hop(step)?;
        if hop.last() != *step || hop.first() == *step {
            return None;
        }
        Some(hop_caption(
            &hop,
            self.solution.total(),
            self.peg_names(),
            self.lang(),
        ))
    }
}

fn hop_caption(hop: &Call, total: &Step, names: &PegNames, lang: Lang) -> Caption {
    let label = labels::of_task(hop.task, names, lang);
    Caption {
        lead: say!(
            lang,
            words::HOP_TO,
            number = hop.last().brief(lang),
            total = total.brief(lang)
        ),
        action: say!(lang, words::HOP, disks = label.name, way = label.detail),
    }
}

/// The caption of the whole solution as one hop.
pub fn longest_hop_caption(solution: &Solution, names: &PegNames, lang: Lang) -> Caption {
    hop_caption(solution.root(), solution.total(), names, lang)
}
