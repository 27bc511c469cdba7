//! The author's two main choices: how the figure looks, and how it is shared.

use anystep_figure::Format;
use anystep_model::Model;
use anystep_solver::{Mode, Ui};

/// A look to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Still,
    Minimal,
    Full,
    AllSteps,
    Exercise,
}

/// What an exercise asks of its readers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseKind {
    MovePieces,
    Write,
    PredictCalls,
    FindMove,
}

impl ExerciseKind {
    pub const ALL: [ExerciseKind; 4] = [
        ExerciseKind::MovePieces,
        ExerciseKind::Write,
        ExerciseKind::PredictCalls,
        ExerciseKind::FindMove,
    ];

    /// The exercise of recursion that a player is in.
    pub fn of(model: &Model) -> Option<ExerciseKind> {
        match model.mode() {
            Mode::Write => Some(ExerciseKind::Write),
            Mode::Predict if model.predicts_descent() => Some(ExerciseKind::FindMove),
            Mode::Predict => Some(ExerciseKind::PredictCalls),
            Mode::Watch | Mode::Try => None,
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            ExerciseKind::MovePieces => Mode::Try,
            ExerciseKind::Write => Mode::Write,
            ExerciseKind::PredictCalls | ExerciseKind::FindMove => Mode::Predict,
        }
    }
}

impl Preset {
    pub const ALL: [Preset; 5] = [
        Preset::Still,
        Preset::Minimal,
        Preset::Full,
        Preset::AllSteps,
        Preset::Exercise,
    ];

    /// The look that the dialog opens on. The page has all its controls, but a figure in a post seldom needs them.
    pub fn with_ui(ui: Ui) -> Preset {
        match ui {
            Ui::None => Preset::Still,
            Ui::Minimal | Ui::Full => Preset::Minimal,
        }
    }

    pub fn ui(self) -> Ui {
        match self {
            Preset::Still | Preset::AllSteps => Ui::None,
            Preset::Minimal => Ui::Minimal,
            Preset::Full | Preset::Exercise => Ui::Full,
        }
    }
}

/// How a figure reaches its readers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareMethod {
    Link,
    Element,
    Iframe,
    Picture,
    Animation,
}

impl ShareMethod {
    pub const ALL: [ShareMethod; 5] = [
        ShareMethod::Link,
        ShareMethod::Element,
        ShareMethod::Iframe,
        ShareMethod::Picture,
        ShareMethod::Animation,
    ];

    /// The files to save. The first is the one that most sites take, and that the Markdown names.
    pub fn formats(self) -> &'static [Format] {
        match self {
            ShareMethod::Link | ShareMethod::Element | ShareMethod::Iframe => &[],
            ShareMethod::Picture => &[Format::Png, Format::Svg],
            ShareMethod::Animation => &[Format::Gif, Format::AnimatedSvg],
        }
    }

    /// Whether readers get a player rather than a file.
    pub fn is_live(self) -> bool {
        self.formats().is_empty()
    }

    /// The nearest look that it can have. The page has all its controls, and a file has none.
    pub fn nearest(self, preset: Preset) -> Preset {
        match (self, preset) {
            (_, Preset::AllSteps) | (ShareMethod::Element | ShareMethod::Iframe, _) => preset,
            (ShareMethod::Link, Preset::Exercise) => preset,
            (ShareMethod::Link, _) => Preset::Full,
            (ShareMethod::Picture | ShareMethod::Animation, _) => Preset::Still,
        }
    }
}
