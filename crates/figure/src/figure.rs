//! The layout of a picture file, and its stills.

use crate::{ExportError, Shot, storyboard};
use anystep_scene::{
    Area, Canvas, Caption, Colour, Frame, Key, Point, Remainders, Shade, Shape, Size,
    describe_state, svg,
};
use anystep_solver::view::ViewOptions;
use anystep_solver::{Lang, Puzzle, State, Step};
use std::rc::Rc;

const WIDTH: f32 = 640.0;
const MARGIN: f32 = 14.0;
/// Between the board and the caption.
const CAPTION_GAP: f32 = 6.0;
const CAPTION_LINE_HEIGHT: f32 = 22.0;
const CAPTION_FONT_SIZE: f32 = 15.0;
/// The longest total that leaves room for the move on the same line: `999,999,999`.
const LONGEST_TOTAL_IN_ONE_LINE: usize = 11;
/// A pair's move names four cells, which grow with the total, so it needs its own line sooner.
const MOST_ROW_TOTAL_BITS_IN_ONE_LINE: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    AnimatedSvg,
}

/// A puzzle as it appears in a file: the board above its caption.
pub struct Figure {
    options: ViewOptions,
    puzzle: Rc<dyn Puzzle>,
    pub lang: Lang,
    pub shade: Shade,
    board: Size,
    /// Settled for the whole puzzle, so that all the shots of an animation have one size.
    has_two_caption_lines: bool,
}

impl Figure {
    /// `lang` and `shade` apply where the options leave them open.
    pub fn new(view: &ViewOptions, lang: Lang, shade: Shade) -> Figure {
        let options = &view.base;
        let puzzle = Rc::clone(&options.puzzle);
        let lang = options.lang.unwrap_or(lang);
        Figure {
            options: view.clone(),
            lang,
            shade: shade.under(options.theme),
            board: Size {
                width: WIDTH - 2.0 * MARGIN,
                height: board_height(&puzzle.rules().start, options.spec.n()),
            },
            has_two_caption_lines: needs_two_caption_lines(&*puzzle, lang),
            puzzle,
        }
    }

    pub fn size(&self) -> Size {
        let lines = if self.has_two_caption_lines { 2.0 } else { 1.0 };
        Size {
            width: WIDTH,
            height: self.board.height + CAPTION_GAP + lines * CAPTION_LINE_HEIGHT + 2.0 * MARGIN,
        }
    }

    /// # Errors
    /// If the step is past the end.
    pub fn frame(&self, step: &Step) -> Result<Frame, ExportError> {
        Frame::at(&*self.puzzle, step).ok_or_else(|| ExportError::NoSuchStep(step.clone()))
    }

    pub fn caption(&self, frame: &Frame) -> Caption {
        Caption::new(
            &frame.number,
            self.puzzle.total(),
            frame.played,
            &self.options.look.peg_names,
            self.lang,
        )
    }

    /// A standalone SVG file of the figure's step.
    ///
    /// # Errors
    /// If there is nothing to show.
    pub fn still(&self) -> Result<String, ExportError> {
        Ok(self.still_of(&self.frame(&self.options.base.step)?, 1.0))
    }

    /// The same as one line of HTML, to stand inside the element.
    ///
    /// # Errors
    /// If there is nothing to show.
    pub fn inline(&self) -> Result<String, ExportError> {
        Ok(self.still()?.replace('\n', ""))
    }

    /// The pictures of an animation of the figure's range.
    ///
    /// # Errors
    /// If the range is too long.
    pub fn shots(&self) -> Result<Vec<Shot>, ExportError> {
        storyboard(&self.options.base.range, &self.options.base.speed)
    }

    /// Says so if an animation cannot play at the figure's speed.
    pub fn speed_notice(&self) -> Option<String> {
        None
    }

    pub fn file_name(&self, format: Format) -> String {
        let options = &self.options.base;
        let ending = match format {
            Format::Svg | Format::AnimatedSvg => "svg",
            Format::Png => "png",
            Format::Gif => "gif",
        };
        format!(
            "{}-{}-step-{}.{ending}",
            options.spec.kind().name,
            options.spec.n(),
            options.step
        )
    }

    /// A standalone SVG file of one moment.
    pub fn still_of(&self, frame: &Frame, progress: f32) -> String {
        let mut body = String::new();
        for shape in self.shapes(frame, progress) {
            body += &svg::element(&shape, self.shade);
        }
        let caption = self.caption(frame).sentence();
        let position = describe_state(&frame.state, &self.options.look.peg_names, self.lang);
        self.document(&format!("{caption} ({position})"), &body)
    }

    /// The shapes, with the board's top left corner as their origin.
    pub(crate) fn shapes(&self, frame: &Frame, progress: f32) -> Vec<Shape> {
        let mut picture = frame.picture(self.puzzle.rules(), progress);
        picture.lang = self.lang;
        picture.marks.remainders = Remainders::around(&*self.puzzle, &frame.number);
        let mut canvas = Canvas::over(picture.draw(self.board).shapes);
        let caption = self.caption(frame);
        let lines = if self.has_two_caption_lines {
            vec![caption.lead, caption.action]
        } else {
            vec![caption.sentence()]
        };
        for (line, text) in (0..).zip(lines) {
            let centre = Point {
                x: self.board.width / 2.0,
                y: self.board.height + CAPTION_GAP + CAPTION_LINE_HEIGHT * (line as f32 + 0.5),
            };
            let label = Shape::label(centre, CAPTION_FONT_SIZE, text).filled(Colour::TEXT);
            canvas.add(Key::new(Key::TOP_LAYER, line), label);
        }
        canvas.into_shapes()
    }

    /// A file with the markup `body` on the background.
    pub(crate) fn document(&self, title: &str, body: &str) -> String {
        let Size { width, height } = self.size();
        let view = Area {
            x: -MARGIN,
            y: -MARGIN,
            width,
            height,
        };
        let background = Shape::rect(view, 0.0).filled(Colour::BACKGROUND);
        let content = svg::element(&background, self.shade) + body;
        svg::document(view, self.lang, title, &content)
    }
}

fn board_height(start: &State, n: u32) -> f32 {
    match start {
        State::Towers(_) => match n {
            // Each disk is thick enough for its number.
            ..=12 => 250.0,
            13.. => 380.0,
        },
        State::Row(_) => match n {
            // One line.
            ..=19 => 180.0,
            // Wrapped.
            20..=100 => 320.0,
            // Folded.
            101.. => 230.0,
        },
    }
}

fn needs_two_caption_lines(puzzle: &dyn Puzzle, lang: Lang) -> bool {
    let total = puzzle.total();
    let has_long_moves = match puzzle.rules().start {
        State::Towers(_) => false,
        State::Row(_) => total.bits() > MOST_ROW_TOTAL_BITS_IN_ONE_LINE,
    };
    has_long_moves || total.brief(lang).len() > LONGEST_TOTAL_IN_ONE_LINE
}
