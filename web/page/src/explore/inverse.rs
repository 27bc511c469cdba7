//! Asking which step a position is.

use super::editor::PositionEditor;
use crate::session;
use crate::widgets::{board_figure, error_message};
use anystep_model::inverse::{
    ParsePositionError, StepLookup, format_position, locate, parse_position,
};
use anystep_model::{Action, Model, TransportAction};
use anystep_player::Store;
use anystep_scene::{Picture, Size};
use anystep_solver::{Lang, Mode, PegNames, Spec, State, Step};
use anystep_words::{inverse as words, say};
use gloo::utils::document;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

const FIELD_ID: &str = "inverse-position";
const ERROR_ID: &str = "inverse-error";
/// An open question, for a reload: what it is about, and on a second line its text.
const STORAGE_KEY: &str = "anystep.question";
const ROW_SIZE: Size = Size {
    width: 330.0,
    height: 110.0,
};

#[derive(Clone, Properties, PartialEq)]
pub struct StepFinderProps {
    pub lang: Lang,
    pub store: Store,
    pub spec: Spec,
    pub names: PegNames,
}

impl StepFinderProps {
    fn subject(&self) -> String {
        format!("{} {}", self.spec.fields().to_query(), self.names)
    }

    fn stored_text(&self) -> Option<String> {
        let stored = session::read(STORAGE_KEY)?;
        let (subject, text) = stored.split_once('\n')?;
        (subject == self.subject()).then(|| text.to_owned())
    }
}

/// The question begins afresh from the board whenever the section is opened. A change of puzzle keeps the reader's text.
#[component]
pub fn StepFinder(props: &StepFinderProps) -> Html {
    let is_open = use_state_eq(|| props.stored_text().is_some());
    let own_text = use_mut_ref(|| props.stored_text());
    let onedit = {
        let own_text = own_text.clone();
        move |text| *own_text.borrow_mut() = Some(text)
    };
    let ontoggle = {
        let is_open = is_open.clone();
        let own_text = own_text.clone();
        move |event: Event| {
            let details: Element = event.target_unchecked_into();
            if !details.has_attribute("open") {
                own_text.take();
            }
            is_open.set(details.has_attribute("open"));
        }
    };
    html! {
        <details class="inverse" open={*is_open} {ontoggle}>
            <summary>{ words::TITLE.get(props.lang) }</summary>
            if *is_open {
                <StepFinderForm key={props.subject()} finder={props.clone()}
                    first_text={own_text.borrow().clone()} {onedit} />
            }
        </details>
    }
}

/// What the reader has typed or arranged.
struct PositionQuery {
    text: AttrValue,
    /// The last position that could be read, which stays in the picture while the text is wrong.
    position: State,
    answer: Result<StepLookup, ParsePositionError>,
}

impl PositionQuery {
    fn about(position: State, model: &Model) -> PositionQuery {
        PositionQuery {
            text: format_position(&position, model.peg_names()).into(),
            answer: Ok(locate(model.solution(), &position)),
            position,
        }
    }

    fn about_board(model: &Model) -> PositionQuery {
        let position = match model.position() {
            Some(frame) => frame.state.clone(),
            // The player reports that fault itself, and the question is about whatever its own picture shows.
            None => model.solution().rules().start.clone(),
        };
        PositionQuery::about(position, model)
    }

    fn retyped(&self, text: String, model: &Model) -> PositionQuery {
        match parse_position(&text, &model.solution().rules().start, model.peg_names()) {
            Ok(position) => PositionQuery {
                text: text.into(),
                ..PositionQuery::about(position, model)
            },
            Err(error) => PositionQuery {
                text: text.into(),
                position: self.position.clone(),
                answer: Err(error),
            },
        }
    }

    fn stray_disk(&self) -> Option<u32> {
        match self.answer {
            Ok(StepLookup::Never(Some(stray))) => Some(stray.disk),
            _ => None,
        }
    }
}

#[derive(Properties, PartialEq)]
struct StepFinderFormProps {
    finder: StepFinderProps,
    /// Without it, the question is about the board.
    first_text: Option<String>,
    onedit: Callback<String>,
}

