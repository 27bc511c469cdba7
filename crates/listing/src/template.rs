//! The types in which each puzzle writes down its programs.

use anystep_solver::{CodeLanguage, Lang, Text};

/// One puzzle's recursion, in several languages.
pub(crate) struct Recursion {
    /// The name of the puzzle's [`Kind`](anystep_solver::Kind).
    pub puzzle: &'static str,
    /// The line that runs each part of a call, in the solver's order, unless the call is the base case.
    pub parts: [LineRole; 3],
    pub programs: &'static [Program],
}

/// One of the classic tower's descents, in pseudo-code and in every language.
pub(crate) struct DescentSource {
    /// What its programs read and print.
    pub usage: Text,
    pub pseudo: Text,
    /// The line that runs for an m that is less than half, equal to it and greater: in the pseudo-code, from 0.
    pub pseudo_stops: [usize; 3],
    /// The same lines in a program.
    pub stops: [LineRole; 3],
    pub programs: &'static [Program],
}

#[derive(Debug, PartialEq)]
pub(crate) struct Program {
    pub language: CodeLanguage,
    pub before: &'static str,
    /// The recursive function.
    pub function: &'static [ProgramLine],
    pub after: &'static str,
}

/// A line of a recursive function, after what it is there for.
#[derive(Debug, PartialEq)]
pub(crate) struct ProgramLine(pub LineRole, pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LineRole {
    Heading,
    /// It makes the moves of the smallest call.
    BaseCase,
    FirstCall,
    FirstMove,
    SecondMove,
    LastCall,
    /// A descent runs one of these at each level, by where m lies.
    Left,
    Middle,
    Right,
    /// The line holds only the mark that begins a comment, and this follows it.
    Comment(Text),
    /// No step stops here.
    Other,
}

impl Recursion {
    pub fn program(&self, language: CodeLanguage) -> Option<&'static Program> {
        in_language(self.programs, language)
    }
}

impl DescentSource {
    pub fn program(&self, language: CodeLanguage) -> Option<&'static Program> {
        in_language(self.programs, language)
    }
}

fn in_language(programs: &[Program], language: CodeLanguage) -> Option<&Program> {
    programs.iter().find(|program| program.language == language)
}

impl ProgramLine {
    pub fn comment(&self, lang: Lang) -> &'static str {
        match self.0 {
            LineRole::Comment(text) => text.get(lang),
            _ => "",
        }
    }
}
