//! Whole programs. A recursion reads n and prints what `anystep moves` does, and a descent answers a judge's cases.

use crate::template::{Program, Recursion};
use crate::{descent, hanoi, stones};
use anystep_solver::{CodeLanguage, Kind, Lang, ListingKind, Peg, Spec, Text};
use anystep_words::code as words;

static RECURSIONS: [&Recursion; 2] = [&hanoi::RECURSION, &stones::RECURSION];

/// The blanks of a program that take a comment in the reader's language.
const COMMENTS: [(&str, Text); 5] = [
    ("$PEGS", words::PEGS),
    ("$PEG_OF", words::PEG_OF),
    ("$UNSIGNED", words::UNSIGNED),
    ("$JUMP", words::JUMP),
    ("$DEEP", words::DEEP),
];

/// Before Java 18, `javac` reads a file in the system's encoding, and refuses comments that are not in it.
const JAVA_ENCODING_HINT: &str = "// javac -encoding UTF-8 Main.java\n";

/// The languages in which a puzzle has a program. Pseudo-code is not among them.
pub fn languages(kind: &Kind) -> Vec<CodeLanguage> {
    match recursion_of(kind) {
        Some(recursion) => recursion
            .programs
            .iter()
            .map(|program| program.language)
            .collect(),
        None => Vec::new(),
    }
}

/// The source file, with its comments in `lang`. `None` if the puzzle has no such listing in that language.
pub fn program(
    spec: &Spec,
    listing: ListingKind,
    language: CodeLanguage,
    lang: Lang,
) -> Option<String> {
    let (program, usage) = match descent::source_of(listing) {
        Some(_) if !listing.suits(spec.kind()) => return None,
        Some(descent) => (descent.program(language)?, descent.usage),
        None => (recursion_of(spec.kind())?.program(language)?, words::USAGE),
    };
    let lines = program.function.iter();
    let lines = lines.map(|line| [line.1, line.comment(lang)].concat());
    source_file(program, usage, &lines.collect::<Vec<_>>(), spec, lang)
}

/// The source file, with a learner's own lines in place of the recursive function.
pub fn program_around(
    spec: &Spec,
    function: &[String],
    language: CodeLanguage,
    lang: Lang,
) -> Option<String> {
    let program = recursion_of(spec.kind())?.program(language)?;
    source_file(program, words::USAGE, function, spec, lang)
}

fn source_file(
    program: &Program,
    usage: Text,
    function: &[String],
    spec: &Spec,
    lang: Lang,
) -> Option<String> {
    let before = program.before.replace("$USAGE", usage.get(lang));
    let mut text = format!("{before}{}\n{}", function.join("\n"), program.after);
    for (blank, comment) in COMMENTS {
        text = text.replace(blank, comment.get(lang));
    }
    if let Some(tower) = spec.puzzle().root().task.tower() {
        let target = tower.to?;
        text = text.replace("$TARGET", &target.to_string());
        let spare = Peg::A.third(target);
        text = text.replace("$SPARE", &spare.to_string());
        text = text.replace("$GOAL", &(target.index() + 1).to_string());
        text = text.replace("$OTHER", &(spare.index() + 1).to_string());
    }
    if program.language == CodeLanguage::Java && !text.is_ascii() {
        text.insert_str(0, JAVA_ENCODING_HINT);
    }
    Some(text)
}

pub(crate) fn recursion_of(kind: &Kind) -> Option<&'static Recursion> {
    RECURSIONS
        .into_iter()
        .find(|recursion| recursion.puzzle == kind.name)
}
