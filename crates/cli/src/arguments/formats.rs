//! The judges' formats as an argument. The help lists them itself, since clap would head its list in English.

use anystep_judge::{Format, Series};
use anystep_solver::Lang;
use anystep_words::{self as words, say};
use clap::builder::{PossibleValuesParser, Styles, TypedValueParser};

pub fn parser() -> impl TypedValueParser<Value = &'static Format> {
    PossibleValuesParser::new(Format::all().iter().map(|format| format.name))
        .try_map(|name| Format::named(&name).ok_or("a listed format cannot be found"))
}

/// For `-h`.
pub fn names(lang: Lang) -> String {
    let names: Vec<&str> = Format::all().iter().map(|format| format.name).collect();
    say!(lang, words::help::VALUES, values = names.join(", "))
}

/// For `--help`: a line for each format, under its series.
pub fn summaries(lang: Lang) -> String {
    let literal = *Styles::default().get_literal();
    let lengths = Format::all().iter().map(|format| format.name.len());
    let longest = lengths.fold(0, usize::max);
    let mut lines = vec![words::help::VALUES_HEADING.get(lang).to_owned()];
    for series in Series::ALL {
        lines.push(format!("\n{}", series.title().get(lang)));
        for format in series.formats() {
            let name = format.name;
            let padding = " ".repeat(longest - name.len());
            let summary = format.summary.get(lang);
            lines.push(format!("- {literal}{name}{literal:#}: {padding}{summary}"));
        }
    }
    lines.join("\n")
}
