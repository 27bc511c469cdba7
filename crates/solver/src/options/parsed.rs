//! Every option's value, read from text and written back.

use super::attention::{Attention, Zoom};
use super::choices::{By, CodeLanguage, ListingKind, Mode, Theme, parse_lang};
use super::frames::write_frames;
use super::look::{Look, Ui};
use super::moves::{parse_moves, write_moves};
use super::panels::{Panel, parse_panels, write_panels};
use super::peg_names::PegNames;
use super::reader::Reader;
use super::spec::{Spec, parse_count};
use super::speed::Speed;
use super::steps::Range;
use super::transcript::Transcript;
use super::work::Work;
use crate::{
    Descent, Error, Family, Field, Fields, Lang, OwnMoves, Puzzle, Span, Step, Walk, WrittenMove,
};
use crate::{Problem, Valid};
use anystep_words::advice;
use std::rc::Rc;

/// Everything that a link or an element can ask for.
///
/// ```
/// use anystep_solver::{By, Fields, Options};
///
/// let options = Options::parse(&Fields::from_query("N=3&step=end-1&BY=Call&loop=off"))?;
/// assert_eq!(options.by, By::Call);
/// assert_eq!(options.fields().to_query(), "puzzle=hanoi&n=3&step=6&by=call");
/// # Ok::<(), anystep_solver::Error>(())
/// ```
#[derive(Clone)]
pub struct Options {
    /// Which puzzle is meant.
    pub spec: Spec,
    /// The puzzle that `spec` names, or the `moves` in its place.
    pub puzzle: Rc<dyn Puzzle>,
    /// The moves that stand in for the solution.
    pub moves: Option<Rc<OwnMoves>>,
    /// The step to show. It lies within `range`.
    pub step: Step,
    /// The steps to which the slider, playback and exports are confined.
    pub range: Range,
    /// Whether to play at once.
    pub autoplay: bool,
    /// Whether to start again at the end.
    pub looping: bool,
    /// The pace of playback.
    pub speed: Speed,
    /// The panels that apply to the puzzle. `None` leaves the choice to the host.
    pub panels: Option<Vec<Panel>>,
    /// Who makes the moves.
    pub mode: Mode,
    /// `None` leaves the choice to the host.
    pub lang: Option<Lang>,
    /// The colours.
    pub theme: Theme,
    /// The language of the code panel, where the puzzle has a listing in it.
    pub code: CodeLanguage,
    /// The program that was asked for. [`ListingKind::shown`] says which one is shown.
    pub listing: ListingKind,
    /// Where stepping and playback stop.
    pub by: By,
    /// How many calls have been entered or have returned since the step's move, or the level of a descent.
    pub event: u32,
    /// A call that carries at most this many disks is one hop. At 1, none is.
    pub block: u32,
    /// How the figure fits its text.
    pub look: Look,
    /// Where the reader is looking.
    pub attention: Attention,
    /// What the reader has done in `mode=try`. It is kept while they watch.
    pub attempt: Option<Transcript>,
    /// What the reader has done in an exercise.
    pub work: Work,
}

impl Options {
    /// Reads every option.
    ///
    /// # Errors
    /// The first bad option.
    pub fn parse(fields: &Fields) -> Result<Options, Error> {
        let mut reader = Reader::new(fields);
        let options = Options::read(&mut reader, None);
        reader.finish(options)
    }

    /// Reads what it can. Each bad option gets its default and an error.
    pub fn parse_lenient(fields: &Fields) -> (Options, Vec<Error>) {
        let mut reader = Reader::new(fields);
        (Options::read(&mut reader, None), reader.errors)
    }

    /// Reads what it can, with a list in place of the `moves` option. The list may be longer than its text could be.
    pub fn parse_lenient_with_moves(
        fields: &Fields,
        moves: Vec<WrittenMove>,
    ) -> (Options, Vec<Error>) {
        let mut reader = Reader::new(fields);
        (Options::read(&mut reader, Some(moves)), reader.errors)
    }

