//! How the current move is found without the others: the open calls, a page at a time.

use crate::components::buttons::IconButton;
use crate::components::{aria, icons};
use crate::handlers::emits;
use crate::pointing;
use anystep_model::view::{CallRow, CallsPage, CallsView};
use anystep_model::{PanelAction, ZoomAction};
use anystep_scene::count;
use anystep_solver::Lang;
use anystep_words::{panel as words, say};
use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CallsPanelProps {
    pub lang: Lang,
    pub view: CallsView,
    pub onpage: Callback<PanelAction>,
    pub onzoom: Callback<ZoomAction>,
}

#[component]
pub fn CallsPanel(
    CallsPanelProps {
        lang,
        view,
        onpage,
        onzoom,
    }: &CallsPanelProps,
) -> Html {
    let lang = *lang;
    let is_following = view.page.is_following;

    // A list that follows the running call scrolls from its end, and any other from its start. Either way, what the
    // reader asked for is at 0. Setting that forces a layout, so it is done only if they have scrolled.
    let scroller = use_node_ref();
    let has_scrolled = use_mut_ref(|| false);
    let onscroll = {
        let has_scrolled = has_scrolled.clone();
        move |_| *has_scrolled.borrow_mut() = true
    };
    let scroll_back = use_callback(scroller.clone(), move |(), scroller| {
        if has_scrolled.take()
            && let Some(scroller) = scroller.cast::<Element>()
        {
            scroller.set_scroll_top(0);
        }
    });
    let onturn = use_callback(
        (onpage.clone(), scroll_back.clone()),
        |action, (onpage, scroll_back)| {
            scroll_back.emit(());
            onpage.emit(action);
        },
    );
    use_effect(move || {
        if is_following {
            scroll_back.emit(());
        }
    });

    html! {
        <div class="shortcut">
            <p class="title">{ &view.title }</p>
            if view.rows.is_empty() {
                <p class="help">{ words::NO_CALLS.get(lang) }</p>
            } else {
                <div class={if is_following { "scroller from-end" } else { "scroller" }} ref={scroller} {onscroll}>
                    <ol class="calls">{ for view.rows.iter().map(|item| row(item, onzoom)) }</ol>
                </div>
                <Pager {lang} page={view.page} onpage={onturn} />
            }
        </div>
    }
}

fn row(row: &CallRow, onzoom: &Callback<ZoomAction>) -> Html {
    html! {
        <li>
            <button type="button" data-point={pointing::at_pieces(row.call.task.pieces())}
                aria-current={aria(row.is_running)} onclick={emits(onzoom, ZoomAction::Enter(row.call.clone()))}>
                <span class="name">{ &row.name }</span>
                { " " }
                <span class="detail">{ &row.moves }</span>
                { " " }
                <span class="reason">{ &row.reason }</span>
            </button>
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct PagerProps {
    lang: Lang,
    page: CallsPage,
    onpage: Callback<PanelAction>,
}

/// The two ends are always offered, since even a single page may be taller than the panel.
#[component]
fn Pager(
    &PagerProps {
        lang,
        page,
        ref onpage,
    }: &PagerProps,
) -> Html {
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
            <IconButton icon={icons::TOP} label={words::OUTERMOST_CALLS.get(lang)}
                onpress={emits(onpage, PanelAction::PageCalls(Some(0)))} />
            <IconButton icon={icons::UP} label={words::OUTER_CALLS.get(lang)} is_enabled={has_outer}
                onpress={emits(onpage, page.outwards())} />
            <IconButton icon={icons::DOWN} label={words::INNER_CALLS.get(lang)} is_enabled={has_inner}
                onpress={emits(onpage, page.inwards())} />
            <IconButton icon={icons::BOTTOM} label={words::INNERMOST_CALLS.get(lang)}
                onpress={emits(onpage, PanelAction::PageCalls(None))} />
        </div>
    }
}
