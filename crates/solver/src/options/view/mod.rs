//! Every option, with those that only say how a solution is shown.
//!
//! [`Field`], [`Options`] and [`crate::Panel`] never grow, so that programs can match on them and build them. What is
//! here does grow from release to release: give a match on one of its enums a last arm.

mod attention;
mod choices;
mod frames;
mod look;
mod moves;
mod names;
mod peg_names;
mod text;
mod transcript;

pub use attention::{Attention, Zoom, parse_disk};
pub(crate) use choices::write_panels;
pub use choices::{By, CodeLanguage, Panel};
pub(crate) use frames::FRAME_SEPARATOR;
pub use frames::MOST_FRAMES;
pub use look::{Look, Ui};
pub use moves::{parse_moves, write_moves};
pub use names::{OptionName, Setting};
pub use peg_names::PegNames;
pub use text::Captioning;
pub use transcript::{Transcript, Turn};

use super::reader::Reader;
use super::spec::parse_count;
use crate::{
    Error, Family, Field, Fields, Lang, Options, OwnMoves, Problem, Puzzle, Span, Spec, Walk,
    WrittenMove,
};
use anystep_words::problem as words;
use choices::parse_panels;
use std::fmt;
use std::rc::Rc;

/// Everything that a link or an element can ask for.
///
/// ```
/// use anystep_solver::Fields;
/// use anystep_solver::view::{By, ViewOptions};
///
/// let view = ViewOptions::parse(&Fields::from_query("n=3&BY=Call&event=2&block=1"))?;
/// assert_eq!(view.by, By::Call);
/// assert_eq!(view.fields().to_query(), "puzzle=hanoi&n=3&step=0&by=call&event=2");
/// # Ok::<(), anystep_solver::view::Refusal>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct ViewOptions {
    /// The puzzle, the step and playback. Its own `panels` are passed over for those below.
    pub base: Options,
    /// Only those that apply to the puzzle. `None` leaves the choice to the host.
    pub panels: Option<Vec<Panel>>,
    /// The language of the code panel, where the puzzle has a listing in it.
    pub code: CodeLanguage,
    /// Where stepping and playback stop.
    pub by: By,
    /// How many calls have been entered or have returned since the step's move.
    pub event: u32,
    /// A call that carries at most this many disks is one hop. At 1, none is.
    pub block: u32,
    /// How the figure fits its text.
    pub look: Look,
    /// The moves that stand in for the solution. They are then also the puzzle of `base`.
    pub moves: Option<Rc<OwnMoves>>,
    /// Where the reader is looking.
    pub attention: Attention,
    /// What the reader has done in `mode=try`. While they watch, it waits.
    pub attempt: Option<Transcript>,
}

/// A refused option, with its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The option.
    pub name: OptionName,
    /// What is wrong with it.
    pub error: Error,
}

impl ViewOptions {
    /// Reads every option.
    ///
    /// # Errors
    /// The first bad option.
    pub fn parse(fields: &Fields) -> Result<ViewOptions, Refusal> {
        let (view, refusals) = ViewOptions::salvage(fields);
        match refusals.into_iter().next() {
            Some(refusal) => Err(refusal),
            None => Ok(view),
        }
    }

    /// Reads what it can. Each bad option gets its default and a refusal.
    pub fn salvage(fields: &Fields) -> (ViewOptions, Vec<Refusal>) {
        ViewOptions::read(fields, None)
    }

    /// The same with a list in place of the `moves` option, which may be longer than its text could be.
    pub fn salvage_with_moves(
        fields: &Fields,
        moves: Vec<WrittenMove>,
    ) -> (ViewOptions, Vec<Refusal>) {
        ViewOptions::read(fields, Some(moves))
    }

    fn read(fields: &Fields, written: Option<Vec<WrittenMove>>) -> (ViewOptions, Vec<Refusal>) {
        let mut reader = Reader::new(fields);
        let spec = Spec::read(&mut reader);
        let solution = spec.puzzle();
        let moves = written
            .or_else(|| read_moves(&mut reader, &*solution))
            .map(|written| Rc::new(OwnMoves::new(&*solution, written)));
        let puzzle = moves.clone().map_or(solution, |moves| moves);
        let mut view = ViewOptions::read_fields(&mut reader, spec, puzzle);
        view.read_settings(&mut reader, moves.is_some());
        view.look = Look::read(&mut reader, &view.base);
        view.attention = Attention::read(&mut reader, &view.base.spec);
        if !reader.has_refused(locates_step) {
            let attempt = reader.read(Setting::Attempt, |typed| {
                Transcript::parse(typed, &view.base)
            });
            view.attempt = attempt.filter(|attempt| !attempt.turns.is_empty());
        }
        if let (Some(panels), Some(_)) = (&mut view.panels, &moves) {
            panels.retain(|panel| !panel.explains_solution());
        }
        view.moves = moves;
        (view, reader.refusals)
    }

