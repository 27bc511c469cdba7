//! A labelled text field, with what is wrong with it.

use anystep_common::widgets::error_message;
use gloo::timers::callback::Timeout;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TextRowProps {
    pub id: AttrValue,
    pub label: &'static str,
    /// What a blank field means.
    pub placeholder: AttrValue,
    pub value: AttrValue,
    pub problem: Option<AttrValue>,
    /// A button that fixes the problem.
    #[prop_or_default]
    pub fix_button: Option<Html>,
    /// The id of a warning that describes the field while it has no problem.
    #[prop_or_default]
    pub warning_id: Option<AttrValue>,
    pub oninput: Callback<String>,
}

#[component]
pub fn TextRow(props: &TextRowProps) -> Html {
    let error_id = AttrValue::from(format!("{}-error", props.id));
    let is_refused = props.problem.is_some();
    let described_by = is_refused
        .then(|| error_id.clone())
        .or(props.warning_id.clone());
    let oninput = props
        .oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <>
            <div class="row">
                <label for={&props.id}>{ props.label }</label>
                <input id={&props.id} type="text" value={&props.value} placeholder={&props.placeholder}
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
                    aria-invalid={is_refused.then_some("true")} aria-describedby={described_by} {oninput} />
            </div>
            if let Some(text) = &props.problem {
                <ScrollingError id={error_id} {text} fix_button={props.fix_button.clone()} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ScrollingErrorProps {
    pub id: AttrValue,
    pub text: AttrValue,
    #[prop_or_default]
    pub fix_button: Option<Html>,
}

/// An error message that scrolls itself into view.
#[component]
pub fn ScrollingError(props: &ScrollingErrorProps) -> Html {
    let node = use_node_ref();
    {
        let node = node.clone();
        use_effect_with(props.text.clone(), move |_| {
            // The dialog may not be open until the rest has been drawn.
            let timer = Timeout::new(0, move || {
                if let Some(message) = node.cast::<Element>().filter(is_cut_off) {
                    let aligns_to_top = false;
                    message.scroll_into_view_with_bool(aligns_to_top);
                }
            });
            move || drop(timer)
        });
    }
    html! {
        <div ref={node} class="message">
            { error_message(&props.id, Some(&props.text)) }
            { props.fix_button.clone() }
        </div>
    }
}

fn is_cut_off(message: &Element) -> bool {
    let Ok(Some(body)) = message.closest(".bench") else {
        return false;
    };
    let bounds = message.get_bounding_client_rect();
    let visible = body.get_bounding_client_rect();
    bounds.top() < visible.top() || bounds.bottom() > visible.bottom()
}
