//! Words in the three languages.

use std::fmt::{Display, Write};

/// A language of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    ZhHans,
    ZhHant,
}

impl Lang {
    pub const ALL: [Lang; 3] = [Lang::En, Lang::ZhHans, Lang::ZhHant];

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans", "zh-Hant"][self as usize]
    }

    /// Reads a tag such as `zh-TW` or a locale such as `zh_CN.UTF-8`. A script outranks a region.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let tag = tag.trim().to_ascii_lowercase();
        let subtags: Vec<&str> = tag.split(['-', '_', '.']).collect();
        let has = |names: &[&str]| subtags.iter().any(|subtag| names.contains(subtag));
        match *subtags.first()? {
            "en" => Some(Lang::En),
            "zh" if has(&["hant", "cht", "tw", "hk", "mo"]) && !has(&["hans"]) => {
                Some(Lang::ZhHant)
            }
            "zh" => Some(Lang::ZhHans),
            _ => None,
        }
    }
}

/// One message in every language, with `{0}` to `{9}` as blanks. Made by [`text!`](crate::text!).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

impl Text {
    /// Runs at compile time, so an empty translation or a forgotten blank fails the build.
    #[doc(hidden)]
    pub const fn checked(versions: [&str; 3], joined: &'static str) -> Text {
        let [en, hans, hant] = versions;
        assert!(
            !en.is_empty() && !hans.is_empty() && !hant.is_empty(),
            "a translation is empty"
        );
        assert!(
            blanks(en) == blanks(hans) && blanks(en) == blanks(hant),
            "translations differ in their blanks"
        );
        Text(joined)
    }

    pub fn get(self, lang: Lang) -> &'static str {
        self.0.split('\0').nth(lang as usize).unwrap_or_default()
    }

    /// The message with its blanks filled. Braces within a value stay as they are.
    pub fn fill(self, lang: Lang, values: &[&dyn Display]) -> String {
        let mut filled = String::new();
        let mut letters = self.get(lang).chars();
        while let Some(letter) = letters.next() {
            if letter != '{' {
                filled.push(letter);
                continue;
            }
            if let Some(value) = letters
                .next()
                .and_then(|digit| values.get(digit.to_digit(10)? as usize))
            {
                let _ = write!(filled, "{value}");
            }
            letters.next();
        }
        filled
    }
}

const fn blanks(template: &str) -> u32 {
    let bytes = template.as_bytes();
    let (mut found, mut at) = (0, 0);
    while at < bytes.len() {
        if bytes[at] == b'{' {
            assert!(
                bytes[at + 1].is_ascii_digit() && bytes[at + 2] == b'}',
                "a brace must enclose one digit"
            );
            found |= 1 << (bytes[at + 1] - b'0');
        }
        at += 1;
    }
    found
}

/// A [`Text`] from its English, Simplified Chinese and Traditional Chinese versions.
///
/// ```compile_fail
/// let forgot_the_blank = anystep_solver::text!("Step {0}", "第 {0} 步", "步");
/// ```
#[macro_export]
macro_rules! text {
    ($en:literal, $hans:literal, $hant:literal $(,)?) => {
        const { $crate::Text::checked([$en, $hans, $hant], concat!($en, "\0", $hans, "\0", $hant)) }
    };
}

/// A table of named [`Text`] constants.
#[macro_export]
macro_rules! texts {
    ($($name:ident = $en:literal, $hans:literal, $hant:literal;)*) => {
        $(pub const $name: $crate::Text = $crate::text!($en, $hans, $hant);)*
    };
}
