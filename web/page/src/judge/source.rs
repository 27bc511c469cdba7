//! A text that was typed, pasted, dropped or opened.

use crate::files::decode;
use anystep_judge::{Document, Extent, Fault, InputError, MAX_BYTES};
use gloo::file::File;
use gloo::file::futures::read_as_bytes;
use std::rc::Rc;
use yew::AttrValue;

/// A text box with more than this in it makes the page sluggish.
pub const MOST_SHOWN_BYTES: usize = 100_000;

/// How much is read of an output that is over the limit.
const BEGINNING_BYTES: u64 = 32 << 20;

/// Which of the two texts it is. An output that runs away is cut short, and an input refused.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Output,
}

/// What stands in the box.
#[derive(Clone)]
pub enum Shown {
    Text(AttrValue),
    /// In place of a text that is too long for it, or of a file with nothing to show.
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

    /// Whether there is anything to judge. An empty file is something, and an empty box is not.
    pub fn is_given(&self) -> bool {
        match &self.shown {
            Shown::Text(text) => !text.trim().is_empty(),
            Shown::Summary { .. } => true,
        }
    }

    /// Whether one key could have made it from `before`.
    pub fn is_a_key_from(&self, before: &Source) -> bool {
        match (&self.shown, &before.shown) {
            (Shown::Text(text), Shown::Text(before)) => {
                text.chars().count().abs_diff(before.chars().count()) == 1
            }
            _ => false,
        }
    }

    /// `bytes` are the start of something of `size` bytes, or all of it.
    pub fn from_bytes(role: Role, name: String, bytes: Vec<u8>, size: u64) -> Source {
        let extent = if (bytes.len() as u64) < size {
            Extent::Beginning
        } else {
            Extent::Whole
        };
        let document = match role {
            Role::Input => Document::decode_with(bytes, decode),
            Role::Output => Ok(Document::decode_output_with(bytes, extent, decode)),
        };
        match document {
            Ok(document) if size <= MOST_SHOWN_BYTES as u64 && !document.is_empty() => {
                Source::typed(text_of(&document))
            }
            document => Source {
                shown: Shown::Summary { name, bytes: size },
                document: document.into(),
            },
        }
    }

    pub async fn from_file(role: Role, file: File) -> Source {
        let refused = |fault| Source {
            shown: Shown::Summary {
                name: file.name(),
                bytes: file.size(),
            },
            document: Err(InputError { line: None, fault }).into(),
        };
        let wanted = match role {
            _ if file.size() <= MAX_BYTES as u64 => file.clone(),
            Role::Input => return refused(Fault::TooLarge),
            Role::Output => file.slice(0, BEGINNING_BYTES),
        };
        match read_as_bytes(&wanted).await {
            Ok(bytes) => Source::from_bytes(role, file.name(), bytes, file.size()),
            Err(_) => refused(Fault::Unreadable),
        }
    }
}

/// A text that reads as this document does.
pub fn text_of(document: &Document) -> String {
    let end = if document.has_space_at_end() { " " } else { "" };
    format!("{document}{end}")
}
