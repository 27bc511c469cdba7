//! Recognising a text that is not the output of a program that ran to its end.

use super::Document;
use super::words::{char_boundary, line_ranges};
use anystep_solver::{Lang, Text};
use anystep_words::{no_list as words, say};
use std::ops::Range;

/// This much of each end of a text is searched, as error messages stand at one of them.
const SEARCHED_BYTES: usize = 32 << 10;

const OVERFLOW_SIGNS: [&str; 11] = [
    "RecursionError: ",
    "maximum recursion depth exceeded",
    "java.lang.StackOverflowError",
    "Maximum call stack size exceeded",
    "too much recursion",
    "stack-overflow",
    "Stack overflow",
    "stack overflow",
    // The exit code of a stack overflow on Windows, as IDEs write it.
    "3221225725",
    "-1073741571",
    "0xC00000FD",
];
const COMPILE_ERROR_SIGNS: [&str; 13] = [
    "SyntaxError: ",
    "IndentationError: ",
    "TabError: ",
    ": error: ",
    ": fatal error: ",
    ": error C",
    ": error LNK",
    ": 错误: ",
    ": 错误：",
    ": 錯誤",
    "[Error] ",
    "undefined reference to ",
    "Unresolved compilation problem",
];
const CRASH_SIGNS: [&str; 36] = [
    "Segmentation fault",
    "segmentation fault",
    "段错误",
    "記憶體區段錯誤",
    "core dumped",
    "Ошибка сегментирования",
    "Bus error",
    "bus error",
    "double free",
    "Aborted",
    "Killed",
    "Time Limit Exceeded",
    "panic: ",
    " panicked at ",
    ": Prelude.",
    "Floating point exception",
    "Abort trap",
    "SIGSEGV",
    "SIGABRT",
    "stack smashing detected",
    "terminate called ",
    "AddressSanitizer",
    "Unhandled exception",
    "Exception in thread ",
    "Uncaught ",
    "TypeError: ",
    "ReferenceError: ",
    "RangeError: ",
    "Traceback (most recent call last)",
    "Error: Could not find or load main class",
    "Error: Main method not found",
    // The exit codes of a bad memory access, as IDEs write them.
    "3221225477",
    "-1073741819",
    "0xC0000005",
    "exit code 139",
    "code=139",
];
/// What Visual C++ fills unset memory with, as a number and as Chinese text.
const UNSET_MEMORY: [&str; 3] = ["-858993460", "烫烫", "屯屯"];
pub const UNSET_VALUES: [&str; 4] = ["undefined", "None", "null", "NaN"];

/// Why a text holds no usable list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It is a program, and not what the program printed.
    Source,
    Overflow,
    Crash,
    CompileError,
    /// Unset variables were printed.
    Garbage,
    Empty,
}

/// A problem, and the line that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symptom {
    pub problem: Problem,
    pub range: Range<usize>,
    /// For source code, the command that runs it.
    command: Option<&'static str>,
}

impl Problem {
    /// A stable name for programs.
    pub fn code(self) -> &'static str {
        match self {
            Problem::Source => "source",
            Problem::Overflow => "overflow",
            Problem::Crash => "crash",
            Problem::CompileError => "compile-error",
            Problem::Garbage => "garbage",
            Problem::Empty => "empty",
        }
    }

    /// A few words for a table.
    pub fn label(self, lang: Lang) -> &'static str {
        self.texts()[0].get(lang)
    }

    /// What has happened, in a sentence.
    pub fn headline(self, lang: Lang) -> &'static str {
        self.texts()[1].get(lang)
    }

    /// The label, the headline and the hint.
    fn texts(self) -> [Text; 3] {
        match self {
            Problem::Source => [words::SOURCE_LABEL, words::SOURCE, words::SOURCE_HINT],
            Problem::Overflow => [words::OVERFLOW_LABEL, words::OVERFLOW, words::OVERFLOW_HINT],
            Problem::Crash => [words::CRASH_LABEL, words::CRASH, words::CRASH_HINT],
            Problem::CompileError => [words::COMPILE_LABEL, words::COMPILE, words::COMPILE_HINT],
            Problem::Garbage => [words::GARBAGE_LABEL, words::GARBAGE, words::GARBAGE_HINT],
            Problem::Empty => [words::EMPTY_LABEL, words::EMPTY, words::EMPTY_HINT],
        }
    }
}

impl Symptom {
    pub(crate) fn new(problem: Problem, range: Range<usize>) -> Symptom {
        Symptom {
            problem,
            range,
            command: None,
        }
    }

