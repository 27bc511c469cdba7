//! Arranging a position by hand.

use crate::widgets::board_figure;
use anystep_player::{pointer_at, use_size, use_touch_claim};
use anystep_scene::{Picture, Point, Scene, Size};
use anystep_solver::{Lang, Peg, PegNames, State, Towers};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

/// The editor has this size until it has been measured.
const FIRST_SIZE: Size = Size {
    width: 330.0,
    height: 190.0,
};
/// A pointer that travels less than this has tapped.
const TAP_SLOP: f32 = 6.0;
const MAIN_BUTTON: i16 = 0;

#[derive(Clone, Copy)]
struct Drag {
    disk: u32,
    origin: Point,
    pointer: Point,
}

#[derive(Properties, PartialEq)]
pub struct PositionEditorProps {
    pub lang: Lang,
    pub towers: Towers,
    pub names: PegNames,
    /// A disk to draw a ring round.
    #[prop_or_default]
    pub ringed: Option<u32>,
    pub onedit: Callback<Towers>,
}

fn picture<'a>(state: &'a State, names: &'a PegNames) -> Picture<'a> {
    Picture {
        names,
        ..Picture::of(state)
    }
}

fn draw(towers: &Towers, names: &PegNames, size: Size) -> Scene {
    picture(&State::Towers(towers.clone()), names).draw(size)
}

fn draw_ringed(towers: &Towers, names: &PegNames, disk: u32, size: Size) -> Scene {
    let Some(peg) = next_peg(towers, disk) else {
        return draw(towers, names, size);
    };
    // A ring marks a difference, so this is drawn against a position that differs in that disk alone.
    let other = State::Towers(with_disk_on(towers, disk, peg));
    picture(&State::Towers(towers.clone()), names).draw_against(&other, size)
}

/// The peg after the disk's own, or after the last the first.
fn next_peg(towers: &Towers, disk: u32) -> Option<Peg> {
    let Peg(index) = towers.peg_of(disk)?;
    Some(Peg((index + 1) % towers.pegs()))
}

fn with_disk_on(towers: &Towers, disk: u32, peg: Peg) -> Towers {
    let mut towers = towers.clone();
    towers.place(disk, peg);
    towers
}

/// The position once a drag has ended. `None` if it ended off the board.
fn dropped(drag: Drag, towers: &Towers, scene: &Scene) -> Option<Towers> {
    let peg = if drag.origin.distance(drag.pointer) < TAP_SLOP {
        next_peg(towers, drag.disk)?
    } else {
        let spot = scene.spot_at(drag.pointer)?;
        Peg(spot.try_into().ok()?)
    };
    Some(with_disk_on(towers, drag.disk, peg))
}

/// A touch leaves the focus in a field, whose text must take effect before the drag does.
fn finish_typing() {
    let focused = gloo::utils::document().active_element();
    if let Some(field) = focused.and_then(|element| element.dyn_into::<HtmlInputElement>().ok()) {
        let _ = field.blur();
    }
}

/// Any disk can be dragged to any peg, and finds its place there by size. A tap sends it to the next peg.
#[component]
pub fn PositionEditor(props: &PositionEditorProps) -> Html {
    let node = use_node_ref();
    let drag = use_state(|| None::<Drag>);
    let size = use_size(&node).unwrap_or(FIRST_SIZE);
    use_touch_claim(&node, Some(drag.is_some()));
    let onpointer = {
        let node = node.clone();
        let drag = drag.clone();
        let towers = props.towers.clone();
        let names = props.names.clone();
        let onedit = props.onedit.clone();
        Callback::from(move |event: PointerEvent| {
            let Some(element) = node.cast::<Element>() else {
                return;
            };
            let pointer = pointer_at(&event, &element, size.width);
            match (event.type_().as_str(), *drag) {
                // Control and a click is a right click on a Mac.
                ("pointerdown", _) if event.button() == MAIN_BUTTON && !event.ctrl_key() => {
                    if let Some(disk) = draw(&towers, &names, size).disk_at(pointer) {
                        finish_typing();
                        // Without the capture a drag still works, as long as it stays on the board.
                        let _ = element.set_pointer_capture(event.pointer_id());
                        drag.set(Some(Drag {
                            disk,
                            origin: pointer,
                            pointer,
                        }));
                    }
                }
                ("pointermove", Some(held)) => drag.set(Some(Drag { pointer, ..held })),
                ("pointerup", Some(held)) => {
                    drag.set(None);
                    if let Some(towers) = dropped(
                        Drag { pointer, ..held },
                        &towers,
                        &draw(&towers, &names, size),
                    ) {
                        onedit.emit(towers);
                    }
                }
                (_, Some(_)) => drag.set(None),
                (_, None) => {}
            }
        })
    };
    let mut scene = match props.ringed {
        // The ring would stay behind when its disk is lifted.
        Some(disk) if drag.is_none() => draw_ringed(&props.towers, &props.names, disk, size),
        _ => draw(&props.towers, &props.names, size),
    };
    if let Some(held) = *drag {
        scene.drag_disk(held.disk, held.pointer);
    }
    html! {
        <div class="editor" ref={node} onpointerdown={&onpointer} onpointermove={&onpointer}
            onpointerup={&onpointer} onpointercancel={&onpointer}>
            { board_figure(scene, size, &State::Towers(props.towers.clone()), &props.names, props.lang) }
        </div>
    }
}
