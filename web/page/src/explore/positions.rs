//! Setting a start and a goal.

use super::changes::random_position;
use super::drafts::{self, POSITIONS};
use super::editor::PositionEditor;
use super::form::{PuzzleForm, PuzzleRequest, Trigger};
use super::option_field::{OptionField, TypedText};
use crate::widgets::error_message;
use anystep_model::inverse::{format_pegs, parse_pegs};
use anystep_model::resized;
use anystep_solver::{Field, Fields, Lang, Peg, PegNames, Spec, Towers, excerpt};
use anystep_words::{explore as words, inverse::NAMED_PEGS_HELP, say};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

const ERROR_ID: &str = "position-error";
/// On such a screen the editors leave room for the board and the slider.
const ROOMY: &str = "(min-width: 700px) and (min-height: 700px)";

#[derive(Properties, PartialEq)]
pub struct PositionsProps {
    pub lang: Lang,
    pub spec: Spec,
    pub start: Towers,
    pub goal: Towers,
    pub names: PegNames,
    pub form: Rc<PuzzleForm>,
    pub onopen: Callback<PuzzleRequest>,
}

pub enum PositionsMsg {
    /// A key was pressed, and the text may not be finished.
    Input(Field, String),
    Commit(Field, TypedText),
    Arrange(Field, Towers),
    Shuffle(Field),
    /// Give the position on show as many disks as this field's draft.
    ResizeTo(Field),
    Toggle(bool),
}

pub struct Positions {
    /// The text of each field that differs from the puzzle on show.
    drafts: Fields,
    is_open: bool,
}

fn other(field: Field) -> Field {
    if field == Field::Start {
        Field::Goal
    } else {
        Field::Start
    }
}

impl PositionsProps {
    fn shown(&self, field: Field) -> &Towers {
        if field == Field::Start {
            &self.start
        } else {
            &self.goal
        }
    }

    fn puzzle(&self) -> Fields {
        Fields::default().with(Field::Puzzle, self.spec.kind().name)
    }

    /// Reads a typed position, or says why it is none.
    fn parse(&self, field: Field, typed: &str) -> Result<Towers, String> {
        let pegs = self.start.pegs();
        let places = parse_pegs(typed, pegs, &self.names)
            .map_err(|error| error.message(&self.names, self.lang))?;
        // The option's own parser knows how many disks there may be, and takes a blank for an absent option.
        let letters: String = places.iter().copied().map(Peg::letter).collect();
        let option = if places.is_empty() { typed } else { &letters };
        Spec::parse(&self.puzzle().with(field, option))
            .map_err(|error| error.message(self.lang))?;
        Towers::new(pegs, places).ok_or_else(String::new)
    }

    /// What is wrong with the positions in the address.
    fn refusal(&self) -> Option<String> {
        self.form
            .message(self.lang, |field| POSITIONS.contains(&field))
    }

    /// Whether the two puzzles differ only in their largest disks, as they do after + or −.
    fn is_resized(&self, old: &PositionsProps) -> bool {
        POSITIONS.into_iter().all(|field| {
            let mut pairs = self
                .shown(field)
                .places()
                .iter()
                .zip(old.shown(field).places());
            pairs.all(|(new, old)| new == old)
        })
    }
}

impl Positions {
    fn has_drafts(&self) -> bool {
        self.drafts != Fields::default()
    }

    /// What stands in a field in place of the position on show.
    fn draft<'a>(&'a self, field: Field, props: &'a PositionsProps) -> Option<&'a str> {
        self.drafts.get(field).or(props.form.refused_text(field))
    }

    /// The position that a field shows, or why its text is none.
    fn entered(&self, field: Field, props: &PositionsProps) -> Result<Towers, String> {
        match self.draft(field, props) {
            Some(text) => props.parse(field, text),
            None => Ok(props.shown(field).clone()),
        }
    }

    fn enter(&mut self, field: Field, text: &str, trigger: Trigger, props: &PositionsProps) {
        self.drafts.set(field, Some(text));
        self.open_if_agreed(trigger, props);
    }

    fn arrange(&mut self, field: Field, towers: &Towers, props: &PositionsProps) {
        let text = format_pegs(towers, &props.names);
        self.enter(field, &text, Trigger::Chosen, props);
    }

    /// Only what both fields show is ever opened, so neither is cut, padded or replaced unasked.
    fn open_if_agreed(&mut self, trigger: Trigger, props: &PositionsProps) {
        if self.has_drafts()
            && let [Ok(start), Ok(goal)] = POSITIONS.map(|field| self.entered(field, props))
            && start.disks() == goal.disks()
        {
            self.drafts = Fields::default();
            let fields = props
                .puzzle()
                .with(Field::Start, &start.letters())
                .with(Field::Goal, &goal.letters());
            props.onopen.emit(PuzzleRequest { fields, trigger });
        }
        drafts::store(&props.spec, &self.drafts);
    }

    /// The one field that the reader has changed, and its position, if only its number of disks stands in the way.
    fn lone_draft(&self, props: &PositionsProps) -> Option<(Field, Towers)> {
        POSITIONS.into_iter().find_map(|field| {
            let towers = self.entered(field, props).ok()?;
            let partner = self.entered(other(field), props).ok()?;
            let is_alone = partner == *props.shown(other(field));
            (is_alone && towers.disks() != partner.disks()).then_some((field, towers))
        })
    }

