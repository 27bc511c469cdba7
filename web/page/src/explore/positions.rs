//! Setting a start and a goal.

use super::Form;
use super::changes::{random_position, resize_position};
use super::costs::Costs;
use super::editor::Editor;
use super::option_field::OptionField;
use crate::widgets::Problem;
use anystep_model::inverse::{read_pegs, write_pegs};
use anystep_solver::view::PegNames;
use anystep_solver::{Field, Fields, Lang, Peg, Spec, State, Text, Towers};
use anystep_words::{explore as words, inverse::NAMED_PEGS_HELP};
use std::rc::Rc;
use yew::prelude::*;

const ERROR_ID: &str = "position-error";

#[derive(Properties, PartialEq)]
pub struct PositionsProps {
    pub lang: Lang,
    pub spec: Spec,
    pub names: PegNames,
    pub form: Rc<Form>,
    pub onopen: Callback<Fields>,
}

/// One of the two positions.
#[derive(Clone, PartialEq)]
struct Side {
    field: Field,
    label: Text,
    towers: Towers,
}

#[component]
pub fn Positions(props: &PositionsProps) -> Html {
    let PositionsProps {
        spec,
        names,
        form,
        onopen,
        ..
    } = props;
    let lang = props.lang;
    let puzzle = spec.puzzle();
    let (State::Towers(start), State::Towers(goal)) = (&puzzle.rules().start, &puzzle.rules().goal)
    else {
        return Html::default();
    };
    let start_side = Side {
        field: Field::Start,
        label: words::START,
        towers: start.clone(),
    };
    let goal_side = Side {
        field: Field::Goal,
        label: words::GOAL,
        towers: goal.clone(),
    };
    let puzzle = spec.kind().name;
    let help = if *names == PegNames::LETTERS {
        words::POSITIONS_HELP
    } else {
        NAMED_PEGS_HELP
    };
    html! {
        <section class="positions">
            <h2>{ words::POSITIONS.get(lang) }</h2>
            <p class="hint">{ help.get(lang) }</p>
            <div class="cards">
                <Card {lang} {puzzle} names={names.clone()} own={start_side.clone()} other={goal_side.clone()}
                    {form} {onopen} />
                <Card {lang} {puzzle} names={names.clone()} own={goal_side} other={start_side} {form} {onopen} />
            </div>
            <Costs {lang} names={names.clone()} start={start.clone()} goal={goal.clone()} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct CardProps {
    lang: Lang,
    puzzle: &'static str,
    names: PegNames,
    own: Side,
    other: Side,
    form: Rc<Form>,
    onopen: Callback<Fields>,
}

/// A typed position as the options spell it. `None` if it has something that is no peg's name.
fn in_letters(typed: &str, pegs: u8, names: &PegNames) -> Option<String> {
    if *names == PegNames::LETTERS {
        return Some(typed.to_owned());
    }
    let places = read_pegs(typed, pegs, names).ok()?;
    Some(places.into_iter().map(Peg::letter).collect())
}

#[component]
fn Card(props: &CardProps) -> Html {
    let lang = props.lang;
    let Side {
        field,
        label,
        ref towers,
    } = props.own;
    let disks = towers.disks();

    // The other position is cut short while this one is being typed, and must come back whole.
    let uncut_other = use_mut_ref(String::new);
    let other_letters = props.other.towers.letters();
    if !uncut_other.borrow().starts_with(&other_letters) {
        uncut_other.replace(other_letters.clone());
    }
    let other_field = props.other.field;
    let puzzle = props.puzzle;
    let onedit = props.onopen.reform(move |letters: String| {
        let fields = Fields::default()
            .with(Field::Puzzle, puzzle)
            .with(field, &letters);
        match Spec::parse(&fields) {
            Ok(spec) => fields.with(
                other_field,
                &resize_position(&uncut_other.borrow(), spec.n()),
            ),
            Err(_) => fields.with(other_field, &other_letters),
        }
    });

    // The options know only letters, so the author's names are read here.
    let names = &props.names;
    let pegs = towers.pegs();
    let misread = use_state_eq(|| None::<String>);
    let set_misread = misread.setter();
    use_effect_with((towers.clone(), names.clone()), move |_| {
        set_misread.set(None)
    });
    let ontype = {
        let names = names.clone();
        let misread = misread.clone();
        let onedit = onedit.clone();
        move |typed: String| match in_letters(&typed, pegs, &names) {
            Some(letters) => {
                misread.set(None);
                onedit.emit(letters);
            }
            None => misread.set(Some(typed)),
        }
    };
    let refused = misread.as_deref().or(props.form.refused_text(field));
    let message = match refused.map(|typed| read_pegs(typed, pegs, names)) {
        Some(Err(misreading)) if *names != PegNames::LETTERS => {
            Some(misreading.message(names, lang))
        }
        _ => props.form.message(lang, |wrong| wrong == field),
    };

    html! {
        <div class="card">
            <div class="line">
                <label for={field.name()}>{ label.get(lang) }</label>
                <OptionField {field} value={write_pegs(towers, names)} refused={refused.map(str::to_owned)}
                    error_id={ERROR_ID} oncommit={ontype} />
                <button type="button" disabled={disks == 0} onclick={onedit.reform(move |_| random_position(disks))}>
                    { words::RANDOM.get(lang) }<span class="unseen">{ " " }{ label.get(lang) }</span>
                </button>
            </div>
            <Problem id={ERROR_ID} {message} />
            <Editor {lang} towers={towers.clone()} names={names.clone()}
                onedit={onedit.reform(|towers: Towers| towers.letters())} />
        </div>
    }
}
