//! A step of the towers, as a small board under its number.

use super::placing::Placing;
use super::{Layer, NUMBER_SIZE, light, number};
use crate::canvas::Canvas;
use crate::{Anchor, Area, Picture, Point, Shape, Size, text_width};
use anystep_solver::Step;

/// Between a tile's edge and its board.
const MARGIN: f32 = 3.0;
/// Above the board, for the number.
const NUMBER_ROOM: f32 = 16.0;
const NUMBER_CENTRE: Point = Point::new(8.0, 11.0);
/// A narrower board is drawn at this width, and shrunk.
const NARROWEST_BOARD: f32 = 120.0;
const LOWEST_BOARD: f32 = 60.0;
/// A longer number fits no tile, and takes long to spell.
const MOST_BITS_IN_FULL: u32 = 128;
const GROUP: u32 = 1000;

pub fn draw(step: &Step, picture: &Picture, is_lit: bool, size: Size) -> Vec<Shape> {
    let mut canvas = Canvas::default();
    if is_lit {
        let centre = Point::new(size.width / 2.0, size.height / 2.0);
        let tile = Area::around(centre, size.width, size.height);
        canvas.add(Layer::Light.key(0), light(tile));
    }
    let text = number_within(step, size.width - NUMBER_CENTRE.x - MARGIN);
    let label = number(NUMBER_CENTRE, text, is_lit).anchored(Anchor::Start);
    canvas.add(Layer::Number.key(0), label);

    let width = (size.width - 2.0 * MARGIN).max(1.0);
    let height = (size.height - NUMBER_ROOM - MARGIN).max(1.0);
    let scale = (width / NARROWEST_BOARD)
        .min(height / LOWEST_BOARD)
        .min(1.0);
    let board = picture.draw(Size {
        width: width / scale,
        height: height / scale,
    });
    let placing = Placing {
        scale,
        origin: Point::new(MARGIN, NUMBER_ROOM),
    };
    for (index, shape) in (0..).zip(board.shapes) {
        canvas.add(Layer::Cell.key_by_form(index, &shape), placing.of(shape));
    }
    canvas.into_shapes()
}

/// The whole number if it fits, or else its last digits, in which neighbouring steps differ.
fn number_within(step: &Step, width: f32) -> String {
    let fits = |text: &String| text_width(text, NUMBER_SIZE) <= width;
    let ones = step.remainder(GROUP);
    let thousands = step.remainder(GROUP * GROUP) / GROUP;
    let in_full = (step.bits() <= MOST_BITS_IN_FULL).then(|| step.grouped());
    in_full
        .filter(|text| fits(text) || *step < GROUP.into())
        .or_else(|| Some(format!("…{thousands:03},{ones:03}")).filter(fits))
        .unwrap_or_else(|| format!("…{ones:03}"))
}
