//! How often a cause is true, on the output of programs that are really compiled and run.
//!
//! `cargo test -p anystep-judge precision -- --nocapture` prints the figures of `docs/judges.md`.

use crate::{mistake, report, sample, stated};
use anystep_diagnosis::Part;
use anystep_judge::Format;
use anystep_judge::check::Explanation::{self, *};
use anystep_judge::check::{Certainty, Finding};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A format, a bug that a program switches on, and what may truly be said of it.
type Bug = (&'static str, &'static str, &'static [Explanation]);

/// The checker has no model of this bug, so any cause is false.
const UNKNOWN: &[Explanation] = &[];
const INT: &[Explanation] = &[Overflow(32)];
/// What a report says of the text itself, which is true whatever the bug.
const DESCRIPTIONS: [Explanation; 6] = [
    EndsEarly,
    GoesOn,
    MissingLine,
    ExtraLine,
    Unfinished,
    OnlyForm,
];

#[rustfmt::skip]
const IN_CPP: &[Bug] = &[
    ("hdu2511", "int-scanf", INT), ("hdu2511", "int-cin", INT), ("hdu2511", "unsigned", INT),
    ("hdu2511", "int-shift", INT), ("hdu2511", "base-case-int", INT),
    ("hdu2511", "double", &[RoundedStep]), ("hdu2511", "late", &[OneLate, OneOff]), ("hdu2511", "early", &[OneEarly, OneOff]),
    ("hdu2511", "first-call", &[FirstCall]), ("hdu2511", "second-call", &[SecondCall]),
    ("hdu2511", "second-call-rotated", &[SecondCall]), ("hdu2511", "swapped", &[PegsSwapped]),
    ("hdu2511", "reversed", &[MovesReversed]), ("hdu2511", "from-zero", &[PegsCalled(['0', '1', '2'])]),
    ("hdu2511", "forgets-move", &[MoveNotSubtracted, LateInSecondHalf]),
    // Its output only stops, which any fault could cause.
    ("hdu2511", "int-pow", UNKNOWN),
    ("hdu2511", "two-late", UNKNOWN), ("hdu2511", "prints-spare", UNKNOWN), ("hdu2511", "same-peg-twice", UNKNOWN),
    ("hdu2511", "subtracts-twice", UNKNOWN), ("hdu2511", "short-table", UNKNOWN), ("hdu2511", "whole-for-half", UNKNOWN),
    ("hdu2184", "int-scanf", INT), ("hdu2184", "int-cin", INT), ("hdu2184", "unsigned", INT),
    ("hdu2184", "int-shift", INT), ("hdu2184", "int-pow", INT), ("hdu2184", "double", &[RoundedStep]),
    ("hdu2184", "late", &[OneLate]), ("hdu2184", "early", &[OneEarly]),
    ("hdu2184", "forgets-move", &[MoveNotSubtracted, LateInSecondHalf]),
    ("hdu2184", "first-call", &[FirstCall]), ("hdu2184", "second-call", &[SecondCall]), ("hdu2184", "swapped", &[PegsSwapped]),
    ("hdu2184", "top-first", &[TopFirst]), ("hdu2184", "skips-empty", &[EmptyPegsLeftOut]),
    ("hdu2184", "two-late", UNKNOWN), ("hdu2184", "prints-spare", UNKNOWN), ("hdu2184", "not-cleared", UNKNOWN),
    ("hdu2184", "boundary", UNKNOWN), ("hdu2184", "subtracts-twice", UNKNOWN), ("hdu2184", "one-disk-more", UNKNOWN),
    ("hdu2184", "short-table", UNKNOWN),
    ("boj11729", "first-call", &[FirstCall]), ("boj11729", "second-call", &[SecondCall]), ("boj11729", "swapped", &[PegsSwapped]),
    ("boj11729", "with-disk", &[DiskAdded]), ("boj11729", "print-first", UNKNOWN), ("boj11729", "prints-spare", UNKNOWN),
    ("boj1914", "pow-cout", &[Float]), ("boj1914", "pow-printf", &[MinusOneLost]),
    ("boj1914", "int-shift", INT), ("boj1914", "long-shift", &[Overflow(64)]),
];

#[rustfmt::skip]
const IN_COUNTS: &[Bug] = &[
    ("hdu1207", "int", INT), ("hdu1207", "long-long", &[Overflow(64)]), ("hdu1207", "labelled", &[CasesNumbered]),
    ("hdu1207", "small-infinity", UNKNOWN), ("hdu1207", "halves", UNKNOWN),
    ("hdu2064", "int", INT), ("hdu2064", "unsigned", INT), ("hdu2064", "pow-int", INT), ("hdu2064", "pow-cout", &[Float]),
    ("hdu2064", "pow-printf", &[RoundedCount]), ("hdu2064", "pow-cast", &[RoundedCount]), ("hdu2064", "no-offset", UNKNOWN),
    ("hdu2077", "pow-cout", &[Float]), ("hdu2077", "percent-f", &[Float]), ("hdu2077", "float", &[RoundedCount]),
    ("hdu2077", "int-divided", UNKNOWN), ("hdu2077", "no-offset", UNKNOWN),
    ("hdu1995", "int", INT), ("hdu1995", "int-shift", INT), ("hdu1995", "pow-int", INT), ("hdu1995", "pow-cout", &[Float]),
    ("hdu1995", "one-power-more", UNKNOWN),
    ("hdu1996", "int", INT), ("hdu1996", "pow-int", INT), ("hdu1996", "pow-cout", &[Float]), ("hdu1996", "float", &[RoundedCount]),
    ("hdu1996", "one-power-more", UNKNOWN),
];

#[rustfmt::skip]
const IN_PYTHON: &[Bug] = &[
    ("hdu2175", "late", &[OneLate, OneOff]), ("hdu2175", "float", &[RoundedStep]), ("hdu2175", "log", &[Float]),
    ("hdu2175", "from-zero", &[DisksFromZero]), ("hdu2175", "from-largest", &[DisksFromLargest]),
    ("hdu2175", "highest-bit", UNKNOWN), ("hdu2175", "counts-ones", UNKNOWN),
    ("hdu2511", "no-parity", &[PegsSwappedForEvenN, PegsSwapped]), ("hdu2511", "labelled", &[CasesNumbered]),
    ("hdu2511", "xor-for-or", UNKNOWN),
    ("uva254", "always-c", &[PegsSwappedForOddN, PegsSwapped]), ("uva254", "64-bit", &[Overflow(64)]),
    ("uva254", "float", &[RoundedStep]), ("uva254", "second-call", &[SecondCall]),
    ("uva254", "forgets-move", &[MoveNotSubtracted, LateInSecondHalf]), ("uva254", "m-unchanged", &[HalfNotSubtracted]),
    ("uva254", "skips-smallest", UNKNOWN), ("uva254", "sorted", UNKNOWN),
    ("hdu1997", "capital", &[LetterCase]), ("hdu1997", "swapped", &[PegsSwapped]), ("hdu1997", "second-call", &[SecondCall]),
    ("hdu1997", "largest-only", UNKNOWN), ("hdu1997", "negated", UNKNOWN),
    ("ybt1205", "swapped", &[PegsSwapped]), ("ybt1205", "second-call", &[SecondCall]), ("ybt1205", "spaced", &[Spacing]),
    ("ybt1205", "fixed-names", &[PegsCalled(['a', 'b', 'c'])]), ("ybt1205", "base-case", UNKNOWN), ("ybt1205", "always-one", UNKNOWN),
];

/// Lists longer than this show nothing more, and are slow to print.
const MOST_LISTED_DISKS: u32 = 10;
const SINGLE_CASES: usize = 4;

#[derive(Debug, Default)]
struct Tally {
    wrong_outputs: u32,
    diagnosed: u32,
    stated: u32,
    falsely_stated: Vec<String>,
    guessed: u32,
    guessed_truly: u32,
    /// Bugs that are modelled, and that no input got stated or guessed.
    never_named: Vec<String>,
}

/// The generated inputs and, where a case is `n m`, every move of six disks, a hundred large cases, and some cases alone.
fn inputs(format: &str) -> Vec<String> {
    let samples = Format::named(format).unwrap().samples().into_iter();
    let is_long_list = |n| {
        ["boj11729", "boj1914", "ybt1205"].contains(&format)
            && (MOST_LISTED_DISKS + 1..=20).contains(&n)
    };
    let mut inputs: Vec<String> = samples
        .filter(|sample| !is_long_list(sample.n))
        .map(|sample| sample.input)
        .collect();
    let framed: fn(&[String]) -> String = match format {
        "hdu2184" | "hdu2511" => |cases| format!("{}\n{}", cases.len(), cases.concat()),
        "hdu2175" | "uva254" => |cases| cases.concat() + "0 0\n",
        _ => return inputs,
    };
    // Multiples of the golden ratio, which spread evenly and have bits of both kinds all through.
    let case = |number: u64, n: u64| {
        format!(
            "{n} {}\n",
            (number.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - n)).max(1)
        )
    };
    let small: Vec<String> = (1..64).map(|m| format!("6 {m}\n")).collect();
    let large: Vec<String> = (1..=100)
        .map(|number| case(number, 40 + number % 24))
        .collect();
    let middling: Vec<String> = (1..=100)
        .map(|number| case(number, 4 + number % 9))
        .collect();
    inputs.extend([framed(&small), framed(&large)]);
    let alone = middling
        .chunks(1)
        .take(SINGLE_CASES)
        .chain(large.chunks(1).step_by(7).take(SINGLE_CASES));
    inputs.extend(alone.map(framed));
    inputs
}