    fn message(&self, props: &PositionsProps) -> Option<String> {
        if !self.has_drafts() {
            return props.refusal();
        }
        match POSITIONS.map(|field| self.entered(field, props).map(|towers| towers.disks())) {
            [Err(message), _] | [_, Err(message)] => Some(message),
            [Ok(start), Ok(goal)] => Some(say!(props.lang, words::UNEQUAL_POSITIONS, start, goal)),
        }
    }

    fn card(&self, field: Field, context: &Context<Self>) -> Html {
        let props = context.props();
        let link = context.link();
        let lang = props.lang;
        let label = if field == Field::Start {
            words::START
        } else {
            words::GOAL
        };
        let shown = props.shown(field);
        let entered = self.entered(field, props);
        let is_waiting = entered.is_ok() && self.entered(other(field), props).is_err();
        let towers = entered.unwrap_or_else(|_| shown.clone());
        html! {
            <div class="card">
                <label for={field.name()}>{ label.get(lang) }</label>
                <OptionField {field} value={format_pegs(shown, &props.names)} error_id={ERROR_ID}
                    refused={self.draft(field, props).map(str::to_owned)} {is_waiting}
                    oninput={link.callback(move |text| PositionsMsg::Input(field, text))}
                    oncommit={link.callback(move |typed| PositionsMsg::Commit(field, typed))} />
                <button type="button" disabled={self.random_size(field, props) == 0}
                    onclick={link.callback(move |_| PositionsMsg::Shuffle(field))}>
                    { words::RANDOM.get(lang) }<span class="unseen">{ " " }{ label.get(lang) }</span>
                </button>
                <PositionEditor {lang} {towers} names={props.names.clone()}
                    onedit={link.callback(move |towers| PositionsMsg::Arrange(field, towers))} />
            </div>
        }
    }

    /// A random position fits the other field, so that the two make a puzzle.
    fn random_size(&self, field: Field, props: &PositionsProps) -> u32 {
        self.entered(other(field), props)
            .or_else(|_| self.entered(field, props))
            .map_or(props.spec.n(), |towers| towers.disks())
    }
}

impl Component for Positions {
    type Message = PositionsMsg;
    type Properties = PositionsProps;

    fn create(context: &Context<Self>) -> Positions {
        let props = context.props();
        let mut positions = Positions {
            drafts: drafts::stored(&props.spec),
            is_open: false,
        };
        let is_roomy =
            matches!(gloo::utils::window().match_media(ROOMY), Ok(Some(list)) if list.matches());
        positions.is_open =
            is_roomy || props.form.is_chosen() || positions.message(props).is_some();
        // A reload may have come before the pause in typing.
        positions.open_if_agreed(Trigger::Typed, props);
        positions
    }

    fn changed(&mut self, context: &Context<Self>, old: &PositionsProps) -> bool {
        let props = context.props();
        if props.spec != old.spec {
            if props.form.is_chosen() && props.is_resized(old) {
                self.open_if_agreed(Trigger::Chosen, props);
            } else {
                self.drafts = Fields::default();
            }
        }
        self.is_open |= props.form != old.form && props.refusal().is_some();
        true
    }

    fn update(&mut self, context: &Context<Self>, message: PositionsMsg) -> bool {
        let props = context.props();
        match message {
            PositionsMsg::Input(field, text) => {
                let mut unfinished = self.drafts.clone();
                if !text.trim().is_empty() {
                    unfinished.set(field, Some(&text));
                }
                drafts::store(&props.spec, &unfinished);
                return false;
            }
            PositionsMsg::Commit(field, TypedText { text, trigger }) => {
                self.enter(field, &text, trigger, props);
            }
            PositionsMsg::Arrange(field, towers) => self.arrange(field, &towers, props),
            PositionsMsg::Shuffle(field) => {
                if let Some(towers) = random_position(self.random_size(field, props)) {
                    self.arrange(field, &towers, props);
                }
            }
            PositionsMsg::ResizeTo(field) => {
                if let Ok(towers) = self.entered(field, props) {
                    self.drafts = Fields::default();
                    drafts::store(&props.spec, &self.drafts);
                    let fields = resized(props.spec.fields(), towers.disks());
                    let fields = fields.with(field, &towers.letters());
                    props.onopen.emit(PuzzleRequest::chosen(fields));
                }
            }
            PositionsMsg::Toggle(is_open) => self.is_open = is_open,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let link = context.link();
        let lang = props.lang;
        let help = if props.names == PegNames::LETTERS {
            words::POSITIONS_HELP
        } else {
            NAMED_PEGS_HELP
        };
        let message = self.message(props);
        let [start, goal] =
            POSITIONS.map(|field| excerpt(&format_pegs(props.shown(field), &props.names)));
        let ontoggle = link.callback(|event: Event| {
            PositionsMsg::Toggle(
                event
                    .target_unchecked_into::<Element>()
                    .has_attribute("open"),
            )
        });
        html! {
            <details class="positions" open={self.is_open} {ontoggle}>
                <summary>
                    { words::POSITIONS.get(lang) }
                    if props.spec.n() > 0 {
                        <span translate="no">{ format!("{start} → {goal}") }</span>
                    }
                </summary>
                <div class="cards">
                    { self.card(Field::Start, context) }
                    { self.card(Field::Goal, context) }
                </div>
                <div class="line">
                    if message.is_none() {
                        <p class="hint">{ help.get(lang) }</p>
                    }
                    { error_message(ERROR_ID, message.as_deref()) }
                    if let Some((field, towers)) = self.lone_draft(props) {
                        <button type="button" onclick={link.callback(move |_| PositionsMsg::ResizeTo(field))}>
                            { say!(lang, words::USE_DISKS, count = towers.disks()) }
                        </button>
                    }
                </div>
            </details>
        }
    }
}
