//! All that is said of one text: the verdict, how it was read, the run on the board, and the bug.

use super::reading::ReadingChooser;
use super::run_player::{RunPlayer, puzzle_fields};
use super::verdict::{RunMenu, not_judged, verdict};
use super::work::{ReviewState, use_review};
use crate::bugs::Bugs;
use crate::checker::CheckerContext;
use crate::scroll::{put_keyboard_away, reveal};
use crate::text_box::InputText;
use anystep_judge::Document;
use anystep_judge::review::{Assignment, Puzzle, Run, Verdict};
use anystep_words::paste as words;
use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ReviewReportProps {
    pub checker: CheckerContext,
    pub source: InputText,
    pub assignment: Assignment,
}

/// A choice that is about one text, and is forgotten with it.
#[hook]
fn use_choice_for<T>(output: &Document) -> (Option<T>, Callback<T>)
where
    T: Copy + 'static,
{
    let chosen = use_memo(output.clone(), |_| std::cell::Cell::new(None));
    let redraw = use_force_update();
    let current = chosen.get();
    let onchoose = Callback::from(move |choice| {
        chosen.set(Some(choice));
        redraw.force_update();
    });
    (current, onchoose)
}

#[component]
pub fn ReviewReport(
    ReviewReportProps {
        checker,
        source,
        assignment,
    }: &ReviewReportProps,
) -> Html {
    let lang = checker.surroundings.lang;
    let (reading, onreading) = use_choice_for(&source.document);
    let (chosen_run, onrun) = use_choice_for::<usize>(&source.document);
    let ReviewState { review, job } = use_review(&source.document, *assignment, reading);

    let summary = use_node_ref();
    let bug_section = use_node_ref();
    // The review's progress comes into view first, and then its verdict. A change of n does not scroll again.
    let is_awaited = use_memo(source.clone(), |source| {
        std::cell::Cell::new(source.is_awaited)
    });
    {
        let summary = summary.clone();
        use_effect_with(
            (source.clone(), review.is_some()),
            move |&(_, is_reviewed)| {
                if is_awaited.get() {
                    is_awaited.set(!is_reviewed);
                    put_keyboard_away();
                    reveal(&summary);
                }
            },
        );
    }
    let onbug = {
        let bug_section = bug_section.clone();
        Callback::from(move |_| {
            reveal(&bug_section);
            if let Some(section) = bug_section.cast::<HtmlElement>() {
                let _ = section.focus();
            }
        })
    };

    let index = review.as_ref().and_then(|review| {
        let chosen = chosen_run.filter(|&index| index < review.0.runs.len());
        chosen.or(review.0.main_index())
    });
    let run = review
        .as_ref()
        .zip(index)
        .and_then(|(review, index)| review.0.runs.get(index));
    html! {
        <>
            <div ref={summary} class="findings">
                if let Some(name) = &source.name {
                    <p class="file-name">{ name }</p>
                }
                { job.view(anystep_words::judge::CHECK_STOPPED, lang) }
                <div class="judgement" aria-live="polite">
                    { review.as_ref().map(|review| not_judged(&review.0, lang)) }
                    { run.map(|run| verdict(run, onbug, lang)) }
                </div>
                if let Some(review) = &review {
                    <RunMenu {lang} review={review.clone()} chosen={index} onchoose={onrun} />
                    <ReadingChooser {lang} review={review.clone()} {index} onchoose={onreading} />
                }
            </div>
            if let Some((review, index)) = review.clone().zip(index) {
                <RunPlayer surroundings={checker.surroundings} is_shown={checker.is_shown} {review} {index} />
            }
            if let Some(run) = run {
                { bugs(run, bug_section, checker) }
            }
        </>
    }
}

fn bugs(run: &Run, section: NodeRef, checker: &CheckerContext) -> Html {
    let has_wrong_moves = !matches!(run.verdict, Verdict::Right | Verdict::Flawed);
    html! {
        if !run.diagnosis.programs().is_empty() {
            <Bugs checker={checker.clone()} diagnosis={run.diagnosis.clone()} names={run.peg_names()}
                puzzle={puzzle_fields(run)} {section} />
        } else if has_wrong_moves && matches!(run.puzzle, Puzzle::Towers { .. }) {
            <p class="hint no-bug">{ words::NO_BUG.get(checker.surroundings.lang) }</p>
        }
    }
}
