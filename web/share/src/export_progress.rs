//! One export, from its start to its download. Each has a runner of its own, so none drops another.

use super::export::{self, ExportFailure};
use super::output::Exportable;
use anystep_common::task::use_runner;
use anystep_figure::Format;
use anystep_solver::Lang;
use anystep_words::share as words;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct ExportRequest {
    pub exportable: Exportable,
    pub format: Format,
}

#[derive(Properties, PartialEq)]
pub struct ExportProgressProps {
    pub lang: Lang,
    /// The request must not change during the component's life.
    pub request: ExportRequest,
    /// This is called when the export ends, with a message if it failed.
    pub onend: Callback<Option<String>>,
}

/// `None` if the author only cancelled.
pub fn explain(failure: &ExportFailure, lang: Lang) -> Option<String> {
    match failure {
        ExportFailure::Cancelled => None,
        ExportFailure::Figure(error) => Some(error.message(lang)),
        ExportFailure::Browser => Some(words::EXPORT_FAILED.get(lang).into()),
    }
}

#[component]
pub fn ExportProgress(props: &ExportProgressProps) -> Html {
    let lang = props.lang;
    let runner = use_runner();
    {
        let runner = runner.clone();
        let ExportRequest { exportable, format } = props.request.clone();
        let onend = props.onend.clone();
        use_effect_with((), move |()| {
            runner.start(async move |task| {
                let outcome = export::save(format, &exportable.figure, task).await;
                onend.emit(outcome.err().and_then(|failure| explain(&failure, lang)));
                Ok(())
            });
        });
    }
    let ExportRequest { exportable, format } = &props.request;
    html! {
        <div class="saving">
            <span>{ exportable.figure.file_name(*format) }</span>
            { runner.view(lang) }
        </div>
    }
}
