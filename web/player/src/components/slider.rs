//! The slider, with the steps at its two ends.

use crate::handlers::emits;
use anystep_model::view::SliderView;
use anystep_model::{SliderAction, slider};
use anystep_scene::Point;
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

fn place_of(event: &PointerEvent) -> Point {
    Point::new(event.client_x() as f32, event.client_y() as f32)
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
    let redraw = use_force_update();
    let oninput = onaction.reform(move |event: InputEvent| {
        // The input has moved its own thumb, and must be put back if the model does not follow.
        redraw.force_update();
        SliderAction::Slide(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let onpointerdown =
        onaction.reform(|event: PointerEvent| match event.pointer_type().as_str() {
            "touch" | "pen" => SliderAction::Touch(place_of(&event)),
            _ => SliderAction::Grab,
        });
    let move_finger = |event: PointerEvent| SliderAction::MoveFinger(place_of(&event));
    html! {
        <div class="slider">
            <span class="end">{ view.window.first.brief(*lang) }</span>
            <span class="end">{ view.window.last.brief(*lang) }</span>
            <input part="slider" type="range" min="0" max={slider::ticks(&view.window).to_string()} step={slider::STEP}
                value={view.value.clone()} aria-label={words::player::SLIDER.get(*lang)} aria-valuetext={sentence}
                {oninput} {onpointerdown}
                onpointermove={view.awaits_gesture.then(|| onaction.reform(move_finger))}
                onpointerup={emits(onaction, SliderAction::Release)}
                onpointercancel={emits(onaction, SliderAction::Cancel)}
                onchange={emits(onaction, SliderAction::Release)}
                onblur={emits(onaction, SliderAction::Release)} />
        </div>
    }
}
