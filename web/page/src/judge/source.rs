//! A text that was typed, pasted, dropped or opened.

use anystep_judge::{Document, Fault, InputError, MAX_BYTES};
use gloo::file::File;
use gloo::file::futures::read_as_bytes;
use std::rc::Rc;
use web_sys::TextDecoder;
use yew::AttrValue;

/// A text box with more than this in it makes the page sluggish.
pub const MOST_SHOWN_BYTES: usize = 100_000;

/// What stands in the box.
#[derive(Clone)]
pub enum Shown {
    Text(AttrValue),
    /// In place of a text that is too long for it.
    Summary {
        name: String,
        bytes: u64,
    },
}

#[derive(Clone)]
pub struct Source {
    pub shown: Shown,
    pub document: Rc<Result<Document, InputError>>,
}

impl PartialEq for Source {
    fn eq(&self, other: &Source) -> bool {
        Rc::ptr_eq(&self.document, &other.document)
    }
}

/// The browser knows the encodings, which spares the page their tables.
fn decode(label: &'static str, bytes: &[u8]) -> String {
    let decoded =
        TextDecoder::new_with_label(label).and_then(|decoder| decoder.decode_with_u8_array(bytes));
    decoded.unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned())
}

impl Source {
    pub fn empty() -> Source {
        Source::typed(String::new())
    }

    pub fn typed(text: String) -> Source {
        Source {
            shown: Shown::Text(text.clone().into()),
            document: Document::from_text(text).into(),
        }
    }

    pub fn from_bytes(name: String, bytes: Vec<u8>) -> Source {
        let size = bytes.len();
        match Document::decode_with(bytes, decode) {
            Ok(document) if size <= MOST_SHOWN_BYTES => Source::typed(document.to_string()),
            document => Source {
                shown: Shown::Summary {
                    name,
                    bytes: size as u64,
                },
                document: document.into(),
            },
        }
    }

    pub async fn from_file(file: File) -> Source {
        let refused = |fault| Source {
            shown: Shown::Summary {
                name: file.name(),
                bytes: file.size(),
            },
            document: Err(InputError { line: None, fault }).into(),
        };
        if file.size() > MAX_BYTES as u64 {
            return refused(Fault::TooLarge);
        }
        match read_as_bytes(&file).await {
            Ok(bytes) => Source::from_bytes(file.name(), bytes),
            Err(_) => refused(Fault::Unreadable),
        }
    }
}
