//! The `program` option: the function of `mode=write` as it stands, blanks and all.

use super::tidy::{is_too_long, tidy};
use crate::{Error, Field, PegRole, Problem, Text, Valid};
use anystep_words::advice;
use std::fmt;

const BLANK: &str = "?";

/// The size that a statement names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeTerm {
    /// A base case for no disks.
    Zero,
    /// A base case for one disk.
    One,
    /// A call for as many disks.
    N,
    /// A call for one disk fewer.
    OneLess,
    /// A call for two disks fewer.
    TwoLess,
}

impl SizeTerm {
    fn name(self) -> &'static str {
        match self {
            SizeTerm::Zero => "0",
            SizeTerm::One => "1",
            SizeTerm::N => "n",
            SizeTerm::OneLess => "n-1",
            SizeTerm::TwoLess => "n-2",
        }
    }
}

/// What a statement does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementKind {
    /// If n is 0 it returns, or if n is 1 it moves the disk and returns.
    Base,
    /// The function calls itself.
    Call,
    /// It moves disk n.
    Move,
}

impl StatementKind {
    /// Every kind.
    pub const ALL: [StatementKind; 3] = [
        StatementKind::Base,
        StatementKind::Call,
        StatementKind::Move,
    ];

    /// The word that begins it.
    pub fn name(self) -> &'static str {
        match self {
            StatementKind::Base => "base",
            StatementKind::Call => "call",
            StatementKind::Move => "move",
        }
    }

    /// The sizes that it can name. A move names none.
    pub fn sizes(self) -> &'static [SizeTerm] {
        match self {
            StatementKind::Base => &[SizeTerm::Zero, SizeTerm::One],
            StatementKind::Call => &[SizeTerm::N, SizeTerm::OneLess, SizeTerm::TwoLess],
            StatementKind::Move => &[],
        }
    }

    fn advice(self) -> Text {
        match self {
            StatementKind::Base => advice::BASE_STATEMENT,
            StatementKind::Call => advice::CALL_STATEMENT,
            StatementKind::Move => advice::MOVE_STATEMENT,
        }
    }
}

/// One statement, in which `None` is a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    /// What it does.
    pub kind: StatementKind,
    /// A move has no size.
    pub size: Option<SizeTerm>,
    /// A call has three pegs, and a move has two. So has a base case once its size is 1.
    pub pegs: Vec<Option<PegRole>>,
}

impl Statement {
    /// A statement with nothing filled in.
    pub fn blank(kind: StatementKind) -> Statement {
        let statement = Statement {
            kind,
            size: None,
            pegs: Vec::new(),
        };
        statement.with_size(None)
    }

    /// Gives it a size, and as many pegs as go with that.
    pub fn with_size(mut self, size: Option<SizeTerm>) -> Statement {
        let pegs = match (self.kind, size) {
            (StatementKind::Call, _) => 3,
            (StatementKind::Move, _) | (StatementKind::Base, Some(SizeTerm::One)) => 2,
            (StatementKind::Base, _) => 0,
        };
        self.size = size;
        self.pegs.resize(pegs, None);
        self
    }

    /// Whether anything is left to fill in.
    pub fn has_blank(&self) -> bool {
        let lacks_size = self.size.is_none() && self.kind != StatementKind::Move;
        lacks_size || self.pegs.contains(&None)
    }

    /// `text` is tidy.
    fn parse(text: &str) -> Result<Statement, Error> {
        let refuse = |advice| {
            Error::new(
                Field::Program,
                Problem::NotAStatement,
                text,
                Valid::Advice(advice),
            )
        };
        // People write a call as code, with brackets, commas and spaces round the minus.
        let joined = text.split('-').map(str::trim).collect::<Vec<_>>().join("-");
        let spaced = joined.replace(BLANK, " ? ");
        let mut words = spaced
            .split([' ', ',', '、', '(', ')'])
            .filter(|word| !word.is_empty());
        let first = words.next();
        let kind = StatementKind::ALL
            .into_iter()
            .find(|kind| Some(kind.name()) == first);
        let kind = kind.ok_or_else(|| refuse(advice::STATEMENT))?;
        Statement::read_arguments(kind, &words.collect::<Vec<_>>())
            .ok_or_else(|| refuse(kind.advice()))
    }

