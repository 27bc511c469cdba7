//! The Sierpiński map, with its explanation beside it, or in a narrow picture under it.

use super::style::HELP;
use anystep_scene::{Canvas, Key, Map, Point, Shape};
use anystep_solver::{Lang, Towers};
use anystep_words::{self as words, say};

const HELP_LEFT: f32 = Map::SIZE.width + 30.0;
const LEAST_HELP_WIDTH: f32 = 150.0;

pub fn draw(map: &Map, towers: &Towers, lang: Lang, room: f32) -> Vec<Shape> {
    let mut shapes = map.backdrop().to_vec();
    shapes.push(map.dot(towers));
    let mut canvas = Canvas::over(shapes);

    let disks = say!(lang, words::timeline::DISKS, count = map.disks);
    let help = say!(lang, words::panel::MAP_HELP, disks);
    let is_beside = room - HELP_LEFT >= LEAST_HELP_WIDTH;
    let left = if is_beside { HELP_LEFT } else { 0.0 };
    let lines = HELP.wrap(&help, room - left);
    let top = if is_beside {
        (Map::SIZE.height - lines.len() as f32 * HELP.line_height()) / 2.0
    } else {
        Map::SIZE.height + HELP.line_height() / 2.0
    };
    for (number, line) in (0..).zip(lines) {
        let middle = Point::new(left, top + (number as f32 + 0.5) * HELP.line_height());
        canvas.add(Key::new(Key::TOP_LAYER, number), HELP.label(middle, line));
    }
    canvas.into_shapes()
}
