//! A text that was typed, pasted, generated or opened.

use anystep_judge::{Document, MAX_BYTES, printable};
use gloo::file::File;
use gloo::file::futures::read_as_bytes;
use yew::AttrValue;

/// A text box with more than this in it makes the page sluggish.
pub const MOST_SHOWN_BYTES: usize = 100_000;

#[derive(Clone, PartialEq)]
pub struct InputText {
    pub document: Document,
    /// What stands in the box. `None` if it is too long for that.
    pub shown: Option<AttrValue>,
    /// The name of the file that it came from.
    pub name: Option<String>,
    /// Whether it came all at once, so that the reader is now waiting for its verdict.
    pub is_awaited: bool,
    /// Whether the box has the only copy of it.
    pub is_own: bool,
}

impl Default for InputText {
    fn default() -> InputText {
        InputText::typed(String::new())
    }
}

impl InputText {
    pub fn typed(text: String) -> InputText {
        InputText {
            shown: shown(&text),
            document: Document::decode_beginning(text.into_bytes()),
            name: None,
            is_awaited: false,
            is_own: true,
        }
    }

    pub fn pasted(text: String) -> InputText {
        InputText {
            is_awaited: true,
            ..InputText::typed(text)
        }
    }

    pub fn generated(text: String) -> InputText {
        InputText {
            is_own: false,
            ..InputText::typed(text)
        }
    }

    /// `None` if the browser will not read it, as with a folder.
    pub async fn from_file(file: &File) -> Option<InputText> {
        // One byte more shows that the file passes the limit.
        let wanted = file.size().min(MAX_BYTES as u64 + 1);
        let bytes = read_as_bytes(&file.slice(0, wanted)).await.ok()?;
        let document = Document::decode_beginning(bytes);
        Some(InputText {
            shown: shown(document.as_str()),
            document,
            name: Some(printable(&file.name())),
            is_awaited: true,
            is_own: false,
        })
    }

    /// Whether there is anything to judge. An empty file is something, and an empty box is not.
    pub fn is_given(&self) -> bool {
        self.name.is_some() || !self.document.is_empty()
    }

    pub fn text(&self) -> &str {
        self.shown.as_deref().unwrap_or(self.document.as_str())
    }
}

fn shown(text: &str) -> Option<AttrValue> {
    (text.len() <= MOST_SHOWN_BYTES).then(|| text.to_owned().into())
}
