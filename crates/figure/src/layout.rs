//! Stacking a figure's sections. Each gets the height that its shapes fill, at any moment of the picture.

use crate::drawing::SectionKind;
use crate::{Drawing, Figure};
use anystep_scene::{Area, Colour, Point, Shape, Size, svg};
use anystep_solver::Panel;
use std::rc::Rc;

const WIDTH: f32 = 640.0;
const MARGIN: f32 = 14.0;
pub(crate) const CONTENT_WIDTH: f32 = WIDTH - 2.0 * MARGIN;
/// The space between two sections, and on each side of a rule.
const GAP: f32 = 12.0;
const RULE_HEIGHT: f32 = 1.0;
/// Smoothed edges and tall letters reach this far out of a shape's bounds.
const BLEED: f32 = 4.0;

/// The room that each section has needed so far.
#[derive(Default)]
pub struct LayoutBuilder {
    sections: Vec<SectionBounds>,
}

struct SectionBounds {
    kind: SectionKind,
    area: Option<Area>,
}

pub struct Layout {
    pub(crate) slots: Vec<Slot>,
    /// The background, and the rules between panels.
    pub(crate) backdrop: Vec<Shape>,
    height: f32,
}

/// Where a section stands.
pub(crate) struct Slot {
    kind: SectionKind,
    origin: Point,
}

/// A shape, and the point of the picture from which its coordinates count.
pub struct PlacedShape<'a> {
    pub origin: Point,
    pub shape: &'a Shape,
}

impl LayoutBuilder {
    pub fn add(&mut self, drawing: &Drawing) {
        for (index, section) in drawing.sections.iter().enumerate() {
            match self.sections.get_mut(index) {
                Some(known) => {
                    let both = known.area.into_iter().chain(section.area);
                    known.area = both.reduce(Area::union);
                }
                None => self.sections.push(SectionBounds {
                    kind: section.kind,
                    area: section.area,
                }),
            }
        }
    }

    /// Sections stand at whole pixels, which keeps their lines sharp.
    pub fn layout(&self) -> Layout {
        let mut slots = Vec::new();
        let mut rules = Vec::new();
        let mut bottom = None;
        for &SectionBounds { kind, area } in &self.sections {
            let mut origin = Point::new(MARGIN, 0.0);
            if let Some(area) = area {
                let mut top = bottom.map_or(MARGIN, |bottom| bottom + GAP);
                if bottom.is_some() && stands_apart(kind) {
                    rules.push(rule(top));
                    top += RULE_HEIGHT + GAP;
                }
                origin.y = top - area.y.floor();
                bottom = Some(origin.y + area.bottom().ceil());
            }
            slots.push(Slot { kind, origin });
        }
        let height = bottom.unwrap_or(MARGIN) + MARGIN;
        let mut backdrop = vec![Shape::rect(whole(height), 0.0).filled(Colour::BACKGROUND)];
        backdrop.extend(rules);
        Layout {
            slots,
            backdrop,
            height,
        }
    }
}

/// The tree and the steps belong with the board, as they do in the player.
fn stands_apart(kind: SectionKind) -> bool {
    match kind {
        SectionKind::Board
        | SectionKind::Caption
        | SectionKind::Panel(Panel::Tree | Panel::Steps) => false,
        SectionKind::Panel(_) => true,
    }
}

fn rule(y: f32) -> Shape {
    let area = Area {
        x: MARGIN,
        y,
        width: CONTENT_WIDTH,
        height: RULE_HEIGHT,
    };
    Shape::rect(area, 0.0).filled(Colour::LINE)
}

fn whole(height: f32) -> Area {
    Area {
        width: WIDTH,
        height,
        ..Area::default()
    }
}

impl Layout {
    /// The layout of a single drawing.
    pub(crate) fn of(drawing: &Drawing) -> Layout {
        let mut layout_builder = LayoutBuilder::default();
        layout_builder.add(drawing);
        layout_builder.layout()
    }

    /// The picture without the room that a still leaves empty on both sides. It is in whole pixels.
    pub(crate) fn filled_area(&self, drawing: &Drawing) -> Area {
        let areas = drawing.sections.iter().filter_map(|section| section.area);
        let beside = |area: Area| area.x.min(CONTENT_WIDTH - area.right());
        let has_rules = self.backdrop.len() > 1;
        let spare = areas.map(beside).reduce(f32::min).filter(|_| !has_rules);
        let spare = spare.unwrap_or(0.0).max(0.0).floor();
        Area {
            x: spare,
            width: WIDTH - 2.0 * spare,
            ..whole(self.height)
        }
    }

    /// The picture's size, in whole pixels.
    pub fn size(&self) -> Size {
        Size {
            width: WIDTH,
            height: self.height,
        }
    }

    pub fn area(&self) -> Area {
        whole(self.height)
    }

    /// The part of the picture outside which two drawings look the same. `None` if they do everywhere.
    pub fn difference(&self, one: &Drawing, other: &Drawing) -> Option<Area> {
        let pairs = one.sections.iter().zip(&other.sections);
        let changes = pairs.zip(&self.slots).filter_map(|((one, other), slot)| {
            let area = (!Rc::ptr_eq(one, other)).then(|| one.difference(other))??;
            Some(slot.place(area))
        });
        changes.reduce(Area::union)
    }

    /// All that may show in a part of the picture, in painting order.
    pub fn shapes_in<'a>(&'a self, drawing: &'a Drawing, area: Area) -> Vec<PlacedShape<'a>> {
        let origin = Point::default();
        let backdrop = self
            .backdrop
            .iter()
            .map(|shape| PlacedShape { origin, shape });
        let mut placed: Vec<PlacedShape> = backdrop.collect();
        for (section, slot) in drawing.sections.iter().zip(&self.slots) {
            for each in &section.shapes {
                if slot.place(each.area).overlaps(area) {
                    placed.push(PlacedShape {
                        origin: slot.origin,
                        shape: &each.shape,
                    });
                }
            }
        }
        placed
    }

    /// A file, given the markup of each section.
    pub(crate) fn document(
        &self,
        figure: &Figure,
        title: &str,
        sections: impl Iterator<Item = String>,
    ) -> String {
        let mut body = String::new();
        for shape in &self.backdrop {
            body += &svg::element(shape, figure.shade);
        }
        for (slot, markup) in self.slots.iter().zip(sections) {
            let name = match slot.kind {
                SectionKind::Board => "board",
                SectionKind::Caption => "caption",
                SectionKind::Panel(panel) => panel.name(),
            };
            body += &format!(
                "<g data-section=\"{name}\" {}>\n{markup}</g>\n",
                slot.transform()
            );
        }
        svg::document(self.area(), figure.lang, title, &body)
    }
}

impl Slot {
    /// The `transform` attribute that moves a section to its place.
    pub fn transform(&self) -> String {
        let Point { x, y } = self.origin;
        format!(r#"transform="translate({} {})""#, x as i32, y as i32)
    }

    /// The part of the picture that a shape with these bounds may touch.
    fn place(&self, area: Area) -> Area {
        Area {
            x: self.origin.x + area.x - BLEED,
            y: self.origin.y + area.y - BLEED,
            width: area.width + 2.0 * BLEED,
            height: area.height + 2.0 * BLEED,
        }
    }
}
