//! The page's side of the checkers, which are in `web/checkers`.

use crate::address::View;
use crate::lazy::use_lazy_app;
use anystep_common::bridge::{self, AppProps, CheckersEvent, CheckersInput};
use yew::prelude::*;

#[component]
pub fn Checkers(AppProps { input, onevent }: &AppProps<CheckersInput, CheckersEvent>) -> Html {
    let app = use_lazy_app("checkers", input.view != View::Explore, onevent.clone());
    use_effect_with((app.receiver(), input.clone()), |(receiver, input)| {
        if let Some(receiver) = receiver.clone() {
            bridge::sender(receiver).emit(input.clone());
        }
    });
    app.view(input.lang, "in-place", Html::default())
}
