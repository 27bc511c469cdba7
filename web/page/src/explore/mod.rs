//! The main view: choose a puzzle, and watch it.

mod changes;
mod costs;
mod editor;
mod form;
mod idea;
mod inverse;
mod methods;
mod option_field;
mod positions;
mod setup;

pub use changes::carry_over;
pub use form::Form;

use crate::share::Share;
use crate::widgets::PuzzleLink;
use anystep_model::{Action, TransportAction};
use anystep_player::{PANEL_VIEWS, Player, Store, heights};
use anystep_solver::view::PegNames;
use anystep_solver::{Family, Field, Fields, Lang, Spec, Text};
use anystep_words::{explore as words, share::SHARE};
use inverse::Inverse;
use methods::Methods;
use positions::Positions;
use setup::Setup;
use std::rc::Rc;
use yew::prelude::*;

/// The page's panels are taller than a widget's.
const CALL_ROWS: u32 = 8;

/// Each link's words, and its options.
const EXAMPLES: [(Text, &str); 4] = [
    (words::EXAMPLE_LEGEND, "n=64&step=2^63&panels=bits"),
    (words::EXAMPLE_HUGE, "n=10000&step=3^6000&panels=pegs"),
    (words::EXAMPLE_STONES, "puzzle=stones&n=7&step=3"),
    (words::EXAMPLE_TRY, "n=4&mode=try&panels=map"),
];

#[derive(Properties, PartialEq)]
pub struct ExploreProps {
    pub lang: Lang,
    pub store: Store,
    pub spec: Spec,
    pub names: PegNames,
    pub form: Rc<Form>,
    pub has_own_moves: bool,
    pub is_shown: bool,
    pub onopen: Callback<Fields>,
    /// Like `onopen`, with a new entry in the history.
    pub onfollow: Callback<Fields>,
    pub ondrawn: Callback<()>,
}

#[component]
pub fn Explore(props: &ExploreProps) -> Html {
    let ExploreProps {
        store,
        spec,
        names,
        form,
        onopen,
        onfollow,
        ..
    } = props;
    let lang = props.lang;
    let kind = spec.kind();

    let is_sharing = use_state_eq(|| false);
    let close_share = is_sharing.setter().to_callback().reform(|()| false);
    let open_share = {
        let store = store.clone();
        let is_sharing = is_sharing.clone();
        move |_| {
            store.dispatch(Action::Transport(TransportAction::Pause));
            is_sharing.set(true);
        }
    };
    {
        // The Back button can leave the dialog's puzzle or step, or the whole view.
        let close_share = close_share.clone();
        use_effect_with((props.is_shown, spec.clone(), form.clone()), move |_| {
            close_share.emit(())
        });
    }

    let has_methods = match kind.family {
        Family::Stones => true,
        Family::Towers => false,
    };
    html! {
        <>
            <div class="setup">
                <Setup {lang} spec={spec.clone()} names={names.clone()} {form} {onopen} />
                <button type="button" class="share" onclick={open_share}>{ SHARE.get(lang) }</button>
            </div>
            { idea::introduction(kind, names, lang) }
            if props.has_own_moves {
                <p class="rule">
                    { words::OWN_MOVES.get(lang) }{ " " }
                    <PuzzleLink label={words::SHOW_SOLUTION.get(lang)} fields={spec.fields()} onopen={onfollow} />
                </p>
            }
            <div class="player" data-tall={heights::is_tall(spec.n()).then_some("")}>
                <Player store={store.clone()} panel_views={&PANEL_VIEWS} has_chooser=true call_rows={CALL_ROWS}
                    ondrawn={&props.ondrawn} />
            </div>
            { idea::legend(spec, lang, onfollow) }
            <Inverse {lang} store={store.clone()} spec={spec.clone()} names={names.clone()} />
            if kind.takes.contains(&Field::Start) {
                <Positions {lang} spec={spec.clone()} names={names.clone()} {form} {onopen} />
            }
            if has_methods {
                <Methods {lang} spec={spec.clone()} onopen={onfollow} />
            }
            <section class="examples">
                <h2>{ words::EXAMPLES.get(lang) }</h2>
                <ul>
                    for (label, query) in EXAMPLES {
                        <li><PuzzleLink label={label.get(lang)} fields={Fields::from_query(query)} onopen={onfollow} /></li>
                    }
                </ul>
            </section>
            <Share {lang} store={store.clone()} is_open={*is_sharing} onclose={close_share} />
        </>
    }
}
