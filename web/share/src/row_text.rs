//! The stones' rows as text, for a post's code block.

use crate::parsed::ParsedDraft;
use crate::snippet_box::SnippetBox;
use anystep_model::{Model, Surroundings};
use anystep_scene::steps::Entry;
use anystep_solver::{Family, Lang, Panel};
use anystep_words::share as words;
use yew::prelude::*;

/// A row of more pairs fits no line of a post.
const MOST_PAIRS: u32 = 100;

#[derive(Properties, PartialEq)]
pub struct RowTextProps {
    pub lang: Lang,
    /// The rows in the judges' symbols.
    pub text: AttrValue,
}

/// The rows that the figure lists, each after its step. `None` if it lists none.
pub fn of(parsed: &ParsedDraft) -> Option<String> {
    let options = &parsed.options;
    let has_rows = options.spec.kind().family == Family::Stones
        && options.panels.as_ref()?.contains(&Panel::Steps);
    if !has_rows || options.spec.n() > MOST_PAIRS || parsed.is_refused() {
        return None;
    }
    let entries = Model::new(&options.fields(), Surroundings::default())
        .steps()
        .list
        .entries;
    let digits = entries
        .iter()
        .filter_map(Entry::step)
        .max()?
        .to_string()
        .len();
    let mut text = String::new();
    for entry in &entries {
        text += &match entry {
            Entry::Step(step) => format!(
                "{:>digits$}  {}\n",
                step.to_string(),
                options.puzzle.state_at(step)?.row()?
            ),
            Entry::Fold(_) => "...\n".to_owned(),
        };
    }
    Some(text)
}

/// The line for a gap is as wide as a circle in Latin and in Chinese fonts, so the columns stay aligned.
fn in_circles(text: &str) -> String {
    text.replace('o', "○").replace('*', "●").replace('-', "─")
}

#[component]
pub fn RowText(RowTextProps { lang, text }: &RowTextProps) -> Html {
    let has_circles = use_state_eq(|| true);
    let choice = |label: &'static str, wanted: bool| {
        let onchange = has_circles.setter().to_callback().reform(move |_| wanted);
        html! { <label><input type="radio" name="share-symbols" checked={*has_circles == wanted} {onchange} />{ label }</label> }
    };
    let text = if *has_circles {
        in_circles(text).into()
    } else {
        text.clone()
    };
    html! {
        <div class="row-text">
            <div class="switches" role="radiogroup" aria-labelledby="share-symbols">
                <b id="share-symbols">{ words::AS_TEXT.get(*lang) }</b>
                { choice("○●", true) }
                { choice("o*", false) }
            </div>
            <SnippetBox lang={*lang} id="share-rows" label={words::AS_TEXT} text={Some(text)} />
        </div>
    }
}
