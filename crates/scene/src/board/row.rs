//! Draws a row of stones.

use super::folds::{self, Item, PERIOD};
use super::row_layout::Layout;
use super::{Layer, MOST_UNFOLDED, Marks, Picture, Scene, Target};
use crate::shape::Path;
use crate::{Area, Colour, Form, Piece, Point, Shape, Size, count};
use anystep_solver::{Cell, Move, Row, Span, State};

struct Painter<'a> {
    layout: Layout,
    row: &'a Row,
    marks: Marks<'a>,
    shapes: &'a mut Vec<Shape>,
}

fn ends(played: Option<Move>) -> Option<(u32, u32)> {
    if let Some(Move::Pair { from, to }) = played { Some((from, to)) } else { None }
}

pub fn draw(picture: &Picture, row: &Row, size: Size, scene: &mut Scene) {
    let (marks, length) = (picture.marks, row.cells().len() as u32);
    let played = ends(picture.played).filter(|_| marks.held.is_none());
    let arrow = ends(marks.proposed).or(played);
    let items = if length > 2 * if marks.is_thumbnail { 9 } else { MOST_UNFOLDED } + 2 {
        let mut pairs = ends(picture.played).map_or_else(|| vec![row.gap()], |(from, to)| vec![from, to]);
        let other = marks.other.and_then(State::row).map(Row::cells).unwrap_or_default();
        let difference = (1..).zip(other.iter().zip(row.cells())).find(|(_, (theirs, ours))| theirs != ours);
        let wanted =
            [marks.cursor, marks.held.map(|held| held.spot), arrow.map(|pair| pair.0), difference.map(|pair| pair.0)];
        pairs.extend(wanted.into_iter().flatten());
        folds::fold(row, &pairs)
    } else {
        folds::singles(Span::new(1, length)).collect()
    };
    let layout = Layout::new(items, size, marks.is_thumbnail);
    let middle = |item: Item| (item.cells.first + item.cells.last) / 2;
    scene.targets.extend(layout.placed.iter().map(|&(item, area)| Target { spot: middle(item), area }));

    let mut painter = Painter { layout, row, marks, shapes: &mut scene.shapes };
    painter.ground();
    painter.numbers(arrow);
    painter.folds();
    let lifted = marks.held.map(|held| held.spot).or(played.map(|(_, to)| to).filter(|_| picture.progress < 1.0));
    painter.stones(lifted);
    painter.rings(played.map(|(_, to)| to).filter(|_| lifted.is_none()));

    if let Some((from, to)) = arrow {
        painter.arrow(from, to);
    }

    let Some(pair) = lifted else { return };
    let (layout, share) = (&painter.layout, picture.travelled());
    let places = [0, 1].map(|index| match (played, marks.held.and_then(|held| held.pointer)) {
        (Some((from, to)), _) => {
            let lift = 4.0 * layout.arc(layout.centre(from), layout.centre(to)) * share * (1.0 - share);
            layout.centre(from + index).towards(layout.centre(to + index), share).moved(0.0, -lift)
        }
        (None, Some(pointer)) => pointer.moved((index as f32 - 0.5) * layout.unit, 0.0),
        (None, None) => layout.centre(pair + index).moved(0.0, -0.6 * layout.unit),
    });
    for (index, centre) in (0..).zip(places) {
        let stone = row.cell(pair + index).map(|cell| painter.stone(Layer::Flying.key(index), cell, centre));
        painter.shapes.extend(stone.map(|stone| stone.edged(Colour::ACCENT, 2.0)));
    }
}

