//! The ways in which programs number their disks.

use crate::list::Entry;

/// So many moves show a list's numbering.
const TELLING_MOVES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    SmallestIsOne,
    SmallestIsZero,
    LargestIsOne,
    LargestIsZero,
}

impl Numbering {
    const ALL: [Numbering; 4] = [
        Numbering::SmallestIsOne,
        Numbering::SmallestIsZero,
        Numbering::LargestIsOne,
        Numbering::LargestIsZero,
    ];

    /// The disk, from 1 for the smallest, that a program calls `printed`.
    pub fn disk(self, printed: u32, n: u32) -> Option<u32> {
        match self {
            Numbering::SmallestIsOne => Some(printed),
            Numbering::SmallestIsZero => Some(printed + 1),
            Numbering::LargestIsOne => (n + 1).checked_sub(printed),
            Numbering::LargestIsZero => n.checked_sub(printed),
        }
    }

    /// What a program would call the disk.
    pub fn printed(self, disk: u32, n: u32) -> u32 {
        match self {
            Numbering::SmallestIsOne => disk,
            Numbering::SmallestIsZero => disk.saturating_sub(1),
            Numbering::LargestIsOne => (n + 1).saturating_sub(disk),
            Numbering::LargestIsZero => n.saturating_sub(disk),
        }
    }

    /// The one in which the disks come most nearly in the recursion's order, whatever the pegs are.
    pub fn likeliest(entries: &[Entry], n: u32) -> Numbering {
        let telling = &entries[..entries.len().min(TELLING_MOVES)];
        let agreed = |numbering: &Numbering| {
            let agrees = |&(number, entry): &(u32, &Entry)| {
                entry.disk() == Some(numbering.printed(number.trailing_zeros() + 1, n))
            };
            (1..).zip(telling).filter(agrees).count()
        };
        let printed = telling
            .iter()
            .filter(|entry| entry.disk().is_some())
            .count();
        let is_clear = |numbering: &Numbering| 4 * agreed(numbering) >= 3 * printed;
        let has_zero = telling.iter().any(|entry| entry.disk() == Some(0));
        let usual = if has_zero {
            Numbering::SmallestIsZero
        } else {
            Numbering::SmallestIsOne
        };
        Numbering::ALL
            .into_iter()
            .rev()
            .filter(is_clear)
            .max_by_key(agreed)
            .unwrap_or(usual)
    }
}

/// The height of the tower that the printed numbers speak of.
pub fn hinted_size(entries: &[Entry]) -> Option<u32> {
    let disks = || entries.iter().filter_map(|entry| entry.disk());
    let size = disks().max()? + u32::from(disks().min()? == 0);
    (size > 1).then_some(size)
}
