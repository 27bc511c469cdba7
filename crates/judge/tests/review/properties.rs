//! What holds for outputs made at random, from fixed seeds.

use crate::program::{BUGS, Dice, Style, review, review_for, shown, styles, true_verdict};
use anystep_judge::Document;
use anystep_judge::review::{Assignment, Reviewer, Verdict};
use anystep_solver::{Lang, Peg};

const PEGS: [&str; 9] = [
    "A,B,C",
    "a,b,c",
    "1,2,3",
    "0,1,2",
    "left,mid,right",
    "T1,T2,T3",
    "甲,乙,丙",
    "S,H,E",
    "oak,elm,ash",
];
const LEADS: [&str; 9] = [
    "",
    "{d} ",
    "{s}. ",
    "Move disk {d} ",
    "disk{d0}:",
    "[{s}|{db}] ",
    "第{s}步",
    "{indent}zug ",
    "{ord}: ",
];
const ROUTES: [&str; 11] = [
    "{f} {t}",
    "{f}->{t}",
    "from {f} to {t}",
    "to {t} from {f}",
    "{t} <= {f}",
    "({f},{t})",
    "{f} ({v}) {t}",
    "从{f}到{t}",
    "{f} zo {t} ko {v}",
    "{f}~{d}~{t}",
    "{t} gets {f}",
];
const ENDS: [&str; 6] = [
    "\\n",
    ".\\n",
    "\\r\\n",
    "\\n\\n",
    "; ",
    " [{a}] [{b}] [{c}]\\n",
];
const MARGINS: [&str; 10] = [
    "",
    "",
    "{total}\\n",
    "{n}\\n",
    "How many? ",
    "n = {n}, from A to C\\n",
    "{n} {total}\\n",
    "Total: {total} moves\\n",
    "1 2 3\\n",
    "Press any key to continue . . .\\n",
];
const DEBUGGING: [&str; 8] = [
    "",
    "",
    "",
    "",
    "¦call=hanoi({d}, {f}, {t}, {v})\\n",
    "¦call=n={d}\\n",
    "¦return=done {d} {f}\\n",
    "¦base=the top one: {f} => {t}\\n",
];

fn random_style(dice: &mut Dice) -> Style {
    let each = [*dice.pick(&LEADS), *dice.pick(&ROUTES), *dice.pick(&ENDS)].concat();
    let fields = [
        *dice.pick(&PEGS),
        *dice.pick(&MARGINS),
        &each,
        // After the list, an n alone on its line would be a wrong total.
        Some(*dice.pick(&MARGINS))
            .filter(|&margin| margin != "{n}\\n")
            .unwrap_or_default(),
    ];
    Style::parse((fields.join("¦") + *dice.pick(&DEBUGGING)).leak())
}

#[test]
fn a_right_list_is_never_called_wrong() {
    const CASES: usize = 1000;
    let mut dice = Dice(13);
    let mut read = 0;
    let mut misjudged = Vec::new();
    for _ in 0..CASES {
        let style = random_style(&mut dice);
        let n = 1 + dice.below(5);
        let review = review(&style.run(n, None).text);
        match review.verdict() {
            Verdict::Right => read += 1,
            Verdict::Unreadable => {}
            verdict => misjudged.push(format!(
                "{verdict:?} for n = {n}: {}, read as {}",
                style.source,
                shown(&review)
            )),
        }
    }
    println!("{read} of {CASES} read");
    assert!(misjudged.is_empty(), "{misjudged:#?}");
    assert!(100 * read >= 70 * CASES);
}

#[test]
fn one_reworded_move_does_not_make_a_list_wrong() {
    let mut dice = Dice(14);
    let style = Style::parse("A,B,C¦n? 4\\n¦Move disk {d} from {f} to {t}\\n¦Done");
    for number in 1..=15 {
        let mut lines: Vec<String> = style.run(4, None).text.lines().map(String::from).collect();
        let (old, new) = *dice.pick(&[
            (" to ", " over to "),
            (" from ", " off"),
            ("Move disk", "Lastly"),
            (" to ", " t"),
        ]);
        lines[number] = lines[number].replace(old, new);
        let verdict = review(lines.join("\n")).verdict();
        assert!(
            matches!(verdict, Verdict::Right | Verdict::Unreadable),
            "{lines:#?}"
        );
    }
}

#[test]
fn an_edited_list_gets_the_verdict_of_the_rules() {
    let mut dice = Dice(15);
    for _ in 0..100 {
        let n = 3 + dice.below(3);
        let mut moves = Style::parse("A,B,C¦¦¦").run(n, None).moves;
        let at = dice.below(moves.len() - 1);
        match dice.below(4) {
            0 => drop(moves.remove(at)),
            1 => moves.swap(at, at + 1),
            2 => moves[at][1] = 3 - moves[at][0] - moves[at][1],
            _ => drop(moves.splice(at..at, [moves[at], [moves[at][1], moves[at][0]]])),
        }
        let forms: [fn(&[usize; 2]) -> String; 2] = [
            |[from, to]| format!("{} {}\n", from + 1, to + 1),
            |[from, to]| format!("from rod {from} to rod {to}\n"),
        ];
        let text: String = moves.iter().map(dice.pick(&forms)).collect();
        let assignment = Assignment {
            n: Some(n as u32),
            to: None,
        };
        assert_eq!(
            review_for(&text, assignment).verdict(),
            true_verdict(n, &moves),
            "{text}"
        );
        assert_ne!(review(&text).verdict(), Verdict::Right, "{text}");
    }
}

#[test]
fn no_mutation_reaches_a_panic() {
    let mut dice = Dice(16);
    let styles = styles();
    let rows =
        "step 0:○○○○●●●●--\nstep 1:○○○--●●●○●\n○○○●○●●--●\n○--●○●●○○●\n○●○●○●--○●\n--○●○●○●○●";
    let splinters = [
        "\n",
        " ",
        "0",
        "4294967296",
        "\x1B[",
        "\0",
        "é",
        "柱",
        "[",
        "]",
        "A",
        "->",
        "\r",
        "|",
        ":",
        "--",
    ];
    for _ in 0..400 {
        let bug = BUGS.get(dice.below(2 * BUGS.len())).copied();
        let text = if dice.below(8) == 0 {
            rows.to_owned()
        } else {
            dice.pick(&styles).run(1 + dice.below(3), bug).text
        };
        let mut bytes = text.into_bytes();
        for _ in 0..1 + dice.below(5) {
            let start = dice.below(bytes.len() + 1);
            let end = bytes.len().min(start + dice.below(12));
            let patch = match dice.below(4) {
                0 => Vec::new(),
                1 => bytes[start..end].repeat(3),
                2 => vec![dice.below(256) as u8],
                _ => dice.pick(&splinters).as_bytes().to_vec(),
            };
            bytes.splice(start..end, patch);
        }
        let assignment = Assignment {
            n: *dice.pick(&[None, None, Some(0), Some(3), Some(64), Some(u32::MAX)]),
            to: *dice.pick(&[None, Some(Peg::A), Some(Peg::B), Some(Peg::C)]),
        };
        let reading = (dice.below(3) == 0).then(|| dice.below(4));
        let review =
            Reviewer::new(&Document::decode_beginning(bytes), assignment, reading).finish();
        assert!(!review.runs.is_empty() || !review.remarks(Lang::En).is_empty());
        for run in &review.runs {
            assert!(!run.headline(Lang::En).is_empty());
            for number in 1..=run.move_count() {
                assert!(!review.quote(run.range_of(number).unwrap()).is_empty());
            }
        }
    }
}
