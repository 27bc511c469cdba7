//! The snippet and the figure that a draft produces, or the reason why it produces none.

use super::choices::{Preset, ShareMethod};
use super::draft::{Draft, PlayerSnapshot};
use super::folder::Folder;
use super::parsed::ParsedDraft;
use super::snippets::{self, Extent};
use anystep_figure::{ExportError, Figure, Format};
use anystep_player::heights;
use anystep_scene::{Shade, svg};
use anystep_solver::{Fields, Lang, Options};
use std::rc::Rc;

/// A figure for files, which Yew can compare by what it was made from.
#[derive(Clone)]
pub struct Exportable {
    pub figure: Rc<Figure>,
    /// How many frames its GIF has, if it is an animation.
    pub gif_frames: Option<usize>,
    fields: Fields,
}

impl Exportable {
    /// Draws the figure once, so that the author hears of a fault before pressing anything.
    fn new(
        method: ShareMethod,
        parsed: &ParsedDraft,
        snapshot: &PlayerSnapshot,
    ) -> Result<Exportable, ExportError> {
        let mut figure = Figure::new(&parsed.options, snapshot.lang, snapshot.shade);
        figure.picture = parsed.picture.unwrap_or_default();
        figure.still()?;
        let gif_frames = match method {
            ShareMethod::Animation => Some(figure.gif_frames()?.len()),
            _ => None,
        };
        Ok(Exportable {
            figure: Rc::new(figure),
            gif_frames,
            fields: parsed.options.fields(),
        })
    }
}

impl PartialEq for Exportable {
    fn eq(&self, other: &Exportable) -> bool {
        let look = |figure: &Figure| (figure.lang, figure.shade, figure.picture);
        self.fields == other.fields && look(&self.figure) == look(&other.figure)
    }
}

pub struct ShareOutput {
    pub parsed: ParsedDraft,
    /// `None` if it is refused.
    pub folder: Option<Folder>,
    /// The figure to save, or why there can be none. It is `None` if the method makes no file.
    pub exportable: Option<Result<Exportable, ExportError>>,
    pub description: String,
    /// What stands for a player that has not loaded.
    fallback_options: Options,
    /// `None` while anything is refused, and then nothing can be saved either.
    pub snippet: Option<String>,
}

impl ShareOutput {
    /// `own_page` is the page's address, whose folder stands in for a blank one.
    pub fn new(draft: &Draft, snapshot: &PlayerSnapshot, own_page: &str) -> ShareOutput {
        let parsed = ParsedDraft::new(draft, snapshot);
        let options = &parsed.options;
        let folder = Folder::read(match draft.folder.trim() {
            "" => own_page.trim_end_matches(|letter| letter != '/'),
            typed => typed,
        });
        let extent = if draft.method == ShareMethod::Animation || draft.preset() == Preset::AllSteps
        {
            Extent::Range
        } else {
            Extent::Step
        };
        let lang = options.lang.unwrap_or(snapshot.lang);
        let attempt = snapshot
            .attempt
            .as_ref()
            .filter(|_| draft.continues_attempt());
        let fallback_options = attempt
            .and_then(|variants| variants.fallback_options(options))
            .unwrap_or_else(|| options.clone().without_answers());
        let mut output = ShareOutput {
            exportable: (!draft.method.is_live())
                .then(|| Exportable::new(draft.method, &parsed, snapshot)),
            description: snippets::description(&fallback_options, extent, lang),
            fallback_options,
            snippet: None,
            folder,
            parsed,
        };
        output.snippet = output.write_snippet(draft.method, lang, own_page);
        output
    }

    fn write_snippet(&self, method: ShareMethod, lang: Lang, own_page: &str) -> Option<String> {
        let folder = self.folder.as_ref().filter(|_| !self.parsed.is_refused())?;
        let options = &self.parsed.options;
        let markdown = |format: Format| {
            let name = self.exportable()?.figure.file_name(format);
            let link = snippets::link(options, folder, own_page);
            Some(snippets::markdown(&name, &self.description, &link))
        };
        match method {
            ShareMethod::Link => Some(snippets::link(options, folder, own_page)),
            ShareMethod::Element => {
                // Feeds and paper are light, whatever the author's own screen is.
                let picture = Figure::new(&self.fallback_options, lang, Shade::Light)
                    .narrowed()
                    .inline(heights::at_any_width(options));
                let content = picture.unwrap_or_else(|_| svg::escape(&self.description));
                Some(snippets::element(options, folder, &content))
            }
            ShareMethod::Iframe => Some(snippets::iframe(options, folder, &self.description)),
            ShareMethod::Picture | ShareMethod::Animation => markdown(*method.formats().first()?),
        }
    }

    pub fn exportable(&self) -> Option<&Exportable> {
        self.exportable.as_ref()?.as_ref().ok()
    }

    pub fn export_error(&self) -> Option<&ExportError> {
        self.exportable.as_ref()?.as_ref().err()
    }
}
