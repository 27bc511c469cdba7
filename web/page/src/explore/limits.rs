//! What a link can impose on the page that no other control shows or lifts.

use anystep_model::Model;
use anystep_solver::view::{Captioning, OptionName, Setting, Ui};
use anystep_solver::{Field, Fields, Lang, Range};
use anystep_words::{explore as words, say};
use yew::prelude::*;

const FIGURE_OPTIONS: [OptionName; 4] = [
    OptionName::Setting(Setting::Ui),
    OptionName::Setting(Setting::Board),
    OptionName::Setting(Setting::Caption),
    OptionName::Setting(Setting::Frames),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Limit {
    Range(Range),
    Loop,
    /// An author's choice of controls, board, caption or steps.
    Figure,
}

impl Limit {
    pub fn all_of(model: &Model) -> Vec<Limit> {
        let range = model.range();
        let look = model.look();
        let is_figure = look.ui != Ui::Full
            || !look.has_board
            || look.caption != Captioning::Move
            || !look.frames.is_empty();
        let limits = [
            (*range != Range::whole(model.solution().total())).then(|| Limit::Range(range.clone())),
            model.is_looping().then_some(Limit::Loop),
            is_figure.then_some(Limit::Figure),
        ];
        limits.into_iter().flatten().collect()
    }

    fn options(&self) -> &'static [OptionName] {
        match self {
            Limit::Range(_) => &[OptionName::Field(Field::Range)],
            Limit::Loop => &[OptionName::Field(Field::Loop)],
            Limit::Figure => &FIGURE_OPTIONS,
        }
    }

    pub fn lifted_from(&self, mut fields: Fields) -> Fields {
        for &name in self.options() {
            fields.set_text(name, None);
        }
        fields
    }

    pub fn view(&self, lang: Lang, onlift: &Callback<Limit>) -> Html {
        let (text, way_out) = match self {
            Limit::Range(range) => (
                say!(
                    lang,
                    words::RANGE_ONLY,
                    first = range.first.brief(lang),
                    last = range.last.brief(lang)
                ),
                words::CLEAR_RANGE,
            ),
            Limit::Loop => (words::LOOPS.get(lang).to_owned(), words::STOP_LOOPING),
            Limit::Figure => (words::AS_FIGURE.get(lang).to_owned(), words::SHOW_USUAL),
        };
        let limit = self.clone();
        html! {
            <p class="limit">
                { text }
                <button type="button" onclick={onlift.reform(move |_| limit.clone())}>{ way_out.get(lang) }</button>
            </p>
        }
    }
}
