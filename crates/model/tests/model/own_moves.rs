//! Playing someone's own moves.

use crate::{errors, open, position, run_frames, step, transport};
use anystep_model::{Action, Advice, Model, TransportAction};
use anystep_solver::{Field, Fields, Move, Peg};

fn set_moves(model: &mut Model, moves: &str) {
    model.apply(Action::Configure {
        fields: Fields::from_query(&format!("n=3&moves={moves}")).into(),
        set: vec![Field::Moves],
    });
}

#[test]
fn playback_stops_before_the_illegal_move_and_shows_it_refused() {
    let mut model = open("n=3&labels=1,2,3&moves=AC+AB+AB+CB&speed=10");
    assert_eq!(
        model.outcome().unwrap().text,
        "Move 3 of this list breaks a rule."
    );
    assert!(!model.board().unwrap().marks.is_refused);
    transport(&mut model, TransportAction::Play);
    run_frames(&mut model, 60);
    assert_eq!((step(&model), position(&model)), ("2".into(), "CBA".into()));
    assert_eq!(
        model.outcome().unwrap().text,
        "Move 3, 1 → 2, is refused. Disk 3 cannot go on the smaller disk 2."
    );
    let marks = model.board().unwrap().marks;
    assert!(marks.is_refused);
    assert_eq!(
        marks.proposed,
        Some(Move::Disk {
            disk: 3,
            from: Peg::A,
            to: Peg::B
        })
    );
}

#[test]
fn a_legal_list_says_whether_it_reaches_the_goal() {
    let outcome = |query| open(query).outcome().map(|view| view.text);
    assert_eq!(
        outcome("n=1&moves=AB+BC").unwrap(),
        "These moves reach the goal."
    );
    assert_eq!(
        outcome("n=1&moves=AB").unwrap(),
        "These moves do not reach the goal."
    );
    assert_eq!(outcome("n=1"), None);
    let unfinished = open("puzzle=stones&n=4&moves=4+8&step=end");
    assert_eq!(unfinished.board().unwrap().marks.remainders, None);
}

#[test]
fn other_moves_start_again_and_bad_ones_leave_the_picture() {
    let mut model = open("n=3&moves=AB+AC");
    transport(&mut model, TransportAction::Last);
    set_moves(&mut model, "AB,+ac");
    assert_eq!(step(&model), "2");
    set_moves(&mut model, "AB+AX");
    assert_eq!((position(&model), errors(&model).len()), ("BCA".into(), 1));
    set_moves(&mut model, "");
    assert_eq!((step(&model), errors(&model).len()), ("0".into(), 0));
    assert_eq!(model.solution().total().to_string(), "7");
}

#[test]
fn a_reader_who_takes_over_gets_hints_from_the_real_solution() {
    let model = open("puzzle=stones&n=4&moves=4&step=1&mode=try");
    let Some(Advice::Follow(hint) | Advice::Shortest(hint)) = model.attempt().unwrap().advice()
    else {
        panic!("no move was advised");
    };
    assert_eq!(hint, Move::Pair { from: 8, to: 4 });
}
