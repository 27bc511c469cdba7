//! How the text was read, and the other ways to read it.

use super::work::SharedReview;
use anystep_judge::review::{Doubt, Piece, Puzzle, Reading, Run};
use anystep_solver::Lang;
use anystep_words::{paste as words, say};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ReadingChooserProps {
    pub lang: Lang,
    pub review: SharedReview,
    /// The index of the run on show.
    pub index: Option<usize>,
    pub onchoose: Callback<usize>,
}

#[component]
pub fn ReadingChooser(props: &ReadingChooserProps) -> Html {
    let lang = props.lang;
    let review = &props.review.0;
    let run = props.index.and_then(|index| review.runs.get(index));
    let chosen = review.reading.filter(|_| run.is_some());
    let is_undecided = run.is_none()
        && review
            .doubt
            .as_ref()
            .is_some_and(Doubt::is_settled_by_choice);
    // Once open, the list stays so, as it would otherwise close under the reader's finger.
    let was_undecided = use_memo(review.document.clone(), |_| is_undecided);
    let prompt = if is_undecided {
        words::CHOOSE_READING
    } else {
        words::READ_OTHERWISE
    };
    if review.symptom.is_some() && run.is_none() {
        return Html::default();
    }
    html! {
        <div class="reading">
            <p>{ run.map(|run| summary(run, lang) + " ") }{ review.skipped_message(lang) }</p>
            if let Some(reading) = chosen.and_then(|index| review.readings.get(index)) {
                { templates(reading, lang) }
            }
            if review.readings.len() > 1 || is_undecided {
                <details open={*was_undecided}>
                    <summary>{ prompt.get(lang) }</summary>
                    <div role="radiogroup" aria-label={prompt.get(lang)}>
                        for (index, reading) in review.readings.iter().enumerate() {
                            <label>
                                <input type="radio" name="reading" checked={!is_undecided && review.reading == Some(index)}
                                    onchange={props.onchoose.reform(move |_| index)} />
                                { templates(reading, lang) }
                            </label>
                        }
                    </div>
                </details>
            }
        </div>
    }
}

fn summary(run: &Run, lang: Lang) -> String {
    let moves = say!(lang, words::MOVES, count = run.move_count());
    match &run.puzzle {
        Puzzle::Towers { target, names } => {
            let to = names.get(target.index()).map_or("?", String::as_str);
            say!(
                lang,
                words::READ_TOWER,
                count = run.n,
                moves,
                from = names[0],
                to
            )
        }
        Puzzle::Stones { .. } => say!(lang, words::READ_ROW, count = run.n, moves),
    }
}

fn templates(reading: &Reading, lang: Lang) -> Html {
    html! {
        <span class="templates">
            for template in &reading.examples {
                <span class="template">{ for template.iter().map(|each| piece(each, lang)) }</span>
            }
        </span>
    }
}

fn piece(Piece { text, role }: &Piece, lang: Lang) -> Html {
    match role {
        Some(role) => html! {
            <span class="slot" data-role={role.code()}><samp>{ text }</samp><small>{ role.name(lang) }</small></span>
        },
        None => html! { <samp>{ text }</samp> },
    }
}
