//! Says which disks make a block or a call, and names those that are too thin for their numbers.

use super::arrow::Arrow;
use super::bracket::{Bracket, BracketedDisks, Occupancy, Side, tag, tag_above};
use super::flight::Arrangement;
use super::layer::{ITEMS_PER_PILE, Layer};
use super::layout::LOWEST_NUMBERED_LEVEL;
use super::painter::{Detail, Painter};
use super::pile::Pile;
use crate::{Area, Colour, Shape, count, text_width};
use anystep_solver::Span;
use anystep_words::{self as words, say};
use std::ops::Range;

/// Disks that are lower than this together get no label.
const LOWEST_LABELLED: f32 = 11.0;
const SIZE_ON_DISKS: f32 = 10.0;
/// Between closer pegs, a share of a call leaves out the word "disks".
const LEAST_PITCH_FOR_WORDS: f32 = 190.0;
/// The room that a label leaves round each point of the arrow.
const ARROW_ROOM: f32 = 7.0;

impl Painter<'_> {
    pub fn paint_labels(&mut self, now: &Arrangement, arrow: Option<&Arrow>, block: Option<Span>) {
        let mut occupancy = self.occupancy(now, arrow);
        if let Some(block) = block {
            self.paint_block(now, block, &mut occupancy);
        }
        if let Some(call) = self.marks.outlined {
            self.paint_call(now, call, &mut occupancy);
        }
        if self.detail != Detail::Full {
            return;
        }
        for (number, pile) in (0..).zip(&now.piles) {
            let has_share = |disks: Span| !pile.levels_of(disks).is_empty();
            let has_bracket = block.into_iter().chain(self.marks.outlined).any(has_share);
            let labels = self.run_labels(pile, (!has_bracket).then_some(&mut occupancy));
            for (item, shapes) in (0..ITEMS_PER_PILE).zip(labels) {
                self.canvas
                    .add_parts(Layer::Run.key_in_pile(number, item), shapes);
            }
        }
        if let Some(moved) = now.moved.filter(|&moved| self.number(moved).is_none()) {
            let centre = arrow.map_or(tag_above(moved.area), |arrow| arrow.summit);
            let parts = tag(self.layout, centre, moved.disk.to_string(), Colour::ACCENT);
            self.canvas.add_parts(Layer::Tag.only_key(), parts);
        }
    }

    /// What is in the air is left out, or labels would dodge it.
    fn occupancy(&self, now: &Arrangement, arrow: Option<&Arrow>) -> Occupancy {
        let mut taken = Vec::new();
        for pile in now.piles.iter().chain(&now.origin) {
            taken.extend(pile.rects.iter().map(|rect| rect.area));
        }
        taken.extend(now.piles.iter().map(|pile| self.pole(pile)));
        for point in arrow.into_iter().flat_map(Arrow::points) {
            taken.push(Area::around(point, ARROW_ROOM, ARROW_ROOM));
        }
        Occupancy::new(self.layout, taken)
    }

    fn paint_block(&mut self, now: &Arrangement, block: Span, occupancy: &mut Occupancy) {
        let shapes = match &now.in_air {
            // It passes over the rest, and its label keeps its place.
            Some(pile) if pile.levels_of(block).len() == block.count() as usize => {
                let mut nothing = Occupancy::new(self.layout, Vec::new());
                self.bracket(pile, block, Colour::ACCENT, &mut nothing)
            }
            Some(_) | None => {
                let holds_it = |pile: &&Pile| !pile.levels_of(block).is_empty();
                let Some(pile) = now.piles.iter().find(holds_it) else {
                    return;
                };
                self.bracket(pile, block, Colour::ACCENT, occupancy)
            }
        };
        self.canvas.add_parts(Layer::Block.only_key(), shapes);
    }

    /// A call's disks may be spread over the pegs. Each share then says what it is a share of.
    fn paint_call(&mut self, now: &Arrangement, call: Span, occupancy: &mut Occupancy) {
        for (number, pile) in (0..).zip(&now.piles) {
            let shapes = self.bracket(pile, call, Colour::MUTED, occupancy);
            self.canvas.add_parts(Layer::Call.key(number), shapes);
        }
    }

    /// A bracket beside a pile's share of `disks`: "4 disks", "2 of 4 disks", or in less room "2 of 4". Empty if it has none.
    fn bracket(
        &self,
        pile: &Pile,
        disks: Span,
        colour: Colour,
        occupancy: &mut Occupancy,
    ) -> Vec<Shape> {
        let levels = pile.levels_of(disks);
        let share = levels.len() as u32;
        if share == 0 {
            return Vec::new();
        }
        let bracket = Bracket::new(self.layout, self.group(pile, levels), Side::Right);
        if self.layout.columns.is_thumbnail {
            return bracket.shapes(colour);
        }
        let worded = say!(self.lang, words::timeline::DISKS, count = disks.count());
        if share == disks.count() {
            return bracket
                .labelled(&worded, colour, occupancy)
                .unwrap_or_else(|| {
                    let centre = tag_above(pile.area_of(0..pile.disks.len()));
                    let mut shapes = bracket.shapes(colour);
                    shapes.extend(tag(self.layout, centre, worded, colour));
                    shapes
                });
        }
        // Tags on the shares would run into one another, so the last resort is no label.
        let labelled = |total: String| {
            let text = say!(self.lang, words::board::SHARE, share = count(share), total);
            bracket.labelled(&text, colour, occupancy)
        };
        let has_room_for_words = self.layout.columns.pitch >= LEAST_PITCH_FOR_WORDS;
        let totals = has_room_for_words.then_some(worded).into_iter();
        let shapes = totals.chain([count(disks.count())]).find_map(labelled);
        shapes.unwrap_or_else(|| bracket.shapes(colour))
    }

    fn group(&self, pile: &Pile, levels: Range<usize>) -> BracketedDisks {
        BracketedDisks {
            top_width: self.layout.disk_width(pile.disks[levels.end - 1]),
            area: pile.area_of(levels),
        }
    }

    /// The shapes of each label. A run of consecutive disks is named by its ends, and what lies between runs is counted.
    ///
    /// Given an `occupancy`, a run that reaches out of the thin levels is bracketed as a whole.
    fn run_labels(&self, pile: &Pile, mut occupancy: Option<&mut Occupancy>) -> Vec<Vec<Shape>> {
        let unnumbered = if self.layout.levels.thick < LOWEST_NUMBERED_LEVEL {
            0..pile.disks.len()
        } else {
            pile.thin.clone()
        };
        let mut labels = Vec::new();
        if unnumbered.is_empty() {
            return labels;
        }
        let level_height = pile.area_of(unnumbered.clone()).height / unnumbered.len() as f32;
        let is_tall = |levels: &Range<usize>| {
            levels.len() > 1 && levels.len() as f32 * level_height >= LOWEST_LABELLED
        };
        let mut unnamed_from = unnumbered.start;
        let mut end = 0;
        for run in pile.disks.chunk_by(|below, above| *below == above + 1) {
            let levels = end..end + run.len();
            end = levels.end;
            let thin = levels.start.max(unnumbered.start)..levels.end.min(unnumbered.end);
            if !is_tall(&thin) {
                continue;
            }
            labels.extend(self.count_label(pile, unnamed_from..thin.start, is_tall));
            unnamed_from = thin.end;
            let bracket = Bracket::new(self.layout, self.group(pile, levels.clone()), Side::Left);
            let beside = occupancy
                .as_deref_mut()
                .and_then(|occupancy| bracket.labelled(&ends_of(run), Colour::MUTED, occupancy));
            let on_disks = || self.written_on(pile, thin.clone(), ends_of(&pile.disks[thin]));
            labels.extend(beside.or_else(on_disks));
        }
        labels.extend(self.count_label(pile, unnamed_from..unnumbered.end, is_tall));
        labels
    }

    /// Counts the disks of a fold. Disks with shapes of their own can be seen to be many, and get no count.
    fn count_label(
        &self,
        pile: &Pile,
        levels: Range<usize>,
        is_tall: impl Fn(&Range<usize>) -> bool,
    ) -> Option<Vec<Shape>> {
        if !self.layout.levels.is_folded || !is_tall(&levels) {
            return None;
        }
        let disks = levels.len() as u32;
        let worded = say!(self.lang, words::timeline::DISKS, count = disks);
        self.written_on(pile, levels.clone(), worded)
            .or_else(|| self.written_on(pile, levels, format!("×{}", count(disks))))
    }

    /// `None` if the disks are too narrow, or are a block's, which has its own label.
    fn written_on(&self, pile: &Pile, levels: Range<usize>, text: String) -> Option<Vec<Shape>> {
        let middle = pile.disks[levels.start + levels.len() / 2];
        let fits = text_width(&text, SIZE_ON_DISKS) <= self.layout.disk_width(middle);
        let label = Shape::label(pile.area_of(levels).centre(), SIZE_ON_DISKS, text)
            .filled(self.tone(middle).ink())
            .faded(self.fades(Span::new(middle, middle)));
        let is_in_block = self
            .marks
            .block
            .is_some_and(|block| block.disks.contains(middle));
        (fits && !is_in_block).then(|| vec![label])
    }
}

/// "1–19", for a run from the bottom up.
fn ends_of(run: &[u32]) -> String {
    format!("{}–{}", run[run.len() - 1], run[0])
}
