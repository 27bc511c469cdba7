//! The board, drawn at its size on screen, and the pointer on it.

use super::drawing::Drawing;
use super::spots::Spots;
use crate::browser::{pointer_at, use_size, use_touch_claim};
use crate::handlers::emits;
use anystep_model::view::{BoardClick, BoardInputView, BoardView};
use anystep_model::{AttemptAction, FollowAction, TransportAction};
use anystep_scene::{Point, Scene, Size};
use anystep_solver::Lang;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// The board has this size until it has been measured.
const FIRST_SIZE: Size = Size {
    width: 640.0,
    height: 240.0,
};
const MAIN_BUTTON: i16 = 0;

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub lang: Lang,
    pub view: BoardView,
    pub click: BoardClick,
    pub is_tab_stop: bool,
    pub onfollow: Callback<FollowAction>,
    pub ontransport: Callback<TransportAction>,
    pub onattempt: Callback<AttemptAction>,
}

/// The board as it was drawn, for finding what a pointer is on.
#[derive(Clone)]
struct BoardSurface {
    node: NodeRef,
    size: Size,
    scene: Rc<Scene>,
}

impl BoardSurface {
    fn point(&self, event: &MouseEvent) -> Option<Point> {
        Some(pointer_at(event, &self.node.cast()?, self.size.width))
    }

    /// A click follows the disk under it, or else stops following.
    fn follow(&self, event: &MouseEvent, followed: Option<u32>) -> FollowAction {
        match self
            .point(event)
            .and_then(|point| self.scene.disk_at(point))
        {
            Some(disk) if followed != Some(disk) => FollowAction::Disk(disk),
            _ => FollowAction::Stop,
        }
    }

    fn handle_piece(&self, event: &PointerEvent, input: BoardInputView) -> Option<AttemptAction> {
        let point = self.point(event).filter(|_| event.is_primary())?;
        let hit = self.scene.hit_test(point);
        let hover = |hit| (hit != input.hovered).then_some(AttemptAction::Hover(hit));
        match (event.type_().as_str(), input.is_pressed) {
            ("pointerdown", _) if event.button() == MAIN_BUTTON => {
                // Without the capture a drag still works, as long as it stays on the board.
                let _ = self
                    .node
                    .cast::<Element>()?
                    .set_pointer_capture(event.pointer_id());
                Some(AttemptAction::Press(hit?, point))
            }
            ("pointermove", true) => Some(AttemptAction::Drag(point)),
            ("pointermove", false) if event.pointer_type() == "mouse" => hover(hit),
            ("pointerup", true) => Some(AttemptAction::Release(hit.map(|hit| hit.spot))),
            ("pointercancel", true) => Some(AttemptAction::Abandon),
            ("pointerleave", _) => hover(None),
            _ => None,
        }
    }
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let view = &props.view;
    let node = use_node_ref();
    let size = use_size(&node).unwrap_or(FIRST_SIZE);
    use_touch_claim(&node, view.input.map(|input| input.claims_gesture));
    let scene = Rc::new(view.draw(size));
    let surface = BoardSurface {
        node: node.clone(),
        size,
        scene: scene.clone(),
    };

    let mut onclick = None;
    let mut onpointer = None;
    match view.input {
        Some(input) => {
            let onattempt = props.onattempt.clone();
            onpointer = Some(Callback::from(move |event| {
                if let Some(action) = surface.handle_piece(&event, input) {
                    onattempt.emit(action);
                }
            }));
        }
        None => onclick = click_listener(props, surface),
    }
    let is_picture = view.input.is_none();
    html! {
        <div ref={node} part="board" class={if view.is_solved { "board solved" } else { "board" }}
            role={if is_picture { "img" } else { "group" }} aria-label={view.description.clone()}
            tabindex={(is_picture && props.is_tab_stop).then_some("0")} {onclick}
            onpointerdown={onpointer.clone()} onpointermove={onpointer.clone()}
            onpointerup={onpointer.clone()} onpointercancel={onpointer.clone()} onpointerleave={onpointer}>
            <Drawing scene={scene.clone()} {size}>
                if let Some(input) = view.input {
                    <Spots lang={props.lang} names={view.names.clone()} frame={view.frame.clone()} targets={scene.targets.clone()}
                        cursor={input.cursor} focus_requests={input.focus_requests} onaction={&props.onattempt} />
                }
            </Drawing>
        </div>
    }
}

fn click_listener(props: &BoardProps, surface: BoardSurface) -> Option<Callback<MouseEvent>> {
    match props.click {
        BoardClick::FollowsDisk => {
            let followed = props.view.marks.chosen_disk;
            let follow = move |event| surface.follow(&event, followed);
            Some(props.onfollow.reform(follow))
        }
        BoardClick::PlaysOrPauses => Some(emits(&props.ontransport, TransportAction::PlayOrPause)),
        BoardClick::Nothing => None,
    }
}
