//! Listeners that ignore some of their events.

use yew::Callback;

/// A listener that passes on what it finds in an event, if it finds anything.
pub fn if_any<E, T: 'static>(
    callback: &Callback<T>,
    find: impl Fn(E) -> Option<T> + 'static,
) -> Callback<E> {
    let callback = callback.clone();
    Callback::from(move |event| {
        if let Some(found) = find(event) {
            callback.emit(found);
        }
    })
}
