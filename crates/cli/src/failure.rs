//! Why a command stops early.

use crate::terminal;
use anystep_figure::{ExportError, InvalidWidth};
use anystep_judge::{Format, InputError};
use anystep_solver::{CATALOGUE, CodeLanguage, Error, Kind, Lang, ListingKind, Text, excerpt};
use anystep_words::{self as words, say};
use std::io;
use std::path::PathBuf;

pub enum Failure {
    Option(Error),
    Input(InputError),
    NoSample(&'static Format),
    /// A whole file is refused.
    Document(PathBuf, InputError),
    Export(ExportError),
    Width(InvalidWidth),
    /// No installed font has these letters.
    NoFontFor(String),
    Usage(Text),
    NoProgram(&'static Kind, CodeLanguage),
    NoListing(&'static Kind, ListingKind),
    /// The solver has nothing for a step that its own parser accepted.
    NoAnswer,
    File(PathBuf, io::Error),
    Output(io::Error),
    /// The reader has seen enough, as `head` has.
    ClosedPipe,
}

impl Failure {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Failure::Option(error) => error.message(lang),
            Failure::Input(error) => error.message(lang),
            Failure::NoSample(format) => say!(
                lang,
                words::command::NO_SUCH_SAMPLE,
                format = format.name,
                last = format.samples().len()
            ),
            Failure::Document(path, error) => {
                format!("{}: {}", terminal::path(path), error.message(lang))
            }
            Failure::Export(error) => error.message(lang),
            Failure::Width(error) => error.message(lang),
            Failure::NoFontFor(letters) => say!(
                lang,
                words::command::NO_FONT_FOR,
                letters = excerpt(letters)
            ),
            Failure::Usage(text) => text.get(lang).into(),
            Failure::NoProgram(kind, language) => no_program(kind.name, *language, lang),
            Failure::NoListing(kind, listing) => say!(
                lang,
                words::code::NO_LISTING,
                puzzle = kind.name,
                listing = listing.name()
            ),
            Failure::NoAnswer => words::command::NO_ANSWER.get(lang).into(),
            Failure::File(path, error) => say!(
                lang,
                words::command::CANNOT_USE,
                path = terminal::path(path),
                cause = error
            ),
            Failure::Output(error) => say!(lang, words::command::CANNOT_WRITE, cause = error),
            Failure::ClosedPipe => String::new(),
        }
    }
}

/// Says which puzzles have a program in a language, to someone who asked for another puzzle's.
fn no_program(puzzle: &str, language: CodeLanguage, lang: Lang) -> String {
    let names: Vec<&str> = CATALOGUE
        .iter()
        .filter(|kind| anystep_listing::languages(kind).contains(&language))
        .map(|kind| kind.name)
        .collect();
    say!(
        lang,
        words::code::NO_PROGRAM,
        puzzle,
        language = language.name(),
        names = names.join(", ")
    )
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Failure::ClosedPipe
        } else {
            Failure::Output(error)
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Option(error)
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Failure {
        Failure::Input(error)
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Failure {
        Failure::Export(error)
    }
}
