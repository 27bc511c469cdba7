//! The fields that choose a puzzle.

use super::changes::{with_kind, with_size};
use super::form::{PuzzleForm, PuzzleRequest, Trigger};
use super::option_field::{OptionField, TypedText};
use crate::widgets::error_message;
use anystep_player::MenuItem;
use anystep_solver::{Family, Field, Kind, Lang, PegNames, Spec, Text};
use anystep_words::explore as words;
use std::rc::Rc;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const ERROR_ID: &str = "setup-error";

/// An option with a few values.
struct OptionMenu {
    field: Field,
    label: Text,
    values: &'static [&'static str],
    /// What the puzzle has when its fields do not say.
    default: &'static str,
    class: &'static str,
}

const MENUS: [OptionMenu; 2] = [
    OptionMenu {
        field: Field::To,
        label: words::TARGET,
        values: &["B", "C"],
        default: "C",
        class: "choice in-menu",
    },
    OptionMenu {
        field: Field::Pegs,
        label: words::PEGS,
        values: &["4", "5", "6", "7", "8"],
        default: "4",
        class: "choice pegs",
    },
];

#[derive(Properties, PartialEq)]
pub struct SetupProps {
    pub lang: Lang,
    pub spec: Spec,
    pub names: PegNames,
    pub form: Rc<PuzzleForm>,
    pub onopen: Callback<PuzzleRequest>,
}

#[component]
pub fn Setup(props: &SetupProps) -> Html {
    let takes = props.spec.kind().takes;
    let is_shown_here =
        |field| !(matches!(field, Field::Start | Field::Goal) && takes.contains(&field));
    html! {
        <>
            { puzzle_menu(props) }
            { size_field(props) }
            for menu in MENUS.iter().filter(|menu| takes.contains(&menu.field)) {
                { option_menu(menu, props) }
            }
            { error_message(ERROR_ID, props.form.message(props.lang, is_shown_here).as_deref()) }
        </>
    }
}

fn chosen_value(event: &Event) -> String {
    event.target_unchecked_into::<HtmlSelectElement>().value()
}

fn puzzle_menu(props: &SetupProps) -> Html {
    let lang = props.lang;
    let spec = props.spec.clone();
    let onopen = props.onopen.clone();
    let onchange = move |event: Event| {
        if let Some(kind) = Kind::named(&chosen_value(&event)) {
            onopen.emit(PuzzleRequest::chosen(with_kind(&spec, kind)));
        }
    };
    html! {
        <div class="choice puzzle">
            <label for="puzzle">{ words::PUZZLE.get(lang) }</label>
            <select id="puzzle" {onchange}>
                for family in Family::ALL {
                    <optgroup label={family.title().get(lang)}>
                        for kind in family.kinds() {
                            <MenuItem value={kind.name} label={kind.about().title.get(lang)}
                                is_selected={kind == props.spec.kind()} />
                        }
                    </optgroup>
                }
            </select>
        </div>
    }
}

fn size_field(props: &SetupProps) -> Html {
    let lang = props.lang;
    let n = props.spec.n();
    let family = props.spec.kind().family;
    let spec = props.spec.clone();
    let onsize = props
        .onopen
        .reform(move |TypedText { text, trigger }| PuzzleRequest {
            fields: with_size(&spec, &text),
            trigger,
        });
    let choose = onsize.reform(|size: u32| TypedText {
        text: size.to_string(),
        trigger: Trigger::Chosen,
    });
    let stepper = |sign: &'static str, label: Text, size: Option<u32>| {
        let size = size.filter(|&size| family.sizes().contains(size));
        html! {
            <button type="button" aria-label={label.get(lang)} aria-disabled={size.is_none().then_some("true")}
                onclick={size.map(|size| choose.reform(move |_| size))}>
                { sign }
            </button>
        }
    };
    let label = match family {
        Family::Towers => words::DISKS,
        Family::Stones => words::PAIRS,
    };
    html! {
        <div class="choice size">
            <label for={Field::N.name()}>{ label.get(lang) }</label>
            <div class="stepper">
                { stepper("−", words::FEWER, n.checked_sub(1)) }
                <OptionField field={Field::N} value={n.to_string()} error_id={ERROR_ID} oncommit={&onsize}
                    refused={props.form.refused_text(Field::N).map(str::to_owned)} />
                { stepper("+", words::MORE, Some(n + 1)) }
            </div>
        </div>
    }
}

fn option_menu(menu: &OptionMenu, props: &SetupProps) -> Html {
    let field = menu.field;
    let fields = props.spec.fields();
    let chosen = fields.get(field).unwrap_or(menu.default).to_owned();
    let onchange = props.onopen.reform(move |event| {
        PuzzleRequest::chosen(fields.clone().with(field, &chosen_value(&event)))
    });
    html! {
        <div key={field.name()} class={menu.class}>
            <label for={field.name()}>{ menu.label.get(props.lang) }</label>
            <select id={field.name()} {onchange}>
                for &value in menu.values {
                    <MenuItem {value} label={props.names.put_into(value)} is_selected={value == chosen} />
                }
            </select>
        </div>
    }
}
