//! The student's view: the right output for a judge's input, and where their own goes wrong.

mod answer;
mod figures;
mod input_box;
mod report;
mod session;
mod source;
mod source_box;
mod work;

use crate::job::use_job;
use crate::task::{Cancelled, Task};
use crate::widgets::{Choice, Menu};
use answer::Answer;
use anystep_judge::{Format, InputError, Rejection, Report};
use anystep_solver::{Fields, Lang};
use anystep_words::judge as words;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use input_box::InputBox;
use report::ReportView;
use source::{Role, Source};
use source_box::SourceBox;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::Element;
use work::Answered;
use yew::prelude::*;

/// Half-typed input is not worth an error message.
const TYPING_MILLIS: u32 = 250;
/// The room that is left round a report that is brought into view, in pixels.
const REPORT_MARGIN: f64 = 8.0;

#[derive(Properties, PartialEq)]
pub struct JudgeProps {
    pub lang: Lang,
    pub onopen: Callback<Fields>,
}

#[derive(Clone, PartialEq)]
struct Problem {
    format: &'static Format,
    input: Source,
}

/// `None` while there is no input.
async fn answer(
    Problem { format, input }: Problem,
    task: &Task,
) -> Result<Option<Result<Rc<Answered>, Rejection>>, Cancelled> {
    TimeoutFuture::new(TYPING_MILLIS).await;
    task.check()?;
    Ok(match &*input.document {
        _ if !input.is_given() => None,
        Ok(input) => Some(work::answer(format, input, task).await?.map(Rc::new)),
        Err(error) => Some(Err(Rejection::Error(error.clone()))),
    })
}

/// `None` while there is no valid input, or no output.
async fn check(
    (problem, output): (Option<Problem>, Source),
    task: &Task,
) -> Result<Option<Result<Rc<Report>, InputError>>, Cancelled> {
    let Some(Problem { format, input }) = problem.filter(|_| output.is_given()) else {
        return Ok(None);
    };
    TimeoutFuture::new(TYPING_MILLIS).await;
    task.check()?;
    Ok(match (&*input.document, &*output.document) {
        (Ok(input), Ok(output)) => {
            Some(work::check(format, input, output, task).await?.map(Rc::new))
        }
        _ => None,
    })
}

/// Scrolls just far enough to show the report, or its start if it is taller than the window.
fn bring_into_view(report: &Element) {
    let Some(height) = window()
        .inner_height()
        .ok()
        .and_then(|height| height.as_f64())
    else {
        return;
    };
    let bounds = report.get_bounding_client_rect();
    let down = (bounds.bottom() + REPORT_MARGIN - height).min(bounds.top() - REPORT_MARGIN);
    if down > 0.0 {
        window().scroll_by_with_x_and_y(0.0, down);
    }
}

#[component]
pub fn Judge(JudgeProps { lang, onopen }: &JudgeProps) -> Html {
    let lang = *lang;
    let format = use_state(session::format);
    let input = use_state(|| session::source(Role::Input));
    let output = use_state(|| session::source(Role::Output));
    use_effect_with(*format, |format| session::keep_format(format));
    use_effect_with((*input).clone(), |input| {
        session::keep_source(Role::Input, input)
    });
    use_effect_with((*output).clone(), |output| {
        session::keep_source(Role::Output, output)
    });

    let problem = Problem {
        format: *format,
        input: (*input).clone(),
    };
    let answering = use_job(problem.clone(), answer);
    let answered = answering.result().and_then(Option::as_ref);
    let valid_problem = matches!(answered, Some(Ok(_))).then_some(problem);
    let checking = use_job((valid_problem, (*output).clone()), check);
    let checked = checking.result().and_then(Option::as_ref);
    let report = checked.and_then(|checked| checked.as_ref().ok());

    // A paste or a file asks for its report. Someone who is typing must not lose sight of the box.
    let wants_report = use_memo((), |()| Cell::new(false));
    let report_node = use_node_ref();
    use_effect_with(report.is_some(), {
        let wants_report = wants_report.clone();
        let node = report_node.clone();
        move |&has_report| {
            if has_report
                && wants_report.take()
                && let Some(report) = node.cast()
            {
                bring_into_view(&report);
            }
        }
    });
    let onchange = |text: &UseStateHandle<Source>| {
        let text = text.clone();
        let wants_report = wants_report.clone();
        Callback::from(move |changed: Source| {
            wants_report.set(!changed.is_a_key_from(&text));
            text.set(changed);
        })
    };
    let onreplace = {
        let input = input.setter();
        let wants_report = wants_report.clone();
        move |replaced| {
            wants_report.set(false);
            input.set(replaced);
        }
    };

    let choice = |&item: &&'static Format| Choice {
        item,
        value: item.name,
        label: item.title.get(lang),
    };
    let chosen = *format;
    let input_problem = answered.and_then(|answered| answered.as_ref().err());
    let output_problem = (*output.document)
        .as_ref()
        .err()
        .or(checked.and_then(|checked| checked.as_ref().err()));
    html! {
        <div class="judge">
            <div class="choice">
                <Menu<&'static Format> label={words::PROBLEM.get(lang)} {chosen}
                    choices={Format::all().iter().map(choice).collect::<Vec<_>>()} onchoose={format.setter().to_callback()} />
            </div>
            <p class="rule">{ format.summary.get(lang) }{ " " }{ words::PRIVATE.get(lang) }</p>
            <div class="columns">
                <InputBox {lang} format={chosen} source={(*input).clone()} onchange={onchange(&input)} {onreplace}
                    problem={input_problem.map(|rejection| rejection.message(lang))} />
                <SourceBox {lang} id="judge-output" role={Role::Output} label={words::YOUR_OUTPUT} placeholder={words::OUTPUT_HELP}
                    source={(*output).clone()} problem={output_problem.map(|error| error.message(lang))}
                    onchange={onchange(&output)} />
            </div>
            { answering.view(words::ANSWER_STOPPED, lang) }
            { checking.view(words::CHECK_STOPPED, lang) }
            <div class="report" aria-live="polite" ref={report_node}>
                if let Some(report) = report {
                    <ReportView {lang} {report} {onopen} />
                }
            </div>
            if let Some(Ok(answered)) = answered {
                <Answer {lang} format={chosen} input={(*input).clone()} {answered} {onopen} />
            }
        </div>
    }
}
