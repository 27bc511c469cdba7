//! Inputs that are refused, with their line and cause.

use crate::{answer, document, try_answer};
use anystep_judge::check::Checker;
use anystep_judge::{Cases, Format};
use anystep_solver::Lang;

#[track_caller]
fn assert_refused(format: &str, input: &str, start_of_message: &str) {
    let message = try_answer(format, input).unwrap_err();
    assert!(message.starts_with(start_of_message), "{message}");
}

#[test]
fn the_cases_must_be_as_many_as_promised() {
    assert_refused(
        "hdu2184",
        "3\n3 2\n4 5\n",
        "Line 1: The count of cases is 3, but the input has 2.",
    );
    assert_refused(
        "hdu2184",
        "1\n3 2\n\n4 5\n",
        "Line 4: The count of cases is 1, but more follows them.",
    );
    assert_refused(
        "hdu2184",
        "2\n3 2\n4",
        "Line 3: The input ends in the middle of case 2.",
    );
    assert_refused("hdu2175", "0 0\n3 1", "Line 2: “3” comes after the end");
    assert_refused(
        "hdu2511",
        "10000001",
        "Line 1: The limit is 10,000,000 cases.",
    );
    assert_refused("stones", " \n", "The input is empty.");
}

#[test]
fn numbers_must_be_in_range() {
    assert_refused(
        "hdu2184",
        "1\r\n3 8",
        "Line 2: m = 8 is past the end: the last move is 7.",
    );
    assert_refused("hdu2511", "1\n3 0", "Line 2: m = 0 is not a move");
    assert_refused("hdu2175", "3 1\n3 0\n0 0", "Line 2: m = 0 is not a move");
    assert_refused("hdu2175", "3 -1", "Line 1: “-1” is not a whole number");
    assert_refused(
        "uva254",
        "10001 1",
        "Line 1: n = 10001 is out of range. Use 0 to 10,000.",
    );
    assert_refused(
        "stones",
        "3",
        "Line 1: n = 3 is out of range. Use 4 to 100,000.",
    );
}

#[test]
fn a_position_must_be_legal() {
    assert_refused(
        "hdu1997",
        "1\n2\n1 2\n1 2\n0",
        "Line 4: Disk 2 is listed twice.",
    );
    assert_refused("hdu1997", "1\n2\n1 2\n0\n0", "Line 5: Disk 1 is on no peg.");
    assert_refused(
        "hdu1997",
        "1\n2\n2 1 2\n0\n0",
        "Line 3: Disk 2 lies on the smaller disk 1.",
    );
    assert_refused("luogu-p1242", "2\n1 3", "Line 2: There is no disk 3");
}

#[test]
fn an_absurdly_long_number_is_refused_without_being_parsed() {
    let input = format!("3 {}", "9".repeat(5_000_000));
    let message = try_answer("uva254", input).unwrap_err();
    assert!(message.contains("past the end"), "{message}");
}

#[test]
fn a_number_may_have_a_plus_sign_and_leading_zeros() {
    let input = format!("+1 +3 {}", "0".repeat(30));
    assert_eq!(answer("hdu2184", input), "3 3 2 1\n0\n0\n");
}

#[test]
fn the_closing_zeros_may_be_left_out() {
    assert_eq!(answer("uva254", "3 5\n"), answer("uva254", "3 5\n0 0\n"));
}

#[test]
fn a_checker_keeps_to_its_error() {
    let input = document("3 4\n3 8");
    let output = document("3");
    let mut checker = Checker::new(Format::named("hdu2175").unwrap(), &input, &output).unwrap();
    assert_eq!(checker.examine(), Ok(None));
    let error = checker.examine().unwrap_err();
    assert_eq!(checker.report(), Err(error));
}

#[track_caller]
fn assert_rejected(format: &str, input: &str, part_of_message: &str) {
    let format = Format::named(format).unwrap();
    let input = document(input);
    let error = Cases::new(format, &input).find_map(Result::err).unwrap();
    let message = error.message(Lang::En);
    assert!(message.contains(part_of_message), "{message}");
}

#[test]
fn a_shift_is_blamed_on_the_line_where_it_begins() {
    assert_rejected(
        "hdu2184",
        "3 2\n4 5\n6 7\n",
        "Line 1: This line has 2 values. It should have one: T",
    );
    assert_rejected("hdu2184", "3 2", "Line 1: This line has 2 values.");
    assert_rejected(
        "hdu2511",
        "3\n3 2\n\n4\n6 7\n",
        "Line 4: This line has 1 value.",
    );
    assert_rejected(
        "hdu2175",
        "2\n3 2\n4 5\n0 0",
        "Line 1: This line has 1 value. It should have two, n and m: this",
    );
    assert_rejected(
        "hdu2175",
        "3 2\n4\n5 6\n7 8\n0 0",
        "Line 2: This line has 1 value.",
    );
    assert_rejected(
        "uva254",
        "3 2\n4 5 6\n7 8\n0 0",
        "Line 2: This line has 3 values.",
    );
    assert_rejected(
        "hdu1997",
        "1\n3\n2 3\n1 2\n1 1",
        "Line 3: This line has 2 values.",
    );
    assert_rejected(
        "luogu-p1242",
        "2\n2 1\n0\n0\n0\n0\n2 2 1",
        "Line 2: This line has 2 values.",
    );
}

#[test]
fn a_true_cause_is_not_taken_for_a_shift() {
    assert_rejected("hdu2184", "1 3 8", "m = 8 is past the end");
    assert_rejected("hdu2184", "1\n3\n8", "m = 8 is past the end");
    assert_rejected("hdu2184", "2\n3 8\n4", "Line 2: m = 8 is past the end");
    assert_rejected("hdu2184", "3\n3 2\n4 5", "The count of cases is 3");
    assert_rejected("hdu2175", "3 1\n3,4\n0 0", "“3,4” is not a whole number");
    assert_rejected("hdu2175", "\x003 1", "“␀3”");
}

#[test]
fn pegs_need_three_names_of_one_character() {
    assert_eq!(answer("ybt1205", "1 abc"), "a->1->b\n");
    for input in ["2", "2 a b", "2 a a c", "2 a b ,", "2 src dst tmp"] {
        assert_refused("ybt1205", input, "Line 1: After n come the names");
    }
}
