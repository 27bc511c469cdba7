//! A faulty program as a listing, in which each faulty line is followed by its mend.

use crate::program::Statement::{ExtraPrint, FirstCall, SecondCall};
use crate::program::{Argument, Base, Body, Call, Number, Print, Program, Route, Statement};
use crate::syntax::{INDENT, Syntax, Test};
use anystep_solver::view::{CodeLanguage, PegNames};
use anystep_solver::{Lang, Peg};
use std::ops::Range;

/// The statements that may stay where they are. A print is sooner said to be out of place than a call.
const STAYING: [&[Statement]; 5] = [
    &[FirstCall, Statement::Print, SecondCall],
    &[FirstCall, SecondCall],
    &[FirstCall, Statement::Print],
    &[Statement::Print, SecondCall],
    &[Statement::Print],
];

/// Without its mends a listing is the faulty program, and without its faulty lines a right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Sound,
    Faulty,
    Mend,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub code: String,
    pub mark: Mark,
    /// The bytes in which a faulty line and its mend differ, as whole words. Empty if the line has no such partner.
    pub differing: Range<usize>,
}

impl Program {
    /// The function, an empty line and the outermost call.
    pub fn listing(&self, language: CodeLanguage, names: &PegNames, lang: Lang) -> Vec<Line> {
        let mut writer = Writer {
            syntax: Syntax {
                language,
                lang,
                names,
            },
            faulty: *self,
            mended: self.mended(),
            lines: Vec::new(),
        };
        writer.add(0, writer.syntax.heading(), Mark::Sound);
        writer.add_base();
        writer.add_body();
        writer.close(0);
        writer.add(0, String::new(), Mark::Sound);
        writer.add_both(0, |syntax, program| syntax.call(program.outermost_call()));
        writer.lines
    }

    fn outermost_call(&self) -> Call {
        let pegs = [Peg::A, self.target, Peg::A.third(self.target)];
        Call {
            size: self.size,
            pegs: pegs.map(Argument::Fixed),
        }
    }

    /// Whether a call can be smaller than the base case, which a test for equality would never stop.
    fn can_skip_base(&self) -> bool {
        let sizes = [self.first_call.size, self.second_call.size];
        sizes.contains(&Number::TwoLess) || self.outermost().n < self.base.last_size()
    }

    fn code_of(&self, statement: Statement, syntax: &Syntax) -> String {
        match statement {
            FirstCall => syntax.call(self.first_call),
            Statement::Print => syntax.print(self.print),
            SecondCall => syntax.call(self.second_call),
            ExtraPrint(route) => syntax.print(Print {
                route,
                ..Print::RIGHT
            }),
        }
    }
}

struct Writer<'a> {
    syntax: Syntax<'a>,
    faulty: Program,
    mended: Program,
    lines: Vec<Line>,
}

