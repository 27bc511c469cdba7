//! A text field for one of the puzzle's options.

use anystep_solver::Field;
use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Long enough to type the next digit.
const TYPING_MILLIS: u32 = 700;

#[derive(Properties, PartialEq)]
pub struct OptionFieldProps {
    pub field: Field,
    /// The value in the puzzle on show.
    pub value: AttrValue,
    /// What was typed, if that is wrong.
    pub refused: Option<AttrValue>,
    pub error_id: &'static str,
    pub oncommit: Callback<String>,
}

fn text_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// It takes effect on Enter, on leaving it, or after a pause in typing. A blank one takes none.
#[component]
pub fn OptionField(props: &OptionFieldProps) -> Html {
    let draft = use_state(|| None::<String>);
    let timer = use_mut_ref(|| None::<Timeout>);
    let commit = props
        .oncommit
        .filter_reform(|text: String| (!text.trim().is_empty()).then_some(text));

    let oninput = {
        let draft = draft.clone();
        let timer = timer.clone();
        let commit = commit.clone();
        move |event: InputEvent| {
            let text = text_of(&event);
            draft.set(Some(text.clone()));
            let commit = commit.clone();
            timer.replace(Some(Timeout::new(TYPING_MILLIS, move || {
                commit.emit(text);
            })));
        }
    };
    let onchange = {
        let draft = draft.clone();
        move |event: Event| {
            timer.take();
            draft.set(None);
            commit.emit(text_of(&event));
        }
    };
    let onblur = draft.setter().to_callback().reform(|_| None);

    let refused = props.refused.as_deref();
    let text = draft.as_deref().or(refused).unwrap_or(&props.value);
    html! {
        <input type="text" name={props.field.name()} id={props.field.name()} value={text.to_owned()}
            inputmode={(props.field == Field::N).then_some("numeric")} autocomplete="off" spellcheck="false"
            aria-invalid={refused.and(Some("true"))} aria-describedby={refused.and(Some(props.error_id))}
            {oninput} {onchange} {onblur} />
    }
}
