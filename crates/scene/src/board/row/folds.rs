//! Which cells of a long row stay visible.

use anystep_solver::{Direction, Row, Span};

/// Fewer cells than this are not worth a fold, and would not show its pattern.
const SHORTEST_FOLD: u32 = PERIOD as u32;
/// Every solution leaves stretches that repeat after this many cells.
pub const PERIOD: usize = 4;
/// The most changes of pattern that are opened up.
const MOST_SEAMS: u32 = 2;
/// The fewest cells that show at each end of the row, on each side of a pair in view, and on each side of a seam.
const CONTEXT: u32 = 1;

/// A single cell, or a folded stretch.
#[derive(Clone, Copy)]
pub struct Item {
    pub cells: Span,
    pub kind: ItemKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemKind {
    Single,
    /// A fold that repeats its first [`PERIOD`] cells throughout.
    RegularFold,
    IrregularFold,
}

impl Item {
    pub fn is_fold(self) -> bool {
        self.kind != ItemKind::Single
    }
}

pub fn singles(cells: Span) -> impl Iterator<Item = Item> {
    (cells.first..cells.last + 1).map(single)
}

fn single(cell: u32) -> Item {
    Item {
        cells: Span::new(cell, cell),
        kind: ItemKind::Single,
    }
}

/// Folds all of a long row but its ends, the pairs that begin at the cells `in_view`, and the seams where its pattern
/// changes. No fold lies partly within one of the `marked` spans.
pub fn fold(row: &Row, in_view: &[u32], marked: &[Span]) -> Vec<Item> {
    let length = row.cells().len() as u32;
    let mut windows = windows(length, in_view);
    for span in marked {
        if span.count() > 0 && span.first > 0 && span.last <= length {
            windows.push(Span::new(span.first, span.first));
            windows.push(Span::new(span.last, span.last));
        }
    }
    let mut items = Vec::new();
    let mut next_cell = 1;
    let mut seams = 0;
    while let Some(window) = first_window_from(&windows, next_cell) {
        let hidden = Span::new(next_cell, window.first - 1);
        if hidden.count() >= SHORTEST_FOLD {
            let regular = row.repeating_length(hidden, PERIOD);
            let kind = if regular == hidden.count() {
                ItemKind::RegularFold
            } else {
                ItemKind::IrregularFold
            };
            if kind == ItemKind::IrregularFold && seams < MOST_SEAMS {
                // Open a window on the seam, and start again with the shorter stretch before it.
                let seam = next_cell + regular;
                windows.push(Span::new(seam - CONTEXT, seam + CONTEXT - 1));
                seams += 1;
                continue;
            }
            items.push(Item {
                cells: hidden,
                kind,
            });
            next_cell = window.first;
        }
        items.extend(singles(Span::new(next_cell, window.last)));
        next_cell = window.last + 1;
    }
    items
}

/// Takes cells out of the folds, from each side of each in turn, for as long as the row `fits`.
pub fn open_while(items: &mut Vec<Item>, fits: impl Fn(&[Item]) -> bool) {
    loop {
        let count = items.len();
        for side in [Direction::Back, Direction::Forward] {
            // From the right, so that a new item shifts none of those to come.
            for place in (0..items.len()).rev() {
                if let Some(opened) = opened(items, place, side).filter(|opened| fits(opened)) {
                    *items = opened;
                }
            }
        }
        if items.len() == count {
            return;
        }
    }
}

/// The items with one cell taken out of a fold. `None` if none at this place can spare one.
fn opened(items: &[Item], place: usize, side: Direction) -> Option<Vec<Item>> {
    let Span { first, last } = items.get(place)?.cells;
    if last - first < SHORTEST_FOLD {
        return None;
    }
    let mut items = items.to_vec();
    match side {
        Direction::Back => {
            items[place].cells.first += 1;
            items.insert(place, single(first));
        }
        Direction::Forward => {
            items[place].cells.last -= 1;
            items.insert(place + 1, single(last));
        }
    }
    Some(items)
}

/// The stretches that must show, in no order. They may overlap.
fn windows(length: u32, in_view: &[u32]) -> Vec<Span> {
    let mut windows = vec![
        Span::new(1, CONTEXT),
        Span::new(length + 1 - CONTEXT, length),
    ];
    for &left_cell in in_view.iter().filter(|&&cell| cell <= length) {
        let right_cell = left_cell + 1;
        windows.push(Span {
            first: left_cell.saturating_sub(CONTEXT).max(1),
            last: (right_cell + CONTEXT).min(length),
        });
    }
    windows
}

fn first_window_from(windows: &[Span], cell: u32) -> Option<Span> {
    let ahead = windows.iter().filter(|window| window.last >= cell);
    ahead.min_by_key(|window| window.first).copied()
}
