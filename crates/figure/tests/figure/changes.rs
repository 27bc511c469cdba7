//! The part of a picture that must be painted again from one frame to the next.

use crate::figure;
use anystep_figure::{LayoutBuilder, Renderer};

#[test]
fn a_flight_repaints_only_the_board_and_a_standstill_nothing() {
    let board = figure("n=3&caption=none&step=1").size().height;
    let figure = figure("n=3&panels=tree,code,calls&range=0..1");
    let mut renderer = Renderer::new(&figure).unwrap();
    let frames = figure.animation_frames().unwrap();
    let drawings: Vec<_> = frames
        .iter()
        .map(|frame| renderer.render(frame).unwrap())
        .collect();
    let mut layout_builder = LayoutBuilder::new(&figure);
    drawings
        .iter()
        .for_each(|drawing| layout_builder.add(drawing));
    let layout = layout_builder.layout();

    let new_move = layout.difference(&drawings[0], &drawings[1]).unwrap();
    assert!(new_move.bottom() > board + 200.0);
    let in_flight = layout.difference(&drawings[7], &drawings[8]).unwrap();
    assert!(in_flight.bottom() < board + 20.0);
    let again = renderer.render(&frames[0]).unwrap();
    assert_eq!(layout.difference(&drawings[0], &again), None);
}
