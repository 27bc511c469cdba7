//! The text of a run, a page of moves at a time, with the current move lit.

use super::excerpt::{ExcerptRow, excerpt};
use super::listener::if_any;
use super::work::SharedReview;
use anystep_judge::review::Run;
use anystep_solver::{Lang, Text};
use anystep_words::paste as words;
use std::cell::Cell;
use web_sys::Element;
use yew::prelude::*;

const PAGE_MOVES: u32 = 128;
/// A page also shows this many moves of its neighbours, so that no move stands at an edge.
const OVERLAP_MOVES: u32 = 6;

#[derive(Properties, PartialEq)]
pub struct OutputLinesProps {
    pub lang: Lang,
    pub review: SharedReview,
    pub index: usize,
    /// How many moves have been made.
    pub step: u32,
    /// This is called with the number of the chosen move. It is `None` if there is no player.
    pub onchoose: Option<Callback<u32>>,
}

#[component]
pub fn OutputLines(props: &OutputLinesProps) -> Html {
    let OutputLinesProps {
        lang, index, step, ..
    } = *props;
    // The reader may page away from the current move, until that changes.
    let shown_page = use_memo((props.review.clone(), index, step), |_| {
        Cell::new(step / PAGE_MOVES)
    });
    let page = shown_page.get();
    let first = (page * PAGE_MOVES).saturating_sub(OVERLAP_MOVES).max(1);
    let last = (page + 1) * PAGE_MOVES + OVERLAP_MOVES;
    let rows = use_memo((props.review.clone(), index, page), |(review, ..)| {
        let run = review.0.runs.get(index);
        run.map(|run| excerpt(&review.0, run, first..=last))
            .unwrap_or_default()
    });
    let pane = use_node_ref();
    {
        let pane = pane.clone();
        let pages_ahead = page.cmp(&(step / PAGE_MOVES));
        use_effect_with((props.review.clone(), index, step, page), move |_| {
            if let Some(pane) = pane.cast::<Element>() {
                match pages_ahead {
                    std::cmp::Ordering::Less => pane.set_scroll_top(pane.scroll_height()),
                    std::cmp::Ordering::Equal => scroll_to_current(&pane),
                    std::cmp::Ordering::Greater => pane.set_scroll_top(0),
                }
            }
        });
    }
    let redraw = use_force_update();
    let Some(run) = props.review.0.runs.get(index) else {
        return Html::default();
    };

    let page_button = |to: u32, label: Text| {
        let shown_page = shown_page.clone();
        let redraw = redraw.clone();
        let onclick = move |_| {
            shown_page.set(to);
            redraw.force_update();
        };
        html! { <button type="button" class="as-link" {onclick}>{ label.get(lang) }</button> }
    };
    let onchoose = props.onchoose.clone().unwrap_or_default();
    let onclick = if_any(&onchoose, |event: MouseEvent| {
        let clicked = event
            .target_dyn_into::<Element>()?
            .closest("[data-move]")
            .ok()??;
        clicked.get_attribute("data-move")?.parse().ok()
    });
    let onkeydown = if_any(&onchoose, move |event: KeyboardEvent| {
        let wanted = match event.key().as_str() {
            "ArrowUp" => step.saturating_sub(1),
            "ArrowDown" => step + 1,
            _ => return None,
        };
        event.prevent_default();
        Some(wanted)
    });
    let is_playable = props.onchoose.is_some();
    html! {
        <div ref={pane} class={classes!("lines", is_playable.then_some("playable"))} tabindex="0" role="group"
            aria-label={words::LINES.get(lang)} {onclick} onkeydown={is_playable.then_some(onkeydown)}>
            { (page > 0).then(|| page_button(page - 1, words::EARLIER)) }
            <ol>{ for rows.iter().map(|each| row(each, run, step, lang)) }</ol>
            { (last < run.move_count()).then(|| page_button(page + 1, words::LATER)) }
        </div>
    }
}

/// A row with one move is marked as a whole, and one with several move by move.
fn row(row: &ExcerptRow, run: &Run, step: u32, lang: Lang) -> Html {
    let whole = row.only_move();
    let spans = row.spans.iter().map(|span| {
        let number = span.number.filter(|_| whole.is_none());
        match number {
            Some(number) => marked("span", Some(number), run, step, lang, html! { &span.text }),
            None => html! { &span.text },
        }
    });
    let content = html! { <><span class="number">{ row.line }</span><samp>{ for spans }</samp></> };
    marked("li", whole, run, step, lang, content)
}

fn marked(
    tag: &'static str,
    number: Option<u32>,
    run: &Run,
    step: u32,
    lang: Lang,
    content: Html,
) -> Html {
    let illegal = run.illegal.map(|illegal| illegal.spot.number);
    let (state, note) = match number {
        None => (None, None),
        _ if number == illegal => (Some("illegal"), Some(words::ILLEGAL_HERE)),
        _ if number == run.first_fault().map(|wrong| wrong.number) => {
            (Some("wrong"), Some(words::WRONG_HERE))
        }
        _ if illegal.is_some() && number > illegal => (Some("unplayed"), None),
        Some(_) => (None, None),
    };
    html! {
        <@{tag} class={state} data-move={number.map(|number| number.to_string())}
            aria-current={(number == Some(step)).then_some("true")}>
            { content }
            { note.map(|note| html! { <em>{ note.get(lang) }</em> }) }
        </@>
    }
}

/// Only the pane scrolls, and only if the current move is near its edge or beyond.
fn scroll_to_current(pane: &Element) {
    let Ok(Some(current)) = pane.query_selector("[aria-current]") else {
        return pane.set_scroll_top(0);
    };
    let bounds = pane.get_bounding_client_rect();
    let lit = current.get_bounding_client_rect();
    let margin = lit.height().min(bounds.height() / 4.0);
    if lit.top() < bounds.top() + margin || lit.bottom() > bounds.bottom() - margin {
        let off_centre = lit.top() - bounds.top() - (bounds.height() - lit.height()).max(0.0) / 2.0;
        pane.set_scroll_top(pane.scroll_top() + off_centre as i32);
    }
}
