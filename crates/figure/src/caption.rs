//! The lines under the board.

use crate::drawing::{Section, Subject};
use crate::layout::CONTENT_WIDTH;
use crate::sheet::{Layer, Sheet};
use crate::text::Style;
use anystep_scene::{Anchor, Caption, Colour, Point};
use std::rc::Rc;

const STYLE: Style = Style::plain(15.0, Colour::TEXT).anchored(Anchor::Middle);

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
    let mut sheet = Sheet::default();
    let mut top = Point::new(CONTENT_WIDTH / 2.0, 0.0);
    for text in texts {
        let width = STYLE.balanced_width(text, CONTENT_WIDTH);
        top.y = sheet.write(Layer::Changing, top, width, STYLE, text);
    }
    Section::new(Subject::Caption, sheet.into_shapes())
}
