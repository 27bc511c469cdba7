//! One moment of a figure as an SVG file.

use crate::{AnimationFrame, Drawing, ExportError, Figure, Layout, Renderer};
use anystep_scene::Size;

impl Figure {
    /// The size of the still picture, or zero if there is nothing to show. An animation may need more height.
    pub fn size(&self) -> Size {
        self.still_drawing()
            .map_or(Size::default(), |drawing| Layout::of(self, &drawing).size())
    }

    /// A standalone SVG file of the figure's step.
    ///
    /// # Errors
    /// If there is nothing to show.
    pub fn still(&self) -> Result<String, ExportError> {
        Ok(self.document(&self.still_drawing()?))
    }

    /// A standalone SVG file of one moment.
    ///
    /// # Errors
    /// If there is nothing to show, or the frame is outside the range.
    pub fn still_at(&self, frame: &AnimationFrame) -> Result<String, ExportError> {
        Ok(self.document(&Renderer::new(self)?.render(frame)?))
    }

    pub(crate) fn still_drawing(&self) -> Result<Drawing, ExportError> {
        Renderer::for_still(self)?.render(&self.current_frame())
    }

    fn document(&self, drawing: &Drawing) -> String {
        let markup = drawing
            .sections
            .iter()
            .map(|section| section.svg(self.shade));
        Layout::of(self, drawing).document(self, &drawing.title, markup)
    }
}
