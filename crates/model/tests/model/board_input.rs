//! Taps, drags and keys make the moves that the reader means.

use crate::{act, choose, open, position, status};
use anystep_model::view::StatusTone;
use anystep_model::{AttemptAction, Model};
use anystep_scene::{Colour, Hit, Point, Size, Touched};
use anystep_solver::Direction;

const PRESSED_AT: Point = Point { x: 50.0, y: 90.0 };
const BESIDE: Point = Point { x: 250.0, y: 90.0 };
const ABOVE: Point = Point { x: 50.0, y: 10.0 };

fn on(spot: u32, touched: Touched) -> Hit {
    Hit { spot, touched }
}

fn stone(cell: u32, is_near_left_edge: bool) -> Hit {
    on(cell, Touched::Area { is_near_left_edge })
}

fn drag(model: &mut Model, from: Hit, over: Point, to: u32) {
    act(model, AttemptAction::Press(from, PRESSED_AT));
    act(model, AttemptAction::Drag(over));
    act(model, AttemptAction::Release(Some(to)));
}

fn tap(model: &mut Model, hit: Hit) {
    drag(model, hit, PRESSED_AT.moved(3.0, 0.0), hit.spot);
}

fn held(model: &Model) -> Option<u32> {
    Some(model.attempt().unwrap().held()?.spot)
}

#[test]
fn a_tap_picks_up_a_second_puts_back_and_a_drag_moves() {
    let mut model = open("n=3&mode=try");
    for held_afterwards in [Some(0), None, Some(0)] {
        tap(&mut model, on(0, Touched::Disk(3)));
        assert_eq!(held(&model), held_afterwards);
    }
    drag(&mut model, on(0, Touched::Disk(1)), BESIDE, 2);
    assert_eq!(held(&model), None);
    assert_eq!(position(&model), "CAA");
}

#[test]
fn dragging_a_buried_disk_is_refused_with_the_reason() {
    let mut model = open("n=3&mode=try");
    drag(&mut model, on(0, Touched::Disk(3)), BESIDE, 2);
    assert_eq!(position(&model), "AAA");
    assert_eq!(
        status(&model),
        "Disk 3 is not the top disk of peg A. Move the smaller ones off it first."
    );
}

#[test]
fn only_a_piece_or_a_sideways_drag_takes_the_gesture() {
    let mut model = open("n=3&mode=try");
    for (touched, is_claimed) in [(Touched::Disk(1), true), (Touched::Nothing, false)] {
        act(&mut model, AttemptAction::Press(on(0, touched), PRESSED_AT));
        assert_eq!(
            model.board().unwrap().input.unwrap().claims_gesture,
            is_claimed
        );
    }
    drag(&mut model, on(0, Touched::Nothing), ABOVE, 1);
    assert_eq!((position(&model).as_str(), held(&model)), ("AAA", None));
    drag(&mut model, on(0, Touched::Nothing), BESIDE, 1);
    assert_eq!(position(&model), "BAA");
}

#[test]
fn a_scroll_leaves_a_tapped_disk_in_hand() {
    let mut model = open("n=3&mode=try");
    tap(&mut model, on(0, Touched::Disk(1)));
    act(
        &mut model,
        AttemptAction::Press(on(2, Touched::Nothing), PRESSED_AT),
    );
    act(&mut model, AttemptAction::Abandon);
    assert_eq!((position(&model).as_str(), held(&model)), ("AAA", Some(0)));
}

#[test]
fn two_stones_in_either_order_and_then_the_gap_move_that_pair() {
    for cells in [[4, 5], [5, 4]] {
        for edges in [[false, false], [false, true], [true, false], [true, true]] {
            let mut model = open("puzzle=stones&n=4&mode=try");
            tap(&mut model, stone(cells[0], edges[0]));
            tap(&mut model, stone(cells[1], edges[1]));
            assert_eq!(status(&model), "Holding cells 4–5. Choose where to put it.");
            tap(&mut model, stone(10, false));
            assert_eq!(position(&model), "ooo--***o*");
        }
    }
}

#[test]
fn both_sides_of_a_join_offer_and_drag_the_same_pair() {
    for hit in [stone(4, false), stone(5, true)] {
        let mut model = open("puzzle=stones&n=4&mode=try");
        act(&mut model, AttemptAction::Hover(Some(hit)));
        assert_eq!(model.board().unwrap().marks.offered_pair, Some(4));
        drag(&mut model, hit, BESIDE, 9);
        assert_eq!(position(&model), "ooo--***o*");
    }
}