impl Painter<'_> {
    fn stone(&self, key: u32, cell: Cell, centre: Point) -> Shape {
        Shape { piece: Some(Piece::Stone(cell)), ..disc(key, cell, centre, self.layout.unit * 0.43) }
    }

    /// The tray under each line, and a rule under the smaller puzzle and under the finished tail.
    fn ground(&mut self) {
        let unit = self.layout.unit;
        for (line, strip) in (0..).zip(self.layout.strips(&|_| true)) {
            let tray = Form::Rect(strip.grown(unit * 0.05), unit * 0.2);
            self.shapes.push(Shape::filled(Layer::Ground.key(line), tray, Colour::TRAY));
        }
        for (group, (span, colour)) in
            (0..).zip([(self.marks.block, Colour::ACCENT), (self.marks.finished, Colour::DONE)])
        {
            let inside = |item: Item| span.is_some_and(|span| span.contains((item.cells.first + item.cells.last) / 2));
            let (mut rules, mut is_any) = (Path::default(), false);
            for strip in self.layout.strips(&inside) {
                let (below, reach) =
                    (strip.centre().moved(0.0, unit * 0.55 + (unit * 0.1).min(4.0)), strip.width / 2.0 - 3.0);
                rules.line(below.moved(-reach, 0.0), below.moved(reach, 0.0));
                is_any = true;
            }
            let width = (unit * 0.08).min(3.0);
            self.shapes.extend(is_any.then(|| Shape::outlined(Layer::Block.key(group), rules.form(), colour, width)));
        }
    }

    /// Numbers every cell if there is room, and otherwise the two that the move names.
    fn numbers(&mut self, named: Option<(u32, u32)>) {
        let unit = self.layout.unit;
        let size = (unit * 0.3).max(9.5).min(13.0);
        let fits_all = self.row.cells().len().to_string().len() as f32 * size * 0.6 + 3.0 < unit;
        for &(item, area) in self.layout.placed.iter().filter(|_| self.layout.has_numbers()) {
            let (cell, below) =
                (item.cells.first, area.centre().moved(0.0, unit * 0.55 + (unit * 0.2).min(8.0) + size * 0.6));
            let is_named = named.is_some_and(|(from, to)| cell == from || cell == to);
            if item.is_fold() || is_named || fits_all {
                let text = if item.is_fold() { format!("×{}", count(item.cells.count())) } else { cell.to_string() };
                let colour = if is_named { Colour::ACCENT } else { Colour::MUTED };
                self.shapes.push(Shape::label(Layer::Furniture.key(cell), below, size, text, colour));
            }
        }
    }

    fn arrow(&mut self, from: u32, to: u32) {
        let unit = self.layout.unit;
        let [start, end] = [from, to].map(|cell| self.layout.centre(cell).moved(unit / 2.0, -unit * 0.7));
        let control = start.towards(end, 0.5).moved(0.0, -1.5 * self.layout.arc(start, end).max(4.0));
        // Over other lines of stones, a faint arrow would be lost.
        let is_bold = self.marks.proposed.is_some() || self.layout.is_wrapped();
        let (colour, width) = if is_bold { (Colour::ACCENT, 2.0) } else { (Colour::MUTED, 1.2) };
        let arrow = Path::default().arrow(start, control, end).form();
        self.shapes.push(Shape::outlined(Layer::Ring.key(0xFFFF), arrow, colour, width));
    }

    /// A fold shows its pattern in miniature, or dots if it has none.
    fn folds(&mut self) {
        let unit = self.layout.unit;
        for &(item, area) in self.layout.placed.iter().filter(|(item, _)| item.is_fold()) {
            let (key, centre) = (Layer::Fold.key(8 * item.cells.first), area.centre());
            let frame = Form::Rect(area.grown(-0.12 * unit), unit * 0.38);
            self.shapes.push(Shape::outlined(key, frame, Colour::STONE_EDGE, 0.8).dashed());
            if !item.repeats {
                self.shapes.push(Shape::label(key + 1, centre, unit * 0.6, "···".into(), Colour::BLACK_STONE));
                continue;
            }
            for (index, &cell) in (0..).zip(&folds::slice(self.row, item.cells)[..PERIOD]) {
                let small =
                    disc(key + 2 + index, cell, centre.moved((index as f32 - 1.5) * unit * 0.55, 0.0), unit * 0.2);
                self.shapes.push(small.faded(self.marks.fades(item.cells)));
            }
        }
    }

    /// Every stone but the `lifted` pair. An empty cell is a faint ring.
    fn stones(&mut self, lifted: Option<u32>) {
        for &(item, area) in self.layout.placed.iter().filter(|(item, _)| !item.is_fold()) {
            let (number, centre) = (item.cells.first, area.centre());
            let is_lifted = lifted.is_some_and(|pair| Span::new(pair, pair + 1).contains(number));
            let shape = match self.row.cell(number).filter(|&cell| cell != Cell::Gap && !is_lifted) {
                Some(cell) => self.stone(Layer::Piece.key(number), cell, centre).faded(self.marks.fades(item.cells)),
                None => {
                    let hollow = Form::Circle(centre, self.layout.unit * 0.3);
                    Shape::outlined(Layer::Piece.key(number), hollow, Colour::STONE_EDGE, 1.0).faded(true)
                }
            };
            self.shapes.push(shape);
        }
    }

    /// Rings the pair that has just landed, and whatever differs from the other position.
    fn rings(&mut self, landed: Option<u32>) {
        let unit = self.layout.unit;
        let pair = |item: Item| landed.is_some_and(|pair| Span::new(pair, pair + 1).contains(item.cells.first));
        let mut rings: Vec<(Area, Colour)> =
            self.layout.strips(&pair).into_iter().map(|area| (area, Colour::ACCENT)).collect();
        if let Some(other) = self.marks.other.and_then(State::row) {
            let differs = |item: &Item| folds::slice(other, item.cells) != folds::slice(self.row, item.cells);
            rings.extend(
                self.layout.placed.iter().filter(|(item, _)| differs(item)).map(|&(_, area)| (area, Colour::ERROR)),
            );
        }
        for (index, (area, colour)) in (0..).zip(rings) {
            self.shapes.push(Shape::outlined(Layer::Ring.key(index), Form::Rect(area, unit / 2.0), colour, 2.2));
        }
    }
}

fn disc(key: u32, cell: Cell, centre: Point, radius: f32) -> Shape {
    let fill = if cell == Cell::White { Colour::WHITE_STONE } else { Colour::BLACK_STONE };
    Shape::filled(key, Form::Circle(centre, radius), fill).edged(Colour::STONE_EDGE, 0.9)
}
