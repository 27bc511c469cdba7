//! The share dialog: a few looks, a preview, and a snippet to copy or a picture to save.
//!
//! ```text
//! the page's player ─► Source ─► Draft ─► Reading ─► Handout ─► the dialog
//! ```

mod attempt;
mod bench;
mod canvas;
mod choices;
mod choosers;
mod draft;
mod export;
mod folder;
mod form;
mod gif;
mod handout;
mod host;
mod live_preview;
mod picture_preview;
mod reading;
mod saving;
mod snippet_box;
mod snippets;
#[cfg(test)]
mod tests;
mod text_row;
mod work;

use crate::widgets::Problem;
use crate::{address, preferences};
use anystep_player::Store;
use anystep_solver::Lang;
use anystep_words::{page::CLOSE, share as words};
use bench::Bench;
use draft::{Draft, Source};
use saving::{Order, Saving};
use web_sys::HtmlDialogElement;
use work::Work;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub lang: Lang,
    pub store: Store,
    pub is_open: bool,
    pub onclose: Callback<()>,
}

pub enum Message {
    Edit(Box<Draft>),
    Save(Box<Order>),
    /// The export of this number has ended, perhaps with a failure to tell of.
    Ended(u32, Option<String>),
}

/// The component outlives the `<dialog>`, so that closing loses neither the draft nor an export.
pub struct Share {
    dialog: NodeRef,
    /// The dialog is shown once for each opening, as the reader may close it between two drawings.
    is_opening: bool,
    /// `None` until the first opening.
    work: Option<Work>,
    exports: Vec<Export>,
    exports_begun: u32,
    failure: Option<String>,
}

struct Export {
    number: u32,
    order: Order,
}

impl Share {
    fn open(&mut self, store: &Store) {
        let source = Source::of(&store.model(), preferences::stored().theme);
        self.work = Some(match &self.work {
            Some(work) => work.reopened(source),
            None => Work::new(
                source,
                preferences::folder().unwrap_or_else(address::folder),
            ),
        });
        self.is_opening = true;
    }

    fn edit(&mut self, draft: Draft) {
        let Some(work) = &mut self.work else {
            return;
        };
        // An invalid folder is stored too. Otherwise the last letters that were valid would pass for the folder.
        if draft.folder != work.draft.folder {
            preferences::remember_folder(draft.folder.trim());
        }
        *work = work.edited(draft);
        self.failure = None;
    }

    fn save(&mut self, order: Order) {
        self.failure = None;
        // A second press of the same button asks for nothing new.
        if self.exports.iter().all(|export| export.order != order) {
            self.exports_begun += 1;
            self.exports.push(Export {
                number: self.exports_begun,
                order,
            });
        }
    }
}

impl Component for Share {
    type Message = Message;
    type Properties = ShareProps;

    fn create(context: &Context<Self>) -> Share {
        let mut share = Share {
            dialog: NodeRef::default(),
            is_opening: false,
            work: None,
            exports: Vec::new(),
            exports_begun: 0,
            failure: None,
        };
        if context.props().is_open {
            share.open(&context.props().store);
        }
        share
    }

    fn changed(&mut self, context: &Context<Self>, old: &ShareProps) -> bool {
        if context.props().is_open && !old.is_open {
            self.open(&context.props().store);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Edit(draft) => self.edit(*draft),
            Message::Save(order) => self.save(*order),
            Message::Ended(number, failure) => {
                self.exports.retain(|export| export.number != number);
                self.failure = failure.or(self.failure.take());
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let link = context.link();
        let lang = props.lang;
        if !props.is_open && self.exports.is_empty() {
            return Html::default();
        }
        let exports = self.exports.iter().map(|&Export { number, ref order }| {
            let onend = link.callback(move |failure| Message::Ended(number, failure));
            html! { <Saving key={number} {lang} order={order.clone()} {onend} /> }
        });
        html! {
            <dialog ref={&self.dialog} aria-labelledby="share-title" onclose={props.onclose.reform(|_| ())}>
                <form class="line" method="dialog">
                    <h2 id="share-title">{ words::SHARE_TITLE.get(lang) }</h2>
                    <button>{ CLOSE.get(lang) }</button>
                </form>
                if let Some(Work { source, draft }) = self.work.as_ref().filter(|_| props.is_open) {
                    <Bench {lang} {source} {draft} onedit={link.callback(|draft| Message::Edit(Box::new(draft)))}
                        onsave={link.callback(|order| Message::Save(Box::new(order)))} />
                }
                <div class="exports">
                    // Keys count only where every sibling has one.
                    <div>{ for exports }</div>
                    <Problem id="export-error" message={self.failure.clone()} />
                </div>
            </dialog>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _is_first: bool) {
        let Some(dialog) = self.dialog.cast::<HtmlDialogElement>() else {
            return;
        };
        if !context.props().is_open {
            dialog.close();
        } else if std::mem::take(&mut self.is_opening) {
            // It fails only if the dialog is open already.
            let _ = dialog.show_modal();
        }
    }
}
