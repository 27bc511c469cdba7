//! The buttons that export pictures.

use super::export::{self, Failure};
use crate::task::{Cancelled, use_runner};
use crate::widgets::Problem;
use anystep_figure::{Figure, Format};
use anystep_scene::Shade;
use anystep_solver::view::ViewOptions;
use anystep_solver::{Fields, Lang, Text};
use anystep_words::share as words;
use yew::prelude::*;

const BUTTONS: [(Format, Text); 4] = [
    (Format::Svg, words::SVG),
    (Format::Png, words::PNG),
    (Format::Gif, words::GIF),
    (Format::AnimatedSvg, words::ANIMATED_SVG),
];

#[derive(Properties, PartialEq)]
pub struct PicturesProps {
    pub lang: Lang,
    pub shade: Shade,
    /// `None` while the dialog's own fields are wrong.
    pub fields: Option<Fields>,
}

#[component]
pub fn Pictures(
    &PicturesProps {
        lang,
        shade,
        ref fields,
    }: &PicturesProps,
) -> Html {
    let runner = use_runner();
    let problem = use_state(|| None::<String>);
    let clear_problem = problem.setter();
    use_effect_with(fields.clone(), move |_| clear_problem.set(None));

    let onsave = {
        let runner = runner.clone();
        let problem = problem.setter();
        let fields = fields.clone();
        Callback::from(move |format| {
            let Some(Ok(options)) = fields.as_ref().map(ViewOptions::parse) else {
                return;
            };
            let problem = problem.clone();
            problem.set(None);
            runner.start(async move |task| {
                let figure = Figure::new(&options, lang, shade);
                problem.set(match export::save(format, &figure, task).await {
                    Ok(()) => None,
                    Err(Failure::Cancelled) => return Err(Cancelled),
                    Err(Failure::Figure(error)) => Some(error.message(lang)),
                    Err(Failure::Browser) => Some(words::EXPORT_FAILED.get(lang).into()),
                });
                Ok(())
            });
        })
    };
    html! {
        <>
            <h3>{ words::PICTURES.get(lang) }</h3>
            <p class="hint">{ words::PICTURES_HELP.get(lang) }</p>
            <div class="line wrap">
                for (format, label) in BUTTONS {
                    <button type="button" disabled={fields.is_none()} onclick={onsave.reform(move |_| format)}>
                        { label.get(lang) }
                    </button>
                }
            </div>
            { runner.view(lang) }
            <Problem id="export-error" message={(*problem).clone()} />
        </>
    }
}
