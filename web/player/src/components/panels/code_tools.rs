//! The menu of programs and languages, and the button that copies the whole program.

use crate::components::MenuItem;
use crate::components::buttons::TextButton;
use crate::copy_text;
use anystep_listing::language_label;
use anystep_model::{PanelAction, Solution};
use anystep_solver::{CodeLanguage, Lang, ListingKind};
use anystep_words::{Text, code as words, say};
use gloo::timers::callback::Timeout;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const COPIED_MILLIS: u32 = 2500;

#[derive(Properties, PartialEq)]
pub struct CodeToolsProps {
    pub lang: Lang,
    pub solution: Solution,
    pub listing: ListingKind,
    pub language: CodeLanguage,
    pub onaction: Callback<PanelAction>,
}

#[component]
pub fn CodeTools(props: &CodeToolsProps) -> Html {
    let lang = props.lang;
    let spec = props.solution.spec();
    let mut languages = anystep_listing::languages(spec.kind());
    if languages.is_empty() {
        return Html::default();
    }
    languages.insert(0, CodeLanguage::Pseudo);
    let mut listings = ListingKind::ALL.to_vec();
    listings.retain(|listing| listing.suits(spec.kind()));
    let onchange = {
        let listings = listings.clone();
        let languages = languages.clone();
        let onaction = props.onaction.clone();
        move |event: Event| {
            let menu: HtmlSelectElement = event.target_unchecked_into();
            if let Ok(place) = usize::try_from(menu.selected_index())
                && let Some(&listing) = listings.get(place / languages.len())
            {
                onaction.emit(PanelAction::SetCode(languages[place % languages.len()]));
                onaction.emit(PanelAction::SetListing(listing));
            }
        }
    };
    let items = |listing| -> Html {
        let items = languages.iter();
        items
            .map(|&language| item(listing, language, props))
            .collect()
    };
    html! {
        <div class="code-tools">
            <select aria-label={words::LANGUAGE.get(lang)} {onchange}>
                if let [only] = listings[..] {
                    { items(only) }
                } else {
                    for listing in listings {
                        <optgroup label={group_label(listing, lang)}>{ items(listing) }</optgroup>
                    }
                }
            </select>
            if let Some(program) = anystep_listing::program(spec, props.listing, props.language, lang) {
                <CopyProgram {lang} {program} />
            }
        </div>
    }
}

fn group_label(listing: ListingKind, lang: Lang) -> &'static str {
    let label = match listing {
        ListingKind::Solve => words::SOLVE_GROUP,
        ListingKind::Move => words::MOVE_GROUP,
        ListingKind::State => words::STATE_GROUP,
    };
    label.get(lang)
}

/// A closed menu does not show the item's group, so a descent's item names its listing too.
fn item(listing: ListingKind, code: CodeLanguage, props: &CodeToolsProps) -> Html {
    let lang = props.lang;
    let language = language_label(code, lang);
    let both = || format!("{}-{}", code.name(), listing.name());
    let (value, label) = match listing {
        ListingKind::Solve => (code.name().to_owned(), language.to_owned()),
        ListingKind::Move => (both(), say!(lang, words::MOVE_ITEM, language)),
        ListingKind::State => (both(), say!(lang, words::STATE_ITEM, language)),
    };
    html! { <MenuItem {value} {label} is_selected={listing == props.listing && code == props.language} /> }
}

#[derive(Properties, PartialEq)]
pub struct CopyProgramProps {
    pub lang: Lang,
    pub program: AttrValue,
    #[prop_or(words::COPY)]
    pub label: Text,
}

#[derive(Clone, Copy, PartialEq)]
enum Copying {
    Ready,
    Done,
    /// The clipboard is closed, so the program is shown for the reader's own copy.
    ByHand,
}

#[component]
pub fn CopyProgram(
    CopyProgramProps {
        lang,
        program,
        label,
    }: &CopyProgramProps,
) -> Html {
    let copying = use_state(|| Copying::Ready);
    let timer = use_mut_ref(|| None);
    let onpress = {
        let copying = copying.clone();
        let program = program.clone();
        move |()| {
            if *copying == Copying::ByHand {
                return copying.set(Copying::Ready);
            }
            let copying = copying.clone();
            let program = program.clone();
            let timer = timer.clone();
            yew::platform::spawn_local(async move {
                if !copy_text(&program).await {
                    return copying.set(Copying::ByHand);
                }
                copying.set(Copying::Done);
                let reset = move || copying.set(Copying::Ready);
                timer.replace(Some(Timeout::new(COPIED_MILLIS, reset)));
            });
        }
    };
    let label = match *copying {
        Copying::Ready => *label,
        Copying::Done => words::COPIED,
        Copying::ByHand => words::COPY_BY_HAND,
    };
    html! {
        <>
            <span aria-live="polite"><TextButton label={label.get(*lang)} {onpress} /></span>
            if *copying == Copying::ByHand {
                <pre class="program" tabindex="0">{ program }</pre>
            }
        </>
    }
}
