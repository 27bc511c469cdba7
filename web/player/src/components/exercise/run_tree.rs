//! The tree of a learner's function, as nested lists that the style sheet joins with lines.

use crate::components::aria;
use crate::components::panels::state_name;
use anystep_model::exercise::call_text;
use anystep_model::exercise::run_tree::CallNode;
use anystep_solver::{Lang, PegNames};
use anystep_words as words;
use yew::prelude::*;

pub fn view(root: &CallNode, names: &PegNames, lang: Lang) -> Html {
    html! {
        // A tree that is wider than the player scrolls, so the keyboard must reach it.
        <div class="run-tree" data-panel="tree" role="group" aria-label={words::panel::TREE.get(lang)} tabindex="0">
            <ul>{ node(root, names) }</ul>
        </div>
    }
}

fn node(call: &CallNode, names: &PegNames) -> Html {
    let arguments = call.arguments;
    let [from, to, _] = arguments.pegs.map(|peg| names.of(peg));
    html! {
        <li>
            <span class={call.is_folded.then_some("folded")} title={call_text(arguments, names)}
                data-size={arguments.n.to_string()} data-state={state_name(call.state)} aria-current={aria(call.is_running)}>
                <b>{ arguments.n }</b>
                { format!("{from}→{to}") }
            </span>
            if !call.callees.is_empty() {
                <ul>{ for call.callees.iter().map(|callee| node(callee, names)) }</ul>
            }
        </li>
    }
}
