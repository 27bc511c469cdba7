//! What the exports throw: an `Error` with a stable `code`.

use anystep_solver::{Error, Lang};
use js_sys::Reflect;
use wasm_bindgen::JsValue;

pub struct Failure {
    code: &'static str,
    message: String,
}

impl Failure {
    pub fn new(code: &'static str, message: impl Into<String>) -> Failure {
        Failure {
            code,
            message: message.into(),
        }
    }

    /// The solver has refused an option or a step.
    pub fn refused(error: &Error, lang: Lang) -> Failure {
        Failure::new(error.code(), error.message(lang))
    }

    /// The fault is ours, not the caller's.
    pub fn internal(message: impl Into<String>) -> Failure {
        Failure::new("internal", message)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> JsValue {
        let error = js_sys::Error::new(&failure.message);
        // A new `Error` takes any property.
        let _ = Reflect::set(&error, &"code".into(), &failure.code.into());
        error.into()
    }
}
