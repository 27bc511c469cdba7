//! Restrictions that a link can impose on the page, and that no other control shows or removes.

use anystep_model::Model;
use anystep_solver::{Captioning, Field, Fields, Lang, Range, Ui};
use anystep_words::{explore as words, say};
use yew::prelude::*;

const FIGURE_OPTIONS: [Field; 4] = [Field::Ui, Field::Board, Field::Caption, Field::Frames];

#[derive(Clone, Debug, PartialEq)]
pub enum Restriction {
    Range(Range),
    Loop,
    /// An author's choice of controls, board, caption or steps.
    Figure,
}

impl Restriction {
    pub fn all_of(model: &Model) -> Vec<Restriction> {
        let range = model.range();
        let look = model.look();
        let is_figure = look.ui != Ui::Full
            || !look.has_board
            || look.caption != Captioning::Move
            || !look.frames.is_empty();
        let restrictions = [
            (*range != Range::whole(model.solution().total()))
                .then(|| Restriction::Range(range.clone())),
            model.is_looping().then_some(Restriction::Loop),
            is_figure.then_some(Restriction::Figure),
        ];
        restrictions.into_iter().flatten().collect()
    }

    fn options(&self) -> &'static [Field] {
        match self {
            Restriction::Range(_) => &[Field::Range],
            Restriction::Loop => &[Field::Loop],
            Restriction::Figure => &FIGURE_OPTIONS,
        }
    }

    pub fn removed_from(&self, mut fields: Fields) -> Fields {
        for &name in self.options() {
            fields.set(name, None);
        }
        fields
    }

    pub fn view(&self, lang: Lang, onunrestrict: &Callback<Restriction>) -> Html {
        let (text, way_out) = match self {
            Restriction::Range(range) => (
                say!(
                    lang,
                    words::RANGE_ONLY,
                    first = range.first.brief(lang),
                    last = range.last.brief(lang)
                ),
                words::CLEAR_RANGE,
            ),
            Restriction::Loop => (words::LOOPS.get(lang).to_owned(), words::STOP_LOOPING),
            Restriction::Figure => (words::AS_FIGURE.get(lang).to_owned(), words::SHOW_USUAL),
        };
        let restriction = self.clone();
        html! {
            <p class="limit">
                { text }
                <button type="button" onclick={onunrestrict.reform(move |_| restriction.clone())}>{ way_out.get(lang) }</button>
            </p>
        }
    }
}
