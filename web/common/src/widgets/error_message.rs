//! What is wrong with a field.

use yew::prelude::*;

/// `id` is what the field's `aria-describedby` names.
pub fn error_message(id: &str, message: Option<&str>) -> Html {
    html! {
        if let Some(message) = message {
            <p id={id.to_owned()} class="problem" part="error" role="alert">{ message }</p>
        }
    }
}
