use super::*;
use anystep_solver::{Illegal, Peg};

/// The case, the line and the causes of the first mistake.
fn found(format: &str, input: &str, output: &str) -> (Option<u32>, u32, Vec<Cause>) {
    let mistake = mistake(format, input, output).unwrap();
    (mistake.case, mistake.line, mistake.causes)
}

/// The causes named for a program that answers another question than the one asked.
fn answering(format: &str, asked: &str, answered: &str) -> Vec<Cause> {
    found(format, asked, &answer(format, answered).unwrap()).2
}

#[test]
fn the_widely_copied_off_by_one_is_caught_by_the_generated_input() {
    let input = Format::named("hdu2184").unwrap().sample();
    let faulty = |line: &str| {
        let (n, m) = line
            .split_once(' ')
            .map(|(n, m)| (n.parse::<u32>().unwrap(), m.parse::<u64>().unwrap()))
            .unwrap();
        let is_affected = m >= 1 << (n - 1) && m <= (1 << n) - 2;
        answer("hdu2184", format!("1 {n} {}", m + u64::from(is_affected))).unwrap()
    };
    let mistake = mistake(
        "hdu2184",
        &input,
        input.lines().skip(1).map(faulty).collect::<String>(),
    )
    .unwrap();
    assert_eq!(mistake.causes, [Cause::OneLate, Cause::ForgotLargestMove]);
    assert_eq!(mistake.fields.to_query(), "n=3&to=C&step=4");
    let letters = |board: Option<Board>| board.unwrap().state.towers().unwrap().letters();
    assert_eq!(
        [letters(mistake.your_board), letters(mistake.right_board)],
        ["ABC", "BBC"]
    );
}

#[test]
fn each_usual_cause_is_named() {
    assert_eq!(answering("hdu2184", "1 5 9", "1 5 8"), [Cause::OneEarly]);
    assert_eq!(answering("hdu2511", "1 5 7", "1 5 8"), [Cause::OneLate]);
    assert_eq!(
        answering("hdu2184", "1 39 183251937942", "1 39 2863311510"),
        [Cause::Overflow(32)]
    );
    assert_eq!(
        answering("uva254", "100 18446744078004518917", "100 4294967301"),
        [Cause::Overflow(64)]
    );
    assert_eq!(
        answering(
            "hdu2184",
            "1 60 576460752303423499",
            "1 60 576460752303423488"
        ),
        [Cause::RoundedStep]
    );
    assert_eq!(
        found("hdu2184", "1 3 3", "1 3\n0\n2 2 1\n"),
        (Some(1), 2, vec![Cause::PegsSwapped])
    );
    assert_eq!(
        found("hdu2184", "1 3 3", "1 3\n2 1 2\n0\n"),
        (Some(1), 2, vec![Cause::TopFirst])
    );
    assert_eq!(
        found("cses2165", "2", "3\n1 3\n1 2\n3 2\n"),
        (Some(1), 2, vec![Cause::PegsSwapped])
    );
    assert_eq!(
        found("cses2165", "20", "1.04858e+06\n1 2\n").2,
        [Cause::Float]
    );
    assert_eq!(
        found("cses2165", "40", "-1\n1 2\n").2,
        [Cause::Overflow(32)]
    );
    assert_eq!(found("hdu2175", "5 8", "4.0").2, [Cause::Float]);
}

#[test]
fn missing_and_extra_lines_are_found_where_they_are() {
    let input = "4 5 4 5 8 5 16 5 2";
    assert_eq!(
        found("hdu2511", input, "3 1 3\n5 1 3\n2 1 2\n"),
        (Some(2), 2, vec![Cause::MissingLine])
    );
    assert_eq!(
        found("hdu2511", input, "3 1 3\n4 1 2\n5 1 3\n"),
        (Some(4), 4, vec![Cause::MissingLine])
    );
    assert_eq!(
        found("hdu2511", input, ""),
        (Some(1), 1, vec![Cause::MissingLine])
    );
    assert_eq!(
        found("hdu2511", input, "n?\n3 1 3\n4 1 2\n5 1 3\n2 1 2\n"),
        (Some(1), 1, vec![Cause::ExtraLine])
    );
    assert_eq!(
        found("hdu2511", input, "3 1 3\n4 1 2\n5 1 3\n2 1 2\nbye"),
        (None, 5, vec![Cause::ExtraLine])
    );
    assert_eq!(
        found("hdu2184", "2 2 0 2 1", "2 2 1\n0\n1 2\n1 1\n0\n"),
        (Some(1), 3, vec![Cause::MissingLine])
    );
    assert_eq!(
        found("cses2165", "2", "1 2\n1 3\n2 3\n"),
        (Some(1), 1, vec![Cause::MissingLine])
    );
    let rows = answer("luogu-p1259", "50").unwrap();
    assert_eq!(
        found("luogu-p1259", "50", rows.split_once('\n').unwrap().1),
        (Some(1), 1, vec![Cause::MissingLine])
    );
}

