//! The main view: choose a puzzle, and watch it.

mod methods;
mod positions;
mod setup;

pub use setup::Form;

use crate::share::Share;
use crate::widgets::opener;
use crate::words;
use anystep_model::Command;
use anystep_player::{Action, Player, Store};
use anystep_solver::{Family, Field, Fields, Lang, Spec, Text};
use methods::Methods;
use positions::Positions;
use setup::Setup;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ExploreProps {
    pub lang: Lang,
    pub store: Store,
    pub spec: Spec,
    pub form: Rc<Form>,
    pub onopen: Callback<Fields>,
    pub onfollow: Callback<Fields>,
    pub ondrawn: Callback<bool>,
    pub is_shown: bool,
}

#[derive(Properties, Clone, PartialEq)]
pub struct PartProps {
    pub lang: Lang,
    pub spec: Spec,
    pub form: Rc<Form>,
    pub onopen: Callback<Fields>,
}

const EXAMPLES: [(Text, &str); 4] = [
    (words::EXAMPLE_LEGEND, "n=64&step=2^63&panels=bits"),
    (words::EXAMPLE_HUGE, "n=10000&step=3^6000&panels=pegs"),
    (words::EXAMPLE_STONES, "puzzle=stones&n=7&step=3"),
    (words::EXAMPLE_TRY, "n=4&mode=try&panels=map"),
];

#[component]
pub fn Explore(props: &ExploreProps) -> Html {
    let (lang, kind) = (props.lang, props.spec.kind());
    let part = PartProps {
        lang,
        spec: props.spec.clone(),
        form: props.form.clone(),
        onopen: props.onopen.clone(),
    };
    let is_sharing = use_state_eq(|| false);
    // The Back button can leave the dialog's puzzle, or the whole view.
    let closer = is_sharing.setter();
    use_effect_with((props.is_shown, props.spec.clone()), move |_| {
        closer.set(false)
    });
    let (store, sharer, closer) = (
        props.store.clone(),
        is_sharing.setter(),
        is_sharing.setter(),
    );
    let share = move |_| {
        store.dispatch(Action::Playhead(Command::Pause));
        sharer.set(true);
    };
    let example = |&(label, query): &(Text, &'static str)| {
        html! { <li>{opener(label.get(lang).into(), Fields::from_query(query), &props.onfollow)}</li> }
    };
    html! { <>
        <div class="setup">
            <Setup ..part.clone()/>
            <button type="button" class="share" onclick={share}>{words::SHARE.get(lang)}</button>
        </div>
        <p class="rule">{kind.about().rule.get(lang)}</p>
        <div class="player" data-tall={(props.spec.n() > 14).then_some("")}>
            <Player store={props.store.clone()} ondrawn={&props.ondrawn}/>
        </div>
        if kind.takes.contains(&Field::Start) { <Positions ..part.clone()/> }
        if kind.family == Family::Stones { <Methods onopen={&props.onfollow} ..part/> }
        <section class="examples">
            <h2>{words::EXAMPLES.get(lang)}</h2>
            <ul>{for EXAMPLES.iter().map(example)}</ul>
        </section>
        if *is_sharing { <Share {lang} store={props.store.clone()} onclose={move |()| closer.set(false)}/> }
    </> }
}
