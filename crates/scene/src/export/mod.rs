//! Pictures as files, from the same scene as the live view.

mod animation;
#[cfg(test)]
mod snapshots;
mod svg;

pub use animation::Animation;
pub use svg::escape;

use crate::canvas::Canvas;
use crate::shape::at;
use crate::{Area, Caption, Colour, Frame, Shade, Shape, Size, describe_state};
use anystep_solver::{Lang, Options, Puzzle, Range, Speed, Step};
use anystep_words::{self as words, say};
use std::rc::Rc;

/// The most moves in an animation.
pub const MOST_MOVES: u32 = 512;
/// The pauses on the first and on the last step of an animation.
const RESTS_MILLIS: (u32, u32) = (700, 1400);
/// A GIF cannot show a frame for less than 20 ms, and a move of over ten seconds shows nothing more.
const MOVE_MILLIS: (u32, u32) = (20, 10_000);
const WIDTH: f32 = 640.0;
const MARGIN: f32 = 14.0;
const CAPTION_LINE: f32 = 22.0;

/// A puzzle as it appears in a file: the board above its caption.
pub struct Figure {
    puzzle: Rc<dyn Puzzle>,
    pub lang: Lang,
    pub shade: Shade,
    board: Size,
    total: String,
}

/// One picture of an animation.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub number: Step,
    pub progress: f32,
    /// How long until the next.
    pub millis: u32,
}

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExportError {
    /// The range has this many moves, which is more than [`MOST_MOVES`].
    TooLong(Step),
    NoSuchStep(Step),
}

impl ExportError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            ExportError::TooLong(moves) => say!(
                lang,
                words::export::TOO_LONG,
                moves = moves.brief(lang),
                limit = MOST_MOVES
            ),
            ExportError::NoSuchStep(step) => {
                say!(lang, words::export::NO_SUCH_STEP, step = step.brief(lang))
            }
        }
    }
}

/// The pictures that show a range at a speed, at up to 25 a second while a move lasts.
///
/// # Errors
/// If the range is too long.
pub fn storyboard(range: &Range, speed: &Speed) -> Result<Vec<Shot>, ExportError> {
    let moves = range
        .moves()
        .to_u32()
        .filter(|&moves| moves <= MOST_MOVES)
        .ok_or_else(|| ExportError::TooLong(range.moves()))?;
    let millis = (1_000_000 / speed.thousandths().to_u32().unwrap_or(u32::MAX))
        .clamp(MOVE_MILLIS.0, MOVE_MILLIS.1);
    let pictures = (millis / 40).clamp(1, if moves > 64 { 8 } else { 16 });
    let mut shots = vec![Shot {
        number: range.first.clone(),
        progress: 1.0,
        millis: RESTS_MILLIS.0,
    }];
    for number in (1..=moves).map(|done| range.first.more(done)) {
        shots.extend((1..=pictures).map(|index| Shot {
            number: number.clone(),
            progress: index as f32 / pictures as f32,
            millis: millis * index / pictures - millis * (index - 1) / pictures,
        }));
    }
    shots
        .last_mut()
        .into_iter()
        .for_each(|shot| shot.millis = RESTS_MILLIS.1);
    Ok(shots)
}

impl Figure {
    /// `lang` and `shade` apply where the options leave them open.
    pub fn new(options: &Options, lang: Lang, shade: Shade) -> Figure {
        let (puzzle, lang) = (options.puzzle.clone(), options.lang.unwrap_or(lang));
        let shade = shade.under(options.theme);
        let height = match (puzzle.rules().start.towers(), options.spec.n()) {
            (Some(_), ..=12) => 250.0,
            (Some(_), _) => 380.0,
            (None, ..=19) => 160.0,
            (None, 101..) => 210.0,
            (None, _) => 320.0,
        };
        let total = puzzle.total().brief(lang);
        Figure {
            puzzle,
            lang,
            shade,
            board: Size {
                width: WIDTH - 2.0 * MARGIN,
                height,
            },
            total,
        }
    }

    fn has_two_lines(&self) -> bool {
        self.total.len() > 11
            || self.puzzle.total().bits() > 14 && self.puzzle.rules().start.row().is_some()
    }

    pub fn size(&self) -> Size {
        let lines = if self.has_two_lines() { 2.0 } else { 1.0 };
        Size {
            width: WIDTH,
            height: self.board.height + lines * CAPTION_LINE + 2.0 * MARGIN + 6.0,
        }
    }

    /// # Errors
    /// If the step is past the end.
    pub fn frame(&self, step: &Step) -> Result<Frame, ExportError> {
        Frame::at(&*self.puzzle, step).ok_or_else(|| ExportError::NoSuchStep(step.clone()))
    }

    pub fn caption(&self, frame: &Frame) -> Caption {
        Caption::new(&frame.number, self.puzzle.total(), frame.played, self.lang)
    }

    /// The shapes, with the board's top left corner as their origin.
    fn shapes(&self, frame: &Frame, progress: f32) -> Vec<Shape> {
        let mut shapes = frame
            .picture(self.puzzle.rules(), progress)
            .draw(self.board)
            .shapes;
        let caption = self.caption(frame);
        let lines = if self.has_two_lines() {
            vec![caption.lead, caption.action]
        } else {
            vec![caption.sentence()]
        };
        for (index, line) in (0..).zip(lines) {
            let centre = at(
                self.board.width / 2.0,
                self.board.height + 6.0 + CAPTION_LINE * (index as f32 + 0.5),
            );
            shapes.label(u32::MAX - 1 + index, centre, 15.0, line, Colour::TEXT);
        }
        shapes
    }

    fn document(&self, title: &str, body: &str) -> String {
        let Size { width, height } = self.size();
        let view = Area {
            x: -MARGIN,
            y: -MARGIN,
            width,
            height,
        };
        let background = svg::element(
            Vec::new().rect(0, view, 0.0).fill(Colour::BACKGROUND),
            self.shade,
            "",
        );
        svg::document(view, self.lang, title, &(background + body))
    }

    /// A standalone SVG file of one moment.
    pub fn still(&self, frame: &Frame, progress: f32) -> String {
        let body: String = self
            .shapes(frame, progress)
            .iter()
            .map(|shape| svg::element(shape, self.shade, ""))
            .collect();
        self.document(
            &format!(
                "{} ({})",
                self.caption(frame).sentence(),
                describe_state(&frame.state, self.lang)
            ),
            &body,
        )
    }
}
