//! The real element, so that the author sees what readers will.

use anystep_solver::{Field, Fields, Lang, Step};
use anystep_words::{say, share as words};
use gloo::events::EventListener;
use js_sys::Reflect;
use web_sys::Element;
use yew::prelude::*;
use yew::virtual_dom::VTag;

#[derive(Properties, PartialEq)]
pub struct LivePreviewProps {
    pub lang: Lang,
    pub fields: Fields,
    /// The step that `fields` name.
    pub step: Step,
    /// This is called when the author chooses to share the step that the preview has moved to.
    pub onstep: Callback<Step>,
}

/// The element's step, if the author has moved it from that of its attribute.
fn moved_step(element: &Element) -> Option<Step> {
    let shown = Reflect::get(element, &Field::Step.name().into())
        .ok()?
        .as_string()?;
    let has_moved = element.get_attribute(Field::Step.name())? != shown;
    Step::from_digits(&shown, 10).filter(|_| has_moved)
}

/// The preview never plays by itself. If the author moves it, they are told that it has left the shared step.
#[component]
pub fn LivePreview(props: &LivePreviewProps) -> Html {
    let lang = props.lang;
    let node = use_node_ref();
    let moved_to = use_state_eq(|| None::<Step>);
    // The element's key. A new element is paused at the shared step, whatever was done to the old one.
    let rewinds = use_state(|| 0u32);
    let rewind = {
        let rewinds = rewinds.clone();
        let moved_to = moved_to.clone();
        Callback::from(move |()| {
            if moved_to.is_some() {
                moved_to.set(None);
                rewinds.set(*rewinds + 1);
            }
        })
    };
    {
        let rewind = rewind.clone();
        use_effect_with(props.fields.clone(), move |_| rewind.emit(()));
    }
    {
        let node = node.clone();
        let set_moved_to = moved_to.setter();
        use_effect_with(*rewinds, move |_| {
            let listener = node.cast::<Element>().map(|element| {
                EventListener::new(&element.clone(), "stepchange", move |_| {
                    set_moved_to.set(moved_step(&element));
                })
            });
            move || drop(listener)
        });
    }

    // `html!` cannot take a list of attributes.
    let mut element = VTag::new("any-step");
    element.node_ref = node;
    element.key = Some((*rewinds).into());
    for (option, value) in props.fields.clone().without(Field::Autoplay).iter() {
        element.add_attribute(option.name(), value.to_owned());
    }
    html! {
        <>
            <div>{ Html::from(element) }</div>
            if let Some(step) = (*moved_to).clone() {
                <div class="line wrap moved">
                    <p class="hint">{ say!(lang, words::STARTS_AT, step = props.step.brief(lang)) }</p>
                    <button type="button" onclick={rewind.reform(|_| ())}>{ words::REWIND.get(lang) }</button>
                    <button type="button" onclick={props.onstep.reform(move |_| step.clone())}>
                        { words::START_HERE.get(lang) }
                    </button>
                </div>
            } else if props.fields.get(Field::Autoplay).is_some() {
                <p class="hint">{ words::WAITS.get(lang) }</p>
            }
        </>
    }
}
