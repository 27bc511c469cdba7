//! Which disks are in play: one in the reader's hand, one that was moved, or a block that hops.

use super::peg_pair::PegPair;
use crate::{Block, Picture, Point};
use anystep_solver::{Move, Peg};

#[derive(Clone, Copy)]
pub enum ActiveDisks {
    /// The top `disks` disks of a peg are in the reader's hand: at the pointer, or else `over` a peg.
    Held {
        disks: usize,
        peg: Peg,
        over: Peg,
        pointer: Option<Point>,
    },
    /// The top `disks` disks are on their way, or have just landed. The stacks have them where they are going.
    Moved { disks: usize, way: PegPair },
}

impl ActiveDisks {
    /// A hop takes the place of the move that was played, and a held disk comes before that too.
    pub fn of(picture: &Picture, stacks: &[Vec<u32>], block: Option<Block>) -> Option<ActiveDisks> {
        ActiveDisks::hop(block)
            .or_else(|| ActiveDisks::held(picture, stacks, block))
            .or_else(|| ActiveDisks::played(picture, stacks))
    }

    fn hop(block: Option<Block>) -> Option<ActiveDisks> {
        let block = block?;
        let way = PegPair {
            from: block.from?,
            to: block.peg,
        };
        let disks = block.disks.count() as usize;
        (way.from != way.to).then_some(ActiveDisks::Moved { disks, way })
    }

    fn held(picture: &Picture, stacks: &[Vec<u32>], block: Option<Block>) -> Option<ActiveDisks> {
        let held = picture.marks.held?;
        let peg = Peg(held.spot.try_into().ok()?);
        let pointer = held.pointer;
        let has_disk = !stacks.get(peg.index())?.is_empty();
        let cursor = picture.marks.cursor.and_then(|spot| spot.try_into().ok());
        let over = cursor.map(Peg).filter(|over| over.index() < stacks.len());
        let block = block.filter(|block| block.peg == peg);
        has_disk.then_some(ActiveDisks::Held {
            disks: block.map_or(1, |block| block.disks.count() as usize),
            peg,
            over: over.unwrap_or(peg),
            pointer,
        })
    }

    /// `None` too for a move that cannot have led to these stacks.
    fn played(picture: &Picture, stacks: &[Vec<u32>]) -> Option<ActiveDisks> {
        let Move::Disk { disk, from, to } = picture.played? else {
            return None;
        };
        let way = PegPair::between(from, to, stacks.len())?;
        (stacks[to.index()].last() == Some(&disk)).then_some(ActiveDisks::Moved { disks: 1, way })
    }
}

/// Whether a block is the top of its stack, and comes from a peg that there is.
pub fn is_on_board(block: &Block, stacks: &[Vec<u32>]) -> bool {
    let count = block.disks.count() as usize;
    let top = stacks
        .get(block.peg.index())
        .and_then(|stack| stack.get(stack.len().checked_sub(count)?..));
    let is_top = |top: &[u32]| {
        top.first() == Some(&block.disks.last) && top.last() == Some(&block.disks.first)
    };
    top.is_some_and(is_top) && block.from.is_none_or(|from| from.index() < stacks.len())
}
