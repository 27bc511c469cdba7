//! Asking which step a position is.

use super::editor::Editor;
use crate::session;
use crate::widgets::{Figure, Problem};
use anystep_model::inverse::{Answer, Misreading, locate, read_position, write_position};
use anystep_model::{Action, Model, TransportAction};
use anystep_player::Store;
use anystep_scene::{Picture, Size};
use anystep_solver::{Lang, Mode, PegNames, Spec, State, Step};
use anystep_words::{inverse as words, say};
use gloo::utils::document;
use std::rc::Rc;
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
pub struct InverseProps {
    pub lang: Lang,
    pub store: Store,
    pub spec: Spec,
    pub names: PegNames,
}

impl InverseProps {
    fn subject(&self) -> String {
        format!("{} {}", self.spec.fields().to_query(), self.names)
    }

    fn stored_text(&self) -> Option<String> {
        let stored = session::read(STORAGE_KEY)?;
        let (subject, text) = stored.split_once('\n')?;
        (subject == self.subject()).then(|| text.to_owned())
    }
}

/// The question begins afresh from the board whenever the section is opened, and whenever the puzzle or its names change.
#[component]
pub fn Inverse(props: &InverseProps) -> Html {
    let is_open = use_state_eq(|| props.stored_text().is_some());
    let ontoggle = {
        let is_open = is_open.clone();
        move |event: Event| {
            let details: Element = event.target_unchecked_into();
            is_open.set(details.has_attribute("open"));
        }
    };
    html! {
        <details class="inverse" open={*is_open} {ontoggle}>
            <summary>{ words::TITLE.get(props.lang) }</summary>
            if *is_open {
                <Finder key={props.subject()} ..props.clone() />
            }
        </details>
    }
}

/// What the reader has typed or arranged.
struct Question {
    text: AttrValue,
    /// The last position that could be read, which stays in the picture while the text is wrong.
    position: State,
    answer: Result<Answer, Misreading>,
}

impl Question {
    fn about(position: State, model: &Model) -> Question {
        Question {
            text: write_position(&position, model.peg_names()).into(),
            answer: Ok(locate(model.solution(), &position)),
            position,
        }
    }

    fn about_board(model: &Model) -> Question {
        let position = match model.position() {
            Some(frame) => frame.state.clone(),
            // The player reports that fault itself, and the question is about whatever its own picture shows.
            None => model.solution().rules().start.clone(),
        };
        Question::about(position, model)
    }

    fn retyped(&self, text: String, model: &Model) -> Question {
        match read_position(&text, &model.solution().rules().start, model.peg_names()) {
            Ok(position) => Question {
                text: text.into(),
                ..Question::about(position, model)
            },
            Err(misreading) => Question {
                text: text.into(),
                position: self.position.clone(),
                answer: Err(misreading),
            },
        }
    }

    fn stray_disk(&self) -> Option<u32> {
        match self.answer {
            Ok(Answer::Never(Some(stray))) => Some(stray.disk),
            _ => None,
        }
    }
}

#[component]
fn Finder(props: &InverseProps) -> Html {
    let lang = props.lang;
    let store = &props.store;
    let question = use_state(|| {
        let question = Question::about_board(&store.model());
        match props.stored_text() {
            Some(text) => question.retyped(text, &store.model()),
            None => question,
        }
    });
    use_effect_with(
        format!("{}\n{}", props.subject(), question.text),
        |stored| {
            session::write(STORAGE_KEY, Some(stored));
            || {
                session::write(STORAGE_KEY, None);
            }
        },
    );
    let redraw = use_force_update();

    let oninput = {
        let store = store.clone();
        let question = question.clone();
        move |event: InputEvent| {
            let field: HtmlInputElement = event.target_unchecked_into();
            let retyped = question.retyped(field.value(), &store.model());
            question.set(retyped);
        }
    };
    let onarrange = {
        let store = store.clone();
        let question = question.clone();
        Callback::from(move |position| {
            let arranged = Question::about(position, &store.model());
            question.set(arranged);
        })
    };
    let take_from_board = {
        let store = store.clone();
        let question = question.clone();
        move |_| {
            let taken = Question::about_board(&store.model());
            question.set(taken);
        }
    };
    let ongo = {
        let store = store.clone();
        Callback::from(move |step: Step| {
            show_step(&store, &step);
            // The range may be gone now.
            redraw.force_update();
        })
    };

    let help = match question.position {
        State::Towers(_) if props.names == PegNames::LETTERS => words::TOWERS_HELP,
        State::Towers(_) => words::NAMED_PEGS_HELP,
        State::Row(_) => words::ROW_HELP,
    };
    let misreading = question.answer.as_ref().err();
    html! {
        <div class="finder">
            <div>
                <p class="hint">{ help.get(lang) }</p>
                <div class="line wrap">
                    <label for={FIELD_ID}>{ words::POSITION.get(lang) }</label>
                    <input type="text" id={FIELD_ID} value={&question.text} {oninput}
                        autocomplete="off" autocapitalize="off" spellcheck="false"
                        aria-invalid={misreading.and(Some("true"))} aria-describedby={misreading.and(Some(ERROR_ID))} />
                    <button type="button" onclick={take_from_board}>{ words::FROM_BOARD.get(lang) }</button>
                </div>
                <Problem id={ERROR_ID} message={misreading.map(|misreading| misreading.message(&props.names, lang))} />
            </div>
            <div class={classes!("picture", misreading.and(Some("outdated")))}>
                { picture(&question, &props.names, lang, &onarrange) }
            </div>
            <div class="verdict" role="status">
                if let Ok(answer) = &question.answer {
                    { verdict(answer, &store.model(), lang, &ongo) }
                }
            </div>
        </div>
    }
}

fn picture(question: &Question, names: &PegNames, lang: Lang, onarrange: &Callback<State>) -> Html {
    match &question.position {
        State::Towers(towers) => html! {
            <Editor {lang} towers={towers.clone()} names={names.clone()} ringed={question.stray_disk()}
                onedit={onarrange.reform(State::Towers)} />
        },
        row @ State::Row(_) => {
            let scene = Rc::new(Picture::of(row).draw(ROW_SIZE));
            html! { <Figure {lang} state={row.clone()} {scene} size={ROW_SIZE} /> }
        }
    }
}

fn verdict(answer: &Answer, model: &Model, lang: Lang, ongo: &Callback<Step>) -> Html {
    match answer {
        Answer::Step(step) => {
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
        Answer::Never(stray) => html! {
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
