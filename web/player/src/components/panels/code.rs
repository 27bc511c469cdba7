//! The pseudo-code, with the line that runs.

use crate::components::aria;
use crate::pointing;
use anystep_model::view::{CodeView, labels};
use anystep_solver::Lang;
use anystep_words::{panel as words, say};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CodePanelProps {
    pub lang: Lang,
    pub view: CodeView,
}

#[component]
pub fn CodePanel(CodePanelProps { lang, view }: &CodePanelProps) -> Html {
    let status = match view.running {
        Some(task) => say!(*lang, words::RUNNING, call = labels::of_task(task, *lang)),
        None => words::NO_CALLS.get(*lang).to_owned(),
    };
    html! {
        <>
            <p class="help">{ status }</p>
            <ol class="code">
                for line in &view.lines {
                    <li aria-current={aria(line.is_running)} data-point={line.pieces.map(pointing::at_pieces)}>
                        { line.text }
                    </li>
                }
            </ol>
        </>
    }
}
