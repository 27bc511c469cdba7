//! The board, with what the panels, the timeline and the reader's hand mark on it.

use super::markup::{Attr, El, div, el};
use super::{On, View, icons, shapes};
use crate::browser::{input_value, pointer_at, target};
use crate::model::{Note, Pointed, TryAction};
use crate::{Action, Model, Store, words};
use anystep_model::{Advice, slider};
use anystep_scene::{Marks, Picture, Point, Scene, describe_state};
use anystep_solver::{Direction, Panel, Task};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, MouseEvent, PointerEvent};
use yew::NodeRef;

fn marks(model: &Model) -> Marks {
    let mut marks = Marks::default();
    if let Some(trial) = &model.trial {
        if let Some(Note::Advice(Advice::Shortest(hint) | Advice::Follow(hint))) = trial.note {
            marks.proposed = Some(hint);
        }
        return Marks {
            held: trial.held,
            cursor: Some(trial.cursor),
            ..marks
        };
    }
    marks.chosen_disk = model.chosen_disk;
    if model.panels().contains(&Panel::Calls) {
        if model.frame.state.towers().is_some() {
            let carried = model
                .zoomed()
                .segments
                .iter()
                .find(|segment| segment.holds_move(&model.frame.number));
            marks.block =
                carried.and_then(|segment| Some(segment.content.as_ref().ok()?.task.pieces()));
        } else if let Some(Task::Row {
            cells, finished, ..
        }) = model.innermost().calls.last().map(|call| call.task)
        {
            (marks.block, marks.finished) = (Some(cells), Some(finished));
        }
    }
    match model.pointed {
        Some(Pointed::Pieces(pieces)) if pieces.count() > 0 => Marks {
            block: Some(pieces),
            spotlight: true,
            ..marks
        },
        Some(Pointed::Peg(peg)) => Marks {
            peg: Some(peg),
            block: None,
            ..marks
        },
        _ => marks,
    }
}

fn scene(model: &Model) -> Scene {
    let picture = model
        .frame
        .picture(model.puzzle().rules(), model.active().moment().1);
    // While moves are being skipped, the marks of the last one would only flicker. A folded row opens around them.
    let skims = model.active().skims()
        || (model.is_busy() && model.grip.is_some() && slider::skims(&model.zoomed().window));
    Picture {
        marks: marks(model),
        played: picture
            .played
            .filter(|_| !skims || picture.state.row().is_some()),
        ..picture
    }
    .draw(model.size)
}

fn locate(store: &Store, event: &Event) -> Option<(Element, Point)> {
    let board = target(event)?.closest("[part=board]").ok()??;
    let point = pointer_at(event.unchecked_ref(), &board, store.model().size.width);
    Some((board, point))
}

fn handle_piece(store: &Store, event: &Event) -> Option<Action> {
    let (model, pointer) = (store.model(), event.unchecked_ref::<PointerEvent>());
    let trial = model.trial.as_ref().filter(|_| pointer.is_primary())?;
    let (board, point) = locate(store, event)?;
    let spot = || scene(&model).spot_at(point);
    Some(Action::Try(match event.type_().as_str() {
        "pointerdown" if pointer.button() == 0 => {
            let _ = board.set_pointer_capture(pointer.pointer_id());
            TryAction::Press(spot()?, point)
        }
        _ if !trial.is_pressed() => return None,
        "pointermove" => TryAction::Drag(point),
        "pointerup" => spot().map_or(TryAction::Cancel, TryAction::Release),
        _ => TryAction::Cancel,
    }))
}

fn click(store: &Store, event: &Event) -> Option<Action> {
    let model = store.model();
    if model.trial.is_some() {
        // A screen reader clicks without a pointer.
        let spot = target(event)
            .filter(|_| event.unchecked_ref::<MouseEvent>().detail() == 0)?
            .get_attribute("data-spot")?;
        return Some(Action::Try(TryAction::Choose(spot.parse().ok()?)));
    }
    let disk = scene(&model).disk_at(locate(store, event)?.1);
    Some(Action::ChooseDisk(
        disk.filter(|&disk| model.chosen_disk != Some(disk)),
    ))
}

/// The browser itself says what is wrong with a number, beside the field and with the range.
fn choose_disk(_: &Store, event: &Event) -> Option<Action> {
    let field = target(event)?.unchecked_into::<HtmlInputElement>();
    field
        .report_validity()
        .then(|| Action::ChooseDisk(input_value(event).parse().ok()))
}

impl View<'_> {
    pub(super) fn board(&self, node: &NodeRef) -> El {
        let (model, store, scene) = (self.model, self.store, scene(self.model));
        let label = match model.active().is_busy() {
            true => self.say(words::BOARD).to_owned(),
            false => describe_state(&model.settled(), self.lang),
        };
        let spots = model
            .trial
            .as_ref()
            .map(|trial| self.spots(trial, &scene.targets));
        let is_trying = spots.is_some();
        let board = div(if self.is_solved_by_reader() {
            "board solved"
        } else {
            "board"
        })
        .node(node)
        .set(Attr::Part, "board")
        .set(Attr::Role, if is_trying { "group" } else { "img" })
        .put(Attr::Label, label)
        .set_if(!is_trying, Attr::Tabindex, "0")
        .on(On::onclick, store, click)
        .on(On::onpointerdown, store, handle_piece)
        .on(On::onpointermove, store, handle_piece)
        .on(On::onpointerup, store, handle_piece)
        .on(On::onpointercancel, store, handle_piece)
        .with(shapes::svg(&scene.shapes, model.size).maybe(spots));
        div("scene").with(board).maybe(
            model
                .chosen_disk
                .filter(|_| !is_trying)
                .map(|disk| self.follower(disk)),
        )
    }

    /// Jumps between the moves of one disk.
    fn follower(&self, disk: u32) -> El {
        let field = el("input")
            .set(Attr::Type, "number")
            .set(Attr::Min, "1")
            .put(Attr::Max, self.model.spec().n().to_string());
        let field = field
            .value(disk.to_string())
            .on(On::onchange, self.store, choose_disk);
        self.group("follower", words::FOLLOW_DISK)
            .with(self.icon_button(
                icons::BACK,
                words::DISK_BACK,
                true,
                Action::DiskMove(Direction::Back),
            ))
            .with(el("label").words(self.say(words::DISK_LABEL)).with(field))
            .with(self.icon_button(
                icons::FORWARD,
                words::DISK_FORWARD,
                true,
                Action::DiskMove(Direction::Forward),
            ))
            .with(self.icon_button(
                icons::CLOSE,
                words::STOP_FOLLOWING,
                true,
                Action::ChooseDisk(None),
            ))
    }
}
