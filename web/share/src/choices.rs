//! The author's two main choices: how the figure looks, and how it is shared.

use anystep_figure::Format;
use anystep_solver::Ui;

/// A look to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Still,
    Minimal,
    Full,
    AllSteps,
}

impl Preset {
    pub const ALL: [Preset; 4] = [
        Preset::Still,
        Preset::Minimal,
        Preset::Full,
        Preset::AllSteps,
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
            Preset::Full => Ui::Full,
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
            (ShareMethod::Link, _) => Preset::Full,
            (ShareMethod::Picture | ShareMethod::Animation, _) => Preset::Still,
        }
    }
}
