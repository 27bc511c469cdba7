//! Setting a start and a goal by hand.

use super::PartProps;
use super::setup::TextField;
use crate::widgets::{error, figure};
use crate::words;
use anystep_player::pointer_at;
use anystep_scene::{Picture, Point, Size};
use anystep_solver::{Field, Fields, Lang, Peg, State, Step, Text, Towers, detours};
use web_sys::Element;
use yew::prelude::*;

const SIZE: Size = Size {
    width: 330.0,
    height: 190.0,
};

pub fn random_letters(disks: u32) -> String {
    (0..disks)
        .map(|_| Peg((js_sys::Math::random() * 3.0) as u8).letter())
        .collect()
}

/// Without its largest disks, or with more on a random peg.
pub fn resized(letters: &str, disks: u32) -> String {
    letters
        .chars()
        .chain(random_letters(disks).chars())
        .take(disks as usize)
        .collect()
}

#[derive(Properties, PartialEq)]
struct EditorProps {
    lang: Lang,
    towers: Towers,
    onedit: Callback<String>,
}

/// Any disk can be dragged to any peg, and finds its place there by size. A tap sends it to the next peg.
#[component]
fn Editor(props: &EditorProps) -> Html {
    let node = use_node_ref();
    let dragged = use_state(|| None::<(u32, Point, Point)>);
    let state = State::Towers(props.towers.clone());
    let onpointer = {
        let (node, dragged, state, onedit) = (
            node.clone(),
            dragged.clone(),
            state.clone(),
            props.onedit.clone(),
        );
        let respond = move |event: PointerEvent| {
            let element = node.cast::<Element>()?;
            let (point, scene) = (pointer_at(&event, &element, SIZE.width), || {
                Picture::of(&state).draw(SIZE)
            });
            if event.type_() == "pointerdown" {
                dragged.set(Some((scene().disk_at(point)?, point, point)));
                return element.set_pointer_capture(event.pointer_id()).ok();
            }
            let (disk, origin, _) = (*dragged)?;
            dragged.set((event.type_() == "pointermove").then_some((disk, origin, point)));
            let mut towers = state
                .towers()
                .filter(|_| event.type_() == "pointerup")?
                .clone();
            let is_tap = origin.distance(point) < 6.0;
            let peg = if is_tap {
                (towers.peg_of(disk)?.0 + 1) % towers.pegs()
            } else {
                scene().spot_at(point)? as u8
            };
            towers.place(disk, Peg(peg));
            onedit.emit(towers.letters());
            Some(())
        };
        Callback::from(move |event| _ = respond(event))
    };
    let mut scene = Picture::of(&state).draw(SIZE);
    dragged
        .into_iter()
        .for_each(|(disk, _, point)| scene.drag_disk(disk, point));
    html! {
        <div class="editor" ref={node} onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer}
            onpointercancel={&onpointer}>
            {figure(&state, &scene, SIZE, props.lang)}
        </div>
    }
}

fn costs(start: &Towers, goal: &Towers, lang: Lang) -> Html {
    let Some(ways) = detours(start, goal) else {
        return html! { <p>{words::SAME_POSITION.get(lang)}</p> };
    };
    let row = |label: Text, moves: &Step, is_taken: bool| {
        html! {
            <li class={is_taken.then_some("taken")}>
                {label.fill(lang, &[&ways.disk, &ways.from, &ways.to, &ways.from.third(ways.to)])}
                <b>{if moves.bits() == 1 { words::ONE_MOVE } else { words::MOVES }.fill(lang, &[&moves.brief(lang)])}</b>
                if is_taken { <span class="badge">{words::SHORTEST.get(lang)}</span> }
            </li>
        }
    };
    let is_once = ways.once <= ways.twice;
    html! { <ul class="costs">{row(words::ONCE, &ways.once, is_once)}{row(words::TWICE, &ways.twice, !is_once)}</ul> }
}

#[component]
pub fn Positions(props: &PartProps) -> Html {
    let (lang, puzzle, disks) = (props.lang, props.spec.puzzle(), props.spec.n());
    // A position that was cut short while the other was being typed comes back whole.
    let longest = use_mut_ref(Fields::default);
    let (Some(start), Some(goal)) = (puzzle.rules().start.towers(), puzzle.rules().goal.towers())
    else {
        return Html::default();
    };
    let current = props
        .spec
        .fields()
        .without(Field::N)
        .with(Field::Start, &start.letters())
        .with(Field::Goal, &goal.letters());
    let side = |field: Field, other: Field, label: Text, towers: &Towers| {
        let (current, props_form) = (current.clone(), props.form.clone());
        let shown = current.get(other).unwrap_or_default();
        let whole = longest
            .borrow()
            .get(other)
            .filter(|whole| whole.starts_with(shown))
            .unwrap_or(shown)
            .to_owned();
        longest.borrow_mut().set(other, Some(&whole));
        let onedit = props.onopen.reform(move |letters: String| {
            // A longer or shorter position takes the other one along.
            let alone = current.clone().without(other).with(field, &letters);
            match anystep_solver::Spec::parse(&alone) {
                Ok(spec) => alone.with(other, &resized(&whole, spec.n())),
                Err(_) => current.clone().with(field, &letters),
            }
        });
        html! {
            <div class="card">
                <div class="line">
                    <label for={field.name()}>{label.get(lang)}</label>
                    <TextField {field} value={towers.letters()} form={props_form} error_id="position-error" oncommit={&onedit}/>
                    <button type="button" disabled={disks == 0} onclick={onedit.reform(move |_| random_letters(disks))}>
                        {words::RANDOM.get(lang)}<span class="unseen">{" "}{label.get(lang)}</span>
                    </button>
                </div>
                {error("position-error", props.form.message(lang, |wrong| wrong == field))}
                <Editor {lang} towers={towers.clone()} {onedit}/>
            </div>
        }
    };
    html! {
        <section class="positions">
            <h2>{words::POSITIONS.get(lang)}</h2>
            <p class="hint">{words::POSITIONS_HELP.get(lang)}</p>
            <div class="cards">
                {side(Field::Start, Field::Goal, words::START, start)}
                {side(Field::Goal, Field::Start, words::GOAL, goal)}
            </div>
            {costs(start, goal, lang)}
        </section>
    }
}
