//! Several files at once: a table of verdicts, whose rows open the files.

use super::report::ReviewReport;
use super::work::review;
use crate::checker::CheckerContext;
use crate::job::use_job;
use crate::scroll::reveal;
use crate::text_box::InputText;
use anystep_common::files::download;
use anystep_common::task::{Cancelled, Task};
use anystep_common::widgets::error_message;
use anystep_judge::printable;
use anystep_judge::review::{Assignment, Reviewer, Summary, Verdict, cause_counts, csv};
use anystep_solver::Lang;
use anystep_words::{group_digits, paste as words, say, text_box};
use gloo::file::{Blob, File};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ClassTableProps {
    pub checker: CheckerContext,
    pub files: Rc<[File]>,
    pub assignment: Assignment,
}

fn unopened(file: &File, lang: Lang) -> String {
    say!(lang, text_box::UNOPENED, name = printable(&file.name()))
}

/// Goes on from the last row that is filled.
async fn fill(
    rows: &RefCell<Vec<Summary>>,
    files: &[File],
    assignment: Assignment,
    task: &Task,
) -> Result<(), Cancelled> {
    let done = rows.borrow().len();
    for (index, file) in files.iter().enumerate().skip(done) {
        let share_of_all = |share| (index as f64 + share) / files.len() as f64;
        task.report(share_of_all(0.0)).await?;
        let row = match InputText::from_file(file).await {
            Some(source) => {
                let reviewer = Reviewer::new(&source.document, assignment, None);
                Summary::new(&file.name(), &review(reviewer, task, share_of_all).await?)
            }
            None => Summary::of_unopened(&file.name(), |lang| unopened(file, lang)),
        };
        task.check()?;
        rows.borrow_mut().push(row);
    }
    Ok(())
}

#[component]
pub fn ClassTable(
    ClassTableProps {
        checker,
        files,
        assignment,
    }: &ClassTableProps,
) -> Html {
    let lang = checker.surroundings.lang;
    let assignment = *assignment;
    let rows = use_memo((files.clone(), assignment), |_| RefCell::new(Vec::new()));
    let work = {
        let rows = rows.clone();
        async move |(files, assignment): (Rc<[File]>, Assignment), task: &Task| {
            fill(&rows, &files, assignment, task).await
        }
    };
    let job = use_job((files.clone(), assignment), work);
    let table = use_node_ref();
    {
        let table = table.clone();
        use_effect_with(files.clone(), move |_| reveal(&table));
    }

    // A count of the clicks makes a second click on a row bring its report into view again.
    let clicks = use_state(|| 0_u32);
    let chosen = use_memo(files.clone(), |_| Cell::new(None::<usize>));
    let onopen = {
        let chosen = chosen.clone();
        let clicks = clicks.clone();
        Callback::from(move |index| {
            chosen.set(Some(index));
            clicks.set(*clicks + 1);
        })
    };
    let chosen = chosen.get();
    let file = chosen.and_then(|index| files.get(index)).cloned();
    let opening = use_job(
        (file.clone(), *clicks),
        async |(file, _): (Option<File>, u32), _: &Task| {
            Ok(match file {
                Some(file) => InputText::from_file(&file).await,
                None => None,
            })
        },
    );
    let report = file
        .zip(opening.result())
        .map(|(file, source)| match source {
            Some(source) => {
                html! { <ReviewReport checker={checker.clone()} source={source.clone()} {assignment} /> }
            }
            None => error_message("class-error", Some(&unopened(&file, lang))),
        });

    let save = {
        let rows = rows.clone();
        move |_| {
            if let Ok(table) = csv(&rows.borrow(), lang) {
                // If the browser refuses, the table is still on the page.
                let _ = download(
                    "class.csv",
                    Blob::new_with_options(&table[..], Some("text/csv")),
                );
            }
        }
    };
    let rows = rows.borrow();
    html! {
        <>
            <div ref={table} class="class">
                <h2 aria-live="polite">{ tally(&rows, files.len(), lang) }</h2>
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
                            for (index, file) in files.iter().enumerate() {
                                <tr aria-current={(chosen == Some(index)).then_some("true")}
                                    onclick={onopen.reform(move |_| index)}>
                                    <th scope="row"><button type="button" class="as-link">{ printable(&file.name()) }</button></th>
                                    { cells(rows.get(index), lang) }
                                </tr>
                            }
                        </tbody>
                    </table>
                </div>
                if rows.len() == files.len() {
                    <div class="totals">
                        <ul class="causes">
                            for line in cause_counts(&rows, lang) {
                                <li>{ line }</li>
                            }
                        </ul>
                        <button type="button" onclick={save}>{ words::DOWNLOAD_CSV.get(lang) }</button>
                    </div>
                }
            </div>
            { report.unwrap_or_default() }
        </>
    }
}

fn tally(rows: &[Summary], files: usize, lang: Lang) -> Html {
    if rows.len() < files {
        return say!(lang, text_box::FILES, count = files as u32).into();
    }
    let counted = Verdict::ALL.into_iter().filter_map(|verdict| {
        let number = rows.iter().filter(|row| row.verdict == verdict).count();
        (number > 0).then(|| say!(lang, words::TALLY, number, verdict = verdict.name(lang)))
    });
    html! {
        for (index, text) in counted.enumerate() {
            { (index > 0).then_some(" · ") }<span>{ text }</span>
        }
    }
}

fn cells(row: Option<&Summary>, lang: Lang) -> Html {
    let Some(row) = row else {
        return html! { <><td class="faint">{ words::UNCHECKED.get(lang) }</td><td /><td class="minor" /><td class="minor" /><td /></> };
    };
    let number = |count: Option<u32>| count.map(|count| group_digits(&count.to_string()));
    html! {
        <>
            <td data-verdict={row.verdict.code()}>{ row.verdict.name(lang) }</td>
            <td class="count">{ row.n }</td>
            <td class="count minor">{ number(row.moves) }</td>
            <td class="count minor">{ number(row.first_fault.map(|spot| spot.line)) }</td>
            if let Some(cause) = row.cause(lang) {
                <td>{ cause }</td>
            } else {
                <td class="faint">{ row.skipped.filter(|&count| count > 0).map(|count| say!(lang, words::SKIPPED, count = count)) }</td>
            }
        </>
    }
}
