//! The few things that the player needs from the browser itself.

use anystep_scene::{Colour, Point, Shade};
use std::fmt::Write;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement, MouseEvent, ResizeObserver};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(callback: &JsValue) -> i32;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_frame(id: i32);
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Thenable, JsValue>;

    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, resolved: &JsValue, rejected: &JsValue);
}

/// Every signature of closure brings glue of its own, so all of ours share this one.
type Reaction = Closure<dyn FnMut(JsValue)>;

fn reaction(react: Box<dyn FnMut(JsValue)>) -> Reaction {
    Closure::wrap(react)
}

/// Asks for one animation frame at a time, and for none once dropped.
pub(crate) struct Frames {
    callback: Reaction,
    request: Option<i32>,
    last_time: Option<f64>,
}

impl Frames {
    /// After a stall, playback resumes rather than leaps.
    const LONGEST_MICROS: u32 = 250_000;

    pub fn new(on_frame: impl Fn(f64) + 'static) -> Frames {
        let callback = reaction(Box::new(move |time| on_frame(time.unchecked_into_f64())));
        Frames {
            callback,
            request: None,
            last_time: None,
        }
    }

    pub fn set_running(&mut self, is_running: bool) {
        if is_running {
            self.request
                .get_or_insert_with(|| request_frame(self.callback.as_ref()));
        } else {
            self.request.take().into_iter().for_each(cancel_frame);
            self.last_time = None;
        }
    }

    /// Takes delivery of a frame. Returns the microseconds since the last.
    pub fn elapsed(&mut self, time: f64) -> u32 {
        self.request = None;
        let millis = self
            .last_time
            .replace(time)
            .map_or(16.0, |last| time - last);
        ((millis * 1000.0) as u32).min(Frames::LONGEST_MICROS)
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        self.set_running(false);
    }
}

/// Reports changes of an element's size until dropped.
pub(crate) struct SizeWatch {
    observer: ResizeObserver,
    _callback: Reaction,
}

impl SizeWatch {
    pub fn new(element: &Element, on_change: impl Fn() + 'static) -> Option<SizeWatch> {
        let callback = reaction(Box::new(move |_| on_change()));
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(SizeWatch {
            observer,
            _callback: callback,
        })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Tells `done` whether it worked. Browsers refuse on plain HTTP and in some frames.
pub fn copy_text(text: &str, done: impl Fn(bool) + 'static) {
    let Ok(promise) = write_clipboard(text) else {
        return done(false);
    };
    let settled = reaction(Box::new(move |error| done(error.is_undefined()))).into_js_value();
    promise.then(&settled, &settled);
}

pub(crate) fn target(event: &Event) -> Option<Element> {
    // Yew listens within the shadow root, where the target is the real one.
    event.target().map(JsCast::unchecked_into)
}

/// The `value` of the field or menu that an event is about.
pub fn input_value(event: &Event) -> String {
    target(event)
        .map(|field| field.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}

/// Where a pointer is in a drawing `width` units wide that fills `element`.
pub fn pointer_at(event: &MouseEvent, element: &Element, width: f32) -> Point {
    let bounds = element.get_bounding_client_rect();
    let scale = width / (bounds.width() as f32).max(1.0);
    let (x, y) = (
        event.client_x() as f32 - bounds.left() as f32,
        event.client_y() as f32 - bounds.top() as f32,
    );
    Point {
        x: x * scale,
        y: y * scale,
    }
}

/// The palette as private custom properties that yield to `--anystep-*`, and a class for each fill and stroke.
/// Paper is white, so print always gets the light colours.
pub fn palette_css() -> String {
    let mut css = String::new();
    for (shade, opening, closing) in [
        (Shade::Light, "[data-shade]{", "}"),
        (Shade::Dark, "@media screen{[data-shade=dark]{", "}}"),
    ] {
        let _ = write!(css, "{opening}color-scheme:{};", shade.name());
        for colour in Colour::all() {
            let _ = write!(
                css,
                "--_{0}:var(--anystep-{0},{1});",
                colour.name(),
                colour.hex(shade)
            );
        }
        css += closing;
    }
    for name in Colour::all().map(Colour::name) {
        let _ = write!(
            css,
            ".fill-{name}{{fill:var(--_{name})}}.stroke-{name}{{stroke:var(--_{name})}}"
        );
    }
    css
}
