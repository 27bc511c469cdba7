//! The Rust source for a set of checked locales, English first.

use crate::locale::{Locale, Message};

pub fn source(english: &Locale, locales: &[Locale]) -> String {
    let mut source = languages(locales);
    for (section, messages) in &english.sections {
        source += &format!("pub mod {section} {{\n");
        for (key, original) in messages {
            // The fallback brings its own plural rules along.
            let versions: Vec<Version> = locales
                .iter()
                .map(|locale| match locale.message(section, key) {
                    Some(message) => Version { locale, message },
                    None => Version {
                        locale: english,
                        message: original,
                    },
                })
                .collect();
            source += &constant(key, original, &versions);
        }
        source += "}\n";
    }
    source
}

/// A message as one language shows it.
struct Version<'a> {
    locale: &'a Locale,
    message: &'a Message,
}

impl Version<'_> {
    /// An expression that chooses the form for a count `n`.
    fn choice(&self) -> String {
        let mut choice = String::new();
        for (category, wording) in &self.message.special {
            let condition = &self.locale.plural_rules[category];
            choice += &format!("if {condition} {{ {wording:?} }} else ");
        }
        choice + &format!("{{ {:?} }}", self.message.general)
    }
}

fn constant(key: &str, original: &Message, versions: &[Version]) -> String {
    let name = key.to_uppercase();
    let english = &original.general;
    let definition = if original.is_counted() {
        let forms = list(versions, Version::choice);
        format!(
            "#[allow(unused_braces, unused_variables)]
            pub const {name}: crate::Plural =
                crate::Plural::new({english:?}, |lang, n| [{forms}][lang as usize]);"
        )
    } else {
        let wordings = versions
            .iter()
            .map(|version| version.message.general.as_str());
        let joined = wordings.collect::<Vec<_>>().join("\u{1f}");
        format!("pub const {name}: crate::Text = crate::Text::new({joined:?});")
    };
    format!("#[doc = {:?}]\n{definition}\n", english.replace('\n', " "))
}

fn languages(locales: &[Locale]) -> String {
    let variant = |locale: &Locale| {
        let tag = locale.tag.replace('-', "");
        tag[..1].to_uppercase() + &tag[1..]
    };
    let count = locales.len();
    let variants = list(locales, variant);
    let all = list(locales, |locale| format!("Lang::{}", variant(locale)));
    let tags = list(locales, |locale| format!("{:?}", locale.tag));
    let names = list(locales, |locale| format!("{:?}", locale.name));
    format!(
        "/// A language of the interface. There is one for each locale file.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum Lang {{ #[default] {variants} }}

        impl Lang {{
            pub const ALL: [Lang; {count}] = [{all}];

            /// Its BCP 47 tag, such as `zh-Hans`.
            pub fn tag(self) -> &'static str {{ [{tags}][self as usize] }}

            /// What it calls itself.
            pub fn name(self) -> &'static str {{ [{names}][self as usize] }}
        }}
        "
    )
}

fn list<T>(items: &[T], spell: impl Fn(&T) -> String) -> String {
    items.iter().map(spell).collect::<Vec<_>>().join(", ")
}
