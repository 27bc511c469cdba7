//! A text field for one of the puzzle's options.

use super::form::Manner;
use anystep_solver::Field;
use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// This pause is long enough to type the next digit.
const TYPING_MILLIS: u32 = 700;

#[derive(Properties, PartialEq)]
pub struct OptionFieldProps {
    pub field: Field,
    /// The value in the puzzle on show.
    pub value: AttrValue,
    /// What was typed, if that is wrong.
    pub refused: Option<AttrValue>,
    pub error_id: &'static str,
    pub oncommit: Callback<Entry>,
}

pub struct Entry {
    pub text: String,
    pub manner: Manner,
}

pub enum Message {
    Type(String),
    Pause,
    Finish,
}

/// The text takes effect on Enter, on leaving the field, or after a pause in typing. A blank text is ignored.
#[derive(Default)]
pub struct OptionField {
    /// The draft lasts until the reader has finished, or something else changes the value.
    draft: Option<String>,
    pause: Option<Timeout>,
    /// Until the next drawing, a new value is the draft's own doing.
    is_committing: bool,
}

impl Component for OptionField {
    type Message = Message;
    type Properties = OptionFieldProps;

    fn create(_: &Context<Self>) -> OptionField {
        OptionField::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.pause = None;
        let (text, manner) = match message {
            Message::Type(text) => {
                let link = context.link().clone();
                self.pause = Some(Timeout::new(TYPING_MILLIS, move || {
                    link.send_message(Message::Pause)
                }));
                self.draft = Some(text);
                return true;
            }
            Message::Pause => (self.draft.clone(), Manner::Typing),
            Message::Finish => (self.draft.take(), Manner::Typed),
        };
        if let Some(text) = text.filter(|text| !text.trim().is_empty()) {
            self.is_committing = true;
            context.props().oncommit.emit(Entry { text, manner });
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &OptionFieldProps) -> bool {
        if context.props().value != old.value && !self.is_committing {
            *self = OptionField::default();
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let link = context.link();
        let refused = props.refused.as_deref();
        let text = self.draft.as_deref().or(refused).unwrap_or(&props.value);
        let oninput = link.callback(|event: InputEvent| {
            Message::Type(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <input type="text" name={props.field.name()} id={props.field.name()} value={text.to_owned()}
                inputmode={(props.field == Field::N).then_some("numeric")} autocomplete="off" spellcheck="false"
                aria-invalid={refused.and(Some("true"))} aria-describedby={refused.and(Some(props.error_id))}
                {oninput} onchange={link.callback(|_| Message::Finish)} onblur={link.callback(|_| Message::Finish)} />
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _is_first: bool) {
        self.is_committing = false;
    }
}
