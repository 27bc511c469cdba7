//! The themes, as a menu lists them.

use super::Choice;
use anystep_solver::{Lang, Text, Theme};
use anystep_words::page as words;

fn theme_label(theme: Theme) -> Text {
    match theme {
        Theme::Auto => words::AUTO,
        Theme::Light => words::LIGHT,
        Theme::Dark => words::DARK,
    }
}

pub fn theme_choices(lang: Lang) -> Vec<Choice<Theme>> {
    let choice = |item: Theme| Choice {
        item,
        value: item.name(),
        label: theme_label(item).get(lang),
    };
    Theme::ALL.map(choice).to_vec()
}
