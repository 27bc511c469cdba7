//! The few things that the player needs from the browser itself.

mod clock;
pub(crate) mod full_screen;
mod polygon;
mod shape_list;
mod size;
mod touch;

pub(crate) use clock::Clock;
pub(crate) use shape_list::ShapeList;
pub use size::use_size;
pub use touch::use_touch_claim;

use anystep_scene::Point;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, FocusOptions, HtmlElement, MouseEvent};
use yew::NodeRef;

/// In a debug build, writes Yew's warnings and errors to the console.
pub fn show_diagnostics() {
    #[cfg(debug_assertions)]
    {
        let console = tracing_subscriber::fmt()
            .with_writer(tracing_web::MakeWebConsoleWriter::new())
            .with_max_level(tracing::Level::WARN)
            .without_time();
        // This fails only if the logger is already installed.
        let _ = console.try_init();
    }
}

/// Returns whether it worked. Browsers refuse on plain HTTP and in some frames.
pub async fn copy_text(text: &str) -> bool {
    let clipboard = gloo::utils::window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// The element that an event in the player is about. A checked cast would refuse one from another window.
pub(crate) fn target_of(event: &Event) -> Option<Element> {
    event.target().map(JsCast::unchecked_into)
}

/// Gives an element the focus without scrolling to it.
pub(crate) fn focus_in_place(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    // An SVG element has the same method.
    let _ = element
        .unchecked_ref::<HtmlElement>()
        .focus_with_options(&options);
}

/// Scrolls to an element that ends below the screen, by at most `reach` pixels.
pub(crate) fn reveal_below(element: &Element, reach: f64) {
    let screen = gloo::utils::window()
        .inner_height()
        .ok()
        .and_then(|height| height.as_f64());
    let bottom = element.get_bounding_client_rect().bottom();
    if screen.is_some_and(|screen| (screen..screen + reach).contains(&bottom)) {
        element.scroll_into_view_with_bool(false);
    }
}

/// Scrolls to an element that begins above the screen.
pub(crate) fn reveal_above(node: &NodeRef) {
    if let Some(element) = node.cast::<Element>()
        && element.get_bounding_client_rect().top() < 0.0
    {
        element.scroll_into_view();
    }
}

/// Where a pointer is in a drawing `width` units wide that fills `element`.
pub fn pointer_at(event: &MouseEvent, element: &Element, width: f32) -> Point {
    let bounds = element.get_bounding_client_rect();
    let scale = width / (bounds.width() as f32).max(1.0);
    Point {
        x: (event.client_x() as f32 - bounds.left() as f32) * scale,
        y: (event.client_y() as f32 - bounds.top() as f32) * scale,
    }
}