    /// The options are read in the order in which their errors are shown.
    fn read(reader: &mut Reader, written: Option<Vec<WrittenMove>>) -> Options {
        let spec = Spec::read(reader);
        let solution = spec.puzzle();
        let moves = written
            .or_else(|| read_moves(reader, &*solution))
            .map(|written| Rc::new(OwnMoves::new(&*solution, written)));
        let puzzle = moves.clone().map_or(solution, |moves| moves);
        let (range, step) = read_place(reader, puzzle.total());
        let mut options = Options {
            autoplay: reader.switch(Field::Autoplay).unwrap_or(false),
            looping: reader.switch(Field::Loop).unwrap_or(false),
            speed: reader.read(Field::Speed, Speed::parse).unwrap_or_default(),
            mode: read_mode(reader, spec.kind().is_classic() && moves.is_none()),
            lang: reader.read(Field::Lang, parse_lang),
            theme: reader
                .choice(Field::Theme, &Theme::ALL, Theme::name)
                .unwrap_or_default(),
            panels: reader
                .read(Field::Panels, |typed| {
                    parse_panels(typed, spec.kind().panels)
                })
                .flatten(),
            code: reader
                .choice(Field::Code, CodeLanguage::ALL, CodeLanguage::name)
                .unwrap_or_default(),
            listing: ListingKind::default(),
            by: By::default(),
            block: 1,
            event: 0,
            look: Look::default(),
            attention: Attention::default(),
            attempt: None,
            work: Work::read(reader),
            spec,
            puzzle,
            moves,
            step,
            range,
        };
        // A list of moves has no calls to stop at, to hop over or to explain.
        if options.moves.is_none() {
            options.read_stepping(reader);
        } else if let Some(panels) = &mut options.panels {
            panels.retain(|panel| !panel.explains_solution());
        }
        options.look = Look::read(reader, &*options.puzzle, &options.range);
        options.attention = Attention::read(reader, &options.spec);
        if options.mode.is_exercise() {
            // An exercise has its own controls, and waits for the reader.
            options.look.ui = Ui::Full;
            options.look.has_board = true;
            options.autoplay = false;
            options.looping = false;
        }
        if !reader.has_error(locates_step) {
            let start = &options.puzzle.rules().start;
            let parse =
                |typed: &str| Transcript::parse(typed, start, &options.range, &options.step);
            if let Some((attempt, error)) = reader.read(Field::Attempt, parse) {
                options.attempt = Some(attempt).filter(|attempt| !attempt.turns.is_empty());
                reader.errors.extend(error);
            }
        }
        options
    }

    fn read_stepping(&mut self, reader: &mut Reader) {
        self.listing = reader
            .choice(Field::Listing, &ListingKind::ALL, ListingKind::name)
            .unwrap_or(self.listing);
        self.by = reader
            .choice(Field::By, &By::ALL, By::name)
            .unwrap_or(self.by);
        let blocks = Span::new(1, Family::Towers.sizes().last);
        let block = reader.read(Field::Block, |typed| {
            parse_count(Field::Block, typed, blocks)
        });
        self.block = block.unwrap_or(self.block);
        if self.mode.is_exercise() {
            self.block = 1;
            if self.mode == Mode::Write {
                self.listing = ListingKind::Solve;
            }
            let asks_calls = self.mode == Mode::Predict && self.listing == ListingKind::Solve;
            self.by = if asks_calls { By::Call } else { By::Move };
        }
        if !reader.has_error(|field| {
            locates_step(field) || matches!(field, Field::Block | Field::Listing)
        }) {
            let event = reader.read(Field::Event, |typed| {
                let listing = self.listing.shown(self.spec.kind(), self.block);
                let events = match Descent::new(&*self.puzzle, listing) {
                    Some(descent) => descent.last_level(&self.step),
                    None => Walk::new(&*self.puzzle, self.block).events_after(&self.step),
                };
                parse_count(Field::Event, typed, Span::new(0, events))
            });
            self.event = event.unwrap_or(self.event);
        }
    }

    /// The same options, for a picture that stands in for them. That of an exercise shows only where it starts.
    pub fn without_answers(mut self) -> Options {
        if self.mode.is_exercise() {
            self.step = self.range.first.clone();
            self.event = 0;
            self.panels = None;
            self.listing = ListingKind::Solve;
        }
        self
    }

    /// The shortest fields that ask for the same again.
    pub fn fields(&self) -> Fields {
        let mut fields = self.spec.fields();
        for field in Field::all().filter(|field| !field.shapes_puzzle()) {
            fields.set(field, self.text_of(field).as_deref());
        }
        fields
    }

