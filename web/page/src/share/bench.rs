//! The dialog's body: the preview on one side, and the snippet or the files on the other.

use super::choices::Way;
use super::choosers;
use super::draft::{Draft, Source};
use super::folder::Warning;
use super::form::Form;
use super::handout::Handout;
use super::live_preview::LivePreview;
use super::picture_preview::PicturePreview;
use super::saving::Order;
use super::snippet_box::SnippetBox;
use super::text_row::{Message, TextRow};
use crate::address;
use anystep_figure::Format;
use anystep_solver::{Lang, Text};
use anystep_words::share as words;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

const WARNING_ID: &str = "share-folder-warning";

#[derive(Properties, PartialEq)]
pub struct BenchProps {
    pub lang: Lang,
    pub source: Rc<Source>,
    pub draft: Rc<Draft>,
    pub onedit: Callback<Draft>,
    pub onsave: Callback<Order>,
}

#[component]
pub fn Bench(props: &BenchProps) -> Html {
    let lang = props.lang;
    let draft = &props.draft;
    let way = draft.way;
    let handout = use_memo((draft.clone(), props.source.clone()), |(draft, source)| {
        Handout::new(draft, source, &address::page())
    });
    let form = Form {
        lang,
        source: &props.source,
        draft,
        reading: &handout.reading,
        onedit: &props.onedit,
    };

    // The reason why Copy is disabled is never out of sight.
    let unfold = form.edit(|draft, is_open| draft.is_unfolded = is_open);
    let ontoggle = unfold.reform(|event: Event| {
        event
            .target_unchecked_into::<Element>()
            .has_attribute("open")
    });
    use_effect_with(
        form.hides_error() && !draft.is_unfolded,
        move |&must_unfold| {
            if must_unfold {
                unfold.emit(true);
            }
        },
    );

    html! {
        <div class="bench">
            <div class="result">
                { choosers::presets(draft.preset(), way, lang, &form.edit(|draft, preset| draft.choose(preset))) }
                if let Some(forms) = &props.source.attempt {
                    { choosers::attempt_uses(forms, draft, lang, &form.edit(|draft, chosen| draft.attempt_use = chosen)) }
                }
                <div class={classes!("preview", handout.reading.is_refused().then_some("outdated"))}>
                    { preview(&handout, &form) }
                </div>
            </div>
            <div class="takeaway">
                <div class="counter">
                    { choosers::ways(way, lang, &form.edit(|draft, way| draft.way = way)) }
                    if way.is_live() {
                        { snippet(&handout, way, lang) }
                    } else {
                        { save_buttons(&handout, way, lang, &props.onsave) }
                    }
                </div>
                if way == Way::Animation {
                    { form.animation_rows() }
                }
                if !way.is_live() {
                    <p class="hint">{ help(way).get(lang) }</p>
                    { snippet(&handout, way, lang) }
                }
                <TextRow id="share-folder" label={words::FOLDER.get(lang)} placeholder={address::folder()}
                    value={draft.folder.clone()} oninput={form.edit(|draft, folder| draft.folder = folder)}
                    problem={handout.folder.is_none().then(|| words::BAD_FOLDER.get(lang))}
                    remark_id={warning(&handout, way).map(|_| WARNING_ID)} />
                if way.is_live() {
                    <p class="hint">{ help(way).get(lang) }</p>
                }
                <details open={draft.is_unfolded} {ontoggle}>
                    <summary>{ words::MORE.get(lang) }</summary>
                    if draft.is_unfolded {
                        { form.further_options() }
                    }
                </details>
            </div>
        </div>
    }
}

fn help(way: Way) -> Text {
    match way {
        Way::Link => words::LINK_HELP,
        Way::Element => words::ELEMENT_HELP,
        Way::Iframe => words::IFRAME_HELP,
        Way::Picture | Way::Animation => words::MARKDOWN_HELP,
    }
}

fn preview(handout: &Handout, form: &Form) -> Html {
    let lang = form.lang;
    let options = &handout.reading.options;
    match &handout.subject {
        None => html! {
            <LivePreview {lang} fields={options.fields()} step={options.step.clone()} onstep={form.set_step()} />
        },
        Some(Ok(subject)) => html! {
            <PicturePreview {lang} subject={subject.clone()} is_animated={form.draft.way == Way::Animation}
                description={handout.description.clone()} />
        },
        Some(Err(_)) => html! { <p class="no-picture">{ words::NO_PICTURE.get(lang) }</p> },
    }
}

/// Plain HTTP troubles only what a post loads, and not where it links.
fn warning(handout: &Handout, way: Way) -> Option<&Warning> {
    let warning = handout.folder.as_ref()?.warning.as_ref()?;
    let is_loaded = matches!(way, Way::Element | Way::Iframe);
    (is_loaded || *warning != Warning::PlainHttp).then_some(warning)
}

fn snippet(handout: &Handout, way: Way, lang: Lang) -> Html {
    let id = match way {
        Way::Link => "share-link",
        Way::Element => "share-element",
        Way::Iframe => "share-iframe",
        Way::Picture | Way::Animation => "share-markdown",
    };
    let label = if way.is_live() {
        choosers::way_label(way)
    } else {
        words::MARKDOWN
    };
    html! {
        <>
            <SnippetBox {lang} {id} {label} text={handout.snippet.clone()} />
            <p id={WARNING_ID} class="warning" role="status">
                { warning(handout, way).map(|warning| warning.message(lang)) }
            </p>
        </>
    }
}

fn format_label(format: Format) -> Text {
    match format {
        Format::Svg => words::SVG,
        Format::Png => words::PNG,
        Format::Gif => words::GIF,
        Format::AnimatedSvg => words::ANIMATED_SVG,
    }
}

fn save_buttons(handout: &Handout, way: Way, lang: Lang, onsave: &Callback<Order>) -> Html {
    let subject = handout.subject().filter(|_| handout.snippet.is_some());
    let button = |&format: &Format| {
        let onclick = subject.cloned().map(|subject| {
            onsave.reform(move |_| Order {
                subject: subject.clone(),
                format,
            })
        });
        html! {
            <button type="button" disabled={onclick.is_none()} {onclick}>{ format_label(format).get(lang) }</button>
        }
    };
    // A refused field is the cause of whatever else is wrong with the picture.
    let error = handout
        .export_error()
        .filter(|_| !handout.reading.is_refused());
    let notice = subject
        .filter(|_| way == Way::Animation)
        .and_then(|subject| subject.figure.speed_notice());
    html! {
        <>
            <div class="line wrap save" role="group" aria-labelledby="share-save">
                <span id="share-save">{ words::SAVE_AS.get(lang) }</span>
                { for way.formats().iter().map(button) }
            </div>
            if let Some(error) = error {
                <Message id="share-picture-error" text={error.message(lang)} />
            }
            <p id="share-speed-notice" class="warning" role="status">{ notice }</p>
        </>
    }
}
