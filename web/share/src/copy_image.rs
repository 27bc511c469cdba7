//! A button that puts the picture on the clipboard.

use crate::export;
use crate::output::Exportable;
use anystep_common::widgets::use_copy_outcome;
use anystep_figure::Figure;
use anystep_solver::Lang;
use anystep_words::share as words;
use js_sys::{Array, Object, Promise, Reflect};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use yew::prelude::*;

// Those of `web-sys` would throw where the browser has no clipboard, as on plain HTTP.
#[wasm_bindgen]
extern "C" {
    type ClipboardItem;

    #[wasm_bindgen(constructor, catch)]
    fn new(contents: &Object) -> Result<ClipboardItem, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], catch)]
    fn write(items: &Array) -> Result<Promise, JsValue>;
}

#[derive(Properties, PartialEq)]
pub struct CopyImageProps {
    pub lang: Lang,
    /// `None` while something is refused.
    pub exportable: Option<Exportable>,
}

/// Safari allows a copy only during the click, so the clipboard is given a promise of the picture.
fn start_copy(figure: Rc<Figure>) -> Result<Promise, JsValue> {
    let png = future_to_promise(async move {
        export::png(&figure)
            .await
            .map(JsValue::from)
            .map_err(|_| JsValue::NULL)
    });
    let contents = Object::new();
    Reflect::set(&contents, &"image/png".into(), &png)?;
    write(&Array::of1(&ClipboardItem::new(&contents)?.into()))
}

#[component]
pub fn CopyImage(CopyImageProps { lang, exportable }: &CopyImageProps) -> Html {
    let (label, onoutcome) = use_copy_outcome(words::COPY_IMAGE, words::IMAGE_NOT_COPIED);
    let onclick = exportable.clone().map(|exportable| {
        Callback::from(move |_| {
            let copying = start_copy(exportable.figure.clone());
            let onoutcome = onoutcome.clone();
            yew::platform::spawn_local(async move {
                onoutcome.emit(match copying {
                    Ok(copying) => JsFuture::from(copying).await.is_ok(),
                    Err(_) => false,
                });
            });
        })
    });
    html! { <button type="button" aria-live="polite" disabled={onclick.is_none()} {onclick}>{ label.get(*lang) }</button> }
}
