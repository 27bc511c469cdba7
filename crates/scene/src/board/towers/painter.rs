//! What the painting of every part of the towers needs.

use super::layout::TowersLayout;
use crate::{Canvas, Marks};
use anystep_solver::{Lang, Span, Towers};

/// How much is drawn of each disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Its colour alone, which is the least work for a drag.
    Colour,
    /// A line round it too.
    Line,
    /// If it is thick, a rim and its number, and else a label for its run.
    Full,
}

impl Detail {
    pub fn of(marks: &Marks, layout: &TowersLayout) -> Detail {
        if layout.columns.is_thumbnail {
            Detail::Line
        } else if marks.is_racing && !layout.levels.are_even() {
            Detail::Colour
        } else {
            Detail::Full
        }
    }
}

/// Its methods are in the files beside this one, one for each thing that it paints.
pub struct Painter<'a> {
    pub towers: &'a Towers,
    pub layout: &'a TowersLayout,
    pub marks: &'a Marks,
    pub lang: Lang,
    pub detail: Detail,
    pub canvas: Canvas,
}

impl Painter<'_> {
    /// Whether the marks fade these disks, which are on one peg.
    pub fn fades(&self, disks: Span) -> bool {
        let is_elsewhere = |peg| self.towers.peg_of(disks.first) != Some(peg);
        self.marks.fades(disks) || self.marks.peg.is_some_and(is_elsewhere)
    }
}
