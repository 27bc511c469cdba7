//! Draws a figure at any moment, by moving the player's model there.

use crate::drawing::{Section, SectionKind};
use crate::panels::Panels;
use crate::{AnimationFrame, Drawing, ExportError, Figure, PictureOptions, caption};
use anystep_model::view::BoardView;
use anystep_model::{Action, Model, Place, Surroundings, TransportAction};
use anystep_scene::Size;
use anystep_solver::{Captioning, Family, Range, Spec};
use std::rc::Rc;

/// A row of stones is wrapped rather than have smaller cells.
const SMALLEST_CELL: f32 = 15.0;

/// Draws any moment of a figure. Frames of one move are cheap in a row, as they differ only in the board.
pub struct Renderer {
    model: Model,
    range: Range,
    /// The width between the picture's margins.
    width: f32,
    panels: Panels,
    cached: Option<CachedStep>,
}

/// What stays the same while a piece is on its way.
struct CachedStep {
    place: Place,
    board: BoardView,
    title: Rc<str>,
    under_board: Vec<Rc<Section>>,
}

impl Renderer {
    /// # Errors
    /// If there is nothing to show.
    pub fn new(figure: &Figure) -> Result<Renderer, ExportError> {
        figure.check()?;
        let surroundings = Surroundings {
            lang: figure.lang,
            shade: figure.shade,
            // The model lands at once, and the frame says how far the piece has come.
            reduces_motion: true,
            ..Surroundings::default()
        };
        let model = Model::new(&figure.options.fields(), surroundings);
        debug_assert!(model.errors().next().is_none(), "options read back");
        let width = figure.picture.content_width();
        Ok(Renderer {
            model,
            width,
            range: figure.options.range.clone(),
            panels: Panels::new(width),
            cached: None,
        })
    }

    /// A renderer for a picture in which nothing will happen.
    pub(crate) fn for_still(figure: &Figure) -> Result<Renderer, ExportError> {
        let mut renderer = Renderer::new(figure)?;
        renderer.panels.is_still = true;
        Ok(renderer)
    }

    /// # Errors
    /// If the frame is outside the range.
    pub fn render(&mut self, frame: &AnimationFrame) -> Result<Drawing, ExportError> {
        let mut cached = match self.cached.take() {
            Some(cached) if cached.place == frame.place => cached,
            _ => self
                .go_to(&frame.place)
                .ok_or_else(|| ExportError::NoSuchStep(frame.place.step.clone()))?,
        };
        let mut sections = Vec::new();
        if self.model.shows_board() {
            cached.board.progress = frame.progress;
            let scene = cached
                .board
                .draw(board_room(self.model.solution().spec(), self.width));
            sections.push(Section::new(SectionKind::Board, scene.shapes));
        }
        sections.extend(cached.under_board.iter().cloned());
        let title = cached.title.clone();
        self.cached = Some(cached);
        Ok(Drawing { title, sections })
    }

    fn go_to(&mut self, place: &Place) -> Option<CachedStep> {
        if !self.range.contains(&place.step) {
            return None;
        }
        let action = TransportAction::GoTo(place.clone());
        self.model.apply(Action::Transport(action));
        let model = &self.model;
        let board = model.board()?;
        let of_move = model.caption()?;

        let mut under_board = Vec::new();
        let mut title = of_move.sentence();
        match model.captioning() {
            Captioning::Move => {
                let refusal = model.outcome().filter(|outcome| outcome.is_refusal);
                under_board.push(match refusal {
                    Some(refusal) => caption::of_refusal(&of_move, &refusal.text, self.width),
                    None => caption::of_move(&of_move, self.width),
                });
            }
            Captioning::Own(text) => {
                under_board.push(caption::of_author(text, self.width));
                title.clone_from(text);
            }
            Captioning::None => {}
        }
        under_board.extend(self.panels.draw(model)?);
        // With no board to stand under, an author's caption closes the figure, as it does in the player.
        if !model.shows_board() && matches!(model.captioning(), Captioning::Own(_)) {
            under_board.rotate_left(1);
        }
        Some(CachedStep {
            place: place.clone(),
            title: format!("{title} ({})", board.description).into(),
            board,
            under_board,
        })
    }
}

/// The room in which the board is drawn. The picture keeps only the height that it fills.
fn board_room(spec: &Spec, width: f32) -> Size {
    let height = match spec.kind().family {
        Family::Towers => match spec.n() {
            ..=3 => 200.0,
            // Each disk is thick enough for its number.
            4..=12 => 250.0,
            13.. => 380.0,
        },
        Family::Stones => match spec.n() {
            // The row fits one line.
            n if (2 * n + 2) as f32 * SMALLEST_CELL <= width => 180.0,
            // The row is wrapped.
            ..=100 => 320.0,
            // The row is folded.
            101.. => 230.0,
        },
    };
    let usual_width = PictureOptions::default().content_width();
    Size {
        width,
        height: height * (width / usual_width).max(1.0),
    }
}
