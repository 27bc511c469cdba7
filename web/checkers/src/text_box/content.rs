//! What a text box holds. The reader's own text survives a file, an example and a reload.

use super::input_text::InputText;
use anystep_common::session;
use anystep_judge::printable;
use gloo::file::File;
use js_sys::Intl::{Collator, CollatorOptions};
use std::rc::Rc;
use wasm_bindgen::JsValue;
use yew::prelude::*;

/// Browsers give a site about five million characters of storage.
const MOST_STORED_BYTES: usize = 4_000_000;

#[derive(Clone, Default, PartialEq)]
pub struct Content {
    pub source: InputText,
    /// The reader's own text, which Undo brings back.
    pub replaced: Option<InputText>,
    pub files: Files,
}

/// The files that have been picked and are not the box's text.
#[derive(Clone, Default, PartialEq)]
pub enum Files {
    #[default]
    None,
    Reading(File),
    /// The browser would not read the file of this name.
    Unopened(String),
    /// Several files, sorted by name.
    Several(Rc<[File]>),
}

pub enum ContentAction {
    /// The reader has typed or pasted.
    Edit(InputText),
    Replace(InputText),
    Undo,
    Pick(Files),
    Read(File, Option<InputText>),
}

impl Reducible for Content {
    type Action = ContentAction;

    fn reduce(self: Rc<Self>, change: ContentAction) -> Rc<Self> {
        let with_files = |files| Content {
            files,
            ..(*self).clone()
        };
        let only = |source| Content {
            source,
            ..Content::default()
        };
        Rc::new(match change {
            ContentAction::Edit(source) => only(source),
            ContentAction::Undo => only(self.replaced.clone().unwrap_or_default()),
            ContentAction::Replace(source) => self.replaced_by(source),
            ContentAction::Pick(files) => with_files(files),
            // The reader has typed, or picked another file, while this one was on its way.
            ContentAction::Read(file, _) if self.files != Files::Reading(file.clone()) => {
                return self;
            }
            ContentAction::Read(_, Some(source)) => self.replaced_by(source),
            ContentAction::Read(file, None) => with_files(Files::Unopened(printable(&file.name()))),
        })
    }
}

impl Content {
    /// The one text to judge, if there is one. Its verdict must not stand while a file is on its way.
    pub fn given(&self) -> Option<&InputText> {
        let is_current = matches!(self.files, Files::None | Files::Unopened(_));
        Some(&self.source).filter(|source| is_current && source.is_given())
    }

    /// Whether the box shows a text, and not a summary of a long one or of several files.
    pub fn is_editable(&self) -> bool {
        self.source.shown.is_some() && !matches!(self.files, Files::Several(_))
    }

    fn replaced_by(&self, source: InputText) -> Content {
        let own = Some(&self.source).filter(|old| old.is_own && old.is_given());
        let own = own.map(|own| InputText {
            is_awaited: false,
            ..own.clone()
        });
        Content {
            source,
            replaced: own.or(self.replaced.clone()),
            files: Files::None,
        }
    }

    fn restore(key: &str) -> Content {
        let replaced = session::read(&format!("{key}-replaced")).map(InputText::typed);
        let name = session::read(&format!("{key}-name"));
        Content {
            source: InputText {
                is_own: replaced.is_none() && name.is_none(),
                name,
                ..InputText::typed(session::read(key).unwrap_or_default())
            },
            replaced,
            files: Files::None,
        }
    }

    fn store(&self, key: &str) {
        let store = |key: &str, source: Option<&InputText>| {
            let text = source
                .map(InputText::text)
                .filter(|text| (1..=MOST_STORED_BYTES).contains(&text.len()));
            session::write(key, text) && text.is_some()
        };
        // The reader's own text has the first claim on the room.
        session::write(key, None);
        store(&format!("{key}-replaced"), self.replaced.as_ref());
        let is_stored = store(key, Some(&self.source));
        session::write(
            &format!("{key}-name"),
            self.source.name.as_deref().filter(|_| is_stored),
        );
    }
}

/// The content of one box, which the tab keeps under `key`.
#[hook]
pub fn use_content(key: &'static str) -> UseReducerHandle<Content> {
    let content = use_reducer(|| Content::restore(key));
    use_effect_with((*content).clone(), move |content| content.store(key));
    content
}

/// Takes one file as the box's text, or several as a class.
pub fn open(content: &UseReducerDispatcher<Content>, files: Vec<File>) {
    match <[File; 1]>::try_from(files) {
        Ok([file]) => {
            content.dispatch(ContentAction::Pick(Files::Reading(file.clone())));
            let content = content.clone();
            yew::platform::spawn_local(async move {
                let source = InputText::from_file(&file).await;
                content.dispatch(ContentAction::Read(file, source));
            });
        }
        Err(files) => content.dispatch(ContentAction::Pick(Files::Several(sorted(files).into()))),
    }
}

/// Sorts as a file manager does, with student2 before student10.
fn sorted(mut files: Vec<File>) -> Vec<File> {
    let options = CollatorOptions::new();
    options.set_numeric(true);
    let compare = Collator::new(&js_sys::Array::new(), &options).compare();
    files.sort_by(|one, other| {
        let order = compare.call2(&JsValue::NULL, &one.name().into(), &other.name().into());
        let order = order.ok().and_then(|order| order.as_f64());
        order.unwrap_or(0.0).total_cmp(&0.0)
    });
    files
}
