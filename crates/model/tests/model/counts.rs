//! The counts panel.

use anystep_model::view::{CountLine, CountTable, CountsView};
use anystep_solver::{CATALOGUE, Fields, Lang, Panel, PegNames, Spec};

fn view(query: &str) -> Option<CountsView> {
    let spec = Spec::parse(&Fields::from_query(query)).unwrap();
    CountsView::new(&spec, &PegNames::LETTERS, Lang::En)
}

fn lines(table: &CountTable) -> Vec<String> {
    let text = |line: &CountLine| match line {
        CountLine::Fold(text) => text.clone(),
        CountLine::Row(row) => {
            let note = row.note.as_ref().map(|note| format!(" ({note})"));
            format!(
                "{}: {}{}",
                row.key,
                row.pieces.join(" "),
                note.unwrap_or_default()
            )
        }
    };
    table.lines.iter().map(text).collect()
}

fn tables(query: &str) -> Vec<Vec<String>> {
    view(query).unwrap().tables.iter().map(lines).collect()
}

#[test]
fn each_puzzle_shows_its_recurrence_in_numbers() {
    for (query, last) in [
        ("n=0", "0: 0"),
        ("n=1", "1: 1"),
        ("n=5", "5: 31 = 15 + 1 + 15"),
        ("puzzle=hanoi-adjacent&n=3", "3: 26 = 8 + 1 + 8 + 1 + 8"),
        (
            "puzzle=hanoi-cyclic&n=4",
            "4: 59 = 21 + 1 + 15 + 1 + 21 (43)",
        ),
        ("puzzle=hanoi-cyclic&n=4&to=B", "4: 43 = 21 + 1 + 21 (59)"),
        ("puzzle=hanoi-multipeg&n=6", "6: 17 = 5 + 7 + 5 (3)"),
        ("puzzle=stones&n=4", "4: 5"),
        ("puzzle=stones&n=6", "6: 9 = 2 + 7"),
        ("puzzle=stones-tait&n=9", "9: 9 = 2 + 5 + 2"),
        ("puzzle=stones-shortest&n=12", "12: 13 = 4 + 5 + 4"),
    ] {
        assert_eq!(tables(query)[0].last().unwrap(), last, "{query}");
    }
}

#[test]
fn more_pegs_show_each_choice_and_every_least() {
    assert_eq!(
        tables("puzzle=hanoi-multipeg&n=5")[1..],
        [
            vec![
                "1: 17 = 1 + 15 + 1",
                "2: 13 = 3 + 7 + 3 (as few)",
                "3: 13 = 5 + 3 + 5 (least)",
                "4: 19 = 9 + 1 + 9"
            ],
            vec!["1: 4", "2: 4", "3: 2", "4: 2", "5: 1"]
        ]
    );
}

#[test]
fn a_long_table_is_folded_and_accounts_for_every_row() {
    assert_eq!(tables("n=12")[0].len(), 12);
    assert_eq!(
        tables("puzzle=stones&n=100000")[0][4..],
        [
            "8: 13 = 2 + 11",
            "99,990 more sizes",
            "99999: 199,995 = 2 + 199,993",
            "100000: 199,997 = 2 + 199,995"
        ]
    );
    for kind in CATALOGUE {
        let n = kind.family.sizes().last;
        let view = view(&format!("puzzle={}&n={n}", kind.name));
        assert_eq!(view.is_some(), kind.panels.contains(&Panel::Counts));
        for table in view.into_iter().flat_map(|view| view.tables) {
            assert!(table.lines.len() <= 12, "{}", kind.name);
            assert!(table.rows().last().unwrap().key >= n - 1, "{}", kind.name);
        }
    }
}
