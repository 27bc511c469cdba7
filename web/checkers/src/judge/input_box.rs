//! The input's box, with the inputs that can be generated for it.

use crate::text_box::{Content, ContentAction, InputText, TextBox, change};
use anystep_judge::Format;
use anystep_solver::Lang;
use anystep_words::judge as words;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct InputBoxProps {
    pub lang: Lang,
    pub format: &'static Format,
    pub content: UseReducerHandle<Content>,
    pub problem: Option<AttrValue>,
}

#[component]
pub fn InputBox(props: &InputBoxProps) -> Html {
    let InputBoxProps {
        lang,
        format,
        ref content,
        ..
    } = *props;
    let samples = use_memo(format, |format| format.samples());
    let shown = samples
        .iter()
        .position(|sample| sample.input == content.source.text());
    let generate = |place: usize| {
        let samples = samples.clone();
        change(content, move || {
            ContentAction::Replace(InputText::generated(samples[place].input.clone()))
        })
    };
    let next = shown.map_or(0, |place| (place + 1) % samples.len());
    html! {
        <div class="source">
            <TextBox {lang} id="judge-input" label={words::INPUT} placeholder={words::INPUT_HELP}
                content={content.clone()} problem={&props.problem}>
                <button type="button" onclick={generate(next)}>{ words::GENERATE.get(lang) }</button>
            </TextBox>
            if samples.len() > 1 {
                <div class="line wrap samples" role="group" aria-labelledby="judge-samples">
                    <span id="judge-samples" class="hint">{ words::TRY_EACH.get(lang) }</span>
                    for (place, sample) in samples.iter().enumerate() {
                        <button type="button" aria-label={format!("n = {}", sample.n)}
                            aria-pressed={(shown == Some(place)).to_string()} onclick={generate(place)}>{ sample.n }</button>
                    }
                </div>
            }
        </div>
    }
}
