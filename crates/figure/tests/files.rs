//! Stills, and the timing of animations.
#![allow(clippy::unwrap_used)]

use anystep_figure::{ExportError, Figure, storyboard};
use anystep_scene::Shade;
use anystep_solver::view::ViewOptions;
use anystep_solver::{Fields, Lang, Range, Speed};
use roxmltree::Document;

#[test]
fn a_still_is_well_formed_and_shows_its_caption() {
    for query in [
        "n=0",
        "n=10000&step=2^9999&lang=zh",
        "puzzle=stones-tait&n=500&step=77",
    ] {
        let options = ViewOptions::parse(&Fields::from_query(query)).unwrap();
        let figure = Figure::new(&options, Lang::En, Shade::Dark);
        let frame = figure.frame(&options.base.step).unwrap();
        let svg = figure.still_of(&frame, 1.0);
        let document = Document::parse(&svg).unwrap();
        let last_line = document.root_element().last_element_child().unwrap();
        let action = figure.caption(&frame).action;
        assert!(last_line.text().unwrap().ends_with(&action), "{query}");
    }
}

#[test]
fn an_animation_has_at_most_512_moves() {
    let shots = |moves: u32| storyboard(&Range::whole(&moves.into()), &Speed::default());
    assert!(shots(512).is_ok());
    assert_eq!(shots(513), Err(ExportError::TooLong(513u32.into())));
}

#[test]
fn the_shots_of_a_move_add_up_to_its_time() {
    let three_a_second = Speed::parse("3").unwrap();
    let shots = storyboard(&Range::whole(&7u32.into()), &three_a_second).unwrap();
    let of_second_move = shots.iter().filter(|shot| shot.number == 2u32.into());
    assert_eq!(of_second_move.map(|shot| shot.millis).sum::<u32>(), 333);
}

fn still(query: &str) -> String {
    let options = ViewOptions::parse(&Fields::from_query(query)).unwrap();
    Figure::new(&options, Lang::En, Shade::Light)
        .still()
        .unwrap()
}

#[test]
fn a_file_has_the_bracket_in_its_language() {
    assert!(still("puzzle=stones&n=7&step=2&lang=zh-Hans").contains(">6 对</text>"));
}
