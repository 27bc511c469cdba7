//! What the rows or tiles of a list share, and the drawing of each.

use super::entries::Entry;
use super::rows::{RowContent, StepRows};
use super::step_list::StepList;
use super::style::Layer;
use super::tiles;
use crate::{
    Block, Colour, Picture, Point, Position, Remainders, Scene, Shape, Size, describe_move,
    describe_state, text_width,
};
use anystep_solver::{Lang, Move, PegNames, Puzzle, Span, State, Step, Walk};
use anystep_words::{self as words, say};

const FOLD_TEXT_SIZE: f32 = 12.0;
const FOLD_DOTS_SIZE: f32 = 20.0;

/// An entry looks the same for as long as its layout is equal.
#[derive(Clone, Debug, PartialEq)]
pub struct StepsLayout {
    /// The size of each entry.
    pub size: Size,
    /// `None` for tiles.
    rows: Option<StepRows>,
    block: u32,
    names: PegNames,
    lang: Lang,
}

/// One row or tile, with its top left corner at the origin.
pub struct EntryDrawing {
    pub scene: Scene,
    /// The entry in words, for someone who cannot see it.
    pub description: String,
}

impl StepsLayout {
    /// Fits the list's entries to a box of any size.
    pub fn new(
        list: &StepList,
        puzzle: &dyn Puzzle,
        panel: Size,
        names: &PegNames,
        lang: Lang,
    ) -> StepsLayout {
        let size = Size {
            width: panel.width / list.across() as f32,
            height: panel.height / list.lines() as f32,
        };
        let rows = match &puzzle.rules().start {
            State::Towers(_) => None,
            State::Row(row) => {
                let steps = list.entries.iter().filter_map(Entry::step);
                let latest = steps.max().unwrap_or(puzzle.total());
                let length = row.cells().len() as u32;
                Some(StepRows::new(
                    length,
                    &moves(list, puzzle),
                    latest,
                    size,
                    lang,
                ))
            }
        };
        StepsLayout {
            size,
            rows,
            block: list.block,
            names: names.clone(),
            lang,
        }
    }

    /// The cells' numbers, to stand over the rows. Tiles have none.
    pub fn ruler(&self) -> Option<Scene> {
        let shapes = self.rows.as_ref()?.ruler();
        Some(Scene {
            shapes,
            ..Scene::default()
        })
    }

    /// `None` for a step that the puzzle does not have.
    pub fn draw(
        &self,
        puzzle: &dyn Puzzle,
        entry: &Entry,
        is_highlighted: bool,
    ) -> Option<EntryDrawing> {
        let position = match entry {
            Entry::Step(step) => Position::at(puzzle, step)?,
            Entry::Fold(count) => return Some(self.draw_fold(count)),
        };
        let number = &position.number;
        let hop = Walk::new(puzzle, self.block).hop(number);
        let block = hop
            .filter(|hop| hop.last() == *number)
            .as_ref()
            .and_then(Block::of_hop);
        let shapes = match &position.state {
            State::Row(row) => {
                let remainders = Remainders::around(puzzle, number);
                let begun = remainders.and_then(|remainders| match position.played {
                    Some(_) => remainders.begun(),
                    None => remainders.after.unsolved,
                });
                self.rows.as_ref()?.draw(&RowContent {
                    number,
                    row,
                    played: position.played,
                    finished: remainders.map_or(Span::NONE, |remainders| remainders.after.finished),
                    begun,
                    is_highlighted,
                })
            }
            State::Towers(_) => {
                let mut picture = Picture {
                    lang: self.lang,
                    names: &self.names,
                    ..position.picture(puzzle.rules(), 1.0)
                };
                picture.marks.block = block;
                tiles::draw(&position.number, &picture, is_highlighted, self.size)
            }
        };
        Some(EntryDrawing::new(shapes, self.describe(&position, block)))
    }

    /// Says how many steps are left out, if there is the room.
    fn draw_fold(&self, count: &Step) -> EntryDrawing {
        let text = say!(self.lang, words::panel::STEPS_LEFT_OUT, count = count);
        let centre = match &self.rows {
            Some(rows) => rows.centre(),
            None => Point::new(self.size.width / 2.0, self.size.height / 2.0),
        };
        let label = if text_width(&text, FOLD_TEXT_SIZE) <= self.size.width - FOLD_TEXT_SIZE {
            Shape::label(centre, FOLD_TEXT_SIZE, text.clone())
        } else {
            Shape::label(centre, FOLD_DOTS_SIZE, "···".to_owned())
        };
        let label = Layer::Note.key(0).given_to(label.filled(Colour::MUTED));
        EntryDrawing::new(vec![label], text)
    }

    fn describe(&self, position: &Position, block: Option<Block>) -> String {
        let lang = self.lang;
        let number = position.number.brief(lang);
        let pieces = describe_state(&position.state, &self.names, lang);
        // A hop is more than its last move.
        match position.played.filter(|_| block.is_none()) {
            Some(played) => {
                let played = describe_move(played, &self.names, lang);
                say!(
                    lang,
                    words::panel::STEP_AFTER,
                    number,
                    played,
                    position = pieces
                )
            }
            None => say!(lang, words::panel::STEP_ROW, number, position = pieces),
        }
    }
}

impl EntryDrawing {
    fn new(shapes: Vec<Shape>, description: String) -> EntryDrawing {
        let scene = Scene {
            shapes,
            ..Scene::default()
        };
        EntryDrawing { scene, description }
    }
}

/// The moves that lead to the listed steps, from the current one outwards.
fn moves(list: &StepList, puzzle: &dyn Puzzle) -> Vec<Move> {
    let (earlier, later) = list.entries.split_at(list.nearest);
    let mut earlier = earlier.iter().rev();
    let mut later = later.iter();
    (0..list.entries.len())
        .flat_map(|_| [later.next(), earlier.next()])
        .filter_map(|entry| puzzle.move_at(entry?.step()?))
        .collect()
}
