//! Which of the open calls `callsAt` is asked for.

use crate::failure::Failure;
use crate::values::{self, Entry};
use wasm_bindgen::JsValue;

const DEFAULT_LIMIT: u32 = 100;

pub struct Window {
    pub skip: u32,
    pub limit: u32,
}

impl Window {
    pub fn read(given: &JsValue) -> Result<Window, Failure> {
        let mut window = Window {
            skip: 0,
            limit: DEFAULT_LIMIT,
        };
        if given.is_null_or_undefined() {
            return Ok(window);
        }
        for Entry { key, value } in values::entries(given, "The window")? {
            match key.as_str() {
                "skip" => window.skip = read_count(&value)?,
                "limit" => window.limit = read_count(&value)?,
                _ => {
                    let message = "The window takes only skip and limit.";
                    return Err(Failure::new("unknown-option", message));
                }
            }
        }
        Ok(window)
    }
}

fn read_count(value: &JsValue) -> Result<u32, Failure> {
    match value.as_f64() {
        // The cast saturates, so `Infinity` means every call.
        Some(count) if count >= 0.0 && count.trunc() == count => Ok(count as u32),
        _ => Err(Failure::new(
            "bad-window",
            "skip and limit are whole numbers from 0.",
        )),
    }
}
