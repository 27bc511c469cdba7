//! A learner's function as code, in any of the languages.

use crate::program::{Argument, Number, Numbering};
use crate::syntax::Syntax;
use anystep_solver::{
    CodeLanguage, Function, Lang, PegNames, PegRole, SizeTerm, Statement, StatementKind,
};

/// No code has this character, so it can stand for a blank.
const GAP: &str = "\0";
const INDENT: &str = "    ";

/// A line of a statement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    /// How far it is indented within the function's body.
    pub depth: usize,
    /// Between each two of these stands the statement's next argument: its size if it has one, and then its pegs.
    pub pieces: Vec<String>,
}

pub struct FunctionSyntax(Syntax<'static>);

impl FunctionSyntax {
    pub fn new(language: CodeLanguage, lang: Lang) -> FunctionSyntax {
        FunctionSyntax(Syntax {
            language,
            lang,
            names: &PegNames::LETTERS,
            numbering: Numbering::FromOne,
        })
    }

    pub fn heading(&self) -> String {
        self.0.heading()
    }

    /// The line that ends the function, where the language has one.
    pub fn closing(&self) -> Option<&'static str> {
        self.0.has_braces().then_some("}")
    }

    pub fn size(&self, size: SizeTerm) -> String {
        self.0.number(match size {
            SizeTerm::Zero => Number::Constant(0),
            SizeTerm::One => Number::Constant(1),
            SizeTerm::N => Number::N,
            SizeTerm::OneLess => Number::OneLess,
            SizeTerm::TwoLess => Number::TwoLess,
        })
    }

    pub fn peg(&self, role: PegRole) -> String {
        self.0.argument(match role {
            PegRole::From => Argument::From,
            PegRole::To => Argument::To,
            PegRole::Spare => Argument::Spare,
        })
    }

    /// A statement with a gap for each argument.
    pub fn lines(&self, statement: &Statement) -> Vec<CodeLine> {
        let syntax = &self.0;
        let mut lines = Vec::new();
        match statement.kind {
            StatementKind::Call => lines.push((0, syntax.call_with(GAP, [GAP; 3]))),
            StatementKind::Move => lines.push((0, syntax.print_with("n", GAP, GAP))),
            StatementKind::Base => {
                lines.push((0, syntax.condition_equals(GAP)));
                if !statement.pegs.is_empty() {
                    lines.push((1, syntax.print_with("1", GAP, GAP)));
                }
                lines.push((1, syntax.leave()));
                lines.extend(self.closing().map(|brace| (0, brace.to_owned())));
            }
        }
        let split = |(depth, code): (usize, String)| CodeLine {
            depth,
            pieces: code.split(GAP).map(str::to_owned).collect(),
        };
        lines.into_iter().map(split).collect()
    }

    /// A statement's lines, each with its depth. A blank is a question mark.
    pub fn filled_lines(&self, statement: &Statement) -> Vec<(usize, String)> {
        let size = (statement.kind != StatementKind::Move)
            .then(|| statement.size.map(|size| self.size(size)));
        let pegs = statement
            .pegs
            .iter()
            .map(|peg| peg.map(|role| self.peg(role)));
        let mut arguments = size.into_iter().chain(pegs);
        let fill = |line: CodeLine| {
            let code = line.pieces.into_iter().reduce(|code, piece| {
                let argument = arguments.next().flatten();
                code + argument.as_deref().unwrap_or("?") + &piece
            });
            (line.depth, code.unwrap_or_default())
        };
        self.lines(statement).into_iter().map(fill).collect()
    }

    /// The whole function, as it stands in a source file.
    pub fn source(&self, function: &Function) -> Vec<String> {
        let body = function
            .statements
            .iter()
            .flat_map(|statement| self.filled_lines(statement));
        let mut lines = vec![self.heading()];
        lines.extend(body.map(|(depth, code)| INDENT.repeat(depth + 1) + &code));
        lines.extend(self.closing().map(str::to_owned));
        lines
    }
}
