//! The causes that are named for faulty programs' answers.

use crate::{Finding, answer, finding, peg_lines, report, sample, stated};
use anystep_judge::check::{Board, Certainty, Explanation};

/// The causes named for a program that answers another question than the one asked.
fn answering(format: &str, asked: &str, answered: &str) -> Vec<Explanation> {
    finding(format, asked, &answer(format, answered)).causes
}

/// n and m of each case in a format's sample.
fn sample_cases(format: &str) -> Vec<(u32, u64)> {
    sample(format)
        .lines()
        .filter_map(|line| line.split_once(' '))
        .map(|(n, m)| (n.parse().unwrap(), m.parse().unwrap()))
        .collect()
}

#[test]
fn the_widely_copied_off_by_one_is_caught_by_the_sample() {
    let mut output = String::new();
    for (n, m) in sample_cases("hdu2184") {
        let second_half = (1 << (n - 1))..(1 << n) - 1;
        let answered = if second_half.contains(&m) { m + 1 } else { m };
        output += &answer("hdu2184", format!("1 {n} {answered}"));
    }
    assert_eq!(
        stated("hdu2184", &sample("hdu2184"), &output),
        [Explanation::LateInSecondHalf]
    );
    let mistake = report("hdu2184", &sample("hdu2184"), output)
        .mistake
        .unwrap();
    assert_eq!(mistake.fields.to_query(), "n=3&to=C&step=4");
    let letters = |board: Option<Board>| board.unwrap().state.towers().unwrap().letters();
    assert_eq!(letters(mistake.your_board), "ABC");
    assert_eq!(letters(mistake.right_board), "BBC");
}

#[test]
fn each_usual_cause_is_named() {
    assert_eq!(
        answering("hdu2184", "1 5 9", "1 5 8"),
        [Explanation::OneEarly]
    );
    assert_eq!(
        answering("hdu2511", "1 5 7", "1 5 8"),
        [Explanation::OneLate]
    );
    assert_eq!(
        answering("hdu2184", "1 39 183251937942", "1 39 2863311510"),
        [Explanation::Overflow(32)]
    );
    assert_eq!(
        answering("uva254", "100 18446744078004518917", "100 4294967301"),
        [Explanation::Overflow(64)]
    );
    assert_eq!(
        answering(
            "hdu2184",
            "1 60 576460752303423499",
            "1 60 576460752303423488"
        ),
        [Explanation::RoundedStep]
    );
    assert_eq!(
        finding("hdu2184", "1 3 3", "1 3\n0\n2 2 1\n").causes[0],
        Explanation::PegsSwapped
    );
    assert_eq!(
        finding("hdu2184", "1 3 3", "1 3\n2 1 2\n0\n"),
        Finding::in_case(1, 2, &[Explanation::TopFirst])
    );
    assert_eq!(
        finding("cses2165", "20", "1.04858e+06\n1 2\n").causes,
        [Explanation::Float]
    );
    assert_eq!(
        finding("cses2165", "40", "-1\n1 2\n").causes,
        [Explanation::Overflow(32)]
    );
    assert_eq!(
        finding("hdu2175", "5 8", "4.0").causes,
        [Explanation::OnlyForm, Explanation::Float]
    );
}

#[test]
fn a_mistake_without_a_usual_cause_gets_none() {
    assert_eq!(answering("hdu2184", "1 6 40", "1 6 17"), []);
    assert_eq!(finding("hdu1997", "1 1 1 1 0 0", "false").causes, []);
    assert_eq!(finding("hdu2175", "5 8", "7.5").causes, []);
}

/// A textbook descent, with its own idea of arithmetic.
struct Descent {
    read: fn(u64) -> i64,
    power_of_two: fn(u32) -> i64,
    /// What is left of a difference when it is stored back in m.
    store: fn(i64) -> i64,
}

impl Descent {
    const RIGHT: Descent = Descent {
        read: |m| m as i64,
        power_of_two: |exponent| 1 << exponent,
        store: |m| m,
    };

    fn answer(&self, format: &str, n: u32, m: u64) -> String {
        let mut m = (self.read)(m);
        let mut from = 0;
        let mut to = 2;
        let mut pegs = [Vec::new(), Vec::new(), Vec::new()];
        for disk in (1..=n).rev() {
            let middle = (self.power_of_two)(disk - 1);
            if format == "hdu2511" && m == middle {
                return format!("{disk} {} {}\n", from + 1, to + 1);
            }
            let spare = 3 - from - to;
            if m < middle {
                pegs[from].push(disk);
                to = spare;
            } else {
                pegs[to].push(disk);
                from = spare;
                m = (self.store)(m.wrapping_sub(middle));
            }
        }
        if format == "hdu2511" {
            return String::new();
        }
        peg_lines(&pegs)
    }

    fn causes_on_sample(&self, format: &str) -> Vec<Explanation> {
        let output: String = sample_cases(format)
            .into_iter()
            .map(|(n, m)| self.answer(format, n, m))
            .collect();
        finding(format, &sample(format), &output).causes
    }
}

