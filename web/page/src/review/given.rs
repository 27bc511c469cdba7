//! What the reader has typed, pasted, dropped or opened.

use crate::files::decode;
use crate::session;
use anystep_review::{MAX_BYTES, Output, printable};
use gloo::file::File;
use gloo::file::futures::read_as_bytes;
use std::rc::Rc;
use yew::AttrValue;

/// A text box with more than this in it makes the page sluggish.
pub const MOST_SHOWN_BYTES: usize = 100_000;
/// Browsers give a site about five million characters of storage.
const MOST_STORED_BYTES: usize = 2_000_000;
const STORAGE_KEY: &str = "anystep.paste";

#[derive(Clone, PartialEq)]
pub enum Given {
    Text(Text),
    Files(Files),
    /// A file that the browser would not read, such as a folder.
    Unopened {
        name: String,
    },
}

#[derive(Clone, PartialEq)]
pub struct Text {
    pub output: Output,
    /// What stands in the box. `None` if it is too long for that.
    pub typed: Option<AttrValue>,
    /// The name of the file that it came from.
    pub name: Option<String>,
    /// Whether it came all at once, so that the reader is now waiting for its verdict.
    pub is_awaited: bool,
}

/// Several files, in the order of their names.
#[derive(Clone)]
pub struct Files(pub Rc<[File]>);

impl PartialEq for Files {
    fn eq(&self, other: &Files) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Files {
    pub fn new(mut files: Vec<File>) -> Files {
        files.sort_by_cached_key(|file| file.name().to_lowercase());
        Files(files.into())
    }
}

impl Text {
    pub fn empty() -> Text {
        Text::typed(String::new())
    }

    pub fn typed(text: String) -> Text {
        Text {
            typed: (text.len() <= MOST_SHOWN_BYTES).then(|| text.clone().into()),
            output: Output::from_text(text),
            name: None,
            is_awaited: false,
        }
    }

    pub fn pasted(text: String) -> Text {
        Text {
            is_awaited: true,
            ..Text::typed(text)
        }
    }

    /// `None` if the browser will not read it.
    pub async fn from_file(file: &File) -> Option<Text> {
        // One byte more tells the reviewer that the file goes on.
        let wanted = file.size().min(MAX_BYTES as u64 + 1);
        let bytes = read_as_bytes(&file.slice(0, wanted)).await.ok()?;
        let output = Output::decode_with(bytes, decode);
        let text = output.as_str();
        Some(Text {
            typed: (text.len() <= MOST_SHOWN_BYTES).then(|| text.to_owned().into()),
            output,
            name: Some(printable(&file.name())),
            is_awaited: true,
        })
    }

    /// An empty file is an answer, and an empty box is none.
    pub fn is_empty(&self) -> bool {
        self.name.is_none() && self.output.as_str().is_empty()
    }
}

impl Given {
    pub async fn open(file: &File) -> Given {
        match Text::from_file(file).await {
            Some(text) => Given::Text(text),
            None => Given::Unopened {
                name: printable(&file.name()),
            },
        }
    }

    /// The text that this tab had before it was reloaded.
    pub fn restore() -> Given {
        let stored = session::read(STORAGE_KEY);
        Given::Text(Text::typed(stored.unwrap_or_default()))
    }

    pub fn remember(&self) {
        let text = match self {
            Given::Text(text) => text.typed.as_deref().unwrap_or(text.output.as_str()),
            Given::Files(_) | Given::Unopened { .. } => "",
        };
        let fits = (1..=MOST_STORED_BYTES).contains(&text.len());
        session::write(STORAGE_KEY, fits.then_some(text));
    }
}
