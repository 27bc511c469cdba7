//! Marks where one position differs from another.

use super::towers::{RING_MARGIN, fold_key};
use super::{Picture, Scene, ring_stroke};
use crate::canvas::{Canvas, Key};
use crate::{Area, Colour, Shape, Size};
use anystep_solver::{Peg, Row, State, Towers};

/// The radius of a ring's corners, as a share of its height.
const RING_ROUNDING: f32 = 0.4;

impl Picture<'_> {
    /// The scene with a ring round each piece that stands elsewhere in `other`, and round each fold that hides one.
    pub fn draw_against(self, other: &State, size: Size) -> Scene {
        match (self.state, other) {
            (State::Towers(ours), State::Towers(theirs)) => {
                mark_disks(self.draw(size), ours, theirs)
            }
            (State::Row(ours), State::Row(theirs)) => draw_rows(self, ours, theirs, size),
            (State::Towers(_), State::Row(_)) | (State::Row(_), State::Towers(_)) => {
                self.draw(size)
            }
        }
    }
}

fn draw_rows(mut picture: Picture, ours: &Row, theirs: &Row, size: Size) -> Scene {
    let differs = |cell: u32| ours.cell(cell) != theirs.cell(cell);
    // This keeps the first difference out of the folds.
    picture.marks.cursor = (1..=ours.cells().len() as u32).find(|&cell| differs(cell));
    let scene = picture.draw(size);
    let areas = scene
        .targets
        .iter()
        .filter(|target| (target.spots.first..=target.spots.last).any(differs))
        .map(|target| target.area)
        .collect();
    with_rings(scene, areas)
}

fn mark_disks(mut scene: Scene, ours: &Towers, theirs: &Towers) -> Scene {
    let mut areas = Vec::new();
    for (disk, &peg) in (1..).zip(ours.places()) {
        if theirs.peg_of(disk) == Some(peg) {
            continue;
        }
        let drawn = scene.disks().find(|drawn| drawn.disk == disk);
        match drawn {
            Some(drawn) => areas.push(drawn.area.grown(RING_MARGIN)),
            None => mark_fold(&mut scene, peg),
        }
    }
    with_rings(scene, areas)
}

/// A fold's own edge serves as its ring.
fn mark_fold(scene: &mut Scene, peg: Peg) {
    let key = fold_key(peg);
    let fold = scene.shapes.iter_mut().find(|shape| key.is_of(shape));
    if let Some(edge) = fold.and_then(|fold| fold.stroke.as_mut()) {
        edge.colour = Colour::ERROR;
    }
}

fn with_rings(scene: Scene, areas: Vec<Area>) -> Scene {
    let mut canvas = Canvas::over(scene.shapes);
    for (index, area) in (0..).zip(areas) {
        let stroke = ring_stroke(Colour::ERROR, area.height);
        let ring = Shape::rect(area, area.height * RING_ROUNDING).stroked(stroke);
        canvas.add(Key::new(Key::TOP_LAYER, index), ring);
    }
    Scene {
        shapes: canvas.into_shapes(),
        targets: scene.targets,
    }
}
