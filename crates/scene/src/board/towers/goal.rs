//! Marks the peg that the tower must reach: by its letter, and with a shadow of the tower to come.

use super::Painter;
use super::layer::Layer;
use super::pile::Pile;
use super::silhouette::Silhouette;
use crate::shape::text_width;
use crate::{Colour, Point, Shape, Stroke};
use anystep_solver::{Peg, Span};
use anystep_words as words;

const SHADOW_EDGE: Stroke = Stroke::new(Colour::LINE, 1.0);
const WORD_SIZE: f32 = 12.0;
/// From the centre of the peg's letter to the word.
const WORD_GAP: f32 = 9.0;
/// The word is smaller than the letter, so its centre is lower for the same baseline.
const WORD_DROP: f32 = 1.0;
const RING_RADIUS: f32 = 10.0;
const RING: Stroke = Stroke::new(Colour::DONE, 1.3);

impl Painter<'_> {
    fn goal(&self) -> Option<Peg> {
        self.marks.goal.filter(|peg| peg.0 < self.towers.pegs())
    }

    /// Disk by disk where they are all thick enough to be told apart, and otherwise as one shape.
    pub fn paint_goal_shadow(&mut self) {
        let Some(peg) = self.goal() else {
            return;
        };
        let disks: Vec<u32> = (1..=self.layout.disks).rev().collect();
        let pile = Pile::new(self.layout, peg, &disks);
        let shadow = |shape: Shape| shape.filled(Colour::SURFACE).stroked(SHADOW_EDGE);
        if self.layout.has_number(1) && !self.layout.is_folded() {
            for (level, &disk) in disks.iter().enumerate() {
                // The disk, once it is there, hides its shadow.
                let outline = self.outline(disk, pile.centre_of(level), -SHADOW_EDGE.width);
                let key = Layer::GoalShadow.key(level as u32 + 1);
                self.canvas.add(key, shadow(outline));
            }
        } else if let Some(tower) = Silhouette::of(&pile, None, Span::new(1, self.layout.disks)) {
            let outline = Shape::path(tower.path(tower.area, 0.0));
            self.canvas.add(Layer::GoalShadow.key(0), shadow(outline));
        }
    }

    /// A word beside the letter or, between crowded pegs, a ring round it.
    pub fn paint_goal_label(&mut self) {
        let Some(peg) = self.goal() else {
            return;
        };
        let letter = Point::new(self.layout.peg_x(peg), self.letters_y());
        let label = match self.goal_word_reach(peg) {
            Some(reach) => {
                let word = words::board::GOAL.get(self.lang);
                let centre = letter.moved(WORD_GAP.midpoint(reach), WORD_DROP);
                Shape::label(centre, WORD_SIZE, word.into()).filled(Colour::DONE)
            }
            None => Shape::circle(letter, RING_RADIUS).stroked(RING),
        };
        self.canvas.add(Layer::GoalLabel.only_key(), label);
    }

    /// How far to the right of a peg its word ends. `None` if it has none.
    pub fn goal_word_reach(&self, peg: Peg) -> Option<f32> {
        let reach = WORD_GAP + text_width(words::board::GOAL.get(self.lang), WORD_SIZE);
        let fits = reach <= self.layout.pitch / 2.0;
        (fits && self.goal() == Some(peg)).then_some(reach)
    }
}
