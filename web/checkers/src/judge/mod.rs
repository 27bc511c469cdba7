//! The student's view: the right output for a judge's input, and where their own goes wrong.

mod answer;
mod figures;
mod input_box;
mod report;
mod work;

use crate::checker::CheckerContext;
use crate::job::use_job;
use crate::scroll::{put_keyboard_away, reveal};
use crate::text_box::{InputText, TextBox, use_content};
use answer::RightOutput;
use anystep_common::session;
use anystep_common::task::{Cancelled, Task};
use anystep_judge::check::Report;
use anystep_judge::{Document, Format, InputError, Series};
use anystep_player::MenuItem;
use anystep_solver::Lang;
use anystep_words::judge as words;
use gloo::timers::future::TimeoutFuture;
use input_box::InputBox;
use report::CheckReport;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::HtmlSelectElement;
use work::RightAnswers;
use yew::prelude::*;

/// Half-typed input is not worth an error message.
const TYPING_MILLIS: u32 = 250;
/// The menu opens on the problem that the board illustrates best.
const FIRST_FORMAT: &str = "hdu2184";
const FORMAT_KEY: &str = "anystep.judge.format";

#[derive(Properties, PartialEq)]
pub struct JudgeProps {
    pub checker: CheckerContext,
}

#[derive(Clone, PartialEq)]
struct JudgeInput {
    format: &'static Format,
    input: Document,
}

/// `None` while there is nothing to work on.
type JobResult<T> = Option<Result<Rc<T>, InputError>>;

async fn answer(
    problem: Option<JudgeInput>,
    task: &Task,
) -> Result<JobResult<RightAnswers>, Cancelled> {
    let Some(JudgeInput { format, input }) = problem else {
        return Ok(None);
    };
    TimeoutFuture::new(TYPING_MILLIS).await;
    task.check()?;
    Ok(Some(work::answer(format, &input, task).await?.map(Rc::new)))
}

async fn check(
    texts: Option<(JudgeInput, Document)>,
    task: &Task,
) -> Result<JobResult<Report>, Cancelled> {
    let Some((JudgeInput { format, input }, output)) = texts else {
        return Ok(None);
    };
    TimeoutFuture::new(TYPING_MILLIS).await;
    task.check()?;
    Ok(Some(
        work::check(format, &input, &output, task)
            .await?
            .map(Rc::new),
    ))
}

fn stored_format() -> &'static Format {
    let stored = session::read(FORMAT_KEY).and_then(|name| Format::named(&name));
    stored
        .or(Format::named(FIRST_FORMAT))
        .unwrap_or(&Format::all()[0])
}

fn format_menu(chosen: &Format, lang: Lang, onchoose: Callback<&'static Format>) -> Html {
    let onchange = move |event: Event| {
        let name = event.target_unchecked_into::<HtmlSelectElement>().value();
        if let Some(format) = Format::named(&name) {
            onchoose.emit(format);
        }
    };
    html! {
        <select aria-label={words::PROBLEM.get(lang)} {onchange}>
            for series in Series::ALL {
                <optgroup label={series.title().get(lang)}>
                    for format in series.formats() {
                        <MenuItem value={format.name} label={format.title.get(lang)} is_selected={format == chosen} />
                    }
                </optgroup>
            }
        </select>
    }
}

#[component]
pub fn Judge(JudgeProps { checker }: &JudgeProps) -> Html {
    let lang = checker.surroundings.lang;
    let format = use_state(stored_format);
    use_effect_with(*format, |format| {
        session::write(FORMAT_KEY, Some(format.name));
    });
    let input = use_content("anystep.judge.input");
    let output = use_content("anystep.judge.output");

    let problem = input.given().map(|source| JudgeInput {
        format: *format,
        input: source.document.clone(),
    });
    let answering = use_job(problem.clone(), answer);
    let answered = answering.result().and_then(Option::as_ref);
    let valid_problem = problem.filter(|_| matches!(answered, Some(Ok(_))));
    let printed = output.given().map(|source| source.document.clone());
    let checking = use_job(valid_problem.zip(printed), check);
    let checked = checking.result().and_then(Option::as_ref);
    let report = checked.and_then(|checked| checked.as_ref().ok());

    // A paste or a file asks for its report. Someone who is typing must not lose sight of the box.
    let is_awaited = use_memo((), |()| Cell::new(false));
    let note_change = || {
        let is_awaited = is_awaited.clone();
        move |source: &InputText| is_awaited.set(source.is_awaited)
    };
    use_effect_with(input.source.clone(), note_change());
    use_effect_with(output.source.clone(), note_change());
    let report_node = use_node_ref();
    use_effect_with(report.is_some(), {
        let node = report_node.clone();
        move |&has_report| {
            if has_report && is_awaited.take() {
                put_keyboard_away();
                reveal(&node);
            }
        }
    });

    let chosen = *format;
    let input_problem = answered.and_then(|answered| answered.as_ref().err());
    let output_problem = checked.and_then(|checked| checked.as_ref().err());
    html! {
        <div class="judge">
            <div class="choice">
                { format_menu(chosen, lang, format.setter().to_callback()) }
            </div>
            <p class="rule">{ format.summary.get(lang) }{ " " }{ words::PRIVATE.get(lang) }</p>
            <div class="columns">
                <InputBox {lang} format={chosen} content={input.clone()}
                    problem={input_problem.map(|error| error.message(lang))} />
                <TextBox {lang} id="judge-output" label={words::YOUR_OUTPUT} placeholder={words::OUTPUT_HELP}
                    content={output} problem={output_problem.map(|error| error.message(lang))} />
            </div>
            { answering.view(words::ANSWER_STOPPED, lang) }
            { checking.view(words::CHECK_STOPPED, lang) }
            <div class="report" aria-live="polite" ref={report_node}>
                if let Some(report) = report {
                    <CheckReport checker={checker.clone()} {report} />
                }
            </div>
            if let Some(Ok(answered)) = answered {
                <RightOutput {lang} format={chosen} input={input.source.document.clone()} {answered} onopen={&checker.onopen} />
            }
        </div>
    }
}
