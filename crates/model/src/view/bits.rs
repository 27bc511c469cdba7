//! The step in binary, a bit for each disk.

use crate::{Model, PanelAction};
use anystep_solver::{Move, Peg, Span};

const BITS_A_PAGE: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bit {
    pub disk: u32,
    pub is_set: bool,
    /// Equal bits in a row are disks stacked on one peg. The first of them on the page names that peg.
    pub stack_on: Option<Peg>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BitsView {
    /// The bits of this page, largest disk first.
    pub bits: Vec<Bit>,
    /// Where the largest disk is going. `None` without disks.
    pub target: Option<Peg>,
    pub disks: u32,
    /// The disk that just moved.
    pub moved: Option<u32>,
    /// Pages count from 0, which has the smallest disks.
    pub page: u32,
}

fn page_of(disk: u32) -> u32 {
    disk.saturating_sub(1) / BITS_A_PAGE
}

fn disks_on(page: u32, disks: u32) -> Span {
    let smaller = page * BITS_A_PAGE;
    Span::new(smaller + 1, disks.min(smaller + BITS_A_PAGE))
}

impl BitsView {
    /// The disks of this page.
    pub fn shown(&self) -> Span {
        disks_on(self.page, self.disks)
    }

    pub fn last_page(&self) -> u32 {
        page_of(self.disks)
    }

    /// Back on the page of the disk that moves, the panel follows that disk again.
    pub fn turn_to(&self, page: u32) -> PanelAction {
        let followed = self.moved.map_or(0, page_of);
        PanelAction::PageBits((page != followed).then(|| disks_on(page, self.disks).first))
    }
}

impl Model {
    pub fn bits(&self) -> BitsView {
        let moved = self.solution.move_at(self.step()).and_then(Move::disk);
        let disks = self.solution.spec().n();
        let page = self.panels.shown_bit.or(moved).map_or(0, page_of);
        let goal = self.solution.rules().goal.towers();
        BitsView {
            bits: self.bits_of(disks_on(page, disks)),
            target: goal.and_then(|goal| goal.peg_of(disks)),
            disks,
            moved,
            page,
        }
    }

    fn bits_of(&self, disks: Span) -> Vec<Bit> {
        let step = self.step();
        let frame = self.solution.frame(step);
        let Some(towers) = frame.as_ref().and_then(|frame| frame.state.towers()) else {
            return Vec::new();
        };
        // While moves are being skipped, the letters would only flicker.
        let names_pegs = !self.skips_moves();
        let mut bits: Vec<Bit> = Vec::new();
        for disk in (disks.first..=disks.last).rev() {
            let is_set = step.bit(disk - 1);
            let begins_stack = bits.last().is_none_or(|below| below.is_set != is_set);
            bits.push(Bit {
                disk,
                is_set,
                stack_on: towers.peg_of(disk).filter(|_| begins_stack && names_pegs),
            });
        }
        bits
    }
}
