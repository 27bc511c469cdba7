//! Marks the position to reach: with an outline of each disk to come, and in words under the pegs.

use super::disks::rounded;
use super::layer::Layer;
use super::layout::LOWEST_NUMBERED_LEVEL;
use super::painter::Painter;
use super::pile::Pile;
use crate::{Colour, Stroke, runs, text_width};
use anystep_solver::Lang;
use anystep_words::{self as words, say};

const OUTLINE: Stroke = Stroke::new(Colour::LINE, 1.0);
const MOST_OUTLINED: u32 = 12;
pub const WORD_SIZE: f32 = 11.0;

/// What is written under each peg, in at most `room` pixels: "goal" for a whole tower, and else the peg's disks.
pub fn goal_words(goal: &[Vec<u32>], room: f32, lang: Lang) -> Vec<Option<String>> {
    let word = words::board::GOAL.get(lang);
    let is_one_tower = goal.iter().filter(|stack| !stack.is_empty()).count() == 1;
    let fits = |text: &String| text_width(text, WORD_SIZE) <= room;
    let under = |stack: &Vec<u32>| {
        if stack.is_empty() {
            return None;
        }
        if is_one_tower {
            return Some(word.to_owned());
        }
        let with = |disks: String| say!(lang, words::board::GOAL_DISKS, disks);
        let counted = || {
            with(say!(
                lang,
                words::timeline::DISKS,
                count = stack.len() as u32
            ))
        };
        let listed = Some(with(runs(stack, lang))).filter(fits);
        let shorter = listed.or_else(|| Some(counted()).filter(fits));
        Some(shorter.unwrap_or_else(|| word.to_owned()))
    };
    goal.iter().map(under).collect()
}

impl Painter<'_> {
    /// An outline for each disk. Many, or thin ones, would be a thicket of lines.
    pub fn paint_goal_outlines(&mut self, goal: &[Vec<u32>]) {
        let layout = self.layout;
        let are_thick = layout.levels.are_even() && layout.levels.thick >= LOWEST_NUMBERED_LEVEL;
        if !are_thick || layout.disks > MOST_OUTLINED {
            return;
        }
        for (peg, disks) in layout.columns.each_peg().zip(goal) {
            let pile = Pile::at_rest(layout, layout.foot(peg), disks);
            for (level, rect) in (0..).zip(&pile.rects) {
                // The disk, once it is there, hides it.
                let outline = rounded(rect.area.grown(-OUTLINE.width)).stroked(OUTLINE);
                let key = Layer::Goal.key_in_pile(peg.0.into(), level);
                self.canvas.add(key, outline);
            }
        }
    }
}
