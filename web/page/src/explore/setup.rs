//! The fields that choose a puzzle.

use super::PartProps;
use super::positions::{random_letters, resized};
use crate::widgets::error;
use crate::words;
use anystep_player::input_value;
use anystep_player::view::option;
use anystep_solver::{CATALOGUE, Error, Family, Field, Fields, Kind, Lang, Options, Spec};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// Long enough to type the next digit.
const TYPING_MILLIS: u32 = 700;

/// What the reader asked for, right or wrong.
#[derive(Default, PartialEq)]
pub struct Form {
    typed: Fields,
    pub errors: Vec<Error>,
}

impl Form {
    pub fn new(fields: &Fields) -> Form {
        let (_, mut errors) = Options::salvage(fields);
        errors.retain(|error| error.field.is_some_and(Field::shapes_puzzle));
        Form {
            typed: fields.clone(),
            errors,
        }
    }

    /// What was typed, if that is wrong, and otherwise the puzzle's own value.
    pub fn text(&self, field: Field, value: String) -> String {
        self.typed
            .get(field)
            .filter(|_| self.has_error(field))
            .map_or(value, str::to_owned)
    }

    fn has_error(&self, field: Field) -> bool {
        self.errors.iter().any(|error| error.field == Some(field))
    }

    pub fn message(&self, lang: Lang, is_mine: impl Fn(Field) -> bool) -> Option<String> {
        self.errors
            .iter()
            .find(|error| error.field.is_some_and(&is_mine))
            .map(|error| error.message(lang))
    }
}

#[derive(Properties, PartialEq)]
pub struct TextProps {
    pub field: Field,
    pub value: String,
    pub form: std::rc::Rc<Form>,
    pub error_id: &'static str,
    pub oncommit: Callback<String>,
}

/// A field that takes effect on Enter, on leaving it, or after a pause in typing.
#[component]
pub fn TextField(props: &TextProps) -> Html {
    let (draft, timer) = (use_state(|| None::<String>), use_mut_ref(|| None));
    let (setter, oncommit, pending) = (draft.setter(), props.oncommit.clone(), timer.clone());
    let oninput = move |event: InputEvent| {
        let (text, oncommit) = (input_value(&event), oncommit.clone());
        setter.set(Some(text.clone()));
        pending.replace(
            (!text.trim().is_empty())
                .then(|| Timeout::new(TYPING_MILLIS, move || oncommit.emit(text))),
        );
    };
    let (setter, oncommit) = (draft.setter(), props.oncommit.clone());
    let onchange = move |event: Event| {
        timer.take();
        setter.set(None);
        Some(input_value(&event))
            .filter(|text| !text.trim().is_empty())
            .into_iter()
            .for_each(|text| oncommit.emit(text));
    };
    let setter = draft.setter();
    let is_wrong = props.form.has_error(props.field);
    html! {
        <input type="text" name={props.field.name()} id={props.field.name()} {oninput} {onchange}
            onblur={move |_| setter.set(None)}
            value={(*draft).clone().unwrap_or_else(|| props.form.text(props.field, props.value.clone()))}
            inputmode={(props.field == Field::N).then_some("numeric")} autocomplete="off" spellcheck="false"
            aria-invalid={is_wrong.then_some("true")} aria-describedby={is_wrong.then_some(props.error_id)}/>
    }
}

/// Another puzzle, at the nearest size that it can have.
pub fn switched(spec: &Spec, kind: &Kind) -> Fields {
    let sizes = kind.family.sizes();
    let n = spec.n().clamp(sizes.first, sizes.last);
    let mut fields = Fields::default()
        .with(Field::Puzzle, kind.name)
        .with(Field::N, &n.to_string());
    for &field in kind.takes {
        let is_position = matches!(field, Field::Start | Field::Goal);
        fields.set(
            field,
            is_position
                .then(|| random_letters(n))
                .as_deref()
                .or(spec.fields().get(field)),
        );
    }
    fields
}

fn with_size(spec: &Spec, typed: &str) -> Fields {
    let mut fields = spec.fields().with(Field::N, typed);
    if let Ok(sized) = Spec::parse(&fields.clone().without(Field::Start).without(Field::Goal)) {
        for field in [Field::Start, Field::Goal] {
            fields.set(
                field,
                fields
                    .get(field)
                    .map(|letters| resized(letters, sized.n()))
                    .as_deref(),
            );
        }
    }
    fields
}

#[component]
pub fn Setup(props: &PartProps) -> Html {
    let (lang, kind, n) = (props.lang, props.spec.kind(), props.spec.n());
    let spec = props.spec.clone();
    let onpuzzle = props.onopen.reform(move |event: Event| {
        switched(
            &spec,
            CATALOGUE
                .iter()
                .find(|kind| kind.name == input_value(&event))
                .unwrap_or(&kind),
        )
    });
    let group = |family: Family| {
        let item = |item: &'static Kind| {
            option(
                item.name.into(),
                item.about().title.get(lang).into(),
                item == kind,
            )
        };
        html! { <optgroup label={family.title().get(lang)}>{for family.kinds().map(item)}</optgroup> }
    };
    let spec = props.spec.clone();
    let onsize = props
        .onopen
        .reform(move |typed: String| with_size(&spec, &typed));
    let stepper = |sign: &'static str, label: anystep_solver::Text, size: u32| {
        let is_possible = kind.family.sizes().contains(size);
        html! {
            <button type="button" aria-label={label.get(lang)} aria-disabled={(!is_possible).then_some("true")}
                onclick={is_possible.then(|| onsize.reform(move |_| size.to_string()))}>{sign}</button>
        }
    };
    let choice = |field: Field, label: anystep_solver::Text, values: &[&str], default: &str| {
        let fields = props.spec.fields();
        let chosen = fields.get(field).unwrap_or(default).to_owned();
        let onchange = props
            .onopen
            .reform(move |event: Event| fields.clone().with(field, &input_value(&event)));
        html! {
            if kind.takes.contains(&field) {
                <div class="choice">
                    <label for={field.name()}>{label.get(lang)}</label>
                    <select id={field.name()} {onchange}>
                        {for values.iter().map(|&value| option(value.into(), value.into(), value == chosen))}
                    </select>
                </div>
            }
        }
    };
    let has_own_field =
        |field| matches!(field, Field::Start | Field::Goal) && kind.takes.contains(&field);
    html! { <>
        <div class="choice puzzle">
            <label for="puzzle">{words::PUZZLE.get(lang)}</label>
            <select id="puzzle" onchange={onpuzzle}>{for Family::ALL.map(group)}</select>
        </div>
        <div class="choice">
            <label for="n">{if kind.family == Family::Towers { words::DISKS } else { words::PAIRS }.get(lang)}</label>
            <div class="stepper">
                {stepper("−", words::FEWER, n.wrapping_sub(1))}
                <TextField field={Field::N} value={n.to_string()} form={props.form.clone()} error_id="setup-error" oncommit={&onsize}/>
                {stepper("+", words::MORE, n + 1)}
            </div>
        </div>
        {choice(Field::To, words::TARGET, &["B", "C"], "C")}
        {choice(Field::Pegs, words::PEGS, &["4", "5", "6", "7", "8"], "4")}
        {error("setup-error", props.form.message(lang, |field| !has_own_field(field)))}
    </> }
}
