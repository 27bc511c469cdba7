//! The recurrence, and the tables of counts under it.

use super::style::HELP;
use crate::section_builder::{Layer, SectionBuilder};
use crate::text::TextStyle;
use anystep_model::view::{Columns, CountLine, CountRow, CountTable, CountsView};
use anystep_scene::{Anchor, Area, Colour, Font, Point, Shape, count};

const CELL: TextStyle = TextStyle::plain(CountTable::FONT_SIZE, Colour::TEXT);
const MUTED: TextStyle = CELL.in_colour(Colour::MUTED);
const LINE: f32 = CountTable::LINE_HEIGHT;
const PADDING: f32 = CountTable::PADDING;

pub fn draw(view: &CountsView, room: f32) -> Vec<Shape> {
    let mut builder = SectionBuilder::new(room);
    let mut y = 0.0;
    for rule in &view.rules {
        let top = Point::new(room / 2.0, y);
        y = builder.write(
            Layer::Static,
            top,
            room,
            HELP.anchored(Anchor::Middle),
            rule,
        );
    }
    for band in CountTable::side_by_side(&view.tables, room) {
        let top = y + CountTable::GAP;
        let widths = band.iter().map(|table| table.columns(room).width());
        let gap = (room - widths.sum::<f32>()) / (band.len() + 1) as f32;
        let gap = gap.max(CountTable::GAP);
        let spans = band.iter().map(|table| table.columns(room).width() + gap);
        let mut x = (room - spans.sum::<f32>() + gap) / 2.0;
        for table in band {
            let mut pen = TablePen {
                builder: &mut builder,
                columns: table.columns(room),
                corner: Point::new(x, top),
            };
            pen.table(table);
            x += pen.columns.width() + gap;
            y = y.max(pen.corner.y);
        }
    }
    builder.into_shapes()
}

/// Draws a table from the top down.
struct TablePen<'a> {
    builder: &'a mut SectionBuilder,
    columns: Columns,
    /// The top left corner of the next line.
    corner: Point,
}

impl TablePen<'_> {
    fn table(&mut self, table: &CountTable) {
        self.key_and_note(MUTED, table.key_heading, table.note_heading.as_deref());
        self.finish_line(MUTED, &table.heading);
        self.band(1.0, Colour::LINE);
        for line in &table.lines {
            match line {
                CountLine::Row(row) => self.row(row),
                CountLine::Fold(text) => {
                    self.key_and_note(MUTED, "…", None);
                    self.finish_line(MUTED, text);
                }
            }
        }
    }

    fn row(&mut self, row: &CountRow) {
        let lines = row.wrapped(self.columns.sum);
        let mut style = CELL;
        if row.is_marked {
            self.band(lines.len() as f32 * LINE, Colour::HIGHLIGHT);
            style = CELL.in_font(Font::Bold);
        }
        self.key_and_note(MUTED, &count(row.key), row.note.as_deref());
        for line in &lines {
            self.finish_line(style, line);
        }
    }

    fn key_and_note(&mut self, style: TextStyle, key: &str, note: Option<&str>) {
        self.text(self.columns.key - PADDING, style.anchored(Anchor::End), key);
        if let Some(note) = note {
            self.text(
                self.columns.width() - PADDING,
                style.anchored(Anchor::End),
                note,
            );
        }
    }

    /// Writes in the column of the sums, and goes on to the next line.
    fn finish_line(&mut self, style: TextStyle, text: &str) {
        self.text(self.columns.key + PADDING, style, text);
        self.corner.y += LINE;
    }

    fn text(&mut self, x: f32, style: TextStyle, text: &str) {
        let middle = Point::new(self.corner.x + x, self.corner.y + LINE / 2.0);
        self.builder.add(Layer::Static, style.label(middle, text));
    }

    fn band(&mut self, height: f32, colour: Colour) {
        let area = Area {
            x: self.corner.x,
            y: self.corner.y,
            width: self.columns.width(),
            height,
        };
        self.builder
            .add(Layer::Background, Shape::rect(area, 0.0).filled(colour));
    }
}