#[test]
fn either_cell_of_the_gap_takes_a_pair_and_another_stone_changes_it() {
    let mut model = open("puzzle=stones&n=4&mode=try");
    choose(&mut model, &[8]);
    assert_eq!(status(&model), "Holding cells 7–8. Choose where to put it.");
    choose(&mut model, &[9]);
    assert!(status(&model).contains("no sliding"));
    choose(&mut model, &[1, 4, 10]);
    assert_eq!(position(&model), "ooo--***o*");
}

#[test]
fn the_keyboard_is_called_to_the_chosen_peg_and_to_a_hinted_disk() {
    let mut model = open("n=3&step=4&mode=try");
    let input = |model: &Model| model.board().unwrap().input.unwrap();
    act(&mut model, AttemptAction::Hint);
    assert_eq!((input(&model).cursor, input(&model).focus_requests), (1, 1));
    choose(&mut model, &[1]);
    act(&mut model, AttemptAction::MoveCursor(Direction::Forward));
    assert_eq!((input(&model).cursor, input(&model).focus_requests), (2, 3));
}

#[test]
fn the_last_two_stones_that_were_tapped_are_the_pair() {
    let mut model = open("puzzle=stones&n=5&mode=try");
    for cell in [3, 4, 5, 11] {
        tap(&mut model, stone(cell, false));
    }
    assert_eq!(position(&model), "ooo--*****oo");
}

#[test]
fn a_refused_move_leaves_no_arrow_of_the_move_before() {
    let size = Size {
        width: 640.0,
        height: 200.0,
    };
    for (query, refused) in [
        ("puzzle=stones&n=5&mode=try&attempt=5", [3, 5]),
        ("n=3&mode=try&attempt=AC", [0, 2]),
    ] {
        let mut model = open(query);
        let has_arrow = |model: &Model| {
            let shapes = model.board().unwrap().draw(size).shapes;
            shapes.iter().any(|shape| {
                let colour = shape.stroke.map(|stroke| stroke.colour);
                shape.tag() == "path"
                    && [Some(Colour::ACCENT), Some(Colour::ERROR)].contains(&colour)
            })
        };
        assert!(has_arrow(&model), "{query}");
        choose(&mut model, &refused);
        assert_eq!(
            model.attempt_view().unwrap().status.tone,
            StatusTone::Refusal
        );
        assert!(!has_arrow(&model), "{query}");
    }
}

#[test]
fn a_drag_while_watching_takes_over_once_the_piece_is_dropped() {
    let mut model = open("n=3&step=4");
    act(
        &mut model,
        AttemptAction::Press(on(1, Touched::Disk(1)), PRESSED_AT),
    );
    act(&mut model, AttemptAction::Drag(BESIDE));
    assert!(model.attempt().is_none());
    assert_eq!(model.board().unwrap().marks.held.unwrap().spot, 1);
    act(&mut model, AttemptAction::Release(Some(2)));
    assert_eq!(position(&model), "CBC");
    assert_eq!(model.takeover().unwrap(), "You took over at step 4.");

    let mut model = open("puzzle=stones&n=4");
    drag(&mut model, stone(4, false), BESIDE, 9);
    assert_eq!(position(&model), "ooo--***o*");
}

#[test]
fn a_tap_a_scroll_or_a_piece_put_back_leaves_the_reader_watching() {
    let mut model = open("n=3");
    let top = on(0, Touched::Disk(1));
    tap(&mut model, top);
    assert!(model.board().unwrap().takeover.unwrap().hint.is_some());
    assert!(model.follower().is_none());
    drag(&mut model, top, BESIDE, 0);
    drag(&mut model, on(0, Touched::Nothing), BESIDE, 2);
    act(&mut model, AttemptAction::Press(top, PRESSED_AT));
    act(&mut model, AttemptAction::Drag(ABOVE));
    act(&mut model, AttemptAction::Abandon);
    assert!(model.attempt().is_none() && model.board().unwrap().marks.held.is_none());

    let mut quiet = open("n=3&ui=minimal");
    drag(&mut quiet, top, BESIDE, 2);
    assert!(quiet.attempt().is_none());
}

#[test]
fn undo_returns_to_the_attempt_that_a_drag_replaced() {
    let mut model = open("n=3&step=4&attempt=from0,AB,AC");
    drag(&mut model, on(1, Touched::Disk(1)), BESIDE, 0);
    for (action, expected) in [
        (AttemptAction::Undo, "BBC"),
        (AttemptAction::Undo, "BCA"),
        (AttemptAction::Redo, "BBC"),
        (AttemptAction::Redo, "ABC"),
    ] {
        act(&mut model, action);
        assert_eq!(position(&model), expected);
    }
}
