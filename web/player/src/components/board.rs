//! The board, drawn at its size on screen, and the pointer on it.

use super::drawing::Drawing;
use super::spots::Spots;
use crate::browser::{pointer_at, use_size, use_touch_claim};
use crate::handlers::emits;
use anystep_model::view::{BoardClick, BoardView, HandView};
use anystep_model::{AttemptAction, FollowAction, TransportAction};
use anystep_scene::{Point, Scene, Size};
use anystep_solver::Lang;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// Until the board has been measured.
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
struct Surface {
    node: NodeRef,
    size: Size,
    scene: Rc<Scene>,
}

impl Surface {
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

    fn handle_piece(&self, event: &PointerEvent, hand: HandView) -> Option<AttemptAction> {
        let point = self.point(event).filter(|_| event.is_primary())?;
        let aim = self.scene.hit_test(point);
        let hover = |aim| (aim != hand.hovered).then_some(AttemptAction::Hover(aim));
        match (event.type_().as_str(), hand.is_pressed) {
            ("pointerdown", _) if event.button() == MAIN_BUTTON => {
                // Without the capture a drag still works, as long as it stays on the board.
                let _ = self
                    .node
                    .cast::<Element>()?
                    .set_pointer_capture(event.pointer_id());
                Some(AttemptAction::Press(aim?, point))
            }
            ("pointermove", true) => Some(AttemptAction::Drag(point)),
            ("pointermove", false) if event.pointer_type() == "mouse" => hover(aim),
            ("pointerup", true) => Some(AttemptAction::Release(aim.map(|aim| aim.spot))),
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
    use_touch_claim(&node, view.hand.map(|hand| hand.claims_gesture));
    let scene = Rc::new(view.draw(size));
    let surface = Surface {
        node: node.clone(),
        size,
        scene: scene.clone(),
    };

    let mut onclick = None;
    let mut onpointer = None;
    match view.hand {
        Some(hand) => {
            let onattempt = props.onattempt.clone();
            onpointer = Some(Callback::from(move |event| {
                if let Some(action) = surface.handle_piece(&event, hand) {
                    onattempt.emit(action);
                }
            }));
        }
        None => onclick = click_listener(props, surface),
    }
    let is_picture = view.hand.is_none();
    html! {
        <div ref={node} part="board" class={if view.is_solved { "board solved" } else { "board" }}
            role={if is_picture { "img" } else { "group" }} aria-label={view.description.clone()}
            tabindex={(is_picture && props.is_tab_stop).then_some("0")} {onclick}
            onpointerdown={onpointer.clone()} onpointermove={onpointer.clone()}
            onpointerup={onpointer.clone()} onpointercancel={onpointer.clone()} onpointerleave={onpointer}>
            <Drawing scene={scene.clone()} {size}>
                if let Some(hand) = view.hand {
                    <Spots lang={props.lang} names={view.names.clone()} frame={view.frame.clone()} targets={scene.targets.clone()}
                        cursor={hand.cursor} summons={hand.summons} onaction={&props.onattempt} />
                }
            </Drawing>
        </div>
    }
}

fn click_listener(props: &BoardProps, surface: Surface) -> Option<Callback<MouseEvent>> {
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
