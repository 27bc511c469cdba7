//! The dialog's body: the preview on one side, and the snippet or the files on the other.

use super::choices::ShareMethod;
use super::choosers;
use super::copy_image::CopyImage;
use super::draft::{Draft, PlayerSnapshot};
use super::export_progress::ExportRequest;
use super::folder::FolderWarning;
use super::form::ShareForm;
use super::live_preview::LivePreview;
use super::output::ShareOutput;
use super::picture_preview::PicturePreview;
use super::row_text::{self, RowText};
use super::snippet_box::SnippetBox;
use super::text_row::{ScrollingError, TextRow};
use anystep_common::address;
use anystep_figure::{Format, GIF_FRAMES};
use anystep_solver::{Lang, MOST_FRAMES, Text};
use anystep_words::{say, share as words};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

const WARNING_ID: &str = "share-folder-warning";
/// An author is told if an element with its picture has more kilobytes than this.
const LONG_ELEMENT_KB: usize = 24;

#[derive(Properties, PartialEq)]
pub struct DialogBodyProps {
    pub lang: Lang,
    pub snapshot: Rc<PlayerSnapshot>,
    pub draft: Rc<Draft>,
    pub onedit: Callback<Draft>,
    pub onsave: Callback<ExportRequest>,
}

#[component]
pub fn DialogBody(props: &DialogBodyProps) -> Html {
    let lang = props.lang;
    let draft = &props.draft;
    let method = draft.method;
    let output = use_memo(
        (draft.clone(), props.snapshot.clone()),
        |(draft, snapshot)| ShareOutput::new(draft, snapshot, &address::page()),
    );
    let form = ShareForm {
        lang,
        snapshot: &props.snapshot,
        draft,
        parsed: &output.parsed,
        onedit: &props.onedit,
    };

    // The reason why Copy is disabled is never out of sight.
    let expand = form.edit(|draft, is_open| draft.is_expanded = is_open);
    let ontoggle = expand.reform(|event: Event| {
        event
            .target_unchecked_into::<Element>()
            .has_attribute("open")
    });
    use_effect_with(
        form.hides_error() && !draft.is_expanded,
        move |&must_expand| {
            if must_expand {
                expand.emit(true);
            }
        },
    );

    html! {
        <div class="bench">
            <div class="result">
                { choosers::presets(draft.preset(), method, lang, &form.edit(|draft, preset| draft.choose(preset))) }
                if let Some(kind) = draft.exercise(&props.snapshot).filter(|_| props.snapshot.has_exercises) {
                    { choosers::exercises(kind, lang, &form.edit(|draft, kind| draft.wanted_exercise = kind)) }
                } else if let Some(variants) = &props.snapshot.attempt {
                    { choosers::attempt_uses(variants, draft, lang, &form.edit(|draft, chosen| draft.attempt_use = chosen)) }
                }
                if output.parsed.has_unlisted_steps {
                    <p id="share-steps-notice" class="warning">{ say!(lang, words::UNLISTED_STEPS, most = MOST_FRAMES as u32) }</p>
                }
                <div class={classes!("preview", output.parsed.is_refused().then_some("outdated"))}>
                    { preview(&output, &form) }
                </div>
                if let Some(text) = row_text::of(&output.parsed) {
                    <RowText {lang} {text} />
                }
            </div>
            <div class="takeaway">
                <div class="counter">
                    { choosers::methods(method, lang, &form.edit(|draft, method| draft.method = method)) }
                    if method.is_live() {
                        { snippet(&output, method, lang) }
                    } else {
                        { save_buttons(&output, method, lang, &props.onsave) }
                    }
                </div>
                if method == ShareMethod::Animation {
                    { form.animation_rows() }
                }
                if !method.is_live() {
                    { form.picture_rows() }
                    <p class="hint">{ words::SVG_HOSTS.get(lang) }</p>
                    <p class="hint">{ help(method).get(lang) }</p>
                    { snippet(&output, method, lang) }
                }
                <TextRow id="share-folder" label={words::FOLDER.get(lang)} placeholder={address::folder()}
                    value={draft.folder.clone()} oninput={form.edit(|draft, folder| draft.folder = folder)}
                    problem={output.folder.is_none().then(|| words::BAD_FOLDER.get(lang))}
                    warning_id={warning(&output, method).map(|_| WARNING_ID)} />
                if method.is_live() {
                    <p class="hint">{ help(method).get(lang) }{ " " }{ size_notice(&output, method, lang) }</p>
                }
                <details open={draft.is_expanded} {ontoggle}>
                    <summary>{ words::MORE.get(lang) }</summary>
                    if draft.is_expanded {
                        { form.further_options() }
                    }
                </details>
            </div>
        </div>
    }
}

