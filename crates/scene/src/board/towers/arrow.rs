//! The arrow of a move: from where the disk was to where it is, over whatever lies between.

use super::flight::place_left;
use super::layer::Layer;
use super::layout::TowersLayout;
use super::painter::Painter;
use super::peg_pair::PegPair;
use super::pile::Pile;
use crate::board::refusal;
use crate::geometry::interpolate;
use crate::path::Path;
use crate::{Area, Colour, Point, Shape, Stroke};
use anystep_solver::Move;

/// Each end stands beside its peg, by this share of the disk's width, and at least by this share of the pitch.
const END_OFFSET_SHARE: f32 = 0.27;
const LEAST_END_OFFSET_SHARE: f32 = 0.08;
/// How far each half leans towards the summit. At 0 its end would be upright.
const LEAN: f32 = 0.3;
/// The summit stands over the higher end by this share of the distance across, up to a limit.
const RISE_SHARE: f32 = 0.22;
const HIGHEST_RISE: f32 = 44.0;
/// The shorter half takes at least this share of the distance across.
const LEAST_HALF: f32 = 0.34;
/// Where the summit of an arrow with upright ends may stand, as shares of the distance across.
const STEEP_SUMMITS: [f32; 3] = [0.5, 0.2, 0.8];
/// An arrow passes in front of a bare peg, unless it comes within this many levels of going over it.
const NEAR_TIP_LEVELS: f32 = 2.0;
/// Points on each half, at which it is held against the stacks.
const SAMPLES: u8 = 12;

/// An arrow's sizes.
struct ArrowSize {
    line: f32,
    head_length: f32,
    /// The space between an end and its disk.
    gap: f32,
    /// The space between the curve and a stack that it passes over, or the top of the board.
    clearance: f32,
}

const FULL: ArrowSize = ArrowSize {
    line: 2.0,
    head_length: 8.0,
    gap: 4.0,
    clearance: 8.0,
};
const SLIGHT: ArrowSize = ArrowSize {
    line: 1.3,
    head_length: 4.0,
    gap: 2.0,
    clearance: 4.0,
};
/// Between pegs that are closer than this, an arrow is slight.
const LEAST_PITCH_FOR_FULL: f32 = 60.0;

/// Two quadratic curves that meet level at the summit.
#[derive(Clone, Copy)]
pub struct Arrow {
    start: Point,
    pub summit: Point,
    end: Point,
    lean: f32,
    size: &'static ArrowSize,
    /// It shows a move that has not been made.
    is_proposal: bool,
}

impl Arrow {
    /// The arrow for the top `disks` disks, which have gone between these pegs. `piles` are at rest, so the arrow stays
    /// still in a move.
    pub fn of_move(
        layout: &TowersLayout,
        piles: &[Pile],
        way: PegPair,
        disks: usize,
    ) -> Option<Arrow> {
        let source = &piles[way.from.index()];
        let target = &piles[way.to.index()];
        let carried = &target.disks[target.disks.len() - disks..];
        let origin = place_left(layout, source.top(), source.disks.len(), carried);
        let from = origin.rects.last()?.area;
        Some(Arrow::over(
            layout,
            piles,
            way,
            from,
            target.rects.last()?.area,
        ))
    }

    /// An arrow from the top of one stack to the top of another, whether or not the rules allow that.
    pub fn of_proposal(layout: &TowersLayout, piles: &[Pile], way: PegPair) -> Arrow {
        let top = |pile: &Pile| match pile.rects.last() {
            Some(rect) => rect.area,
            None => Area::standing_on(pile.top(), layout.disk_width(1), 0.0),
        };
        let from = top(&piles[way.from.index()]);
        Arrow {
            is_proposal: true,
            ..Arrow::over(layout, piles, way, from, top(&piles[way.to.index()]))
        }
    }