    fn read_arguments(kind: StatementKind, mut words: &[&str]) -> Option<Statement> {
        let mut statement = Statement::blank(kind);
        if kind == StatementKind::Base && words == [BLANK; 3] {
            return Some(statement);
        }
        if kind != StatementKind::Move {
            let (size, pegs) = words.split_first()?;
            statement = statement.with_size(read_word(size, kind.sizes(), SizeTerm::name)?);
            words = pegs;
        }
        let pegs = words
            .iter()
            .map(|word| read_word(word, &PegRole::ALL, PegRole::name));
        let pegs: Vec<_> = pegs.collect::<Option<_>>()?;
        (pegs.len() == statement.pegs.len()).then_some(Statement { pegs, ..statement })
    }
}

/// `None` for an unknown word, and `Some(None)` for a blank.
fn read_word<T: Copy>(word: &str, choices: &[T], name: fn(T) -> &'static str) -> Option<Option<T>> {
    let chosen = choices.iter().copied().find(|&choice| name(choice) == word);
    (chosen.is_some() || word == BLANK).then_some(chosen)
}

impl fmt::Display for Statement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.kind.name())?;
        if self.kind != StatementKind::Move {
            write!(out, " {}", self.size.map_or(BLANK, SizeTerm::name))?;
        }
        for peg in &self.pegs {
            write!(out, " {}", peg.map_or(BLANK, PegRole::name))?;
        }
        Ok(())
    }
}

/// The body of `hanoi(n, from, to, spare)`.
///
/// ```
/// use anystep_solver::Function;
///
/// let function = Function::parse("Base 0; call(n - 1, from, ?, to); move from to;")?;
/// assert_eq!(function.to_string(), "base 0; call n-1 from ? to; move from to");
/// # Ok::<(), anystep_solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// There are from one to [`Function::MOST_STATEMENTS`].
    pub statements: Vec<Statement>,
}

/// The usual four statements, all blank.
impl Default for Function {
    fn default() -> Function {
        Function {
            statements: Function::USUAL_KINDS.map(Statement::blank).to_vec(),
        }
    }
}

impl Function {
    /// The limit keeps every run small.
    pub const MOST_STATEMENTS: usize = 6;
    /// The statements of the usual recursion.
    pub const USUAL_KINDS: [StatementKind; 4] = [
        StatementKind::Base,
        StatementKind::Call,
        StatementKind::Move,
        StatementKind::Call,
    ];

    /// Reads statements that are separated by `;` or by line breaks.
    ///
    /// # Errors
    /// The first statement that cannot be read, or too many of them.
    pub fn parse(typed: &str) -> Result<Function, Error> {
        let refuse = |problem| {
            Error::new(
                Field::Program,
                problem,
                typed,
                Valid::Advice(advice::PROGRAM),
            )
        };
        if is_too_long(typed) {
            return Err(refuse(Problem::OverLimit));
        }
        let text = tidy(&typed.replace(['\n', '\r'], ";"));
        // A link at the end of a sentence may have taken in its full stop.
        let statements = text.trim_end_matches('.').split(';').map(str::trim);
        let statements = statements
            .filter(|statement| !statement.is_empty())
            .map(Statement::parse);
        let statements: Vec<Statement> = statements.collect::<Result<_, _>>()?;
        match statements.len() {
            0 => Err(refuse(Problem::Empty)),
            1..=Function::MOST_STATEMENTS => Ok(Function { statements }),
            _ => Err(refuse(Problem::OverLimit)),
        }
    }

    /// How many statements it has of one kind.
    pub fn count(&self, kind: StatementKind) -> usize {
        let statements = self.statements.iter();
        statements
            .filter(|statement| statement.kind == kind)
            .count()
    }
}

impl fmt::Display for Function {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let statements: Vec<String> = self.statements.iter().map(Statement::to_string).collect();
        out.write_str(&statements.join("; "))
    }
}
