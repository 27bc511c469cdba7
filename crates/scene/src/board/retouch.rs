//! Changes to a finished scene that only the page needs.

use super::towers::fold_key;
use super::{Layer, Picture, Scene};
use crate::canvas::Canvas;
use crate::{Area, Colour, Form, Piece, Point, Shape, Size};
use anystep_solver::{Row, State, Towers};

impl Picture<'_> {
    /// The scene with a ring round each piece that stands elsewhere in `other`, and round each fold that hides one.
    pub fn draw_against(mut self, other: &State, size: Size) -> Scene {
        if let (State::Row(ours), State::Row(theirs)) = (self.state, other) {
            self.marks.cursor =
                (1..=ours.cells().len() as u32).find(|&cell| ours.cell(cell) != theirs.cell(cell));
        }
        let mut scene = self.draw(size);
        let rings = match (self.state, other) {
            (State::Row(ours), State::Row(theirs)) => scene.different_cells(ours, theirs),
            (State::Towers(ours), State::Towers(theirs)) => scene.different_disks(ours, theirs),
            _ => Vec::new(),
        };
        for (index, area) in (0..).zip(rings) {
            let ring = scene
                .shapes
                .rect(Layer::Flying.key(100 + index), area, area.height * 0.4);
            ring.stroke(Colour::ERROR, (area.height / 4.0).clamp(1.2, 2.5));
        }
        scene
    }
}

impl Scene {
    fn different_cells(&self, ours: &Row, theirs: &Row) -> Vec<Area> {
        let differs = |cell| ours.cell(cell) != theirs.cell(cell);
        let different = self
            .targets
            .iter()
            .filter(|target| (target.spots.first..=target.spots.last).any(differs));
        different.map(|target| target.area).collect()
    }

    /// A fold gets a coloured edge here and now.
    fn different_disks(&mut self, ours: &Towers, theirs: &Towers) -> Vec<Area> {
        let mut rings = Vec::new();
        for disk in (1..=ours.disks()).filter(|&disk| ours.peg_of(disk) != theirs.peg_of(disk)) {
            let is_fold = |shape: &&mut Shape| Some(shape.key) == ours.peg_of(disk).map(fold_key);
            match self
                .shapes
                .iter()
                .find(|shape| shape.piece == Some(Piece::Disk(disk)))
                .map(|shape| &shape.form)
            {
                Some(Form::Rect(area, _)) => rings.push(area.grown(0.5)),
                _ => self
                    .shapes
                    .iter_mut()
                    .filter(is_fold)
                    .for_each(|fold| _ = fold.stroke(Colour::ERROR, 0.8)),
            }
        }
        rings
    }

    /// Takes any disk, with its number, out of its stack and holds it over everything else.
    pub fn drag_disk(&mut self, disk: u32, pointer: Point) {
        let Some(key) = self
            .shapes
            .iter()
            .find(|shape| shape.piece == Some(Piece::Disk(disk)))
            .map(|shape| shape.key)
        else {
            return;
        };
        let is_dragged = |shape: &Shape| {
            [key, Layer::PieceLabel.key(key - Layer::Piece.key(0))].contains(&shape.key)
        };
        self.shapes.sort_by_key(is_dragged);
        for shape in self.shapes.iter_mut().filter(|shape| is_dragged(shape)) {
            match &mut shape.form {
                Form::Rect(area, _) => *area = Area::around(pointer, area.width, area.height),
                Form::Text(centre, ..) => *centre = pointer,
                _ => {}
            }
        }
    }
}
