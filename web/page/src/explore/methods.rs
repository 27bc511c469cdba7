//! The methods of one family side by side.

use super::PartProps;
use super::setup::switched;
use crate::widgets::{figure, opener};
use crate::words;
use anystep_scene::{Marks, Picture, Size};
use anystep_solver::{Kind, Spec};
use yew::prelude::*;

#[component]
pub fn Methods(props: &PartProps) -> Html {
    let lang = props.lang;
    let size = Size {
        width: 330.0,
        height: 80.0,
    };
    let marks = Marks {
        is_thumbnail: true,
        ..Marks::default()
    };
    let card = |kind: &'static Kind| {
        let fields = switched(&props.spec, kind);
        let puzzle = Spec::parse(&fields).ok()?.puzzle();
        let (goal, is_current) = (&puzzle.rules().goal, kind == props.spec.kind());
        Some(html! {
            <div class="card" aria-current={is_current.then_some("true")}>
                <div class="line">
                    {opener(kind.about().title.get(lang).into(), fields, &props.onopen)}
                    <b>{words::MOVES.fill(lang, &[&puzzle.total().brief(lang)])}</b>
                </div>
                {figure(goal, &Picture { marks, ..Picture::of(goal) }.draw(size), size, lang)}
            </div>
        })
    };
    html! {
        <section class="methods">
            <h2>{words::METHODS.get(lang)}</h2>
            <div class="cards">{for props.spec.kind().family.kinds().filter_map(card)}</div>
        </section>
    }
}
