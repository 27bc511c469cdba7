//! A snippet, ready to copy.

use crate::widgets::CopyButton;
use anystep_solver::{Lang, Text};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SnippetBoxProps {
    pub lang: Lang,
    pub id: &'static str,
    pub label: Text,
    pub text: AttrValue,
    #[prop_or(4)]
    pub rows: u32,
}

#[component]
pub fn SnippetBox(props: &SnippetBoxProps) -> Html {
    let label = props.label.get(props.lang);
    let onfocus = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select()
    };
    html! {
        <div class="snippet">
            <label for={props.id}>{ label }</label>
            <CopyButton lang={props.lang} text={&props.text} what={label} />
            <textarea id={props.id} readonly=true rows={props.rows.to_string()} value={&props.text} {onfocus} />
        </div>
    }
}
