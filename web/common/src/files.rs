//! Handing files to the reader.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::HtmlAnchorElement;

/// Some browsers read a file only after the reader has confirmed the download.
const KEEP_MILLIS: u32 = 60_000;

pub fn create_element<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    Ok(gloo::utils::document().create_element(tag)?.dyn_into()?)
}

pub fn download(name: &str, content: Blob) -> Result<(), JsValue> {
    let address = ObjectUrl::from(content);
    let link = create_element::<HtmlAnchorElement>("a")?;
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(KEEP_MILLIS, move || drop(address)).forget();
    Ok(())
}
