//! Zooming into the recursion.

use crate::{open, step, transport};
use anystep_model::view::labels;
use anystep_model::{Action, Model, TransportAction, ZoomAction};
use anystep_solver::{CATALOGUE, Lang, Node, PegNames};

fn zoom(model: &mut Model, action: ZoomAction) {
    model.apply(Action::Zoom(action));
}

fn window(model: &Model) -> String {
    model.slider().window.to_string()
}

fn parts(model: &Model) -> Vec<String> {
    let view = model.parts();
    let label = |node| labels::of_node(node, &PegNames::LETTERS, Lang::En).to_string();
    view.segments
        .iter()
        .map(|segment| label(&segment.node))
        .collect()
}

fn enter_part(model: &mut Model, place: usize) {
    let Node::Call(call) = model.parts().segments[place].node.clone() else {
        panic!("part {place} is a move");
    };
    zoom(model, ZoomAction::Enter(call));
}

#[test]
fn the_parts_tile_the_window_at_every_zoom() {
    for kind in CATALOGUE {
        let mut model = open(&format!("puzzle={}&n=70&range=3..end-2&step=20", kind.name));
        for _ in 0..12 {
            let window = model.slider().window;
            let mut reached = window.first;
            for segment in model.parts().segments.iter() {
                assert_eq!(segment.steps.first, reached, "{}", kind.name);
                reached = segment.steps.last.clone();
            }
            assert_eq!(reached, window.last, "{}", kind.name);
            zoom(&mut model, ZoomAction::In);
        }
        assert!(model.zoom().crumbs.len() > 1, "{}", kind.name);
    }
}

#[test]
fn entering_a_call_confines_the_slider_and_leaving_it_zooms_out() {
    let mut model = open("n=4");
    assert_eq!(
        parts(&model),
        ["3 disks · A → B", "disk 4 · A → C", "3 disks · B → C"]
    );
    enter_part(&mut model, 2);
    assert_eq!([window(&model), step(&model)], ["8..15", "8"]);
    enter_part(&mut model, 0);
    assert_eq!(
        parts(&model),
        ["disk 1 · B → C", "disk 2 · B → A", "disk 1 · C → A"]
    );
    transport(&mut model, TransportAction::SeekText("13".into()));
    assert_eq!(window(&model), "8..15");
    transport(&mut model, TransportAction::First);
    assert_eq!(window(&model), "0..15");
}

#[test]
fn entering_a_call_beside_the_one_in_view_shows_its_own_parts() {
    let mut model = open("n=4&step=7");
    let Node::Call(second_half) = model.parts().segments[2].node.clone() else {
        panic!()
    };
    enter_part(&mut model, 0);
    assert_eq!(parts(&model)[1], "disk 3 · A → B");
    zoom(&mut model, ZoomAction::Enter(second_half));
    assert_eq!(parts(&model)[1], "disk 3 · B → C");
    assert_eq!(model.zoom().crumbs.len(), 2);
}

#[test]
fn one_zoom_descends_eight_levels_and_the_breadcrumb_keeps_the_last_three() {
    let mut model = open("n=64&step=21");
    for _ in 0..8 {
        zoom(&mut model, ZoomAction::In);
    }
    let crumbs = model.zoom().crumbs;
    let sizes: Vec<u32> = crumbs.iter().map(|crumb| crumb.call.task.size()).collect();
    assert_eq!(sizes, [64, 16, 8, 6]);
    let gaps: Vec<bool> = crumbs.iter().map(|crumb| crumb.follows_gap).collect();
    assert_eq!(gaps, [false, true, false, false]);
    zoom(&mut model, ZoomAction::Out);
    assert_eq!(window(&model), "0..255");
    zoom(&mut model, ZoomAction::LeaveTo(0));
    assert_eq!(model.scope().task.size(), 64);
    assert_eq!(step(&model), "21");
}

#[test]
fn stepping_over_the_end_of_the_call_in_view_goes_on_outside_it() {
    let mut model = open("n=4");
    enter_part(&mut model, 0);
    let mut steps = Vec::new();
    for _ in 0..5 {
        zoom(&mut model, ZoomAction::StepOver);
        steps.push(step(&model));
    }
    assert_eq!(steps, ["3", "4", "7", "8", "15"]);
}
