//! The formats that ask for a count, against a search of all positions.

use crate::{answer, report, stated, try_answer};
use anystep_judge::check::Explanation;
use anystep_solver::Lang;
use std::collections::{HashMap, VecDeque};

/// The fewest moves from the first peg to the last, and how many positions can be reached.
fn search(n: u32, pegs: usize, allows: impl Fn(usize, usize, u32, &[u32]) -> bool) -> (u32, usize) {
    let mut start = vec![Vec::new(); pegs];
    start[0].extend((1..=n).rev());
    let goal: Vec<Vec<u32>> = start.iter().rev().cloned().collect();
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(position) = queue.pop_front() {
        let distance = distances[&position];
        for (from, to) in (0..pegs * pegs).map(|pair| (pair / pegs, pair % pegs)) {
            let mut next = position.clone();
            if let Some(disk) = next[from].pop()
                && allows(from, to, disk, &next[to])
            {
                next[to].push(disk);
                distances.entry(next.clone()).or_insert_with(|| {
                    queue.push_back(next);
                    distance + 1
                });
            }
        }
    }
    (distances[&goal], distances.len())
}

#[test]
fn the_counts_are_those_of_a_search() {
    let fits = |disk, below: &[u32]| below.iter().all(|&lower| lower > disk);
    for n in 0..=6 {
        let (four_pegs, _) = search(n, 4, |_, _, disk, below| fits(disk, below));
        let (adjacent, positions) = search(n, 3, |from, to, disk, below| {
            from.abs_diff(to) == 1 && fits(disk, below)
        });
        // The largest disk may lie on others only as the very top one.
        let (largest_on_top, _) = search(n, 3, |from, to, disk, below| {
            from.abs_diff(to) == 1 && (disk == n || fits(disk, below))
        });
        assert_eq!(answer("hdu1207", format!("{n}")), format!("{four_pegs}\n"));
        assert_eq!(answer("hdu2064", format!("{n}")), format!("{adjacent}\n"));
        assert_eq!(
            answer("hdu2077", format!("1 {n}")),
            format!("{largest_on_top}\n")
        );
        assert_eq!(
            answer("hdu1996", format!("1 {n}")),
            format!("{positions}\n")
        );
    }
}

#[test]
fn a_disk_moves_as_often_as_the_list_of_moves_names_it() {
    let moves = answer("ybt1205", "7 a b c");
    for k in 1..=7 {
        let seen = moves.matches(&format!(">{k}-")).count();
        assert_eq!(answer("hdu1995", format!("1 7 {k}")), format!("{seen}\n"));
    }
}

#[test]
fn a_zero_does_not_end_an_input_that_runs_to_its_end() {
    assert_eq!(answer("hdu1207", "3\r\n0\n0\n64"), "5\n0\n0\n18433\n");
    assert_eq!(answer("hdu2064", "10000").len(), 4772 + 1);
}

#[test]
fn a_bad_input_is_refused_on_its_line() {
    for (format, input, message) in [
        ("hdu1995", "1\n3 4", "Line 2: There is no disk 4: n is 3."),
        ("hdu1995", "1\n3 0", "Line 2: There is no disk 0: n is 3."),
        (
            "hdu1995",
            "3\n3 1\n4\n5 2\n",
            "Line 3: This line has 1 value. It should have two: n and k.",
        ),
        ("hdu1207", "3\n10001", "Line 2: n = 10001 is out of range."),
        ("hdu1996", "3\n1\n2", "Line 1: The count of cases is 3"),
    ] {
        let refusal = try_answer(format, input).unwrap_err();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn a_cause_must_fit_every_answer() {
    // 3^21 − 1 in 32 bits.
    let wrapped = "1870418610";
    assert_eq!(
        stated("hdu2064", "21 2", format!("{wrapped}\n8")),
        [Explanation::Overflow(32)]
    );
    for (input, output) in [
        ("21 2", format!("{wrapped}\n9")),
        ("21 22", format!("{wrapped}\n31381059608")),
    ] {
        assert_eq!(report("hdu2064", input, output).findings, []);
    }
    // 3^40 − 1 needs the sign's bit.
    assert_eq!(
        stated("hdu2064", "40", "-6289078614652622816"),
        [Explanation::Overflow(64)]
    );
    // 3^34 is one too many, with or without a float.
    assert_eq!(stated("hdu2064", "34", "16677181699666569"), []);
}

#[test]
fn a_report_names_k_and_opens_the_counts() {
    let report = report("hdu1995", "1 5 2", "7");
    assert_eq!(report.question(Lang::En).unwrap(), "n = 5, k = 2");
    assert_eq!(
        report.mistake.unwrap().fields.to_query(),
        "puzzle=hanoi&n=5&step=0&panels=counts&follow=2"
    );
}
