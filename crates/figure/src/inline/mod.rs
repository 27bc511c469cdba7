//! A still as one line of HTML, which Markdown and a blog's templates leave alone.
//!
//! It keeps its own background, so it can be read on a page of any colour.

mod compact;

use crate::drawing::SectionKind;
use crate::{ExportError, Figure, Layout, PictureOptions};
use anystep_scene::{Geometry, Shade, svg};
use anystep_solver::Panel;

const CORNER_RADIUS: f32 = 8.0;

impl Figure {
    /// The figure at a phone's width, where its text stays readable, unless its tree or its rows would lose parts.
    pub fn narrowed(self) -> Figure {
        let narrow = Figure {
            picture: PictureOptions::PHONE,
            ..self.clone()
        };
        if narrow.listed_parts() >= self.listed_parts() {
            narrow
        } else {
            self
        }
    }

    /// How many boxes and pieces the tree and the steps have.
    fn listed_parts(&self) -> usize {
        let Ok(drawing) = self.still_drawing() else {
            return 0;
        };
        let lists = drawing.sections.iter().filter(|section| {
            matches!(section.kind, SectionKind::Panel(Panel::Tree | Panel::Steps))
        });
        lists
            .flat_map(|section| &section.shapes)
            .map(|bounded| &bounded.shape.geometry)
            .filter(|geometry| matches!(geometry, Geometry::Rect(..) | Geometry::Circle(..)))
            .count()
    }

    /// The still as one line of HTML, to stand inside the element. It takes the `height` that the player will have, so
    /// that the post does not shift as one gives way to the other.
    ///
    /// # Errors
    /// If there is nothing to show.
    pub fn inline(&self, height: u32) -> Result<String, ExportError> {
        // The author's own screen says nothing of the reader's page, or of paper.
        let shade = Shade::Light.under(self.options.theme);
        let drawing = self.still_drawing()?;
        let mut layout = Layout::of(self, &drawing);
        if let Some(Geometry::Rect(_, radius)) =
            layout.backdrop.first_mut().map(|shape| &mut shape.geometry)
        {
            *radius = CORNER_RADIUS;
        }
        let size = layout.size();
        let mut markup = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" width="100%" height="{height}" display="block" role="img" lang="{}" font-family="system-ui,sans-serif" {}><title>{}</title>"#,
            size.width as u32,
            size.height as u32,
            self.lang.tag(),
            svg::INHERITED,
            compact::escape_markdown(&drawing.title),
        );
        for shape in &layout.backdrop {
            markup += &compact::element(shape, shade);
        }
        for (slot, section) in layout.slots.iter().zip(&drawing.sections) {
            let shapes = compact::markup(&section.shapes, shade);
            markup += &format!("<g {}>{shapes}</g>", slot.transform());
        }
        Ok(markup + "</svg>")
    }
}
