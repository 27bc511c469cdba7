//! The one parser behind attributes, addresses, JavaScript fields and flags.

mod choices;
mod fields;
mod number;
mod query;
mod reader;
mod spec;
mod speed;
mod steps;
mod tidy;
pub mod view;

pub use choices::{Mode, Panel, Theme};
pub use fields::{Field, Fields};
pub use spec::Spec;
pub use speed::Speed;
pub use steps::{Range, parse_move, parse_step};
pub(crate) use tidy::tidy;
pub use tidy::{MAX_TEXT, narrow};

use crate::{Error, Lang, Puzzle, Step};
use choices::parse_lang;
use reader::Reader;
use std::rc::Rc;
use view::{ViewOptions, write_panels};

/// A puzzle, a step and playback. [`ViewOptions`] adds the rest of what a link or an element can ask for.
///
/// ```
/// use anystep_solver::{Fields, Options};
///
/// let options = Options::parse(&Fields::from_query("N=3&step=end-1&loop=off"))?;
/// assert_eq!(options.fields().to_query(), "puzzle=hanoi&n=3&step=6");
/// # Ok::<(), anystep_solver::Error>(())
/// ```
#[derive(Clone)]
pub struct Options {
    /// Which puzzle is meant.
    pub spec: Spec,
    /// That puzzle.
    pub puzzle: Rc<dyn Puzzle>,
    /// Where to stand. It lies within `range`.
    pub step: Step,
    /// The steps to which the slider, playback and exports are confined.
    pub range: Range,
    /// Whether to play at once.
    pub autoplay: bool,
    /// Whether to start again at the end.
    pub looping: bool,
    /// The pace of playback.
    pub speed: Speed,
    /// Only those that apply to the puzzle. `None` leaves the choice to the host.
    pub panels: Option<Vec<Panel>>,
    /// Who makes the moves.
    pub mode: Mode,
    /// `None` leaves the choice to the host.
    pub lang: Option<Lang>,
    /// The colours.
    pub theme: Theme,
}

impl Options {
    /// Reads each [`Field`], and passes over the other options.
    ///
    /// # Errors
    /// The first bad option.
    pub fn parse(fields: &Fields) -> Result<Options, Error> {
        let (options, errors) = Options::salvage(fields);
        match errors.into_iter().next() {
            Some(error) => Err(error),
            None => Ok(options),
        }
    }

    /// Reads what it can. Each bad option gets its default and an error.
    pub fn salvage(fields: &Fields) -> (Options, Vec<Error>) {
        let mut reader = Reader::new(fields);
        let spec = Spec::read(&mut reader);
        let puzzle = spec.puzzle();
        let ViewOptions { base, panels, .. } = ViewOptions::read_fields(&mut reader, spec, puzzle);
        let basic =
            |panels: Vec<view::Panel>| panels.into_iter().filter_map(view::Panel::basic).collect();
        let options = Options {
            panels: panels.map(basic),
            ..base
        };
        let errors = reader.refusals.into_iter().map(|refusal| refusal.error);
        (options, errors.collect())
    }

    fn read_without_panels(reader: &mut Reader, spec: Spec, puzzle: Rc<dyn Puzzle>) -> Options {
        let total = puzzle.total();

        let mut range = Range::whole(total);
        let mut step = None;
        // Steps cannot be judged against a puzzle that was not the one asked for.
        if reader.refusals.is_empty() {
            range = reader
                .read(Field::Range, |typed| Range::parse(typed, total))
                .unwrap_or(range);
            step = reader.read(Field::Step, |typed| range.parse_step(typed, total));
        }

        Options {
            step: step.unwrap_or_else(|| range.first.clone()),
            range,
            autoplay: reader.switch(Field::Autoplay).unwrap_or(false),
            looping: reader.switch(Field::Loop).unwrap_or(false),
            speed: reader.read(Field::Speed, Speed::parse).unwrap_or_default(),
            panels: None,
            mode: reader
                .choice(Field::Mode, &Mode::ALL, Mode::name)
                .unwrap_or_default(),
            lang: reader.read(Field::Lang, parse_lang),
            theme: reader
                .choice(Field::Theme, &Theme::ALL, Theme::name)
                .unwrap_or_default(),
            spec,
            puzzle,
        }
    }

    /// The shortest fields that ask for the same again.
    pub fn fields(&self) -> Fields {
        let mut fields = self.spec.fields();
        let mut give = |field, value: &str| fields.set(field, Some(value));
        give(Field::Step, &self.step.to_string());
        if self.range != Range::whole(self.puzzle.total()) {
            give(Field::Range, &self.range.to_string());
        }
        if self.autoplay {
            give(Field::Autoplay, "");
        }
        if self.looping {
            give(Field::Loop, "");
        }
        if self.speed != Speed::default() {
            give(Field::Speed, &self.speed.to_string());
        }
        if let Some(panels) = &self.panels {
            let panels: Vec<_> = panels.iter().copied().map(view::Panel::from).collect();
            give(Field::Panels, &write_panels(&panels));
        }
        if self.mode != Mode::default() {
            give(Field::Mode, self.mode.name());
        }
        if let Some(lang) = self.lang {
            give(Field::Lang, lang.tag());
        }
        if self.theme != Theme::default() {
            give(Field::Theme, self.theme.name());
        }
        fields
    }
}
