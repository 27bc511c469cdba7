//! Several steps at once: the stones as aligned rows, and the towers as a filmstrip.
//!
//! A [`StepList`] says which steps are shown. The live panel has its [`StepsLayout`] draw each entry apart, and a
//! picture takes them all as one scene from [`StepList::draw`].

mod columns;
mod entries;
mod layout;
mod rows;
mod ruler;
mod step_list;
mod style;
mod tiles;
mod transform;

pub use entries::Entry;
pub use layout::{EntryDrawing, StepsLayout};
pub use step_list::{
    Extent, MOST_ROWS, MOST_TILES, ROW_HEIGHT, RULER_HEIGHT, StepList, TILE_HEIGHT, TILES_ACROSS,
    height,
};

use crate::{Canvas, Point, Scene, Size};
use anystep_solver::{Lang, PegNames, Puzzle};
use style::Layer;
use transform::Transform;

/// No row or tile has as many shapes.
const KEYS_PER_ENTRY: u32 = 1 << 16;

impl StepList {
    /// The whole panel at its natural height, from the origin on. `None` if the puzzle lacks one of the steps.
    pub fn draw(
        &self,
        puzzle: &dyn Puzzle,
        width: f32,
        names: &PegNames,
        lang: Lang,
    ) -> Option<Scene> {
        let top = self.ruler_height();
        let height = self.height() - top;
        let layout = StepsLayout::new(self, puzzle, Size { width, height }, names, lang);
        let mut canvas = Canvas::default();
        for (place, entry) in (0..).zip(&self.entries) {
            let origin = Point {
                x: (place % self.across()) as f32 * layout.size.width,
                y: top + (place / self.across()) as f32 * layout.size.height,
            };
            let transform = Transform { scale: 1.0, origin };
            let is_highlighted = self.highlighted == Some(place as usize);
            let shapes = layout.draw(puzzle, entry, is_highlighted)?.scene.shapes;
            for (index, shape) in (place * KEYS_PER_ENTRY..).zip(shapes) {
                canvas.add(
                    Layer::Cell.key_by_geometry(index, &shape),
                    transform.apply(shape),
                );
            }
        }
        let ruler = layout.ruler().map(|ruler| ruler.shapes).unwrap_or_default();
        for (index, shape) in (0..).zip(ruler) {
            canvas.add(Layer::Note.key(index), shape);
        }
        Some(Scene {
            shapes: canvas.into_shapes(),
            ..Scene::default()
        })
    }
}
