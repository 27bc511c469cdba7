//! One export, from its start to its download. Each has a runner of its own, so none drops another.

use super::export::{self, Failure};
use super::handout::Subject;
use crate::task::use_runner;
use anystep_figure::Format;
use anystep_solver::Lang;
use anystep_words::share as words;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Order {
    pub subject: Subject,
    pub format: Format,
}

#[derive(Properties, PartialEq)]
pub struct SavingProps {
    pub lang: Lang,
    /// The request must not change during the component's life.
    pub order: Order,
    /// This is called when the export ends, with a message if it failed.
    pub onend: Callback<Option<String>>,
}

/// `None` if the author only cancelled.
pub fn explain(failure: &Failure, lang: Lang) -> Option<String> {
    match failure {
        Failure::Cancelled => None,
        Failure::Figure(error) => Some(error.message(lang)),
        Failure::Browser => Some(words::EXPORT_FAILED.get(lang).into()),
    }
}

#[component]
pub fn Saving(props: &SavingProps) -> Html {
    let lang = props.lang;
    let runner = use_runner();
    {
        let runner = runner.clone();
        let Order { subject, format } = props.order.clone();
        let onend = props.onend.clone();
        use_effect_with((), move |()| {
            runner.start(async move |task| {
                let outcome = export::save(format, &subject.figure, task).await;
                onend.emit(outcome.err().and_then(|failure| explain(&failure, lang)));
                Ok(())
            });
        });
    }
    let Order { subject, format } = &props.order;
    html! {
        <div class="saving">
            <span>{ subject.figure.file_name(*format) }</span>
            { runner.view(lang) }
        </div>
    }
}
