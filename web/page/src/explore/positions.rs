//! Setting a start and a goal.

use super::changes::random_position;
use super::editor::Editor;
use super::form::{Form, Manner, Request};
use super::option_field::{Entry, OptionField};
use crate::widgets::Problem;
use anystep_model::inverse::{read_pegs, write_pegs};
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
    pub form: Rc<Form>,
    pub onopen: Callback<Request>,
}

pub enum Message {
    Type(Field, Entry),
    /// Set a position, given in letters.
    Arrange(Field, String),
    /// Give the other position as many disks as the one that waits.
    Resize,
}

/// A typed position that cannot be used as it is.
struct Waiting {
    field: Field,
    text: String,
    /// The position in letters, if all that is wrong is its number of disks.
    letters: Option<String>,
}

pub struct Positions {
    waiting: Option<Waiting>,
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
            let places = read_pegs(typed, self.start.pegs(), &self.names);
            let places = places.map_err(|misreading| misreading.message(&self.names, self.lang))?;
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
        manner: Manner,
        props: &PositionsProps,
    ) {
        let waiting_other = self.waiting.take().filter(|waiting| waiting.field != field);
        let partners = [
            waiting_other.and_then(|waiting| waiting.letters),
            Some(props.towers(other(field)).letters()),
        ];
        let fits = |partner: &String| letters.as_ref().map(String::len) == Some(partner.len());
        match (partners.into_iter().flatten().find(fits), letters) {
            (Some(partner), Some(letters)) => {
                let fields = props
                    .puzzle()
                    .with(field, &letters)
                    .with(other(field), &partner);
                props.onopen.emit(Request { fields, manner });
            }
            (_, letters) => {
                self.waiting = Some(Waiting {
                    field,
                    text,
                    letters,
                })
            }
        }
    }

    fn message(&self, props: &PositionsProps) -> Option<String> {
        let lang = props.lang;
        let Some(waiting) = &self.waiting else {
            return props
                .form
                .message(lang, |field| matches!(field, Field::Start | Field::Goal));
        };
        let typed = match props.read(waiting.field, &waiting.text) {
            Ok(letters) => letters.len(),
            Err(message) => return Some(message),
        };
        let shown = props.spec.n() as usize;
        let (start, goal) = if waiting.field == Field::Start {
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
        let waiting = self
            .waiting
            .as_ref()
            .filter(|waiting| waiting.field == field);
        let refused = waiting
            .map(|waiting| &*waiting.text)
            .or(props.form.refused_text(field));
        html! {
            <div class="card">
                <label for={field.name()}>{ label.get(lang) }</label>
                <OptionField {field} value={write_pegs(towers, &props.names)} refused={refused.map(str::to_owned)}
                    error_id={ERROR_ID} oncommit={link.callback(move |entry| Message::Type(field, entry))} />
                <button type="button" disabled={disks == 0}
                    onclick={link.callback(move |_| Message::Arrange(field, random_position(disks)))}>
                    { words::RANDOM.get(lang) }<span class="unseen">{ " " }{ label.get(lang) }</span>
                </button>
                <Editor {lang} towers={towers.clone()} names={props.names.clone()}
                    onedit={link.callback(move |towers: Towers| Message::Arrange(field, towers.letters()))} />
            </div>
        }
    }
}

impl Component for Positions {
    type Message = Message;
    type Properties = PositionsProps;

    fn create(_: &Context<Self>) -> Positions {
        Positions { waiting: None }
    }

    fn changed(&mut self, context: &Context<Self>, old: &PositionsProps) -> bool {
        if context.props().spec != old.spec {
            self.waiting = None;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Type(field, Entry { text, manner }) => {
                let letters = props.read(field, &text).ok();
                self.take(field, text, letters, manner, props);
            }
            Message::Arrange(field, letters) => {
                self.take(field, letters.clone(), Some(letters), Manner::Chosen, props);
            }
            Message::Resize => {
                if let Some(Waiting {
                    field,
                    letters: Some(letters),
                    ..
                }) = self.waiting.take()
                {
                    let fields = resized(props.spec.fields(), letters.len() as u32);
                    props
                        .onopen
                        .emit(Request::chosen(fields.with(field, &letters)));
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
        let waiting_letters = self
            .waiting
            .as_ref()
            .and_then(|waiting| waiting.letters.as_ref());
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
                    <Problem id={ERROR_ID} {message} />
                    if let Some(letters) = waiting_letters {
                        <button type="button" onclick={context.link().callback(|_| Message::Resize)}>
                            { say!(lang, words::USE_DISKS, count = letters.len() as u32) }
                        </button>
                    }
                </div>
            </section>
        }
    }
}
