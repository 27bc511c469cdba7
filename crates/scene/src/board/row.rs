//! Draws a row of stones.

use super::folds::{self, PERIOD};
use super::row_layout::Layout;
use super::{Layer, MOST_UNFOLDED, Marks, Picture, Scene, Target};
use crate::canvas::Canvas;
use crate::shape::{Path, at};
use crate::{Colour, Piece, Point, Shape, Size, count};
use anystep_solver::{Cell, Move, Row, Span};

/// In cells.
const STONE_RADIUS: f32 = 0.43;

struct Painter<'a> {
    layout: Layout,
    row: &'a Row,
    marks: Marks,
    shapes: &'a mut Vec<Shape>,
}

fn ends(played: Option<Move>) -> Option<(u32, u32)> {
    if let Some(Move::Pair { from, to }) = played {
        Some((from, to))
    } else {
        None
    }
}

pub fn draw(picture: &Picture, row: &Row, size: Size, scene: &mut Scene) {
    let (marks, length) = (picture.marks, row.cells().len() as u32);
    let played = ends(picture.played).filter(|_| marks.held.is_none());
    let arrow = ends(marks.proposed).or(played);
    let items = if length > 2 * if marks.is_thumbnail { 9 } else { MOST_UNFOLDED } + 2 {
        let mut pairs =
            ends(picture.played).map_or_else(|| vec![row.gap()], |(from, to)| vec![from, to]);
        for cell in [
            marks.cursor,
            marks.held.map(|held| held.spot),
            arrow.map(|pair| pair.0),
        ] {
            pairs.extend(cell);
        }
        folds::fold(row, &pairs)
    } else {
        folds::singles(Span::new(1, length)).collect()
    };
    let layout = Layout::new(items, ends(picture.played), size, marks.is_thumbnail);
    scene.targets = layout
        .placed
        .iter()
        .map(|&(item, area)| Target {
            spots: item.cells,
            area,
        })
        .collect();

    let mut painter = Painter {
        layout,
        row,
        marks,
        shapes: &mut scene.shapes,
    };
    painter.ground();
    painter.numbers(arrow);
    painter.folds();
    let lifted = marks
        .held
        .map(|held| held.spot)
        .or(played.map(|(_, to)| to).filter(|_| picture.progress < 1.0));
    painter.stones(pair_at(lifted));
    painter.ring(pair_at(
        played.map(|(_, to)| to).filter(|_| lifted.is_none()),
    ));

    if let Some((from, to)) = arrow {
        painter.arrow(from, to);
    }

    let Some(pair) = lifted else { return };
    for index in 0..2 {
        let (layout, share) = (&painter.layout, picture.travelled());
        let centre = match (played, marks.held.and_then(|held| held.pointer)) {
            (Some((from, to)), _) => {
                // Half an ellipse, which rises clear of the neighbours before it crosses them.
                let lift = 2.0
                    * layout.arc(layout.centre(from), layout.centre(to))
                    * (share * (1.0 - share)).max(0.0).sqrt();
                layout
                    .centre(from + index)
                    .towards(layout.centre(to + index), share)
                    .moved(0.0, -lift)
            }
            (None, Some(pointer)) => pointer.moved((index as f32 - 0.5) * layout.unit, 0.0),
            (None, None) => layout.centre(pair + index).moved(0.0, -0.6 * layout.unit),
        };
        let (cell, radius) = (
            row.cell(pair + index).unwrap_or(Cell::White),
            layout.unit * STONE_RADIUS,
        );
        let stone = disc(
            painter.shapes,
            Layer::Flying.key(index),
            cell,
            centre,
            radius,
        );
        stone
            .drawing(Piece::Stone(cell))
            .stroke(Colour::ACCENT, 2.0);
    }
}

fn pair_at(cell: Option<u32>) -> Span {
    cell.map_or(Span::NONE, |cell| Span::new(cell, cell + 1))
}