    /// Reads each [`Field`] that does not shape the puzzle, and leaves each [`Setting`] at its default.
    pub(super) fn read_fields(
        reader: &mut Reader,
        spec: Spec,
        puzzle: Rc<dyn Puzzle>,
    ) -> ViewOptions {
        let mut view = ViewOptions::from(Options::read_without_panels(reader, spec, puzzle));
        let kind = view.base.spec.kind();
        view.panels = reader
            .read(Field::Panels, |typed| parse_panels(typed, kind))
            .flatten();
        view
    }

    fn read_settings(&mut self, reader: &mut Reader, has_own_moves: bool) {
        let code = reader.choice(Setting::Code, CodeLanguage::ALL, CodeLanguage::name);
        self.code = code.unwrap_or(self.code);
        // A list of moves has no calls to stop at or to hop over.
        if has_own_moves {
            return;
        }
        let by = reader.choice(Setting::By, &By::ALL, By::name);
        self.by = by.unwrap_or(self.by);

        let blocks = Span::new(1, Family::Towers.sizes().last);
        let block = reader.read(Setting::Block, |typed| {
            parse_count(Setting::Block.into(), typed, blocks)
        });
        self.block = block.unwrap_or(self.block);

        if !reader.has_refused(|name| locates_step(name) || name == Setting::Block.into()) {
            let event = reader.read(Setting::Event, |typed| {
                let events =
                    Walk::new(&*self.base.puzzle, self.block).events_after(&self.base.step);
                parse_count(Setting::Event.into(), typed, Span::new(0, events))
            });
            self.event = event.unwrap_or(self.event);
        }
    }

    /// The shortest fields that ask for the same again.
    pub fn fields(&self) -> Fields {
        let mut fields = self.base.fields();
        let panels = self.panels.as_deref().map(write_panels);
        fields.set(Field::Panels, panels.as_deref());
        let mut give = |setting, value: &str| fields.set_text(setting, Some(value));
        if self.code != CodeLanguage::default() {
            give(Setting::Code, self.code.name());
        }
        if self.by != By::default() {
            give(Setting::By, self.by.name());
        }
        if self.event > 0 {
            give(Setting::Event, &self.event.to_string());
        }
        if self.block > 1 {
            give(Setting::Block, &self.block.to_string());
        }
        if let Some(moves) = &self.moves {
            give(Setting::Moves, &write_moves(moves.written()));
        }
        if let Some(attempt) = &self.attempt {
            give(Setting::Attempt, &attempt.text(&self.base.step));
        }
        self.look.write(&mut fields);
        self.attention.write(&mut fields);
        fields
    }
}

/// The puzzle alone: the solution that the options name, or the `moves` in its place. The other options are passed over.
///
/// # Errors
/// The first bad option among those that it reads.
pub fn parse_puzzle(fields: &Fields) -> Result<Rc<dyn Puzzle>, Refusal> {
    let mut reader = Reader::new(fields);
    let solution = Spec::read(&mut reader).puzzle();
    let written = read_moves(&mut reader, &*solution);
    match (reader.refusals.into_iter().next(), written) {
        (Some(refusal), _) => Err(refusal),
        (None, Some(written)) => Ok(Rc::new(OwnMoves::new(&*solution, written))),
        (None, None) => Ok(solution),
    }
}

/// Nothing that counts from the step can be judged against one that was not asked for.
fn locates_step(name: OptionName) -> bool {
    name.shapes_steps() || matches!(name, OptionName::Field(Field::Step | Field::Range))
}

fn read_moves(reader: &mut Reader, solution: &dyn Puzzle) -> Option<Vec<WrittenMove>> {
    // They cannot be judged against a puzzle that was not the one asked for.
    if reader.has_refused(OptionName::shapes_puzzle) {
        return None;
    }
    reader.read(Setting::Moves, |typed| {
        parse_moves(typed, &solution.rules().start)
    })
}

/// With every setting at its default.
impl From<Options> for ViewOptions {
    fn from(mut base: Options) -> ViewOptions {
        let panels = base.panels.take();
        ViewOptions {
            panels: panels.map(|panels| panels.into_iter().map(Panel::from).collect()),
            base,
            code: CodeLanguage::default(),
            by: By::default(),
            event: 0,
            block: 1,
            look: Look::default(),
            moves: None,
            attention: Attention::default(),
            attempt: None,
        }
    }
}

impl Refusal {
    /// Names the option, the cause and what is valid.
    pub fn message(&self, lang: Lang) -> String {
        let OptionName::Setting(setting) = self.name else {
            return self.error.message(lang);
        };
        // `Problem` cannot grow, so a few of its variants say something more exact of these options.
        let cause = match (setting, self.error.problem) {
            (Setting::Labels, Problem::TooSmall) => words::PEG_WITHOUT_NAME,
            (Setting::Labels, Problem::Ambiguous) => words::NAME_TWICE,
            (Setting::Labels, Problem::TooLong) => words::LONG_NAME,
            (
                Setting::Caption | Setting::Frames | Setting::Moves | Setting::Attempt,
                Problem::TooLong,
            ) => words::OVER_THE_LIMIT,
            (Setting::Attempt, Problem::NoSuchMove) => words::BREAKS_A_RULE,
            (Setting::Moves, _) => words::NOT_MOVES,
            (_, problem) => problem.cause(),
        };
        self.error.sentence(setting.name(), cause, lang)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Refusal {}
