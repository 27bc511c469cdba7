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
use anystep_model::Model;
use anystep_model::view::{CountsView, TreeView};
use anystep_scene::{Map, Shape, Tree};
use anystep_solver::{Call, Panel};
use std::rc::Rc;

/// A picture is as tall as it needs to be, so it shows every level of a path that has at most this many.
const MOST_LEVELS: u32 = 12;

/// Draws the panels of one model, and keeps what is the same at every step of the call in view.
pub struct Panels {
    /// The width between the picture's margins.
    width: f32,
    /// Whether the picture is of one moment.
    pub is_still: bool,
    scope: Option<Call>,
    tree: Option<Tree>,
    map: Option<Map>,
    counts: Option<CountsView>,
}

impl Panels {
    pub fn new(width: f32) -> Panels {
        Panels {
            width,
            is_still: false,
            scope: None,
            tree: None,
            map: None,
            counts: None,
        }
    }

    /// Draws the panels in the player's order. `None` only if the solver is at fault.
    pub fn draw(&mut self, model: &Model) -> Option<Vec<Rc<Section>>> {
        if self.scope.as_ref() != Some(model.scope()) {
            *self = Panels {
                scope: Some(model.scope().clone()),
                is_still: self.is_still,
                ..Panels::new(self.width)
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
                let view = TreeView {
                    is_still: self.is_still,
                    ..model.tree()
                };
                let tree = self
                    .tree
                    .get_or_insert_with(|| view.inputs.tree().with_rows(MOST_LEVELS));
                let drawing = view.draw(tree, self.width, names, lang);
                Rc::unwrap_or_clone(drawing.scene).shapes
            }
            Panel::Steps => model.steps().draw(self.width)?.shapes,
            Panel::Code => code::draw(&code::view(model), names, lang, self.width),
            Panel::Calls => calls::draw(model, self.width),
            Panel::Bits => bits::draw(&model.bits(), names, lang, self.width),
            Panel::Counts => {
                if self.counts.is_none() {
                    self.counts = CountsView::new(model.solution().spec(), names, lang);
                }
                counts::draw(self.counts.as_ref()?, self.width)
            }
            Panel::Map => {
                if self.map.is_none() {
                    self.map = Map::new(&**model.solution(), model.scope(), names);
                }
                map::draw(
                    self.map.as_ref()?,
                    model.position()?.state.towers()?,
                    lang,
                    self.width,
                )
            }
            Panel::Pegs => pegs::draw(model.position()?.state.towers()?, names, lang, self.width),
        })
    }
}
