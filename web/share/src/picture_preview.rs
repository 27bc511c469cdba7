//! The very picture that a file will hold.

use super::canvas::svg_blob;
use super::export::{self, ExportFailure};
use super::export_progress::explain;
use super::output::Exportable;
use anystep_common::task::use_runner;
use anystep_figure::Figure;
use anystep_solver::Lang;
use gloo::file::{Blob, ObjectUrl};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PicturePreviewProps {
    pub lang: Lang,
    pub exportable: Exportable,
    pub is_animated: bool,
    pub description: AttrValue,
}

#[component]
pub fn PicturePreview(props: &PicturePreviewProps) -> Html {
    let lang = props.lang;
    let runner = use_runner();
    let picture = use_state(|| None::<Result<ObjectUrl, String>>);
    let set_picture = picture.setter();
    let inputs = (props.exportable.clone(), props.is_animated);
    use_effect_with(inputs, move |(exportable, is_animated)| {
        let figure = exportable.figure.clone();
        let is_animated = *is_animated;
        runner.start(async move |task| {
            let show = |file: Result<Blob, ExportFailure>| {
                task.check()?;
                set_picture.set(match file {
                    Ok(file) => Some(Ok(file.into())),
                    Err(failure) => explain(&failure, lang).map(Err),
                });
                Ok(())
            };
            // A long animation takes a while, and its first step stands in until then.
            show(still(&figure))?;
            if is_animated {
                show(export::animated_svg(&figure, task).await)?;
            }
            Ok(())
        });
    });
    match &*picture {
        Some(Ok(address)) => html! { <img src={address.to_string()} alt={&props.description} /> },
        Some(Err(message)) => html! { <p class="problem">{ message }</p> },
        None => Html::default(),
    }
}

fn still(figure: &Figure) -> Result<Blob, ExportFailure> {
    Ok(svg_blob(&figure.still()?))
}
