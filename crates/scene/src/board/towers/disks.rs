//! Paints the disks, their numbers and their rings.

use super::flight::Arrangement;
use super::layer::{ITEMS_PER_PILE, Layer};
use super::layout::LOWEST_NUMBERED_LEVEL;
use super::painter::{Detail, Painter};
use super::pile::{DiskRect, Pile};
use crate::board::style::ring_stroke;
use crate::canvas::Key;
use crate::path::Path;
use crate::{Area, Colour, Piece, Point, Shape, Stroke, Tone, text_width};
use anystep_solver::Peg;

/// The radius of a disk's corners: a share of its height, up to a limit.
const CORNER_SHARE: f32 = 0.3;
const ROUNDEST_CORNER: f32 = 10.0;
/// A disk reaches this far into the one below, or smoothing would leave a seam between them.
const OVERLAP: f32 = 0.6;
/// A thick disk has a rim in shadow along its underside: a share of its height, up to a limit.
const RIM_SHARE: f32 = 0.13;
const DEEPEST_RIM: f32 = 4.5;
const LOWEST_WITH_RIM: f32 = 9.0;
/// A disk that is too thin for a rim has a line round it: a share of its height, up to a limit. Among the thinnest, lines would hide the colours.
const LINE_SHARE: f32 = 0.18;
const WIDEST_LINE: f32 = 1.0;
const LOWEST_WITH_LINE: f32 = 1.8;

/// A number's font size: a share of a level, within bounds.
const NUMBER_SHARE: f32 = 0.52;
const SMALLEST_NUMBER: f32 = 9.0;
const LARGEST_NUMBER: f32 = 17.0;
/// The space on both sides of a number together, as a share of its font size.
const NUMBER_PADDING: f32 = 0.22;
/// Heights are found by subtraction, and may fall this much short.
const ROUNDING: f32 = 0.01;

/// The space between a disk and a ring that singles it out.
pub const RING_MARGIN: f32 = 0.5;
const ORIGIN: Stroke = Stroke::new(Colour::ACCENT, 1.1);
/// A line inside the ring of the disk in play, so that the ring shows against a disk of any colour.
const RING_LINING: Stroke = Stroke::new(Colour::BACKGROUND, 1.2);
const LOWEST_LINED: f32 = 8.0;
/// The ring of the disk in play is lighter than others, as the lining adds to it.
const RING_WEIGHT: f32 = 0.5;

pub struct DiskKeys {
    pub rim: Key,
    pub body: Key,
    pub number: Key,
}

impl DiskKeys {
    /// Disks are painted from the largest down, whatever their pegs, so that the list keeps its order from step to step.
    pub fn new(disk: u32, disks: u32) -> DiskKeys {
        let larger_disks = disks - disk;
        let rim = Layer::Piece.key(larger_disks);
        DiskKeys {
            rim,
            body: rim.next_part(),
            number: Layer::DiskNumber.key(larger_disks),
        }
    }
}

/// The keys that the slices of a peg's fold may have.
pub fn slice_keys(peg: Peg) -> impl Iterator<Item = Key> {
    (0..ITEMS_PER_PILE).map(move |slice| Layer::Slice.key_in_pile(peg.0.into(), slice))
}

/// A disk's shape with no paint.
pub fn rounded(area: Area) -> Shape {
    Shape::rect(area, (area.height * CORNER_SHARE).min(ROUNDEST_CORNER))
}

/// The outline of a whole pile: in steps where its disks are thick, and sloping where they are thin.
fn silhouette(pile: &Pile) -> Shape {
    let mut right = Vec::new();
    for DiskRect { area, .. } in &pile.rects {
        if right.is_empty() || area.height >= LOWEST_WITH_RIM {
            right.push(Point::new(area.right(), area.bottom()));
        }
        right.push(Point::new(area.right(), area.y));
    }
    let axis = pile.top().x;
    let mirrored = |corner: &Point| Point::new(2.0 * axis - corner.x, corner.y);
    let mut corners: Vec<Point> = right.iter().rev().map(mirrored).collect();
    corners.extend(right);
    Shape::path(Path::polygon(&corners))
}

fn rim_depth(area: Area) -> f32 {
    (area.height * RIM_SHARE).min(DEEPEST_RIM)
}

fn overlapping(mut area: Area) -> Area {
    area.height += OVERLAP;
    area
}

