//! One moment of a figure as an SVG file.

use crate::{AnimationFrame, ExportError, Figure, Layout, Renderer};
use anystep_scene::Size;

impl Figure {
    /// The size of the still picture, or zero if there is nothing to show. An animation may need more height.
    pub fn size(&self) -> Size {
        let drawing =
            Renderer::new(self).and_then(|mut renderer| renderer.render(&self.current_frame()));
        drawing.map_or(Size::default(), |drawing| Layout::of(&drawing).size())
    }

    /// A standalone SVG file of the figure's step.
    ///
    /// # Errors
    /// If there is nothing to show.
    pub fn still(&self) -> Result<String, ExportError> {
        self.still_at(&self.current_frame())
    }

    /// A standalone SVG file of one moment.
    ///
    /// # Errors
    /// If there is nothing to show, or the frame is outside the range.
    pub fn still_at(&self, frame: &AnimationFrame) -> Result<String, ExportError> {
        let drawing = Renderer::new(self)?.render(frame)?;
        let markup = drawing
            .sections
            .iter()
            .map(|section| section.svg(self.shade));
        Ok(Layout::of(&drawing).document(self, &drawing.title, markup))
    }
}
