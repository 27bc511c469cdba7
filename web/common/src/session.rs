//! Texts that last as long as the tab does. Storage may be denied or full.

use web_sys::Storage;

fn storage() -> Option<Storage> {
    gloo::utils::window().session_storage().ok()?
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Returns whether it is kept. Where storage is denied or full nothing is, not even an older value.
pub fn write(key: &str, value: Option<&str>) -> bool {
    storage().is_some_and(|storage| {
        storage.remove_item(key).is_ok()
            && value.is_none_or(|value| storage.set_item(key, value).is_ok())
    })
}
