//! Watching an element's size.

use anystep_scene::Size;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// The element's size when it was last on show. `None` until it has been measured.
#[hook]
pub fn use_size(node: &NodeRef) -> Option<Size> {
    let size = use_state_eq(|| None);
    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let watch = node
            .cast()
            .and_then(|element| SizeObserver::new(element, setter));
        move || drop(watch)
    });
    *size
}

/// Reports an element's size until it is dropped.
struct SizeObserver {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeObserver {
    fn new(element: Element, size: UseStateSetter<Option<Size>>) -> Option<SizeObserver> {
        let measured = element.clone();
        let measure = move || {
            if measured.client_width() > 0 {
                size.set(Some(Size {
                    width: measured.client_width() as f32,
                    height: measured.client_height() as f32,
                }));
            }
        };
        // The observer first reports with the next frame, and a printer does not wait for one.
        measure();
        let callback = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        Some(SizeObserver {
            observer,
            _callback: callback,
        })
    }
}

impl Drop for SizeObserver {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
