//! Where everything is at this moment of a move.

use super::active::ActiveDisks;
use super::layout::{TOP_MARGIN, TowersLayout};
use super::peg_pair::PegPair;
use super::pile::{DiskRect, Pile, Placement, StackPosition};
use crate::{Picture, Point};
use anystep_solver::Peg;

/// How far a crossing disk rises above its lane, if there is room.
const ARC_HEIGHT: f32 = 12.0;

pub struct Arrangement<'a> {
    /// The pile on each peg, without what is in the air.
    pub piles: Vec<Pile<'a>>,
    pub in_air: Option<Pile<'a>>,
    /// The disks in play, where they lay before.
    pub origin: Option<Pile<'a>>,
    /// The disk in play, unless that is a block.
    pub moved: Option<DiskRect>,
}

impl<'a> Arrangement<'a> {
    pub fn at_rest(layout: &'a TowersLayout, stacks: &'a [Vec<u32>]) -> Arrangement<'a> {
        let pile =
            |(peg, disks): (Peg, &'a Vec<u32>)| Pile::at_rest(layout, layout.foot(peg), disks);
        Arrangement {
            piles: layout.columns.each_peg().zip(stacks).map(pile).collect(),
            in_air: None,
            origin: None,
            moved: None,
        }
    }

    /// Takes the disks in play to where the picture has them.
    pub fn play(&mut self, play: ActiveDisks, picture: &Picture, layout: &'a TowersLayout) {
        match play {
            ActiveDisks::Held {
                disks,
                peg,
                over,
                pointer,
            } => self.hold(disks, peg, over, pointer, layout),
            ActiveDisks::Moved { disks, way } => self.carry(disks, way, picture, layout),
        }
    }

    /// The piles on the pegs, and then the one in the air.
    pub fn all_piles(&self) -> impl Iterator<Item = &Pile<'a>> {
        self.piles.iter().chain(&self.in_air)
    }

    fn hold(
        &mut self,
        disks: usize,
        peg: Peg,
        over: Peg,
        pointer: Option<Point>,
        layout: &'a TowersLayout,
    ) {
        let stack = self.piles[peg.index()].disks;
        let (under, held) = stack.split_at(stack.len() - disks);
        let placement = Placement::still(layout.foot(peg), StackPosition::on_floor(stack.len()));
        let pile = Pile::new(layout, placement, under);
        let hand = match pointer {
            Some(pointer) => pointer.moved(0.0, layout.levels.thick / 2.0),
            // The lane over the pegs is too low for a block, so one that has only been picked up stays near its place.
            None if disks > 1 && over == peg => pile.top().moved(0.0, -layout.levels.thick),
            None => layout.over(over),
        };
        if disks == 1 {
            let in_air = Pile::at_rest(layout, hand, held);
            self.origin = Some(Pile::at_rest(layout, pile.top(), held));
            self.moved = in_air.rects.last().copied();
            self.in_air = Some(in_air);
        } else {
            // A block is pressed together, rather than leave the board.
            let position = StackPosition {
                below: under.len(),
                count: stack.len(),
            };
            let placement = Placement {
                most_height: (hand.y - TOP_MARGIN).max(layout.levels.thick),
                ..Placement::still(hand, position)
            };
            self.origin = Some(place_left(layout, pile.top(), under.len(), held));
            self.in_air = Some(Pile::new(layout, placement, held));
        }
        self.piles[peg.index()] = pile;
    }

    fn carry(&mut self, disks: usize, way: PegPair, picture: &Picture, layout: &'a TowersLayout) {
        let source = self.piles[way.from.index()].disks;
        let stack = self.piles[way.to.index()].disks;
        let (target, carried) = stack.split_at(stack.len() - disks);
        let on_top_of = |under: &[u32]| StackPosition {
            below: under.len(),
            count: under.len() + disks,
        };

        if !picture.has_landed() {
            let share = picture.travelled();
            let changing = |peg, from, to| Placement {
                to: StackPosition::on_floor(to),
                share,
                ..Placement::still(layout.foot(peg), StackPosition::on_floor(from))
            };
            let emptying = changing(way.from, source.len() + disks, source.len());
            let filling = changing(way.to, target.len(), stack.len());
            self.piles[way.from.index()] = Pile::new(layout, emptying, source);
            self.piles[way.to.index()] = Pile::new(layout, filling, target);

            let lifted = layout.over(way.from);
            let spare_height = lifted.y - TOP_MARGIN - on_top_of(target).rise(layout, disks);
            let path = FlightPath {
                start: self.piles[way.from.index()].top(),
                lifted,
                crossed: layout.over(way.to),
                end: self.piles[way.to.index()].top(),
                arc_height: spare_height.clamp(0.0, ARC_HEIGHT),
            };
            let foot = path.point_at(share);
            let placement = Placement {
                foot,
                from: on_top_of(source),
                to: on_top_of(target),
                share,
                most_height: foot.y - TOP_MARGIN,
            };
            self.in_air = Some(Pile::new(layout, placement, carried));
        }

        let left = self.piles[way.from.index()].top();
        self.origin = Some(place_left(layout, left, source.len(), carried));
        if disks == 1 {
            let holder = self.in_air.as_ref().unwrap_or(&self.piles[way.to.index()]);
            self.moved = holder.rects.last().copied();
        }
    }
}

/// `disks` on top of a stack of `below` others, which ends at `foot`.
pub fn place_left<'a>(
    layout: &'a TowersLayout,
    foot: Point,
    below: usize,
    disks: &'a [u32],
) -> Pile<'a> {
    let count = below + disks.len();
    let placement = Placement {
        // A stack opens up under a block that has left it, which leaves the block less of the peg.
        most_height: (foot.y - layout.peg_top).max(layout.levels.thick),
        ..Placement::still(foot, StackPosition { below, count })
    };
    Pile::new(layout, placement, disks)
}

/// A disk or a block lifts, crosses in an arc and drops. The path looks the same from both ends.
struct FlightPath {
    start: Point,
    lifted: Point,
    crossed: Point,
    end: Point,
    arc_height: f32,
}

impl FlightPath {
    fn point_at(&self, share: f32) -> Point {
        let lift = self.start.distance(self.lifted);
        // The lower bounds here keep a leg of no length from dividing by zero.
        let crossing = self.lifted.distance(self.crossed).max(1.0);
        let drop = self.crossed.distance(self.end);
        let gone = share * (lift + crossing + drop);
        if gone < lift {
            self.start.towards(self.lifted, gone / lift)
        } else if gone <= lift + crossing {
            let across = (gone - lift) / crossing;
            // A parabola, which is highest halfway across.
            let height = 4.0 * self.arc_height * across * (1.0 - across);
            let in_lane = self.lifted.towards(self.crossed, across);
            in_lane.moved(0.0, -height)
        } else {
            let down = (gone - lift - crossing) / drop.max(0.1);
            self.crossed.towards(self.end, down)
        }
    }
}
