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
    // A list of moves has no calls.
    let by = model
        .solution()
        .own_moves()
        .is_none()
        .then(|| model.stepping().by);
    html! {
        <div class="toolbar">
            <Transport {lang} view={model.transport()} onaction={&handlers.transport} />
            <ModeButtons class="modes wide-only" {lang} {by} ontry={&handlers.try_it} ontransport={&handlers.transport} />
            <StepField {lang} view={field} is_shown={is_field_shown} onaction={&handlers.field} />
            <div class="openers">
                if is_page {
                    <DrawerButton class="wide-only" {lang} drawer={Drawer::Panels} {open} onopen={&handlers.drawer} />
                }
                <DrawerButton {lang} drawer={Drawer::Tools} {open} onopen={&handlers.drawer} />
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ModeButtonsProps {
    pub class: &'static str,
    pub lang: Lang,
    /// `None` if there are no calls to step by.
    pub by: Option<By>,
    pub ontry: Callback<()>,
    pub ontransport: Callback<TransportAction>,
}

/// These stand in the row where it has the width, and otherwise in the drawer.
#[component]
pub fn ModeButtons(props: &ModeButtonsProps) -> Html {
    let lang = props.lang;
    let by_call = |by| {
        let other = if by == By::Call { By::Move } else { By::Call };
        switch(
            stepping::BY_CALL.get(lang),
            stepping::BY_CALL_HELP.get(lang),
            by == By::Call,
            emits(&props.ontransport, TransportAction::SetBy(other)),
        )
    };
    html! {
        <div class={props.class}>
            <TextButton label={words::attempt::TRY.get(lang)} onpress={&props.ontry} />
            { props.by.map(by_call).unwrap_or_default() }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct DrawerButtonProps {
    #[prop_or_default]
    pub class: &'static str,
    pub lang: Lang,
    pub drawer: Drawer,
    pub open: Option<Drawer>,
    pub onopen: Callback<Option<Drawer>>,
}

#[component]
pub fn DrawerButton(props: &DrawerButtonProps) -> Html {
    let is_open = props.open == Some(props.drawer);
    let label = match props.drawer {
        Drawer::Panels => words::chooser::PANELS,
        Drawer::Tools => words::timeline::TOOLS,
    };
    html! {
        <button type="button" class={classes!("worded", "opener", props.class)} aria-expanded={is_open.to_string()}
            onclick={emits(&props.onopen, (!is_open).then_some(props.drawer))}>
            { label.get(props.lang) }
        </button>
    }
}