#[test]
fn programs_with_narrow_types_are_recognised_on_the_sample() {
    let int_shift = Descent {
        power_of_two: |exponent| 1i32.wrapping_shl(exponent).into(),
        ..Descent::RIGHT
    };
    let all_int = Descent {
        read: |m| (m as i32).into(),
        store: |m| (m as i32).into(),
        ..int_shift
    };
    let all_unsigned = Descent {
        read: |m| (m as u32).into(),
        power_of_two: |exponent| 1u32.wrapping_shl(exponent).into(),
        ..Descent::RIGHT
    };
    let double = Descent {
        read: |m| m as f64 as i64,
        ..Descent::RIGHT
    };
    for format in ["hdu2511", "hdu2184"] {
        assert_eq!(
            int_shift.causes_on_sample(format),
            [Explanation::Overflow(32)]
        );
        assert_eq!(
            all_int.causes_on_sample(format),
            [Explanation::Overflow(32)]
        );
        assert_eq!(
            all_unsigned.causes_on_sample(format),
            [Explanation::Overflow(32)]
        );
        assert_eq!(double.causes_on_sample(format), [Explanation::RoundedStep]);
    }
    assert_eq!(
        finding("cses2165", "64", "0").causes,
        [Explanation::Overflow(32), Explanation::Overflow(64)]
    );
}

#[test]
fn right_answers_before_a_mistake_rule_causes_out() {
    assert_eq!(
        finding("hdu2175", "3 3 62 9007199254740997", "1\n3").causes,
        [Explanation::RoundedStep]
    );
    assert_eq!(
        answering(
            "uva254",
            "40 4294967301 99 18446744073709551621",
            "40 4294967301 99 5"
        ),
        [Explanation::Overflow(64)]
    );
    assert_eq!(
        finding("hdu2175", "3 4", "1").causes[0],
        Explanation::OneOff
    );
}

/// `hdu2511`'s input for these moves of eight disks.
fn moves_of_eight(numbers: impl Iterator<Item = u32>) -> String {
    let cases: Vec<String> = numbers.map(|m| format!("8 {m}\n")).collect();
    format!("{}\n{}", cases.len(), cases.concat())
}

#[test]
fn consecutive_cases_that_are_one_step_off_are_not_a_shifted_line() {
    let late = answer("hdu2511", moves_of_eight(2..=128));
    assert_eq!(
        stated("hdu2511", &moves_of_eight(1..=127), late),
        [Explanation::OneLate]
    );
    // Nothing is printed for a move past the end, and so the text is the right one without its first line.
    let all = moves_of_eight(1..=255);
    assert_eq!(
        stated("hdu2511", &all, answer("hdu2511", moves_of_eight(2..=255))),
        [Explanation::OneLate]
    );
    assert_eq!(
        stated(
            "hdu2511",
            &all,
            answer(
                "hdu2511",
                moves_of_eight(1..=254).replacen("254\n", "255\n8 9\n", 1)
            )
        ),
        [Explanation::OneEarly]
    );
}

#[test]
fn a_cause_that_a_later_case_contradicts_is_not_given() {
    let input = moves_of_eight(1..=60);
    let late_at_first = answer("hdu2511", moves_of_eight((2..=41).chain(41..=60)));
    assert_eq!(report("hdu2511", &input, late_at_first).findings, []);

    let late_once = answer("hdu2511", moves_of_eight([2].into_iter().chain(2..=60)));
    assert_eq!(report("hdu2511", &input, late_once).findings, []);
}

#[test]
fn thousands_of_large_late_answers_are_called_late() {
    let input = |shift: u64| {
        let case = |index: u64| {
            format!(
                "62 {}\n",
                (index.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 2) + shift
            )
        };
        format!("3000\n{}", String::from_iter((1..=3000).map(case)))
    };
    let late = answer("hdu2511", input(1));
    assert_eq!(stated("hdu2511", &input(0), late), [Explanation::OneLate]);
}

#[test]
fn a_line_is_called_missing_only_if_all_after_it_is_right() {
    let input = moves_of_eight(1..=200);
    let without_one = answer("hdu2511", moves_of_eight((1..=200).filter(|&m| m != 9)));
    assert_eq!(
        stated("hdu2511", &input, without_one),
        [Explanation::MissingLine]
    );
    let without_two = answer(
        "hdu2511",
        moves_of_eight((1..=200).filter(|&m| m != 9 && m != 150)),
    );
    assert_eq!(stated("hdu2511", &input, without_two), []);
}

#[test]
fn a_short_answer_is_not_enough_to_state_a_cause() {
    let report = report("hdu2511", "1 3 4", "1 2 1");
    assert!(
        report
            .findings
            .iter()
            .all(|found| found.certainty == Certainty::Possible)
    );
    assert!(report.sentences(anystep_solver::Lang::En)[0].starts_with("A guess: One step late"));
}

#[test]
fn a_wrong_total_has_its_own_causes() {
    let power = (1u128 << 100).to_string();
    assert_eq!(stated("boj1914", "100", power), [Explanation::MinusOneLost]);
    assert_eq!(
        stated("boj1914", "21", "2097152"),
        [Explanation::MinusOneMissing]
    );
    assert_eq!(
        stated("boj11729", "1", "2\n1 3"),
        [Explanation::MinusOneMissing]
    );
    assert_eq!(
        stated("boj1914", "100", "1.26765e+30"),
        [Explanation::Float]
    );
    assert_eq!(stated("boj1914", "21", "2097151.0"), [Explanation::Float]);
    assert_eq!(stated("boj1914", "32", "0"), [Explanation::Overflow(32)]);
    assert_eq!(stated("boj1914", "21", "2097150"), []);
}

#[test]
fn right_answers_that_stop_are_no_sign_of_a_fault() {
    let input = format!(
        "40\n{}",
        "50 562949953421317\n61 1152921504606846999\n".repeat(20)
    );
    let first = answer("hdu2511", "1 50 562949953421317");
    assert_eq!(report("hdu2511", &input, &first).findings.len(), 1);
    assert_eq!(stated("hdu2511", &input, first), [Explanation::EndsEarly]);
}