impl Writer<'_> {
    fn add(&mut self, depth: usize, code: String, mark: Mark) {
        self.lines.push(Line {
            code: INDENT.repeat(depth) + &code,
            mark,
            differing: 0..0,
        });
    }

    fn add_pair(&mut self, depth: usize, faulty: String, mended: String) {
        if faulty == mended {
            return self.add(depth, faulty, Mark::Sound);
        }
        let [faulty, mended] = [faulty, mended].map(|code| INDENT.repeat(depth) + &code);
        let (same_start, same_end) = shared_ends(&faulty, &mended);
        for (code, mark) in [(faulty, Mark::Faulty), (mended, Mark::Mend)] {
            let differing = same_start..code.len() - same_end;
            self.lines.push(Line {
                code,
                mark,
                differing,
            });
        }
    }

    /// A line that both programs have.
    fn add_both(&mut self, depth: usize, code: impl Fn(&Syntax, &Program) -> String) {
        let faulty = code(&self.syntax, &self.faulty);
        let mended = code(&self.syntax, &self.mended);
        self.add_pair(depth, faulty, mended);
    }

    fn close(&mut self, depth: usize) {
        if self.syntax.has_braces() {
            self.add(depth, "}".to_owned(), Mark::Sound);
        }
    }

    fn add_base(&mut self) {
        let can_skip = self.faulty.can_skip_base();
        let test = if can_skip { Test::IsAtMost } else { Test::Is };
        let leave = self.syntax.leave();
        let returning = |size| Branch {
            test: test(size),
            print: None,
            leave: Some(leave.clone()),
        };
        match self.faulty.base {
            Base::Returns { size } => self.add_branch(returning(size), returning(0)),
            Base::Moves { size, route } => {
                let disk = if size == 1 || can_skip {
                    size.to_string()
                } else {
                    "n".to_owned()
                };
                let mended_disk = if can_skip { "1" } else { &disk };
                let faulty = Branch {
                    print: Some(self.syntax.base_print(&disk, route)),
                    ..returning(size)
                };
                let mended = Branch {
                    print: Some(self.syntax.base_print(mended_disk, Route::RIGHT)),
                    ..returning(1)
                };
                self.add_branch(faulty, mended);
            }
            Base::FallsThrough => {
                self.add_branch(returning(0), returning(0));
                let print = self.syntax.base_print("1", Route::RIGHT);
                let moving = |leave| Branch {
                    test: Test::Is(1),
                    print: Some(print.clone()),
                    leave,
                };
                self.add_branch(moving(None), moving(Some(leave)));
            }
        }
    }

    fn add_branch(&mut self, faulty: Branch, mended: Branch) {
        if self.syntax.language == CodeLanguage::Pseudo {
            let [faulty, mended] = [faulty, mended].map(|branch| branch.on_one_line(&self.syntax));
            return self.add_pair(1, faulty, mended);
        }
        let [faulty_if, mended_if] =
            [faulty.test, mended.test].map(|test| self.syntax.condition(test));
        self.add_pair(1, faulty_if, mended_if);
        for statement in [(faulty.print, mended.print), (faulty.leave, mended.leave)] {
            match statement {
                (Some(faulty), Some(mended)) => self.add_pair(2, faulty, mended),
                (Some(faulty), None) => self.add(2, faulty, Mark::Faulty),
                (None, Some(mended)) => self.add(2, mended, Mark::Mend),
                (None, None) => {}
            }
        }
        self.close(1);
    }

    fn add_body(&mut self) {
        let has_in_order = |wanted: &&[Statement]| {
            let mut statements = self.faulty.body.statements();
            wanted
                .iter()
                .all(|&next| statements.any(|statement| statement == next))
        };
        let staying = STAYING.into_iter().find(has_in_order).unwrap_or_default();
        let mut faulty = self.faulty.body.statements();
        let mut mended = Body::RIGHT.statements();
        // `None` stands for the end of the function.
        for stays in staying.iter().copied().map(Some).chain([None]) {
            let comes_before = |statement: &Statement| Some(*statement) != stays;
            for statement in faulty.by_ref().take_while(comes_before) {
                self.add(
                    1,
                    self.faulty.code_of(statement, &self.syntax),
                    Mark::Faulty,
                );
            }
            for statement in mended.by_ref().take_while(comes_before) {
                self.add(1, self.mended.code_of(statement, &self.syntax), Mark::Mend);
            }
            if let Some(statement) = stays {
                self.add_both(1, |syntax, program| program.code_of(statement, syntax));
            }
        }
    }
}

/// The `if` of a base case.
struct Branch {
    test: Test,
    print: Option<String>,
    leave: Option<String>,
}

impl Branch {
    fn on_one_line(self, syntax: &Syntax) -> String {
        let statements: Vec<String> = self.print.into_iter().chain(self.leave).collect();
        format!("{} {}", syntax.condition(self.test), statements.join("; "))
    }
}

/// How many bytes two lines share at their start, and at their end, in whole words.
fn shared_ends(one: &str, other: &str) -> (usize, usize) {
    let one = words_and_signs(one);
    let other = words_and_signs(other);
    let is_same = |(one, other): &(&&str, &&str)| one == other;
    let at_start = one.iter().zip(&other).take_while(is_same).count();
    let backwards = one[at_start..]
        .iter()
        .rev()
        .zip(other[at_start..].iter().rev());
    let at_end = backwards.take_while(is_same).count();
    let bytes = |words: &[&str]| words.iter().map(|word| word.len()).sum();
    (bytes(&one[..at_start]), bytes(&one[one.len() - at_end..]))
}

fn words_and_signs(mut code: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some(first) = code.chars().next() {
        let word = code.find(|letter: char| !letter.is_alphanumeric());
        let (piece, rest) = code.split_at(word.unwrap_or(code.len()).max(first.len_utf8()));
        pieces.push(piece);
        code = rest;
    }
    pieces
}
