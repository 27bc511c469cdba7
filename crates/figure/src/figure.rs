//! What can be asked of a figure.

use crate::{AnimationFrame, ExportError, GIF_FRAMES, PictureOptions, timing};
use anystep_model::Place;
use anystep_scene::Shade;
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
    pub picture: PictureOptions,
}

impl Figure {
    /// `lang` and `shade` apply where the options leave them open.
    pub fn new(view: &Options, lang: Lang, shade: Shade) -> Figure {
        let mut options = view.clone().without_answers();
        // Nobody plays with a picture.
        options.mode = Mode::Watch;
        options.attempt = None;
        options.autoplay = false;
        options.looping = false;
        Figure {
            lang: options.lang.unwrap_or(lang),
            shade: shade.under(options.theme),
            picture: PictureOptions::default(),
            options,
        }
    }

    /// The pictures of an animation of the figure's range.
    ///
    /// # Errors
    /// If there is nothing to show, or the range is too long.
    pub fn animation_frames(&self) -> Result<Vec<AnimationFrame>, ExportError> {
        self.check()?;
        timing::frames(&self.options, None)
    }

    /// The pictures of a GIF. Each move gets fewer if that keeps them to [`GIF_FRAMES`].
    ///
    /// # Errors
    /// If there is nothing to show, or the range is too long.
    pub fn gif_frames(&self) -> Result<Vec<AnimationFrame>, ExportError> {
        self.check()?;
        timing::frames(&self.options, Some(GIF_FRAMES))
    }

    /// Says so if an animation cannot play at the figure's speed.
    pub fn speed_notice(&self) -> Option<String> {
        timing::speed_notice(&self.options.speed, self.lang)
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
