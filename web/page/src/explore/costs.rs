//! What each way from a start to a goal costs.

use anystep_solver::{Detours, Lang, PegNames, Step, Towers, detours};
use anystep_words::{explore as words, say};
use yew::prelude::*;

pub fn view(start: &Towers, goal: &Towers, names: &PegNames, lang: Lang) -> Html {
    let Some(Detours {
        disk,
        from,
        to,
        once,
        twice,
    }) = detours(start, goal)
    else {
        return html! { <p>{ words::SAME_POSITION.get(lang) }</p> };
    };
    let [from, spare, to] = [from, from.third(to), to].map(|peg| names.of(peg));
    let row = |label: String, moves: &Step, is_taken: bool| {
        html! {
            <li class={is_taken.then_some("taken")}>
                { label }
                <b>{ say!(lang, words::MOVES, count = moves) }</b>
                if is_taken {
                    <span class="badge">{ words::SHORTEST.get(lang) }</span>
                }
            </li>
        }
    };
    html! {
        <ul class="costs">
            { row(say!(lang, words::ONCE, disk, from, to), &once, once <= twice) }
            { row(say!(lang, words::TWICE, disk, from, to, spare), &twice, twice < once) }
        </ul>
    }
}
