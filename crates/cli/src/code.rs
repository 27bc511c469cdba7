//! The command that prints a program.

use crate::failure::Failure;
use anystep_solver::{CodeLanguage, Fields, Lang, Options};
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
