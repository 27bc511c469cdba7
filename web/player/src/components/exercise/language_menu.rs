//! The language in which the learner's function is shown.

use crate::components::MenuItem;
use anystep_listing::language_label;
use anystep_model::PanelAction;
use anystep_solver::{CodeLanguage, Lang};
use anystep_words::code as words;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

pub fn view(chosen: CodeLanguage, lang: Lang, onaction: &Callback<PanelAction>) -> Html {
    let onchange = onaction.reform(|event: Event| {
        let name = event.target_unchecked_into::<HtmlSelectElement>().value();
        let language = CodeLanguage::ALL
            .iter()
            .find(|language| language.name() == name);
        PanelAction::SetCode(language.copied().unwrap_or_default())
    });
    html! {
        <select aria-label={words::LANGUAGE.get(lang)} {onchange}>
            for &language in CodeLanguage::ALL {
                <MenuItem value={language.name()} label={language_label(language, lang)} is_selected={language == chosen} />
            }
        </select>
    }
}
