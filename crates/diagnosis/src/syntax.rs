//! How each language spells the pieces of the recursion. The right program comes out as the code panel has it.

use crate::program::{Argument, Call, Number, Numbering, Print};
use anystep_solver::{CodeLanguage, Lang, Peg, PegNames};
use anystep_words::{diagnosis as words, say};

pub(crate) const INDENT: &str = "  ";

pub(crate) struct Syntax<'a> {
    pub language: CodeLanguage,
    pub lang: Lang,
    pub names: &'a PegNames,
    pub numbering: Numbering,
}

/// When a base case applies.
#[derive(Clone, Copy)]
pub(crate) enum Test {
    Is(u32),
    IsAtMost(u32),
    IsNegative,
}

impl Syntax<'_> {
    pub fn has_braces(&self) -> bool {
        match self.language {
            CodeLanguage::Pseudo | CodeLanguage::Python => false,
            CodeLanguage::Cpp | CodeLanguage::Java | CodeLanguage::JavaScript => true,
        }
    }

    pub fn heading(&self) -> String {
        let parameters = |size_type: &str, peg_type: &str| {
            let pegs = [Argument::From, Argument::To, Argument::Spare];
            let pegs = pegs.map(|peg| format!("{peg_type}{}", self.argument(peg)));
            format!("{size_type}n, {}", pegs.join(", "))
        };
        let typed = |string| parameters("int ", if self.has_chars() { "char " } else { string });
        match self.language {
            CodeLanguage::Pseudo => format!("hanoi({}):", parameters("", "")),
            CodeLanguage::Python => format!("def hanoi({}):", parameters("", "")),
            CodeLanguage::Cpp => format!("void hanoi({}) {{", typed("std::string ")),
            CodeLanguage::Java => format!("static void hanoi({}) {{", typed("String ")),
            CodeLanguage::JavaScript => format!("function hanoi({}) {{", parameters("", "")),
        }
    }

    /// The line that opens an `if`.
    pub fn condition(&self, test: Test) -> String {
        let at_most = match self.language {
            CodeLanguage::Pseudo => "≤",
            _ => "<=",
        };
        match test {
            Test::Is(size) => self.condition_equals(&size.to_string()),
            Test::IsAtMost(size) => self.opening_if(&format!("n {at_most} {size}")),
            Test::IsNegative => self.opening_if("n < 0"),
        }
    }

    pub fn condition_equals(&self, size: &str) -> String {
        let equals = match self.language {
            CodeLanguage::Pseudo => "=",
            CodeLanguage::Python | CodeLanguage::Cpp | CodeLanguage::Java => "==",
            CodeLanguage::JavaScript => "===",
        };
        self.opening_if(&format!("n {equals} {size}"))
    }

    fn opening_if(&self, test: &str) -> String {
        match self.language {
            CodeLanguage::Pseudo => say!(self.lang, words::CODE_IF, test),
            CodeLanguage::Python => format!("if {test}:"),
            _ => format!("if ({test}) {{"),
        }
    }

    pub fn leave(&self) -> String {
        match self.language {
            CodeLanguage::Pseudo => words::CODE_RETURN.get(self.lang).to_owned(),
            _ => self.statement("return".to_owned()),
        }
    }

    pub fn call(&self, call: Call) -> String {
        let pegs = call.pegs.map(|peg| self.argument(peg));
        self.call_with(&self.number(call.size), pegs.each_ref().map(String::as_str))
    }

    pub fn call_with(&self, size: &str, pegs: [&str; 3]) -> String {
        self.statement(format!("hanoi({size}, {})", pegs.join(", ")))
    }

    /// The function's name with its parameters in this order, as `hanoi(n, from, spare, to)`.
    pub fn signature(&self, parameters: [Argument; 3]) -> String {
        let pegs = parameters.map(|peg| self.argument(peg));
        format!("hanoi(n, {})", pegs.join(", "))
    }

    /// Pseudo-code does not say which disk a base case moves, if that is disk 1.
    pub fn base_print(&self, print: Print) -> String {
        if self.language != CodeLanguage::Pseudo || print.disk != Number::Constant(1) {
            return self.print(print);
        }
        say!(
            self.lang,
            words::CODE_BASE_MOVE,
            from = self.argument(print.route.from),
            to = self.argument(print.route.to),
        )
    }

    pub fn print(&self, Print { disk, route }: Print) -> String {
        self.print_with(
            &self.disk(disk),
            &self.argument(route.from),
            &self.argument(route.to),
        )
    }

    pub fn print_with(&self, disk: &str, from: &str, to: &str) -> String {
        match self.language {
            CodeLanguage::Pseudo => say!(self.lang, words::CODE_MOVE, disk, from, to),
            _ => self.statement(format!("move({disk}, {from}, {to})")),
        }
    }

    fn statement(&self, code: String) -> String {
        if self.has_braces() { code + ";" } else { code }
    }

    fn minus(&self) -> char {
        match self.language {
            CodeLanguage::Pseudo => '−',
            _ => '-',
        }
    }

    /// The number that the program prints for a disk.
    fn disk(&self, disk: Number) -> String {
        let own = self.number(disk);
        match (self.numbering, disk) {
            (Numbering::FromOne, _) => own,
            (Numbering::FromZero, Number::Constant(1)) => "0".to_owned(),
            (Numbering::FromZero, _) => format!("{own} {} 1", self.minus()),
            (Numbering::Below(limit), Number::Constant(1)) => (limit - 1).to_string(),
            (Numbering::Below(limit), _) => format!("{limit} {} {own}", self.minus()),
        }
    }

    pub fn number(&self, number: Number) -> String {
        let minus = self.minus();
        match number {
            Number::N => "n".to_owned(),
            Number::OneLess => format!("n {minus} 1"),
            Number::TwoLess => format!("n {minus} 2"),
            Number::OneMore => "n + 1".to_owned(),
            Number::Constant(value) => value.to_string(),
        }
    }

    pub fn argument(&self, argument: Argument) -> String {
        let [from, to, spare] = match self.language {
            CodeLanguage::Pseudo => {
                [words::FROM, words::TO, words::SPARE].map(|name| name.get(self.lang))
            }
            CodeLanguage::Python => ["source", "target", "spare"],
            _ => ["from", "to", "spare"],
        };
        match argument {
            Argument::From => from.to_owned(),
            Argument::To => to.to_owned(),
            Argument::Spare => spare.to_owned(),
            Argument::Fixed(peg) => self.literal(self.names.of(peg)),
        }
    }

    fn literal(&self, name: &str) -> String {
        match self.language {
            CodeLanguage::Pseudo => name.to_owned(),
            CodeLanguage::Cpp | CodeLanguage::Java if self.has_chars() => format!("'{name}'"),
            _ => format!("{name:?}"),
        }
    }

    /// Whether each peg's name fits a `char`.
    fn has_chars(&self) -> bool {
        let is_char =
            |peg| matches!(self.names.of(peg).as_bytes(), [only] if only.is_ascii_alphanumeric());
        [Peg::A, Peg::B, Peg::C].into_iter().all(is_char)
    }
}
