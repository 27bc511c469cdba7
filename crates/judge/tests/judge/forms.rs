//! Right answers in another form, or among a console's own lines.

use crate::{answer, report, sample, stated};
use anystep_judge::check::Explanation::{self, *};

/// Rewrites each line of the right output, given its number and its words.
fn rewritten(format: &str, input: &str, rewrite: impl Fn(usize, &[&str]) -> String) -> String {
    let right = answer(format, input);
    let lines = (1..).zip(right.lines());
    lines
        .map(|(number, line)| rewrite(number, &Vec::from_iter(line.split(' '))) + "\n")
        .collect()
}

fn less(word: &str) -> u32 {
    word.parse::<u32>().unwrap() - 1
}

#[track_caller]
fn assert_form(format: &str, input: &str, output: &str, differences: &[Explanation]) {
    assert_eq!(
        stated(format, input, output),
        [&[OnlyForm], differences].concat()
    );
    let report = report(format, input, output);
    assert_eq!(report.mistake.as_ref().unwrap().illegal, None);
}

#[test]
fn a_list_in_another_form_is_not_called_illegal() {
    assert_form("cses2165", "2", "3\n1 1 2\n2 1 3\n1 2 3", &[DiskAdded]);
    assert_form(
        "cses2165",
        "2",
        "3\n0 1\n0 2\n1 2",
        &[PegsCalled(['0', '1', '2'])],
    );
    assert_form(
        "cses2165",
        "2",
        "3\nA B\nA C\nB C",
        &[PegsCalled(['A', 'B', 'C'])],
    );
    assert_form("cses2165", "2", "3\n1 -> 2\n1 -> 3\n2 -> 3", &[Wording]);
    assert_form("boj11729", "2", "1 2\n1 3\n2 3\n3", &[TotalMisplaced]);
    assert_form(
        "boj11729",
        "2",
        "3\n1: 1 2\n2: 1 3\n3: 2 3",
        &[MovesNumbered],
    );
    assert_form(
        "boj11729",
        "2",
        "Case 1:\n3\n1 2\n1 3\n2 3",
        &[CasesNumbered],
    );
    assert_form(
        "ybt1205",
        "2 x y z",
        "a->1->c\na->2->b\nc->1->b",
        &[PegsCalled(['a', 'b', 'c'])],
    );
    assert_form(
        "ybt1205",
        "2 a b c",
        "a->c\na->b\nc->b\n3",
        &[DiskLeftOut, TotalAdded],
    );
    assert_form(
        "ybt1205",
        "2 a b c",
        "a->0->c\na->1->b\nc->0->b",
        &[DisksFromZero],
    );
    assert_form(
        "cses2165",
        "2",
        "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C",
        &[DiskAdded, PegsCalled(['A', 'B', 'C']), TotalLeftOut],
    );
    let way = sample("luogu-p1242");
    assert_form(
        "luogu-p1242",
        &way,
        &answer("luogu-p1242", &way).replace("move", "Move"),
        &[LetterCase],
    );
}

#[test]
fn answers_in_another_form_are_called_right() {
    let positions = sample("hdu1997");
    let truths = answer("hdu1997", &positions);
    assert_form(
        "hdu1997",
        &positions,
        &truths.replace("true", "True").replace("false", "False"),
        &[LetterCase],
    );
    assert_form(
        "hdu1997",
        &positions,
        &truths.replace("true", "YES").replace("false", "NO"),
        &[TruthWords],
    );
    assert_form(
        "hdu1997",
        &positions,
        &truths.replace("true", "1").replace("false", "0"),
        &[TruthWords],
    );

    let moves = sample("hdu2511");
    let output = |rewrite: fn(usize, &[&str]) -> String| rewritten("hdu2511", &moves, rewrite);
    let disks = output(|_, words| format!("{} {} {}", less(words[0]), words[1], words[2]));
    assert_form("hdu2511", &moves, &disks, &[DisksFromZero]);
    let pegs = output(|_, words| format!("{} {} {}", words[0], less(words[1]), less(words[2])));
    assert_form("hdu2511", &moves, &pegs, &[PegsCalled(['0', '1', '2'])]);
    assert_form("hdu2511", "1 3 4", "3 0 2", &[PegsCalled(['0', '1', '2'])]);
    let labelled = output(|case, words| format!("Case {case}: {}", words.join(" ")));
    assert_form("hdu2511", &moves, &labelled, &[CasesNumbered]);
    assert_form(
        "hdu2184",
        "2 2 0 2 1",
        "Case #1:\n2 2 1\n0\n0\nCase #2:\n1 2\n1 1\n0",
        &[CasesNumbered],
    );
    assert_form(
        "hdu2184",
        "2 2 0 2 1",
        "2 1 0\n0\n0\n1 1\n1 0\n0",
        &[DisksFromZero],
    );

    let rows = answer("stones", "5")
        .replace('o', "○")
        .replace('*', "●")
        .replace('-', "_");
    assert_eq!(stated("stones", "5", rows), [Symbols]);
}

#[test]
fn another_form_does_not_hide_a_wrong_answer() {
    let report = report(
        "cses2165",
        "3",
        "7\n1 1 3\n2 1 2\n1 3 2\n3 1 3\n1 2 3\n2 2 1\n1 1 3",
    );
    assert_eq!(report.findings, []);
    assert_eq!(report.mistake.as_ref().unwrap().illegal, None);
    assert_eq!(stated("hdu2175", "3 1 3 2", "-1\n-2"), []);
}
