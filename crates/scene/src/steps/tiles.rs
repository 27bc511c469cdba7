//! A step of the towers, as a small board under its number.

use super::style::{Layer, NUMBER_SIZE, highlight, number};
use super::transform::Transform;
use crate::canvas::Canvas;
use crate::{Anchor, Area, Colour, Picture, Point, Shape, Size, text_width};
use anystep_solver::{Peg, PegNames, Step};

/// The margin beside the board, as a share of the tile's width.
const MARGIN_SHARE: f32 = 0.05;
/// The room above the board.
const NUMBER_ROOM: f32 = 17.0;
const NUMBER_START: Point = Point::new(7.0, 11.0);
/// The room under the board.
const NAME_ROOM: f32 = 14.0;
const NAME_SIZE: f32 = 10.0;
/// A smaller board is drawn at this size, and shrunk.
const SMALLEST_BOARD: Size = Size {
    width: 64.0,
    height: 40.0,
};
/// Up to this size, the towers are a thumbnail with no words of its own.
const LARGEST_BOARD: Size = Size {
    width: 196.0,
    height: 80.0,
};
/// A longer number fits no tile, and takes long to spell.
const MOST_BITS_IN_FULL: u32 = 128;
const GROUP: u32 = 1000;

pub fn draw(step: &Step, picture: &Picture, is_highlighted: bool, size: Size) -> Vec<Shape> {
    let mut canvas = Canvas::default();
    if is_highlighted {
        let centre = Point::new(size.width / 2.0, size.height / 2.0);
        let tile = Area::around(centre, size.width, size.height);
        canvas.add(Layer::Highlight.key(0), highlight(tile));
    }
    let text = number_within(step, size.width - NUMBER_START.x);
    let label = number(NUMBER_START, text, is_highlighted).anchored(Anchor::Start);
    canvas.add(Layer::Number.key(0), label);

    let width = (size.width * (1.0 - 2.0 * MARGIN_SHARE)).clamp(1.0, LARGEST_BOARD.width);
    let height = (size.height - NUMBER_ROOM - NAME_ROOM).clamp(1.0, LARGEST_BOARD.height);
    let scale = (width / SMALLEST_BOARD.width)
        .min(height / SMALLEST_BOARD.height)
        .min(1.0);
    let board = picture.draw(Size {
        width: width / scale,
        height: (height / scale).min(LARGEST_BOARD.height),
    });
    let transform = Transform {
        scale,
        origin: Point::new((size.width - width) / 2.0, NUMBER_ROOM),
    };
    let pegs: Vec<f32> = board
        .targets
        .iter()
        .map(|peg| transform.point(peg.area.centre()).x)
        .collect();
    for (index, shape) in (0..).zip(board.shapes) {
        canvas.add(
            Layer::Cell.key_by_geometry(index, &shape),
            transform.apply(shape),
        );
    }
    let names_y = NUMBER_ROOM + height + NAME_ROOM / 2.0 - 1.0;
    paint_names(&pegs, names_y, picture.names, &mut canvas);
    canvas.into_shapes()
}

/// Writes the names under the pegs at these places: whole if all fit, else short, and then as small as they must be.
fn paint_names(pegs: &[f32], y: f32, names: &PegNames, canvas: &mut Canvas) {
    let [first, second, ..] = *pegs else {
        return;
    };
    let each_peg = || (0..pegs.len() as u8).map(Peg);
    let largest_size = |names: &[&str]| {
        let widths = names.iter().map(|name| text_width(name, 1.0));
        widths.fold(NAME_SIZE, |size, width| size.min((second - first) / width))
    };
    let mut written: Vec<&str> = each_peg().map(|peg| names.of(peg)).collect();
    if largest_size(&written) < NAME_SIZE {
        written = each_peg().map(|peg| names.short(peg)).collect();
    }
    let font_size = largest_size(&written);
    for (index, (&x, name)) in (0..).zip(pegs.iter().zip(written)) {
        let name = Shape::label(Point::new(x, y), font_size, name.to_owned());
        canvas.add(Layer::Note.key(index), name.filled(Colour::MUTED));
    }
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