fn run(mut program: Command, input: &str) -> Vec<u8> {
    let mut child = program
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    child.wait_with_output().unwrap().stdout
}

/// The parts of the recursion that a bug in a listing program is in.
fn faulty_parts(bug: &str) -> Vec<Part> {
    Vec::from_iter(match bug {
        "first-call" => Some(Part::FirstCall),
        "second-call" => Some(Part::SecondCall),
        "swapped" => Some(Part::OuterCall),
        "print-first" => Some(Part::Order),
        "prints-spare" | "always-one" => Some(Part::Print),
        "base-case" => Some(Part::Base),
        _ => None,
    })
}

fn measure(bugs: &[Bug], program: impl Fn() -> Command) {
    let mut tally = Tally::default();
    for &(format, bug, truths) in bugs {
        let named_before = tally.diagnosed + tally.stated + tally.guessed_truly;
        for input in inputs(format) {
            let mut command = program();
            command.args([format, bug]);
            let report = report(format, &input, run(command, &input));
            tally.wrong_outputs += u32::from(report.mistake.is_some());
            if let Some(parts) = report.diagnosis.causes().first() {
                tally.diagnosed += 1;
                if parts != &faulty_parts(bug) {
                    tally
                        .falsely_stated
                        .push(format!("{format} {bug} on {input:.40?}: {parts:?}"));
                }
            }
            let causes = report
                .findings
                .iter()
                .filter(|found| !DESCRIPTIONS.contains(&found.explanation));
            let (stated, guessed): (Vec<&Finding>, Vec<&Finding>) =
                causes.partition(|found| found.certainty == Certainty::Sure);
            if !stated.is_empty() {
                tally.stated += 1;
                if stated
                    .iter()
                    .any(|found| !truths.contains(&found.explanation))
                {
                    tally
                        .falsely_stated
                        .push(format!("{format} {bug} on {input:.40?}: {stated:?}"));
                }
            } else if !guessed.is_empty() {
                tally.guessed += 1;
                tally.guessed_truly += u32::from(
                    guessed
                        .iter()
                        .any(|found| truths.contains(&found.explanation)),
                );
            }
        }
        if !truths.is_empty()
            && tally.diagnosed + tally.stated + tally.guessed_truly == named_before
        {
            tally.never_named.push(format!("{format} {bug}"));
        }
    }
    let unknown = bugs.iter().filter(|(.., truths)| truths.is_empty()).count();
    println!(
        "{} bugs, {unknown} of them not modelled: {tally:#?}",
        bugs.len()
    );
    assert_eq!(tally.falsely_stated, [""; 0]);
    assert_eq!(tally.never_named, [""; 0]);
}

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/programs")
        .join(name)
}

