//! The open calls of a learner's function.

use crate::palette::role_class;
use anystep_diagnosis::function::Arguments;
use anystep_model::exercise::write::OpenFrame;
use anystep_solver::{Lang, PegNames, PegRole};
use anystep_words::{code as words, say};
use yew::prelude::*;

/// A longer list shows its outermost call and this many of the innermost.
const INNER_FRAMES: usize = 8;

/// A call as code, with each peg in the colour of its role.
pub fn call(arguments: Arguments, names: &PegNames) -> Html {
    html! {
        <code>
            { format!("hanoi({}", arguments.n) }
            for role in PegRole::ALL {
                { ", " }
                <span class={role_class(role)}>{ names.of(arguments.peg(role)) }</span>
            }
            { ")" }
        </code>
    }
}

pub fn view(frames: &[OpenFrame], names: &PegNames, lang: Lang) -> Html {
    let left_out = frames.len().saturating_sub(INNER_FRAMES + 1);
    let row = |frame: &OpenFrame| {
        html! {
            <li>
                { call(frame.arguments, names) }
                <span class="detail">{ say!(lang, words::LINE, number = frame.statement + 1) }</span>
            </li>
        }
    };
    html! {
        if let Some((outermost, inner)) = frames.split_first() {
            <ol class="run-frames" aria-label={words::FRAMES.get(lang)}>
                { row(outermost) }
                if left_out > 0 {
                    <li class="detail">{ say!(lang, words::LEFT_OUT, count = left_out as u32) }</li>
                }
                { for inner[left_out..].iter().map(row) }
            </ol>
        }
    }
}
