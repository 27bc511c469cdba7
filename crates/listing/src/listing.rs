//! The recursive function as a reader follows it, and the line that runs each part of a call.

use crate::program::{Line, Method, Program, Role};
use anystep_solver::{CodeLanguage, Kind, Lang, Part};
use anystep_words::code as words;

/// Those that the programs' recursive functions use.
pub(crate) const KEYWORDS: &str = "char const def for function if in int new of return static void";

/// A puzzle's recursive functions in one language. Its lines are counted from 0.
pub struct Listing {
    lines: Vec<SourceLine>,
    source: Source,
}

enum Source {
    Pseudo,
    Program(&'static Method, &'static Program),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SourceLine {
    pub code: &'static str,
    /// The words of a comment that `code` has begun, or nothing.
    pub comment: &'static str,
    /// Those of its language, with spaces between them.
    pub(crate) keywords: &'static str,
}

impl Listing {
    /// A puzzle that has no program in `language` gets its pseudo-code.
    pub fn new(kind: &Kind, language: CodeLanguage, lang: Lang) -> Listing {
        if let Some(method) = Method::of(kind)
            && let Some(program) = method.program(language)
        {
            return Listing {
                lines: narrow_lines(program, lang),
                source: Source::Program(method, program),
            };
        }
        let lines = kind.code.get(lang).lines();
        Listing {
            lines: lines
                .map(|code| SourceLine {
                    code,
                    comment: "",
                    keywords: words::KEYWORDS.get(lang),
                })
                .collect(),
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
                find(program, Role::BaseCase)
            }
            Source::Program(method, program) => find(program, *method.parts.get(index)?),
        }
    }

    /// The first line of the function that holds a line.
    pub fn heading_of(&self, line: usize) -> Option<usize> {
        match self.source {
            Source::Pseudo => {
                let above = self.lines.get(..=line)?;
                above.iter().rposition(|line| !line.code.starts_with(' '))
            }
            Source::Program(_, program) => find(program, Role::Heading),
        }
    }

    /// A call of the function with this heading, as `hanoi(2, A, B, C)`. Arguments beyond its parameters are left out.
    pub fn call_text(&self, heading: usize, arguments: &[String]) -> Option<String> {
        let (declaration, rest) = self.lines.get(heading)?.code.split_once('(')?;
        let (parameters, _) = rest.split_once(')')?;
        let name = declaration.rsplit(' ').next()?;
        let arguments = arguments.get(..parameters.split(',').count())?;
        Some(format!("{name}({})", arguments.join(", ")))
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

fn find(program: &Program, wanted: Role) -> Option<usize> {
    program
        .function
        .iter()
        .position(|Line(role, _)| *role == wanted)
}

/// The function out of its class, and with half its indentation, since a panel is narrow.
fn narrow_lines(program: &Program, lang: Lang) -> Vec<SourceLine> {
    let mut lines = Vec::new();
    let mut margin = None;
    for line in program.function {
        let Line(_, code) = line;
        let indentation = code.len() - code.trim_start().len();
        let margin = *margin.get_or_insert(indentation);
        lines.push(SourceLine {
            code: &code[margin.midpoint(indentation)..],
            comment: line.comment(lang),
            keywords: KEYWORDS,
        });
    }
    lines
}