    pub(crate) fn find(document: &Document) -> Option<Symptom> {
        if document.is_empty() {
            return Some(Symptom::new(Problem::Empty, 0..0));
        }
        let text = document.as_str();
        let lines = searched_lines(text);
        let line_with = |test: &dyn Fn(&str) -> bool| {
            let mut ranges = lines.iter();
            ranges.find(|&line| test(&text[line.clone()])).cloned()
        };
        // Error messages quote source code, and an overflow is one kind of crash, so the order matters.
        let errors: [(Problem, &[&str]); 3] = [
            (Problem::Overflow, &OVERFLOW_SIGNS),
            (Problem::CompileError, &COMPILE_ERROR_SIGNS),
            (Problem::Crash, &CRASH_SIGNS),
        ];
        for (problem, signs) in errors {
            let is_message =
                |line: &str| signs.iter().any(|sign| line.contains(sign)) && !is_code(line);
            if let Some(line) = line_with(&is_message) {
                // Python names the error only after the traceback.
                let is_traceback = text[line.clone()].contains("Traceback");
                let named = line_with(&names_python_error).filter(|_| is_traceback);
                return Some(Symptom::new(problem, named.unwrap_or(line)));
            }
        }
        if let Some(line) = line_with(&is_code) {
            let code: Vec<&str> = lines.iter().map(|line| &text[line.clone()]).collect();
            return Some(Symptom {
                command: run_command(&code.join("\n")),
                ..Symptom::new(Problem::Source, line)
            });
        }
        line_with(&has_unset_value).map(|line| Symptom::new(Problem::Garbage, line))
    }

    /// What to do about it.
    pub fn hint(&self, lang: Lang) -> String {
        match self.command {
            Some(command) => say!(lang, words::RUN_WITH, command),
            None => self.problem.texts()[2].get(lang).to_owned(),
        }
    }
}

fn searched_lines(text: &str) -> Vec<Range<usize>> {
    if text.len() <= 2 * SEARCHED_BYTES {
        return line_ranges(text, 0..text.len()).collect();
    }
    let head = 0..char_boundary(text, SEARCHED_BYTES);
    let tail = char_boundary(text, text.len() - SEARCHED_BYTES)..text.len();
    line_ranges(text, head)
        .chain(line_ranges(text, tail))
        .collect()
}

/// `IndexError: pop from empty list`.
fn names_python_error(line: &str) -> bool {
    let name = line.split(':').next().unwrap_or_default();
    name.ends_with("Error") && !name.contains(' ')
}

/// Whether a line begins as only a definition, an import or a print statement does.
fn is_code(line: &str) -> bool {
    const STARTS: [&str; 14] = [
        "#include",
        "using namespace ",
        "import java",
        "public class ",
        "public static ",
        "private static ",
        "static void ",
        "print(",
        "printf(",
        "cout <<",
        "cout<<",
        "std::cout",
        "System.out.print",
        "console.log(",
    ];
    const DEFINITIONS: [&str; 6] = ["def ", "function ", "void ", "int ", "func ", "fn "];
    let line = line.trim();
    let defines = |keyword: &&str| {
        let name = line
            .strip_prefix(keyword)
            .and_then(|rest| rest.split_once('('));
        name.is_some_and(|(name, _)| !name.trim().contains(' '))
    };
    STARTS.iter().any(|start| line.starts_with(start))
        || DEFINITIONS.iter().any(defines)
        || (line.starts_with("const ") && line.contains("=>"))
}

fn run_command(code: &str) -> Option<&'static str> {
    const COMMANDS: [(&[&str], &str); 5] = [
        (&["System.out", "import java"], "java Main.java"),
        (
            &["cout", "std::", "iostream"],
            "g++ hanoi.cpp -o hanoi && ./hanoi",
        ),
        (&["#include", "printf("], "gcc hanoi.c -o hanoi && ./hanoi"),
        (&["console.log", "function "], "node hanoi.js"),
        (&["def "], "python3 hanoi.py"),
    ];
    let mut commands = COMMANDS.into_iter();
    let found = commands.find(|(signs, _)| signs.iter().any(|sign| code.contains(sign)));
    found.map(|(_, command)| command)
}

/// Whether a line has stray control characters, or has a null or nothing where a value of a move belongs.
fn has_unset_value(line: &str) -> bool {
    let is_stray =
        |letter: char| letter.is_ascii_control() && !"\t\r\x07\x08\x0C\x1B".contains(letter);
    let is_move = ["->", " to ", "到"].iter().any(|link| line.contains(link));
    let mut words = line.split(|letter: char| !letter.is_ascii_alphabetic());
    // A position may be padded with nulls, and a compiler warns of undefined behaviour.
    let may_be_null = line.contains('[') || line.contains("warning");
    let has_null = is_move && !may_be_null && words.any(|word| UNSET_VALUES.contains(&word));
    let has_blank_pegs = line.contains("from  to ") || line.contains("from   to ");
    line.contains(is_stray)
        || has_null
        || (has_blank_pegs && line.trim_end().ends_with(" to") && line.contains(char::is_numeric))
        || UNSET_MEMORY.iter().any(|sign| line.contains(sign))
}
