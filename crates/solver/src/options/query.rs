//! Options in an address.

use super::number::is_number;
use crate::{Field, Fields};
use std::fmt::Write;

impl Fields {
    /// Reads `?n=64&step=2^63`. Other parameters, such as those that trackers add, are passed over.
    pub fn from_query(query: &str) -> Fields {
        let mut fields = Fields::default();
        for pair in query.trim_start_matches('?').split('&') {
            // A link copied from HTML source still has `&amp;`.
            let pair = pair.strip_prefix("amp;").unwrap_or(pair);
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if let Ok(field) = Field::named(&decode(name, b' ')) {
                let is_spaced = field.plus_means_space(&decode(value, b' '));
                fields.set(
                    field,
                    Some(&decode(value, if is_spaced { b' ' } else { b'+' })),
                );
            }
        }
        fields
    }

    /// The part of an address after `?`.
    pub fn to_query(&self) -> String {
        let mut query = String::new();
        for (field, value) in self.iter() {
            query.push_str(if query.is_empty() { "" } else { "&" });
            query.push_str(field.name());
            query.push_str(if value.is_empty() { "" } else { "=" });
            for byte in value.bytes() {
                if byte.is_ascii_alphanumeric() || b"-._,".contains(&byte) {
                    query.push(byte.into());
                } else {
                    let _ = write!(query, "%{byte:02X}");
                }
            }
        }
        query
    }
}

impl Field {
    /// By the standard `+` is a space, but people type `2^63+1`. It is a plus sign where a space would make no number.
    pub fn plus_means_space(self, spaced: &str) -> bool {
        let is_numeric = matches!(self, Field::N | Field::Step | Field::Speed | Field::Range);
        !is_numeric || super::steps::ends(spaced).into_iter().all(is_number)
    }
}

/// A damaged escape stays as it is, so that the message shows it.
fn decode(encoded: &str, plus: u8) -> String {
    let mut rest = encoded.as_bytes();
    let mut bytes = Vec::new();
    while let Some((&byte, after)) = rest.split_first() {
        let digit = |index: usize| char::from(*after.get(index)?).to_digit(16);
        rest = after;
        match (byte, digit(0), digit(1)) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                rest = &after[2..];
            }
            (b'+', ..) => bytes.push(plus),
            _ => bytes.push(byte),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
