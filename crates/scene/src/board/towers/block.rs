//! A tower as one labelled block, which covers its disks at rest and travels without them.

use super::disks::{ORIGIN, TAG_HEIGHT, tag, tag_width};
use super::flight::Route;
use super::layer::Layer;
use super::layout::{ARC_HEIGHT, Layout};
use super::pile::Pile;
use super::silhouette::Silhouette;
use super::{Painter, Way};
use crate::geometry::interpolate;
use crate::{Area, Block, Colour, Picture, Point, Shape, Stroke};
use anystep_solver::Span;
use anystep_words::{self as words, say};

const EDGE: Stroke = Stroke::new(Colour::ACCENT, 1.5);
/// The edge stays within the block's own levels, and off the disk below.
const BOTTOM_INSET: f32 = 1.0;
/// A block rises until its top is this near to the board's, and is pressed flatter from there on.
const CEILING: f32 = 2.0;
/// A block makes its arc only with the room that it has beyond this height.
const LOWEST_ARCING_BLOCK: f32 = 40.0;
/// The label lies this share of the way up, where the block is wide.
const LABEL_RISE_SHARE: f32 = 0.38;
/// Between the label and the block's edge.
const LABEL_MARGIN: f32 = 3.0;

/// A block whose disks are on top of their stack.
pub struct LiftedBlock {
    block: Block,
    silhouette: Silhouette,
    is_in_flight: bool,
}

/// The block, laid out.
pub struct PlacedBlock {
    pub disks: Span,
    /// Where it is going, or has just gone.
    pub way: Option<Way>,
    silhouette: Silhouette,
    area: Area,
    /// Where it lay before its hop.
    origin: Option<Area>,
}

impl LiftedBlock {
    /// A block in flight takes its disks off their stack. `None` too if they are not the top of that stack.
    pub fn take_from(
        stacks: &mut [Vec<u32>],
        picture: &Picture,
        layout: &Layout,
    ) -> Option<LiftedBlock> {
        let block = picture.marks.block?;
        if block.from.is_some_and(|from| from.index() >= stacks.len()) {
            return None;
        }
        let stack = stacks.get_mut(block.peg.index())?;
        let lowest = stack.len().checked_sub(block.disks.count() as usize)?;
        if *stack.get(lowest)? != block.disks.last || *stack.last()? != block.disks.first {
            return None;
        }
        let silhouette = Silhouette::of(&Pile::new(layout, block.peg, stack), None, block.disks)?;
        let is_in_flight = block.from.is_some() && !picture.has_landed();
        if is_in_flight {
            stack.truncate(lowest);
        }
        Some(LiftedBlock {
            block,
            silhouette,
            is_in_flight,
        })
    }

    /// Whether it takes the place of the move that was played.
    pub fn hops(&self) -> bool {
        self.block.from.is_some()
    }

    /// `piles` are those of the stacks that it was taken from.
    pub fn place(self, picture: &Picture, layout: &Layout, piles: &[Pile]) -> PlacedBlock {
        let at_rest = self.silhouette.area;
        // A folded stack opens up under a block that has left it, which leaves the block less of the peg.
        let height_on = |foot: Point| at_rest.height.min(foot.y - layout.peg_top).max(0.0);
        let to = self.block.peg;
        let mut placed = PlacedBlock {
            disks: self.block.disks,
            way: None,
            silhouette: self.silhouette,
            area: at_rest,
            origin: None,
        };
        let Some(from) = self.block.from else {
            return placed;
        };
        let start = piles[from.index()].top();
        placed.way = Some(Way { from, to });
        placed.origin = Some(Area::standing_on(start, at_rest.width, height_on(start)));
        if self.is_in_flight {
            let headroom = layout.lane_floor() - CEILING;
            let spare = headroom - at_rest.height.min(LOWEST_ARCING_BLOCK);
            let route = Route {
                start,
                lifted: Point::new(layout.peg_x(from), layout.lane_floor()),
                crossed: Point::new(layout.peg_x(to), layout.lane_floor()),
                end: piles[to.index()].top(),
                arc_height: spare.clamp(0.0, ARC_HEIGHT),
            };
            let foot = route.point_at(picture.travelled());
            let height = interpolate(height_on(start), height_on(route.end), picture.travelled());
            placed.area = Area::standing_on(foot, at_rest.width, height.min(foot.y - CEILING));
        }
        placed
    }
}

impl Painter<'_> {
    /// A dashed outline where the block lay.
    pub fn paint_block_origin(&mut self, block: &PlacedBlock) {
        if let Some(area) = block.origin {
            let path = block.silhouette.path(area, BOTTOM_INSET);
            let origin = Shape::path(path).stroked(ORIGIN).dashed();
            self.canvas.add(Layer::BlockOrigin.only_key(), origin);
        }
    }

    pub fn paint_block(&mut self, block: &PlacedBlock) {
        // Pointing at smaller disks than its largest fades it, and so shows those inside.
        let largest = Span::new(block.disks.last, block.disks.last);
        let is_faded = self.fades(largest);
        let body = Shape::path(block.silhouette.path(block.area, BOTTOM_INSET))
            .filled(Colour::HIGHLIGHT)
            .stroked(EDGE);

        let text = say!(
            self.lang,
            words::timeline::DISKS,
            count = block.disks.count()
        );
        let [plate, label] = tag(self.label_centre(block, tag_width(&text)), text);
        let parts = [body, plate, label].map(|part| part.faded(is_faded));
        self.canvas.add_parts(Layer::Block.only_key(), parts);
    }

    /// On the block, or above one that it would hide. It stays on the board.
    fn label_centre(&self, block: &PlacedBlock, label_width: f32) -> Point {
        let at_rest = block.silhouette.area;
        let half_height = TAG_HEIGHT / 2.0;
        let fits = at_rest.width >= label_width && at_rest.height >= TAG_HEIGHT + LABEL_MARGIN;
        let rise = if fits {
            (block.area.height * LABEL_RISE_SHARE).max(half_height + BOTTOM_INSET)
        } else {
            block.area.height + LABEL_MARGIN + half_height
        };
        let centre = block.area.foot().moved(0.0, -rise);
        let rightmost = self.layout.board.width - label_width / 2.0;
        Point {
            x: centre.x.min(rightmost).max(label_width / 2.0),
            y: centre.y.max(half_height),
        }
    }
}
