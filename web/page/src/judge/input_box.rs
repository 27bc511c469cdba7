//! The input's box, with the inputs that can be generated for it.

use super::source::{Role, Shown, Source};
use super::source_box::SourceBox;
use anystep_judge::Format;
use anystep_solver::Lang;
use anystep_words::judge as words;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct InputBoxProps {
    pub lang: Lang,
    pub format: &'static Format,
    pub source: Source,
    pub problem: Option<AttrValue>,
    /// The reader has typed, pasted or opened this.
    pub onchange: Callback<Source>,
    /// This was generated, or brought back by Undo.
    pub onreplace: Callback<Source>,
}

/// A generated input, and the reader's own that it took the place of.
struct Replacement {
    generated: Source,
    own: Source,
}

#[component]
pub fn InputBox(props: &InputBoxProps) -> Html {
    let InputBoxProps {
        lang,
        format,
        ref source,
        ..
    } = *props;
    let samples = use_memo(format, |format| format.samples());
    let replacement = use_state(|| None::<Replacement>);
    // Once the reader has changed a generated input it is their own, and Undo would lose it.
    let own = replacement
        .as_ref()
        .filter(|last| last.generated == *source)
        .map(|last| last.own.clone());
    let shown = samples
        .iter()
        .position(|sample| matches!(&source.shown, Shown::Text(text) if *text == sample.input));

    let generate = |place: usize| {
        let samples = samples.clone();
        let replacement = replacement.setter();
        let own = own.clone().unwrap_or_else(|| source.clone());
        props.onreplace.reform(move |_: MouseEvent| {
            let generated = Source::typed(samples[place].input.clone());
            replacement.set(Some(Replacement {
                generated: generated.clone(),
                own: own.clone(),
            }));
            generated
        })
    };
    let next = shown.map_or(0, |place| (place + 1) % samples.len());
    let undo = own
        .clone()
        .filter(Source::is_given)
        .map(|own| props.onreplace.reform(move |_| own.clone()));
    html! {
        <div class="source">
            <SourceBox {lang} id="judge-input" role={Role::Input} label={words::INPUT} placeholder={words::INPUT_HELP}
                source={source.clone()} problem={&props.problem} onchange={&props.onchange}>
                if let Some(onclick) = undo {
                    <button type="button" {onclick}>{ words::UNDO.get(lang) }</button>
                }
                <button type="button" onclick={generate(next)}>{ words::GENERATE.get(lang) }</button>
            </SourceBox>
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
