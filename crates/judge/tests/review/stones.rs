//! Rows of stones, against the solver's own.

use crate::program::review;
use anystep_judge::review::{Action, Puzzle, Remark, Verdict};
use anystep_solver::{Field, Fields, Illegal, Spec, parse_step};

fn rows(puzzle: &str, n: u32) -> Vec<String> {
    let fields = Fields::default()
        .with(Field::Puzzle, puzzle)
        .with(Field::N, &n.to_string());
    let puzzle = Spec::parse(&fields).unwrap().puzzle();
    let steps = (0..).map_while(|step: u32| parse_step(&step.to_string(), puzzle.total()).ok());
    steps
        .map(|step| puzzle.state_at(&step).unwrap().row().unwrap().to_string())
        .collect()
}

#[test]
fn every_solution_is_right_in_any_symbols() {
    let symbols = [
        ["o", "*", "-"],
        ["○", "●", "_"],
        ["W", "B", "."],
        ["0 ", "1 ", "_ "],
        ["白", "黑", "空"],
        ["o", "x", " "],
        ["'O', ", "'X', ", "'-', "],
    ];
    let prefixes: [fn(usize) -> String; 4] = [
        |_| String::new(),
        |step| format!("step{step:2}:"),
        |step| format!("第{step}步："),
        |step| format!("{step}) ["),
    ];
    for (puzzle, goal) in [
        ("stones", "stones"),
        ("stones-shortest", "stones"),
        ("stones-tait", "stones-tait"),
    ] {
        for n in [4, 7] {
            let rows = rows(puzzle, n);
            for (symbols, prefix) in symbols
                .iter()
                .flat_map(|symbols| prefixes.map(|prefix| (symbols, prefix)))
            {
                let spelt = |row: &String| {
                    row.chars()
                        .map(|cell| symbols["o*-".find(cell).unwrap()])
                        .collect::<String>()
                };
                let text: String = rows
                    .iter()
                    .enumerate()
                    .map(|(step, row)| prefix(step) + &spelt(row) + "\n")
                    .collect();
                let review = review(format!("n? {n}\n{text}"));
                let found = review.main_run().map(|run| {
                    (
                        run.verdict,
                        run.n,
                        run.move_count() as usize,
                        run.puzzle.clone(),
                    )
                });
                assert_eq!(
                    found,
                    Some((
                        Verdict::Right,
                        n,
                        rows.len() - 1,
                        Puzzle::Stones { name: goal }
                    )),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn moves_are_the_cells_that_are_left() {
    let review = review([rows("stones", 5), rows("stones", 4)].concat().join("\n"));
    let moves: Vec<Action> = review.main_run().unwrap().moves().collect();
    assert_eq!(
        (review.runs.len(), moves),
        (
            2,
            [[4, 9], [8, 4], [2, 8], [7, 2], [1, 7]]
                .map(|[from, to]| Action::Pair { from, to })
                .to_vec()
        )
    );
}

#[test]
fn wrong_rows_are_told_apart() {
    let right = rows("stones", 5);
    let illegal = |text: &str| {
        review(text)
            .main_run()
            .unwrap()
            .illegal
            .map(|illegal| (illegal.spot.line, illegal.rule))
    };
    assert_eq!(
        illegal(&[&right[..3], &right[4..]].concat().join("\n")),
        Some((4, None))
    );
    assert_eq!(
        illegal("oooo****--\noooo**--**"),
        Some((2, Some(Illegal::Slide)))
    );

    let misprint = review(&(right[..7].join("\n") + "\no*o*o*o*o*--"));
    let run = misprint.main_run().unwrap();
    assert_eq!(
        (run.verdict, &run.remarks[..]),
        (Verdict::Unfinished, &[Remark::GapOnRight][..])
    );
}

#[test]
fn cells_are_read_like_rows() {
    let cells = "4,5-->9,10\n8,9-->4,5\n2,3-->8,9\n7,8-->2,3\n1,2-->7,8";
    for text in [
        cells.to_owned(),
        cells.replace("-->", " -> "),
        cells
            .replace("-->", ") to (")
            .replace('\n', ")\n(")
            .replacen('4', "(4", 1)
            + ")",
    ] {
        let review = review(&text);
        assert_eq!(review.verdict(), Verdict::Right, "{text}");
        assert_eq!(review.main_run().unwrap().n, 4);
    }
    assert_eq!(
        review(cells.replace("2,3-->8,9\n", "")).verdict(),
        Verdict::Illegal
    );
    assert_eq!(
        review(cells.replace("\n1,2-->7,8", "")).verdict(),
        Verdict::Unfinished
    );
    assert_ne!(
        review(cells.replace("2,3-->8,9", "2,4-->8,9")).verdict(),
        Verdict::Right
    );
}
