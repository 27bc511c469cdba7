//! From a typed position to its step.

use crate::{errors, open, step};
use anystep_model::Model;
use anystep_model::inverse::{StepLookup, format_position, locate, parse_position};
use anystep_solver::{CATALOGUE, Family, Lang, PegNames, State, Step};

fn read(model: &Model, typed: &str) -> Result<State, String> {
    let names = model.peg_names();
    parse_position(typed, &model.solution().rules().start, names)
        .map_err(|error| error.message(names, Lang::En))
}

fn spelled(position: &State) -> String {
    format_position(position, &PegNames::LETTERS)
}

/// Every position of the solution, by playing its moves under the rules.
fn replay(model: &Model) -> Vec<String> {
    let solution = model.solution();
    let mut state = solution.rules().start.clone();
    let mut positions = vec![spelled(&state)];
    for number in 1..=solution.total().to_u32().unwrap() {
        let played = solution.move_at(&number.into()).unwrap();
        solution.rules().play(&mut state, played).unwrap();
        positions.push(spelled(&state));
    }
    positions
}

fn all_texts(alphabet: &str, length: u32) -> Vec<String> {
    let mut texts = vec![String::new()];
    for _ in 0..length {
        let mut longer = Vec::new();
        for text in &texts {
            longer.extend(alphabet.chars().map(|symbol| format!("{text}{symbol}")));
        }
        texts = longer;
    }
    texts
}

/// Checks every text that is a position, and returns how many are.
fn check_all_positions(query: &str, alphabet: &str, length: u32) -> usize {
    let model = open(query);
    let reached = replay(&model);
    let mut positions = 0;
    for text in all_texts(alphabet, length) {
        let Ok(position) = read(&model, &text) else {
            continue;
        };
        positions += 1;
        let found = match locate(model.solution(), &position) {
            StepLookup::Step(step) => Some(step.to_u32().unwrap() as usize),
            StepLookup::Never(_) => None,
        };
        let truth = reached.iter().position(|seen| *seen == text);
        assert_eq!(found, truth, "{query}: {text}");
    }
    positions
}

#[test]
fn every_small_position_gets_the_step_at_which_a_replay_meets_it() {
    for puzzle in [
        "hanoi",
        "hanoi&to=B",
        "hanoi-adjacent",
        "hanoi-cyclic",
        "hanoi-any",
    ] {
        for n in 0..=5 {
            let positions = check_all_positions(&format!("puzzle={puzzle}&n={n}"), "ABCD", n);
            assert_eq!(positions, 3usize.pow(n));
        }
    }
    assert_eq!(
        check_all_positions("puzzle=hanoi-any&start=CCAB&goal=BBCB", "ABC", 4),
        81
    );
    assert_eq!(
        check_all_positions("puzzle=hanoi-any&start=CCA&goal=AAC", "ABC", 3),
        27
    );
    assert_eq!(
        check_all_positions("puzzle=hanoi-multipeg&n=5", "ABCD", 5),
        1024
    );
    assert_eq!(
        check_all_positions("puzzle=hanoi-multipeg&n=4&pegs=8", "ABCDEFGH", 4),
        4096
    );
    for kind in Family::Stones.kinds() {
        // The gap has 9 places, and the white stones 70 among the other cells.
        let query = format!("puzzle={}&n=4", kind.name);
        assert_eq!(check_all_positions(&query, "o*-", 10), 9 * 70);
    }
}

#[test]
fn the_stray_disk_is_the_largest_that_no_step_has_there() {
    for query in ["n=5", "n=5&to=B"] {
        let model = open(query);
        let reached = replay(&model);
        let is_seen =
            |largest_disks: &str| reached.iter().any(|seen| seen.ends_with(largest_disks));
        for text in all_texts("ABC", 5) {
            let StepLookup::Never(stray) = locate(model.solution(), &read(&model, &text).unwrap())
            else {
                continue;
            };
            let stray = stray.unwrap();
            let larger = &text[stray.disk as usize..];
            assert!(!is_seen(&text[stray.disk as usize - 1..]), "{text}");
            assert_eq!(stray.is_largest, larger.is_empty());
            let first_step_on = |peg| {
                let ending = format!("{peg}{larger}");
                reached
                    .iter()
                    .position(|seen| seen.ends_with(&ending))
                    .unwrap()
            };
            assert!(
                first_step_on(stray.from) < first_step_on(stray.to),
                "{text}"
            );
        }
    }
}