fn help(method: ShareMethod) -> Text {
    match method {
        ShareMethod::Link => words::LINK_HELP,
        ShareMethod::Element => words::ELEMENT_HELP,
        ShareMethod::Iframe => words::IFRAME_HELP,
        ShareMethod::Picture | ShareMethod::Animation => words::MARKDOWN_HELP,
    }
}

fn size_notice(output: &ShareOutput, method: ShareMethod, lang: Lang) -> Option<String> {
    let size = output.snippet.as_ref()?.len() / 1000;
    (method == ShareMethod::Element && size > LONG_ELEMENT_KB)
        .then(|| say!(lang, words::LONG_ELEMENT, size = size as u32))
}

fn preview(output: &ShareOutput, form: &ShareForm) -> Html {
    let lang = form.lang;
    let options = &output.parsed.options;
    match &output.exportable {
        None => html! {
            <LivePreview {lang} fields={options.fields()} step={options.step.clone()} onstep={form.set_step()} />
        },
        Some(Ok(exportable)) => html! {
            <PicturePreview {lang} exportable={exportable.clone()} is_animated={form.draft.method == ShareMethod::Animation}
                description={output.description.clone()} />
        },
        Some(Err(_)) => html! { <p class="no-picture">{ words::NO_PICTURE.get(lang) }</p> },
    }
}

/// Plain HTTP troubles only what a post loads, and not where it links.
fn warning(output: &ShareOutput, method: ShareMethod) -> Option<&FolderWarning> {
    let warning = output.folder.as_ref()?.warning.as_ref()?;
    let is_loaded = matches!(method, ShareMethod::Element | ShareMethod::Iframe);
    (is_loaded || *warning != FolderWarning::PlainHttp).then_some(warning)
}

fn snippet(output: &ShareOutput, method: ShareMethod, lang: Lang) -> Html {
    let id = match method {
        ShareMethod::Link => "share-link",
        ShareMethod::Element => "share-element",
        ShareMethod::Iframe => "share-iframe",
        ShareMethod::Picture | ShareMethod::Animation => "share-markdown",
    };
    let label = if method.is_live() {
        choosers::method_label(method)
    } else {
        words::MARKDOWN
    };
    html! {
        <>
            <SnippetBox {lang} {id} {label} text={output.snippet.clone()} />
            <p id={WARNING_ID} class="warning" role="status">
                { warning(output, method).map(|warning| warning.message(lang)) }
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

fn frame_count(count: u32, lang: Lang) -> Html {
    let is_too_many = count > GIF_FRAMES;
    html! {
        <p id="share-frame-count" class={if is_too_many { "warning" } else { "hint" }}>
            { say!(lang, words::GIF_FRAMES, count = count) }
            if is_too_many {
                { " " }{ say!(lang, words::TOO_MANY_FRAMES, most = GIF_FRAMES) }
            }
        </p>
    }
}

fn save_buttons(
    output: &ShareOutput,
    method: ShareMethod,
    lang: Lang,
    onsave: &Callback<ExportRequest>,
) -> Html {
    let exportable = output.exportable().filter(|_| output.snippet.is_some());
    let button = |&format: &Format| {
        let onclick = exportable.cloned().map(|exportable| {
            onsave.reform(move |_| ExportRequest {
                exportable: exportable.clone(),
                format,
            })
        });
        html! {
            <button type="button" disabled={onclick.is_none()} {onclick}>{ format_label(format).get(lang) }</button>
        }
    };
    // A refused field is the cause of whatever else is wrong with the picture.
    let error = output
        .export_error()
        .filter(|_| !output.parsed.is_refused());
    let notice = exportable
        .filter(|_| method == ShareMethod::Animation)
        .and_then(|exportable| exportable.figure.speed_notice());
    html! {
        <>
            <div class="line wrap save" role="group" aria-labelledby="share-save">
                <span id="share-save">{ words::SAVE_AS.get(lang) }</span>
                { for method.formats().iter().map(button) }
                if method == ShareMethod::Picture {
                    <CopyImage {lang} exportable={exportable.cloned()} />
                }
            </div>
            if let Some(count) = exportable.and_then(|exportable| exportable.gif_frames) {
                { frame_count(count as u32, lang) }
            }
            if let Some(error) = error {
                <ScrollingError id="share-picture-error" text={error.message(lang)} />
            }
            <p id="share-speed-notice" class="warning" role="status">{ notice }</p>
        </>
    }
}
