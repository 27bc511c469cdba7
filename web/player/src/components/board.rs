//! The board, drawn at its size on screen, and the pointer on it.

use super::drawing::Drawing;
use super::spots::Spots;
use crate::browser::{pointer_at, use_size, use_touch_claim};
use crate::handlers::emits;
use anystep_model::view::{BoardInputView, BoardView};
use anystep_model::{AttemptAction, TransportAction};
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
    pub pauses_on_click: bool,
    pub is_tab_stop: bool,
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

    /// Only an attempt has `input`, and marks what a mouse hovers over.
    fn handle_piece(
        &self,
        event: &PointerEvent,
        is_pressed: bool,
        input: Option<BoardInputView>,
    ) -> Option<AttemptAction> {
        let point = self.point(event).filter(|_| event.is_primary())?;
        let hit = self.scene.hit_test(point);
        let hover = |hit| (hit != input?.hovered).then_some(AttemptAction::Hover(hit));
        match (event.type_().as_str(), is_pressed) {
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
    let claims_gesture = view.input.map(|input| input.claims_gesture);
    let claims_gesture = claims_gesture.or(view.takeover.map(|takeover| takeover.claims_gesture));
    use_touch_claim(&node, claims_gesture);
    let scene = Rc::new(view.draw(size));
    let surface = BoardSurface {
        node: node.clone(),
        size,
        scene: scene.clone(),
    };

    let input = view.input;
    let is_pressed = input.map(|input| input.is_pressed);
    let is_pressed = is_pressed.or(view.takeover.map(|takeover| takeover.is_pressed));
    let onpointer = is_pressed.map(|is_pressed| {
        let onattempt = props.onattempt.clone();
        Callback::from(move |event| {
            if let Some(action) = surface.handle_piece(&event, is_pressed, input) {
                onattempt.emit(action);
            }
        })
    });
    let onclick = props
        .pauses_on_click
        .then(|| emits(&props.ontransport, TransportAction::PlayOrPause));
    let class = classes!(
        "board",
        onpointer.is_some().then_some("playable"),
        view.is_solved.then_some("solved")
    );
    let is_picture = view.input.is_none();
    html! {
        <div ref={node} part="board" {class}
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
            if let Some(hint) = view.takeover.and_then(|takeover| takeover.hint) {
                <p class="drag-hint">{ hint }</p>
            }
        </div>
    }
}