impl Painter<'_> {
    /// The tray under each line, and a rule under the smaller puzzle and under the finished tail.
    fn ground(&mut self) {
        let unit = self.layout.unit;
        for (line, strip) in (0..).zip(self.layout.strips(Span::new(1, u32::MAX))) {
            self.shapes
                .rect(
                    Layer::Ground.key(line),
                    strip.grown(unit * 0.05),
                    unit * 0.2,
                )
                .fill(Colour::TRAY);
        }
        self.rule(0, self.marks.block, Colour::ACCENT);
        self.rule(1, self.marks.finished, Colour::DONE);
    }

    fn rule(&mut self, index: u32, cells: Option<Span>, colour: Colour) {
        let (Some(cells), unit) = (cells, self.layout.unit) else {
            return;
        };
        let mut rule = Path::default();
        for strip in self.layout.strips(cells) {
            let y = strip.y + unit * 1.05 + (unit * 0.1).min(4.0);
            rule.line(at(strip.x + 3.0, y), at(strip.x + strip.width - 3.0, y));
        }
        self.shapes
            .path(Layer::Block.key(index), &mut rule)
            .stroke(colour, (unit * 0.08).min(3.0));
    }

    /// Numbers every cell if there is room, and otherwise the two that the move names.
    fn numbers(&mut self, named: Option<(u32, u32)>) {
        let (unit, has_room) = (self.layout.unit, self.layout.has_numbers());
        let size = (unit * 0.3).clamp(9.5, 13.0);
        let fits_all = count(self.row.cells().len() as u32).len() as f32 * size * 0.6 + 3.0 < unit;
        for &(item, area) in self.layout.placed.iter().filter(|_| has_room) {
            let (cell, drop) = (
                item.cells.first,
                unit * 0.55 + (unit * 0.2).min(8.0) + size * 0.6,
            );
            let is_named = named.is_some_and(|(from, to)| cell == from || cell == to);
            if item.is_fold() || is_named || fits_all {
                let text = if item.is_fold() {
                    format!("×{}", count(item.cells.count()))
                } else {
                    cell.to_string()
                };
                let colour = if is_named {
                    Colour::ACCENT
                } else {
                    Colour::MUTED
                };
                self.shapes.label(
                    Layer::Furniture.key(cell),
                    area.centre().moved(0.0, drop),
                    size,
                    text,
                    colour,
                );
            }
        }
    }

    fn arrow(&mut self, from: u32, to: u32) {
        let above = |cell| {
            self.layout
                .centre(cell)
                .moved(self.layout.unit / 2.0, -self.layout.unit * 0.7)
        };
        let (start, end) = (above(from), above(to));
        let control = start
            .towards(end, 0.5)
            .moved(0.0, -1.5 * self.layout.arc(start, end).max(4.0));
        // Over other lines of stones, a faint arrow would be lost.
        let is_bold = self.marks.proposed.is_some() || self.layout.is_wrapped();
        let (colour, width) = if is_bold {
            (Colour::ACCENT, 2.0)
        } else {
            (Colour::MUTED, 1.2)
        };
        self.shapes
            .path(
                Layer::Ring.key(2),
                Path::default().arrow(start, control, end),
            )
            .stroke(colour, width);
    }

    /// A fold shows its pattern in miniature, or dots if it has none.
    fn folds(&mut self) {
        let unit = self.layout.unit;
        for &(item, area) in self.layout.placed.iter().filter(|(item, _)| item.is_fold()) {
            let (key, centre) = (Layer::Fold.key(8 * item.cells.first), area.centre());
            self.shapes
                .rect(key, area.grown(-0.12 * unit), unit * 0.38)
                .stroke(Colour::STONE_EDGE, 0.8)
                .is_dashed = true;
            if !item.repeats {
                self.shapes.label(
                    key + 1,
                    centre,
                    unit * 0.6,
                    "···".into(),
                    Colour::BLACK_STONE,
                );
                continue;
            }
            for index in 0..PERIOD as u32 {
                let cell = self
                    .row
                    .cell(item.cells.first + index)
                    .unwrap_or(Cell::White);
                let place = centre.moved((index as f32 - 1.5) * unit * 0.55, 0.0);
                disc(self.shapes, key + 2 + index, cell, place, unit * 0.2).is_faded =
                    self.marks.fades(item.cells);
            }
        }
    }

    /// Every stone but the `lifted` ones. An empty cell is a faint ring.
    fn stones(&mut self, lifted: Span) {
        let unit = self.layout.unit;
        for &(item, area) in self
            .layout
            .placed
            .iter()
            .filter(|(item, _)| !item.is_fold())
        {
            let (number, centre) = (item.cells.first, area.centre());
            let key = Layer::Piece.key(number);
            match self
                .row
                .cell(number)
                .filter(|&cell| cell != Cell::Gap && !lifted.contains(number))
            {
                Some(cell) => {
                    let stone = disc(self.shapes, key, cell, centre, unit * STONE_RADIUS);
                    stone.drawing(Piece::Stone(cell)).is_faded = self.marks.fades(item.cells);
                }
                None => {
                    self.shapes
                        .circle(key, centre, unit * 0.3)
                        .stroke(Colour::STONE_EDGE, 1.0)
                        .is_faded = true
                }
            }
        }
    }

    fn ring(&mut self, cells: Span) {
        for (line, strip) in (0..).zip(self.layout.strips(cells)) {
            self.shapes
                .rect(Layer::Ring.key(line), strip, self.layout.unit / 2.0)
                .stroke(Colour::ACCENT, 2.2);
        }
    }
}

fn disc(shapes: &mut Vec<Shape>, key: u32, cell: Cell, centre: Point, radius: f32) -> &mut Shape {
    let fill = if cell == Cell::White {
        Colour::WHITE_STONE
    } else {
        Colour::BLACK_STONE
    };
    shapes
        .circle(key, centre, radius)
        .fill(fill)
        .stroke(Colour::STONE_EDGE, 0.9)
}
