//! The methods of one family side by side.

use super::changes::with_kind;
use crate::widgets::{board_figure, puzzle_link};
use anystep_scene::{Marks, Picture, Size};
use anystep_solver::{Fields, Kind, Lang, PegNames, Spec};
use anystep_words::{explore as words, say};
use yew::prelude::*;

const SIZE: Size = Size {
    width: 330.0,
    height: 80.0,
};

#[derive(Properties, PartialEq)]
pub struct MethodsProps {
    pub lang: Lang,
    pub spec: Spec,
    pub onopen: Callback<Fields>,
}

#[component]
pub fn Methods(props: &MethodsProps) -> Html {
    let kinds = props.spec.kind().family.kinds();
    html! {
        <section class="methods">
            <h2>{ words::METHODS.get(props.lang) }</h2>
            <div class="cards">{ for kinds.filter_map(|kind| card(kind, props)) }</div>
        </section>
    }
}

fn card(kind: &'static Kind, props: &MethodsProps) -> Option<Html> {
    let lang = props.lang;
    let fields = with_kind(&props.spec, kind);
    let puzzle = Spec::parse(&fields).ok()?.puzzle();
    let goal = &puzzle.rules().goal;
    let marks = Marks {
        is_thumbnail: true,
        ..Marks::default()
    };
    let scene = Picture {
        marks,
        ..Picture::of(goal)
    }
    .draw(SIZE);
    Some(html! {
        <div class="card" aria-current={(kind == props.spec.kind()).then_some("true")}>
            <div class="line">
                { puzzle_link(kind.about().title.get(lang), fields, &props.onopen) }
                <b>{ say!(lang, words::MOVES, count = puzzle.total()) }</b>
            </div>
            { board_figure(scene, SIZE, goal, &PegNames::LETTERS, lang) }
        </div>
    })
}
