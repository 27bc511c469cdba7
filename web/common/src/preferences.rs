//! What the browser and the reader prefer. A choice is stored as the text of its option, under `anystep.NAME`.

use anystep_model::Surroundings;
use anystep_scene::Shade;
use anystep_solver::{Field, Fields, Lang, Options, Panel, Theme};
use gloo::utils::window;
use web_sys::{MediaQueryList, Storage};

const DARK: &str = "(prefers-color-scheme: dark)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
/// The options that belong to the reader rather than to a puzzle.
pub const FIELDS: [Field; 2] = [Field::Lang, Field::Theme];
/// Where the author's own copy of the files is, as it was typed.
const FOLDER_KEY: &str = "anystep.folder";

pub struct StoredPreferences {
    pub lang: Option<Lang>,
    pub theme: Theme,
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

/// When one of these changes, so may the [`surroundings`].
pub fn watched_media() -> impl Iterator<Item = MediaQueryList> {
    [DARK, REDUCED_MOTION].into_iter().filter_map(media)
}

/// gloo's storage would write JSON, and panic where storage is denied.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn write(key: &str, value: &str) {
    if let Some(storage) = storage() {
        // Without storage a choice still lasts as long as the page does.
        let _ = storage.set_item(key, value);
    }
}

fn key(field: Field) -> String {
    format!("anystep.{}", field.name())
}

pub fn remember(field: Field, value: &str) {
    write(&key(field), value);
}

pub fn remember_folder(typed: &str) {
    write(FOLDER_KEY, typed);
}

pub fn folder() -> Option<String> {
    read(FOLDER_KEY).filter(|typed| !typed.is_empty())
}

pub fn stored() -> StoredPreferences {
    let mut fields = Fields::default();
    for field in FIELDS {
        fields.set(field, read(&key(field)).as_deref());
    }
    let (Options { lang, theme, .. }, _) = Options::parse_lenient(&fields);
    StoredPreferences { lang, theme }
}

fn browser_lang() -> Option<Lang> {
    let tags = window().navigator().languages();
    tags.iter()
        .find_map(|tag| Lang::from_tag(&tag.as_string()?))
}

pub fn surroundings() -> Surroundings {
    let stored = stored();
    let matches = |query| media(query).is_some_and(|list| list.matches());
    let system_shade = if matches(DARK) {
        Shade::Dark
    } else {
        Shade::Light
    };
    Surroundings {
        lang: stored.lang.or_else(browser_lang).unwrap_or_default(),
        shade: system_shade.under(stored.theme),
        panels: &[Panel::Calls],
        stones_panels: &[Panel::Calls, Panel::Steps],
        reduces_motion: matches(REDUCED_MOTION),
        is_hidden: false,
    }
}
