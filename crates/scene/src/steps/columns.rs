//! Which cells of a long row are shown. They are the same in every row, so that the rows stay aligned.

use crate::stone::pair_at;
use anystep_solver::Span;

/// A fold is as wide as this many cells.
pub const FOLD_SLOTS: u32 = 2;

/// A stretch of cells that is shown, or folded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub cells: Span,
    pub is_folded: bool,
    /// How many slots lie before it.
    pub offset: u32,
}

impl Stretch {
    pub fn slots(self) -> u32 {
        if self.is_folded {
            FOLD_SLOTS
        } else {
            self.cells.count()
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct VisibleCells {
    length: u32,
    /// The cells that are shown, from the left. More than a fold's worth lie between any two.
    windows: Vec<Span>,
}

impl VisibleCells {
    /// Shows as much of a row as fits in `most_slots`: the `wanted` cells, of which the first matter most, then the
    /// row's ends, and then the cells around those.
    pub fn new(length: u32, wanted: &[Span], most_slots: u32) -> VisibleCells {
        let mut columns = VisibleCells {
            length,
            windows: Vec::new(),
        };
        if length <= most_slots {
            return columns.with(Span::new(1, length));
        }
        // Two windows may only fit once a third has joined them, so all are tried together first.
        let with_all = wanted
            .iter()
            .fold(columns.clone(), |columns, &cells| columns.with(cells));
        if with_all.slots() <= most_slots {
            columns = with_all;
        }
        let ends = [pair_at(1), pair_at(length - 1)];
        for &cells in wanted.iter().chain(&ends) {
            columns.show_if_room(cells, most_slots);
        }
        loop {
            let narrower = columns.clone();
            for &Span { first, last } in &narrower.windows {
                columns.show_if_room(Span::new(first - 1, last), most_slots);
                columns.show_if_room(Span::new(first, last + 1), most_slots);
            }
            if columns == narrower {
                return columns;
            }
        }
    }

    pub fn slots(&self) -> u32 {
        self.stretches().into_iter().map(Stretch::slots).sum()
    }

    /// The whole row, from the left.
    pub fn stretches(&self) -> Vec<Stretch> {
        let mut stretches = Vec::new();
        let mut offset = 0;
        let mut add = |cells: Span, is_folded| {
            let stretch = Stretch {
                cells,
                is_folded,
                offset,
            };
            if cells.count() > 0 {
                offset += stretch.slots();
                stretches.push(stretch);
            }
        };
        let mut next_cell = 1;
        for &window in &self.windows {
            add(Span::new(next_cell, window.first - 1), true);
            add(window, false);
            next_cell = window.last + 1;
        }
        add(Span::new(next_cell, self.length), true);
        stretches
    }

    fn show_if_room(&mut self, cells: Span, most_slots: u32) {
        let wider = self.with(cells);
        if wider.slots() <= most_slots {
            *self = wider;
        }
    }

    /// Returns a copy that also shows these cells, and any beside them that a fold would not shorten.
    fn with(&self, mut cells: Span) -> VisibleCells {
        if cells.first <= 1 + FOLD_SLOTS {
            cells.first = 1;
        }
        if cells.last + FOLD_SLOTS >= self.length {
            cells.last = self.length;
        }
        let is_apart = |left: Span, right: Span| left.last + FOLD_SLOTS + 1 < right.first;
        let mut windows = self.windows.clone();
        windows.retain(|&window| {
            let stays = is_apart(window, cells) || is_apart(cells, window);
            if !stays {
                cells.first = cells.first.min(window.first);
                cells.last = cells.last.max(window.last);
            }
            stays
        });
        let place = windows.partition_point(|window| window.first < cells.first);
        windows.insert(place, cells);
        VisibleCells {
            length: self.length,
            windows,
        }
    }
}
