//! The Share dialog: a few looks, a preview, and a snippet to copy or a picture to save.
//! **Internal: it has no stable interface.**
//!
//! ```text
//! the page's player ─► PlayerSnapshot ─► Draft ─► ParsedDraft ─► ShareOutput ─► the dialog
//! ```

mod body;
mod canvas;
mod choices;
mod choosers;
mod copy_image;
mod dialog;
mod draft;
mod export;
mod export_progress;
mod folder;
mod form;
mod gif;
mod live_preview;
mod output;
mod parsed;
mod picture_preview;
mod row_text;
mod snippet_box;
mod snippets;
mod state;
#[cfg(test)]
mod tests;
mod text_row;
mod url_host;

use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mount(root: web_sys::Element, onevent: Function) -> Function {
    anystep_common::bridge::mount::<dialog::ShareDialog, _, _>(root, onevent)
}
