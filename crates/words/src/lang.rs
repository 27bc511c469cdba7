//! Choosing among the languages.

use crate::Lang;

/// Regions, and an older name, that imply Traditional Chinese characters.
const TRADITIONAL: [&str; 5] = ["hant", "cht", "tw", "hk", "mo"];

impl Lang {
    /// Reads a tag such as `zh-TW` or a locale such as `zh_CN.UTF-8`. A script outranks a region.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let tag = tag.trim().to_ascii_lowercase();
        let subtags: Vec<&str> = tag.split(['-', '_', '.']).collect();
        let language = *subtags.first()?;
        if language == "zh" {
            let is_traditional = subtags.iter().any(|subtag| TRADITIONAL.contains(subtag));
            return Some(if is_traditional && !subtags.contains(&"hans") {
                Lang::ZhHant
            } else {
                Lang::ZhHans
            });
        }
        Lang::ALL.into_iter().find(|lang| {
            let own = lang.tag().split('-').next();
            own.is_some_and(|own| own.eq_ignore_ascii_case(language))
        })
    }
}
