//! The lines under the board.

use crate::drawing::{Section, SectionKind};
use crate::section_builder::{Layer, SectionBuilder};
use crate::text::TextStyle;
use anystep_scene::{Anchor, Caption, Colour, Point};
use std::rc::Rc;

const STYLE: TextStyle = TextStyle::plain(15.0, Colour::TEXT).anchored(Anchor::Middle);

/// A sentence that is too long for one line breaks after its lead.
pub fn of_move(caption: &Caption, room: f32) -> Rc<Section> {
    let sentence = caption.sentence();
    if STYLE.width(&sentence) <= room {
        paragraphs(&[&sentence], room)
    } else {
        paragraphs(&[&caption.lead, &caption.action], room)
    }
}

/// The last legal move, and why the next is not.
pub fn of_refusal(caption: &Caption, refusal: &str, room: f32) -> Rc<Section> {
    paragraphs(&[&caption.sentence(), refusal], room)
}

pub fn of_author(text: &str, room: f32) -> Rc<Section> {
    paragraphs(&[text], room)
}

fn paragraphs(texts: &[&str], room: f32) -> Rc<Section> {
    let mut builder = SectionBuilder::new(room);
    let mut top = Point::new(room / 2.0, 0.0);
    for text in texts {
        let width = STYLE.balanced_width(text, room);
        top.y = builder.write(Layer::Dynamic, top, width, STYLE, text);
    }
    Section::new(SectionKind::Caption, builder.into_shapes())
}
