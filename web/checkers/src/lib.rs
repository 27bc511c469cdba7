//! The page's two checkers: one for any list of moves, and one for the judges' formats.
//! **Internal: it has no stable interface.**

mod app;
mod bugs;
mod checker;
mod job;
mod judge;
mod review;
mod scroll;
mod text_box;

use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mount(root: web_sys::Element, onevent: Function) -> Function {
    anystep_common::bridge::mount::<app::Checkers, _, _>(root, onevent)
}
