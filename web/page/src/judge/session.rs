//! Keeping the format and both texts over a reload. They last as long as the tab does.

use super::source::{Role, Shown, Source, text_of};
use crate::session::{read, write};
use anystep_judge::Format;

const FORMAT_KEY: &str = "anystep.judge.format";
/// Browsers give a site about five million characters in all.
const MOST_KEPT_BYTES: u64 = 4_000_000;

/// Where a text is kept, and the name and size of one that is too long for its box.
struct Keys {
    text: &'static str,
    summary: &'static str,
}

fn keys(role: Role) -> Keys {
    match role {
        Role::Input => Keys {
            text: "anystep.judge.input",
            summary: "anystep.judge.input-summary",
        },
        Role::Output => Keys {
            text: "anystep.judge.output",
            summary: "anystep.judge.output-summary",
        },
    }
}

pub fn format() -> &'static Format {
    let kept = read(FORMAT_KEY).and_then(|name| Format::named(&name));
    kept.unwrap_or(Format::all()[0])
}

pub fn keep_format(format: &Format) {
    write(FORMAT_KEY, Some(format.name));
}

pub fn source(role: Role) -> Source {
    let keys = keys(role);
    let Some(text) = read(keys.text) else {
        return Source::empty();
    };
    let summary = read(keys.summary).and_then(|summary| {
        let (bytes, name) = summary.split_once(' ')?;
        Some(Shown::Summary {
            name: name.to_owned(),
            bytes: bytes.parse().ok()?,
        })
    });
    let typed = Source::typed(text);
    Source {
        shown: summary.unwrap_or(typed.shown),
        ..typed
    }
}

pub fn keep_source(role: Role, source: &Source) {
    let keys = keys(role);
    let (text, summary) = match (&source.shown, &*source.document) {
        (Shown::Text(text), _) => (Some(text.to_string()), None),
        (Shown::Summary { name, bytes }, Ok(document)) if *bytes <= MOST_KEPT_BYTES => {
            (Some(text_of(document)), Some(format!("{bytes} {name}")))
        }
        (Shown::Summary { .. }, _) => (None, None),
    };
    // Without its summary, a long text would come back into the box.
    let has_summary = write(keys.summary, summary.as_deref());
    write(keys.text, text.as_deref().filter(|_| has_summary));
}
