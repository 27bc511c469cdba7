//! What the dialog hands out for a draft, or why it hands out nothing.

use super::choices::{Preset, Way};
use super::draft::{Draft, Source};
use super::folder::Folder;
use super::reading::Reading;
use super::snippets::{self, Extent};
use anystep_figure::{ExportError, Figure, Format};
use anystep_scene::{Shade, svg};
use anystep_solver::{Fields, Lang, Options};
use std::rc::Rc;

/// A figure for files, which Yew can compare by what it was made from.
#[derive(Clone)]
pub struct Subject {
    pub figure: Rc<Figure>,
    fields: Fields,
    lang: Lang,
    shade: Shade,
}

impl Subject {
    fn new(options: &Options, source: &Source) -> Subject {
        Subject {
            figure: Rc::new(Figure::new(options, source.lang, source.shade)),
            fields: options.fields(),
            lang: source.lang,
            shade: source.shade,
        }
    }
}

impl PartialEq for Subject {
    fn eq(&self, other: &Subject) -> bool {
        self.fields == other.fields && self.lang == other.lang && self.shade == other.shade
    }
}

pub struct Handout {
    pub reading: Reading,
    /// `None` if it is refused.
    pub folder: Option<Folder>,
    /// For the ways that are files, unless there can be no such file.
    pub subject: Option<Result<Subject, ExportError>>,
    pub description: String,
    /// What stands for a player that has not loaded.
    pictured: Options,
    /// `None` while anything is refused, and then nothing can be saved either.
    pub snippet: Option<String>,
}

impl Handout {
    /// `own_page` is the page's address, whose folder stands in for a blank one.
    pub fn new(draft: &Draft, source: &Source, own_page: &str) -> Handout {
        let reading = Reading::new(draft, source);
        let options = &reading.options;
        let folder = Folder::read(match draft.folder.trim() {
            "" => own_page.trim_end_matches(|letter| letter != '/'),
            typed => typed,
        });
        let extent = if draft.way == Way::Animation || draft.preset() == Preset::AllSteps {
            Extent::Range
        } else {
            Extent::Step
        };
        let lang = options.lang.unwrap_or(source.lang);
        let attempt = source.attempt.as_ref().filter(|_| draft.goes_on());
        let pictured = attempt
            .and_then(|forms| forms.pictured(options))
            .unwrap_or_else(|| options.clone());
        let mut handout = Handout {
            subject: (!draft.way.is_live()).then(|| subject(draft.way, options, source)),
            description: snippets::description(&pictured, extent, lang),
            pictured,
            snippet: None,
            folder,
            reading,
        };
        handout.snippet = handout.write_snippet(draft.way, lang, own_page);
        handout
    }

    fn write_snippet(&self, way: Way, lang: Lang, own_page: &str) -> Option<String> {
        let folder = self
            .folder
            .as_ref()
            .filter(|_| !self.reading.is_refused())?;
        let options = &self.reading.options;
        let markdown = |format: Format| {
            let name = self.subject()?.figure.file_name(format);
            let link = snippets::link(options, folder, own_page);
            Some(snippets::markdown(&name, &self.description, &link))
        };
        match way {
            Way::Link => Some(snippets::link(options, folder, own_page)),
            Way::Element => {
                // Feeds and paper are light, whatever the author's own screen is.
                let picture = Figure::new(&self.pictured, lang, Shade::Light).inline();
                let content = picture.unwrap_or_else(|_| svg::escape(&self.description));
                Some(snippets::element(options, folder, &content))
            }
            Way::Iframe => Some(snippets::iframe(options, folder, &self.description)),
            Way::Picture | Way::Animation => markdown(*way.formats().first()?),
        }
    }

    pub fn subject(&self) -> Option<&Subject> {
        self.subject.as_ref()?.as_ref().ok()
    }

    pub fn export_error(&self) -> Option<&ExportError> {
        self.subject.as_ref()?.as_ref().err()
    }
}

/// It tries the figure out, so that the author hears of a fault before pressing anything.
fn subject(way: Way, options: &Options, source: &Source) -> Result<Subject, ExportError> {
    let subject = Subject::new(options, source);
    subject.figure.still()?;
    if way == Way::Animation {
        subject.figure.animation_frames()?;
    }
    Ok(subject)
}
