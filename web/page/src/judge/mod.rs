//! The student's view: the right output for a judge's input, and where their own goes wrong.

mod answer;
mod report;
mod source;
mod work;

use crate::task::use_runner;
use crate::widgets::menu;
use crate::words;
use answer::Answer;
use anystep_judge::{FORMATS, InputError, Verdict};
use anystep_solver::{Fields, Lang};
use gloo_timers::future::TimeoutFuture;
use source::{Source, SourceBox};
use std::rc::Rc;
use work::Solution;
use yew::prelude::*;

/// Half-typed input is not worth an error message.
const TYPING_MILLIS: u32 = 250;

#[derive(Properties, PartialEq)]
pub struct JudgeProps {
    pub lang: Lang,
    pub onopen: Callback<Fields>,
}

#[component]
pub fn Judge(props: &JudgeProps) -> Html {
    let (lang, format) = (props.lang, use_state(|| &FORMATS[0]));
    let (input, output) = (
        use_state(|| Source::typed(String::new())),
        use_state(|| Source::typed(String::new())),
    );
    let solution = use_state(|| None::<Result<Rc<Solution>, InputError>>);
    let verdict = use_state(|| None::<Verdict>);
    let (solver, checker) = (use_runner(), use_runner());

    let (runner, result) = (solver.clone(), solution.setter());
    use_effect_with((*format, (*input).clone()), move |(format, input)| {
        let (format, input) = (*format, input.document.clone());
        result.set(None);
        runner.start(async move |task| {
            TimeoutFuture::new(TYPING_MILLIS).await;
            let solved = match &*input {
                Ok(input) if input.is_empty() => None,
                Ok(input) => work::solve(format, input, task).await,
                Err(error) => Some(Err(error.clone())),
            };
            if task.is_wanted() {
                result.set(solved.map(|solved| solved.map(Rc::new)));
            }
        });
    });
    let (runner, result, is_solved) = (
        checker.clone(),
        verdict.setter(),
        matches!(*solution, Some(Ok(_))),
    );
    use_effect_with(
        (*format, (*input).clone(), (*output).clone(), is_solved),
        move |(format, input, output, _)| {
            let (format, input, output) =
                (*format, input.document.clone(), output.document.clone());
            runner.start(async move |task| {
                TimeoutFuture::new(if is_solved { TYPING_MILLIS } else { 0 }).await;
                let found = match (&*input, &*output) {
                    (Ok(input), Ok(output)) if is_solved && !output.is_empty() => {
                        work::check(format, input, output, task).await
                    }
                    _ => None,
                };
                if task.is_wanted() {
                    result.set(found);
                }
            });
        },
    );

    let problems = FORMATS
        .each_ref()
        .map(|format| (format, format.name, format.title.get(lang)));
    let (chooser, set_input, set_output, chosen) = (
        format.setter(),
        input.setter().to_callback(),
        output.setter().to_callback(),
        *format,
    );
    html! {
        <div class="judge">
            <div class="choice">
                {menu(words::PROBLEM.get(lang), &problems, chosen, &chooser.to_callback())}
            </div>
            <p class="rule">{format.summary.get(lang)}{" "}{words::PRIVATE.get(lang)}</p>
            <div class="columns">
                <SourceBox {lang} id="judge-input" label={words::INPUT} placeholder={words::INPUT_HELP} source={(*input).clone()}
                    problem={solution.as_ref().and_then(|solved| solved.as_ref().err()).map(|error| error.message(lang))} onchange={&set_input}>
                    <button type="button" onclick={set_input.reform(move |_| Source::typed(chosen.sample()))}>{words::GENERATE.get(lang)}</button>
                </SourceBox>
                <SourceBox {lang} id="judge-output" label={words::YOUR_OUTPUT} placeholder={words::OUTPUT_HELP} source={(*output).clone()}
                    problem={output.document.as_ref().as_ref().err().map(|error| error.message(lang))} onchange={set_output}/>
            </div>
            {solver.view(lang)}{checker.view(lang)}
            <div class="report" aria-live="polite">
                {verdict.as_ref().map(|verdict| report::report(verdict, lang, &props.onopen)).unwrap_or_default()}
            </div>
            if let Some(Ok(solution)) = &*solution {
                <Answer {lang} format={chosen} input={(*input).clone()} solution={solution.clone()} onopen={&props.onopen}/>
            }
        </div>
    }
}
