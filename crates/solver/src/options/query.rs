//! Options in an address.

use super::frames::FRAME_SEPARATOR;
use super::number::is_number;
use super::steps::RANGE_DOTS;
use super::tidy::{SENTENCE_MARKS, narrow};
use crate::{Field, Fields, Options, Syntax};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Everything but the few marks that keep ranges, lists and names readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b',');

/// A sentence ends in at most this many marks.
const MOST_MARKS: usize = 3;

impl Fields {
    /// Reads `?n=64&step=2^63`. Other parameters, such as those that trackers add, are passed over.
    pub fn from_query(query: &str) -> Fields {
        let mut fields = Fields::default();
        for pair in query.trim_start_matches('?').split('&') {
            // A link copied from HTML source still has `&amp;`.
            let pair = pair.strip_prefix("amp;").unwrap_or(pair);
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let Some(field) = Field::named(&decode_with_spaces(name)) else {
                continue;
            };
            let spaced = decode_with_spaces(value);
            let value = if plus_means_space(field, &spaced) {
                spaced
            } else {
                decode(value)
            };
            fields.set(field, Some(&value));
        }
        fields
    }

    /// Reads a query that may have been copied with the end of its sentence, as in `step=4).`
    ///
    /// The marks are dropped only if that makes the last option right, as a caption or a range may end in a full stop.
    pub fn from_link(query: &str) -> Fields {
        let fields = Fields::from_query(query);
        let last_pair = Fields::from_query(query.rsplit('&').next().unwrap_or_default());
        let Some((field, value)) = last_pair.iter().next() else {
            return fields;
        };
        let is_mark = |letter| narrow(letter).is_some_and(|mark| SENTENCE_MARKS.contains(&mark));
        let is_right = |fields: &Fields| {
            let (_, errors) = Options::parse_lenient(fields);
            !errors.iter().any(|error| error.is_about(field))
        };
        if !value.ends_with(is_mark) || is_right(&fields) {
            return fields;
        }
        let marks = value.char_indices().rev().take(MOST_MARKS);
        marks
            .take_while(|&(end, letter)| end > 0 && is_mark(letter))
            .map(|(end, _)| fields.clone().with(field, &value[..end]))
            .find(is_right)
            .unwrap_or(fields)
    }

    /// The part of an address after `?`.
    pub fn to_query(&self) -> String {
        let mut pairs = Vec::new();
        for (field, value) in self.iter() {
            let name = field.name();
            pairs.push(if value.is_empty() {
                name.to_owned()
            } else {
                format!("{name}={}", utf8_percent_encode(value, ESCAPED))
            });
        }
        pairs.join("&")
    }
}

/// By the standard `+` is a space, but people type `2^63+1`. It is a plus sign where a space would make no number.
///
/// `spaced` is the value with each `+` read as a space.
fn plus_means_space(field: Field, spaced: &str) -> bool {
    match field.syntax() {
        Syntax::Number => spaced.splitn(2, RANGE_DOTS).all(is_number),
        Syntax::Numbers if spaced.contains(FRAME_SEPARATOR) || spaced.contains(RANGE_DOTS) => {
            let is_plain = |item: &str| item.trim().is_empty() || is_number(item);
            let separator = if spaced.contains(FRAME_SEPARATOR) {
                FRAME_SEPARATOR
            } else {
                ','
            };
            let items = spaced.split(separator);
            items.flat_map(|item| item.split(RANGE_DOTS)).all(is_plain)
        }
        Syntax::Numbers | Syntax::Text | Syntax::Switch => true,
    }
}

/// A damaged escape stays as it is, so that the message shows it.
fn decode(encoded: &str) -> String {
    percent_decode_str(encoded).decode_utf8_lossy().into_owned()
}

fn decode_with_spaces(encoded: &str) -> String {
    decode(&encoded.replace('+', " "))
}
