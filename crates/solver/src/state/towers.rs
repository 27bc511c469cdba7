//! Pegs, and the disks on them.

use super::index_of;
use std::fmt::{self, Write};

/// A peg, counted from 0 for A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Peg(pub u8);

impl Peg {
    /// The first peg.
    pub const A: Peg = Peg(0);
    /// The second peg.
    pub const B: Peg = Peg(1);
    /// The third peg.
    pub const C: Peg = Peg(2);

    /// The peg that a letter or a judge's number names, among `count` pegs.
    pub fn named(name: char, count: u8) -> Option<Peg> {
        let index = match name.to_ascii_uppercase() {
            letter @ 'A'..='Z' => letter as u8 - b'A',
            digit @ '1'..='9' => digit as u8 - b'1',
            _ => return None,
        };
        (index < count).then_some(Peg(index))
    }

    /// Its name: A, B, C and so on.
    pub fn letter(self) -> char {
        char::from(b'A'.saturating_add(self.0))
    }

    /// Its place among the pegs, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The peg, out of three, that is neither of these two.
    pub fn third(self, other: Peg) -> Peg {
        Peg(3u8.saturating_sub(self.0.saturating_add(other.0)))
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char(self.letter())
    }
}

/// Disks on pegs. Holding each disk's peg makes every value a legal position.
///
/// ```
/// use anystep_solver::{Peg, Towers};
///
/// let towers = Towers::from_stacks(&[vec![], vec![2, 1], vec![3]]).unwrap();
/// assert_eq!(towers.letters(), "BBC");
/// assert_eq!(towers.top(Peg::B), Some(1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Towers {
    pub(crate) pegs: u8,
    pub(crate) places: Vec<Peg>,
}

impl Towers {
    /// Builds a position from the peg of each disk, smallest first. `None` if one names a peg that is not there.
    pub fn new(pegs: u8, places: Vec<Peg>) -> Option<Towers> {
        let is_on_board = places.iter().all(|peg| peg.0 < pegs);
        is_on_board.then_some(Towers { pegs, places })
    }

    pub(crate) fn stacked(pegs: u8, disks: u32, on: Peg) -> Towers {
        Towers {
            pegs,
            places: vec![on; disks as usize],
        }
    }

    /// Builds a position from each peg's disks, bottom first. `None` unless they are 1 to n, once each, with none on a
    /// smaller one.
    pub fn from_stacks(stacks: &[Vec<u32>]) -> Option<Towers> {
        let pegs = u8::try_from(stacks.len()).ok()?;
        let mut places = vec![None; stacks.iter().map(Vec::len).sum()];
        for (peg, stack) in (0..pegs).zip(stacks) {
            if !stack.is_sorted_by(|below, above| below > above) {
                return None;
            }
            for &disk in stack {
                *places.get_mut(index_of(disk)?)? = Some(Peg(peg));
            }
        }
        // A disk that is listed twice leaves another without a place.
        let places = places.into_iter().collect::<Option<_>>()?;
        Some(Towers { pegs, places })
    }

    /// How many pegs there are.
    pub fn pegs(&self) -> u8 {
        self.pegs
    }

    /// How many disks there are.
    pub fn disks(&self) -> u32 {
        self.places.len() as u32
    }

    /// The peg of each disk, smallest first.
    pub fn places(&self) -> &[Peg] {
        &self.places
    }

    /// Where a disk stands. Disks are numbered from 1, the smallest.
    pub fn peg_of(&self, disk: u32) -> Option<Peg> {
        self.places.get(index_of(disk)?).copied()
    }

    /// Puts a disk on a peg, wherever its size fits there. An absent disk or peg changes nothing.
    pub fn place(&mut self, disk: u32, peg: Peg) {
        if peg.0 < self.pegs
            && let Some(index) = index_of(disk)
            && let Some(place) = self.places.get_mut(index)
        {
            *place = peg;
        }
    }

    /// The smallest disk on a peg. `None` if it is empty.
    pub fn top(&self, peg: Peg) -> Option<u32> {
        let index = self.places.iter().position(|&place| place == peg)?;
        Some(index as u32 + 1)
    }

    /// Each peg's disks, bottom first.
    pub fn stacks(&self) -> Vec<Vec<u32>> {
        let mut stacks = vec![Vec::new(); self.pegs.into()];
        for (index, peg) in self.places.iter().enumerate().rev() {
            stacks[peg.index()].push(index as u32 + 1);
        }
        stacks
    }

    /// A peg letter per disk, smallest first, as the `start` and `goal` options take it.
    pub fn letters(&self) -> String {
        self.places.iter().map(|peg| peg.letter()).collect()
    }
}
