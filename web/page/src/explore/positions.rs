//! Setting a start and a goal.

use super::changes::random_position;
use super::editor::PositionEditor;
use super::form::{PuzzleForm, PuzzleRequest, Trigger};
use super::option_field::{OptionField, TypedText};
use crate::widgets::ErrorMessage;
use anystep_model::inverse::{format_pegs, parse_pegs};
use anystep_model::resized;
use anystep_solver::{Field, Fields, Lang, Peg, PegNames, Spec, Towers};
use anystep_words::{explore as words, inverse::NAMED_PEGS_HELP, say};
use std::rc::Rc;
use yew::prelude::*;

const ERROR_ID: &str = "position-error";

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
    Type(Field, TypedText),
    /// Set a position, given in letters.
    Arrange(Field, String),
    /// Give the other position as many disks as the one that waits.
    Resize,
}

/// A typed position that cannot be used as it is.
struct PendingPosition {
    field: Field,
    text: String,
    /// The position in letters, if all that is wrong is its number of disks.
    letters: Option<String>,
}

pub struct Positions {
    pending: Option<PendingPosition>,
}

fn other(field: Field) -> Field {
    if field == Field::Start {
        Field::Goal
    } else {
        Field::Start
    }
}

impl PositionsProps {
    fn towers(&self, field: Field) -> &Towers {
        if field == Field::Start {
            &self.start
        } else {
            &self.goal
        }
    }

    fn puzzle(&self) -> Fields {
        Fields::default().with(Field::Puzzle, self.spec.kind().name)
    }

    /// A typed position as the options spell it, or why it is none. They know only letters, and no author's names.
    fn read(&self, field: Field, typed: &str) -> Result<String, String> {
        let letters = if self.names == PegNames::LETTERS {
            typed.to_owned()
        } else {
            let places = parse_pegs(typed, self.start.pegs(), &self.names);
            let places = places.map_err(|error| error.message(&self.names, self.lang))?;
            places.into_iter().map(Peg::letter).collect()
        };
        let spec = Spec::parse(&self.puzzle().with(field, &letters));
        let fields = spec.map_err(|error| error.message(self.lang))?.fields();
        Ok(fields.get(field).unwrap_or_default().to_owned())
    }
}

impl Positions {
    /// Neither position is ever cut or padded unasked.
    fn take(
        &mut self,
        field: Field,
        text: String,
        letters: Option<String>,
        trigger: Trigger,
        props: &PositionsProps,
    ) {
        let pending_other = self.pending.take().filter(|pending| pending.field != field);
        let partners = [
            pending_other.and_then(|pending| pending.letters),
            Some(props.towers(other(field)).letters()),
        ];
        let fits = |partner: &String| letters.as_ref().map(String::len) == Some(partner.len());
        match (partners.into_iter().flatten().find(fits), letters) {
            (Some(partner), Some(letters)) => {
                let fields = props
                    .puzzle()
                    .with(field, &letters)
                    .with(other(field), &partner);
                props.onopen.emit(PuzzleRequest { fields, trigger });
            }
            (_, letters) => {
                self.pending = Some(PendingPosition {
                    field,
                    text,
                    letters,
                })
            }
        }
    }

    fn message(&self, props: &PositionsProps) -> Option<String> {
        let lang = props.lang;
        let Some(pending) = &self.pending else {
            return props
                .form
                .message(lang, |field| matches!(field, Field::Start | Field::Goal));
        };
        let typed = match props.read(pending.field, &pending.text) {
            Ok(letters) => letters.len(),
            Err(message) => return Some(message),
        };
        let shown = props.spec.n() as usize;
        let (start, goal) = if pending.field == Field::Start {
            (typed, shown)
        } else {
            (shown, typed)
        };
        Some(say!(lang, words::UNEQUAL_POSITIONS, start, goal))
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
        let towers = props.towers(field);
        let disks = towers.disks();
        let pending = self
            .pending
            .as_ref()
            .filter(|pending| pending.field == field);
        let refused = pending
            .map(|pending| &*pending.text)
            .or(props.form.refused_text(field));
        html! {
            <div class="card">
                <label for={field.name()}>{ label.get(lang) }</label>
                <OptionField {field} value={format_pegs(towers, &props.names)} refused={refused.map(str::to_owned)}
                    error_id={ERROR_ID} oncommit={link.callback(move |entry| PositionsMsg::Type(field, entry))} />
                <button type="button" disabled={disks == 0}
                    onclick={link.callback(move |_| PositionsMsg::Arrange(field, random_position(disks)))}>
                    { words::RANDOM.get(lang) }<span class="unseen">{ " " }{ label.get(lang) }</span>
                </button>
                <PositionEditor {lang} towers={towers.clone()} names={props.names.clone()}
                    onedit={link.callback(move |towers: Towers| PositionsMsg::Arrange(field, towers.letters()))} />
            </div>
        }
    }
}

impl Component for Positions {
    type Message = PositionsMsg;
    type Properties = PositionsProps;

    fn create(_: &Context<Self>) -> Positions {
        Positions { pending: None }
    }

    fn changed(&mut self, context: &Context<Self>, old: &PositionsProps) -> bool {
        if context.props().spec != old.spec {
            self.pending = None;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: PositionsMsg) -> bool {
        let props = context.props();
        match message {
            PositionsMsg::Type(field, TypedText { text, trigger }) => {
                let letters = props.read(field, &text).ok();
                self.take(field, text, letters, trigger, props);
            }
            PositionsMsg::Arrange(field, letters) => {
                self.take(
                    field,
                    letters.clone(),
                    Some(letters),
                    Trigger::Chosen,
                    props,
                );
            }
            PositionsMsg::Resize => {
                if let Some(PendingPosition {
                    field,
                    letters: Some(letters),
                    ..
                }) = self.pending.take()
                {
                    let fields = resized(props.spec.fields(), letters.len() as u32);
                    props
                        .onopen
                        .emit(PuzzleRequest::chosen(fields.with(field, &letters)));
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let lang = props.lang;
        let help = if props.names == PegNames::LETTERS {
            words::POSITIONS_HELP
        } else {
            NAMED_PEGS_HELP
        };
        let message = self.message(props);
        let pending_letters = self
            .pending
            .as_ref()
            .and_then(|pending| pending.letters.as_ref());
        html! {
            <section class="positions" aria-label={words::POSITIONS.get(lang)}>
                <div class="cards">
                    { self.card(Field::Start, context) }
                    { self.card(Field::Goal, context) }
                </div>
                <div class="line">
                    if message.is_none() {
                        <p class="hint">{ help.get(lang) }</p>
                    }
                    <ErrorMessage id={ERROR_ID} {message} />
                    if let Some(letters) = pending_letters {
                        <button type="button" onclick={context.link().callback(|_| PositionsMsg::Resize)}>
                            { say!(lang, words::USE_DISKS, count = letters.len() as u32) }
                        </button>
                    }
                </div>
            </section>
        }
    }
}
