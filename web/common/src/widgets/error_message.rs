//! What is wrong with a field.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ErrorMessageProps {
    /// What the field's `aria-describedby` names.
    pub id: AttrValue,
    pub message: Option<AttrValue>,
}

#[component]
pub fn ErrorMessage(ErrorMessageProps { id, message }: &ErrorMessageProps) -> Html {
    html! {
        if let Some(message) = message {
            <p {id} class="problem" part="error" role="alert">{ message }</p>
        }
    }
}
