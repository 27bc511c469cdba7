//! Paints the highlight behind the disks that a call carries.

use super::Painter;
use super::flight::Flight;
use super::layer::Layer;
use super::pile::Pile;
use super::silhouette::Silhouette;
use crate::{Colour, Shape, Stroke};

/// The stroke that swells the outline beyond the disks: a share of the pitch, up to a limit.
const HALO_SHARE: f32 = 0.07;
const WIDEST_HALO: f32 = 12.0;
/// The outline starts this far up its lowest disk, so that the halo covers little of the disk below.
const BOTTOM_INSET: f32 = 3.0;

impl Painter<'_> {
    /// One shape behind this pile's share of the outlined disks. It hugs them: a thick round stroke along their corners.
    pub fn paint_outline(&mut self, pile: &Pile, flight: Option<Flight>) {
        let Some(disks) = self.marks.outlined else {
            return;
        };
        let landed = flight.filter(|flight| flight.landed_on == Some(pile.peg));
        let Some(silhouette) = Silhouette::of(pile, landed.map(|flight| flight.disk), disks) else {
            return;
        };
        let halo_width = (self.layout.pitch * HALO_SHARE).min(WIDEST_HALO);
        let shape = Shape::path(silhouette.path(silhouette.area, BOTTOM_INSET))
            .filled(Colour::HIGHLIGHT)
            .stroked(Stroke::new(Colour::HIGHLIGHT, halo_width));
        let key = Layer::Outline.key(pile.peg.0.into());
        self.canvas.add(key, shape);
    }
}
