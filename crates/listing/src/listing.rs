//! The recursive function as a reader follows it, and the line that runs each part of a call.

use crate::program::recursion_of;
use crate::template::{LineRole, Program, ProgramLine, Recursion};
use crate::tokens::{SourceLine, Vocabulary};
use anystep_solver::{CodeLanguage, Kind, Lang, Part, Text};
use anystep_words::code as words;

/// A puzzle's recursive functions in one language. Its lines are counted from 0.
pub struct Listing {
    lines: Vec<SourceLine>,
    source: Source,
}

enum Source {
    Pseudo,
    Program(&'static Recursion, &'static Program),
}

impl Listing {
    /// A puzzle that has no program in `language` gets its pseudo-code.
    pub fn new(kind: &Kind, language: CodeLanguage, lang: Lang) -> Listing {
        if let Some(recursion) = recursion_of(kind)
            && let Some(program) = recursion.program(language)
        {
            return Listing {
                lines: narrow_lines(program, lang),
                source: Source::Program(recursion, program),
            };
        }
        Listing {
            lines: pseudo_lines(kind.code, lang),
            source: Source::Pseudo,
        }
    }

    pub fn language(&self) -> CodeLanguage {
        match self.source {
            Source::Pseudo => CodeLanguage::Pseudo,
            Source::Program(_, program) => program.language,
        }
    }

    pub fn lines(&self) -> &[SourceLine] {
        &self.lines
    }

    /// The line that runs `parts[index]`, where `parts` are all those of one call. `None` for a call of no disks,
    /// which is never made.
    pub fn line_of(&self, parts: &[Part], index: usize) -> Option<usize> {
        let part = parts.get(index).filter(|part| !part.moves.is_zero())?;
        match self.source {
            Source::Pseudo => Some(part.line.into()),
            Source::Program(_, program) if !parts.iter().any(makes_call) => {
                find(program, LineRole::BaseCase)
            }
            Source::Program(recursion, program) => find(program, *recursion.parts.get(index)?),
        }
    }

    /// The first line of the function that holds a line.
    pub fn heading_of(&self, line: usize) -> Option<usize> {
        match self.source {
            Source::Pseudo => {
                let above = self.lines.get(..=line)?;
                above.iter().rposition(|line| !line.code.starts_with(' '))
            }
            Source::Program(_, program) => find(program, LineRole::Heading),
        }
    }

    /// The name of the function with this heading, and how many parameters it has.
    pub fn signature(&self, heading: usize) -> Option<(&'static str, usize)> {
        let (declaration, rest) = self.lines.get(heading)?.code.split_once('(')?;
        let (parameters, _) = rest.split_once(')')?;
        let name = declaration.rsplit(' ').next()?;
        Some((name, parameters.split(',').count()))
    }
}

/// What a menu calls it.
pub fn language_label(language: CodeLanguage, lang: Lang) -> &'static str {
    match language {
        CodeLanguage::Pseudo => words::PSEUDO.get(lang),
        CodeLanguage::Python => "Python",
        CodeLanguage::Cpp => "C++",
        CodeLanguage::Java => "Java",
        CodeLanguage::JavaScript => "JavaScript",
    }
}

fn makes_call(part: &Part) -> bool {
    part.task().is_some() && !part.moves.is_zero()
}

pub(crate) fn find(program: &Program, wanted: LineRole) -> Option<usize> {
    program
        .function
        .iter()
        .position(|ProgramLine(role, _)| *role == wanted)
}

pub(crate) fn pseudo_lines(pseudo: Text, lang: Lang) -> Vec<SourceLine> {
    let line = |code| SourceLine {
        code,
        comment: "",
        vocabulary: Vocabulary::of(CodeLanguage::Pseudo, lang),
    };
    pseudo.get(lang).lines().map(line).collect()
}

/// The function out of its class, and with half its indentation, since a panel is narrow.
pub(crate) fn narrow_lines(program: &Program, lang: Lang) -> Vec<SourceLine> {
    let mut lines = Vec::new();
    let mut margin = None;
    for line in program.function {
        let ProgramLine(_, code) = line;
        let indentation = code.len() - code.trim_start().len();
        let margin = *margin.get_or_insert(indentation);
        lines.push(SourceLine {
            code: &code[margin.midpoint(indentation)..],
            comment: line.comment(lang),
            vocabulary: Vocabulary::of(program.language, lang),
        });
    }
    lines
}
