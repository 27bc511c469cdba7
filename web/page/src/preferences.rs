//! What the browser and the reader prefer. A choice is stored as the text of its option, under `anystep.NAME`.

use anystep_player::Host;
use anystep_scene::Shade;
use anystep_solver::{Field, Fields, Lang, Options, Theme};
use web_sys::{MediaQueryList, Storage};

pub const DARK: &str = "(prefers-color-scheme: dark)";
pub const STILL: &str = "(prefers-reduced-motion: reduce)";

pub fn media(query: &str) -> Option<MediaQueryList> {
    web_sys::window()?.match_media(query).ok()?
}

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn key(field: Field) -> String {
    format!("anystep.{}", field.name())
}

pub fn remember(field: Field, value: &str) {
    // Without storage the choice still lasts as long as the address does.
    let _ = storage().map(|storage| storage.set_item(&key(field), value));
}

pub fn stored() -> (Option<Lang>, Theme) {
    let mut fields = Fields::default();
    for field in [Field::Lang, Field::Theme] {
        fields.set(
            field,
            storage()
                .and_then(|storage| storage.get_item(&key(field)).ok()?)
                .as_deref(),
        );
    }
    let (options, _) = Options::salvage(&fields);
    (options.lang, options.theme)
}

pub fn host() -> Host {
    let (lang, theme) = stored();
    let matches = |query| media(query).is_some_and(|list| list.matches());
    let languages = web_sys::window()
        .map(|window| window.navigator().languages())
        .unwrap_or_default();
    let lang = lang
        .or_else(|| {
            languages
                .iter()
                .find_map(|tag| Lang::from_tag(&tag.as_string()?))
        })
        .unwrap_or_default();
    let shade = if matches(DARK) {
        Shade::Dark
    } else {
        Shade::Light
    }
    .under(theme);
    Host {
        lang,
        shade,
        reduces_motion: matches(STILL),
        is_hidden: false,
        is_page: true,
    }
}
