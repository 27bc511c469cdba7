//! A still as one short line of HTML, which Markdown and a blog's templates leave alone.
//!
//! It keeps its own background, so it can be read on a page of any colour.

mod compact;

use crate::drawing::SectionKind;
use crate::{Drawing, ExportError, Figure, Layout, Renderer};
use anystep_scene::{Geometry, Shade, svg};
use anystep_solver::Lang;

/// An author pastes it into a post, for each figure.
pub const MOST_INLINE_BYTES: usize = 24_000;
const CORNER_RADIUS: f32 = 8.0;

impl Figure {
    /// The still as one line of HTML, to stand inside the element. Panels that would take it past
    /// [`MOST_INLINE_BYTES`] are left out.
    ///
    /// # Errors
    /// If there is nothing to show.
    pub fn inline(&self) -> Result<String, ExportError> {
        svg(self)
    }
}

fn svg(figure: &Figure) -> Result<String, ExportError> {
    // The author's own screen says nothing of the reader's page, or of paper.
    let shade = Shade::Light.under(figure.options.theme);
    let mut drawing = Renderer::new(figure)?.render(&figure.current_frame())?;
    loop {
        let markup = markup(&drawing, figure.lang, shade);
        if markup.len() <= MOST_INLINE_BYTES || !drop_largest_panel(&mut drawing, shade) {
            return Ok(markup);
        }
        if drawing
            .sections
            .iter()
            .all(|section| section.kind == SectionKind::Caption)
        {
            return svg(&board_alone(figure));
        }
    }
}

/// Returns whether there was a panel to drop.
fn drop_largest_panel(drawing: &mut Drawing, shade: Shade) -> bool {
    let sections = &mut drawing.sections;
    let largest = (0..sections.len())
        .filter(|&index| matches!(sections[index].kind, SectionKind::Panel(_)))
        .max_by_key(|&index| compact::markup(&sections[index].shapes, shade).len());
    largest.map(|index| sections.remove(index)).is_some()
}

fn board_alone(figure: &Figure) -> Figure {
    let mut figure = figure.clone();
    figure.options.look.has_board = true;
    figure.options.panels = None;
    figure
}

fn markup(drawing: &Drawing, lang: Lang, shade: Shade) -> String {
    let mut layout = Layout::of(drawing);
    // On a phone, a narrow figure in the full width of a picture would be tiny.
    let view = layout.filled_area(drawing);
    if let Some(Geometry::Rect(area, radius)) =
        layout.backdrop.first_mut().map(|shape| &mut shape.geometry)
    {
        *area = view;
        *radius = CORNER_RADIUS;
    }
    let mut markup = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} 0 {} {height}" width="100%" height="{height}" role="img" lang="{}" font-family="system-ui,sans-serif" {}><title>{}</title>"#,
        view.x as u32,
        view.width as u32,
        lang.tag(),
        svg::INHERITED,
        compact::escape_markdown(&drawing.title),
        height = view.height as u32,
    );
    for shape in &layout.backdrop {
        markup += &compact::element(shape, shade);
    }
    for (slot, section) in layout.slots.iter().zip(&drawing.sections) {
        let shapes = compact::markup(&section.shapes, shade);
        markup += &format!("<g {}>{shapes}</g>", slot.transform());
    }
    markup + "</svg>"
}
