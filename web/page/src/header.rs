//! The name, the views, and the choice of language and theme.

use crate::address::View;
use crate::widgets::{menu, plain_click};
use crate::words;
use anystep_solver::{Lang, Text, Theme};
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

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let lang = props.lang;
    let tab = |view: View, href: &'static str, label: Text| {
        let onclick = plain_click(props.onview.reform(move |()| view));
        html! { <a {href} {onclick} aria-current={(props.view == view).then_some("page")}>{label.get(lang)}</a> }
    };
    let languages = Lang::ALL.map(|lang| (lang, lang.tag(), words::LANGUAGE_NAME.get(lang)));
    let themes = Theme::ALL.map(|theme| {
        (
            theme,
            theme.name(),
            [words::AUTO, words::LIGHT, words::DARK][theme as usize].get(lang),
        )
    });
    html! {
        <header>
            <h1><img src="icon.svg" alt="" width="24" height="24"/>{"anystep"}</h1>
            <nav>
                {tab(View::Explore, "./", words::EXPLORE)}
                {tab(View::Judge, "?view=judge", words::JUDGE)}
                <a href={words::TUTORIAL_FILE.get(lang)}>{words::TUTORIAL.get(lang)}</a>
            </nav>
            <div class="preferences">
                {menu(words::LANGUAGE.get(lang), &languages, lang, &props.onlang)}
                {menu(words::THEME.get(lang), &themes, props.theme, &props.ontheme)}
            </div>
        </header>
    }
}