#[test]
fn spacing_and_prefixes_are_named_only_when_nothing_else_is_wrong() {
    let input = "3 5 4 5 8 5 16";
    assert_eq!(
        found("hdu2511", input, "3 1 3\n4  1 2\n5 1 3"),
        (Some(2), 2, vec![Cause::Spacing])
    );
    assert_eq!(
        found("hdu2511", input, "3 1 3\n\n4 1 2\n5 1 3"),
        (Some(2), 2, vec![Cause::Spacing])
    );
    assert_eq!(
        found("hdu2511", input, "3 1 3 4 1 2 5 1 3"),
        (Some(1), 1, vec![Cause::Spacing])
    );
    assert_eq!(
        found("hdu2511", input, "3 1 3\n4  1 2\n9 1 3"),
        (Some(3), 3, vec![])
    );
    assert_eq!(
        found("hdu2511", input, "3 1 3 4 1 2 9 1 3"),
        (Some(3), 1, vec![])
    );
    assert_eq!(
        found("hdu2511", input, "3 1 3 7\n4 1 2\n5 1 3"),
        (Some(1), 1, vec![])
    );
    assert_eq!(
        found("ybt1327", "7", &answer("stones", "7").unwrap()),
        (Some(1), 11, vec![Cause::Spacing])
    );
    assert_eq!(
        found("luogu-p1259", "7", &answer("stones", "7").unwrap()),
        (Some(1), 1, vec![Cause::Prefix])
    );
    assert_eq!(
        found("stones", "7", &answer("luogu-p1259", "7").unwrap()),
        (Some(1), 1, vec![Cause::Prefix])
    );
    let misprint = answer("luogu-p1259", "4")
        .unwrap()
        .replace("--o*o*o*o*", "o*o*o*o*--");
    assert_eq!(
        found("luogu-p1259", "4", &misprint),
        (Some(1), 6, vec![Cause::GapOnRight])
    );
}

#[test]
fn a_mistake_without_a_usual_cause_gets_none() {
    assert_eq!(answering("hdu2184", "1 6 40", "1 6 17"), []);
    assert_eq!(found("hdu1997", "1 1 1 1 0 0", "false").2, []);
    assert_eq!(found("hdu2175", "5 8", "7.5").2, []);
}

#[test]
fn lists_of_moves_are_replayed() {
    let wrong = mistake("cses2165", "3", "7\n1 3\n1 2\n3 1\n3 2\n").unwrap();
    let illegal = wrong.illegal.unwrap();
    assert_eq!(
        (wrong.line, illegal.line, illegal.number, illegal.rule),
        (4, 5, 4, Illegal::EmptyPeg(Peg::C))
    );
    assert_eq!(
        mistake("cses2165", "2", "3\n1 2\n1 2\n")
            .unwrap()
            .illegal
            .unwrap()
            .rule,
        Illegal::OnSmaller { disk: 2, below: 1 }
    );

    // Two ways are equally short here.
    let tie = "2  1 2 1 1 0  1 1 1 2 0";
    assert_eq!(
        mistake(
            "luogu-p1242",
            tie,
            "move 2 from A to C\nmove 1 from B to A\nmove 2 from C to B\n3\n"
        ),
        None
    );
    assert_eq!(
        mistake(
            "luogu-p1242",
            tie,
            "move 1 from B to C\nmove 2 from A to B\nmove 1 from C to A\n3\n"
        ),
        None
    );
    assert_eq!(
        found(
            "luogu-p1242",
            tie,
            "move 1 from B to C\nmove 2 from A to B\nmove 1 from C to A\n4\n"
        ),
        (Some(1), 4, vec![])
    );
    let detour =
        "move 1 from B to A\nmove 1 from A to C\nmove 2 from A to B\nmove 1 from C to A\n4\n";
    assert_eq!(
        found("luogu-p1242", tie, detour),
        (Some(1), 1, vec![Cause::NotShortest])
    );
    assert_eq!(
        found("luogu-p1242", tie, "move 1 from B to A\n1\n").2,
        [Cause::Unfinished]
    );
}