    /// `None` for an option at its default, and for those that the spec writes.
    fn text_of(&self, field: Field) -> Option<String> {
        let unless =
            |is_default: bool, text: &dyn ToString| (!is_default).then(|| text.to_string());
        let number = |number: Option<u32>| number.map(|number| number.to_string());
        let Options {
            look,
            attention,
            work,
            ..
        } = self;
        match field {
            Field::Puzzle | Field::N | Field::To | Field::Pegs | Field::Start | Field::Goal => None,
            Field::Step => Some(self.step.to_string()),
            Field::Range => unless(self.range == Range::whole(self.puzzle.total()), &self.range),
            Field::Autoplay => self.autoplay.then(String::new),
            Field::Loop => self.looping.then(String::new),
            Field::Speed => unless(self.speed == Speed::default(), &self.speed),
            Field::Panels => self.panels.as_deref().map(write_panels),
            Field::Mode => unless(self.mode == Mode::default(), &self.mode.name()),
            Field::Lang => self.lang.map(|lang| lang.tag().to_owned()),
            Field::Theme => unless(self.theme == Theme::default(), &self.theme.name()),
            Field::Code => unless(self.code == CodeLanguage::default(), &self.code.name()),
            Field::Listing => unless(self.listing == ListingKind::default(), &self.listing.name()),
            Field::By => unless(self.by == By::default(), &self.by.name()),
            Field::Event => unless(self.event == 0, &self.event),
            Field::Block => unless(self.block <= 1, &self.block),
            Field::Ui => unless(look.ui == Ui::default(), &look.ui.name()),
            Field::Board => unless(look.has_board, &"off"),
            Field::Labels => unless(look.peg_names == PegNames::LETTERS, &look.peg_names),
            Field::Caption => look.caption.written().map(String::from),
            Field::Frames => (!look.frames.is_empty()).then(|| write_frames(&look.frames)),
            Field::Moves => self
                .moves
                .as_ref()
                .map(|moves| write_moves(moves.written())),
            Field::Zoom => unless(attention.zoom == Zoom::default(), &attention.zoom),
            Field::Follow => number(attention.followed_disk),
            Field::Level => number(attention.level),
            Field::Bit => number(attention.bit),
            Field::Attempt => self
                .attempt
                .as_ref()
                .map(|attempt| attempt.text(&self.step)),
            Field::Program => unless(work.function == Default::default(), &work.function),
            Field::Answered => unless(work.answered == 0, &work.answered),
            Field::Mistakes => unless(work.mistakes == 0, &work.mistakes),
            Field::Hints => unless(work.hints == 0, &work.hints),
        }
    }
}

/// The puzzle alone: the solution that the options name, or the `moves` in its place. The other options are passed over.
///
/// # Errors
/// The first bad option among those that it reads.
pub fn parse_puzzle(fields: &Fields) -> Result<Rc<dyn Puzzle>, Error> {
    let mut reader = Reader::new(fields);
    let solution = Spec::read(&mut reader).puzzle();
    let written = read_moves(&mut reader, &*solution);
    Ok(match reader.finish(written)? {
        Some(written) => Rc::new(OwnMoves::new(&*solution, written)),
        None => solution,
    })
}

/// Nothing that counts from the step can be judged against one that was not asked for.
fn locates_step(field: Field) -> bool {
    field.shapes_steps() || matches!(field, Field::Step | Field::Range)
}

fn read_mode(reader: &mut Reader, has_exercises: bool) -> Mode {
    let mode = reader.choice(Field::Mode, &Mode::ALL, Mode::name);
    let Some(mode) = mode.filter(|mode| mode.is_exercise() && !has_exercises) else {
        return mode.unwrap_or_default();
    };
    let valid = Valid::Advice(advice::EXERCISE);
    let error = Error::new(Field::Mode, Problem::UnusedOption, mode.name(), valid);
    reader.errors.push(error);
    Mode::default()
}

fn read_moves(reader: &mut Reader, solution: &dyn Puzzle) -> Option<Vec<WrittenMove>> {
    // Moves cannot be judged against a puzzle that was not the one asked for.
    if reader.has_error(Field::shapes_puzzle) {
        return None;
    }
    reader.read(Field::Moves, |typed| {
        parse_moves(typed, &solution.rules().start)
    })
}

fn read_place(reader: &mut Reader, total: &Step) -> (Range, Step) {
    let whole = Range::whole(total);
    // Steps cannot be judged against a solution that was not the one asked for.
    if reader.has_error(Field::shapes_steps) {
        return (whole, Step::ZERO);
    }
    let range = reader
        .read(Field::Range, |typed| Range::parse(typed, total))
        .unwrap_or(whole);
    let step = reader.read(Field::Step, |typed| range.parse_step(typed, total));
    let step = step.unwrap_or_else(|| range.first.clone());
    (range, step)
}
