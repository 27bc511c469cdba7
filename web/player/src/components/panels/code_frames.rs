//! The open calls beside the code. Those that have no room are behind a button.

use crate::handlers::emits;
use crate::palette::{role_class, tone_class};
use crate::pointing;
use anystep_model::PanelAction;
use anystep_model::view::{CallText, FrameRow, Frames};
use anystep_solver::Lang;
use anystep_words::{code as words, say};
use yew::prelude::*;

/// These heights are in pixels, and match frames.css.
pub const ROW_HEIGHT: f32 = 32.0;
const LEFT_OUT_HEIGHT: f32 = 26.0;

/// Returns as many frames as fit in a height, or all of them until that has been measured. Once the reader has asked
/// for more, the list scrolls instead.
pub fn fit<Row: Clone>(frames: &Frames<Row>, height: Option<f32>, row_height: f32) -> Frames<Row> {
    let Some(height) = height.filter(|_| !frames.is_expanded) else {
        return frames.clone();
    };
    let fitted = frames.fitted((height / row_height) as usize);
    if fitted.left_out == 0 {
        return fitted;
    }
    frames.fitted(((height - LEFT_OUT_HEIGHT) / row_height) as usize)
}

pub fn view(frames: &Frames, lang: Lang, onaction: &Callback<PanelAction>) -> Html {
    html! {
        <ol aria-label={words::FRAMES.get(lang)}>
            if let Some(frame) = &frames.outermost {
                { row(frame, lang) }
            }
            if frames.left_out > 0 || frames.is_expanded {
                <li class="left-out">{ buttons(frames, lang, onaction) }</li>
            }
            for frame in &frames.innermost {
                { row(frame, lang) }
            }
        </ol>
    }
}

/// The first button turns into "Show fewer" when it has opened the last call, so that it keeps the focus.
pub fn buttons<Row>(frames: &Frames<Row>, lang: Lang, onaction: &Callback<PanelAction>) -> Html {
    let button = |label: String, action| {
        html! { <button type="button" onclick={emits(onaction, action)}>{ label }</button> }
    };
    let fewer = || button(words::FEWER.get(lang).to_owned(), PanelAction::FewerFrames);
    let first = match frames.left_out {
        0 => fewer(),
        count => button(
            say!(lang, words::LEFT_OUT, count = count),
            PanelAction::MoreFrames,
        ),
    };
    html! {
        <>
            { first }
            if frames.left_out > 0 && frames.is_expanded {
                { fewer() }
            }
        </>
    }
}

fn row(frame: &FrameRow, lang: Lang) -> Html {
    let class = if frame.is_running {
        "open-call running"
    } else {
        "open-call"
    };
    html! {
        <li {class} data-point={pointing::at_pieces(frame.pieces)}>
            if let Some(tone) = frame.tone {
                <span class={format!("frame-disk {}", tone_class(tone))} />
            }
            <code>{ call(&frame.call) }</code>
            <span class="at-line">{ say!(lang, words::LINE, number = frame.line + 1) }</span>
            <span class="doing">{ &frame.doing }</span>
        </li>
    }
}

fn call(text: &CallText) -> Html {
    html! {
        for run in text.runs() {
            if let Some(role) = run.role {
                <span class={role_class(role)}>{ run.text }</span>
            } else {
                { run.text }
            }
        }
    }
}
