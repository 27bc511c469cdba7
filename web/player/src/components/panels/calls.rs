//! The open calls, a page at a time.

use crate::components::buttons::IconButton;
use crate::components::icons;
use crate::handlers::emits;
use crate::pointing;
use anystep_model::view::{CallRow, CallsPage, CallsView};
use anystep_model::{PanelAction, ZoomAction};
use anystep_scene::count;
use anystep_solver::{Lang, Task};
use anystep_words::{panel as words, say};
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
    let Some(innermost) = view.rows.last() else {
        return html! { <p class="help">{ words::NO_CALLS.get(lang) }</p> };
    };
    html! {
        <>
            <Pager {lang} page={view.page} {onpage} />
            <div class="from-end">
                <ol class="calls">{ for view.rows.iter().map(|item| row(item, onzoom)) }</ol>
            </div>
            if let Task::Row { finished, .. } = innermost.call.task {
                <div class="help legend">
                    <span class="unsolved">{ words::UNSOLVED.get(lang) }</span>
                    if finished.count() > 0 {
                        <span class="finished">{ words::FINISHED.get(lang) }</span>
                    }
                </div>
            }
        </>
    }
}

fn row(row: &CallRow, onzoom: &Callback<ZoomAction>) -> Html {
    html! {
        <li>
            <button type="button" data-point={pointing::at_pieces(row.call.task.pieces())}
                onclick={emits(onzoom, ZoomAction::Enter(row.call.clone()))}>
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
            <IconButton icon={icons::TOP} label={words::OUTERMOST_CALLS.get(lang)} is_enabled={has_outer}
                onpress={emits(onpage, PanelAction::PageCalls(Some(0)))} />
            <IconButton icon={icons::UP} label={words::OUTER_CALLS.get(lang)} is_enabled={has_outer}
                onpress={emits(onpage, page.outwards())} />
            <IconButton icon={icons::DOWN} label={words::INNER_CALLS.get(lang)} is_enabled={has_inner}
                onpress={emits(onpage, page.inwards())} />
            <IconButton icon={icons::BOTTOM} label={words::INNERMOST_CALLS.get(lang)} is_enabled={has_inner}
                onpress={emits(onpage, PanelAction::PageCalls(None))} />
        </div>
    }
}
