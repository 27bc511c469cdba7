//! Stacking a figure's sections. Each gets the height that its shapes fill, at any moment of the picture.
//! A figure that is narrower than the picture is cropped, and enlarged to fill it.

use crate::drawing::SectionKind;
use crate::picture_options::MARGIN;
use crate::{Drawing, Figure, PictureOptions};
use anystep_scene::{Area, Colour, Point, Shape, Size, svg};
use anystep_solver::Panel;
use std::rc::Rc;

/// A figure is enlarged by at least this much or not at all, since whole pixels are sharper.
const LEAST_ENLARGEMENT: f32 = 1.1;
const MOST_ENLARGEMENT: f32 = 2.25;
/// The space between two sections, and on each side of a rule.
const GAP: f32 = 12.0;
const RULE_HEIGHT: f32 = 1.0;
/// Smoothed edges and tall letters reach this far out of a shape's bounds.
const BLEED: f32 = 4.0;

/// The room that each section has needed so far.
pub struct LayoutBuilder {
    picture: PictureOptions,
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
    size: Size,
}

/// Where a section stands.
pub(crate) struct Slot {
    kind: SectionKind,
    origin: Point,
    scale: f32,
}

/// A shape, the point of the picture from which its coordinates count, and their unit in pixels.
pub struct PlacedShape<'a> {
    pub origin: Point,
    pub scale: f32,
    pub shape: &'a Shape,
}

impl LayoutBuilder {
    pub fn new(figure: &Figure) -> LayoutBuilder {
        LayoutBuilder {
            picture: figure.picture,
            sections: Vec::new(),
        }
    }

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
        let (scale, left) = self.enlargement().unwrap_or((1.0, MARGIN));
        let mut slots = Vec::new();
        let mut backdrop = Vec::new();
        let mut bottom = None;
        for &SectionBounds { kind, area } in &self.sections {
            let mut origin = Point::new(left, 0.0);
            if let Some(area) = area {
                let mut top = bottom.map_or(MARGIN, |bottom| bottom + GAP);
                if bottom.is_some() && stands_apart(kind) {
                    backdrop.push(rule(top, self.picture.content_width()));
                    top += RULE_HEIGHT + GAP;
                }
                origin.y = top - (area.y * scale).floor();
                bottom = Some(origin.y + (area.bottom() * scale).ceil());
            }
            slots.push(Slot {
                kind,
                origin,
                scale,
            });
        }
        let size = Size {
            width: self.picture.width() as f32,
            height: bottom.unwrap_or(MARGIN) + MARGIN,
        };
        if !self.picture.is_transparent {
            backdrop.insert(0, Shape::rect(whole(size), 0.0).filled(Colour::BACKGROUND));
        }
        Layout {
            slots,
            backdrop,
            size,
        }
    }

    /// The scale at which a narrow figure fills the picture, and the x of its sections' origin.
    fn enlargement(&self) -> Option<(f32, f32)> {
        // Text is set for the picture's width, and is read best at its own size.
        if self
            .sections
            .iter()
            .any(|section| stands_apart(section.kind))
        {
            return None;
        }
        let filled = self
            .sections
            .iter()
            .filter_map(|section| section.area)
            .reduce(Area::union)?;
        let fitting = (self.picture.content_width() / filled.width).min(MOST_ENLARGEMENT);
        let scale = (fitting * 100.0).floor() / 100.0;
        let left = self.picture.width() as f32 / 2.0 - filled.centre().x * scale;
        (scale >= LEAST_ENLARGEMENT).then_some((scale, left.round()))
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

fn rule(y: f32, width: f32) -> Shape {
    let area = Area {
        x: MARGIN,
        y,
        width,
        height: RULE_HEIGHT,
    };
    Shape::rect(area, 0.0).filled(Colour::LINE)
}

fn whole(Size { width, height }: Size) -> Area {
    Area {
        width,
        height,
        ..Area::default()
    }
}

impl Layout {
    /// The layout of a single drawing.
    pub(crate) fn of(figure: &Figure, drawing: &Drawing) -> Layout {
        let mut layout_builder = LayoutBuilder::new(figure);
        layout_builder.add(drawing);
        layout_builder.layout()
    }

    /// The picture's size, in whole pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn area(&self) -> Area {
        whole(self.size)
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
        let backdrop = self.backdrop.iter().map(|shape| PlacedShape {
            origin,
            scale: 1.0,
            shape,
        });
        let mut placed: Vec<PlacedShape> = backdrop.collect();
        for (section, slot) in drawing.sections.iter().zip(&self.slots) {
            for each in &section.shapes {
                if slot.place(each.area).overlaps(area) {
                    placed.push(PlacedShape {
                        origin: slot.origin,
                        scale: slot.scale,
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
        let mut transform = format!("translate({} {})", x as i32, y as i32);
        if self.scale > 1.0 {
            transform += &format!(" scale({})", self.scale);
        }
        format!(r#"transform="{transform}""#)
    }

    /// The part of the picture that a shape with these bounds may touch.
    fn place(&self, area: Area) -> Area {
        let area = area.grown(BLEED);
        Area {
            x: self.origin.x + area.x * self.scale,
            y: self.origin.y + area.y * self.scale,
            width: area.width * self.scale,
            height: area.height * self.scale,
        }
    }
}
