//! The `steps` panel.

use crate::{Model, Solution, Stops};
use anystep_scene::steps::{Entry, MOST_TILES, StepList, StepsLayout};
use anystep_scene::{Scene, Size};
use anystep_solver::{By, Direction, Family, Lang, PegNames, Step};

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
        let (range, block) = (self.range(), self.playback.block);
        let list = if block > 1 && family == Family::Towers && self.look.frames.is_empty() {
            StepList::of_entries(family, self.hop_entries(), range, &self.look, self.step())
        } else {
            StepList::new(family, range, &self.look, self.step())
        };
        StepsView {
            solution: self.solution.clone(),
            list: StepList { block, ..list },
            names: self.peg_names().clone(),
            lang: self.lang(),
        }
    }

    /// The steps at which the hops end: all of them, or the range's ends and those around the current step.
    fn hop_entries(&self) -> Vec<Entry> {
        const MOST: usize = MOST_TILES as usize;
        let range = self.range();
        let stops = Stops::Of(self.walk(), By::Move);
        let beyond = |step: &Step, direction| {
            let places = stops.beyond(step.clone().into(), direction, range);
            places
                .take(MOST)
                .map(|place| place.step)
                .collect::<Vec<_>>()
        };
        // The current step may lie within a hop.
        let current = stops
            .hop(self.step())
            .map_or(self.step().clone(), |hop| range.nearest(&hop.last()));
        let mut near = beyond(&current, Direction::Back);
        near.reverse();
        let place = near.len();
        near.push(current.clone());
        near.extend(beyond(&current, Direction::Forward));

        // An end and its fold take two tiles.
        let shown = match near.len() {
            count if count <= MOST => &near[..],
            _ if place < MOST / 2 => &near[..MOST - 2],
            count if count - place <= MOST / 2 + 1 => &near[count - (MOST - 2)..],
            _ => &near[place - 1..][..MOST - 4],
        };
        Entry::with_ends(range, shown.iter().cloned(), |step| {
            stops
                .after(&step.clone().into(), range)
                .map(|next| next.step)
        })
    }
}
