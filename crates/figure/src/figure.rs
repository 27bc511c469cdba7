//! What can be asked of a figure.

use crate::{AnimationFrame, ExportError, Layout, Renderer, file_name, inline, timing};
use anystep_model::Place;
use anystep_scene::{Shade, Size};
use anystep_solver::{Lang, Mode, Options, Panel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    AnimatedSvg,
}

/// A player as it appears in a file: its board, caption and panels, without the controls.
#[derive(Clone)]
pub struct Figure {
    pub(crate) options: Options,
    pub lang: Lang,
    pub shade: Shade,
}

impl Figure {
    /// `lang` and `shade` apply where the options leave them open.
    pub fn new(view: &Options, lang: Lang, shade: Shade) -> Figure {
        let mut options = view.clone();
        // Nobody plays with a picture.
        options.mode = Mode::Watch;
        options.attempt = None;
        options.autoplay = false;
        options.looping = false;
        Figure {
            lang: options.lang.unwrap_or(lang),
            shade: shade.under(options.theme),
            options,
        }
    }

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

    /// The still as one line of HTML, to stand inside the element. Panels that would take it past
    /// [`MOST_INLINE_BYTES`](crate::MOST_INLINE_BYTES) are left out.
    ///
    /// # Errors
    /// If there is nothing to show.
    pub fn inline(&self) -> Result<String, ExportError> {
        inline::svg(self)
    }

    /// The pictures of an animation of the figure's range.
    ///
    /// # Errors
    /// If there is nothing to show, or the range is too long.
    pub fn animation_frames(&self) -> Result<Vec<AnimationFrame>, ExportError> {
        self.check()?;
        timing::frames(&self.options)
    }

    /// Says so if an animation cannot play at the figure's speed.
    pub fn speed_notice(&self) -> Option<String> {
        timing::speed_notice(&self.options.speed, self.lang)
    }

    /// A file name of at most 100 characters. Pictures that differ get different names.
    pub fn file_name(&self, format: Format) -> String {
        file_name::of(self, format)
    }

    pub(crate) fn check(&self) -> Result<(), ExportError> {
        if self.options.look.has_board || !self.panels().is_empty() {
            Ok(())
        } else {
            Err(ExportError::NothingToShow)
        }
    }

    pub(crate) fn panels(&self) -> &[Panel] {
        self.options.panels.as_deref().unwrap_or_default()
    }

    pub(crate) fn current_frame(&self) -> AnimationFrame {
        AnimationFrame {
            place: Place {
                step: self.options.step.clone(),
                event: self.options.event,
            },
            progress: 1.0,
            millis: 0,
        }
    }
}
