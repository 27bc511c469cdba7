//! What is wrong with a field.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ProblemProps {
    /// What the field's `aria-describedby` names.
    pub id: AttrValue,
    pub message: Option<AttrValue>,
}

#[component]
pub fn Problem(ProblemProps { id, message }: &ProblemProps) -> Html {
    html! {
        if let Some(message) = message {
            <p {id} class="problem" part="error" role="alert">{ message }</p>
        }
    }
}
