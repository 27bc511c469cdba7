//! The lines under the board.

use crate::drawing::{Section, SectionKind};
use crate::layout::CONTENT_WIDTH;
use crate::section_builder::{Layer, SectionBuilder};
use crate::text::TextStyle;
use anystep_scene::{Anchor, Caption, Colour, Point};
use std::rc::Rc;

const STYLE: TextStyle = TextStyle::plain(15.0, Colour::TEXT).anchored(Anchor::Middle);

/// A sentence that is too long for one line breaks after its lead.
pub fn of_move(caption: &Caption) -> Rc<Section> {
    let sentence = caption.sentence();
    if STYLE.width(&sentence) <= CONTENT_WIDTH {
        paragraphs(&[&sentence])
    } else {
        paragraphs(&[&caption.lead, &caption.action])
    }
}

/// The last legal move, and why the next is not.
pub fn of_refusal(caption: &Caption, refusal: &str) -> Rc<Section> {
    paragraphs(&[&caption.sentence(), refusal])
}

pub fn of_author(text: &str) -> Rc<Section> {
    paragraphs(&[text])
}

fn paragraphs(texts: &[&str]) -> Rc<Section> {
    let mut builder = SectionBuilder::default();
    let mut top = Point::new(CONTENT_WIDTH / 2.0, 0.0);
    for text in texts {
        let width = STYLE.balanced_width(text, CONTENT_WIDTH);
        top.y = builder.write(Layer::Dynamic, top, width, STYLE, text);
    }
    Section::new(SectionKind::Caption, builder.into_shapes())
}
