//! The step in binary, a bit for each disk.

use crate::{Model, PanelAction};
use anystep_solver::{Move, Span, Step};

const BITS_A_PAGE: u32 = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct BitsView {
    pub step: Step,
    pub disks: u32,
    /// The disk that just moved.
    pub moved: Option<u32>,
    /// Counted from 0, which has the smallest disks.
    pub page: u32,
}

fn page_of(disk: u32) -> u32 {
    disk.saturating_sub(1) / BITS_A_PAGE
}

impl BitsView {
    /// The disks of this page.
    pub fn shown(&self) -> Span {
        let smaller = self.page * BITS_A_PAGE;
        Span::new(smaller + 1, self.disks.min(smaller + BITS_A_PAGE))
    }

    pub fn last_page(&self) -> u32 {
        page_of(self.disks)
    }

    /// Back on the page of the disk that moves, the panel follows that disk again.
    pub fn turn_to(&self, page: u32) -> PanelAction {
        let followed = self.moved.map_or(0, page_of);
        PanelAction::PageBits((page != followed).then_some(page))
    }
}

impl Model {
    pub fn bits(&self) -> BitsView {
        let moved = self.solution.move_at(self.step()).and_then(Move::disk);
        BitsView {
            step: self.step().clone(),
            disks: self.solution.spec().n(),
            moved,
            page: self.panels.bits_page.unwrap_or(moved.map_or(0, page_of)),
        }
    }
}
