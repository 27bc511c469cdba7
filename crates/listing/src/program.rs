//! Whole programs, which read n and print what `anystep moves` does.

use crate::{hanoi, stones};
use anystep_solver::{CodeLanguage, Kind, Lang, Peg, Spec, Text};
use anystep_words::code as words;

static METHODS: [&Method; 2] = [&hanoi::METHOD, &stones::METHOD];

/// The blanks of a program that take a comment in the reader's language.
const COMMENTS: [(&str, Text); 3] = [
    ("$USAGE", words::USAGE),
    ("$JUMP", words::JUMP),
    ("$DEEP", words::DEEP),
];

/// Before Java 18, `javac` reads a file in the system's encoding, and refuses comments that are not in it.
const JAVA_ENCODING_HINT: &str = "// javac -encoding UTF-8 Main.java\n";

/// One puzzle's recursion, in several languages.
pub(crate) struct Method {
    /// The name of its [`Kind`].
    pub puzzle: &'static str,
    /// The line that runs each part of a call, in the solver's order, unless the call is the base case.
    pub parts: [Role; 3],
    pub programs: &'static [Program],
}

#[derive(Debug, PartialEq)]
pub(crate) struct Program {
    pub language: CodeLanguage,
    pub before: &'static str,
    /// The recursive function.
    pub function: &'static [Line],
    pub after: &'static str,
}

/// A line of a recursive function, after what it is there for.
#[derive(Debug, PartialEq)]
pub(crate) struct Line(pub Role, pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Heading,
    /// It makes the moves of the smallest call.
    BaseCase,
    FirstCall,
    FirstMove,
    SecondMove,
    LastCall,
    /// The line holds only the mark that begins a comment, and this follows it.
    Comment(Text),
    /// No step stops here.
    Other,
}

impl Method {
    pub fn of(kind: &Kind) -> Option<&'static Method> {
        METHODS
            .into_iter()
            .find(|method| method.puzzle == kind.name)
    }

    pub fn program(&self, language: CodeLanguage) -> Option<&'static Program> {
        self.programs
            .iter()
            .find(|program| program.language == language)
    }
}

impl Line {
    pub fn comment(&self, lang: Lang) -> &'static str {
        match self.0 {
            Role::Comment(text) => text.get(lang),
            _ => "",
        }
    }
}

/// The languages in which a puzzle has a program. Pseudo-code is not among them.
pub fn languages(kind: &Kind) -> Vec<CodeLanguage> {
    match Method::of(kind) {
        Some(method) => method
            .programs
            .iter()
            .map(|program| program.language)
            .collect(),
        None => Vec::new(),
    }
}

/// The source file, with its comments in `lang`. `None` if the puzzle has none in that language.
pub fn program(spec: &Spec, language: CodeLanguage, lang: Lang) -> Option<String> {
    let program = Method::of(spec.kind())?.program(language)?;
    let mut text = program.before.to_owned();
    for line in program.function {
        let Line(_, code) = line;
        text += code;
        text += line.comment(lang);
        text += "\n";
    }
    text += program.after;

    for (blank, comment) in COMMENTS {
        text = text.replace(blank, comment.get(lang));
    }
    if let Some(tower) = spec.puzzle().root().task.tower() {
        let target = tower.to?;
        text = text.replace("$TARGET", &target.to_string());
        text = text.replace("$SPARE", &Peg::A.third(target).to_string());
    }
    if language == CodeLanguage::Java && !text.is_ascii() {
        text.insert_str(0, JAVA_ENCODING_HINT);
    }
    Some(text)
}
