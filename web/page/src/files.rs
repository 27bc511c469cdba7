//! Reading the reader's files, and handing files to them.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlAnchorElement, TextDecoder};

/// Some browsers read a file only after the reader has confirmed the download.
const KEEP_MILLIS: u32 = 60_000;

/// The browser knows the encodings, which spares the page their tables.
pub fn decode(label: &'static str, bytes: &[u8]) -> String {
    let decoded =
        TextDecoder::new_with_label(label).and_then(|decoder| decoder.decode_with_u8_array(bytes));
    decoded.unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned())
}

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
