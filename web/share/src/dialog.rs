//! The dialog itself, which keeps the draft and the running exports.

use crate::body::DialogBody;
use crate::draft::{Draft, PlayerSnapshot};
use crate::export_progress::{ExportProgress, ExportRequest};
use crate::state::DraftState;
use anystep_common::bridge::{AppProps, ShareClosed, ShareInput, SharedPlayer};
use anystep_common::widgets::error_message;
use anystep_common::{address, preferences};
use anystep_words::{page::CLOSE, share as words};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

type ShareDialogProps = AppProps<ShareInput, ShareClosed>;

pub enum ShareMsg {
    Edit(Box<Draft>),
    Save(Box<ExportRequest>),
    /// The export of this number has ended, perhaps with a failure to tell of.
    Ended(u32, Option<String>),
}

/// The component outlives the `<dialog>`, so that closing loses neither the draft nor an export.
pub struct ShareDialog {
    dialog: NodeRef,
    /// The dialog is shown once for each opening, as the reader may close it between two drawings.
    is_opening: bool,
    /// `None` until the first opening.
    state: Option<DraftState>,
    exports: Vec<Export>,
    exports_begun: u32,
    failure: Option<String>,
}

struct Export {
    number: u32,
    request: ExportRequest,
}

impl ShareDialog {
    fn open(&mut self, player: &SharedPlayer) {
        let snapshot = PlayerSnapshot::of(
            player,
            preferences::surroundings(),
            preferences::stored().theme,
        );
        self.state = Some(match &self.state {
            Some(state) => state.reopened(snapshot),
            None => DraftState::new(
                snapshot,
                preferences::folder().unwrap_or_else(address::folder),
            ),
        });
        self.is_opening = true;
    }

    fn edit(&mut self, draft: Draft) {
        let Some(state) = &mut self.state else {
            return;
        };
        // An invalid folder is stored too. Otherwise the last letters that were valid would pass for the folder.
        if draft.folder != state.draft.folder {
            preferences::remember_folder(draft.folder.trim());
        }
        *state = state.edited(draft);
        self.failure = None;
    }

    fn save(&mut self, request: ExportRequest) {
        self.failure = None;
        // A second press of the same button asks for nothing new.
        if self.exports.iter().all(|export| export.request != request) {
            self.exports_begun += 1;
            self.exports.push(Export {
                number: self.exports_begun,
                request,
            });
        }
    }
}

impl Component for ShareDialog {
    type Message = ShareMsg;
    type Properties = ShareDialogProps;

    fn create(context: &Context<Self>) -> ShareDialog {
        let mut share = ShareDialog {
            dialog: NodeRef::default(),
            is_opening: false,
            state: None,
            exports: Vec::new(),
            exports_begun: 0,
            failure: None,
        };
        if let Some(player) = &context.props().input.player {
            share.open(player);
        }
        share
    }

    fn changed(&mut self, context: &Context<Self>, old: &ShareDialogProps) -> bool {
        if let (Some(player), None) = (&context.props().input.player, &old.input.player) {
            self.open(player);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: ShareMsg) -> bool {
        match message {
            ShareMsg::Edit(draft) => self.edit(*draft),
            ShareMsg::Save(request) => self.save(*request),
            ShareMsg::Ended(number, failure) => {
                self.exports.retain(|export| export.number != number);
                self.failure = failure.or(self.failure.take());
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let link = context.link();
        let lang = props.input.lang;
        let is_open = props.input.player.is_some();
        if !is_open && self.exports.is_empty() {
            return Html::default();
        }
        let exports = self.exports.iter().map(
            |&Export {
                 number,
                 ref request,
             }| {
                let onend = link.callback(move |failure| ShareMsg::Ended(number, failure));
                html! { <ExportProgress key={number} {lang} request={request.clone()} {onend} /> }
            },
        );
        html! {
            <dialog ref={&self.dialog} aria-labelledby="share-title" onclose={props.onevent.reform(|_| ShareClosed)}>
                <form class="line" method="dialog">
                    <h2 id="share-title">{ words::SHARE_TITLE.get(lang) }</h2>
                    <button>{ CLOSE.get(lang) }</button>
                </form>
                if let Some(DraftState { snapshot, draft }) = self.state.as_ref().filter(|_| is_open) {
                    <DialogBody {lang} {snapshot} {draft} onedit={link.callback(|draft| ShareMsg::Edit(Box::new(draft)))}
                        onsave={link.callback(|request| ShareMsg::Save(Box::new(request)))} />
                }
                <div class="exports">
                    // Keys count only where every sibling has one.
                    <div>{ for exports }</div>
                    { error_message("export-error", self.failure.as_deref()) }
                </div>
            </dialog>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _is_first: bool) {
        let Some(dialog) = self.dialog.cast::<HtmlDialogElement>() else {
            return;
        };
        if context.props().input.player.is_none() {
            dialog.close();
        } else if std::mem::take(&mut self.is_opening) {
            // It fails only if the dialog is open already.
            let _ = dialog.show_modal();
        }
    }
}
