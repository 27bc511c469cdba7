//! The one parser behind attributes, addresses, JavaScript fields and flags.

mod fields;
mod number;
mod query;
mod spec;
mod speed;
mod steps;

pub use fields::{Field, Fields};
pub use number::{MAX_TEXT, narrow};
pub use spec::Spec;
pub use speed::Speed;
pub use steps::{Range, parse_move, parse_step};

use crate::{Error, Lang, Problem, Puzzle, Step, Valid};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Calls,
    Code,
    Bits,
    Map,
    Pegs,
}

impl Panel {
    pub const ALL: [Panel; 5] = [
        Panel::Calls,
        Panel::Code,
        Panel::Bits,
        Panel::Map,
        Panel::Pegs,
    ];
    const NAMES: [&str; 5] = ["calls", "code", "bits", "map", "pegs"];

    pub fn name(self) -> &'static str {
        Panel::NAMES[self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Watch,
    Try,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Theme; 3] = [Theme::Auto, Theme::Light, Theme::Dark];
    const NAMES: [&str; 3] = ["auto", "light", "dark"];

    pub fn name(self) -> &'static str {
        Theme::NAMES[self as usize]
    }
}

/// Everything that a link or an element can ask for.
#[derive(Clone)]
pub struct Options {
    pub spec: Spec,
    pub puzzle: Rc<dyn Puzzle>,
    pub step: Step,
    pub range: Range,
    pub autoplay: bool,
    pub looping: bool,
    pub speed: Speed,
    /// Only those that apply to the puzzle. `None` leaves the choice to the host.
    pub panels: Option<Vec<Panel>>,
    pub mode: Mode,
    pub lang: Option<Lang>,
    pub theme: Theme,
}

impl Options {
    /// # Errors
    /// The first bad option.
    pub fn parse(fields: &Fields) -> Result<Options, Error> {
        let (options, errors) = Options::salvage(fields);
        errors.into_iter().next().map_or(Ok(options), Err)
    }

    /// Reads what it can. Each bad option gets its default and an error.
    pub fn salvage(fields: &Fields) -> (Options, Vec<Error>) {
        let mut reader = Reader {
            fields,
            errors: Vec::new(),
        };
        let spec = Spec::read(&mut reader);
        let puzzle = spec.puzzle();
        let whole = Range::whole(puzzle.total());
        // Steps cannot be judged against a puzzle that was not the one asked for.
        let (range, step) = if reader.errors.is_empty() {
            let range = reader
                .read(Field::Range, |typed| Range::parse(typed, puzzle.total()))
                .unwrap_or(whole);
            let step = reader.read(Field::Step, |typed| range.parse_step(typed, puzzle.total()));
            (range, step)
        } else {
            (whole, None)
        };
        let options = Options {
            step: step.unwrap_or_else(|| range.first.clone()),
            range,
            autoplay: reader.switch(Field::Autoplay),
            looping: reader.switch(Field::Loop),
            speed: reader.read(Field::Speed, Speed::parse).unwrap_or_default(),
            panels: reader
                .read(Field::Panels, |typed| {
                    parse_panels(typed, spec.kind().panels)
                })
                .flatten(),
            mode: [Mode::Watch, Mode::Try]
                [reader.choice(Field::Mode, &["watch", "try"]).unwrap_or(0)],
            lang: reader.read(Field::Lang, parse_lang),
            theme: Theme::ALL[reader.choice(Field::Theme, &Theme::NAMES).unwrap_or(0)],
            spec,
            puzzle,
        };
        (options, reader.errors)
    }

    /// The shortest fields that ask for the same again.
    pub fn fields(&self) -> Fields {
        let mut fields = self.spec.fields().with(Field::Step, &self.step.to_string());
        let mut put = |wanted: bool, field, value: &str| fields.set(field, wanted.then_some(value));
        if self.range != Range::whole(self.puzzle.total()) {
            put(true, Field::Range, &self.range.to_string());
        }
        put(self.autoplay, Field::Autoplay, "");
        put(self.looping, Field::Loop, "");
        put(
            self.speed != Speed::default(),
            Field::Speed,
            &self.speed.to_string(),
        );
        let panels: Vec<&str> = self
            .panels
            .iter()
            .flatten()
            .map(|panel| panel.name())
            .collect();
        put(
            self.panels.is_some(),
            Field::Panels,
            &if panels.is_empty() {
                "none".into()
            } else {
                panels.join(",")
            },
        );
        put(self.mode == Mode::Try, Field::Mode, "try");
        put(
            self.lang.is_some(),
            Field::Lang,
            self.lang.unwrap_or_default().tag(),
        );
        put(self.theme != Theme::Auto, Field::Theme, self.theme.name());
        fields
    }
}

/// Reads fields one by one and collects what is wrong with them.
struct Reader<'a> {
    fields: &'a Fields,
    errors: Vec<Error>,
}

impl Reader<'_> {
    /// A blank value counts as absent, as templates and forms leave it.
    fn read<T>(&mut self, field: Field, parse: impl FnOnce(&str) -> Result<T, Error>) -> Option<T> {
        let typed = self
            .fields
            .get(field)
            .filter(|typed| !typed.trim().is_empty())?;
        parse(typed).map_err(|error| self.errors.push(error)).ok()
    }

    fn choice(&mut self, field: Field, names: &[&str]) -> Option<usize> {
        self.read(field, |typed| choose(field, typed, names))
    }

    /// As in HTML, the bare name means on.
    fn switch(&mut self, field: Field) -> bool {
        let choice = self.choice(
            field,
            &[
                "false",
                "off",
                "no",
                "0",
                "true",
                "on",
                "yes",
                "1",
                field.name(),
            ],
        );
        let is_bare = self
            .fields
            .get(field)
            .is_some_and(|typed| typed.trim().is_empty());
        choice.map_or(is_bare, |index| index >= 4)
    }
}

fn choose(field: Field, typed: &str, names: &[&str]) -> Result<usize, Error> {
    let wanted = number::tidy(typed);
    let found = names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(&wanted));
    found.ok_or_else(|| Error::new(field, Problem::UnknownValue, typed, Valid::one_of(names)))
}

/// `None` if none of those asked for applies.
fn parse_panels(typed: &str, offered: &[Panel]) -> Result<Option<Vec<Panel>>, Error> {
    let mut panels = Vec::new();
    for name in number::tidy(typed)
        .split([',', ' ', '、'])
        .filter(|name| !["", "none"].contains(name))
    {
        let panel = Panel::ALL[choose(Field::Panels, name, &Panel::NAMES)?];
        if offered.contains(&panel) && !panels.contains(&panel) {
            panels.push(panel);
        }
    }
    Ok(Some(panels).filter(|panels| !panels.is_empty() || number::tidy(typed) == "none"))
}

fn parse_lang(typed: &str) -> Result<Lang, Error> {
    Lang::from_tag(&number::tidy(typed)).ok_or_else(|| {
        Error::new(
            Field::Lang,
            Problem::UnknownValue,
            typed,
            Valid::one_of(&Lang::ALL.map(Lang::tag)),
        )
    })
}
