//! From a draft to a figure's options, through the one parser.

use super::choices::{Preset, Way};
use super::draft::{Draft, Source, TYPED};
use anystep_solver::view::{Attention, Captioning, OptionName, Refusal, Setting, Ui, ViewOptions};
use anystep_solver::{Field, Fields, Mode, Problem, Step};

pub struct Reading {
    /// Without whatever is refused, so that there is always something to preview.
    pub options: ViewOptions,
    pub refusals: Vec<Refusal>,
    /// If the step is outside the range, the nearest one inside. It is only ever offered.
    pub nearest_step: Option<Step>,
}

impl Reading {
    pub fn new(draft: &Draft, source: &Source) -> Reading {
        let fields = typed_fields(draft, source);
        let (mut options, refusals) = ViewOptions::salvage(&fields);
        let is_outside = |refusal: &Refusal| {
            refusal.name == Field::Step.into() && refusal.error.problem == Problem::OutsideRange
        };
        let mut nearest_step = None;
        if refusals.iter().any(is_outside) {
            // The parser fell back on the range's first step, and the preview must keep to the author's.
            let range = options.base.range;
            (options, _) = ViewOptions::salvage(&fields.without(Field::Range));
            nearest_step = Some(range.nearest(&options.base.step));
        }
        options.event = event_at(&options.base.step, draft, source);
        apply_choices(&mut options, draft, source);
        Reading {
            options,
            refusals,
            nearest_step,
        }
    }

    pub fn refusal(&self, name: OptionName) -> Option<&Refusal> {
        self.refusals.iter().find(|refusal| refusal.name == name)
    }

    /// One about an option that has no field here, such as a list of moves that is too long to write down.
    pub fn refusal_from_page(&self) -> Option<&Refusal> {
        self.refusals
            .iter()
            .find(|refusal| !TYPED.contains(&refusal.name))
    }

    pub fn shows_nothing(&self) -> bool {
        !self.options.look.has_board && self.options.panels.is_none()
    }

    pub fn is_refused(&self) -> bool {
        !self.refusals.is_empty() || self.shows_nothing()
    }
}

fn typed_fields(draft: &Draft, source: &Source) -> Fields {
    let mut fields = source.fields.clone();
    fields.set_text(Setting::Event, None);
    let is_settled =
        |name| draft.goes_on() && matches!(name, OptionName::Field(Field::Step | Field::Range));
    for name in TYPED.into_iter().filter(|&name| !is_settled(name)) {
        fields.set_text(name, draft.typed.text(name).filter(|_| draft.uses(name)));
    }
    fields
}

/// The page's count of calls and returns holds for the page's step alone.
fn event_at(step: &Step, draft: &Draft, source: &Source) -> u32 {
    let (on_page, _) = ViewOptions::salvage(&source.fields);
    if on_page.base.step == *step && draft.uses(Field::Step.into()) {
        on_page.event
    } else {
        0
    }
}

fn apply_choices(options: &mut ViewOptions, draft: &Draft, source: &Source) {
    let mut panels = source.offered_panels();
    panels.retain(|panel| draft.parts().panels.contains(panel));
    options.panels = (!panels.is_empty()).then_some(panels);
    options.look.ui = draft.preset().ui();
    options.look.has_board = draft.has_board();
    if !draft.has_caption {
        options.look.caption = Captioning::None;
    }
    // Without its controls, a reader could neither see nor undo these.
    if draft.preset() != Preset::Full && draft.way != Way::Picture {
        options.attention = Attention::default();
    }

    let base = &mut options.base;
    base.autoplay = draft.autoplay && draft.way.is_live();
    base.looping = draft.looping && draft.way.is_live();
    base.mode = if draft.goes_on() || (draft.lets_reader_try && draft.can_try()) {
        Mode::Try
    } else {
        Mode::Watch
    };
    base.lang = draft.lang(source);
    base.theme = draft.theme(source);
    if draft.way == Way::Link {
        *options = for_page(options);
    }
}

/// The options of a link. It opens the page, which has its own board and controls, and a panel unless told otherwise.
pub fn for_page(options: &ViewOptions) -> ViewOptions {
    let mut options = options.clone();
    options.look.ui = Ui::Full;
    options.look.has_board = true;
    options.panels.get_or_insert_default();
    options
}
