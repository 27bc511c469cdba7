//! All that is said of one text: the verdict, how it was read, the run on the board, and the bug.

use super::Host;
use super::bug::bugs;
use super::given::Text;
use super::reading::HowRead;
use super::verdict::{RunMenu, unreadable, verdict};
use super::watch::Watch;
use super::work::{Reviewing, use_review};
use anystep_review::{Choices, Output};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// What is left above something that was scrolled to, in pixels.
const HEADROOM: f64 = 12.0;

#[derive(Properties, PartialEq)]
pub struct ReportProps {
    pub host: Host,
    pub text: Text,
    pub choices: Choices,
}

/// A choice that is about one text, and is forgotten with it.
#[hook]
fn use_choice_for<T>(output: &Output) -> (Option<T>, Callback<T>)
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
pub fn Report(
    ReportProps {
        host,
        text,
        choices,
    }: &ReportProps,
) -> Html {
    let lang = host.surroundings.lang;
    let (reading, onreading) = use_choice_for(&text.output);
    let (chosen_run, onrun) = use_choice_for::<usize>(&text.output);
    let Reviewing { review, job } = use_review(
        &text.output,
        Choices {
            reading,
            ..*choices
        },
    );

    let summary = use_node_ref();
    let bug_section = use_node_ref();
    // Its progress comes into view first, and then its verdict. A change of n is not awaited again.
    let is_awaited = use_memo(text.clone(), |text| std::cell::Cell::new(text.is_awaited));
    {
        let summary = summary.clone();
        use_effect_with(
            (text.clone(), review.is_some()),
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
        let chosen = chosen_run.filter(|&index| index < review.0.runs().len());
        chosen.or(review.0.main_index())
    });
    let run = review
        .as_ref()
        .zip(index)
        .and_then(|(review, index)| review.0.runs().get(index));
    html! {
        <>
            <div ref={summary} class="findings">
                if let Some(name) = &text.name {
                    <p class="file-name">{ name }</p>
                }
                { job.view(anystep_words::judge::CHECK_STOPPED, lang) }
                <div class="judgement" aria-live="polite">
                    { review.as_ref().and_then(|review| review.0.unreadable()).map(|why| unreadable(why, lang)) }
                    { run.map(|run| verdict(run, onbug, lang)) }
                </div>
                if let Some(review) = &review {
                    if let Some(chosen) = index {
                        <RunMenu {lang} review={review.clone()} {chosen} onchoose={onrun} />
                    }
                    <HowRead {lang} review={review.clone()} {index} onchoose={onreading} />
                }
            </div>
            if let Some((review, index)) = review.clone().zip(index) {
                <Watch surroundings={host.surroundings} is_shown={host.is_shown} {review} {index} />
            }
            if let Some(run) = run {
                { bugs(run, &bug_section, host) }
            }
        </>
    }
}

/// Scrolls as little as it takes to show an element, or else its top.
pub fn reveal(node: &NodeRef) {
    let window = window();
    let height = window
        .inner_height()
        .ok()
        .and_then(|height| height.as_f64());
    let Some((element, height)) = node.cast::<Element>().zip(height) else {
        return;
    };
    let bounds = element.get_bounding_client_rect();
    // The reader has gone to another view.
    if bounds.width() == 0.0 {
        return;
    }
    let hidden_below = (bounds.bottom() - height).max(0.0);
    let room_above = bounds.top() - HEADROOM;
    window.scroll_by_with_x_and_y(0.0, hidden_below.min(room_above));
}

/// A phone's keyboard would cover the verdict.
fn put_keyboard_away() {
    let is_touched =
        matches!(window().match_media("(pointer: coarse)"), Ok(Some(list)) if list.matches());
    if let Some(focused) = document().active_element().filter(|_| is_touched)
        && let Some(area) = focused.dyn_ref::<web_sys::HtmlTextAreaElement>()
    {
        let _ = area.blur();
    }
}
