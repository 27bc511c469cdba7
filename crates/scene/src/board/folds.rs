//! Which cells of a long row stay visible.

use anystep_solver::{Row, Span};

/// Fewer cells than this are not worth a fold.
const SHORTEST_FOLD: u32 = 6;
/// Every solution leaves stretches that repeat after this many cells.
pub const PERIOD: usize = 4;
/// The most changes of pattern that are opened up.
const MOST_SEAMS: u32 = 2;

/// A single cell, or a folded stretch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub cells: Span,
    /// For a fold, whether all of it repeats its first cells.
    pub repeats: bool,
}

impl Item {
    pub fn is_fold(self) -> bool {
        self.cells.count() > 1
    }
}

pub fn singles(cells: Span) -> impl Iterator<Item = Item> {
    (cells.first..cells.last + 1).map(|cell| Item {
        cells: Span::new(cell, cell),
        repeats: false,
    })
}

/// Keeps the ends of the row, each of `pairs` with its neighbours, and the places where the pattern changes.
pub fn fold(row: &Row, pairs: &[u32]) -> Vec<Item> {
    let length = row.cells().len() as u32;
    let mut windows = vec![Span::new(1, 2), Span::new(length - 1, length)];
    windows.extend(
        pairs
            .iter()
            .map(|&cell| Span::new(cell.saturating_sub(2).max(1), (cell + 3).min(length))),
    );
    let (mut items, mut next, mut seams) = (Vec::new(), 1, 0);
    while let Some(&window) = windows
        .iter()
        .filter(|window| window.last >= next)
        .min_by_key(|window| window.first)
    {
        let hidden = Span::new(next, window.first - 1);
        if hidden.count() >= SHORTEST_FOLD {
            let regular = row.repeating_length(hidden, PERIOD);
            if regular < hidden.count() && seams < MOST_SEAMS {
                windows.push(Span::new(next + regular - 2, next + regular + 1));
                seams += 1;
                continue;
            }
            items.push(Item {
                cells: hidden,
                repeats: regular == hidden.count(),
            });
            next = window.first;
        }
        items.extend(singles(Span::new(next, window.last)));
        next = window.last + 1;
    }
    items
}