fn compiled(name: &str, flags: &[&str]) -> PathBuf {
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let compiled = Command::new("g++")
        .arg(source(&format!("{name}.cpp")))
        .args(flags)
        .arg("-o")
        .arg(&binary)
        .status();
    assert!(
        compiled.is_ok_and(|status| status.success()),
        "g++ must be installed, and compile {name}.cpp"
    );
    binary
}

#[test]
fn no_false_cause_is_stated_for_programs_in_cpp() {
    let binary = compiled("faulty", &[]);
    measure(IN_CPP, || Command::new(&binary));
}

#[test]
fn a_generated_input_exposes_each_wrong_count_and_its_cause_is_stated() {
    let binary = compiled("faulty_counts", &["-fwrapv"]);
    measure(IN_COUNTS, || Command::new(&binary));
    for &(format, bug, truths) in IN_COUNTS {
        let input = sample(format);
        let output = |bug| {
            let mut command = Command::new(&binary);
            command.args([format, bug]);
            run(command, &input)
        };
        assert_eq!(mistake(format, &input, output("none")), None, "{format}");
        assert_ne!(mistake(format, &input, output(bug)), None, "{format} {bug}");
        let mut causes = stated(format, &input, output(bug));
        causes.retain(|cause| !DESCRIPTIONS.contains(cause));
        assert_eq!(causes, truths, "{format} {bug}");
    }
}

#[test]
fn no_false_cause_is_stated_for_programs_in_python() {
    // A version manager's wrapper would take longer than the programs do.
    let mut asking = Command::new("python3");
    asking.args(["-c", "import sys; print(sys.executable, end='')"]);
    let answer = asking.output().expect("python3 must be installed");
    let python = String::from_utf8(answer.stdout).unwrap();
    measure(IN_PYTHON, || {
        let mut command = Command::new(&python);
        // Without `site`, it starts in half the time.
        command.arg("-S").arg(source("faulty.py"));
        command
    });
}
