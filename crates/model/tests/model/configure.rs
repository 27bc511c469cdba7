//! Options, at first and as an element's attributes change.

use crate::{errors, open, position, run_frames, step, transport};
use anystep_model::{Action, Model, Surroundings, TransportAction};
use anystep_solver::{Direction, Field, Fields, Lang, Panel, Speed};

/// A model, and the attributes that its element has.
struct Element {
    model: Model,
    attributes: Fields,
}

impl Element {
    fn new(query: &str) -> Element {
        Element {
            model: open(query),
            attributes: Fields::from_query(query),
        }
    }

    fn set(&mut self, query: &str) {
        let mut set = Vec::new();
        for (name, value) in Fields::from_query(query).iter() {
            self.attributes.set(name, Some(value));
            set.push(name);
        }
        let fields = Box::new(self.attributes.clone());
        self.model.apply(Action::Configure { fields, set });
    }
}

#[test]
fn an_option_that_was_not_set_leaves_the_readers_choice_alone() {
    let mut element = Element::new("n=4&step=2&speed=1");
    transport(
        &mut element.model,
        TransportAction::Nudge(Direction::Forward),
    );
    transport(
        &mut element.model,
        TransportAction::SetSpeed(Speed::parse("4").unwrap()),
    );
    element.set("theme=dark&panels=pegs");
    let query = element.model.options().fields().to_query();
    assert_eq!(
        query,
        "puzzle=hanoi&n=4&step=3&speed=4&panels=pegs&theme=dark"
    );
    element.set("step=2");
    assert_eq!(
        step(&element.model),
        "2",
        "setting the same text again counts"
    );
}

#[test]
fn another_puzzle_begins_at_the_step_attribute() {
    let mut element = Element::new("n=3&step=4");
    transport(&mut element.model, TransportAction::Last);
    element.set("n=4");
    assert_eq!(position(&element.model), "CCBA");
}

#[test]
fn a_bad_puzzle_leaves_the_picture_and_what_was_set_meanwhile_waits() {
    let mut element = Element::new("n=3&step=4");
    element.set("n=-1&lang=zh");
    element.set("step=7");
    assert_eq!(position(&element.model), "BBC");
    assert_eq!(
        errors(&element.model),
        ["n “-1” is negative. Use 0 to 10,000."]
    );
    assert_eq!(element.model.lang(), Lang::ZhHans);
    element.set("n=3");
    assert_eq!(position(&element.model), "CCC");
    assert!(errors(&element.model).is_empty());
}

#[test]
fn with_no_valid_puzzle_yet_the_player_is_blank_and_still() {
    let mut element = Element::new("n=nine&autoplay");
    assert!(element.model.is_blank() && !element.model.wants_ticks());
    element.set("n=5");
    assert!(!element.model.is_blank() && element.model.wants_ticks());
}

#[test]
fn a_new_range_moves_an_old_step_in_silence_and_a_bad_one_changes_nothing() {
    let mut element = Element::new("n=4&step=2");
    element.set("range=6..9");
    assert_eq!(step(&element.model), "6");
    assert!(errors(&element.model).is_empty());
    element.set("range=9..1");
    assert_eq!(element.model.slider().window.to_string(), "6..9");
    assert_eq!(errors(&element.model).len(), 1);
}

#[test]
fn a_bad_step_stands_in_the_field_until_it_is_mended() {
    let mut element = Element::new("n=3&step=8");
    assert_eq!(element.model.step_field().text, "8");
    assert_eq!(
        errors(&element.model),
        ["Step “8” is past the end. Use 0 to 7."]
    );
    element.set("step=5");
    assert_eq!(element.model.step_field().text, "5");
    assert!(errors(&element.model).is_empty());
}

#[test]
fn the_surroundings_fill_in_what_the_options_leave_open() {
    let surroundings = Surroundings {
        lang: Lang::ZhHant,
        panels: &[Panel::Calls],
        reduces_motion: true,
        ..Surroundings::default()
    };
    let plain = Model::new(&Fields::from_query("autoplay"), surroundings);
    assert_eq!(plain.lang(), Lang::ZhHant);
    assert_eq!(plain.panels(), [Panel::Calls]);
    assert!(!plain.is_playing());
    assert_eq!(plain.options().panels, None);

    let chosen = Model::new(&Fields::from_query("lang=en&panels=none"), surroundings);
    assert_eq!(chosen.lang(), Lang::En);
    assert_eq!(chosen.panels(), []);
}

#[test]
fn out_of_sight_a_move_lands_at_once_and_playback_waits() {
    let mut model = open("n=3");
    model.apply(Action::Surround(Surroundings {
        is_hidden: true,
        ..Surroundings::default()
    }));
    transport(&mut model, TransportAction::Nudge(Direction::Forward));
    assert_eq!(model.board().unwrap().progress, 1.0);
    transport(&mut model, TransportAction::Play);
    assert!(!model.wants_ticks());
    model.apply(Action::Surround(Surroundings::default()));
    run_frames(&mut model, 1);
    assert_eq!(step(&model), "2");
}

#[test]
fn a_new_range_keeps_the_frames_that_it_holds() {
    let frames = |element: &Element| {
        let fields = element.model.options().fields();
        fields.get(Field::Frames).map(str::to_owned)
    };
    let mut element = Element::new("n=3&frames=0;3;4;7");
    let changes = [
        ("range=2..5", Some("3;4")),
        ("speed=2", Some("3;4")),
        ("range=5..6", None),
        ("range=4..7", Some("4;7")),
        ("range=0..7", Some("0;3;4;7")),
    ];
    for (change, kept) in changes {
        element.set(change);
        assert_eq!(frames(&element).as_deref(), kept, "{change}");
        assert_eq!(errors(&element.model), [""; 0], "{change}");
    }

    // Frames that were wrong when they were given stay wrong.
    for change in ["range=2..5&frames=0;3", "speed=3"] {
        element.set(change);
        assert_eq!(errors(&element.model).len(), 1, "{change}");
    }
}
