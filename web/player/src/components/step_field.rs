//! The field in which the exact step is typed and copied.

use super::buttons::IconButton;
use super::{ERROR_ID, aria, icons};
use crate::copy_text;
use crate::handlers::emits;
use anystep_model::FieldAction;
use anystep_model::view::FieldView;
use anystep_solver::{Lang, Step};
use anystep_words::player as words;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StepFieldProps {
    pub lang: Lang,
    pub view: FieldView,
    pub is_shown: bool,
    pub onaction: Callback<FieldAction>,
}

/// Where the clipboard is closed, the step is selected instead, ready for the reader's own copy.
async fn copy(step: Step, input: NodeRef, onaction: Callback<FieldAction>) {
    if copy_text(&step.to_string()).await {
        onaction.emit(FieldAction::Copied);
    } else if let Some(input) = input.cast::<HtmlInputElement>() {
        input.select();
    }
}

#[component]
pub fn StepField(
    StepFieldProps {
        lang,
        view,
        is_shown,
        onaction,
    }: &StepFieldProps,
) -> Html {
    let input = use_node_ref();
    // The last digits are those that change. While playback changes them they stay selected, so that typing replaces them.
    use_effect_with(
        (view.is_digits || view.is_running).then(|| view.text.clone()),
        {
            let input = input.clone();
            let is_running = view.is_running;
            move |step| {
                if step.is_some()
                    && let Some(input) = input.cast::<HtmlInputElement>()
                    && input.matches(":focus") == Ok(true)
                {
                    if is_running {
                        input.select();
                    }
                    input.set_scroll_left(input.scroll_width());
                }
            }
        },
    );
    let oninput = onaction.reform(|event: InputEvent| {
        FieldAction::Type(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let oncopy = {
        let step = view.step.clone();
        let input = input.clone();
        let onaction = onaction.clone();
        move |()| yew::platform::spawn_local(copy(step.clone(), input.clone(), onaction.clone()))
    };
    html! {
        <div class="field" hidden={!is_shown}>
            <label>
                { words::STEP.get(*lang) }
                <span>
                    <input ref={input} class={view.is_digits.then_some("digits")} part="step-input" type="text" value={view.text.clone()}
                        enterkeyhint="go" autocomplete="off" autocapitalize="off" spellcheck="false"
                        aria-invalid={aria(view.is_refused)} aria-describedby={view.is_refused.then_some(ERROR_ID)}
                        {oninput}
                        onblur={emits(onaction, FieldAction::Commit)}
                        onchange={emits(onaction, FieldAction::Commit)} />
                </span>
            </label>
            <IconButton icon={if view.is_copied { icons::DONE } else { icons::COPY }}
                label={words::COPY.get(*lang)} onpress={oncopy} />
        </div>
    }
}