impl Painter<'_> {
    /// A dashed outline where the disks in play lay.
    pub fn paint_origin(&mut self, origin: &Pile) {
        let outline = match origin.rects[..] {
            [rect] => rounded(rect.area.grown(-ORIGIN.width / 2.0)),
            _ => silhouette(origin),
        };
        let outline = outline.stroked(ORIGIN).dashed();
        self.canvas.add(Layer::Origin.only_key(), outline);
    }

    pub fn paint_disks(&mut self, arrangement: &Arrangement) {
        let mut disks: Vec<DiskRect> = Vec::new();
        for (number, pile) in (0..).zip(arrangement.all_piles()) {
            // They are kept from the largest down. So few are drawn that a sort is not worth its download.
            for &rect in pile.rects.iter().filter(|rect| !rect.is_slice) {
                disks.insert(disks.partition_point(|other| other.disk > rect.disk), rect);
            }
            for (item, &slice) in (0..).zip(pile.rects.iter().filter(|rect| rect.is_slice)) {
                let key = Layer::Slice.key_in_pile(number, item);
                self.canvas.add(key, self.flat_body(slice));
            }
        }
        self.canvas.reserve(2 * disks.len());
        for &disk in &disks {
            self.paint_body(disk);
        }
        for &disk in &disks {
            if let Some(number) = self.number(disk) {
                self.canvas.add(self.keys(disk).number, number);
            }
        }
        if let Some(moved) = arrangement.moved {
            self.paint_in_play(moved);
        }
        let is_chosen = |rect: &&DiskRect| self.marks.chosen_disk == Some(rect.disk);
        if let Some(chosen) = disks.iter().find(is_chosen) {
            let ring = rounded(chosen.area.grown(RING_MARGIN))
                .stroked(ring_stroke(Colour::TEXT, chosen.area.height))
                .faded(self.fades(chosen.disks));
            self.canvas.add(Layer::Ring.only_key(), ring);
        }
    }

    /// `None` if the disk has no room for it.
    pub fn number(&self, rect: DiskRect) -> Option<Shape> {
        let area = rect.area;
        if self.detail != Detail::Full || area.height + ROUNDING < LOWEST_NUMBERED_LEVEL {
            return None;
        }
        let text = rect.disk.to_string();
        let width_per_size = text_width(&text, 1.0) + NUMBER_PADDING;
        let largest = (area.width / width_per_size).min(LARGEST_NUMBER);
        let font_size = (area.height * NUMBER_SHARE)
            .max(SMALLEST_NUMBER)
            .min(largest);
        let centre = area.centre().moved(0.0, -rim_depth(area) / 2.0);
        let number = Shape::label(centre, font_size, text)
            .filled(self.tone(rect.disk).ink())
            .faded(self.fades(rect.disks));
        (font_size >= SMALLEST_NUMBER).then_some(number)
    }

    pub fn tone(&self, disk: u32) -> Tone {
        Tone::of(disk, self.layout.disks)
    }

    fn paint_body(&mut self, rect: DiskRect) {
        let keys = self.keys(rect);
        let piece = Piece::Disk(rect.disk);
        let is_faded = self.fades(rect.disks);
        // A rim would show through a faded disk.
        if self.detail != Detail::Full || is_faded || rect.area.height < LOWEST_WITH_RIM {
            self.canvas
                .add(keys.body, self.flat_body(rect).showing(piece));
            return;
        }
        let tone = self.tone(rect.disk);
        let depth = rim_depth(rect.area);
        let face = Area {
            height: rect.area.height - depth,
            ..rect.area
        };
        let rim = overlapping(Area {
            y: face.y + depth,
            ..face
        });
        self.canvas.add(keys.rim, rounded(rim).filled(tone.edge()));
        let body = rounded(face).filled(tone.fill()).showing(piece);
        self.canvas.add(keys.body, body);
    }

    fn flat_body(&self, rect: DiskRect) -> Shape {
        let tone = self.tone(rect.disk);
        let is_faded = self.fades(rect.disks);
        let height = rect.area.height;
        // Where faded disks overlapped, they would be darker.
        let mut body = rounded(if is_faded {
            rect.area
        } else {
            overlapping(rect.area)
        });
        if self.detail != Detail::Colour && height >= LOWEST_WITH_LINE {
            body = body.stroked(Stroke::new(
                tone.edge(),
                (height * LINE_SHARE).min(WIDEST_LINE),
            ));
        }
        body.is_fleeting = self.detail == Detail::Colour;
        body.filled(tone.fill()).faded(is_faded)
    }

    fn paint_in_play(&mut self, rect: DiskRect) {
        let key = Layer::InPlay.only_key();
        let stroke = ring_stroke(Colour::ACCENT, rect.area.height * RING_WEIGHT);
        if rect.area.height >= LOWEST_LINED {
            let lining = rounded(rect.area.grown(-stroke.width / 2.0)).stroked(RING_LINING);
            self.canvas.add(key, lining);
        }
        let ring = rounded(rect.area.grown(RING_MARGIN)).stroked(stroke);
        self.canvas.add(key.next_part(), ring);
    }

    fn keys(&self, rect: DiskRect) -> DiskKeys {
        DiskKeys::new(rect.disk, self.layout.disks)
    }
}
