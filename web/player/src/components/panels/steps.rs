//! Several steps at once, each a button that holds its own drawing. They share one tab stop.

use crate::browser::{focus_in_place, use_size};
use crate::components::{Drawing, aria};
use crate::handlers::emits;
use crate::keys::key_of;
use anystep_model::view::StepsView;
use anystep_model::{Solution, ZoomAction, keys};
use anystep_scene::Size;
use anystep_scene::steps::{Entry, EntryDrawing, RULER_HEIGHT, StepsLayout};
use anystep_solver::Family;
use anystep_words as words;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StepsPanelProps {
    pub view: StepsView,
    pub onaction: Callback<ZoomAction>,
}

#[component]
pub fn StepsPanel(props: &StepsPanelProps) -> Html {
    let StepsPanelProps { view, onaction } = props;
    let list = &view.list;
    let room = use_node_ref();
    let layout = use_size(&room).map(|size| Rc::new(view.layout(size)));

    // Entries keep their elements by place, since a drag would otherwise rebuild every stone in every frame. So the
    // focus is handed on to wherever the current step now is.
    let has_focus = find(&room, ":focus").is_some();
    use_effect({
        let room = room.clone();
        move || {
            if has_focus && let Some(tab_stop) = find(&room, "[tabindex='0']:not(:focus)") {
                focus_in_place(&tab_stop);
            }
        }
    });
    let onkeydown = {
        let view = view.clone();
        let onaction = onaction.clone();
        move |event: KeyboardEvent| {
            if let Some(direction) = keys::in_steps(key_of(&event, &event.key())) {
                event.prevent_default();
                if let Some(step) = view.neighbour(direction) {
                    onaction.emit(ZoomAction::GoTo(step.clone()));
                }
            }
        }
    };

    let arrangement = match list.family {
        Family::Stones => "step-rows",
        Family::Towers => "step-tiles",
    };
    html! {
        <div class={classes!("steps", list.is_still.then_some("still"))} data-panel="steps" role="group"
            aria-label={words::panel::STEPS.get(view.lang)}>
            // A strict CSP forbids a `style` attribute, but an empty picture may have a height.
            <svg class="steps-spacer" aria-hidden="true" height={(view.height() as u32).to_string()} />
            if let Some(layout) = &layout {
                { ruler(layout) }
            }
            <div ref={room} class={arrangement} {onkeydown}>
                for (place, entry) in list.entries.iter().enumerate() {
                    <ListedEntry solution={view.solution.clone()} layout={layout.clone()} entry={entry.clone()}
                        is_lit={list.highlighted == Some(place)} is_tab_stop={place == list.nearest && !list.is_still} {onaction} />
                }
            </div>
        </div>
    }
}

fn ruler(layout: &StepsLayout) -> Html {
    let size = Size {
        height: RULER_HEIGHT as f32,
        ..layout.size
    };
    html! {
        if let Some(scene) = layout.ruler() {
            <div class="step-ruler"><Drawing scene={Rc::new(scene)} {size} /></div>
        }
    }
}

#[derive(Properties, PartialEq)]
struct ListedEntryProps {
    solution: Solution,
    /// `None` until the panel has been measured.
    layout: Option<Rc<StepsLayout>>,
    entry: Entry,
    is_lit: bool,
    is_tab_stop: bool,
    onaction: Callback<ZoomAction>,
}

#[component]
fn ListedEntry(props: &ListedEntryProps) -> Html {
    let drawn = props.layout.as_ref().and_then(|layout| {
        let drawing = layout.draw(&*props.solution, &props.entry, props.is_lit)?;
        Some((drawing, layout.size))
    });
    let Some((EntryDrawing { scene, description }, size)) = drawn else {
        return html! { <div /> };
    };
    let drawing = html! { <Drawing scene={Rc::new(scene)} {size} /> };
    match &props.entry {
        Entry::Step(step) => html! {
            <button type="button" data-step={step.to_string()} aria-current={aria(props.is_lit)}
                tabindex={if props.is_tab_stop { "0" } else { "-1" }}
                onclick={emits(&props.onaction, ZoomAction::GoTo(step.clone()))}>
                { drawing }
                <span class="unseen">{ description }</span>
            </button>
        },
        Entry::Fold(_) => html! { <div role="img" aria-label={description}>{ drawing }</div> },
    }
}

fn find(room: &NodeRef, selector: &str) -> Option<Element> {
    room.cast::<Element>()?.query_selector(selector).ok()?
}
