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
    let Options { spec, listing, .. } = Options::parse(fields)?;
    if !listing.suits(spec.kind()) {
        return Err(Failure::NoListing(spec.kind(), listing));
    }
    let Some(program) = anystep_listing::program(&spec, listing, language, lang) else {
        return Err(Failure::NoProgram(spec.kind(), language));
    };
    Ok(out.write_all(program.as_bytes())?)
}
