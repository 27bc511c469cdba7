//! The snippet and the figure that a draft produces, or the reason why it produces none.

use super::choices::{Preset, ShareMethod};
use super::draft::{Draft, PlayerSnapshot};
use super::folder::Folder;
use super::parsed::ParsedDraft;
use super::snippets::{self, Extent};
use anystep_figure::{ExportError, Figure, Format};
use anystep_scene::{Shade, svg};
use anystep_solver::{Fields, Lang, Options};
use std::rc::Rc;

/// A figure for files, which Yew can compare by what it was made from.
#[derive(Clone)]
pub struct Exportable {
    pub figure: Rc<Figure>,
    fields: Fields,
    lang: Lang,
    shade: Shade,
}

impl Exportable {
    fn new(options: &Options, snapshot: &PlayerSnapshot) -> Exportable {
        Exportable {
            figure: Rc::new(Figure::new(options, snapshot.lang, snapshot.shade)),
            fields: options.fields(),
            lang: snapshot.lang,
            shade: snapshot.shade,
        }
    }
}

impl PartialEq for Exportable {
    fn eq(&self, other: &Exportable) -> bool {
        self.fields == other.fields && self.lang == other.lang && self.shade == other.shade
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
            .unwrap_or_else(|| options.clone());
        let mut output = ShareOutput {
            exportable: (!draft.method.is_live())
                .then(|| exportable(draft.method, options, snapshot)),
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
                let picture = Figure::new(&self.fallback_options, lang, Shade::Light).inline();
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

/// Draws the figure once, so that the author hears of a fault before pressing anything.
fn exportable(
    method: ShareMethod,
    options: &Options,
    snapshot: &PlayerSnapshot,
) -> Result<Exportable, ExportError> {
    let exportable = Exportable::new(options, snapshot);
    exportable.figure.still()?;
    if method == ShareMethod::Animation {
        exportable.figure.animation_frames()?;
    }
    Ok(exportable)
}
