//! Shows the checker that the page asks for.

use crate::checker::CheckerContext;
use crate::judge::Judge;
use crate::review::Paste;
use anystep_common::address::{self, View};
use anystep_common::bridge::{AppProps, CheckersEvent, CheckersInput};
use anystep_common::widgets::plain_click;
use anystep_model::Surroundings;
use anystep_solver::Fields;
use anystep_words::paste::TO_PASTE;
use yew::prelude::*;

#[component]
pub fn Checkers(AppProps { input, onevent }: &AppProps<CheckersInput, CheckersEvent>) -> Html {
    let CheckersInput {
        view,
        lang,
        shade,
        reduces_motion,
        code,
        ..
    } = *input;
    // Once opened, a view stays mounted, so that a visit to another loses nothing.
    let visited = use_mut_ref(Vec::new);
    let mut visited = visited.borrow_mut();
    if !visited.contains(&view) {
        visited.push(view);
    }
    let checker = CheckerContext {
        surroundings: Surroundings {
            lang,
            shade,
            reduces_motion,
            ..Surroundings::default()
        },
        is_shown: view == View::Paste,
        code,
        oncode: use_callback(onevent.clone(), |code, onevent| {
            onevent.emit(CheckersEvent::SetCode(code))
        }),
        onopen: use_callback(onevent.clone(), |fields: Fields, onevent| {
            onevent.emit(CheckersEvent::Open(fields.into()))
        }),
    };
    html! {
        <>
            if visited.contains(&View::Paste) {
                <div hidden={view != View::Paste}>
                    <Paste checker={checker.clone()} form={input.assignment.clone()}
                        onassign={onevent.reform(CheckersEvent::Assign)} onview={onevent.reform(CheckersEvent::Show)} />
                </div>
            }
            if visited.contains(&View::Formats) {
                <div hidden={view != View::Formats}>
                    <p class="hint to-paste">
                        <a href={address::of_checker(View::Paste, input.assignment.fields())}
                            onclick={plain_click(onevent.reform(|()| CheckersEvent::Show(View::Paste)))}>
                            { TO_PASTE.get(lang) }
                        </a>
                    </p>
                    <Judge {checker} />
                </div>
            }
        </>
    }
}
