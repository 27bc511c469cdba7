//! The step in binary. A run of equal bits is one stack, drawn as one bar that begins with its peg's name.

use super::style::{BODY, HELP};
use crate::section_builder::{Layer, SectionBuilder};
use crate::text::TextStyle;
use anystep_model::view::{Bit, BitsView};
use anystep_scene::{Anchor, Area, Colour, Font, Point, Shape, Tone, count};
use anystep_solver::{Lang, Peg, PegNames};
use anystep_words::{self as words, say};

/// How large the bits are drawn.
#[derive(Clone, Copy)]
struct BitGrid {
    columns: usize,
    width: f32,
    height: f32,
    digit_size: f32,
}

const ROOMY: BitGrid = BitGrid {
    columns: 16,
    width: 38.0,
    height: 56.0,
    digit_size: 18.0,
};
const NARROW: BitGrid = BitGrid {
    columns: 32,
    width: 19.0,
    height: 46.0,
    digit_size: 14.0,
};
/// This grid is for disks whose numbers do not fit a narrow bit.
const LOW: BitGrid = BitGrid {
    columns: ROOMY.columns,
    width: ROOMY.width,
    ..NARROW
};
const LARGEST_NARROW_DISK: u32 = 99;

const NUMBER: TextStyle = TextStyle::plain(9.0, Colour::MUTED).anchored(Anchor::Middle);
const PEG: TextStyle = TextStyle::plain(11.0, Colour::TEXT)
    .anchored(Anchor::Middle)
    .in_font(Font::Bold);
/// The distances from a bit's top to the middle of its peg's name, and from its bottom to that of its disk.
const PEG_DROP: f32 = 10.0;
const DISK_LIFT: f32 = 8.0;
const DISK_HEIGHT: f32 = 12.0;
const DISK_RADIUS: f32 = 3.0;
/// The share of a bit's width.
const DISK_WIDTH: f32 = 0.88;
const BAR_HEIGHT: f32 = 2.0;
/// The space before the first bit of a stack, and between two rows.
const STACK_GAP: f32 = 3.0;
const TEXT_GAP: f32 = 8.0;

pub fn draw(view: &BitsView, names: &PegNames, lang: Lang, room: f32) -> Vec<Shape> {
    let mut builder = SectionBuilder::new(room);
    let mut y = 0.0;
    if let Some(target) = view.target {
        let rule = say!(
            lang,
            words::panel::BITS_PEGS,
            start = names.of(Peg::A),
            target = names.of(target)
        );
        y = builder.write(Layer::Static, Point::default(), builder.width, BODY, &rule) + TEXT_GAP;
    }

    let grid = match view.disks {
        disks if disks as usize <= ROOMY.columns => ROOMY,
        ..=LARGEST_NARROW_DISK => NARROW,
        _ => LOW,
    };
    // A narrow picture halves the rows, which keeps the powers of two in their columns.
    let mut columns = grid.columns;
    while columns.min(view.bits.len()) as f32 * grid.width > room {
        columns /= 2;
    }
    let left = (room - columns.min(view.bits.len()) as f32 * grid.width) / 2.0;
    for row in view.bits.chunks(columns) {
        for (column, bit) in row.iter().enumerate() {
            let gap = if bit.stack_on.is_some() {
                STACK_GAP
            } else {
                0.0
            };
            let area = Area {
                x: left + column as f32 * grid.width + gap,
                y,
                width: grid.width - gap,
                height: grid.height,
            };
            let has_moved = view.moved == Some(bit.disk);
            draw_bit(&mut builder, bit, has_moved, area, grid.digit_size, names);
            draw_disk(&mut builder, bit.disk, view.disks, area);
        }
        y += grid.height + STACK_GAP;
    }

    let mut at = Point::new(0.0, y - STACK_GAP + TEXT_GAP);
    at.y = builder.write(
        Layer::Static,
        at,
        builder.width,
        HELP,
        words::panel::BITS_HELP.get(lang),
    );
    if view.last_page() > 0 {
        let shown = view.shown();
        let status = say!(
            lang,
            words::panel::BIT_GROUP,
            largest = count(shown.last),
            smallest = count(shown.first),
            total = count(view.disks),
        );
        builder.write(Layer::Dynamic, at, builder.width, HELP, &status);
    }
    builder.into_shapes()
}

fn draw_bit(
    builder: &mut SectionBuilder,
    bit: &Bit,
    has_moved: bool,
    area: Area,
    digit_size: f32,
    names: &PegNames,
) {
    let ground = if has_moved {
        Colour::ACCENT
    } else if bit.is_set {
        Colour::HIGHLIGHT
    } else {
        Colour::SURFACE
    };
    let bar = Area {
        height: BAR_HEIGHT,
        ..area
    };
    builder.add(Layer::Background, Shape::rect(area, 0.0).filled(ground));
    builder.add(Layer::Badge, Shape::rect(bar, 0.0).filled(Colour::MUTED));

    let mut write = |layer, style: TextStyle, y, text: &str| {
        let colour = if has_moved {
            Colour::BACKGROUND
        } else {
            style.colour
        };
        let middle = Point::new(area.centre().x, y);
        builder.add(layer, style.in_colour(colour).label(middle, text));
    };
    let digit = TextStyle::plain(digit_size, Colour::TEXT).anchored(Anchor::Middle);
    write(
        Layer::Static,
        digit,
        area.centre().y,
        if bit.is_set { "1" } else { "0" },
    );
    if let Some(peg) = bit.stack_on {
        let name = names.short(peg);
        let size = PEG.size * (area.width / PEG.width(name)).min(1.0);
        write(
            Layer::Dynamic,
            TextStyle { size, ..PEG },
            area.y + PEG_DROP,
            name,
        );
    }
}

/// The bit's disk, in its own colour.
fn draw_disk(builder: &mut SectionBuilder, disk: u32, disks: u32, bit: Area) {
    let tone = Tone::of(disk, disks);
    let centre = bit.foot().moved(0.0, -DISK_LIFT);
    let area = Area::around(centre, bit.width * DISK_WIDTH, DISK_HEIGHT);
    builder.add(
        Layer::Badge,
        Shape::rect(area, DISK_RADIUS).filled(tone.fill()),
    );
    builder.add(
        Layer::Static,
        NUMBER
            .in_colour(tone.ink())
            .label(centre, &disk.to_string()),
    );
}
