//! The reader's own run in the player, beside its text.

use super::lines::OutputLines;
use super::work::SharedReview;
use anystep_judge::review::{self, Puzzle, Run, Verdict};
use anystep_model::{Action, Model, Surroundings, TransportAction};
use anystep_player::{Player, Store};
use anystep_solver::{Field, Fields, PegNames, Step, WrittenMove};
use anystep_words::{paste as words, say};
use std::rc::Rc;
use yew::prelude::*;

/// The player holds its moves in memory, and replays them once before it shows anything. This many solve 21 disks.
const MOST_PLAYED: u32 = 1 << 21;

#[derive(Properties, PartialEq)]
pub struct RunPlayerProps {
    pub surroundings: Surroundings,
    pub is_shown: bool,
    pub review: SharedReview,
    /// The index of the run within the review.
    pub index: usize,
}

/// The options of the puzzle that a run plays.
pub fn puzzle_fields(run: &Run) -> Fields {
    let mut fields = Fields::default().with(Field::N, &run.n.to_string());
    match &run.puzzle {
        Puzzle::Towers { target, .. } => fields.set(Field::To, Some(&target.to_string())),
        Puzzle::Stones { name } => fields.set(Field::Puzzle, Some(name)),
    }
    let names = run.peg_names();
    if names != PegNames::LETTERS {
        fields.set(Field::Labels, Some(&names.to_string()));
    }
    fields
}

/// How many moves come before the first illegal one.
fn legal_count(run: &Run) -> u32 {
    run.illegal
        .map_or(run.move_count(), |illegal| illegal.spot.number - 1)
}

/// The first wrong move, made if it can be. A run that only stops too soon opens at its end.
fn opening_step(run: &Run) -> u32 {
    match (run.first_fault(), run.verdict) {
        (Some(wrong), _) => wrong.number.min(legal_count(run)),
        (None, Verdict::Right | Verdict::Flawed) => 0,
        (None, _) => legal_count(run),
    }
}

/// `None` if the run is too long to be played.
fn model_of(run: &Run, surroundings: Surroundings) -> Option<Model> {
    let legal = legal_count(run);
    if legal > MOST_PLAYED {
        return None;
    }
    let written = |printed| match printed {
        review::Action::Disk { from, to, .. } => Some(WrittenMove::Disk {
            disk: None,
            from,
            to,
        }),
        review::Action::Pair { from, .. } => Some(WrittenMove::Pair {
            from: from.into(),
            to: None,
        }),
        review::Action::Jump => None,
    };
    let moves = run.moves().take(legal as usize + 1).map_while(written);
    let fields = puzzle_fields(run).with(Field::Step, &opening_step(run).to_string());
    Some(Model::with_moves(&fields, surroundings, moves.collect()))
}

#[component]
pub fn RunPlayer(props: &RunPlayerProps) -> Html {
    let RunPlayerProps {
        surroundings,
        is_shown,
        index,
        ..
    } = *props;
    let lang = surroundings.lang;
    let store = use_memo((props.review.clone(), index), |(review, index)| {
        model_of(review.0.runs.get(*index)?, surroundings).map(Store::new)
    });
    use_effect_with(
        ((*store).clone(), surroundings, is_shown),
        move |(store, ..)| {
            if let Some(store) = store {
                store.dispatch(Action::Surround(surroundings));
                if !is_shown {
                    store.dispatch(Action::Transport(TransportAction::Pause));
                }
            }
        },
    );

    // The step is read from the store, so that it cannot be another run's. This only asks for a new drawing.
    let drawn_step = use_state_eq(|| None::<Step>);
    let ondrawn = use_callback(
        ((*store).clone(), drawn_step.setter()),
        |(), (store, drawn_step)| {
            drawn_step.set(store.as_ref().map(|store| store.model().step().clone()));
        },
    );
    let Some(run) = props.review.0.runs.get(index) else {
        return Html::default();
    };
    let onchoose = (*store).clone().map(|store| {
        let legal = legal_count(run);
        Callback::from(move |number: u32| {
            let step = Step::from(number.min(legal));
            store.dispatch(Action::Transport(TransportAction::GoTo(step.into())));
        })
    });
    let step = (*store)
        .as_ref()
        .and_then(|store| store.model().step().to_u32());
    html! {
        <section class="watch">
            <h2>{ words::WATCH.get(lang) }</h2>
            <div class="beside">
                if let Some(player) = (*store).clone() {
                    // A player keeps one store for life.
                    <div class="own-run" key={Rc::as_ptr(&store).addr()}><Player store={player} {ondrawn} /></div>
                } else {
                    <p class="hint">{ say!(lang, words::TOO_LONG_TO_PLAY, count = MOST_PLAYED) }</p>
                }
                <OutputLines key="lines" {lang} review={props.review.clone()} {index} step={step.unwrap_or(opening_step(run))} {onchoose} />
            </div>
        </section>
    }
}
