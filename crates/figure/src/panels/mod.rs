//! Each panel as shapes, from the same view of the model as its component in the player.

mod bits;
mod call_stack;
mod calls;
mod code;
mod counts;
mod map;
mod pegs;
mod style;
mod trace;

use crate::drawing::{Section, SectionKind};
use crate::layout::CONTENT_WIDTH;
use anystep_model::Model;
use anystep_model::view::CountsView;
use anystep_scene::{Map, Shape, Tree};
use anystep_solver::{Call, Panel};
use std::rc::Rc;

/// A picture is as tall as it needs to be, so it shows every level of a path that has at most this many.
const MOST_LEVELS: u32 = 12;

/// Draws the panels of one model, and keeps what is the same at every step of the call in view.
#[derive(Default)]
pub struct Panels {
    scope: Option<Call>,
    tree: Option<Tree>,
    map: Option<Map>,
    counts: Option<CountsView>,
}

impl Panels {
    /// Draws the panels in the player's order. `None` only if the solver is at fault.
    pub fn draw(&mut self, model: &Model) -> Option<Vec<Rc<Section>>> {
        if self.scope.as_ref() != Some(model.scope()) {
            *self = Panels {
                scope: Some(model.scope().clone()),
                ..Panels::default()
            };
        }
        let under_slider = [Panel::Tree, Panel::Steps].into_iter();
        under_slider
            .filter(|panel| model.panels().contains(panel))
            .chain(model.side_panels())
            .map(|panel| {
                Some(Section::new(
                    SectionKind::Panel(panel),
                    self.shapes(panel, model)?,
                ))
            })
            .collect()
    }

    fn shapes(&mut self, panel: Panel, model: &Model) -> Option<Vec<Shape>> {
        let lang = model.lang();
        let names = model.peg_names();
        Some(match panel {
            Panel::Tree => {
                let view = model.tree();
                let tree = self
                    .tree
                    .get_or_insert_with(|| view.inputs.tree().with_rows(MOST_LEVELS));
                let drawing =
                    tree.draw(&view.open, view.sought.as_ref(), CONTENT_WIDTH, names, lang);
                Rc::unwrap_or_clone(drawing.scene).shapes
            }
            Panel::Steps => model.steps().draw(CONTENT_WIDTH)?.shapes,
            Panel::Code => code::draw(&code::view(model), names, lang),
            Panel::Calls => calls::draw(&calls::pages(model), lang),
            Panel::Bits => bits::draw(&model.bits(), names, lang),
            Panel::Counts => {
                if self.counts.is_none() {
                    self.counts = CountsView::new(model.solution().spec(), names, lang);
                }
                counts::draw(self.counts.as_ref()?)
            }
            Panel::Map => {
                if self.map.is_none() {
                    self.map = Map::new(&**model.solution(), model.scope(), names);
                }
                map::draw(self.map.as_ref()?, model.position()?.state.towers()?, lang)
            }
            Panel::Pegs => pegs::draw(model.position()?.state.towers()?, names, lang),
        })
    }
}
