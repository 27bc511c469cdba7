//! How the calls and the bits explain a move.

use crate::open;
use anystep_model::view::labels;
use anystep_model::{Action, PanelAction};
use anystep_solver::{CATALOGUE, Fields, Lang, Spec, Step};
use proptest::prelude::{ProptestConfig, any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const ROWS: u32 = 8;

fn reasons(query: &str) -> Vec<String> {
    let rows = open(query).calls(ROWS).rows;
    rows.into_iter().map(|row| row.reason).collect()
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
fn the_calls_lead_to_the_move_in_plain_words() {
    let view = open("n=5&step=13").calls(ROWS);
    assert_eq!(view.title, "Finding move 13 without the others");
    let running: Vec<bool> = view.rows.iter().map(|row| row.is_running).collect();
    assert_eq!(running, [false, false, false, false, true]);
    let expected = [
        "Its first 15 moves clear 4 disks out of the way, and move 13 is among them.",
        "Skip 8 moves. The next 7 put 3 disks back on top, and move 13 is among them.",
        "Skip 4 moves. The next 3 put 2 disks back on top, and move 13 is among them.",
        "It takes 1 move to clear 1 disk out of the way, and that is move 13.",
        "Nothing is in the way, so move 13 is simply disk 1, A → C.",
    ];
    assert_eq!(reasons("n=5&step=13"), expected);
    assert_eq!(
        open("n=5&step=0").calls(ROWS).title,
        "Finding any move without the others"
    );
}

#[test]
fn each_kind_of_part_says_what_it_is_for() {
    let cases = [
        (
            "n=4&step=8",
            "7 moves clear the way. Then comes move 8: disk 4, A → C.",
        ),
        ("n=64&step=2^63", "Then comes this move: disk 64, A → C."),
        (
            "puzzle=hanoi-adjacent&n=3&step=10",
            "Skip 9 moves. The next 8 clear 2 disks out of the way again",
        ),
        (
            "puzzle=hanoi-adjacent&n=3&step=18",
            "Skip 17 moves. Then the same disk goes on, in move 18: disk 3, B → C.",
        ),
        (
            "puzzle=hanoi-cyclic&n=2&to=B&step=4",
            "Skip 3 moves. The next 2 put 1 disk back on top",
        ),
        (
            "puzzle=hanoi-multipeg&n=6&step=9",
            "Skip 5 moves. The next 7 carry the other 3 disks across",
        ),
        (
            "puzzle=hanoi-any&start=BBA&goal=ACC&step=2",
            "arrange 2 disks as in the goal",
        ),
        (
            "puzzle=stones&n=7&step=2",
            "Its first 2 moves leave a smaller puzzle, and move 2 is one of them",
        ),
        (
            "puzzle=stones&n=7&step=3",
            "Skip 2 moves. The next 9 solve a smaller puzzle of 6 pairs",
        ),
        (
            "puzzle=stones-tait&n=8&step=7",
            "After the smaller puzzle, 2 moves finish this row",
        ),
        (
            "puzzle=stones-shortest&n=5&step=2",
            "a fixed list of 6 moves, and move 2 is number 2 on it",
        ),
    ];
    for (query, phrase) in cases {
        let outermost = &reasons(query)[0];
        assert!(outermost.contains(phrase), "{query}: {outermost}");
    }
}

/// A puzzle whose largest disk moves from A to C after `before` moves, and is followed by `after` more.
fn puzzle_with_parts(disks: u32, before: &Step, after: &Step) -> String {
    // The position of the smaller disks that is so many moves from a tower on B.
    let away_from_b = |moves: &Step| {
        let tower = format!("n={}&to=B", disks - 1);
        let puzzle = Spec::parse(&Fields::from_query(&tower)).unwrap().puzzle();
        let state = puzzle.state_at(&puzzle.total().since(moves)).unwrap();
        state.towers().unwrap().letters()
    };
    format!(
        "puzzle=hanoi-any&start={}A&goal={}C",
        away_from_b(before),
        away_from_b(after)
    )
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

    /// Numbers that differ by a multiple of 10,000 end in the same four digits.
    #[test]
    fn no_row_near_a_boundary_repeats_a_shortened_number(
        kind in select(CATALOGUE),
        n in 80..600u32,
        part in 0..5usize,
        distance in select(&[0, 1, 2, 9_999, 10_000, 10_001, 20_000, 1_000_000u32]),
        is_after in any::<bool>(),
        page in 0..600u32,
    ) {
        let query = format!("puzzle={}&n={n}", kind.name);
        let solution = open(&query).solution().clone();
        let mut boundary = Step::ZERO;
        for part in solution.split(solution.root()).iter().take(part) {
            boundary = boundary.plus(&part.moves);
        }
        let step = if is_after { boundary.more(distance) } else { boundary.less(distance) };
        let mut model = open(&format!("{query}&step={}", step.min(solution.total().clone())));
        for page in [0, page, n] {
            model.apply(Action::Panel(PanelAction::PageCalls(page)));
            for row in model.calls(ROWS).rows {
                prop_assert!(!repeats_a_shortened_number(&row.moves), "{}", row.moves);
                prop_assert!(!repeats_a_shortened_number(&row.reason), "{}", row.reason);
            }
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

    #[test]
    fn parts_whose_lengths_look_alike_give_their_difference(
        disks in 100..400u32,
        myriads in 1..1000u32,
        is_longer in any::<bool>(),
    ) {
        let skipped = Step::power_of_two(disks - 3);
        let difference = myriads * 10_000;
        let after = if is_longer { skipped.more(difference) } else { skipped.less(difference) };
        let puzzle = puzzle_with_parts(disks, &skipped.less(1), &after);
        let reason = open(&format!("{puzzle}&step=end")).calls(disks).rows.remove(0).reason;
        prop_assert_eq!(shortened_numbers(&reason), [skipped.brief(Lang::En)]);
        let comparison = if is_longer { "more" } else { "fewer" };
        let phrase = format!("{} {comparison} than those", Step::from(difference).grouped());
        prop_assert!(reason.contains(&phrase), "{reason}");
    }
}
