//! The options with which an author fits a figure to a text.

use super::caption::Captioning;
use super::frames::parse_frames;
use super::peg_names::PegNames;
use super::reader::Reader;
use super::steps::Range;
use crate::{Field, Puzzle, State, Step};

/// How many controls the player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ui {
    /// All of them.
    #[default]
    Full,
    /// One row, with the slider.
    Minimal,
    /// None.
    None,
}

impl Ui {
    /// Every value, from the most controls to the fewest.
    pub const ALL: [Ui; 3] = [Ui::Full, Ui::Minimal, Ui::None];

    /// Its name in the `ui` option.
    pub fn name(self) -> &'static str {
        match self {
            Ui::Full => "full",
            Ui::Minimal => "minimal",
            Ui::None => "none",
        }
    }
}

/// How a figure looks, whatever its step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    /// The controls.
    pub ui: Ui,
    /// Without the board, a figure is only its panels.
    pub has_board: bool,
    /// The `labels` option.
    pub peg_names: PegNames,
    /// What stands under the board.
    pub caption: Captioning,
    /// The steps of the `steps` panel, which lie within the range. Without any, it lists the range.
    pub frames: Vec<Step>,
}

impl Default for Look {
    fn default() -> Look {
        Look {
            ui: Ui::default(),
            has_board: true,
            peg_names: PegNames::LETTERS,
            caption: Captioning::default(),
            frames: Vec::new(),
        }
    }
}

impl Look {
    pub(super) fn read(reader: &mut Reader, puzzle: &dyn Puzzle, range: &Range) -> Look {
        let ui = reader.choice(Field::Ui, &Ui::ALL, Ui::name);
        let mut look = Look {
            ui: ui.unwrap_or_default(),
            has_board: reader.switch(Field::Board).unwrap_or(true),
            caption: reader
                .read(Field::Caption, Captioning::parse)
                .unwrap_or_default(),
            ..Look::default()
        };
        // The rest cannot be judged against a puzzle that was not the one asked for.
        if reader.has_error(Field::shapes_puzzle) {
            return look;
        }
        if let State::Towers(towers) = &puzzle.rules().start {
            let parse = |typed: &str| PegNames::parse(typed, towers.pegs());
            look.peg_names = reader.read(Field::Labels, parse).unwrap_or_default();
        }
        if !reader.has_error(|name| name == Field::Range || name.shapes_steps()) {
            let parse = |typed: &str| parse_frames(typed, range, puzzle.total());
            look.frames = reader.read(Field::Frames, parse).unwrap_or_default();
        }
        look
    }
}
