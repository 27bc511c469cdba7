//! An item of a `<select>`.

use web_sys::HtmlOptionElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MenuItemProps {
    pub value: AttrValue,
    pub label: AttrValue,
    pub is_selected: bool,
}

#[component]
pub fn MenuItem(props: &MenuItemProps) -> Html {
    let node = use_node_ref();
    // The `selected` attribute stops working once the reader has used the menu, so the property is set too.
    use_effect_with((node.clone(), props.is_selected), |(node, is_selected)| {
        if let Some(option) = node.cast::<HtmlOptionElement>().filter(|_| *is_selected) {
            option.set_selected(true);
        }
    });
    html! { <option ref={node} value={&props.value} selected={props.is_selected}>{ &props.label }</option> }
}