    /// Points along it, close enough together for a label to keep clear of.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        [self.start, self.end].into_iter().flat_map(move |end| {
            (0..=SAMPLES).map(move |sample| self.point_on_half(end, share_of(sample)))
        })
    }

    fn over(layout: &TowersLayout, piles: &[Pile], way: PegPair, from: Area, to: Area) -> Arrow {
        let pitch = layout.columns.pitch;
        let size = if pitch < LEAST_PITCH_FOR_FULL {
            &SLIGHT
        } else {
            &FULL
        };
        let heading = if way.from < way.to { 1.0 } else { -1.0 };
        let beside_peg = |disk: Area, side: f32| {
            let offset = (disk.width * END_OFFSET_SHARE).max(pitch * LEAST_END_OFFSET_SHARE);
            Point::new(disk.centre().x + side * offset, disk.y - size.gap)
        };
        let start = beside_peg(from, heading);
        let end = beside_peg(to, -heading);
        let rise = ((end.x - start.x).abs() * RISE_SHARE)
            .max(size.clearance)
            .min(HIGHEST_RISE);
        let top = start.y.min(end.y) - rise;
        // The summit is nearer to the higher end, as that of a throw is.
        let way_up = (start.y - top).sqrt();
        let way_down = (end.y - top).sqrt();
        let across = (way_up / (way_up + way_down)).clamp(LEAST_HALF, 1.0 - LEAST_HALF);
        let direct = Arrow {
            start,
            summit: Point::new(interpolate(start.x, end.x, across), top),
            end,
            lean: LEAN,
            size,
            is_proposal: false,
        };
        let between = way.from.min(way.to).index() + 1..way.from.max(way.to).index();
        let mut arrow = direct.lowest_over(&piles[between]);
        let over_tips = layout.peg_top - size.clearance;
        if way.skips_a_peg() && arrow.summit.y < over_tips + NEAR_TIP_LEVELS * layout.levels.thick {
            arrow.summit.y = arrow.summit.y.min(over_tips);
        }
        arrow.summit.y = arrow.summit.y.max(size.clearance.min(start.y).min(end.y));
        arrow
    }

    /// A tall stack next to a low end would throw it far up, where a steeper arrow can stay lower.
    fn lowest_over(self, piles: &[Pile]) -> Arrow {
        let clearing = |mut arrow: Arrow| {
            for pile in piles {
                arrow.rise_over(pile);
            }
            arrow
        };
        let tops = piles.iter().map(|pile| pile.top().y);
        let ceiling = (tops.fold(self.summit.y, f32::min) - HIGHEST_RISE).max(self.size.clearance);
        let mut lowest = clearing(self);
        for across in STEEP_SUMMITS {
            if lowest.summit.y >= ceiling {
                break;
            }
            let x = interpolate(self.start.x, self.end.x, across);
            let steep = clearing(Arrow {
                summit: Point::new(x, self.summit.y),
                lean: 0.0,
                ..self
            });
            if steep.summit.y > lowest.summit.y {
                lowest = steep;
            }
        }
        lowest
    }

    fn rise_over(&mut self, pile: &Pile) {
        let clearance = self.size.clearance;
        for end in [self.start, self.end] {
            for share in (1..=SAMPLES).map(share_of) {
                let point = self.point_on_half(end, share);
                let reach = (point.x - pile.top().x).abs() - clearance;
                let mut under = pile.rects.iter().rev();
                let Some(rect) = under.find(|rect| rect.area.width / 2.0 > reach) else {
                    continue;
                };
                // The point rises by this share of what the summit does.
                let pull = share * (2.0 - share);
                self.summit.y -= (point.y - (rect.area.y - clearance)).max(0.0) / pull;
            }
        }
    }

    fn control(&self, end: Point) -> Point {
        Point::new(interpolate(end.x, self.summit.x, self.lean), self.summit.y)
    }

    /// `share` of the way from an end to the summit.
    fn point_on_half(&self, end: Point, share: f32) -> Point {
        let control = self.control(end);
        let onwards = control.towards(self.summit, share);
        end.towards(control, share).towards(onwards, share)
    }

    fn shapes(&self, colour: Colour) -> [Shape; 2] {
        let control = self.control(self.end);
        // An arrow of no length must not divide by zero.
        let head_share = self.size.head_length / self.end.distance(control).max(0.1);
        let neck = self.end.towards(control, head_share.min(1.0));
        let mut line = Path::default();
        line.add_polyline(&[self.start]);
        line.extend_curving(self.control(self.start), self.summit);
        line.extend_curving(control, neck);

        let stroke = Stroke::new(colour, self.size.line);
        let line = Shape::path(line).stroked(stroke);
        let head = Shape::path(Path::arrowhead(neck, self.end));
        [
            if self.is_proposal {
                line.dashed()
            } else {
                line
            },
            head.filled(colour).stroked(Stroke::new(colour, 1.0)),
        ]
    }
}

fn share_of(sample: u8) -> f32 {
    f32::from(sample) / f32::from(SAMPLES)
}

impl Painter<'_> {
    pub fn paint_arrow(&mut self, arrow: &Arrow) {
        let colour = self.marks.arrow_colour();
        self.canvas
            .add_parts(Layer::Arrow.only_key(), arrow.shapes(colour));
    }

    /// A move that stays on its peg has no arrow, and gets its sign over that peg.
    pub fn paint_refusal(&mut self, arrow: Option<&Arrow>, piles: &[Pile]) {
        let over_peg = || match self.marks.proposed? {
            Move::Disk { from, .. } => Some(Point::new(
                piles.get(from.index())?.top().x,
                self.layout.peg_top,
            )),
            Move::Pair { .. } => None,
        };
        if let Some(at) = arrow.map(|arrow| arrow.summit).or_else(over_peg) {
            self.canvas
                .add_parts(Layer::Refusal.only_key(), refusal::sign(at));
        }
    }
}
