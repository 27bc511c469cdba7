//! How the current move is found without the others: the open calls, a page at a time.

use super::levels::use_levels;
use crate::components::buttons::IconButton;
use crate::components::{aria, icons};
use crate::handlers::emits;
use crate::pointing;
use anystep_model::view::{CallRow, CallsPage, CallsView};
use anystep_model::{PanelAction, Solution, ZoomAction};
use anystep_scene::count;
use anystep_solver::Lang;
use anystep_words::{code::LEFT_OUT, panel as words, say};
use web_sys::Element;
use yew::prelude::*;

/// No page is this many pixels tall.
const FAR_DOWN: i32 = 100_000;

#[derive(Properties, PartialEq)]
pub struct CallsPanelProps {
    pub lang: Lang,
    pub solution: Solution,
    pub view: CallsView,
    pub onpage: Callback<PanelAction>,
    pub onzoom: Callback<ZoomAction>,
}

#[component]
pub fn CallsPanel(
    CallsPanelProps {
        lang,
        solution,
        view,
        onpage,
        onzoom,
    }: &CallsPanelProps,
) -> Html {
    let lang = *lang;
    let levels = use_levels(solution);

    // A page may be taller than the panel. A new one begins at its top, and the last at the call that makes the move.
    let scroller = use_node_ref();
    let pending_scroll = use_mut_ref(|| None);
    let onturn = {
        let pending_scroll = pending_scroll.clone();
        let innermost = view.page.innermost();
        onpage.reform(move |action| {
            pending_scroll.replace(Some(if action == innermost { FAR_DOWN } else { 0 }));
            action
        })
    };
    use_effect({
        let scroller = scroller.clone();
        let follows_descent = view.follows_descent;
        move || match (scroller.cast::<Element>(), pending_scroll.take()) {
            (Some(scroller), Some(top)) => scroller.set_scroll_top(top),
            (Some(scroller), None) if follows_descent => show_running(&scroller),
            _ => {}
        }
    });

    html! {
        <div class="shortcut" data-levels={levels}>
            <div class="sheet">
                <p class="title">{ &view.title }</p>
                if view.rows.is_empty() {
                    <p class="help">{ words::NO_CALLS.get(lang) }</p>
                } else {
                    <div class="scroller" ref={scroller}>
                        { list(&view.rows, onzoom) }
                        if let Some(ending) = &view.ending {
                            <p class="help left-out">{ say!(lang, LEFT_OUT, count = ending.left_out) }</p>
                            { list(&ending.rows, onzoom) }
                        }
                    </div>
                }
                if !view.page.is_whole() && view.ending.is_none() {
                    { pager(view.page, lang, &onturn) }
                }
            </div>
        </div>
    }
}

/// Scrolls the list to its running call. `scrollIntoView` would scroll the page as well.
fn show_running(scroller: &Element) {
    if let Ok(Some(running)) = scroller.query_selector("[aria-current]") {
        let bottom = |element: &Element| element.get_bounding_client_rect().bottom();
        let overhang = bottom(&running) - bottom(scroller);
        scroller.set_scroll_top(scroller.scroll_top() + overhang as i32 + 1);
    }
}

fn list(rows: &[CallRow], onzoom: &Callback<ZoomAction>) -> Html {
    html! { <ol class="calls">{ for rows.iter().map(|item| row(item, onzoom)) }</ol> }
}

fn row(row: &CallRow, onzoom: &Callback<ZoomAction>) -> Html {
    html! {
        <li data-rest={row.rest.to_string()}>
            <button type="button" data-point={pointing::at_pieces(row.call.task.pieces())}
                aria-current={aria(row.is_running)} onclick={emits(onzoom, ZoomAction::Enter(row.call.clone()))}>
                <span class="name">{ &row.name }</span>
                { " " }
                <span class="way">{ &row.way }</span>
                { " " }
                <span class="effect">{ &row.effect }</span>
            </button>
        </li>
    }
}

fn pager(page: CallsPage, lang: Lang, onpage: &Callback<PanelAction>) -> Html {
    let shown = page.shown();
    let has_outer = shown.first > 1;
    let has_inner = shown.last < page.depth;
    let status = say!(
        lang,
        words::CALL_LEVELS,
        first = count(shown.first),
        last = count(shown.last),
        total = count(page.depth),
    );
    html! {
        <div class="pager">
            <p class="help">{ status }</p>
            <IconButton icon={icons::TOP} label={words::OUTERMOST_CALLS.get(lang)} is_enabled={has_outer}
                onpress={emits(onpage, PanelAction::PageCalls(0))} />
            <IconButton icon={icons::UP} label={words::OUTER_CALLS.get(lang)} is_enabled={has_outer}
                onpress={emits(onpage, page.outwards())} />
            <IconButton icon={icons::DOWN} label={words::INNER_CALLS.get(lang)} is_enabled={has_inner}
                onpress={emits(onpage, page.inwards())} />
            <IconButton icon={icons::BOTTOM} label={words::INNERMOST_CALLS.get(lang)} is_enabled={has_inner}
                onpress={emits(onpage, page.innermost())} />
        </div>
    }
}
