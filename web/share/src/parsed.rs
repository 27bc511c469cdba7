//! Parses a draft into a figure's options.

use super::choices::{ExerciseKind, Preset, ShareMethod};
use super::draft::{Draft, PlayerSnapshot, typed_options};
use anystep_figure::{InvalidWidth, PictureOptions};
use anystep_model::Stops;
use anystep_solver::{
    Attention, By, Captioning, Direction, Error, Field, Fields, Function, ListingKind, MOST_FRAMES,
    Mode, Options, Problem, Sharing, Step, Ui, Walk, Work,
};

pub struct ParsedDraft {
    /// The options leave out whatever is invalid, so that there is always something to preview.
    pub options: Options,
    pub errors: Vec<Error>,
    /// If the step is outside the range, the nearest one inside. It is only ever offered.
    pub nearest_step: Option<Step>,
    pub picture: Result<PictureOptions, InvalidWidth>,
    /// Whether all steps are wanted, and there are more than a figure can list.
    pub has_unlisted_steps: bool,
}

impl ParsedDraft {
    pub fn new(draft: &Draft, snapshot: &PlayerSnapshot) -> ParsedDraft {
        let fields = typed_fields(draft, snapshot);
        let (mut options, errors) = Options::parse_lenient(&fields);
        let is_outside =
            |error: &Error| error.is_about(Field::Step) && error.problem == Problem::OutsideRange;
        let mut nearest_step = None;
        if errors.iter().any(is_outside) {
            // The parser fell back on the range's first step, and the preview must keep to the author's.
            let range = options.range;
            (options, _) = Options::parse_lenient(&fields.without(Field::Range));
            nearest_step = Some(range.nearest(&options.step));
        }
        options.event = event_at(&options.step, draft, snapshot);
        apply_choices(&mut options, draft, snapshot);
        let mut has_unlisted_steps = false;
        if draft.preset() == Preset::AllSteps && options.look.frames.is_empty() {
            match all_steps(&options) {
                Some(steps) => options.look.frames = steps,
                None => has_unlisted_steps = true,
            }
        }
        let picture = match draft.method {
            ShareMethod::Picture => PictureOptions::parse(&draft.width, draft.is_transparent),
            // Each frame of a GIF paints over the last, which needs a background.
            ShareMethod::Animation => PictureOptions::parse(&draft.width, false),
            ShareMethod::Link | ShareMethod::Element | ShareMethod::Iframe => {
                Ok(PictureOptions::default())
            }
        };
        ParsedDraft {
            options,
            errors,
            nearest_step,
            picture,
            has_unlisted_steps,
        }
    }

    pub fn error(&self, name: Field) -> Option<&Error> {
        self.errors.iter().find(|error| error.is_about(name))
    }

    /// Returns an error about an option that has no field here, such as a list of moves that is too long.
    pub fn error_from_page(&self) -> Option<&Error> {
        self.errors
            .iter()
            .find(|error| !typed_options().any(|field| error.is_about(field)))
    }

    pub fn shows_nothing(&self) -> bool {
        !self.options.look.has_board && self.options.panels.is_none()
    }

    pub fn is_refused(&self) -> bool {
        !self.errors.is_empty() || self.shows_nothing() || self.picture.is_err()
    }
}

/// Every step of the range, or with blocks every end of a hop. `None` if they are too many to list.
fn all_steps(options: &Options) -> Option<Vec<Step>> {
    let first = options.range.first.clone();
    let stops = Stops::Of(Walk::new(&*options.puzzle, options.block), By::Move);
    let mut steps = vec![first.clone()];
    steps.extend(
        stops
            .beyond(first.into(), Direction::Forward, &options.range)
            .take(MOST_FRAMES)
            .map(|place| place.step),
    );
    (steps.len() <= MOST_FRAMES).then_some(steps)
}

fn typed_fields(draft: &Draft, snapshot: &PlayerSnapshot) -> Fields {
    let mut fields = snapshot.fields.clone();
    fields.set(Field::Event, None);
    if draft.preset().ui() != Ui::Full && draft.method != ShareMethod::Picture {
        for field in Field::all().filter(|field| field.sharing() == Sharing::WithControls) {
            fields.set(field, None);
        }
    }
    let is_settled = |name| draft.continues_attempt() && matches!(name, Field::Step | Field::Range);
    for name in typed_options().filter(|&name| !is_settled(name)) {
        fields.set(name, draft.typed.get(name).filter(|_| draft.uses(name)));
    }
    fields
}

/// The page's count of calls and returns holds for the page's step alone.
fn event_at(step: &Step, draft: &Draft, snapshot: &PlayerSnapshot) -> u32 {
    let (on_page, _) = Options::parse_lenient(&snapshot.fields);
    if on_page.step == *step && draft.uses(Field::Step) {
        on_page.event
    } else {
        0
    }
}

fn apply_choices(options: &mut Options, draft: &Draft, snapshot: &PlayerSnapshot) {
    let mut panels = snapshot.offered_panels();
    panels.retain(|panel| draft.parts().panels.contains(panel));
    options.panels = (!panels.is_empty()).then_some(panels);
    options.look.ui = draft.preset().ui();
    options.look.has_board = draft.has_board();
    if !draft.has_caption {
        options.look.caption = Captioning::None;
    }
    options.autoplay = draft.autoplay && draft.method.is_live();
    options.looping = draft.looping && draft.method.is_live();
    options.mode = if draft.continues_attempt() || (draft.lets_reader_try && draft.can_try()) {
        Mode::Try
    } else {
        Mode::Watch
    };
    match draft.exercise(snapshot) {
        // A link to the exercise that the page is in hands in the work that was done there.
        Some(kind) if snapshot.exercise == Some(kind) && draft.method == ShareMethod::Link => {
            options.mode = kind.mode();
        }
        Some(kind) => hand_out(options, kind),
        None if draft.continues_attempt() => options.work.function = Function::default(),
        None => options.work = Work::default(),
    }
    options.lang = draft.lang(snapshot);
    options.theme = draft.theme(snapshot);
    if draft.method == ShareMethod::Link {
        *options = for_page(options);
    }
}

/// Sets an exercise at its start, with nothing that gives an answer away.
fn hand_out(options: &mut Options, kind: ExerciseKind) {
    let function = std::mem::take(&mut options.work).function;
    options.mode = kind.mode();
    options.panels = None;
    options.look.has_board = true;
    options.attention = Attention::default();
    options.attempt = None;
    options.autoplay = false;
    options.looping = false;
    options.by = By::Move;
    options.event = 0;
    options.listing = ListingKind::Solve;
    match kind {
        ExerciseKind::MovePieces => return,
        ExerciseKind::Write => options.work.function = function,
        ExerciseKind::PredictCalls => {}
        ExerciseKind::FindMove => options.listing = ListingKind::Move,
    }
    options.block = 1;
    if kind != ExerciseKind::FindMove {
        options.step = options.range.first.clone();
    }
}

/// The options of a link. It opens the page, which has its own board and controls, and a panel unless told otherwise.
pub fn for_page(options: &Options) -> Options {
    let mut options = options.clone();
    options.look.ui = Ui::Full;
    options.look.has_board = true;
    options.panels.get_or_insert_default();
    options
}
