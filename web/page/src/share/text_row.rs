//! A labelled text field, with what is wrong with it.

use crate::widgets::Problem;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TextRowProps {
    pub id: &'static str,
    pub label: &'static str,
    #[prop_or_default]
    pub placeholder: Option<&'static str>,
    pub value: AttrValue,
    pub problem: Option<AttrValue>,
    pub oninput: Callback<String>,
}

#[component]
pub fn TextRow(props: &TextRowProps) -> Html {
    let error_id = AttrValue::from(format!("{}-error", props.id));
    let is_refused = props.problem.is_some();
    let oninput = props
        .oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <>
            <div class="line">
                <label for={props.id}>{ props.label }</label>
                <input id={props.id} type="text" value={&props.value} placeholder={props.placeholder} spellcheck="false"
                    aria-invalid={is_refused.then_some("true")} aria-describedby={is_refused.then(|| error_id.clone())}
                    {oninput} />
            </div>
            <Problem id={error_id} message={&props.problem} />
        </>
    }
}
