//! The steps panel, and the labels under the slider.

use crate::open;
use anystep_model::{Model, Surroundings};
use anystep_scene::Size;
use anystep_solver::{Direction, Fields, Lang, Panel};

const PANEL: Size = Size {
    width: 640.0,
    height: 390.0,
};

#[test]
fn the_stones_have_usual_panels_of_their_own() {
    let surroundings = Surroundings {
        panels: &[Panel::Calls],
        stones_panels: &[Panel::Steps],
        ..Surroundings::default()
    };
    let panels = |query| {
        Model::new(&Fields::from_query(query), surroundings)
            .panels()
            .to_vec()
    };
    assert_eq!(panels("n=3"), [Panel::Calls]);
    assert_eq!(panels("puzzle=stones"), [Panel::Steps]);
    assert_eq!(panels("puzzle=stones&panels=code"), [Panel::Code]);
}

#[test]
fn keys_go_to_the_listed_steps_on_each_side() {
    let neighbours = |query| {
        let view = open(query).steps();
        [Direction::Back, Direction::Forward].map(|side| view.neighbour(side)?.to_u32())
    };
    assert_eq!(neighbours("n=3"), [None, Some(1)]);
    assert_eq!(neighbours("n=9&step=100"), [Some(99), Some(101)]);
    assert_eq!(neighbours("n=3&frames=0;3;4;7&step=4"), [Some(3), Some(7)]);
    assert_eq!(neighbours("n=3&frames=0;3;4;7&step=7"), [Some(4), None]);
}

#[test]
fn most_moves_leave_the_rows_as_they_are() {
    let mut looks: Vec<_> = (100..170)
        .map(|step| open(&format!("puzzle=stones&n=1000&step={step}")).steps())
        .map(|view| (view.layout(PANEL), view.list.entries))
        .collect();
    looks.dedup();
    assert!(looks.len() <= 11, "{}", looks.len());
}

#[test]
fn a_step_is_described_with_the_authors_names() {
    let view = open("n=2&labels=L,M,R").steps();
    let drawn = view
        .layout(PANEL)
        .draw(&*view.solution, &view.list.entries[1], false);
    assert_eq!(
        drawn.unwrap().description,
        "Step 1 (disk 1, L → M): L: 2; M: 1"
    );
}

#[test]
fn the_parts_labels_shorten_with_the_width() {
    let first_two = |query, width| {
        let model = open(query);
        let labels = model.parts().labels(width, model.peg_names(), Lang::En);
        [0, 1].map(|place| {
            labels[place]
                .as_ref()
                .map_or(String::new(), ToString::to_string)
        })
    };
    let named = "n=4&labels=Source,Auxiliary,Destination";
    assert_eq!(first_two(named, 700.0)[0], "3 disks · Source → Auxiliary");
    assert_eq!(first_two(named, 260.0), ["3 disks · S→A", "disk 4 · S→D"]);
    assert_eq!(first_two("puzzle=stones&n=19", 700.0)[0], "19 → 15 · pairs");
    assert_eq!(
        first_two("puzzle=stones&n=19", 240.0),
        ["19 · →15", "15 · →11"]
    );
    assert_eq!(
        first_two("puzzle=stones&n=100000", 240.0),
        ["100000 · →75001", ""]
    );
    assert_eq!(
        first_two("puzzle=stones&n=100000&step=60000", 240.0),
        ["", "75001 · →50002"]
    );
}

#[test]
fn with_blocks_the_hops_are_listed() {
    let spelled = |query: &str| {
        let entries = open(query).steps().list.entries;
        let words = entries
            .iter()
            .map(|entry| entry.step().map_or("…".to_owned(), ToString::to_string));
        words.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(spelled("n=4&block=3"), "0 7 8 15");
    assert_eq!(spelled("n=4&block=2&step=5"), "0 3 4 7 8 11 12 15");
    assert_eq!(spelled("n=4&block=2&range=1..9&step=1"), "1 3 4 7 8 9");
    assert_eq!(spelled("n=5&block=2"), "0 3 4 7 8 11 … 31");
    assert_eq!(spelled("n=5&block=2&step=16"), "0 … 15 16 19 20 … 31");
    assert_eq!(spelled("n=5&block=2&step=24"), "0 … 20 23 24 27 28 31");
    assert_eq!(spelled("n=4&block=3&frames=0..2"), "0 1 2");
    for step in 0..64 {
        assert_eq!(
            spelled(&format!("n=6&block=2&step={step}"))
                .split(' ')
                .count(),
            8
        );
    }
}
