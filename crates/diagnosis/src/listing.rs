//! A faulty program as a listing, in which each faulty line is followed by its fix.

use crate::program::Statement::{ExtraPrint, FirstCall, SecondCall};
use crate::program::{Argument, Base, Body, Call, Number, Print, PrintedPegs, Program, Statement};
use crate::syntax::{INDENT, Syntax, Test};
use anystep_solver::{CodeLanguage, Lang, PegNames};
use std::ops::Range;

/// The statements that may stay where they are. A print is sooner said to be out of place than a call.
const STAYING: [&[Statement]; 5] = [
    &[FirstCall, Statement::Print, SecondCall],
    &[FirstCall, SecondCall],
    &[FirstCall, Statement::Print],
    &[Statement::Print, SecondCall],
    &[Statement::Print],
];

const DISK_ONE: Print = Print {
    disk: Number::Constant(1),
    route: PrintedPegs::RIGHT,
};
const PARAMETERS: [Argument; 3] = [Argument::From, Argument::To, Argument::Spare];

/// Without its fixes a listing is the faulty program. With `Sound` and `Fix` lines alone it is a right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Sound,
    Faulty,
    Fix,
    /// The fix above it, for a function whose parameters are in the order `from`, `spare`, `to`.
    OtherFix,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListingLine {
    pub code: String,
    pub mark: Mark,
    /// The bytes in which a faulty line and its fix differ, as whole words. Empty if the line has no such partner.
    pub differing: Range<usize>,
    /// The order of parameters that the fix of a call is right for, as `hanoi(n, from, to, spare)`.
    pub signature: Option<String>,
}

impl Program {
    /// The function, an empty line and the outermost call.
    pub fn listing(
        &self,
        language: CodeLanguage,
        names: &PegNames,
        lang: Lang,
    ) -> Vec<ListingLine> {
        let mut writer = Writer {
            syntax: Syntax {
                language,
                lang,
                names,
                numbering: self.numbering,
            },
            faulty: *self,
            fixed: self.fixed(),
            lines: Vec::new(),
        };
        writer.add(0, writer.syntax.heading(), Mark::Sound);
        writer.add_base();
        writer.add_body();
        writer.close(0);
        writer.add(0, String::new(), Mark::Sound);
        let calls = [writer.faulty, writer.fixed].map(|program| program.outermost_call());
        writer.add_pair(
            0,
            writer.syntax.call(calls[0]),
            writer.syntax.call(calls[1]),
        );
        writer.add_other_fix(0, calls[1]);
        writer.lines
    }

    fn outermost_call(&self) -> Call {
        Call {
            size: self.size,
            pegs: self.pegs.map(Argument::Fixed),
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
    fixed: Program,
    lines: Vec<ListingLine>,
}

impl Writer<'_> {
    fn add(&mut self, depth: usize, code: String, mark: Mark) {
        self.lines.push(ListingLine {
            code: INDENT.repeat(depth) + &code,
            mark,
            differing: 0..0,
            signature: None,
        });
    }

    fn add_pair(&mut self, depth: usize, faulty: String, fixed: String) {
        if faulty == fixed {
            return self.add(depth, faulty, Mark::Sound);
        }
        let [faulty, fixed] = [faulty, fixed].map(|code| INDENT.repeat(depth) + &code);
        let (same_start, same_end) = shared_ends(&faulty, &fixed);
        for (code, mark) in [(faulty, Mark::Faulty), (fixed, Mark::Fix)] {
            let differing = same_start..code.len() - same_end;
            self.lines.push(ListingLine {
                code,
                mark,
                differing,
                signature: None,
            });
        }
    }

    /// Many learners order the parameters otherwise, and for them our fix of a call is the fault. So if the last line
    /// is the fix of `call`, this says which order it is for, and adds the same call in the other order.
    fn add_other_fix(&mut self, depth: usize, call: Call) {
        let Some(fix) = self.lines.last_mut().filter(|line| line.mark == Mark::Fix) else {
            return;
        };
        let spare_second = |[from, to, spare]: [Argument; 3]| [from, spare, to];
        fix.signature = Some(self.syntax.signature(PARAMETERS));
        let pegs = spare_second(call.pegs);
        self.lines.push(ListingLine {
            code: INDENT.repeat(depth) + &self.syntax.call(Call { pegs, ..call }),
            mark: Mark::OtherFix,
            differing: 0..0,
            signature: Some(self.syntax.signature(spare_second(PARAMETERS))),
        });
    }

    fn add_other_fix_of(&mut self, statement: Statement) {
        match statement {
            FirstCall => self.add_other_fix(1, Call::FIRST),
            SecondCall => self.add_other_fix(1, Call::SECOND),
            Statement::Print | ExtraPrint(_) => {}
        }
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
            Base::ReturnsBelowZero => {
                let faulty = Branch {
                    test: Test::IsNegative,
                    ..returning(0)
                };
                self.add_branch(faulty, returning(0));
            }
            Base::Moves { size, print } => {
                let disk = match print.disk {
                    Number::N if size == 1 || can_skip => Number::Constant(size),
                    other => other,
                };
                let fixed_disk = if can_skip { DISK_ONE.disk } else { disk };
                let faulty = Branch {
                    print: Some(self.syntax.base_print(Print { disk, ..print })),
                    ..returning(size)
                };
                let fixed_print = Print {
                    disk: fixed_disk,
                    ..Print::RIGHT
                };
                let fixed = Branch {
                    print: Some(self.syntax.base_print(fixed_print)),
                    ..returning(1)
                };
                self.add_branch(faulty, fixed);
            }
            Base::FallsThrough => {
                self.add_branch(returning(0), returning(0));
                let print = self.syntax.base_print(DISK_ONE);
                let moving = |leave| Branch {
                    test: Test::Is(1),
                    print: Some(print.clone()),
                    leave,
                };
                self.add_branch(moving(None), moving(Some(leave)));
            }
        }
    }

    fn add_branch(&mut self, faulty: Branch, fixed: Branch) {
        if self.syntax.language == CodeLanguage::Pseudo {
            let [faulty, fixed] = [faulty, fixed].map(|branch| branch.on_one_line(&self.syntax));
            return self.add_pair(1, faulty, fixed);
        }
        let [faulty_if, fixed_if] =
            [faulty.test, fixed.test].map(|test| self.syntax.condition(test));
        self.add_pair(1, faulty_if, fixed_if);
        for statement in [(faulty.print, fixed.print), (faulty.leave, fixed.leave)] {
            match statement {
                (Some(faulty), Some(fixed)) => self.add_pair(2, faulty, fixed),
                (Some(faulty), None) => self.add(2, faulty, Mark::Faulty),
                (None, Some(fixed)) => self.add(2, fixed, Mark::Fix),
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
        let mut fixed = Body::RIGHT.statements();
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
            for statement in fixed.by_ref().take_while(comes_before) {
                self.add(1, self.fixed.code_of(statement, &self.syntax), Mark::Fix);
                self.add_other_fix_of(statement);
            }
            if let Some(statement) = stays {
                let faulty_code = self.faulty.code_of(statement, &self.syntax);
                let fixed_code = self.fixed.code_of(statement, &self.syntax);
                self.add_pair(1, faulty_code, fixed_code);
                self.add_other_fix_of(statement);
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