/// A textbook descent for `hdu2511` and `hdu2184`, with its own idea of m and of a power of two.
fn descend(
    format: &str,
    read: fn(u64) -> i64,
    power: fn(u32) -> i64,
    keep: fn(i64) -> i64,
) -> Vec<Cause> {
    let input = Format::named(format).unwrap().sample();
    let mut output = String::new();
    for (n, m) in input.lines().filter_map(|line| line.split_once(' ')) {
        let (mut m, mut from, mut to, mut pegs) =
            (read(m.parse().unwrap()), 0, 2, [vec![], vec![], vec![]]);
        for disk in (1..=n.parse().unwrap()).rev() {
            if m == power(disk - 1) && format == "hdu2511" {
                output += &format!("{disk} {} {}\n", from + 1, to + 1);
                break;
            }
            pegs[if m < power(disk - 1) { from } else { to }].push(format!(" {disk}"));
            if m < power(disk - 1) {
                to = 3 - from - to
            } else {
                (from, m) = (3 - from - to, keep(m.wrapping_sub(power(disk - 1))))
            }
        }
        pegs.iter()
            .filter(|_| format == "hdu2184")
            .for_each(|peg| output += &format!("{}{}\n", peg.len(), peg.concat()));
    }
    found(format, &input, &output).2
}

#[test]
fn programs_with_narrow_types_are_recognised_on_the_generated_input() {
    for format in ["hdu2511", "hdu2184"] {
        let shifted = |k| 1i32.wrapping_shl(k).into();
        assert_eq!(
            descend(format, |m| m as i64, shifted, |m| m),
            [Cause::Overflow(32)]
        );
        assert_eq!(
            descend(
                format,
                |m| (m as i32).into(),
                shifted,
                |m| (m as i32).into()
            ),
            [Cause::Overflow(32)]
        );
        assert_eq!(
            descend(
                format,
                |m| (m as u32).into(),
                |k| 1u32.wrapping_shl(k).into(),
                |m| m
            ),
            [Cause::Overflow(32)]
        );
        assert_eq!(
            descend(format, |m| m as f64 as i64, |k| 1 << k, |m| m),
            [Cause::RoundedStep]
        );
    }
    assert_eq!(
        found("cses2165", "64", "0").2,
        [Cause::Overflow(32), Cause::Overflow(64)]
    );
}

#[test]
fn right_answers_before_a_mistake_rule_causes_out() {
    assert_eq!(
        found("hdu2175", "3 3 62 9007199254740997", "1\n3").2,
        [Cause::RoundedStep]
    );
    assert_eq!(
        answering(
            "uva254",
            "40 4294967301 99 18446744073709551621",
            "40 4294967301 99 5"
        ),
        [Cause::Overflow(64)]
    );
    assert_eq!(found("hdu2175", "3 4", "1").2, [Cause::OneOff]);
}

#[test]
fn slips_in_printing_are_found_on_their_line() {
    assert_eq!(
        found("hdu2184", "2 3 0 3 1", "3 3 2 1\n\n\n2 3 2\n\n1 1"),
        (Some(1), 2, vec![])
    );
    assert_eq!(
        found("hdu2184", "1 3 0", "3321\n0\n0").2,
        [Cause::SpacesLeftOut]
    );
    assert_eq!(
        found("luogu-p1242", "1 1 1 0 0 0 0 1 1", "move1 from A to C\n1").2,
        [Cause::SpacesLeftOut]
    );
    assert_eq!(
        found(
            "stones",
            "4",
            &answer("stones", "4").unwrap().replace(':', "：")
        )
        .2,
        [Cause::Prefix]
    );
    let total_last = mistake("cses2165", "2", "1 2\n1 3\n2 3\n3").unwrap();
    assert_eq!(
        (total_last.line, total_last.causes, total_last.illegal),
        (1, vec![Cause::MissingLine], None)
    );
}
