//! What can be asked of a figure.

use crate::{Camera, ExportError, Layout, Shot, file_name, inline, storyboard};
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

    /// That of the still, and nothing if there is none. An animation may need more height.
    pub fn size(&self) -> Size {
        let drawing = Camera::new(self).and_then(|mut camera| camera.take(&self.own_shot()));
        drawing.map_or(Size::default(), |drawing| Layout::of(&drawing).size())
    }

    /// A standalone SVG file of the figure's step.
    ///
    /// # Errors
    /// If there is nothing to show.
    pub fn still(&self) -> Result<String, ExportError> {
        self.still_of(&self.own_shot())
    }

    /// A standalone SVG file of one moment.
    ///
    /// # Errors
    /// If there is nothing to show, or the shot is outside the range.
    pub fn still_of(&self, shot: &Shot) -> Result<String, ExportError> {
        let drawing = Camera::new(self)?.take(shot)?;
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
    pub fn shots(&self) -> Result<Vec<Shot>, ExportError> {
        self.check()?;
        storyboard::shots(&self.options)
    }

    /// Says so if an animation cannot play at the figure's speed.
    pub fn speed_notice(&self) -> Option<String> {
        storyboard::speed_notice(&self.options.speed, self.lang)
    }

    /// At most 100 characters. Pictures that differ get different names.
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

    pub(crate) fn own_shot(&self) -> Shot {
        Shot {
            place: Place {
                step: self.options.step.clone(),
                event: self.options.event,
            },
            progress: 1.0,
            millis: 0,
        }
    }
}
