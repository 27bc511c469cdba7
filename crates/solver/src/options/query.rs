//! Options in an address.

use super::number::is_number;
use super::steps::RANGE_DOTS;
use super::view::{FRAME_SEPARATOR, OptionName, Setting};
use crate::{Field, Fields};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Everything but the few marks that keep ranges, lists and names readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b',');

impl Fields {
    /// Reads `?n=64&step=2^63`. Other parameters, such as those that trackers add, are passed over.
    pub fn from_query(query: &str) -> Fields {
        let mut fields = Fields::default();
        for pair in query.trim_start_matches('?').split('&') {
            // A link copied from HTML source still has `&amp;`.
            let pair = pair.strip_prefix("amp;").unwrap_or(pair);
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let Ok(option) = OptionName::named(&decode_with_spaces(name)) else {
                continue;
            };
            let spaced = decode_with_spaces(value);
            let value = if option.plus_means_space(&spaced) {
                spaced
            } else {
                decode(value)
            };
            fields.set_text(option, Some(&value));
        }
        fields
    }

    /// The part of an address after `?`.
    pub fn to_query(&self) -> String {
        let mut pairs = Vec::new();
        for (option, value) in self.entries() {
            let name = option.name();
            pairs.push(if value.is_empty() {
                name.to_owned()
            } else {
                format!("{name}={}", utf8_percent_encode(value, ESCAPED))
            });
        }
        pairs.join("&")
    }
}

impl Field {
    /// By the standard `+` is a space, but people type `2^63+1`. It is a plus sign where a space would make no number.
    ///
    /// `spaced` is the value with each `+` read as a space.
    pub fn plus_means_space(self, spaced: &str) -> bool {
        let is_numeric = matches!(self, Field::N | Field::Step | Field::Speed | Field::Range);
        !is_numeric || spaced.splitn(2, RANGE_DOTS).all(is_number)
    }
}

impl OptionName {
    fn plus_means_space(self, spaced: &str) -> bool {
        match self {
            OptionName::Field(field) => field.plus_means_space(spaced),
            OptionName::Setting(Setting::Frames) if spaced.contains(FRAME_SEPARATOR) => {
                let is_plain = |item: &str| item.trim().is_empty() || is_number(item);
                spaced.split(FRAME_SEPARATOR).all(is_plain)
            }
            OptionName::Setting(_) => true,
        }
    }
}

/// A damaged escape stays as it is, so that the message shows it.
fn decode(encoded: &str) -> String {
    percent_decode_str(encoded).decode_utf8_lossy().into_owned()
}

fn decode_with_spaces(encoded: &str) -> String {
    decode(&encoded.replace('+', " "))
}
