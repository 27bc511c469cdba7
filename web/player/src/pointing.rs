//! Marking on the board what the reader points at.
//!
//! An element says what it stands for in `data-point`, and the player listens for all of them. Listeners on each would
//! leave the board dimmed when an element disappears from under the pointer.

use crate::Store;
use crate::browser::target_of;
use anystep_model::{Action, Pointed};
use anystep_solver::{Peg, Span};
use web_sys::Element;
use yew::prelude::*;

/// The `data-point` of an element that stands for these disks or cells.
pub(crate) fn at_pieces(pieces: Span) -> String {
    format!("{}..{}", pieces.first, pieces.last)
}

/// The `data-point` of an element that stands for a peg.
pub(crate) fn at_peg(peg: Peg) -> String {
    peg.0.to_string()
}

fn pointed_by(target: &Element) -> Option<Pointed> {
    let item = target.closest("[data-point]").ok()??;
    let value = item.get_attribute("data-point")?;
    Some(match value.split_once("..") {
        Some((first, last)) => Pointed::Pieces(Span::new(first.parse().ok()?, last.parse().ok()?)),
        None => Pointed::Peg(Peg(value.parse().ok()?)),
    })
}

pub(crate) struct Listeners {
    pub pointer_over: Callback<PointerEvent>,
    pub pointer_leave: Callback<PointerEvent>,
    pub focus_in: Callback<FocusEvent>,
    pub focus_out: Callback<FocusEvent>,
}

impl Listeners {
    pub fn new(store: &Store) -> Listeners {
        let store = store.clone();
        let point = Callback::from(move |target: Option<Element>| {
            let pointed = target.as_ref().and_then(pointed_by);
            if pointed != store.model().pointed() {
                store.dispatch(Action::Point(pointed));
            }
        });
        Listeners {
            pointer_over: point.reform(|event: PointerEvent| target_of(&event)),
            pointer_leave: point.reform(|_| None),
            focus_in: point.reform(|event: FocusEvent| {
                // A click leaves the focus behind, and the board should not stay dimmed for that.
                let target = target_of(&event);
                target.filter(|target| target.matches(":focus-visible") == Ok(true))
            }),
            focus_out: point.reform(|_| None),
        }
    }
}
