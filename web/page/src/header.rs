//! The name, the views, and the choice of language and theme.

use crate::address::{self, View};
use crate::resume;
use crate::widgets::{Choice, menu, plain_click, theme_choices};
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

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let lang = props.lang;
    // A small screen keeps most of the header, and of the set-up row, behind the menu button.
    let is_open = use_state_eq(|| false);
    use_effect_with(props.view, {
        let is_open = is_open.clone();
        move |_| is_open.set(false)
    });
    let toggle_menu = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    let tab = |view: View, href: String, label: Text| {
        let onclick = plain_click(props.onview.reform(move |()| view));
        let is_current = props.view.tab() == view;
        let is_way_back = view == View::Explore && !is_current;
        html! {
            <a {href} {onclick} class={(!is_way_back).then_some("in-menu")} aria-current={is_current.then_some("page")}>
                { label.get(lang) }
            </a>
        }
    };
    let languages = Lang::ALL.map(|item| Choice {
        item,
        value: item.tag(),
        label: item.name(),
    });
    html! {
        <header>
            <h1><img src="icon.svg" alt="" width="24" height="24" /><span>{ "anystep" }</span></h1>
            <nav>
                { tab(View::Explore, explore_address(props.view), words::EXPLORE) }
                { tab(View::Paste, "?view=judge".to_owned(), words::JUDGE) }
                <a href={tutorial_address(lang, props.theme)}>{ words::TUTORIAL.get(lang) }</a>
            </nav>
            <button type="button" class="menu-button" aria-label={words::MENU.get(lang)}
                aria-expanded={is_open.to_string()} onclick={toggle_menu}>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 7h16M4 12h16M4 17h16" /></svg>
            </button>
            <div class="preferences in-menu">
                { menu(words::LANGUAGE.get(lang), languages.to_vec(), lang, props.onlang.clone()) }
                { menu(words::THEME.get(lang), theme_choices(lang), props.theme, props.ontheme.clone()) }
            </div>
        </header>
    }
}
