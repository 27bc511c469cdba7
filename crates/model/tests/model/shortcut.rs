//! How the calls and the bits explain a move.

use crate::open;
use anystep_model::view::labels;
use anystep_solver::{CATALOGUE, Lang, Step};
use proptest::prelude::{ProptestConfig, prop_assert, proptest};
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const ROWS: u32 = 8;

fn reasons(query: &str) -> Vec<String> {
    let rows = open(query).calls(ROWS).rows;
    rows.iter()
        .map(|row| format!("{}. {}", row.way, row.effect))
        .collect()
}

/// Each number of the form `1267…5375 (31 digits)` in an English text.
fn shortened_numbers(text: &str) -> Vec<&str> {
    let mut numbers = Vec::new();
    for (dots, _) in text.match_indices('…') {
        let end = dots + text[dots..].find(')').unwrap();
        numbers.push(&text[dots - 4..=end]);
    }
    numbers
}

fn repeats_a_shortened_number(text: &str) -> bool {
    matches!(shortened_numbers(text)[..], [first, second] if first == second)
}

#[test]
fn the_calls_lead_to_the_move_by_comparisons() {
    let view = open("n=5&step=22").calls(ROWS);
    assert_eq!(view.title, "Finding move 22 without the others");
    let running: Vec<bool> = view.rows.iter().map(|row| row.is_running).collect();
    assert_eq!(running, [false, false, false, true]);
    let rests: Vec<String> = view.rows.iter().map(|row| row.rest.to_string()).collect();
    assert_eq!(rests, ["22", "6", "6", "2"]);
    let expected = [
        "22 > 16, so go right with 6. Disk 5 is now on C. AC becomes BC.",
        "6 < 8, so go left. Disk 4 is still on B. BC becomes BA.",
        "6 > 4, so go right with 2. Disk 3 is now on A. BA becomes CA.",
        "2 is the middle. The move is disk 2, C → A.",
    ];
    assert_eq!(reasons("n=5&step=22"), expected);
    let title = |query| open(query).calls(ROWS).title;
    assert_eq!(title("n=5&step=0"), "Finding any move without the others");
    assert_eq!(
        title("n=64&step=12e18"),
        "Finding move m ≈ 1.2×10¹⁹ without the others"
    );
}

#[test]
fn each_kind_of_call_has_its_comparison() {
    let cases = [
        (
            "n=64&step=2^63",
            "2⁶³ is the middle. The move is disk 64, A → C.",
        ),
        (
            "n=64&step=12e18",
            "m > 2⁶³, so go right with ≈2.8×10¹⁸. Disk 64 is now on C. AC becomes BC.",
        ),
        (
            "n=2&step=1&labels=1,2,3",
            "1 < 2, so go left. Disk 2 is still on 1. Next: 1 → 2.",
        ),
        (
            "puzzle=hanoi-adjacent&n=3&step=10",
            "9 < 10 < 18, so take the middle call with 1. Disk 3 is now on B. AC becomes CA.",
        ),
        (
            "puzzle=hanoi-adjacent&n=3&step=18",
            "18 is this call’s own move. The move is disk 3, B → C.",
        ),
        (
            "puzzle=hanoi-adjacent&n=64&step=5",
            "5 < 3⁶³, so go left. Disk 64 is still on A. The pegs stay AC.",
        ),
        (
            "puzzle=hanoi-cyclic&n=2&to=B&step=4",
            "4 > 3, so go right with 1. Disk 2 is now on B. AB becomes CB.",
        ),
        (
            "puzzle=hanoi-multipeg&n=6&step=5",
            "5 ≤ 5, so go left. Disks 4–6 are still on A. AD becomes AB.",
        ),
        (
            "puzzle=hanoi-multipeg&n=6&step=9",
            "5 < 9 ≤ 12, so take the middle call with 4. Disks 1–3 are now on B. The pegs stay AD.",
        ),
        (
            "puzzle=stones&n=7&step=2",
            "2 is this call’s own move. The move is cells 13–14 → 7–8.",
        ),
        (
            "puzzle=stones&n=7&step=3",
            "3 > 2, so go in with 1. 7 pairs become 6, in cells 1–14.",
        ),
    ];
    for (query, expected) in cases {
        assert_eq!(reasons(query)[0], expected, "{query}");
    }
}

