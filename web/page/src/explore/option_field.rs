//! A text field for one of the puzzle's options.

use super::form::Trigger;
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
    /// The text is right, and waits only for another field.
    #[prop_or_default]
    pub is_waiting: bool,
    pub error_id: &'static str,
    /// Called at each key, before the text takes effect.
    #[prop_or_default]
    pub oninput: Callback<String>,
    pub oncommit: Callback<TypedText>,
}

pub struct TypedText {
    pub text: String,
    pub trigger: Trigger,
}

pub enum OptionFieldMsg {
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
    type Message = OptionFieldMsg;
    type Properties = OptionFieldProps;

    fn create(_: &Context<Self>) -> OptionField {
        OptionField::default()
    }

    fn update(&mut self, context: &Context<Self>, message: OptionFieldMsg) -> bool {
        self.pause = None;
        let (text, trigger) = match message {
            OptionFieldMsg::Type(text) => {
                let link = context.link().clone();
                self.pause = Some(Timeout::new(TYPING_MILLIS, move || {
                    link.send_message(OptionFieldMsg::Pause)
                }));
                context.props().oninput.emit(text.clone());
                self.draft = Some(text);
                return true;
            }
            OptionFieldMsg::Pause => (self.draft.clone(), Trigger::Typing),
            OptionFieldMsg::Finish => (self.draft.take(), Trigger::Typed),
        };
        if let Some(text) = text.filter(|text| !text.trim().is_empty()) {
            self.is_committing = true;
            context.props().oncommit.emit(TypedText { text, trigger });
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &OptionFieldProps) -> bool {
        let props = context.props();
        if (&props.value, &props.refused) != (&old.value, &old.refused) && !self.is_committing {
            *self = OptionField::default();
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let link = context.link();
        let refused = props.refused.as_deref();
        let text = self.draft.as_deref().or(refused).unwrap_or(&props.value);
        let fault = refused.filter(|_| !props.is_waiting);
        let oninput = link.callback(|event: InputEvent| {
            OptionFieldMsg::Type(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <input type="text" name={props.field.name()} id={props.field.name()} value={text.to_owned()}
                inputmode={(props.field == Field::N).then_some("numeric")} autocomplete="off" spellcheck="false"
                aria-invalid={fault.and(Some("true"))} aria-describedby={fault.and(Some(props.error_id))}
                {oninput} onchange={link.callback(|_| OptionFieldMsg::Finish)} onblur={link.callback(|_| OptionFieldMsg::Finish)} />
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _is_first: bool) {
        self.is_committing = false;
    }
}
