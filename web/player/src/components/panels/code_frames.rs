//! The open calls beside the code. Each carries the number of its line, marked as it is in the listing's gutter.

use crate::palette::tone_class;
use crate::pointing;
use anystep_model::view::{FrameRow, Frames};
use anystep_solver::Lang;
use anystep_words::{code as words, say};
use yew::prelude::*;

/// These heights are in pixels, and match code.css.
const TIGHT_ROW_HEIGHT: f32 = 28.0;
const ROOMY_ROW_HEIGHT: f32 = 34.0;
const ROOMY_FROM_HEIGHT: f32 = 150.0;
const LEFT_OUT_HEIGHT: f32 = 14.0;

/// Returns as many frames as fit in a height, or all of them until that has been measured.
pub fn fit(frames: &Frames, height: Option<f32>) -> Frames {
    let Some(height) = height else {
        return frames.clone();
    };
    let row_height = if height < ROOMY_FROM_HEIGHT {
        TIGHT_ROW_HEIGHT
    } else {
        ROOMY_ROW_HEIGHT
    };
    let fitted = frames.fitted((height / row_height) as usize);
    if fitted.left_out == 0 {
        return fitted;
    }
    frames.fitted(((height - LEFT_OUT_HEIGHT) / row_height) as usize)
}

pub fn view(frames: &Frames, lang: Lang) -> Html {
    html! {
        <ol aria-label={words::FRAMES.get(lang)}>
            if let Some(frame) = &frames.outermost {
                { row(frame, lang) }
            }
            if frames.left_out > 0 {
                <li class="left-out">{ say!(lang, words::LEFT_OUT, count = frames.left_out) }</li>
            }
            for frame in &frames.innermost {
                { row(frame, lang) }
            }
        </ol>
    }
}

fn row(frame: &FrameRow, lang: Lang) -> Html {
    let number = frame.line + 1;
    let class = if frame.is_running {
        "open-call running"
    } else {
        "open-call"
    };
    html! {
        <li {class} data-point={pointing::at_pieces(frame.pieces)}>
            <span class="at-line" role="img" aria-label={say!(lang, words::LINE, number)}>{ number }</span>
            if let Some(tone) = frame.tone {
                <span class={format!("frame-disk {}", tone_class(tone))} />
            }
            <code>{ &frame.call }</code>
            <span class="doing">{ &frame.doing }</span>
        </li>
    }
}
