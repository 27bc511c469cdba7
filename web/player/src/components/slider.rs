//! The slider, with the steps at its two ends.

use crate::handlers::emits;
use anystep_model::view::SliderView;
use anystep_model::{SliderAction, slider};
use anystep_solver::Lang;
use anystep_words as words;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SliderProps {
    pub lang: Lang,
    pub view: SliderView,
    /// What a screen reader says in place of the value.
    pub sentence: AttrValue,
    pub onaction: Callback<SliderAction>,
}

#[component]
pub fn Slider(
    SliderProps {
        lang,
        view,
        sentence,
        onaction,
    }: &SliderProps,
) -> Html {
    let oninput = onaction.reform(|event: InputEvent| {
        SliderAction::Slide(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <div class="slider">
            <span class="end">{ view.window.first.brief(*lang) }</span>
            <span class="end">{ view.window.last.brief(*lang) }</span>
            <input part="slider" type="range" min="0" max={slider::ticks(&view.window).to_string()} step="any"
                value={view.value.clone()} aria-label={words::player::SLIDER.get(*lang)} aria-valuetext={sentence}
                {oninput}
                onpointerdown={emits(onaction, SliderAction::Grab)}
                onpointerup={emits(onaction, SliderAction::Release)}
                onpointercancel={emits(onaction, SliderAction::Release)}
                onchange={emits(onaction, SliderAction::Release)}
                onblur={emits(onaction, SliderAction::Release)} />
        </div>
    }
}
