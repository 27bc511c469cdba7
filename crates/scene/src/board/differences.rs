//! Marks where one position differs from another.

use super::style::ring_stroke;
use super::towers::{DiskKeys, RING_MARGIN, slice_keys};
use super::{Picture, Scene};
use crate::canvas::{Canvas, Key};
use crate::{Area, Colour, Geometry, Shape, Size};
use anystep_solver::{Peg, Row, State, Towers};

/// The radius of a ring's corners, as a share of its height, up to a limit.
const RING_ROUNDING: f32 = 0.4;
const ROUNDEST_RING: f32 = 12.0;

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

    /// The towers with each peg's disks in the order of `listed`, bottom first, which may put one on a smaller. Those that
    /// are out of place are ringed. `None` if a fold hides one.
    pub fn draw_in_order(self, listed: &[Vec<u32>], size: Size) -> Option<Scene> {
        let towers = self.state.towers()?;
        let upright = self.draw(size);
        let keys_of = |disk| DiskKeys::new(disk, towers.disks());
        let area_of = |disk| {
            area_round(
                &upright,
                [keys_of(disk).rim, keys_of(disk).body].into_iter(),
            )
        };
        let mut scene = upright.clone();
        let mut areas = Vec::new();
        for (stack, sorted) in listed.iter().zip(towers.stacks()) {
            for (&disk, usual) in stack
                .iter()
                .zip(sorted)
                .filter(|(disk, usual)| *disk != usual)
            {
                let area = area_of(disk)?;
                let down = area_of(usual)?.centre().y - area.centre().y;
                let DiskKeys { rim, body, number } = keys_of(disk);
                for shape in scene
                    .shapes
                    .iter_mut()
                    .filter(|shape| [rim, body, number].iter().any(|key| key.is_of(shape)))
                {
                    match &mut shape.geometry {
                        Geometry::Rect(area, _) => area.y += down,
                        Geometry::Circle(point, _) | Geometry::Text(point, ..) => point.y += down,
                        Geometry::Path(_) => return None,
                    }
                }
                areas.push(
                    Area {
                        y: area.y + down,
                        ..area
                    }
                    .grown(RING_MARGIN),
                );
            }
        }
        Some(with_rings(scene, areas))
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

fn mark_disks(scene: Scene, ours: &Towers, theirs: &Towers) -> Scene {
    let mut areas = Vec::new();
    let mut folds: Vec<Peg> = Vec::new();
    for (disk, &peg) in (1..).zip(ours.places()) {
        if theirs.peg_of(disk) == Some(peg) {
            continue;
        }
        let keys = DiskKeys::new(disk, ours.disks());
        match area_round(&scene, [keys.rim, keys.body].into_iter()) {
            Some(area) => areas.push(area.grown(RING_MARGIN)),
            None if folds.contains(&peg) => {}
            None => {
                folds.push(peg);
                areas.extend(area_round(&scene, slice_keys(peg)));
            }
        }
    }
    with_rings(scene, areas)
}

/// `None` if the scene has no rectangle with any of these keys.
fn area_round(scene: &Scene, keys: impl Iterator<Item = Key>) -> Option<Area> {
    let area_of = |key: Key| match scene.shapes.iter().find(|shape| key.is_of(shape))?.geometry {
        Geometry::Rect(area, _) => Some(area),
        Geometry::Circle(..) | Geometry::Text(..) | Geometry::Path(_) => None,
    };
    keys.filter_map(area_of).reduce(Area::union)
}

fn with_rings(scene: Scene, areas: Vec<Area>) -> Scene {
    let mut canvas = Canvas::over(scene.shapes);
    for (index, area) in (0..).zip(areas) {
        let stroke = ring_stroke(Colour::ERROR, area.height);
        let ring =
            Shape::rect(area, (area.height * RING_ROUNDING).min(ROUNDEST_RING)).stroked(stroke);
        canvas.add(Key::new(Key::TOP_LAYER, index), ring);
    }
    Scene {
        shapes: canvas.into_shapes(),
        targets: scene.targets,
    }
}
