//! The row under the slider: Play, and the buttons that lead to everything else.

use super::buttons::{TextButton, switch};
use super::drawer::Drawer;
use super::step_field::StepField;
use super::transport::Transport;
use crate::handlers::{Handlers, emits};
use anystep_model::{Model, TransportAction};
use anystep_solver::{By, Lang};
use anystep_words::{self as words, stepping};
use yew::prelude::*;

/// `is_page` leaves out the step field until it is wanted, and adds the button for the panels.
pub(super) fn view(
    model: &Model,
    is_page: bool,
    open: Option<Drawer>,
    handlers: &Handlers,
) -> Html {
    let lang = model.lang();
    let field = model.step_field();
    let is_field_shown = !is_page || field.is_needed || open == Some(Drawer::Tools);
    html! {
        <div class="toolbar">
            <Transport {lang} view={model.transport()} onaction={&handlers.transport} />
            { mode_buttons("modes wide-only", model, &handlers.try_it, &handlers.transport) }
            <StepField {lang} view={field} is_shown={is_field_shown} onaction={&handlers.field} />
            <div class="openers">
                if is_page {
                    { drawer_button(Drawer::Panels, open, Some("wide-only"), lang, handlers) }
                }
                { drawer_button(Drawer::Tools, open, None, lang, handlers) }
            </div>
        </div>
    }
}

/// These stand in the row where it has the width, and otherwise in the drawer.
pub(super) fn mode_buttons(
    class: &'static str,
    model: &Model,
    ontry: &Callback<()>,
    ontransport: &Callback<TransportAction>,
) -> Html {
    let lang = model.lang();
    let is_by_call = model.stepping().by == By::Call;
    let other = if is_by_call { By::Move } else { By::Call };
    html! {
        <div {class}>
            <TextButton label={words::attempt::TRY.get(lang)} onpress={ontry} />
            // A list of moves has no calls.
            if model.solution().own_moves().is_none() {
                { switch(
                    stepping::BY_CALL.get(lang),
                    stepping::BY_CALL_HELP.get(lang),
                    is_by_call,
                    emits(ontransport, TransportAction::SetBy(other)),
                ) }
            }
        </div>
    }
}

pub(super) fn drawer_button(
    drawer: Drawer,
    open: Option<Drawer>,
    class: Option<&'static str>,
    lang: Lang,
    handlers: &Handlers,
) -> Html {
    let is_open = open == Some(drawer);
    let label = match drawer {
        Drawer::Panels => words::chooser::PANELS,
        Drawer::Tools => words::timeline::TOOLS,
    };
    html! {
        <button type="button" class={classes!("worded", "opener", class)} aria-expanded={is_open.to_string()}
            onclick={emits(&handlers.drawer, (!is_open).then_some(drawer))}>
            { label.get(lang) }
        </button>
    }
}
