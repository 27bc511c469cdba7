//! What the painting of every part of a row needs.

use super::layout::RowLayout;
use crate::{Canvas, Marks};
use anystep_solver::{Lang, Row};

/// Its methods are in the files beside this one.
pub struct Painter<'a> {
    pub row: &'a Row,
    pub layout: &'a RowLayout,
    pub marks: &'a Marks,
    pub lang: Lang,
    pub canvas: Canvas,
}
