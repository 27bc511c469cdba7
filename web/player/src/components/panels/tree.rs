//! The recursion tree, with a button over each node. They share one tab stop.

use crate::browser::target_of;
use crate::browser::{focus_in_place, use_size};
use crate::components::{Drawing, aria};
use crate::pointing;
use anystep_model::ZoomAction;
use anystep_model::keys::{self, TreeKey};
use anystep_model::view::{TreeInputs, TreeView, describe_node};
use anystep_scene::{Size, TreeDrawing, TreeNode};
use anystep_solver::{Call, CallState, Lang, PegNames};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TreePanelProps {
    pub lang: Lang,
    pub names: PegNames,
    pub view: TreeView,
    pub onaction: Callback<ZoomAction>,
}

/// The tree as it was drawn, for serving the events of all its nodes.
#[derive(Clone)]
struct TreeSurface {
    drawing: Rc<TreeDrawing>,
    cursor: UseStateSetter<Option<Call>>,
    onaction: Callback<ZoomAction>,
}

impl TreeSurface {
    fn choose(&self, place: usize) {
        if let Some(node) = self.drawing.nodes.get(place) {
            self.onaction.emit(ZoomAction::GoToCall {
                call: node.call.clone(),
                level: node.level,
            });
        }
    }

    fn put_cursor(&self, place: usize) {
        if let Some(node) = self.drawing.nodes.get(place) {
            self.cursor.set(Some(node.call.clone()));
        }
    }

    fn press(&self, place: usize, event: &KeyboardEvent) {
        let name = event.key();
        let Some(key) = keys::in_tree(crate::keys::key_of(event, &name)) else {
            return;
        };
        event.prevent_default();
        match key {
            TreeKey::Choose => self.choose(place),
            TreeKey::Go(heading) => {
                if let Some(neighbour) = self.drawing.neighbour(place, heading) {
                    self.put_cursor(neighbour);
                }
            }
        }
    }

    /// A listener that is told the place of the event's node.
    fn listener<E: AsRef<Event> + 'static>(
        &self,
        serve: fn(&TreeSurface, usize, &E),
    ) -> Callback<E> {
        let surface = self.clone();
        Callback::from(move |event: E| {
            if let Some(place) = place_of_target(event.as_ref()) {
                serve(&surface, place, &event);
            }
        })
    }
}

#[component]
pub fn TreePanel(props: &TreePanelProps) -> Html {
    let room = use_node_ref();
    let measured = use_size(&room);
    let tree = use_memo(props.view.inputs.clone(), TreeInputs::tree);
    // The focus belongs to a call. Its element may stand for another call after the next step, or be gone.
    let cursor = use_state_eq(|| None::<Call>);
    let has_focus = find(&room, ":focus").is_some();
    use_effect({
        let room = room.clone();
        move || {
            if has_focus {
                focus_tab_stop(&room);
            }
        }
    });

    let height = tree.height();
    let picture = measured.map(|Size { width, .. }| {
        let surface = TreeSurface {
            drawing: Rc::new(props.view.draw(&tree, width, &props.names, props.lang)),
            cursor: cursor.setter(),
            onaction: props.onaction.clone(),
        };
        let cursor = cursor.as_ref().filter(|_| has_focus);
        html! {
            <Drawing scene={surface.drawing.scene.clone()} size={Size { width, height }}>
                if props.view.has_buttons {
                    { buttons(&surface, cursor, props) }
                }
            </Drawing>
        }
    });
    html! {
        <div class="tree-room" ref={room}>
            // A strict CSP forbids a `style` attribute, but an empty picture may have a height.
            <svg class="tree-spacer" aria-hidden="true" height={length(height)} />
            { picture }
        </div>
    }
}

fn buttons(surface: &TreeSurface, cursor: Option<&Call>, props: &TreePanelProps) -> Html {
    let nodes = &surface.drawing.nodes;
    let at_cursor = nodes.iter().position(|node| Some(&node.call) == cursor);
    let running = nodes.iter().position(|node| node.is_running);
    let root = 0;
    let tab_stop = at_cursor.or(running).unwrap_or(root);
    let onclick = surface.listener(|surface, place, _: &MouseEvent| surface.choose(place));
    let onfocusin = surface.listener(|surface, place, _: &FocusEvent| surface.put_cursor(place));
    html! {
        <g {onclick} {onfocusin} onkeydown={surface.listener(TreeSurface::press)}>
            for (place, node) in nodes.iter().enumerate() {
                { button(node, place, place == tab_stop && !props.view.is_still, &props.names, props.lang) }
            }
        </g>
    }
}

fn button(node: &TreeNode, place: usize, is_tab_stop: bool, names: &PegNames, lang: Lang) -> Html {
    let name = AttrValue::from(describe_node(node, names, lang));
    let task = node.call.task;
    let area = node.area;
    let state = state_name(node.state);
    html! {
        <rect class="tree-node" role="button" aria-label={name.clone()} aria-current={aria(node.is_running)}
            tabindex={if is_tab_stop { "0" } else { "-1" }} data-place={place.to_string()}
            data-size={task.size().to_string()} data-state={state} data-point={pointing::at_pieces(task.pieces())}
            x={length(area.x)} y={length(area.y)} width={length(area.width)} height={length(area.height)}>
            <title>{ name }</title>
        </rect>
    }
}

/// The value of a node's `data-state`.
pub fn state_name(state: CallState) -> &'static str {
    match state {
        CallState::Done => "done",
        CallState::Open => "open",
        CallState::Later => "later",
    }
}

fn length(pixels: f32) -> String {
    (pixels.round() as i32).to_string()
}

fn place_of_target(event: &Event) -> Option<usize> {
    let target = target_of(event)?;
    target.get_attribute("data-place")?.parse().ok()
}

fn find(room: &NodeRef, selector: &str) -> Option<Element> {
    room.cast::<Element>()?.query_selector(selector).ok()?
}

fn focus_tab_stop(room: &NodeRef) {
    if let Some(tab_stop) = find(room, "[tabindex='0']:not(:focus)") {
        focus_in_place(&tab_stop);
    }
}
