//! A descent's variables beside its code, with a row for each level.

use super::code_frames;
use crate::palette::role_class;
use crate::pointing;
use anystep_model::PanelAction;
use anystep_model::view::{Argument, Trace, TraceRow};
use anystep_solver::Lang;
use anystep_words::code as words;
use yew::prelude::*;

/// These heights are in pixels, and match trace.css.
const ROW_HEIGHT: f32 = 17.0;
const FINDING_AND_HEADING: f32 = 37.0;

/// Shows as many levels as fit in a height.
pub fn view(
    trace: &Trace,
    height: Option<f32>,
    lang: Lang,
    onaction: &Callback<PanelAction>,
) -> Html {
    let room = height.map(|height| height - FINDING_AND_HEADING);
    let levels = code_frames::fit(&trace.levels, room, ROW_HEIGHT);
    html! {
        <div class="trace">
            <p class="finding">{ &trace.finding }</p>
            <table aria-label={words::VARIABLES.get(lang)}>
                <thead>
                    <tr>
                        for name in &trace.heading {
                            <th scope="col" class={name.role.map(role_class)}>{ &name.text }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    if let Some(level) = &levels.outermost {
                        { row(level, lang) }
                    }
                    if levels.left_out > 0 || levels.is_expanded {
                        <tr>
                            <td colspan="6">
                                <div class="left-out">{ code_frames::buttons(&levels, lang, onaction) }</div>
                            </td>
                        </tr>
                    }
                    for level in &levels.innermost {
                        { row(level, lang) }
                    }
                </tbody>
            </table>
        </div>
    }
}

fn row(level: &TraceRow, lang: Lang) -> Html {
    let cell =
        |value: &Argument| html! { <td class={value.role.map(role_class)}>{ &value.text }</td> };
    html! {
        <tr class={classes!("level", level.is_running.then_some("running"))}
            title={format!("m = {}", level.rest.brief(lang))} data-point={pointing::at_pieces(level.pieces)}>
            { for level.values.iter().map(cell) }
        </tr>
    }
}
