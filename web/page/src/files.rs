//! Handing files to the reader.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

pub fn create<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    let document = web_sys::window()
        .and_then(|window| window.document())
        .ok_or(JsValue::NULL)?;
    Ok(document.create_element(tag)?.unchecked_into())
}

pub fn blob(bytes: &[u8], media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
}

pub fn download(name: &str, content: &Blob) -> Result<(), JsValue> {
    let (link, address) = (
        create::<HtmlAnchorElement>("a")?,
        Url::create_object_url_with_blob(content)?,
    );
    link.set_href(&address);
    link.set_download(name);
    link.click();
    // Some browsers read it only after the reader has confirmed the download.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
