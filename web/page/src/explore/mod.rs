//! The main view: choose a puzzle, and watch it.

mod changes;
mod choices;
mod costs;
mod drafts;
mod editor;
mod form;
mod idea;
mod inverse;
mod methods;
mod option_field;
mod positions;
mod restrictions;
mod setup;
pub mod visits;

pub use changes::carry_over;
pub use form::{PuzzleForm, PuzzleRequest, Trigger};
pub use restrictions::Restriction;

use crate::share::ShareDialog;
use crate::widgets::puzzle_link;
use anystep_model::{Action, TransportAction};
use anystep_player::{CHOOSER, PANEL_VIEWS, Player, Store};
use anystep_solver::{Family, Field, Fields, Lang, PegNames, Rules, Spec, Text, Towers};
use anystep_words::{explore as words, share::SHARE};
use inverse::StepFinder;
use methods::Methods;
use positions::Positions;
use setup::Setup;
use std::rc::Rc;
use yew::prelude::*;

/// The page's panels are taller than a widget's.
const CALL_ROWS: u32 = 8;

/// Each link's words, and its options.
const EXAMPLES: [(Text, &str); 6] = [
    (words::EXAMPLE_LEGEND, "n=64&step=2^63&panels=bits"),
    (words::EXAMPLE_HUGE, "n=10000&step=3^6000&panels=pegs"),
    (words::EXAMPLE_STONES, "puzzle=stones&n=7&step=3"),
    (words::EXAMPLE_TRY, "n=4&mode=try&panels=map"),
    (words::EXAMPLE_WRITE, "n=3&mode=write"),
    (words::EXAMPLE_PREDICT, "n=3&mode=predict"),
];

#[derive(Properties, PartialEq)]
pub struct ExploreProps {
    pub lang: Lang,
    pub store: Store,
    pub spec: Spec,
    pub names: PegNames,
    pub form: Rc<PuzzleForm>,
    pub has_own_moves: bool,
    pub is_shown: bool,
    pub restrictions: Vec<Restriction>,
    pub onunrestrict: Callback<Restriction>,
    /// The fields that choose a puzzle call this.
    pub onopen: Callback<PuzzleRequest>,
    /// Links to a puzzle call this.
    pub onfollow: Callback<Fields>,
    pub ondrawn: Callback<()>,
}

/// The start and the goal, of a puzzle that lets the reader choose them.
fn own_positions(spec: &Spec) -> Option<(Towers, Towers)> {
    let puzzle = spec
        .kind()
        .takes
        .contains(&Field::Start)
        .then(|| spec.puzzle())?;
    let Rules { start, goal, .. } = puzzle.rules();
    Some((start.towers()?.clone(), goal.towers()?.clone()))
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

    let positions = use_memo(spec.clone(), own_positions);
    let onlarger = use_memo(onopen.clone(), |onopen| {
        onopen.reform(|larger: Spec| PuzzleRequest::chosen(larger.fields()))
    });
    let has_methods = match kind.family {
        Family::Stones => true,
        Family::Towers => false,
    };
    html! {
        <div class="explore">
            <div class="setup">
                <Setup {lang} spec={spec.clone()} names={names.clone()} {form} {onopen} />
                <button type="button" class="share in-menu" onclick={open_share}>{ SHARE.get(lang) }</button>
            </div>
            { idea::introduction(kind, names, lang) }
            if props.has_own_moves {
                <p class="rule">
                    { words::OWN_MOVES.get(lang) }{ " " }
                    { puzzle_link(words::SHOW_SOLUTION.get(lang), spec.fields(), onfollow) }
                </p>
            }
            if !props.restrictions.is_empty() {
                <div class="limits">{ for props.restrictions.iter().map(|restriction| restriction.view(lang, &props.onunrestrict)) }</div>
            }
            if let Some((start, goal)) = (*positions).clone() {
                <Positions {lang} spec={spec.clone()} {start} {goal} names={names.clone()} {form} {onopen} />
            }
            <div class="player">
                <Player store={store.clone()} panel_views={&PANEL_VIEWS} chooser={&CHOOSER} call_rows={CALL_ROWS}
                    onlarger={(*onlarger).clone()} ondrawn={&props.ondrawn} />
            </div>
            if let Some((start, goal)) = (*positions).clone() {
                { costs::view(&start, &goal, names, lang) }
            }
            { idea::legend(spec, lang, onfollow) }
            <StepFinder {lang} store={store.clone()} spec={spec.clone()} names={names.clone()} />
            if has_methods {
                <Methods {lang} spec={spec.clone()} onopen={onfollow} />
            }
            <section class="examples">
                <h2>{ words::EXAMPLES.get(lang) }</h2>
                <ul>
                    for (label, query) in EXAMPLES {
                        <li>{ puzzle_link(label.get(lang), Fields::from_query(query), onfollow) }</li>
                    }
                </ul>
            </section>
            <ShareDialog {lang} store={store.clone()} is_open={*is_sharing} onclose={close_share} />
        </div>
    }
}
