//! Paints the disks, their numbers and their rings.

use super::Painter;
use super::block::PlacedBlock;
use super::flight::Flight;
use super::layer::Layer;
use super::pile::Pile;
use crate::Tone;
use crate::board::ring_stroke;
use crate::canvas::Key;
use crate::shape::text_width;
use crate::{Area, Colour, Piece, Point, Shape, Stroke};
use anystep_solver::Span;
use std::cmp::Reverse;

/// The radius of a disk's corners: a share of its height, up to a limit.
const CORNER_SHARE: f32 = 0.36;
const ROUNDEST_CORNER: f32 = 9.0;
/// A number's font size: a share of a level, within bounds.
const NUMBER_SHARE: f32 = 0.5;
const SMALLEST_NUMBER: f32 = 9.5;
const LARGEST_NUMBER: f32 = 16.0;

/// Between a disk and a ring that singles it out.
pub const RING_MARGIN: f32 = 0.5;
pub const ORIGIN: Stroke = Stroke::new(Colour::MUTED, 1.0);
const IN_PLAY_MARGIN: f32 = 0.2;
const IN_PLAY: Stroke = Stroke::new(Colour::ACCENT, 2.0);
const THIN_IN_PLAY: Stroke = Stroke::new(Colour::ACCENT, 1.4);

pub const TAG_HEIGHT: f32 = 16.0;
/// From the top of a disk's level to the centre of its tag.
const TAG_LIFT: f32 = 11.0;
const TAG_PADDING: f32 = 10.0;
const TAG_FONT_SIZE: f32 = 11.5;

pub struct DiskKeys {
    pub body: Key,
    pub number: Key,
}

impl DiskKeys {
    /// Disks are painted from the largest down, whatever their pegs, so that the list keeps its order from step to step.
    pub fn new(disk: u32, disks: u32) -> DiskKeys {
        let larger_disks = disks - disk;
        DiskKeys {
            body: Layer::Piece.key(larger_disks),
            number: Layer::DiskNumber.key(larger_disks),
        }
    }
}

#[derive(Clone, Copy)]
struct PlacedDisk {
    disk: u32,
    centre: Point,
}

/// Every disk outside the folds, largest first.
fn place_disks(piles: &[Pile], flight: Option<Flight>) -> Vec<PlacedDisk> {
    let mut placed = Vec::new();
    for pile in piles {
        placed.extend(pile.shown_levels().map(|level| PlacedDisk {
            disk: pile.disks[level],
            centre: pile.centre_of(level),
        }));
    }
    if let Some(Flight { disk, centre, .. }) = flight {
        placed.push(PlacedDisk { disk, centre });
    }
    placed.sort_by_key(|placed| Reverse(placed.disk));
    placed
}

pub fn tag_width(text: &str) -> f32 {
    TAG_PADDING + text_width(text, TAG_FONT_SIZE)
}

/// A plate, and the text on it.
pub fn tag(centre: Point, text: String) -> [Shape; 2] {
    let area = Area::around(centre, tag_width(&text), TAG_HEIGHT);
    [
        Shape::rect(area, TAG_HEIGHT / 2.0).filled(Colour::ACCENT),
        Shape::label(centre, TAG_FONT_SIZE, text).filled(Colour::BACKGROUND),
    ]
}

impl Painter<'_> {
    pub fn paint_disks(
        &mut self,
        piles: &[Pile],
        flight: Option<Flight>,
        block: Option<&PlacedBlock>,
    ) {
        let placed = place_disks(piles, flight);
        // A body and a number for each.
        self.canvas.reserve(2 * placed.len());
        for &disk in &placed {
            self.paint_body(disk);
        }
        for &disk in &placed {
            if self.layout.has_number(disk.disk) {
                self.paint_number(disk);
            }
        }
        if let Some(block) = block {
            self.paint_block(block);
        }
        if let Some(chosen) = self.marks.chosen_disk
            && let Some(&disk) = placed.iter().find(|placed| placed.disk == chosen)
        {
            self.paint_ring(disk);
        }
    }

    /// A dashed outline where the disk in play lay.
    pub fn paint_origin(&mut self, flight: Flight) {
        let within_the_disk = -ORIGIN.width / 2.0;
        let outline = self.outline(flight.disk, flight.origin, within_the_disk);
        let origin = outline.stroked(ORIGIN).dashed();
        self.canvas.add(Layer::Origin.only_key(), origin);
    }

    /// Rings the disk in play. One too thin for its number carries it on a tag.
    pub fn paint_in_play(&mut self, flight: Flight) {
        let key = Layer::InPlay.only_key();
        let ring = self.outline(flight.disk, flight.centre, IN_PLAY_MARGIN);
        if self.layout.has_number(flight.disk) {
            self.canvas.add(key, ring.stroked(IN_PLAY));
        } else {
            self.canvas.add(key, ring.stroked(THIN_IN_PLAY));
            self.canvas
                .add_parts(key.next_part(), self.number_tag(flight));
        }
    }

    fn paint_body(&mut self, PlacedDisk { disk, centre }: PlacedDisk) {
        let disks = self.layout.disks;
        let body = self
            .outline(disk, centre, 0.0)
            .filled(Tone::of(disk, disks).fill())
            .showing(Piece::Disk(disk))
            .faded(self.fades_disk(disk));
        self.canvas.add(DiskKeys::new(disk, disks).body, body);
    }

    fn paint_number(&mut self, PlacedDisk { disk, centre }: PlacedDisk) {
        let disks = self.layout.disks;
        let font_size = (self.layout.level_height_of(disk) * NUMBER_SHARE)
            .clamp(SMALLEST_NUMBER, LARGEST_NUMBER);
        let number = Shape::label(centre, font_size, disk.to_string())
            .filled(Tone::of(disk, disks).ink())
            .faded(self.fades_disk(disk));
        self.canvas.add(DiskKeys::new(disk, disks).number, number);
    }

    fn paint_ring(&mut self, PlacedDisk { disk, centre }: PlacedDisk) {
        let ring = self
            .outline(disk, centre, RING_MARGIN)
            .stroked(ring_stroke(Colour::TEXT, self.layout.level_height_of(disk)))
            .faded(self.fades_disk(disk));
        self.canvas.add(Layer::Ring.only_key(), ring);
    }

    fn number_tag(&self, flight: Flight) -> [Shape; 2] {
        let above = flight.centre.y - self.layout.level_height_of(flight.disk) / 2.0 - TAG_LIFT;
        // It stays on the board.
        let centre = Point::new(flight.centre.x, above.max(TAG_HEIGHT / 2.0));
        tag(centre, flight.disk.to_string())
    }

    /// A disk's shape with no paint, `margin` larger on every side.
    pub fn outline(&self, disk: u32, centre: Point, margin: f32) -> Shape {
        let area = self.layout.disk_area(disk, centre).grown(margin);
        Shape::rect(area, (area.height * CORNER_SHARE).min(ROUNDEST_CORNER))
    }

    fn fades_disk(&self, disk: u32) -> bool {
        self.fades(Span::new(disk, disk))
    }
}
