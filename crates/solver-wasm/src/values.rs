//! Reads JavaScript's own kinds of value. `name` is what a message calls the value.

use crate::failure::Failure;
use js_sys::{Array, BigInt, Number, Object};
use wasm_bindgen::{JsCast, JsValue};

/// Everything goes through the one parser as text, so no number can wrap on its way in.
pub fn text(value: &JsValue, name: &str) -> Result<String, Failure> {
    let text = if let Some(number) = value.as_f64() {
        if number.abs() > Number::MAX_SAFE_INTEGER {
            let message = format!(
                "{name} is above 2^53 − 1, where a number has lost digits. Pass a string or a BigInt."
            );
            return Err(Failure::new("unsafe-number", message));
        }
        // Rust's own formatting of floats would add to the download.
        let digits = value.unchecked_ref::<Number>().to_string_with_radix(10);
        digits.ok().map(String::from)
    } else if let Some(text) = value.as_string() {
        Some(text)
    } else if let Some(switch) = value.as_bool() {
        Some(switch.to_string())
    } else {
        bigint_digits(value, 10)
    };
    text.ok_or_else(|| {
        let message = format!("{name} must be a string, a BigInt or a safe integer.");
        Failure::new("wrong-type", message)
    })
}

/// `None` for a value of another type.
pub fn bigint_digits(value: &JsValue, radix: u8) -> Option<String> {
    let digits = value.dyn_ref::<BigInt>()?.to_string(radix).ok()?;
    Some(digits.into())
}

pub struct Entry {
    pub key: String,
    pub value: JsValue,
}

/// The entries of an object from `js/copies.js`, without those that are `undefined` or `null`.
pub fn entries(object: &JsValue, name: &str) -> Result<Vec<Entry>, Failure> {
    if !object.is_object() {
        let message = format!("{name} must be a plain object.");
        return Err(Failure::new("wrong-type", message));
    }
    let mut entries = Vec::new();
    for pair in Object::entries(object.unchecked_ref::<Object>()) {
        let pair: Array = pair.unchecked_into();
        let Some(key) = pair.get(0).as_string() else {
            return Err(Failure::internal("An entry's key is not a string."));
        };
        let value = pair.get(1);
        if !value.is_null_or_undefined() {
            entries.push(Entry { key, value });
        }
    }
    Ok(entries)
}
