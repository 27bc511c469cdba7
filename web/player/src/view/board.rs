//! The board, with what the panels, the timeline and the reader's hand mark on it.

use super::{View, drawing, icons};
use crate::browser::{input_value, pointer_at, target};
use crate::model::{Note, Pointed, TryAction};
use crate::{Action, Model, Store, words};
use anystep_scene::{Advice, Marks, Picture, Point, Scene, describe_state};
use anystep_solver::{Direction, Panel, Task, parse_move};
use web_sys::Element;
use yew::prelude::*;

fn marks(model: &Model) -> Marks<'static> {
    let mut marks = Marks::default();
    if let Some(trial) = &model.trial {
        if let Some(Note::Advice(Advice::Shortest(hint) | Advice::Follow(hint))) = trial.note {
            marks.proposed = Some(hint);
        }
        return Marks { held: trial.held, cursor: Some(trial.cursor), ..marks };
    }
    marks.chosen_disk = model.chosen_disk;
    if model.panels().contains(&Panel::Calls) {
        if model.frame.state.towers().is_some() {
            let carried = model.zoomed().segments.iter().find(|segment| segment.holds_move(&model.frame.number));
            marks.block = carried.and_then(|segment| Some(segment.content.as_ref().ok()?.task.pieces()));
        } else if let Some(Task::Row { cells, finished, .. }) = model.innermost().calls.last().map(|call| call.task) {
            (marks.block, marks.finished) = (Some(cells), Some(finished));
        }
    }
    match model.pointed {
        Some(Pointed::Pieces(pieces)) if pieces.count() > 0 => Marks { block: Some(pieces), spotlight: true, ..marks },
        Some(Pointed::Peg(peg)) => Marks { peg: Some(peg), block: None, ..marks },
        _ => marks,
    }
}

fn scene(model: &Model) -> Scene {
    let picture = model.frame.picture(model.puzzle().rules(), model.active().moment().1);
    Picture { marks: marks(model), ..picture }.draw(model.size)
}

fn locate(store: &Store, event: &MouseEvent) -> Option<(Element, Point)> {
    let board = target(event)?.closest("[part=board]").ok()??;
    let point = pointer_at(event, &board, store.model().size.width);
    Some((board, point))
}

fn press(store: &Store, event: PointerEvent) -> Option<Action> {
    store.model().trial.as_ref().filter(|_| event.is_primary() && event.button() == 0)?;
    let (board, point) = locate(store, &event)?;
    let _ = board.set_pointer_capture(event.pointer_id());
    Some(Action::Try(TryAction::Press(scene(&store.model()).spot_at(point)?, point)))
}

fn drag(store: &Store, event: PointerEvent) -> Option<Action> {
    store.model().trial.as_ref().filter(|trial| trial.is_pressed() && event.is_primary())?;
    let (_, point) = locate(store, &event)?;
    Some(Action::Try(match event.type_().as_str() {
        "pointermove" => TryAction::Drag(point),
        "pointerup" => TryAction::Release(scene(&store.model()).spot_at(point)?),
        _ => TryAction::Cancel,
    }))
}

fn click(store: &Store, event: MouseEvent) -> Option<Action> {
    let model = store.model();
    if model.trial.is_some() {
        // A screen reader clicks without a pointer.
        let spot = target(&event).filter(|_| event.detail() == 0)?.get_attribute("data-spot")?;
        return Some(Action::Try(TryAction::Choose(spot.parse().ok()?)));
    }
    let disk = scene(&model).disk_at(locate(store, &event)?.1);
    Some(Action::ChooseDisk(disk.filter(|&disk| model.chosen_disk != Some(disk))))
}

impl View<'_> {
    pub(super) fn board(&self, node: &NodeRef) -> Html {
        let (model, scene) = (self.model, scene(self.model));
        let label = match model.active().is_busy() {
            true => self.say(model.spec().kind().title).to_owned(),
            false => describe_state(&model.frame.state, self.lang),
        };
        let spots = model.trial.as_ref().map(|trial| self.spots(trial, &scene.targets)).unwrap_or_default();
        let (is_trying, ondrag) = (model.trial.is_some(), self.on(drag));
        html! {
            <div class="scene">
                <div part="board" ref={node} class={if self.is_solved_by_reader() { "board solved" } else { "board" }}
                    role={if is_trying { "group" } else { "img" }} aria-label={label} tabindex={(!is_trying).then_some("0")}
                    onclick={self.on(click)} onpointerdown={self.on(press)}
                    onpointermove={&ondrag} onpointerup={&ondrag} onpointercancel={&ondrag}>
                    {drawing(&scene.shapes, model.size, spots)}
                </div>
                {model.chosen_disk.filter(|_| !is_trying).map(|disk| self.follower(disk)).unwrap_or_default()}
            </div>
        }
    }

    /// Jumps between the moves of one disk.
    fn follower(&self, disk: u32) -> Html {
        let disks = self.model.spec().n();
        let onchange = self.on(move |store, event: Event| {
            let typed = parse_move(&input_value(&event), &disks.into()).ok().and_then(|disk| disk.to_u32());
            Some(Action::ChooseDisk(typed.or(store.model().chosen_disk)))
        });
        html! {
            <div class="follower" role="group" aria-label={self.say(words::FOLLOW_DISK)}>
                {self.icon_button(icons::BACK, words::DISK_BACK, Some(Action::DiskMove(Direction::Back)))}
                <label>
                    {self.say(words::DISK_LABEL)}
                    <input type="number" min="1" max={disks.to_string()} value={disk.to_string()} {onchange}/>
                </label>
                {self.icon_button(icons::FORWARD, words::DISK_FORWARD, Some(Action::DiskMove(Direction::Forward)))}
                {self.icon_button(icons::CLOSE, words::STOP_FOLLOWING, Some(Action::ChooseDisk(None)))}
            </div>
        }
    }
}
