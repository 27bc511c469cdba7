//! One locale file, and what it must have in common with the English one.

use crate::plural;
use std::collections::{BTreeMap, BTreeSet};
use toml::{Table, Value};

/// The plural form for every count that no rule claims.
const OTHER: &str = "other";

pub struct Locale {
    pub tag: String,
    /// The language's name in that language.
    pub name: String,
    /// Each plural category's rule, as a Rust condition on `n`.
    pub plural_rules: BTreeMap<String, String>,
    /// The messages of each section, by key.
    pub sections: BTreeMap<String, BTreeMap<String, Message>>,
}

pub struct Message {
    /// The wording, or for a message with plural forms, the `other` form.
    pub general: String,
    /// The remaining plural forms, by category.
    pub special: BTreeMap<String, String>,
}

fn strings(value: &Value) -> Result<BTreeMap<String, String>, String> {
    value.clone().try_into().map_err(|error| format!("{error}"))
}

/// The names between braces.
pub fn blanks(wording: &str) -> Result<BTreeSet<&str>, String> {
    let is_name =
        |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let mut names = BTreeSet::new();
    for after_brace in wording.split('{').skip(1) {
        match after_brace.split_once('}') {
            Some((name, _)) if is_name(name) => names.insert(name),
            _ => return Err("a brace must enclose a blank's name, as in {count}".into()),
        };
    }
    Ok(names)
}

impl Message {
    fn parse(value: &Value) -> Result<Message, String> {
        if let Some(wording) = value.as_str() {
            return Ok(Message {
                general: wording.to_owned(),
                special: BTreeMap::new(),
            });
        }
        let mut special = strings(value)?;
        let general = special.remove(OTHER).ok_or("the form `other` is missing")?;
        Ok(Message { general, special })
    }

    /// Whether it has the blank `{count}`, whose value chooses among plural forms.
    pub fn is_counted(&self) -> bool {
        self.general.contains("{count}")
    }

    fn check_against(&self, english: &Message, locale: &Locale) -> Result<(), String> {
        let wanted = blanks(&english.general)?;
        for wording in self.special.values().chain([&self.general]) {
            if wording.trim().is_empty() {
                return Err("it is empty".into());
            }
            if blanks(wording)? != wanted {
                return Err(format!("its blanks must be {wanted:?}"));
            }
            // The player finds the running line of a listing by its place.
            if wording.lines().count() != english.general.lines().count() {
                return Err("it must have as many lines as the English".into());
            }
        }
        for category in self.special.keys() {
            if !english.is_counted() {
                return Err("only a message with {count} has plural forms".into());
            }
            if !locale.plural_rules.contains_key(category) {
                return Err(format!("[language.plurals] has no rule for `{category}`"));
            }
        }
        Ok(())
    }
}

impl Locale {
    pub fn parse(tag: &str, source: &str) -> Result<Locale, String> {
        let mut file: Table = source.parse().map_err(|error| format!("{error}"))?;
        let language = file.remove("language").ok_or("[language] is missing")?;
        let name = language.get("name").and_then(Value::as_str);
        let mut locale = Locale {
            tag: tag.to_owned(),
            name: name.ok_or("[language] has no name")?.to_owned(),
            plural_rules: BTreeMap::new(),
            sections: BTreeMap::new(),
        };
        if let Some(rules) = language.get("plurals") {
            for (category, rule) in strings(rules)? {
                let condition = plural::to_rust(&rule)
                    .ok_or_else(|| format!("cannot read the plural rule `{rule}`"))?;
                locale.plural_rules.insert(category, condition);
            }
        }
        for (section, entries) in file {
            let entries = entries
                .as_table()
                .ok_or_else(|| format!("`{section}` is outside any section"))?;
            let mut messages = BTreeMap::new();
            for (key, value) in entries {
                let message =
                    Message::parse(value).map_err(|error| format!("{section}.{key}: {error}"))?;
                messages.insert(key.clone(), message);
            }
            locale.sections.insert(section, messages);
        }
        Ok(locale)
    }

    pub fn message(&self, section: &str, key: &str) -> Option<&Message> {
        self.sections.get(section)?.get(key)
    }

    /// A message may be left out, and is then shown in English. One that is there must fit.
    pub fn check_against(&self, english: &Locale) -> Result<(), String> {
        for (section, messages) in &self.sections {
            for (key, message) in messages {
                let checked = match english.message(section, key) {
                    Some(original) => message.check_against(original, self),
                    None => Err("English has no such message".into()),
                };
                checked.map_err(|error| format!("{section}.{key}: {error}"))?;
            }
        }
        Ok(())
    }
}