#[test]
fn the_largest_puzzles_are_answered() {
    for kind in CATALOGUE {
        let n = match kind.family {
            Family::Towers => 10_000,
            Family::Stones => 100_000,
        };
        let mut model = open(&format!("puzzle={}&n={n}", kind.name));
        let sought = model.solution().total().clone().over(7);
        let text = spelled(&model.solution().state_at(&sought).unwrap());
        let answer = locate(model.solution(), &read(&model, &text).unwrap());
        assert_eq!(answer, StepLookup::Step(sought.clone()), "{}", kind.name);
        model.apply(model.action_to_reach(&sought));
        assert_eq!(*model.step(), sought);
    }
}

#[test]
fn a_position_is_read_as_people_type_it() {
    let towers = open("n=3");
    for typed in [
        "bbc",
        " B, B, C\r\n",
        "ＢＢｃ",
        "B，B、C",
        "\u{FEFF}['B', 'B', 'C']",
    ] {
        assert_eq!(spelled(&read(&towers, typed).unwrap()), "BBC");
    }
    let stones = open("puzzle=stones&n=4");
    let rows = [
        "OOO--***O*",
        "○○○＿＿●●●○●",
        "ｏｏｏ－－＊＊＊ｏ＊",
        "o o o, - -, * * * o *",
        "ooo—***o*",
        "白白白——黑黑黑白黑",
        "⚪\u{FE0F}⚪⚪--⚫⚫⚫⚪⚫",
    ];
    for typed in rows {
        assert_eq!(spelled(&read(&stones, typed).unwrap()), "ooo--***o*");
    }
}

#[test]
fn a_position_is_read_and_written_in_the_authors_names() {
    // The names, what is typed, and how the same position is written. Each means B, B, C.
    let cases = [
        ("1,2,3", "２ 2,3", "223"),
        ("左中右", "中、中、右", "中中右"),
        ("C,B,A", "bba", "BBA"),
        ("a,A,b", "AAb", "AAb"),
        ("Left,Mid,Right", "mid MID right", "Mid, Mid, Right"),
        ("Left,Mid,Right", "BBC", "Mid, Mid, Right"),
        ("I,II,III", "II II III", "II, II, III"),
        ("(a),(b),peg c", "(b)(b)peg c", "(b), (b), peg c"),
    ];
    for (labels, typed, written) in cases {
        let model = open(&format!("n=3&labels={labels}"));
        let position = read(&model, typed).unwrap();
        assert_eq!(spelled(&position), "BBC", "{typed}");
        assert_eq!(format_position(&position, model.peg_names()), written);
        assert_eq!(read(&model, written), Ok(position));
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let stones = "puzzle=stones&n=4";
    let cases = [
        (
            "n=3",
            "ABD",
            "“D”, for disk 3, is not a peg. Use the letters A to C.",
        ),
        ("n=3", "3 2 1", "“3”, for disk 1, is not a peg."),
        (
            "n=3&labels=B,C,D",
            "BCA",
            "“A”, for disk 3, is not a peg. Use one of: B, C, D.",
        ),
        ("n=3", "", "takes 3, and you typed 0"),
        ("n=3", "ABCA", "takes 3, and you typed 4"),
        ("puzzle=hanoi-multipeg&n=2&pegs=8", "HI", "A to H"),
        (stones, "ooo?", "“?”, for cell 4"),
        (
            stones,
            "oooo****",
            "has 10 cells with its gap, and you typed 8",
        ),
        (stones, "-oooo****-", "side by side"),
        (stones, "ooo***----", "one gap"),
        (
            stones,
            "ooooo***--",
            "4 stones of each colour, and has 5 white and 3 black",
        ),
    ];
    for (query, typed, cause) in cases {
        let message = read(&open(query), typed).unwrap_err();
        assert!(message.contains(cause), "{typed}: {message}");
    }
}

#[test]
fn only_a_step_outside_the_range_gives_up_the_range() {
    let mut model = open("n=5&range=2..7&panels=bits");
    model.apply(model.action_to_reach(&Step::from(7u32)));
    assert_eq!(step(&model), "7");
    assert!(!model.can_reach(&Step::from(20u32)));
    model.apply(model.action_to_reach(&Step::from(20u32)));
    assert_eq!(
        model.options().fields().to_query(),
        "puzzle=hanoi&n=5&step=20&panels=bits"
    );
    assert!(errors(&model).is_empty());
}
