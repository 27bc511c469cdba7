//! The `steps` panel.

use crate::{Model, Solution};
use anystep_scene::steps::{Entry, StepList, StepsLayout};
use anystep_scene::{Scene, Size};
use anystep_solver::{Direction, Lang, PegNames, Step};

#[derive(Clone, PartialEq)]
pub struct StepsView {
    pub solution: Solution,
    pub list: StepList,
    pub names: PegNames,
    pub lang: Lang,
}

impl StepsView {
    /// Lays out a panel of this size, so that each row or tile can be drawn separately.
    pub fn layout(&self, size: Size) -> StepsLayout {
        StepsLayout::new(&self.list, &*self.solution, size, &self.names, self.lang)
    }

    /// The natural height.
    pub fn height(&self) -> f32 {
        self.list.height()
    }

    /// The whole panel at its natural height, for a picture. `None` only if the solver is at fault.
    pub fn draw(&self, width: f32) -> Option<Scene> {
        self.list
            .draw(&*self.solution, width, &self.names, self.lang)
    }

    /// The step that is listed before or after the one at the tab stop.
    pub fn neighbour(&self, direction: Direction) -> Option<&Step> {
        let (earlier, later) = self.list.entries.split_at(self.list.nearest);
        match direction {
            Direction::Back => earlier.iter().rev().find_map(Entry::step),
            Direction::Forward => later.iter().skip(1).find_map(Entry::step),
        }
    }
}

impl Model {
    pub fn steps(&self) -> StepsView {
        let family = self.solution.spec().kind().family;
        StepsView {
            solution: self.solution.clone(),
            list: StepList::new(family, self.playhead.range(), &self.look, self.step()),
            names: self.peg_names().clone(),
            lang: self.lang(),
        }
    }
}
