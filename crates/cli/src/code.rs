//! The command that prints a program.

use crate::failure::Failure;
use anystep_solver::{CATALOGUE, CodeLanguage, Fields, Lang, Options};
use anystep_words::{self as words, say};
use std::io::Write;

pub fn print_program(
    language: CodeLanguage,
    fields: &Fields,
    lang: Lang,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let spec = Options::parse(fields)?.spec;
    let Some(program) = anystep_listing::program(&spec, language, lang) else {
        return Err(Failure::NoProgram(spec.kind(), language));
    };
    Ok(out.write_all(program.as_bytes())?)
}

/// Says which puzzles have a program in a language, to someone who asked for another puzzle's.
pub fn no_program(puzzle: &str, language: CodeLanguage, lang: Lang) -> String {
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