#[component]
fn StepFinderForm(form: &StepFinderFormProps) -> Html {
    let props = &form.finder;
    let lang = props.lang;
    let store = &props.store;
    let query = use_state(|| {
        let query = PositionQuery::about_board(&store.model());
        match form.first_text.clone() {
            Some(text) => query.retyped(text, &store.model()),
            None => query,
        }
    });
    use_effect_with(format!("{}\n{}", props.subject(), query.text), |stored| {
        session::write(STORAGE_KEY, Some(stored));
        || {
            session::write(STORAGE_KEY, None);
        }
    });
    let redraw = use_force_update();

    let ask = {
        let query = query.clone();
        let onedit = form.onedit.clone();
        Callback::from(move |asked: PositionQuery| {
            onedit.emit(asked.text.to_string());
            query.set(asked);
        })
    };
    let oninput = {
        let store = store.clone();
        let query = query.clone();
        ask.reform(move |event: InputEvent| {
            let field: HtmlInputElement = event.target_unchecked_into();
            query.retyped(field.value(), &store.model())
        })
    };
    let onarrange = {
        let store = store.clone();
        ask.reform(move |position| PositionQuery::about(position, &store.model()))
    };
    let take_from_board = {
        let store = store.clone();
        ask.reform(move |_| PositionQuery::about_board(&store.model()))
    };
    let ongo = {
        let store = store.clone();
        Callback::from(move |step: Step| {
            show_step(&store, &step);
            // The range may be gone now.
            redraw.force_update();
        })
    };

    let help = match query.position {
        State::Towers(_) if props.names == PegNames::LETTERS => words::TOWERS_HELP,
        State::Towers(_) => words::NAMED_PEGS_HELP,
        State::Row(_) => words::ROW_HELP,
    };
    let error = query.answer.as_ref().err();
    html! {
        <div class="finder">
            <div>
                <p class="hint">{ help.get(lang) }</p>
                <div class="line wrap">
                    <label for={FIELD_ID}>{ words::POSITION.get(lang) }</label>
                    <input type="text" id={FIELD_ID} value={&query.text} {oninput}
                        autocomplete="off" autocapitalize="off" spellcheck="false"
                        aria-invalid={error.and(Some("true"))} aria-describedby={error.and(Some(ERROR_ID))} />
                    <button type="button" onclick={take_from_board}>{ words::FROM_BOARD.get(lang) }</button>
                </div>
                { error_message(ERROR_ID, error.map(|error| error.message(&props.names, lang)).as_deref()) }
            </div>
            <div class={classes!("picture", error.and(Some("outdated")))}>
                { picture(&query, &props.names, lang, &onarrange) }
            </div>
            <div class="verdict" role="status">
                if let Ok(answer) = &query.answer {
                    { verdict(answer, &store.model(), lang, &ongo) }
                }
            </div>
        </div>
    }
}

fn picture(
    query: &PositionQuery,
    names: &PegNames,
    lang: Lang,
    onarrange: &Callback<State>,
) -> Html {
    match &query.position {
        State::Towers(towers) => html! {
            <PositionEditor {lang} towers={towers.clone()} names={names.clone()} ringed={query.stray_disk()}
                onedit={onarrange.reform(State::Towers)} />
        },
        row @ State::Row(_) => {
            let scene = Picture::of(row).draw(ROW_SIZE);
            board_figure(scene, ROW_SIZE, row, names, lang)
        }
    }
}

fn verdict(answer: &StepLookup, model: &Model, lang: Lang, ongo: &Callback<Step>) -> Html {
    match answer {
        StepLookup::Step(step) => {
            let can_reach = model.can_reach(step);
            let label = if can_reach {
                words::GO
            } else {
                words::GO_OUTSIDE
            };
            let target = step.clone();
            html! {
                <>
                    <p>
                        <b>{ say!(lang, words::FOUND, step = step.brief(lang)) }</b>
                        if !can_reach {
                            { " " }{ words::OUTSIDE_RANGE.get(lang) }
                        }
                    </p>
                    <button type="button" onclick={ongo.reform(move |_| target.clone())}>{ label.get(lang) }</button>
                </>
            }
        }
        StepLookup::Never(stray) => html! {
            <p>
                <b>{ words::NEVER.get(lang) }</b>
                if let Some(stray) = stray {
                    { " " }{ stray.message(model.peg_names(), lang) }
                }
            </p>
        },
    }
}

/// Pauses at a step, with the board in sight.
fn show_step(store: &Store, step: &Step) {
    // An attempt would begin again at that step, but while the reader watches it is kept.
    store.dispatch(Action::SetMode(Mode::Watch));
    let action = store.model().action_to_reach(step);
    store.dispatch(action);
    store.dispatch(Action::Transport(TransportAction::Pause));
    if let Ok(Some(player)) = document().query_selector(".anystep")
        && player.get_bounding_client_rect().top() < 0.0
    {
        player.scroll_into_view();
    }
}
