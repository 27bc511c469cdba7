//! The verdict on a run, and the choice among several runs.

use super::listener::if_any;
use super::work::SharedReview;
use anystep_judge::review::{Review, Run, Verdict};
use anystep_player::MenuItem;
use anystep_solver::Lang;
use anystep_words::{paste as words, say};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// The problem or the doubt that a text has, if any, with the lines that show it.
pub fn not_judged(review: &Review, lang: Lang) -> Html {
    let (headline, advice) = match (&review.symptom, &review.doubt) {
        (Some(symptom), _) => (symptom.problem.headline(lang), symptom.hint(lang)),
        (None, Some(doubt)) => (
            words::UNREADABLE.get(lang),
            doubt.message(&review.document, lang),
        ),
        (None, None) => return Html::default(),
    };
    let problem = review
        .symptom
        .as_ref()
        .map(|symptom| symptom.problem.code());
    let verdict = review.runs.is_empty().then_some(Verdict::Unreadable.code());
    html! {
        <>
            <h2 data-verdict={verdict} data-problem={problem}>{ headline }</h2>
            <p>{ advice }</p>
            for (line, quote) in review.cited_lines() {
                <p class="cited"><span>{ say!(lang, words::LINE, line) }</span><samp>{ quote }</samp></p>
            }
        </>
    }
}

pub fn verdict(run: &Run, onbug: Callback<MouseEvent>, lang: Lang) -> Html {
    html! {
        <>
            <h2 data-verdict={run.verdict.code()}>{ run.headline(lang) }</h2>
            for sentence in run.wrong_moves(lang) {
                <p>{ sentence }</p>
            }
            if let Some(causes) = run.diagnosis.label(lang) {
                <p>
                    { say!(lang, words::LIKELY_BUG, causes) }{ " " }
                    <button type="button" class="as-link" onclick={onbug}>{ words::SEE_BUG.get(lang) }</button>
                </p>
            }
            if !run.remarks.is_empty() {
                <ul class="asides">
                    for remark in &run.remarks {
                        <li>{ remark.message(lang) }</li>
                    }
                </ul>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct RunMenuProps {
    pub lang: Lang,
    pub review: SharedReview,
    pub chosen: Option<usize>,
    pub onchoose: Callback<usize>,
}

#[component]
pub fn RunMenu(props: &RunMenuProps) -> Html {
    let lang = props.lang;
    let runs = &props.review.0.runs;
    let onchange = if_any(&props.onchoose, |event: Event| {
        let menu: HtmlSelectElement = event.target_unchecked_into();
        menu.selected_index().try_into().ok()
    });
    let right = runs
        .iter()
        .filter(|run| run.verdict == Verdict::Right)
        .count();
    let label = |index: usize, run: &Run| {
        say!(
            lang,
            words::RUN,
            number = index + 1,
            n = run.n,
            verdict = run.verdict.name(lang)
        )
    };
    html! {
        if runs.len() > 1 {
            <label class="runs">
                <span>{ say!(lang, words::RUNS, total = runs.len(), right) }</span>
                <select {onchange}>
                    for (index, run) in runs.iter().enumerate() {
                        <MenuItem value={index.to_string()} label={label(index, run)} is_selected={Some(index) == props.chosen} />
                    }
                </select>
            </label>
        }
    }
}
