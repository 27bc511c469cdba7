//! A snippet, ready to copy.

use anystep_common::widgets::CopyButton;
use anystep_solver::{Lang, Text};
use anystep_words::share as words;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SnippetBoxProps {
    pub lang: Lang,
    pub id: &'static str,
    pub label: Text,
    /// `None` while something is refused. The box is then empty, so that nothing wrong is copied by hand either.
    pub text: Option<AttrValue>,
}

#[component]
pub fn SnippetBox(props: &SnippetBoxProps) -> Html {
    let lang = props.lang;
    let label = props.label.get(lang);
    let text = props.text.clone().unwrap_or_default();
    let is_disabled = props.text.is_none();
    let onfocus = |event: FocusEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .select()
    };
    html! {
        <div class="snippet">
            <textarea id={props.id} aria-label={label} readonly=true value={&text} {onfocus}
                placeholder={is_disabled.then(|| words::MEND_FIRST.get(lang))} />
            <CopyButton key={props.id} {lang} {text} what={label} {is_disabled} />
        </div>
    }
}
