//! Which disk is in play, and where it is at this moment.

use super::Way;
use super::layout::{ARC_HEIGHT, Layout};
use super::pile::Pile;
use crate::{Picture, Point};
use anystep_solver::{Move, Peg};

#[derive(Clone, Copy)]
pub enum InPlay {
    /// In the reader's hand.
    Held {
        disk: u32,
        peg: Peg,
        pointer: Option<Point>,
    },
    /// On its way, or just landed.
    Played { disk: u32, way: Way },
}

/// The disk in play, laid out.
#[derive(Clone, Copy)]
pub struct Flight {
    pub disk: u32,
    /// Where its centre lay before.
    pub origin: Point,
    pub centre: Point,
    pub landed_on: Option<Peg>,
}

impl InPlay {
    /// Takes the disk in play off its stack. A held disk comes before a played one.
    pub fn take_from(stacks: &mut [Vec<u32>], picture: &Picture) -> Option<InPlay> {
        InPlay::take_held(stacks, picture).or_else(|| InPlay::take_played(stacks, picture))
    }

    fn take_held(stacks: &mut [Vec<u32>], picture: &Picture) -> Option<InPlay> {
        let held = picture.marks.held?;
        let peg = Peg(held.spot.try_into().ok()?);
        Some(InPlay::Held {
            disk: stacks.get_mut(peg.index())?.pop()?,
            peg,
            pointer: held.pointer,
        })
    }

    /// `None` too for a move that cannot have led to these stacks.
    fn take_played(stacks: &mut [Vec<u32>], picture: &Picture) -> Option<InPlay> {
        let Move::Disk { disk, from, to } = picture.played? else {
            return None;
        };
        if from.max(to).index() >= stacks.len() {
            return None;
        }
        stacks[to.index()].pop_if(|top| *top == disk)?;
        let way = Way { from, to };
        Some(InPlay::Played { disk, way })
    }

    /// `piles` are those of the stacks that it was taken from.
    pub fn flight(self, picture: &Picture, layout: &Layout, piles: &[Pile]) -> Flight {
        match self {
            InPlay::Held { disk, peg, pointer } => Flight {
                disk,
                origin: piles[peg.index()].place_for(disk),
                centre: pointer.unwrap_or(layout.over(peg)),
                landed_on: None,
            },
            InPlay::Played { disk, way } => {
                let route = Route {
                    start: piles[way.from.index()].place_for(disk),
                    lifted: layout.over(way.from),
                    crossed: layout.over(way.to),
                    end: piles[way.to.index()].place_for(disk),
                    arc_height: ARC_HEIGHT,
                };
                Flight {
                    disk,
                    origin: route.start,
                    centre: route.point_at(picture.travelled()),
                    landed_on: picture.has_landed().then_some(way.to),
                }
            }
        }
    }
}

/// A disk or a block lifts, crosses in an arc and drops. The route looks the same from both ends.
pub struct Route {
    pub start: Point,
    pub lifted: Point,
    pub crossed: Point,
    pub end: Point,
    pub arc_height: f32,
}

impl Route {
    pub fn point_at(&self, share: f32) -> Point {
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
