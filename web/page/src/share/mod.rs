//! The share dialog: a live preview, snippets to copy, and pictures to save.

mod canvas;
mod export;
mod gif;
mod pictures;
mod snippet_box;
mod snippets;
mod switches;
mod text_row;

use crate::address;
use anystep_model::{Model, Surroundings};
use anystep_player::Store;
use anystep_solver::view::{Panel, ViewOptions};
use anystep_solver::{Error, Field, Fields, Lang, Range, Theme};
use anystep_words::{page::CLOSE, player::BROKEN, share as words};
use pictures::Pictures;
use snippet_box::SnippetBox;
use snippets::{Snippets, safe_folder};
use switches::{Settings, Switches};
use text_row::TextRow;
use web_sys::HtmlDialogElement;
use yew::prelude::*;
use yew::virtual_dom::VTag;

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub lang: Lang,
    pub store: Store,
    pub onclose: Callback<()>,
}

/// The player's options, without those in which a figure follows its post.
fn figure_options(store: &Store) -> ViewOptions {
    let mut options = store.model().options();
    options.base.lang = None;
    options.base.theme = Theme::Auto;
    options.panels = None;
    options
}

/// The options confined to the range that the author typed. A blank one is the whole solution.
fn within_range(options: &ViewOptions, typed: &str) -> Result<ViewOptions, Error> {
    let total = options.base.puzzle.total();
    let range = match typed.trim() {
        "" => Range::whole(total),
        _ => Range::parse(typed, total)?,
    };
    let mut confined = options.clone();
    if !range.contains(&options.base.step) {
        confined.base.step = range.nearest(&options.base.step);
        confined.event = 0;
    }
    confined.base.range = range;
    Ok(confined)
}

/// What the figure's own caption will say.
fn sentence(options: &ViewOptions, lang: Lang) -> String {
    let surroundings = Surroundings {
        lang,
        ..Surroundings::default()
    };
    match Model::new(&options.fields(), surroundings).caption() {
        Some(caption) => caption.sentence(),
        None => BROKEN.get(lang).to_owned(),
    }
}

/// The real element, so that the author sees what readers will. `html!` cannot take a list of attributes.
fn preview(fields: &Fields) -> Html {
    let mut element = VTag::new("any-step");
    for (option, value) in fields.entries() {
        element.add_attribute(option.name(), value.to_owned());
    }
    element.into()
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let lang = props.lang;
    let dialog = use_node_ref();
    let chosen = use_state(|| figure_options(&props.store));
    let typed_range = use_state(|| chosen.fields().get(Field::Range).unwrap_or("").to_owned());
    let typed_folder = use_state(address::folder);
    use_effect_with(dialog.clone(), |dialog| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            // It fails only if the dialog is open already.
            let _ = dialog.show_modal();
        }
    });

    let onswitch = {
        let chosen = chosen.clone();
        move |settings: Settings| chosen.set(settings.applied_to(&chosen))
    };

    // While a field is wrong, the preview and the snippets go without it.
    let ranged = within_range(&chosen, &typed_range);
    let options = ranged.as_ref().unwrap_or(&chosen);
    let folder = safe_folder(&typed_folder);
    let folder_problem = folder.is_none().then(|| words::BAD_FOLDER.get(lang));
    let caption = sentence(options, lang);
    let snippets = Snippets::new(options, &folder.unwrap_or_else(address::folder), &caption);

    html! {
        <dialog ref={dialog} aria-labelledby="share-title" onclose={props.onclose.reform(|_| ())}>
            <form class="line" method="dialog">
                <h2 id="share-title">{ words::SHARE_TITLE.get(lang) }</h2>
                <button>{ CLOSE.get(lang) }</button>
            </form>
            <div class="columns">
                <div>
                    <Switches {lang} offered={Panel::offered(options.base.spec.kind())} settings={Settings::of(&chosen)}
                        onchange={onswitch} />
                    <TextRow id="share-range" label={words::RANGE.get(lang)} placeholder="0..end"
                        value={(*typed_range).clone()} problem={ranged.as_ref().err().map(|error| error.message(lang))}
                        oninput={typed_range.setter().to_callback()} />
                    { preview(&options.fields()) }
                    <p class="hint">{ words::PREVIEW.get(lang) }</p>
                </div>
                <div>
                    <SnippetBox {lang} id="share-link" label={words::LINK} text={snippets.link} rows=2 />
                    <SnippetBox {lang} id="share-element" label={words::ELEMENT} text={snippets.element} />
                    <SnippetBox {lang} id="share-iframe" label={words::IFRAME} text={snippets.iframe} />
                    <SnippetBox {lang} id="share-markdown" label={words::MARKDOWN} text={snippets.markdown} />
                    <TextRow id="share-folder" label={words::FOLDER.get(lang)} value={(*typed_folder).clone()}
                        problem={folder_problem} oninput={typed_folder.setter().to_callback()} />
                    <Pictures {lang} shade={props.store.model().shade()} fields={ranged.as_ref().ok().map(ViewOptions::fields)} />
                </div>
            </div>
        </dialog>
    }
}
