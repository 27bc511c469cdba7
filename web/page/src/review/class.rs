//! Several files at once: a table of verdicts, whose rows open the files.

use super::Host;
use super::given::{Files, Given, Text};
use super::report::{Report, reveal};
use super::verdict::causes;
use super::work::review;
use crate::job::use_job;
use crate::task::{Cancelled, Task, use_runner};
use crate::widgets::Problem;
use anystep_diagnosis::Program;
use anystep_review::{Choices, Review, Verdict, printable};
use anystep_solver::Lang;
use anystep_words::{group_digits, paste as words, say};
use gloo::file::File;
use std::cell::RefCell;
use yew::prelude::*;

const VERDICTS: [Verdict; 5] = [
    Verdict::Right,
    Verdict::Longer,
    Verdict::Unfinished,
    Verdict::Illegal,
    Verdict::Unreadable,
];

#[derive(Properties, PartialEq)]
pub struct ClassProps {
    pub host: Host,
    pub files: Files,
    pub choices: Choices,
}

/// What the table keeps of a review. A class's texts need not fit in memory together.
struct Row {
    verdict: Verdict,
    n: Option<u32>,
    moves: Option<u32>,
    wrong_line: Option<u32>,
    programs: Vec<Program>,
    remarks: u32,
}

impl Row {
    /// `None` stands for a file that the browser would not read.
    fn new(review: Option<&Review>) -> Row {
        let run = review.and_then(Review::main_run);
        Row {
            verdict: review.map_or(Verdict::Unreadable, Review::verdict),
            n: run.map(|run| run.n),
            moves: run.map(|run| run.move_count()),
            wrong_line: run.and_then(|run| Some(run.first_wrong?.line)),
            remarks: run.map_or(0, |run| run.remarks.len() as u32),
            programs: run
                .map(|run| run.diagnosis.programs().to_vec())
                .unwrap_or_default(),
        }
    }
}

/// Goes on from the last row that is filled.
async fn fill(
    rows: &RefCell<Vec<Row>>,
    files: &[File],
    choices: Choices,
    task: &Task,
) -> Result<(), Cancelled> {
    let done = rows.borrow().len();
    for (index, file) in files.iter().enumerate().skip(done) {
        let share_of_all = |share| (index as f64 + share) / files.len() as f64;
        task.report(share_of_all(0.0)).await?;
        let found = match Text::from_file(file).await {
            Some(text) => Some(review(text.output, choices, task, share_of_all).await?),
            None => None,
        };
        task.check()?;
        rows.borrow_mut().push(Row::new(found.as_ref()));
    }
    Ok(())
}

/// The file that a row has opened.
#[derive(Default)]
struct Opened {
    index: Option<usize>,
    /// `None` while it is being read.
    content: Option<Given>,
}

#[component]
pub fn Class(
    ClassProps {
        host,
        files,
        choices,
    }: &ClassProps,
) -> Html {
    let lang = host.surroundings.lang;
    let choices = *choices;
    let rows = use_memo((files.clone(), choices), |_| RefCell::new(Vec::new()));
    let work = {
        let rows = rows.clone();
        async move |(files, choices): (Files, Choices), task: &Task| {
            fill(&rows, &files.0, choices, task).await
        }
    };
    let job = use_job((files.clone(), choices), work);
    let table = use_node_ref();
    {
        let table = table.clone();
        use_effect_with(files.clone(), move |_| reveal(&table));
    }

    let opener = use_runner();
    let opened = use_memo(files.clone(), |_| RefCell::new(Opened::default()));
    let redraw = use_force_update();
    let onopen = {
        let opened = opened.clone();
        let files = files.clone();
        Callback::from(move |index: usize| {
            let Some(file) = files.0.get(index).cloned() else {
                return;
            };
            opened.replace(Opened {
                index: Some(index),
                content: None,
            });
            redraw.force_update();
            let opened = opened.clone();
            let redraw = redraw.clone();
            opener.start(async move |task| {
                let content = Given::open(&file).await;
                task.check()?;
                opened.borrow_mut().content = Some(content);
                redraw.force_update();
                Ok(())
            });
        })
    };

    let rows = rows.borrow();
    let opened = opened.borrow();
    let report = opened.content.as_ref().map(|content| match content {
        Given::Text(text) => html! { <Report host={host.clone()} text={text.clone()} {choices} /> },
        Given::Unopened { name } => {
            html! { <Problem id="class-error" message={say!(lang, words::UNOPENED, name)} /> }
        }
        Given::Files(_) => Html::default(),
    });
    html! {
        <>
            <div ref={table} class="class">
                <h2 aria-live="polite">{ tally(&rows, files.0.len(), lang) }</h2>
                { job.view(anystep_words::judge::CHECK_STOPPED, lang) }
                <div class="rows">
                    <table>
                        <thead>
                            <tr>
                                <th>{ words::FILE.get(lang) }</th>
                                <th>{ words::VERDICT.get(lang) }</th>
                                <th class="count">{ "n" }</th>
                                <th class="count minor">{ words::MOVE_COUNT.get(lang) }</th>
                                <th class="count minor">{ words::WRONG_LINE.get(lang) }</th>
                                <th>{ words::CAUSE.get(lang) }</th>
                            </tr>
                        </thead>
                        <tbody>
                            for (index, file) in files.0.iter().enumerate() {
                                <tr aria-current={(opened.index == Some(index)).then_some("true")}
                                    onclick={onopen.reform(move |_| index)}>
                                    <th scope="row"><button type="button" class="as-link">{ printable(&file.name()) }</button></th>
                                    { cells(rows.get(index), lang) }
                                </tr>
                            }
                        </tbody>
                    </table>
                </div>
            </div>
            { report }
        </>
    }
}

fn tally(rows: &[Row], files: usize, lang: Lang) -> String {
    if rows.len() < files {
        return say!(lang, words::FILES, count = files as u32);
    }
    let counted = VERDICTS.into_iter().filter_map(|verdict| {
        let number = rows.iter().filter(|row| row.verdict == verdict).count();
        (number > 0).then(|| say!(lang, words::TALLY, number, verdict = verdict.name(lang)))
    });
    counted.collect::<Vec<_>>().join(" · ")
}

fn cells(row: Option<&Row>, lang: Lang) -> Html {
    let Some(row) = row else {
        return html! { <><td class="faint">{ words::UNCHECKED.get(lang) }</td><td /><td class="minor" /><td class="minor" /><td /></> };
    };
    let number = |count: Option<u32>| count.map(|count| group_digits(&count.to_string()));
    html! {
        <>
            <td data-verdict={row.verdict.code()}>{ row.verdict.name(lang) }</td>
            <td class="count">{ row.n }</td>
            <td class="count minor">{ number(row.moves) }</td>
            <td class="count minor">{ number(row.wrong_line) }</td>
            if row.programs.is_empty() && row.remarks > 0 {
                <td class="faint">{ say!(lang, words::REMARKS, count = row.remarks) }</td>
            } else {
                <td>{ causes(&row.programs, lang) }</td>
            }
        </>
    }
}