/// Whether a chain such as "9 < 10 ≤ 18" is true.
fn holds(comparison: &str) -> bool {
    let words: Vec<&str> = comparison.split(' ').collect();
    words.windows(3).step_by(2).all(|link| {
        let [left, right] = [link[0], link[2]].map(|number| number.parse::<u32>().unwrap());
        match link[1] {
            "<" => left < right,
            "≤" => left <= right,
            sign => sign == ">" && left > right,
        }
    })
}

#[test]
fn every_comparison_is_true_and_leaves_the_next_rest() {
    let kinds = CATALOGUE
        .iter()
        .flat_map(|kind| [4, 5].map(|n| format!("puzzle={}&n={n}", kind.name)));
    let others = [
        "puzzle=stones-shortest&n=30",
        "puzzle=hanoi-any&start=BCABCCA&goal=CABBACB",
    ];
    for query in kinds.chain(others.map(String::from)) {
        for step in 1..=open(&query).solution().total().to_u32().unwrap() {
            let rows = open(&format!("{query}&step={step}")).calls(40).rows;
            assert_eq!(rows[0].rest, step.into());
            for pair in rows.windows(2) {
                let (comparison, way) = pair[0].way.split_once(", so ").unwrap();
                let rest = pair[0].rest.to_string();
                assert!(
                    holds(comparison) && comparison.split(' ').any(|word| word == rest),
                    "{query} {step}"
                );
                let left = way.split_once(" with ").map_or(&*rest, |(_, left)| left);
                assert_eq!(left, pair[1].rest.to_string(), "{query} {step}");
            }
            assert!(rows.last().unwrap().effect.starts_with("The move is"));
        }
    }
}

#[test]
fn a_run_of_equal_bits_is_a_stack_on_the_peg_that_it_names() {
    for query in ["n=6", "n=5&to=B"] {
        let total = open(query).solution().total().to_u32().unwrap();
        for step in 0..=total {
            let model = open(&format!("{query}&step={step}"));
            let frame = model.position().unwrap();
            let towers = frame.state.towers().unwrap();
            let view = model.bits();
            assert_eq!(view.bits.len() as u32, towers.disks());
            assert_eq!(view.bits[0].is_set, view.bits[0].stack_on == view.target);
            let mut named = None;
            for bit in view.bits {
                if bit.stack_on.is_some() {
                    assert_ne!(bit.stack_on, named);
                    named = bit.stack_on;
                }
                assert_eq!(named, towers.peg_of(bit.disk));
                assert_eq!(bit.is_set, (step >> (bit.disk - 1)) & 1 == 1);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_row_has_a_long_number_at_any_size(
        kind in select(CATALOGUE),
        n in select(&[21, 64, 600, 10_000]),
        thousandths in 1..=1000u32,
        skipped in select(&[0, 30, 10_000]),
    ) {
        let query = format!("puzzle={}&n={n}", kind.name);
        let step = open(&query).solution().total().clone().times(thousandths).over(1000);
        let view = open(&format!("{query}&step={step}")).calls_after(skipped, ROWS);
        let texts = view.rows.iter().flat_map(|row| [&row.way, &row.effect]);
        for text in texts.chain([&view.title]) {
            let mut numbers = text.split(|letter: char| !letter.is_ascii_digit() && letter != ',');
            prop_assert!(numbers.all(|number| number.len() <= "999,999,".len()), "{text}");
        }
    }

    #[test]
    fn a_range_whose_ends_look_alike_gives_its_length(exponent in 50..3000u32, zeros in 4..20u32) {
        let first = Step::from(1u32).scaled(3, exponent);
        let difference = Step::from(1u32).scaled(10, zeros);
        let last = first.plus(&difference);
        let text = labels::moves(&first, &last, Lang::En);
        prop_assert!(!repeats_a_shortened_number(&text), "{text}");
        if first.brief(Lang::En) == last.brief(Lang::En) {
            prop_assert!(text.starts_with(&difference.more(1).grouped()), "{text}");
        }
    }
}

#[test]
fn without_a_pager_the_call_that_makes_the_move_is_always_shown() {
    let whole = open("n=6&step=43").calls_without_pager(6, 5);
    assert_eq!(whole.rows.len(), 6);
    assert!(whole.ending.is_none() && whole.rows[5].is_running);

    let ends = open("n=64&step=43").calls_without_pager(6, 5);
    let ending = ends.ending.unwrap();
    assert_eq!((ends.rows.len(), ending.left_out), (3, 59));
    assert_eq!(ending.rows[1].call.task.size(), 1);
}
