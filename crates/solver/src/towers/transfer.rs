//! The call that the three-peg puzzles share: carry a whole tower from one peg to another.
//!
//! Such a call makes two or three smaller ones, with a move of its largest disk between each and the next. So a step
//! of it has one *digit* for each disk: how often that disk has moved within its own call, which also says which of
//! the smaller calls is running. Digits are listed smallest disk first.

use crate::{Move, Peg, Span, Task, TowerTask, Towers};

/// Carry the smallest `disks` disks from one peg to another.
#[derive(Clone, Copy)]
pub(super) struct Transfer {
    pub disks: u32,
    pub from: Peg,
    pub to: Peg,
}

/// How the largest disk of a transfer gets to its peg.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Route {
    Direct,
    BySpare,
}

impl Route {
    /// The moves of the largest disk, which is the highest digit that it can have.
    pub fn moves(self) -> u8 {
        match self {
            Route::Direct => 1,
            Route::BySpare => 2,
        }
    }
}

impl Transfer {
    pub fn new(disks: u32, from: Peg, to: Peg) -> Transfer {
        Transfer { disks, from, to }
    }

    /// `None` if the disks begin or end scattered.
    pub fn of(task: TowerTask) -> Option<Transfer> {
        Some(Transfer::new(task.disks.last, task.from?, task.to?))
    }

    pub fn spare(self) -> Peg {
        // This does what `Peg::third` does, without its guards against other pegs, which slow the loops over every
        // disk.
        const ALL_THREE: u8 = Peg::A.0 ^ Peg::B.0 ^ Peg::C.0;
        Peg(ALL_THREE ^ self.from.0 ^ self.to.0)
    }

    /// Where the largest disk stands after `digit` moves.
    pub fn peg(self, route: Route, digit: u8) -> Peg {
        match (route, digit) {
            (_, 0) => self.from,
            (Route::BySpare, 1) => self.spare(),
            _ => self.to,
        }
    }

    /// The largest disk's `nth` move, counted from 1.
    pub fn disk_move(self, route: Route, nth: u8) -> Move {
        Move::Disk {
            disk: self.disks,
            from: self.peg(route, nth - 1),
            to: self.peg(route, nth),
        }
    }

    /// The transfer of the other disks that runs when the largest has made `digit` moves.
    pub fn inner(self, route: Route, digit: u8) -> Transfer {
        let disks = self.disks - 1;
        match (route, digit) {
            (Route::Direct, 0) => Transfer::new(disks, self.from, self.spare()),
            (Route::Direct, _) => Transfer::new(disks, self.spare(), self.to),
            (Route::BySpare, 1) => Transfer::new(disks, self.to, self.from),
            (Route::BySpare, _) => Transfer::new(disks, self.from, self.to),
        }
    }

    /// The digits of the step at which the disks stand as in `towers`. `None` if they never do.
    pub fn digits_of(
        self,
        towers: &Towers,
        route_of: impl Fn(Transfer) -> Route,
    ) -> Option<Vec<u8>> {
        let mut digits = Vec::new();
        let mut transfer = self;
        while transfer.disks > 0 {
            let route = route_of(transfer);
            let peg = towers.peg_of(transfer.disks)?;
            let digit = (0..=route.moves()).find(|&digit| transfer.peg(route, digit) == peg)?;
            digits.push(digit);
            transfer = transfer.inner(route, digit);
        }
        digits.reverse();
        Some(digits)
    }
}

impl From<Transfer> for TowerTask {
    fn from(transfer: Transfer) -> TowerTask {
        TowerTask {
            disks: Span::new(1, transfer.disks),
            from: Some(transfer.from),
            to: Some(transfer.to),
            barred: 0,
        }
    }
}

impl From<Transfer> for Task {
    fn from(transfer: Transfer) -> Task {
        Task::Tower(transfer.into())
    }
}
