//! A programming language as an argument.

use anystep_solver::{CodeLanguage, Lang};
use anystep_words::{self as words, say};
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Pseudo-code makes no program.
fn all() -> impl Iterator<Item = CodeLanguage> {
    let languages = CodeLanguage::ALL.iter().copied();
    languages.filter(|&language| language != CodeLanguage::Pseudo)
}

pub fn parser() -> impl TypedValueParser<Value = CodeLanguage> {
    PossibleValuesParser::new(all().map(CodeLanguage::name)).try_map(|name| {
        all()
            .find(|language| language.name().eq_ignore_ascii_case(&name))
            .ok_or("a listed language cannot be found")
    })
}

/// Lists the languages for the help, as clap would head its own list in English.
pub fn names(lang: Lang) -> String {
    let names: Vec<&str> = all().map(CodeLanguage::name).collect();
    say!(lang, words::help::VALUES, values = names.join(", "))
}
