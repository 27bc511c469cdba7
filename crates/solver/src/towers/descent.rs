//! The way down a tower puzzle's tree to one move.

use super::transfer::{Route, Transfer};
use crate::{Move, Peg, Span, TowerTask, Towers};

/// All that is known about one move, apart from the lengths of the calls.
pub(super) struct OpenPath {
    /// The position after the move.
    pub towers: Towers,
    /// What the open calls are doing, outermost first.
    pub tasks: Vec<TowerTask>,
    pub played: Move,
}

/// A descent that has not yet reached its move.
pub(super) struct Trail {
    /// Right for every disk that the calls still to be entered leave alone.
    pub towers: Towers,
    pub tasks: Vec<TowerTask>,
}

impl Trail {
    pub fn new(towers: Towers) -> Trail {
        Trail {
            towers,
            tasks: Vec::new(),
        }
    }

    pub fn stack(&mut self, disks: Span, peg: Peg) {
        for disk in disks.numbers() {
            self.towers.place(disk, peg);
        }
    }

    /// Ends the descent by making its move.
    pub fn finish(mut self, played: Move) -> Option<OpenPath> {
        match played {
            Move::Disk { disk, to, .. } => self.towers.place(disk, to),
            Move::Pair { .. } => return None,
        }
        Some(OpenPath {
            towers: self.towers,
            tasks: self.tasks,
            played,
        })
    }

    /// Goes down through a transfer to the move that leads to the step with these digits. `None` for step 0.
    pub fn follow(
        mut self,
        mut transfer: Transfer,
        digits: &[u8],
        route_of: impl Fn(Transfer) -> Route,
    ) -> Option<OpenPath> {
        // The calls of the smaller disks have only just begun, so the lowest digit that is not 0 marks the move.
        let moved = digits.iter().position(|&digit| digit > 0)?;
        for &digit in digits[moved + 1..].iter().rev() {
            let route = route_of(transfer);
            self.tasks.push(transfer.into());
            self.towers
                .place(transfer.disks, transfer.peg(route, digit));
            transfer = transfer.inner(route, digit);
        }
        let route = route_of(transfer);
        let next = transfer.inner(route, digits[moved]);
        self.tasks.push(transfer.into());
        self.stack(Span::new(1, next.disks), next.from);
        self.finish(transfer.disk_move(route, digits[moved]))
    }
}
