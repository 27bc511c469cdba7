//! The share dialog: a live preview, snippets to copy, and pictures to save.

mod export;
mod gif;
mod pictures;
mod snippets;

use crate::widgets::{CopyButton, error};
use crate::{address, words};
use anystep_player::view::panel_title;
use anystep_player::{Store, input_value};
use anystep_scene::export::Figure;
use anystep_solver::{Field, Fields, Lang, Mode, Options, Panel, Range, Text};
use pictures::Pictures;
use snippets::{safe_folder, snippets};
use web_sys::HtmlDialogElement;
use yew::prelude::*;
use yew::virtual_dom::VTag;

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub lang: Lang,
    pub store: Store,
    pub onclose: Callback<()>,
}

/// The real element, so that the author sees what readers will.
fn preview(fields: &Fields) -> Html {
    let mut element = VTag::new("any-step");
    fields
        .iter()
        .for_each(|(field, value)| element.add_attribute(field.name(), value.to_owned()));
    element.into()
}

fn snippet(id: &'static str, label: Text, text: String, lang: Lang) -> Html {
    let onfocus = |event: FocusEvent| {
        event
            .target_unchecked_into::<web_sys::HtmlTextAreaElement>()
            .select()
    };
    html! {
        <div class="snippet">
            <label for={id}>{label.get(lang)}</label>
            <CopyButton {lang} text={text.clone()} what={label.get(lang)}/>
            <textarea {id} readonly=true rows={if id == "share-link" { "2" } else { "4" }} value={text} {onfocus}/>
        </div>
    }
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let (lang, shade, dialog) = (props.lang, props.store.model().shade(), use_node_ref());
    // A figure in a post follows that post's language and theme.
    let chosen = use_state(|| Options {
        lang: None,
        theme: Default::default(),
        panels: None,
        ..props.store.model().options()
    });
    let range = use_state(|| {
        chosen
            .fields()
            .get(Field::Range)
            .unwrap_or_default()
            .to_owned()
    });
    let folder = use_state(address::folder);
    use_effect_with(dialog.clone(), |dialog| {
        drop(
            dialog
                .cast::<HtmlDialogElement>()
                .map(|dialog| dialog.show_modal()),
        )
    });

    let total = chosen.puzzle.total();
    let parsed = if range.trim().is_empty() {
        Ok(Range::whole(total))
    } else {
        Range::parse(&range, total)
    };
    let steps = parsed.clone().unwrap_or_else(|_| chosen.range.clone());
    let options = Options {
        step: steps.nearest(&chosen.step),
        range: steps,
        ..(*chosen).clone()
    };
    let figure = Figure::new(&options, lang, shade);
    let safe = safe_folder(&folder);
    let made = snippets(
        &options,
        &safe.clone().unwrap_or_else(address::folder),
        &figure
            .frame(&options.step)
            .map(|frame| figure.caption(&frame).sentence())
            .unwrap_or_default(),
    );

    let switch = |label: &'static str, is_on: bool, changed: Options| {
        let chosen = chosen.clone();
        html! { <label><input type="checkbox" checked={is_on} onchange={move |_| chosen.set(changed.clone())}/>{label}</label> }
    };
    let panel = |&panel: &Panel| {
        let is_on = |panel: &Panel| chosen.panels.iter().flatten().any(|shown| shown == panel);
        let panels: Vec<Panel> = Panel::ALL
            .into_iter()
            .filter(|other| is_on(other) != (*other == panel))
            .collect();
        let panels = Some(panels).filter(|panels| !panels.is_empty());
        switch(
            panel_title(panel).get(lang),
            is_on(&panel),
            Options {
                panels,
                ..(*chosen).clone()
            },
        )
    };
    let is_trial = chosen.mode == Mode::Try;
    let text_field = |id: &'static str,
                      label: Text,
                      state: &UseStateHandle<String>,
                      problem: Option<String>| {
        let (setter, error_id) = (
            state.setter(),
            if id == "share-range" {
                "range-error"
            } else {
                "folder-error"
            },
        );
        html! { <>
            <div class="line">
                <label for={id}>{label.get(lang)}</label>
                <input {id} type="text" value={(**state).clone()} placeholder={(id == "share-range").then_some("0..end")}
                    spellcheck="false" aria-invalid={problem.is_some().then_some("true")}
                    aria-describedby={problem.is_some().then_some(error_id)}
                    oninput={move |event: InputEvent| setter.set(input_value(&event))}/>
            </div>
            {error(error_id, problem)}
        </> }
    };
    html! {
        <dialog ref={dialog} aria-labelledby="share-title" onclose={props.onclose.reform(|_| ())}>
            <form class="line" method="dialog">
                <h2 id="share-title">{words::SHARE_TITLE.get(lang)}</h2>
                <button>{words::CLOSE.get(lang)}</button>
            </form>
            <div class="columns">
                <div>
                    <div class="switches">
                        {switch(words::AUTOPLAY.get(lang), chosen.autoplay, Options { autoplay: !chosen.autoplay, ..(*chosen).clone() })}
                        {switch(words::LOOP.get(lang), chosen.looping, Options { looping: !chosen.looping, ..(*chosen).clone() })}
                        {switch(words::TRY.get(lang), is_trial, Options { mode: if is_trial { Mode::Watch } else { Mode::Try }, ..(*chosen).clone() })}
                    </div>
                    <div class="switches">{for chosen.spec.kind().panels.iter().map(panel)}</div>
                    {text_field("share-range", words::RANGE, &range, parsed.as_ref().err().map(|error| error.message(lang)))}
                    {preview(&options.fields())}
                    <p class="hint">{words::PREVIEW.get(lang)}</p>
                </div>
                <div>
                    {snippet("share-link", words::LINK, made.link, lang)}
                    {snippet("share-element", words::ELEMENT, made.element, lang)}
                    {snippet("share-iframe", words::IFRAME, made.iframe, lang)}
                    {snippet("share-markdown", words::MARKDOWN, made.markdown, lang)}
                    {text_field("share-folder", words::FOLDER, &folder, safe.is_none().then(|| words::BAD_FOLDER.get(lang).into()))}
                    <Pictures {lang} {shade} fields={parsed.is_ok().then(|| options.fields())}/>
                </div>
            </div>
        </dialog>
    }
}
