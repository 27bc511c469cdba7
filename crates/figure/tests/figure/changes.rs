//! The part of a picture that must be painted again from one shot to the next.

use crate::figure;
use anystep_figure::{Camera, Survey};

#[test]
fn a_flight_repaints_only_the_board_and_a_standstill_nothing() {
    let board = figure("n=3&caption=none&step=1").size().height;
    let figure = figure("n=3&panels=tree,code,calls&range=0..1");
    let mut camera = Camera::new(&figure).unwrap();
    let shots = figure.shots().unwrap();
    let drawings: Vec<_> = shots
        .iter()
        .map(|shot| camera.take(shot).unwrap())
        .collect();
    let mut survey = Survey::default();
    drawings.iter().for_each(|drawing| survey.add(drawing));
    let layout = survey.layout();

    let new_move = layout.difference(&drawings[0], &drawings[1]).unwrap();
    assert!(new_move.bottom() > board + 200.0);
    let in_flight = layout.difference(&drawings[7], &drawings[8]).unwrap();
    assert!(in_flight.bottom() < board + 20.0);
    let again = camera.take(&shots[0]).unwrap();
    assert_eq!(layout.difference(&drawings[0], &again), None);
}
