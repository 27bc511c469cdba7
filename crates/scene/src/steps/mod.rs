//! Several steps at once: the stones as aligned rows, and the towers as a filmstrip.
//!
//! A [`StepList`] says which steps are shown. The live panel has its [`StepsLayout`] draw each entry apart, and a
//! picture takes them all as one scene from [`StepList::draw`].

mod columns;
mod layout;
mod list;
mod rows;
mod tiles;
mod transform;

pub use layout::{EntryDrawing, StepsLayout};
pub use list::Entry;

use crate::canvas::{Canvas, Key};
use crate::{Area, Colour, Font, Geometry, Point, Scene, Shape, Size};
use anystep_solver::{Family, Lang, Look, PegNames, Puzzle, Range, Step, Ui};
use transform::Transform;

/// The height of a row of stones, in CSS pixels.
pub const ROW_HEIGHT: u32 = 30;
/// A range of more steps is folded to exactly this many rows, with its folds.
pub const MOST_ROWS: u32 = 13;
/// The height of a line of towers' tiles.
pub const TILE_HEIGHT: u32 = 96;
pub const TILES_ACROSS: u32 = 4;
/// A range of more steps is folded to exactly this many tiles, with its folds.
pub const MOST_TILES: u32 = 8;

const NUMBER_SIZE: f32 = 12.0;
const HIGHLIGHT_RADIUS: f32 = 7.0;
/// No row or tile has as many shapes.
const KEYS_PER_ENTRY: u32 = 1 << 16;

/// How much there is to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// A range of this many steps, with both its ends. `u32::MAX` will do for more.
    Range(u32),
    Frames(u32),
}

/// The panel's natural height, which is the same at any step and width.
pub fn height(family: Family, extent: Extent) -> u32 {
    let grid = EntryGrid::of(family);
    let entries = match extent {
        Extent::Range(steps) => steps.min(grid.most_entries),
        Extent::Frames(frames) => frames,
    };
    entries.div_ceil(grid.across) * grid.line_height
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct EntryGrid {
    across: u32,
    line_height: u32,
    most_entries: u32,
}

impl EntryGrid {
    fn of(family: Family) -> EntryGrid {
        match family {
            Family::Stones => EntryGrid {
                across: 1,
                line_height: ROW_HEIGHT,
                most_entries: MOST_ROWS,
            },
            Family::Towers => EntryGrid {
                across: TILES_ACROSS,
                line_height: TILE_HEIGHT,
                most_entries: MOST_TILES,
            },
        }
    }
}

/// The steps on show. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepList {
    pub family: Family,
    pub entries: Vec<Entry>,
    /// The place of the current step, unless it is left out or nothing is to be highlighted.
    pub highlighted: Option<usize>,
    /// The place of the latest step that has been reached, or else of the first.
    pub nearest: usize,
    /// It is a textbook's figure, with no board and no controls.
    pub is_still: bool,
}

impl StepList {
    /// Lists the look's frames, or else the range.
    pub fn new(family: Family, range: &Range, look: &Look, current: &Step) -> StepList {
        let frames = look.frames.iter().filter(|frame| range.contains(frame));
        let mut entries: Vec<Entry> = frames.cloned().map(Entry::Step).collect();
        if entries.is_empty() {
            entries = list::of_range(range, current, EntryGrid::of(family).most_entries);
        }
        let reached = (0..entries.len()).filter(|&place| {
            let step = entries[place].step();
            step.is_some_and(|step| step <= current)
        });
        let nearest = reached.max_by_key(|&place| entries[place].step());

        let is_still = !look.has_board && look.ui == Ui::None;
        // An author who gave a still figure no step meant to single none out.
        let has_highlight = !is_still || *current != range.first;
        StepList {
            family,
            highlighted: nearest
                .filter(|&place| has_highlight && entries[place].step() == Some(current)),
            nearest: nearest.unwrap_or(0),
            entries,
            is_still,
        }
    }

    /// The natural height.
    pub fn height(&self) -> f32 {
        height(self.family, Extent::Frames(self.entries.len() as u32)) as f32
    }

    /// The whole panel at its natural height, from the origin on. `None` if the puzzle lacks one of the steps.
    pub fn draw(
        &self,
        puzzle: &dyn Puzzle,
        width: f32,
        names: &PegNames,
        lang: Lang,
    ) -> Option<Scene> {
        let height = self.height();
        let layout = StepsLayout::new(self, puzzle, Size { width, height }, names, lang);
        let mut canvas = Canvas::default();
        for (place, entry) in (0..).zip(&self.entries) {
            let origin = Point {
                x: (place % self.across()) as f32 * layout.size.width,
                y: (place / self.across()) as f32 * layout.size.height,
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
        Some(Scene {
            shapes: canvas.into_shapes(),
            ..Scene::default()
        })
    }

    fn across(&self) -> u32 {
        EntryGrid::of(self.family).across
    }

    fn lines(&self) -> u32 {
        (self.entries.len() as u32).div_ceil(self.across())
    }
}

/// The painting order of an entry, from the back to the front.
#[derive(Clone, Copy)]
enum Layer {
    Highlight,
    Number,
    Tray,
    Finished,
    PairMark,
    /// By slot of a row, or by shape of a drawing that is placed here.
    Cell,
    Fold,
    Note,
}

impl Layer {
    fn key(self, item: u32) -> Key {
        Key::new(self as u8, item)
    }

    /// A key must always name the same kind of element, so an item whose geometry may change gets one key for each
    /// kind.
    fn key_by_geometry(self, item: u32, shape: &Shape) -> Key {
        let part = match shape.geometry {
            Geometry::Rect(..) => 0,
            Geometry::Circle(..) => 1,
            Geometry::Text(..) => 2,
            Geometry::Path(_) => 3,
        };
        (0..part).fold(self.key(item), |key, _| key.next_part())
    }
}

/// What lies behind the current step.
fn highlight(area: Area) -> Shape {
    Shape::rect(area, HIGHLIGHT_RADIUS).filled(Colour::SURFACE)
}

fn number(at: Point, text: String, is_highlighted: bool) -> Shape {
    let label = Shape::label(at, NUMBER_SIZE, text);
    if is_highlighted {
        label.filled(Colour::ACCENT).in_font(Font::Bold)
    } else {
        label.filled(Colour::MUTED)
    }
}
