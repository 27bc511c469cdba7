//! The name, the views, and the choice of language and theme.

use crate::address::{self, View};
use crate::resume;
use crate::widgets::{Choice, Menu, plain_click};
use anystep_solver::{Lang, Text, Theme};
use anystep_words::page as words;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub lang: Lang,
    pub theme: Theme,
    pub view: View,
    pub onview: Callback<View>,
    pub onlang: Callback<Lang>,
    pub ontheme: Callback<Theme>,
}

fn theme_label(theme: Theme) -> Text {
    match theme {
        Theme::Auto => words::AUTO,
        Theme::Light => words::LIGHT,
        Theme::Dark => words::DARK,
    }
}

/// From a checker, the link leads to where the reader was, in a new tab too.
fn explore_address(view: View) -> String {
    match resume::place().filter(|_| view != View::Explore) {
        Some(place) => address::suffix(&place),
        None => "./".to_owned(),
    }
}

/// The theme may be held by this page's address alone.
fn tutorial_address(lang: Lang, theme: Theme) -> String {
    let file = words::TUTORIAL_FILE.get(lang);
    match theme {
        Theme::Auto => file.to_owned(),
        Theme::Light | Theme::Dark => format!("{file}?theme={}", theme.name()),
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

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let lang = props.lang;
    let tab = |view: View, href: String, label: Text| {
        let onclick = plain_click(props.onview.reform(move |()| view));
        html! { <a {href} {onclick} aria-current={(props.view.tab() == view).then_some("page")}>{ label.get(lang) }</a> }
    };
    let languages = Lang::ALL.map(|item| Choice {
        item,
        value: item.tag(),
        label: item.name(),
    });
    html! {
        <header>
            <h1><img src="icon.svg" alt="" width="24" height="24" />{ "anystep" }</h1>
            <nav>
                { tab(View::Explore, explore_address(props.view), words::EXPLORE) }
                { tab(View::Paste, "?view=judge".to_owned(), words::JUDGE) }
                <a href={tutorial_address(lang, props.theme)}>{ words::TUTORIAL.get(lang) }</a>
            </nav>
            <div class="preferences">
                <Menu<Lang> label={words::LANGUAGE.get(lang)} choices={languages.to_vec()} chosen={lang}
                    onchoose={&props.onlang} />
                <Menu<Theme> label={words::THEME.get(lang)} choices={theme_choices(lang)} chosen={props.theme}
                    onchoose={&props.ontheme} />
            </div>
        </header>
    }
}
