//! The verdict on a run, and the choice among several runs.

use super::if_any;
use super::work::Reviewed;
use anystep_diagnosis::Program;
use anystep_player::MenuItem;
use anystep_review::{Run, Unreadable, Verdict};
use anystep_solver::Lang;
use anystep_words::{paste as words, say};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

pub fn unreadable(why: &Unreadable, lang: Lang) -> Html {
    html! {
        <>
            <h2 data-verdict={Verdict::Unreadable.code()}>{ words::UNREADABLE.get(lang) }</h2>
            <p>{ why.message(lang) }</p>
            if let Some(line) = why.line {
                <p class="cited"><span>{ say!(lang, words::LINE, line) }</span><samp>{ &why.quote }</samp></p>
            }
        </>
    }
}

pub fn verdict(run: &Run, onbug: Callback<MouseEvent>, lang: Lang) -> Html {
    let programs = run.diagnosis.programs();
    let mut messages = run.messages(lang).into_iter();
    html! {
        <>
            <h2 data-verdict={run.verdict.code()}>{ messages.next() }</h2>
            for message in messages {
                <p>{ message }</p>
            }
            if !programs.is_empty() {
                <p>
                    { say!(lang, words::LIKELY_BUG, causes = causes(programs, lang)) }{ " " }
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

/// As "first call and second call, or print".
pub fn causes(programs: &[Program], lang: Lang) -> String {
    let cause = |program: &Program| program.labels(lang).join(words::AND.get(lang));
    let mut causes: Vec<String> = programs.iter().map(cause).collect();
    causes.dedup();
    causes.join(words::OR.get(lang))
}

#[derive(Properties, PartialEq)]
pub struct RunMenuProps {
    pub lang: Lang,
    pub review: Reviewed,
    pub chosen: usize,
    pub onchoose: Callback<usize>,
}

#[component]
pub fn RunMenu(props: &RunMenuProps) -> Html {
    let lang = props.lang;
    let runs = props.review.0.runs();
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
                        <MenuItem value={index.to_string()} label={label(index, run)} is_selected={index == props.chosen} />
                    }
                </select>
            </label>
        }
    }
}
