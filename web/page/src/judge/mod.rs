//! The student's view: the right output for a judge's input, and where their own goes wrong.

mod answer;
mod report;
mod source;
mod source_box;
mod work;

use crate::task::{Runner, use_runner};
use crate::widgets::{Choice, Menu};
use answer::Answer;
use anystep_judge::{FORMATS, Format, InputError, Verdict};
use anystep_solver::{Fields, Lang};
use anystep_words::judge as words;
use gloo::timers::future::TimeoutFuture;
use report::Report;
use source::Source;
use source_box::SourceBox;
use std::rc::Rc;
use work::Answered;
use yew::prelude::*;

/// Half-typed input is not worth an error message.
const TYPING_MILLIS: u32 = 250;

#[derive(Properties, PartialEq)]
pub struct JudgeProps {
    pub lang: Lang,
    pub onopen: Callback<Fields>,
}

/// The right output. `None` for an empty input, and until the work is done.
#[hook]
fn use_answer(
    runner: &Runner,
    format: &'static Format,
    input: &Source,
) -> Option<Result<Rc<Answered>, InputError>> {
    let answered = use_state(|| None);
    let result = answered.setter();
    let runner = runner.clone();
    use_effect_with((format, input.clone()), move |(_, input)| {
        let input = input.document.clone();
        result.set(None);
        runner.start(async move |task| {
            TimeoutFuture::new(TYPING_MILLIS).await;
            let outcome = match &*input {
                Ok(input) if input.is_empty() => return Ok(()),
                Ok(input) => work::answer(format, input, task).await?,
                Err(error) => Err(error.clone()),
            };
            task.check()?;
            result.set(Some(outcome.map(Rc::new)));
            Ok(())
        });
    });
    (*answered).clone()
}

/// `input` is `None` until it is known to be valid.
#[hook]
fn use_verdict(
    runner: &Runner,
    format: &'static Format,
    input: Option<&Source>,
    output: &Source,
) -> Option<Verdict> {
    let verdict = use_state(|| None);
    let result = verdict.setter();
    let runner = runner.clone();
    use_effect_with(
        (format, input.cloned(), output.clone()),
        move |(_, input, output)| {
            let Some(input) = input else {
                runner.cancel();
                return result.set(None);
            };
            let input = input.document.clone();
            let output = output.document.clone();
            runner.start(async move |task| {
                TimeoutFuture::new(TYPING_MILLIS).await;
                let found = match (&*input, &*output) {
                    (Ok(input), Ok(output)) if !output.is_empty() => {
                        work::check(format, input, output, task).await?.ok()
                    }
                    _ => None,
                };
                task.check()?;
                result.set(found);
                Ok(())
            });
        },
    );
    (*verdict).clone()
}

#[component]
pub fn Judge(JudgeProps { lang, onopen }: &JudgeProps) -> Html {
    let lang = *lang;
    let format = use_state(|| &FORMATS[0]);
    let input = use_state(Source::empty);
    let output = use_state(Source::empty);
    let answerer = use_runner();
    let checker = use_runner();
    let answered = use_answer(&answerer, *format, &input);
    let valid_input = matches!(answered, Some(Ok(_))).then_some(&*input);
    let verdict = use_verdict(&checker, *format, valid_input, &output);

    let choice = |item: &'static Format| Choice {
        item,
        value: item.name,
        label: item.title.get(lang),
    };
    let set_input = input.setter().to_callback();
    let chosen = *format;
    let generate = set_input.reform(move |_| Source::typed(chosen.sample()));
    let input_error = answered
        .as_ref()
        .and_then(|answered| answered.as_ref().err());
    let output_error = (*output.document).as_ref().err();
    html! {
        <div class="judge">
            <div class="choice">
                <Menu<&'static Format> label={words::PROBLEM.get(lang)} {chosen}
                    choices={FORMATS.iter().map(choice).collect::<Vec<_>>()} onchoose={format.setter().to_callback()} />
            </div>
            <p class="rule">{ format.summary.get(lang) }{ " " }{ words::PRIVATE.get(lang) }</p>
            <div class="columns">
                <SourceBox {lang} id="judge-input" label={words::INPUT} placeholder={words::INPUT_HELP}
                    source={(*input).clone()} problem={input_error.map(|error| error.message(lang))}
                    onchange={set_input}>
                    <button type="button" onclick={generate}>{ words::GENERATE.get(lang) }</button>
                </SourceBox>
                <SourceBox {lang} id="judge-output" label={words::YOUR_OUTPUT} placeholder={words::OUTPUT_HELP}
                    source={(*output).clone()} problem={output_error.map(|error| error.message(lang))}
                    onchange={output.setter().to_callback()} />
            </div>
            { answerer.view(lang) }
            { checker.view(lang) }
            <div class="report" aria-live="polite">
                if let Some(verdict) = verdict {
                    <Report {lang} {verdict} {onopen} />
                }
            </div>
            if let Some(Ok(answered)) = &answered {
                <Answer {lang} format={chosen} input={(*input).clone()} {answered} {onopen} />
            }
        </div>
    }
}
