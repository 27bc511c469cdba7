//! The buttons that export pictures.

use super::export;
use super::snippets::file_name;
use crate::files::download;
use crate::task::use_runner;
use crate::widgets::error;
use crate::words;
use anystep_scene::Shade;
use anystep_scene::export::{Figure, storyboard};
use anystep_solver::{Fields, Lang, Options, Text};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Svg,
    Png,
    Gif,
    AnimatedSvg,
}

#[derive(Properties, PartialEq)]
pub struct PicturesProps {
    pub lang: Lang,
    pub shade: Shade,
    /// `None` while the dialog's own fields are wrong.
    pub fields: Option<Fields>,
}

#[component]
pub fn Pictures(props: &PicturesProps) -> Html {
    let (lang, shade) = (props.lang, props.shade);
    let (runner, problem) = (use_runner(), use_state(|| None::<String>));
    let resetter = problem.setter();
    use_effect_with(props.fields.clone(), move |_| resetter.set(None));
    let button = |format: Format, label: Text| {
        let (runner, problem, fields) = (runner.clone(), problem.clone(), props.fields.clone());
        let onclick = move |_| {
            let Some(options) = fields
                .as_ref()
                .and_then(|fields| Options::parse(fields).ok())
            else {
                return;
            };
            let is_animated = matches!(format, Format::Gif | Format::AnimatedSvg);
            let shots = match is_animated
                .then(|| storyboard(&options.range, &options.speed))
                .transpose()
            {
                Ok(shots) => shots.unwrap_or_default(),
                Err(too_long) => return problem.set(Some(too_long.message(lang))),
            };
            problem.set(None);
            let problem = problem.clone();
            runner.start(async move |task| {
                let figure = Figure::new(&options, lang, shade);
                let (made, ending) = match format {
                    Format::Svg => (export::svg(&figure, &options.step), "svg"),
                    Format::Png => (export::png(&figure, &options.step).await, "png"),
                    Format::Gif => (export::gif(&figure, &shots, task).await, "gif"),
                    Format::AnimatedSvg => {
                        (export::animated_svg(&figure, &shots, task).await, "svg")
                    }
                };
                let steps = if is_animated {
                    options.range.to_string()
                } else {
                    options.step.to_string()
                };
                let name = format!("{}.{ending}", file_name(&options, &steps));
                if task.is_wanted() && made.and_then(|file| download(&name, &file)).is_err() {
                    problem.set(Some(words::EXPORT_FAILED.get(lang).into()));
                }
            });
        };
        html! { <button type="button" disabled={props.fields.is_none()} {onclick}>{label.get(lang)}</button> }
    };
    html! { <>
        <h3>{words::PICTURES.get(lang)}</h3>
        <p class="hint">{words::PICTURES_HELP.get(lang)}</p>
        <div class="line wrap">
            {button(Format::Svg, words::SVG)}
            {button(Format::Png, words::PNG)}
            {button(Format::Gif, words::GIF)}
            {button(Format::AnimatedSvg, words::ANIMATED_SVG)}
        </div>
        {runner.view(lang)}
        {error("export-error", (*problem).clone())}
    </> }
}
